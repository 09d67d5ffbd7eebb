//! An animated GIF, laid out as a sprite sheet.

use std::io::Cursor;

use glam::{UVec2, uvec2};
use image::{AnimationDecoder as _, ImageDecoder as _, RgbaImage, codecs::gif::GifDecoder, imageops};

use super::{
    image::{MAX_TEXTURE_SIDE, check_size, fault},
    sheet::check_count,
};
use crate::{
    draw::{Frame, Image, SpriteSheet},
    msg,
    text::Message,
};

/// In all of its frames together.
pub const MAX_ANIMATION_PIXELS: u64 = 1_000_000_000;

pub(super) fn sheet(name: &str, bytes: &[u8]) -> Result<SpriteSheet, Message> {
    let decoder = GifDecoder::new(Cursor::new(bytes)).map_err(fault)?;
    let size = UVec2::from(decoder.dimensions());
    check_size(size)?;
    let times = times(bytes, size)?;
    let count = times.iter().flatten().count() as u32;
    check_count(count as usize)?;

    // The grid that comes nearest to a square keeps the most detail.
    let grid_of = |columns: u32| uvec2(columns, count.div_ceil(columns));
    let grids = (1..=count).map(grid_of).filter(|grid| grid.max_element() <= MAX_TEXTURE_SIDE);
    let grid = grids.min_by_key(|grid| (grid * size).max_element()).unwrap_or(UVec2::ONE);
    let longest = (grid * size).max_element().max(MAX_TEXTURE_SIDE);
    let cell = (size * MAX_TEXTURE_SIDE / longest).max(UVec2::ONE);
    let (mut texels, mut frames) = (RgbaImage::new(cell.x * grid.x, cell.y * grid.y), Vec::new());
    for (ms, picture) in times.into_iter().zip(decoder.into_frames()) {
        let mut picture = picture.map_err(fault)?.into_buffer();
        let Some(ms) = ms else { continue };
        if cell != size {
            picture = image::DynamicImage::from(picture).thumbnail_exact(cell.x, cell.y).into_rgba8();
        }
        let place = uvec2(frames.len() as u32 % grid.x, frames.len() as u32 / grid.x);
        imageops::replace(&mut texels, &picture, (place.x * cell.x).into(), (place.y * cell.y).into());
        frames.push(Frame { ms, ..Frame::in_grid(place, size.as_vec2()) });
    }
    check_count(frames.len())?;
    Ok(SpriteSheet { image: Image::new(name, grid * size, texels), frames, tags: Vec::new(), is_plain: count == 1 })
}

/// How long each picture shows, or `None` for one that is only a layer of the next. No pixel is unpacked for this.
fn times(bytes: &[u8], size: UVec2) -> Result<Vec<Option<f32>>, Message> {
    let damaged = |error: gif::DecodingError| msg!("image-damaged", cause = error);
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    let (mut decoder, mut delays, mut pixels) = (options.read_info(bytes).map_err(damaged)?, Vec::new(), 0);
    while let Some(frame) = decoder.read_next_frame().map_err(damaged)? {
        let own = uvec2(frame.width.into(), frame.height.into()).max(size);
        check_size(own)?;
        pixels += own.as_u64vec2().element_product();
        if pixels > MAX_ANIMATION_PIXELS {
            return Err(msg!("sheet-too-long", limit = MAX_ANIMATION_PIXELS / 1_000_000));
        }
        delays.push(frame.delay);
        check_count(delays.len())?;
    }
    let is_timed = delays.iter().any(|&delay| delay > 0);
    let time = |(index, &hundredths): (usize, &u16)| match hundredths {
        0 if is_timed && index + 1 < delays.len() => None,
        // Browsers slow these down, and GIFs are made to look right in a browser.
        0 | 1 => Some(Frame::USUAL_MS),
        _ => Some(f32::from(hundredths) * 10.0),
    };
    Ok(delays.iter().enumerate().map(time).collect())
}
