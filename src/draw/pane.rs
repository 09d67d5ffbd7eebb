//! One window on to a plane, and the things that can be put in it.

use std::sync::Arc;

use glam::Vec2;

use super::{Area, Canvas, Handle, Ink, Pen, Shot, Solid, Sprite, Swarm};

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

/// Later items are drawn over earlier ones.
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
    /// It is filled with dark art, so its inks are the dark theme's in any theme.
    pub is_dark: bool,
    /// In points. Lettering that is sized for a phone stops growing here.
    pub largest_lettering: f32,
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
            is_dark: false,
            largest_lettering: 160.0,
            title: None,
            items: Vec::new(),
        }
    }

    /// A titled part of a scene that is laid out like a screen or an image, with y down.
    pub fn page(place: Area, frame: Area, title: String) -> Self {
        Self { place, is_y_down: true, title: Some(title), ..Self::new(frame) }
    }

    /// A game's screen: dark, and with nothing outside the frame.
    pub fn into_screen(self) -> Self {
        Self { is_cropped: true, is_dark: true, ..self }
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

    pub(super) fn wedge(&mut self, center: Vec2, rim: Vec<Vec2>, pen: Pen, label: impl Into<String>) {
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
