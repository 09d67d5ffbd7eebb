//! Many pictures in one image, with how long each lasts.

use std::{ops::RangeInclusive, sync::Arc};

use glam::{Vec2, vec2};

use super::{Area, Image, Sprite};

#[derive(Debug)]
pub struct SpriteSheet {
    pub image: Arc<Image>,
    /// Never empty.
    pub frames: Vec<Frame>,
    pub tags: Vec<(String, RangeInclusive<usize>)>,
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

impl SpriteSheet {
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
