//! Files made from an open lesson. The window and the command line both start a [`Job`] here, and step it.

mod gif;
mod job;
pub mod marks;
mod markup;
mod reel;
pub mod starter;
mod studio;
mod svg;
pub mod table;
mod worksheet;

use std::{io::Cursor, ops::RangeInclusive};

use egui::Theme;
use image::RgbaImage;
pub use job::{Job, Step};
use reel::Reel;
pub use studio::Still;
use studio::Studio;
use worksheet::Edition;

use crate::{
    render::{
        Palette,
        headless::{Gpu, Screen},
        typeset, zoom_for, zoom_to_show,
    },
    sandbox::Sandbox,
    sim::TICKS_PER_SECOND,
    text::Message,
};

pub const LEAST_SIDE: u32 = 16;
/// The room, in points, in which a picture for a projector is laid out.
const SLIDE: egui::Vec2 = egui::vec2(720.0, 405.0);
/// How long a GIF runs when there is no recording to give it a length.
pub const USUAL_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// Frames a second. Each is a whole number of ticks, and browsers slow down any GIF that is faster than 50. The first
/// takes every third tick, so something that shakes on every other tick is still seen to shake.
pub const FRAME_RATES: [u32; 2] = [20, 30];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Png,
    Svg,
    Gif,
    Csv,
    Worksheet,
    AnswerKey,
}

impl Format {
    pub const ALL: [Self; 6] = [Self::Png, Self::Svg, Self::Gif, Self::Csv, Self::Worksheet, Self::AnswerKey];

    pub fn id(self) -> &'static str {
        ["png", "svg", "gif", "csv", "worksheet", "key"][self as usize]
    }

    /// Whether it is of the whole lesson as it was written, whatever is on the screen.
    pub fn is_paper(self) -> bool {
        matches!(self, Self::Worksheet | Self::AnswerKey)
    }

    pub fn file_name(self, stem: &str) -> String {
        match self {
            Self::Worksheet => format!("{stem}.html"),
            Self::AnswerKey => format!("{stem}-key.html"),
            other => format!("{stem}.{}", other.id()),
        }
    }
}

/// Each format reads only the options that make sense for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    /// In pixels.
    pub size: [u32; 2],
    pub theme: Theme,
    /// With the large type of presenting, and its heavy lines if the theme is light.
    pub is_projected: bool,
    /// They may run past the end of the recording.
    pub ticks: RangeInclusive<u32>,
    /// One of [`FRAME_RATES`].
    pub frame_rate: u32,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            size: [1280, 720],
            theme: Theme::Dark,
            is_projected: false,
            ticks: 0..=USUAL_TICKS,
            frame_rate: FRAME_RATES[0],
        }
    }
}

impl Options {
    /// A large picture is laid out as a small one is, and enlarged, so that its words are not fine print.
    pub fn screen(&self) -> Screen {
        let size = self.size.map(|side| side as f32).into();
        let zoom = if self.is_projected { zoom_to_show(SLIDE, size) } else { zoom_for(size) };
        let screen = Screen::new(self.size, zoom);
        if self.is_projected {
            Palette::PROJECTOR.use_as_light(&screen.ctx);
        }
        screen.ctx.set_theme(self.theme);
        typeset::install_fonts(&screen.ctx);
        screen
    }

    fn studio(&self, gpu: Option<Gpu>) -> Result<Studio, Message> {
        Studio::new(self.screen(), gpu)
    }
}

/// The job takes its own copy of the state, so the sandbox is free to move on. CSV needs no `gpu`, and nor does an
/// SVG or a worksheet that is all lines, words and plain sprites.
pub fn start(format: Format, sandbox: &mut Sandbox, options: &Options, gpu: Option<Gpu>) -> Result<Job, Message> {
    Ok(match format {
        Format::Png => {
            let (still, mut studio) = (Still::of(sandbox)?, options.studio(gpu)?);
            Job::new(async move |pace| {
                let image = studio.photograph(&still).await?;
                pace.pause(1, 2).await;
                Ok(png(image))
            })
        }
        Format::Svg => {
            let (still, mut studio) = (Still::of(sandbox)?, options.studio(gpu)?);
            let title = sandbox.lesson().title().to_owned();
            Job::new(async move |_| Ok(svg::of_scene(&mut studio, &still, &title).await?.into_bytes()))
        }
        Format::Gif => {
            let (reel, studio) = (Reel::of(sandbox, options.ticks.clone())?, options.studio(gpu)?);
            let ticks_per_frame = TICKS_PER_SECOND / options.frame_rate;
            Job::new(async move |pace| gif::film(reel, studio, ticks_per_frame, pace).await)
        }
        Format::Csv => {
            let reel = Reel::of(sandbox, options.ticks.clone())?;
            Job::new(async move |pace| table::by_tick(reel, pace).await)
        }
        Format::Worksheet => worksheet::start(sandbox.lesson().clone(), Edition::Questions, gpu)?,
        Format::AnswerKey => worksheet::start(sandbox.lesson().clone(), Edition::Answers, gpu)?,
    })
}

/// The picture that these options give, laid out just the same, but shrunk if need be to fit `room` pixels.
pub fn preview(
    sandbox: &mut Sandbox,
    options: &Options,
    room: egui::Vec2,
    gpu: Gpu,
) -> Result<Job<RgbaImage>, Message> {
    let size = egui::Vec2::from(options.size.map(|side| side as f32));
    let shrink = (room / size).min_elem().min(1.0);
    let mut screen = options.screen();
    screen.pixels = [size.x, size.y].map(|side| (side * shrink).round().max(1.0) as u32);
    screen.pixels_per_point *= shrink;
    let (still, mut studio) = (Still::of(sandbox)?, Studio::new(screen, Some(gpu))?);
    Ok(Job::new(async move |_| studio.photograph(&still).await))
}

pub fn png(image: RgbaImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image::DynamicImage::from(image).write_to(&mut bytes, image::ImageFormat::Png).expect("memory takes any PNG");
    bytes.into_inner()
}
