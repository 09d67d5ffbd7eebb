//! A column of cards that can be dragged into another order.

use glam::{Vec2, vec2};

use super::{Area, Drag, Grip, Handle, Ink, Pane};
use crate::rule::Value;

const CARD: Vec2 = vec2(200.0, 50.0);
const PITCH: f32 = 56.0;

/// For a pane whose y runs down.
pub struct Cards<T, const N: usize> {
    pub param: &'static str,
    /// From the first to the last.
    pub order: [T; N],
    /// Whether each card lies above the one before it, as layers do.
    pub climbs: bool,
    /// The param's value for an order.
    pub setting: fn([T; N]) -> Value,
}

impl<T: Copy + PartialEq + Send + Sync + 'static, const N: usize> Cards<T, N> {
    fn pitch(&self) -> f32 {
        if self.climbs { -PITCH } else { PITCH }
    }

    pub fn frame(&self) -> Area {
        Area::holding([vec2(-106.0, -0.6 * self.pitch()), vec2(106.0, (N as f32 - 0.4) * self.pitch())])
    }

    /// Draws a blank, numbered card, and gives its centre.
    /// Draw them in a fixed order, so that a drag holds on to its card as the stack changes.
    pub fn draw(&self, pane: &mut Pane, card: T, ink: Ink, opacity: f32) -> Vec2 {
        let (order, setting, pitch) = (self.order, self.setting, self.pitch());
        let rank = order.iter().position(|&other| other == card).unwrap_or_default();
        let center = vec2(0.0, rank as f32 * pitch);
        let corners = Area::around(center, CARD).corners();
        pane.fill(corners, ink, 0.14 * opacity);
        pane.outline(&corners, ink.pen(1.5).faded(opacity));
        pane.text(center - Vec2::X * 84.0, 20.0, (rank + 1).to_string(), ink);
        for offset in [-5.0, 0.0, 5.0] {
            pane.line([80.0, 92.0].map(|x| center + vec2(x, offset)), Ink::Neutral.pen(1.5));
        }
        let restack = move |drag: Drag| {
            let (mut moved, to) = (order, ((drag.to.y / pitch).round() as usize).min(N - 1));
            if to < rank {
                moved[to..=rank].rotate_right(1)
            } else {
                moved[rank..=to].rotate_left(1)
            }
            setting(moved)
        };
        pane.handle(Handle::knob(self.param, center, ink, restack).gripped(Grip::Body(CARD)));
        center
    }
}
