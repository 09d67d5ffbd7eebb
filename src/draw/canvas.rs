//! A back buffer of its own, drawn pass by pass on the GPU with real samplers and blend factors.

use glam::{UVec2, Vec2, Vec3, Vec4};

use super::{Area, Image, Layer, Sprite};
use crate::{msg, rule::Values};

/// What a colour is multiplied by before the source and the destination are added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Factor {
    Zero,
    One,
    SrcColor,
    OneMinusSrcColor,
    DstColor,
    OneMinusDstColor,
    SrcAlpha,
    OneMinusSrcAlpha,
}

impl Factor {
    /// With the constants that rules know them by.
    pub const ALL: [(&str, Self); 8] = [
        ("ZERO", Self::Zero),
        ("ONE", Self::One),
        ("SRC_COLOR", Self::SrcColor),
        ("ONE_MINUS_SRC_COLOR", Self::OneMinusSrcColor),
        ("DST_COLOR", Self::DstColor),
        ("ONE_MINUS_DST_COLOR", Self::OneMinusDstColor),
        ("SRC_ALPHA", Self::SrcAlpha),
        ("ONE_MINUS_SRC_ALPHA", Self::OneMinusSrcAlpha),
    ];
    pub const OPAQUE: [Self; 2] = [Self::One, Self::Zero];
    pub const STRAIGHT_ALPHA: [Self; 2] = [Self::SrcAlpha, Self::OneMinusSrcAlpha];
    pub const PREMULTIPLIED: [Self; 2] = [Self::One, Self::OneMinusSrcAlpha];

    /// For the probe, which must say what the GPU did whatever a learner has made of the `blending` rule.
    pub(super) fn of(self, source: Vec4, destination: Vec3) -> Vec3 {
        match self {
            Self::Zero => Vec3::ZERO,
            Self::One => Vec3::ONE,
            Self::SrcColor => source.truncate() / 255.0,
            Self::OneMinusSrcColor => 1.0 - source.truncate() / 255.0,
            Self::DstColor => destination / 255.0,
            Self::OneMinusDstColor => 1.0 - destination / 255.0,
            Self::SrcAlpha => Vec3::splat(source.w / 255.0),
            Self::OneMinusSrcAlpha => Vec3::splat(1.0 - source.w / 255.0),
        }
    }
}

#[derive(Clone)]
pub struct Pass {
    /// Placed in the canvas's pixels. Its texels are sampled just as they are stored.
    pub sprite: Sprite,
    /// The source's, then the destination's.
    pub factors: [Factor; 2],
    /// A sample of exactly this colour, from 0 to 1, is not drawn.
    pub key: Option<Vec3>,
}

impl Pass {
    pub fn new(sprite: Sprite, factors: [Factor; 2]) -> Self {
        Self { sprite, factors, key: None }
    }
}

#[derive(Clone)]
pub struct Canvas {
    /// Where it is shown, in a pane whose y runs down.
    pub area: Area,
    pub size: UVec2,
    /// What it holds before the first pass, from 0 to 1.
    pub clear: Vec3,
    pub passes: Vec<Pass>,
}

impl Canvas {
    pub fn new(area: Area, size: UVec2, passes: Vec<Pass>) -> Self {
        Self { area, size, clear: Vec3::ZERO, passes }
    }

    /// The same passes again, into a back buffer of only the `size` pixels from `corner` on.
    pub fn close_up(area: Area, corner: Vec2, size: UVec2, passes: &[Pass]) -> Self {
        let mut passes = passes.to_vec();
        passes.iter_mut().flat_map(|pass| &mut pass.sprite.vertices).for_each(|vertex| vertex.at -= corner);
        Self::new(area, size, passes)
    }

    /// The layers of the canvas's own pixel that lies at a point of the pane.
    pub fn explain(&self, at: Vec2) -> Vec<Layer> {
        let pixel = ((at - self.area.min) / self.area.size() * self.size.as_vec2()).floor();
        if !(pixel.cmpge(Vec2::ZERO) & pixel.cmplt(self.size.as_vec2())).all() {
            return Vec::new();
        }
        let mut start = Layer::new("canvas", msg!("probe-canvas"), (self.clear.extend(1.0) * 255.0).round());
        start.working.push(("pixel", msg!("probe-canvas-pixel"), Values::default().with("pixel", pixel)));
        let passes = self.passes.iter().flat_map(|pass| {
            let is_keyed =
                move |layer: &Layer| pass.key.is_some_and(|key| layer.color.truncate().abs_diff_eq(key * 255.0, 0.5));
            let drawn = pass.sprite.explain(pixel + 0.5, Image::stored).filter(move |layer| !is_keyed(layer));
            drawn.map(|layer| Layer { factors: Some(pass.factors), corners: Vec::new(), ..layer })
        });
        [start].into_iter().chain(passes).collect()
    }
}
