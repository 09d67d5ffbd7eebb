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

/// The least rectangle that turns `before` into `after`. What has not changed within it is clear.
fn difference(before: Option<&RgbaImage>, after: &RgbaImage) -> Frame<'static> {
    let (width, (pixels, _)) = (after.width(), after.as_chunks::<4>());
    let old_pixels = before.map(|before| before.as_chunks::<4>().0);
    let changed = |at: UVec2| {
        let index = (at.y * width + at.x) as usize;
        let [red, green, blue, _] = pixels[index];
        old_pixels.is_none_or(|old| old[index] != pixels[index]).then_some::<Rgb>([red, green, blue])
    };
    let within = |min: UVec2, max: UVec2| (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| uvec2(x, y)));

    let changes = within(UVec2::ZERO, UVec2::from(after.dimensions()) - 1).filter(|&at| changed(at).is_some());
    let bounds = changes.map(|at| (at, at)).reduce(|(min, max), (at, _)| (min.min(at), max.max(at)));
    let (min, max) = bounds.unwrap_or_default();
    let palette = Palette::of(within(min, max).filter_map(changed));
    let clear = palette.colors.len() as u8;
    let mut index_of = palette.indexer();
    Frame {
        left: min.x as u16,
        top: min.y as u16,
        width: (max.x - min.x + 1) as u16,
        height: (max.y - min.y + 1) as u16,
        dispose: DisposalMethod::Keep,
        transparent: before.map(|_| clear),
        buffer: within(min, max).map(|at| changed(at).map_or(clear, &mut index_of)).collect(),
        palette: Some([palette.colors.as_flattened(), &[0; 3]].concat()),
        ..Frame::default()
    }
}
