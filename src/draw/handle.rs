//! Things in a scene that can be dragged to set a param.

use std::sync::Arc;

use glam::Vec2;

use super::Ink;
use crate::rule::{Name, Value};

#[derive(Clone, Copy, Debug)]
pub struct Drag {
    /// Where the handle is being put.
    pub to: Vec2,
    /// How far it moved since the last frame.
    pub by: Vec2,
    /// How far a snap can pull, in the pane's units. It is zero while snapping is held off.
    pub reach: f32,
}

impl Drag {
    /// The nearest crossing of a grid if one is in reach, and else the position rounded to `precision`.
    pub fn snapped(&self, grid: f32, precision: f32) -> Vec2 {
        let nearest = |spacing: f32| {
            (self.to / spacing).round().map(|count| (f64::from(count) / f64::from(spacing.recip())) as f32)
        };
        if nearest(grid).distance(self.to) < self.reach { nearest(grid) } else { nearest(precision) }
    }

    /// The angle about `center` in whole degrees from 0 up to 360, drawn to the multiples of 30 and 45.
    pub fn snapped_degrees(&self, center: Vec2) -> f32 {
        let spoke = self.to - center;
        let degrees = spoke.to_angle().to_degrees();
        let is_in_reach = |special: &f32| (special - degrees).abs().to_radians() * spoke.length() < self.reach;
        let special = [30.0, 45.0].map(|step: f32| (degrees / step).round() * step).into_iter().find(is_in_reach);
        special.unwrap_or(degrees.round()).rem_euclid(360.0) + 0.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    Knob,
    /// An unmarked rectangle of this size, such as a sprite's body.
    Body(Vec2),
    /// All of the pane that nothing else claims.
    Background,
    /// As `Background`, but it only moves the view, so no challenge takes it away.
    View,
    /// Follows the pointer wherever it is in the pane, with the button down or not. This flag param is the button.
    Pointer(&'static str),
}

#[derive(Clone)]
pub struct Handle {
    pub param: Name,
    pub at: Vec2,
    pub ink: Ink,
    pub grip: Grip,
    /// The param's new value.
    pub dragged: Arc<dyn Fn(Drag) -> Value + Send + Sync>,
}

impl Handle {
    pub fn knob<V: Into<Value>>(
        param: &str,
        at: Vec2,
        ink: Ink,
        dragged: impl Fn(Drag) -> V + Send + Sync + 'static,
    ) -> Self {
        Self { param: param.into(), at, ink, grip: Grip::Knob, dragged: Arc::new(move |drag| dragged(drag).into()) }
    }

    /// Dragging the background turns the view. `orbit` is degrees round and up, and a unit dragged is `degrees` more.
    pub fn orbit(param: &str, orbit: Vec2, degrees: f32) -> Self {
        let turn = move |drag: Drag| {
            let turned = orbit - drag.by * degrees;
            Vec2::new((turned.x + 180.0).rem_euclid(360.0) - 180.0, turned.y.clamp(-85.0, 85.0))
        };
        Self::knob(param, Vec2::ZERO, Ink::Neutral, turn).gripped(Grip::View)
    }

    pub fn gripped(self, grip: Grip) -> Self {
        Self { grip, ..self }
    }
}
