//! The story of one pixel: each thing that covers it, from the back, with its working.

use glam::{Vec2, Vec3, Vec4};

use crate::{
    rule::{Value, Values},
    text::Message,
};

#[derive(Clone, Debug)]
pub struct Layer {
    /// What sort of thing it is, for programs.
    pub kind: &'static str,
    pub title: Message,
    /// The calculation in groups, each with an id and its named numbers.
    pub working: Vec<(&'static str, Message, Values)>,
    /// The triangle that it belongs to, with a number for each corner.
    pub corners: Vec<(usize, Vec2)>,
    /// From 0 to 255, premultiplied.
    pub color: Vec4,
}

impl Layer {
    pub fn new(kind: &'static str, title: Message, color: Vec4) -> Self {
        Self { kind, title, working: Vec::new(), corners: Vec::new(), color }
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
        let showing_through = 1.0 - layer.color.w / 255.0;
        let blended = (layer.color.truncate() + self.color * showing_through).round().min(Vec3::splat(255.0));
        if !self.layers.is_empty() {
            let sum = Values::default()
                .with("source", layer.color.truncate().round())
                .with("alpha", 1.0 - showing_through)
                .with("behind", self.color)
                .with("result", Value::from(blended));
            layer.working.push(("blend", crate::msg!("probe-blend"), sum));
        }
        self.color = blended;
        self.layers.push(layer);
    }

    pub fn rgba(&self) -> [u8; 4] {
        self.color.extend(255.0).to_array().map(|channel| channel as u8)
    }
}
