//! `render` and `probe`, which lay a scene out in just the same way, and `worksheet`.

use std::path::Path;

use clap::{Args, builder::TypedValueParser as _};
use egui::Theme;

use super::output::with_progress;
use crate::{
    app::App,
    draw::Report,
    export::{self, FRAME_RATES, Format, LEAST_SIDE, Options, Still, USUAL_TICKS},
    files::{self, has_extension},
    lesson::{self, Source},
    msg,
    render::{
        Palette,
        headless::{Gpu, MAX_SIDE},
        probe::Probe,
    },
    sandbox::{Sandbox, progress::Store},
    text::Message,
};

/// egui sizes some panels from the frame before, so the first few frames are not the finished picture.
const SETTLING_FRAMES: usize = 4;

#[derive(Args)]
pub struct View {
    /// The picture's size in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720")]
    size: String,
    /// The colours
    #[arg(long, default_value = "dark", value_parser = ["dark", "light", "projector"])]
    theme: String,
}

#[derive(Args)]
pub struct Film {
    /// The tick on which a GIF starts
    #[arg(long, value_name = "TICK", default_value_t = 0, value_parser = super::state::tick_count())]
    from: u32,
    /// A GIF's frames a second
    #[arg(long, default_value_t = FRAME_RATES[0], value_parser = frame_rate())]
    fps: u32,
}

fn frame_rate() -> impl clap::builder::TypedValueParser<Value = u32> {
    clap::builder::PossibleValuesParser::new(["20", "30"]).try_map(|rate| rate.parse())
}

fn pair(text: &str, separators: &[char]) -> Option<[u32; 2]> {
    let (first, second) = text.split_once(separators)?;
    Some([first.trim().parse().ok()?, second.trim().parse().ok()?])
}

impl View {
    fn options(&self) -> Result<Options, Message> {
        let size = pair(&self.size, &['x', 'X', '×'])
            .filter(|size| size.iter().all(|side| (LEAST_SIDE..=MAX_SIDE).contains(side)));
        let size = size.ok_or_else(|| msg!("bad-size", given = self.size, least = LEAST_SIDE, most = MAX_SIDE))?;
        Ok(Options {
            size,
            theme: Theme::from_dark_mode(self.theme == "dark"),
            is_projected: self.theme == "projector",
            ..Options::default()
        })
    }
}

pub fn render(
    sandbox: Option<Sandbox>,
    view: &View,
    film: &Film,
    whole_window: bool,
    path: &Path,
) -> Result<(), Message> {
    let bytes = match sandbox {
        Some(sandbox) if !whole_window => scene(sandbox, view, film, path)?,
        sandbox if has_extension(path, "png") => window(sandbox, view)?,
        _ => return Err(msg!("export-window-name", path = path.display())),
    };
    files::write_whole(path, &bytes)
}

fn scene(mut sandbox: Sandbox, view: &View, film: &Film, path: &Path) -> Result<Vec<u8>, Message> {
    let format = [Format::Png, Format::Svg, Format::Gif].into_iter().find(|format| has_extension(path, format.id()));
    let format = format.ok_or_else(|| msg!("export-picture-name", path = path.display()))?;
    let last = Some(*sandbox.timeline().span().end()).filter(|&end| end > 0);
    let ticks = film.from..=last.unwrap_or(film.from + USUAL_TICKS);
    let options = Options { ticks, frame_rate: film.fps, ..view.options()? };
    with_progress(export::start(format, &mut sandbox, &options, Gpu::open().ok())?)
}

fn window(sandbox: Option<Sandbox>, view: &View) -> Result<Vec<u8>, Message> {
    let (mut screen, gpu) = (view.options()?.screen(), Gpu::open()?);
    let lessons = lesson::load_all(Source::built_in())?;
    // A frame of the gallery may make only one card's picture.
    let frames = SETTLING_FRAMES + if sandbox.is_none() { lessons.len() } else { 0 };
    let mut app = App::new(&screen.ctx, lessons, Store::default());
    if let Some(mut sandbox) = sandbox {
        sandbox.set_playing(false);
        app.show(sandbox);
    }
    for _ in 0..frames {
        gpu.take_textures(&mut screen.frame(Vec::new(), |ui| app.show_ui(ui)));
    }
    let output = screen.frame(Vec::new(), |ui| app.show_ui(ui));
    Ok(export::png(gpu.draw(&screen, output)?))
}

pub fn worksheet(mut sandbox: Sandbox, path: &Path) -> Result<(), Message> {
    let stem = path.file_stem().filter(|_| has_extension(path, "html"));
    let stem = stem.ok_or_else(|| msg!("export-worksheet-name", path = path.display()))?.to_string_lossy();
    let key = path.with_file_name(Format::AnswerKey.file_name(&stem));
    let device = Gpu::open().ok();
    for (format, path) in [(Format::Worksheet, path), (Format::AnswerKey, &key)] {
        let gpu = device.as_ref().map(|device| Gpu::beside(&device.0));
        files::write_whole(path, &with_progress(export::start(format, &mut sandbox, &Options::default(), gpu)?)?)?;
    }
    Ok(())
}

pub fn probe(mut sandbox: Sandbox, view: &View, pixel: &str) -> Result<Report, Message> {
    let mut screen = view.options()?.screen();
    let [width, height] = screen.pixels;
    let inside = pair(pixel, &[',']).filter(|&[x, y]| x < width && y < height);
    let inside = inside.ok_or_else(|| msg!("bad-pixel", given = pixel, right = width - 1, bottom = height - 1))?;
    let (still, mut sheet) = (Still::of(&mut sandbox)?, None);
    screen.frame(Vec::new(), |ui| sheet = Some(still.lay_out(ui))).drop_without_applying_deltas();
    let sheet = &sheet.expect("a frame runs its closure");
    let probe = Probe { sheet, palette: Palette::of(&screen.ctx), pixels_per_point: screen.pixels_per_point };
    Ok(probe.explain(inside.map(u32::cast_signed))?)
}
