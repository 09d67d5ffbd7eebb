//! Colours by role, and the pens that lines are drawn with.

use serde::Deserialize;

/// A colour by its role. The theme decides what it looks like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ink {
    Blue,
    Orange,
    Yellow,
    Green,
    Purple,
    Pink,
    Teal,
    Red,
    #[default]
    Neutral,
    Strong,
    Faint,
    White,
    Black,
    /// The red of bounding lines, which belongs to no quantity.
    Bounds,
    /// A colour that is itself the thing shown, so no theme changes it.
    #[serde(skip)]
    Rgb([u8; 3]),
}

impl Ink {
    /// Each of these stands for one quantity in a lesson, so hovering a colour is hovering that quantity.
    pub const QUANTITIES: [Self; 8] =
        [Self::Blue, Self::Orange, Self::Yellow, Self::Green, Self::Purple, Self::Pink, Self::Teal, Self::Red];

    /// From channels of 0 to 1.
    pub fn rgb(color: glam::Vec3) -> Self {
        Self::Rgb(color.to_array().map(|channel| (channel * 255.0).round() as u8))
    }

    /// Its place in [`Self::QUANTITIES`].
    pub fn quantity(self) -> Option<usize> {
        Self::QUANTITIES.iter().position(|&ink| ink == self)
    }

    pub fn is_quantity(self) -> bool {
        Self::QUANTITIES.contains(&self)
    }

    pub fn pen(self, width: f32) -> Pen {
        Pen { ink: self, width, is_dashed: false, opacity: 1.0 }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub ink: Ink,
    pub width: f32,
    pub is_dashed: bool,
    pub opacity: f32,
}

impl Pen {
    pub fn dashed(self) -> Self {
        Self { is_dashed: true, ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity, ..self }
    }
}
