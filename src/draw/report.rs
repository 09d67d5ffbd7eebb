//! The story of one pixel: each thing that covers it, from the back, with its working.

use glam::{Vec2, Vec3, Vec4};

use super::{Factor, Hit};
use crate::{rule::Values, text::Message};

#[derive(Clone, Debug)]
pub struct Layer {
    /// What sort of thing it is, for programs.
    pub kind: &'static str,
    pub title: Message,
    /// The calculation in groups, each with an id and its named numbers.
    pub working: Vec<(&'static str, Message, Values)>,
    /// The triangle that it belongs to, with a number for each corner.
    pub corners: Vec<(usize, Vec2)>,
    /// From 0 to 255. It is premultiplied, unless `factors` says how it is blended.
    pub color: Vec4,
    pub factors: Option<[Factor; 2]>,
    pub lesson: Option<&'static str>,
}

impl Layer {
    /// Whether nothing behind it has any part in the pixel.
    pub fn is_opaque(&self) -> bool {
        self.factors.map_or(self.color.w >= 255.0, |factors| factors == Factor::OPAQUE)
    }

    pub fn is_invisible(&self) -> bool {
        self.color.w <= 0.0 && self.factors.is_none_or(|factors| factors == Factor::STRAIGHT_ALPHA)
    }

    /// Starts the working with the triangle of a mesh that was hit.
    pub(super) fn note_triangle(&mut self, hit: &Hit) {
        let found = Values::default().with("triangle", hit.triangle as i64).with("weights", hit.weights);
        self.working.push(("triangle", crate::msg!("probe-triangle"), found));
    }

    pub fn new(kind: &'static str, title: Message, color: Vec4) -> Self {
        Self { kind, title, working: Vec::new(), corners: Vec::new(), factors: None, lesson: None, color }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Report {
    pub layers: Vec<Layer>,
    /// The pixel after the layers so far, from 0 to 255.
    pub color: Vec3,
}

impl Report {
    /// Blends a layer over what is there, and adds that sum to its working.
    pub fn cover_with(&mut self, mut layer: Layer) {
        let [by_source, by_behind] =
            layer.factors.unwrap_or(Factor::PREMULTIPLIED).map(|factor| factor.of(layer.color, self.color));
        let blended = (layer.color.truncate() * by_source + self.color * by_behind).round().min(Vec3::splat(255.0));
        if !self.layers.is_empty() && !layer.is_opaque() {
            let sum = Values::default()
                .with("source", layer.color.truncate().round())
                .with("source_factor", by_source)
                .with("behind", self.color)
                .with("behind_factor", by_behind)
                .with("result", blended);
            layer.working.push(("blend", crate::msg!("probe-blend"), sum));
        }
        self.color = blended;
        self.layers.push(layer);
    }

    pub fn rgba(&self) -> [u8; 4] {
        self.color.extend(255.0).to_array().map(|channel| channel as u8)
    }
}
