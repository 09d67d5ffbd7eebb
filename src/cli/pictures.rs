//! `render` and `probe`, which lay a scene out in just the same way.

use std::{io::Cursor, path::Path};

use clap::Args;
use egui::{Theme, vec2};

use crate::{
    app::{App, zoom_for},
    draw::Report,
    files,
    lesson::{self, Source},
    msg,
    render::{
        Framing, Palette, Sheet,
        headless::{Gpu, MAX_SIDE, Screen},
        probe::Probe,
        typeset,
    },
    sandbox::{Sandbox, progress::Store},
    text::Message,
};

const LEAST_SIDE: u32 = 16;
/// egui sizes some panels from the frame before, so the first few frames are not the finished picture.
const SETTLING_FRAMES: usize = 4;

#[derive(Args)]
pub struct View {
    /// The picture's size in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720")]
    size: String,
    /// The colours
    #[arg(long, default_value = "dark", value_parser = ["dark", "light"])]
    theme: String,
}

fn pair(text: &str, separators: &[char]) -> Option<[u32; 2]> {
    let (first, second) = text.split_once(separators)?;
    Some([first.trim().parse().ok()?, second.trim().parse().ok()?])
}

impl View {
    fn screen(&self) -> Result<Screen, Message> {
        let size = pair(&self.size, &['x', 'X', '×'])
            .filter(|size| size.iter().all(|side| (LEAST_SIDE..=MAX_SIDE).contains(side)));
        let size = size.ok_or_else(|| msg!("bad-size", given = self.size, least = LEAST_SIDE, most = MAX_SIDE))?;
        let screen = Screen::new(size, zoom_for(vec2(size[0] as f32, size[1] as f32)));
        screen.ctx.set_theme(if self.theme == "light" { Theme::Light } else { Theme::Dark });
        Ok(screen)
    }
}

/// One frame that is the scene and nothing else.
fn scene_frame(screen: &mut Screen, sandbox: &mut Sandbox) -> Result<(Sheet, egui::FullOutput), Message> {
    let picture = sandbox.picture(None);
    picture.seen.fault.clone().map_or(Ok(()), Err)?;
    typeset::install_fonts(&screen.ctx);
    let mut sheet = None;
    let output = screen.frame(Vec::new(), |ui| {
        sheet
            .insert(Sheet::lay_out(
                ui.ctx(),
                &picture.drawing,
                Framing { cameras: &sandbox.cameras, ..Framing::plain(ui.max_rect()) },
            ))
            .paint(ui.painter(), ui.scope_id(), None);
    });
    Ok((sheet.expect("a frame runs its closure"), output))
}

pub fn render(sandbox: Option<Sandbox>, view: &View, whole_window: bool, path: &Path) -> Result<(), Message> {
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
        return Err(msg!("not-png-name", path = path.display()));
    }
    let mut screen = view.screen()?;
    let gpu = Gpu::open()?;
    let output = match sandbox {
        Some(mut sandbox) if !whole_window => scene_frame(&mut screen, &mut sandbox)?.1,
        sandbox => {
            let mut app = App::new(&screen.ctx, lesson::load_all(Source::built_in())?, Store::default());
            if let Some(mut sandbox) = sandbox {
                sandbox.set_playing(false);
                app.show(sandbox);
            }
            for _ in 0..SETTLING_FRAMES {
                gpu.take_textures(&mut screen.frame(Vec::new(), |ui| app.show_ui(ui)));
            }
            screen.frame(Vec::new(), |ui| app.show_ui(ui))
        }
    };
    let mut png = Cursor::new(Vec::new());
    gpu.draw(&screen, output)?.write_to(&mut png, image::ImageFormat::Png).expect("a PNG can be written to memory");
    files::write_whole(path, png.get_ref())
}

pub fn probe(mut sandbox: Sandbox, view: &View, pixel: &str) -> Result<Report, Message> {
    let mut screen = view.screen()?;
    let [width, height] = screen.pixels;
    let inside = pair(pixel, &[',']).filter(|&[x, y]| x < width && y < height);
    let inside = inside.ok_or_else(|| msg!("bad-pixel", given = pixel, right = width - 1, bottom = height - 1))?;
    let (sheet, output) = scene_frame(&mut screen, &mut sandbox)?;
    output.drop_without_applying_deltas();
    let probe = Probe { sheet: &sheet, palette: Palette::of(&screen.ctx), pixels_per_point: screen.pixels_per_point };
    Ok(probe.explain(inside.map(u32::cast_signed))?)
}
