//! An upright rectangle.

use glam::{Vec2, vec2};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Area {
    pub min: Vec2,
    pub max: Vec2,
}

impl Area {
    pub const UNIT: Self = Self { min: Vec2::ZERO, max: Vec2::ONE };

    pub const fn new(min: [f32; 2], max: [f32; 2]) -> Self {
        Self { min: Vec2::from_array(min), max: Vec2::from_array(max) }
    }

    pub fn around(center: Vec2, size: Vec2) -> Self {
        Self { min: center - size / 2.0, max: center + size / 2.0 }
    }

    pub fn holding(points: impl IntoIterator<Item = Vec2>) -> Self {
        let grow = |area: Self, point: Vec2| Self { min: area.min.min(point), max: area.max.max(point) };
        points.into_iter().fold(Self { min: Vec2::MAX, max: Vec2::MIN }, grow)
    }

    pub fn size(&self) -> Vec2 {
        self.max - self.min
    }

    pub fn center(&self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    /// The corners of a box of this size about `center`, turned so that its top points along `heading_deg`.
    pub fn turned(center: Vec2, size: Vec2, heading_deg: f32) -> [Vec2; 4] {
        let turn = Vec2::from_angle((heading_deg - 90.0).to_radians());
        Self::around(Vec2::ZERO, size).corners().map(|corner| center + turn.rotate(corner))
    }

    /// The corners in the order that [`Sprite::quad`](super::Sprite::quad) wants, in a pane whose y runs down.
    pub fn corners_y_down(&self) -> [Vec2; 4] {
        let [a, b, c, d] = self.corners();
        [d, c, b, a]
    }

    pub fn contains(&self, point: Vec2) -> bool {
        self.overlaps(&Self { min: point, max: point })
    }

    /// The filled part of a gauge, from the left. `share` is held within 0 to 1.
    pub fn filled_to(&self, share: f32) -> Self {
        Self { max: self.min + self.size() * vec2(share.clamp(0.0, 1.0), 1.0), ..*self }
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.min.cmple(other.max).all() && other.min.cmple(self.max).all()
    }

    /// Anticlockwise from `min`.
    pub fn corners(&self) -> [Vec2; 4] {
        [self.min, vec2(self.max.x, self.min.y), self.max, vec2(self.min.x, self.max.y)]
    }
}
