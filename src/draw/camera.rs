//! Panning and zooming.

use std::ops::RangeInclusive;

use glam::Vec2;
use serde::{Deserialize, Serialize};

/// How the learner has moved a pane from its starting view.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    pub pan: Vec2,
    pub zoom: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self { pan: Vec2::ZERO, zoom: 1.0 }
    }
}

impl Camera {
    pub const ZOOMS: RangeInclusive<f32> = 0.02..=200.0;

    /// Whether panning and zooming could have led here.
    pub fn is_sound(&self) -> bool {
        self.pan.abs().cmplt(Vec2::splat(1e12)).all() && Self::ZOOMS.contains(&self.zoom)
    }
}
