//! A looping GIF. Each frame holds only the pixels that changed, with a palette of its own.

mod palette;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use glam::{UVec2, uvec2};
use image::RgbaImage;
use palette::{Palette, Rgb};

use super::{
    job::Pace,
    reel::Reel,
    studio::{Still, Studio},
};
use crate::{msg, sim::TICKS_PER_SECOND, text::Message};

/// The file is built in memory, beside two frames.
const MOST_BYTES: usize = 200 << 20;
/// In hundredths of a second. Browsers stretch any shorter delay to ten.
const LEAST_DELAY: u32 = 2;

/// The loop's last tick is where it starts again, so that tick is not drawn, and one turn of a wheel has no stutter.
pub async fn film(mut reel: Reel, mut studio: Studio, ticks_per_frame: u32, pace: &Pace) -> Result<Vec<u8>, Message> {
    let (first, last) = reel.ticks.clone().into_inner();
    // Delays are the gaps between rounded times, so that their errors never add up.
    let hundredths = |tick: u32| ((tick.min(last) - first) * 100 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
    let mut film = Film::new(studio.screen.pixels);
    for tick in (first..last.max(first + 1)).step_by(ticks_per_frame as usize) {
        let image = studio.photograph(&Still::of(reel.wind_to(tick, pace).await?)?).await?;
        film.add(image, (hundredths(tick + ticks_per_frame) - hundredths(tick)).max(LEAST_DELAY) as u16);
        if film.encoder.get_ref().len() > MOST_BYTES {
            return Err(msg!("export-gif-too-large", limit = MOST_BYTES >> 20, tick = tick));
        }
    }
    Ok(film.finish())
}

struct Film {
    encoder: Encoder<Vec<u8>>,
    last_image: Option<RgbaImage>,
    /// Held back, since a picture that stays the same only makes this frame last longer.
    last_frame: Option<Frame<'static>>,
}

impl Film {
    fn new([width, height]: [u32; 2]) -> Self {
        let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &[]).expect("memory takes any GIF");
        encoder.set_repeat(Repeat::Infinite).expect("memory takes any GIF");
        Self { encoder, last_image: None, last_frame: None }
    }

    fn add(&mut self, image: RgbaImage, delay: u16) {
        match &mut self.last_frame {
            Some(frame) if self.last_image.as_deref() == Some(&image) && frame.delay <= u16::MAX - delay => {
                frame.delay += delay;
            }
            _ => {
                self.write_last_frame();
                self.last_frame = Some(Frame { delay, ..difference(self.last_image.as_ref(), &image) });
                self.last_image = Some(image);
            }
        }
    }

    fn write_last_frame(&mut self) {
        if let Some(frame) = self.last_frame.take() {
            self.encoder.write_frame(&frame).expect("memory takes any GIF");
        }
    }

    fn finish(mut self) -> Vec<u8> {
        self.write_last_frame();
        self.encoder.into_inner().expect("memory takes any GIF")
    }
}

fn row(image: &RgbaImage, y: u32) -> &[[u8; 4]] {
    &image.as_chunks().0[(y * image.width()) as usize..][..image.width() as usize]
}

/// The first and last pixels of the least rectangle that holds every change.
fn changed_part(before: &RgbaImage, after: &RgbaImage) -> Option<(UVec2, UVec2)> {
    // Most rows are the same, and whole rows compare far faster than their pixels do.
    let rows = (0..after.height()).filter(|&y| row(before, y) != row(after, y));
    let spans = rows.filter_map(|y| {
        let differences = || row(before, y).iter().zip(row(after, y)).map(|(old, new)| old != new);
        let (left, right) = (differences().position(|differs| differs)?, differences().rposition(|differs| differs)?);
        Some((uvec2(left as u32, y), uvec2(right as u32, y)))
    });
    spans.reduce(|(min, max), (left, right)| (min.min(left), max.max(right)))
}

/// The frame that turns `before` into `after`. What has not changed within it is clear.
fn difference(before: Option<&RgbaImage>, after: &RgbaImage) -> Frame<'static> {
    let whole = (UVec2::ZERO, UVec2::from(after.dimensions()) - 1);
    let (min, max) = before.map_or(whole, |before| changed_part(before, after).unwrap_or_default());
    let mut changes: Vec<Option<Rgb>> = Vec::new();
    for y in min.y..=max.y {
        let (old, new) = (before.map(|before| row(before, y)), row(after, y));
        changes.extend((min.x as usize..=max.x as usize).map(|x| {
            let [red, green, blue, _] = new[x];
            old.is_none_or(|old| old[x] != new[x]).then_some([red, green, blue])
        }));
    }
    let palette = Palette::of(changes.iter().flatten().copied());
    let (clear, mut index_of) = (palette.colors.len() as u8, palette.indexer());
    Frame {
        left: min.x as u16,
        top: min.y as u16,
        width: (max.x - min.x + 1) as u16,
        height: (max.y - min.y + 1) as u16,
        dispose: DisposalMethod::Keep,
        transparent: before.map(|_| clear),
        buffer: changes.iter().map(|change| change.map_or(clear, &mut index_of)).collect(),
        palette: Some([palette.colors.as_flattened(), &[0; 3]].concat()),
        ..Frame::default()
    }
}
