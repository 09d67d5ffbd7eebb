//! Many pictures in one image, with how long each lasts.

use std::{ops::RangeInclusive, sync::Arc};

use glam::{UVec2, Vec2, uvec2, vec2};

use super::{Area, Image, Sprite};

#[derive(Debug)]
pub struct SpriteSheet {
    pub image: Arc<Image>,
    /// Never empty.
    pub frames: Vec<Frame>,
    pub tags: Vec<Tag>,
    /// It is only an image, so its frames are a guess and it may be cut another way.
    pub is_plain: bool,
}

#[derive(Clone, Debug)]
pub struct Tag {
    pub name: String,
    pub frames: RangeInclusive<usize>,
    /// It starts from its last frame.
    pub is_backwards: bool,
    pub is_ping_pong: bool,
    /// How many times it plays before it stops, where there and back counts as two. 0 is for ever.
    pub repeats: u16,
}

impl Tag {
    /// How many times the frame changes before it stops, if it ever does.
    pub fn last_step(&self) -> Option<usize> {
        let (count, repeats) = (self.frames.clone().count(), usize::from(self.repeats));
        // A ping-pong does not show a frame twice as it turns round.
        (repeats > 0).then(|| if self.is_ping_pong { (count - 1) * repeats } else { count * repeats - 1 })
    }
}

#[derive(Clone, Debug)]
pub struct Frame {
    /// Where it is stored, in the image's pixels.
    pub stored: Area,
    /// Stored a quarter of a turn clockwise, to pack better.
    pub is_turned: bool,
    /// The whole frame's size, and the part of it that was left after trimming its clear border.
    pub size: Vec2,
    pub kept: Area,
    pub ms: f32,
}

impl Frame {
    pub const USUAL_MS: f32 = 100.0;

    /// `place` is its column and row.
    pub fn in_grid(place: UVec2, size: Vec2) -> Self {
        let min = place.as_vec2() * size;
        let (stored, kept) = (Area { min, max: min + size }, Area { min: Vec2::ZERO, max: size });
        Self { stored, is_turned: false, size, kept, ms: Self::USUAL_MS }
    }
}

impl SpriteSheet {
    pub const MAX_FRAMES: usize = 4096;

    /// Cuts an image into columns and rows. A count of 0 is whatever makes the frames square, or 1 if nothing does.
    pub fn cut(image: Arc<Image>, columns: u32, rows: u32) -> Self {
        let size = image.size.as_u64vec2();
        let squares = |along: u64, across: u64, cuts: u32| {
            let length = along * u64::from(cuts);
            if length.is_multiple_of(across) { (length / across).min(u32::MAX.into()) as u32 } else { 1 }
        };
        let columns = if columns == 0 { squares(size.x, size.y, rows.max(1)) } else { columns };
        let columns = columns.clamp(1, Self::MAX_FRAMES as u32);
        let rows = if rows == 0 { squares(size.y, size.x, columns) } else { rows };
        let grid = uvec2(columns, rows.clamp(1, Self::MAX_FRAMES as u32 / columns));
        let frame = |index| Frame::in_grid(uvec2(index % grid.x, index / grid.x), size.as_vec2() / grid.as_vec2());
        Self { frames: (0..grid.element_product()).map(frame).collect(), tags: Vec::new(), is_plain: true, image }
    }

    /// An index past the end gives the last frame.
    pub fn frame(&self, index: usize) -> &Frame {
        &self.frames[index.min(self.frames.len() - 1)]
    }

    pub fn uv_window(&self, index: usize) -> Area {
        let (stored, size) = (self.frame(index).stored, self.image.size.as_vec2());
        Area { min: stored.min / size, max: stored.max / size }
    }

    /// One frame on four corners, given as for [`Sprite::quad`].
    pub fn sprite(&self, index: usize, corners: [Vec2; 4]) -> Sprite {
        let (frame, window) = (self.frame(index), self.uv_window(index));
        let mut sprite = Sprite::quad(self.image.clone(), corners);
        for vertex in &mut sprite.vertices {
            let in_frame = (frame.kept.min + vertex.uv * frame.kept.size()) / frame.size;
            let (top, bottom) = (corners[3].lerp(corners[2], in_frame.x), corners[0].lerp(corners[1], in_frame.x));
            let in_store = if frame.is_turned { vec2(1.0 - vertex.uv.y, vertex.uv.x) } else { vertex.uv };
            (vertex.at, vertex.uv) = (top.lerp(bottom, in_frame.y), window.min + in_store * window.size());
        }
        sprite
    }
}
