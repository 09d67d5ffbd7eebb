//! A scene's picture as data. Positions are in each pane's own units; widths and text sizes are in screen points.

mod box_tree;
mod camera;
mod canvas;
mod cards;
mod handle;
mod image;
mod maps;
mod mesh;
mod projection;
mod report;
mod shot;
mod sites;
mod solid;
mod sprite;
mod sprite_sheet;
mod swarm;

use std::sync::Arc;

pub use box_tree::{BoxTree, Hit, box_around};
pub use camera::Camera;
pub use canvas::{Canvas, Factor, Pass};
pub use cards::Cards;
use glam::{Vec2, vec2};
pub use handle::{Drag, Grip, Handle};
pub use image::{Image, PIXEL_ART_SIDE};
pub use maps::Mapped;
pub use mesh::Mesh;
pub use projection::Projection;
pub use report::{Layer, Report};
use serde::Deserialize;
pub use shot::{Piece, Shot, Space};
pub use sites::Site;
pub use solid::{BASE_COLOR, Method, Solid};
pub use sprite::{Sampling, Sprite, SpriteVertex, Wrap, barycentric};
pub use sprite_sheet::{Frame, SpriteSheet, Tag};
pub use swarm::Swarm;

use crate::rule::Name;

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

    /// The corners in the order that [`Sprite::quad`] wants, in a pane whose y runs down.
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

/// Anything with an undefined position is left out of the picture.
#[derive(Clone)]
pub enum Item {
    Line {
        points: Vec<Vec2>,
        pen: Pen,
    },
    Arrow {
        from: Vec2,
        to: Vec2,
        pen: Pen,
    },
    /// A shape whose every corner can see the first.
    Fill {
        points: Vec<Vec2>,
        ink: Ink,
        opacity: f32,
    },
    Dot {
        at: Vec2,
        radius: f32,
        ink: Ink,
    },
    /// Text near `at`: on the side given by `toward` if that is clear, and else wherever there is room.
    Label {
        at: Vec2,
        toward: Vec2,
        text: String,
        ink: Ink,
    },
    /// Text that is part of the picture, `height` units tall. `align` is 0 to start at `at` and 1 to end there.
    Text {
        at: Vec2,
        height: f32,
        align: f32,
        text: String,
        ink: Ink,
    },
    Sprite(Sprite),
    Swarm(Swarm),
    Canvas(Arc<Canvas>),
    Solid(Arc<Solid>),
    Shot(Arc<Shot>),
    Handle(Handle),
}

/// One window on to a plane. Later items are drawn over earlier ones.
#[derive(Clone)]
pub struct Pane {
    /// Where it goes, in fractions of the scene from the top-left.
    pub place: Area,
    /// What it shows before any pan or zoom.
    pub frame: Area,
    pub is_y_down: bool,
    pub has_grid: bool,
    /// An instrument, such as a bar or a gauge, rather than a world: it is never panned or zoomed.
    pub is_fixed: bool,
    /// Nothing is shown outside the frame, as on a screen.
    pub is_cropped: bool,
    pub title: Option<String>,
    pub items: Vec<Item>,
}

impl Pane {
    pub fn new(frame: Area) -> Self {
        let place = Area::UNIT;
        Self {
            place,
            frame,
            is_y_down: false,
            has_grid: false,
            is_fixed: false,
            is_cropped: false,
            title: None,
            items: Vec::new(),
        }
    }

    /// A titled part of a scene that is laid out like a screen or an image, with y down.
    pub fn page(place: Area, frame: Area, title: String) -> Self {
        Self { place, is_y_down: true, title: Some(title), ..Self::new(frame) }
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Vec2>, pen: Pen) {
        self.items.push(Item::Line { points: points.into_iter().collect(), pen });
    }

    pub fn outline(&mut self, corners: &[Vec2], pen: Pen) {
        self.line(corners.iter().chain(corners.first()).copied(), pen);
    }

    pub fn fill(&mut self, points: impl IntoIterator<Item = Vec2>, ink: Ink, opacity: f32) {
        self.items.push(Item::Fill { points: points.into_iter().collect(), ink, opacity });
    }

    pub fn dot(&mut self, at: Vec2, radius: f32, ink: Ink) {
        self.items.push(Item::Dot { at, radius, ink });
    }

    pub fn label(&mut self, at: Vec2, toward: Vec2, text: impl Into<String>, ink: Ink) {
        let text = text.into();
        if !text.is_empty() {
            self.items.push(Item::Label { at, toward, text, ink });
        }
    }

    /// Centred on `at`.
    pub fn text(&mut self, at: Vec2, height: f32, text: impl Into<String>, ink: Ink) {
        self.aligned_text(at, height, 0.5, text, ink);
    }

    /// `align` is 0 to start at `at`, and 1 to end there.
    pub fn aligned_text(&mut self, at: Vec2, height: f32, align: f32, text: impl Into<String>, ink: Ink) {
        self.items.push(Item::Text { at, height, align, text: text.into(), ink });
    }

    pub fn canvas(&mut self, canvas: Canvas) {
        self.items.push(Item::Canvas(Arc::new(canvas)));
    }

    /// An arrow with its label beyond the tip.
    pub fn arrow(&mut self, from: Vec2, to: Vec2, pen: Pen, label: impl Into<String>) {
        self.items.push(Item::Arrow { from, to, pen });
        self.label(to, to - from, label, pen.ink);
    }

    /// A shaded wedge that marks an angle, with its label outside. Angles are in radians.
    pub fn angle(&mut self, center: Vec2, radius: f32, start: f32, sweep: f32, pen: Pen, label: impl Into<String>) {
        let sweep = sweep.clamp(-std::f32::consts::TAU, std::f32::consts::TAU);
        self.wedge(center, arc(center, radius, start, sweep), pen, label);
    }

    fn wedge(&mut self, center: Vec2, rim: Vec<Vec2>, pen: Pen, label: impl Into<String>) {
        let middle = rim[(rim.len() - 1) / 2].midpoint(rim[rim.len() / 2]);
        self.fill([center].into_iter().chain(rim.iter().copied()), pen.ink, 0.16 * pen.opacity);
        self.line(rim, pen);
        self.label(middle, middle - center, label, pen.ink);
    }

    pub fn handle(&mut self, handle: Handle) {
        self.items.push(Item::Handle(handle));
    }

    pub fn sprite(&mut self, sprite: Sprite) {
        self.items.push(Item::Sprite(sprite));
    }
}

/// Points along part of a circle.
pub fn arc(center: Vec2, radius: f32, start: f32, sweep: f32) -> Vec<Vec2> {
    let segments = (sweep.abs() * 20.0).clamp(2.0, 128.0) as usize;
    (0..=segments)
        .map(|index| center + Vec2::from_angle(start + sweep * index as f32 / segments.max(1) as f32) * radius)
        .collect()
}

pub fn circle(center: Vec2, radius: f32) -> Vec<Vec2> {
    arc(center, radius, 0.0, std::f32::consts::TAU)
}

/// A named run of points, for a trail or a plot.
#[derive(Clone, Debug, Default)]
pub struct Path {
    pub name: Name,
    pub points: Vec<Vec2>,
    /// Where it will go if nothing is touched.
    pub ahead: Vec<Vec2>,
}

#[derive(Clone, Debug, Default)]
pub struct Table {
    pub title: String,
    pub header: Vec<(String, Ink)>,
    pub rows: Vec<Vec<String>>,
    pub caption: String,
}

#[derive(Clone, Default)]
pub struct Drawing {
    pub panes: Vec<Pane>,
    /// Sentences shown over the scene, such as why an angle is undefined.
    pub notices: Vec<String>,
    pub paths: Vec<Path>,
    pub table: Option<Table>,
    /// Whether it must be drawn again when the pointer moves.
    pub follows_pointer: bool,
    /// Not drawn, but made ready, so that a game does not stall when one first appears.
    pub in_the_wings: Vec<Sprite>,
}

impl Drawing {
    /// Puts instruments in a column to the right of `split`, each with its share of the height.
    pub fn set_beside(&mut self, split: f32, instruments: Vec<(Pane, f32)>) {
        let (total, mut top) = (instruments.iter().map(|(_, share)| share).sum::<f32>(), 0.06);
        for (pane, share) in instruments {
            let bottom = top + 0.92 * share / total;
            self.panes[0].place.max.x = split;
            self.panes.push(Pane { place: Area::new([split, top], [0.99, bottom]), is_fixed: true, ..pane });
            top = bottom;
        }
    }

    pub fn path(&self, name: &str) -> Option<&Path> {
        self.paths.iter().find(|path| path.name == name)
    }
}
