//! The shapes that can be dragged, and what a drag does to their param.

use glam::Vec2;

use super::{Form, Shape, marks::Each};
use crate::{
    draw::{Drag, Handle},
    rule::{Value, Values},
};

impl Shape {
    pub(super) fn handles(&self, values: &Values) -> Vec<Handle> {
        let ink = self.color;
        match self.draw {
            Form::Handle { ref param, grid, precision, ref origin, ref scale } => {
                let Some(whole) = values.get(param) else { return Vec::new() };
                let (origin, scale) = (Each::of(origin, values, Vec2::ZERO), Each::of(scale, values, 1.0));
                let knob = |(index, point): (usize, &Value)| {
                    let (whole, origin, scale) = (whole.clone(), origin.point(index), scale.number(index));
                    Some(Handle::knob(param, origin + point.vec2()? * scale, ink, move |drag| {
                        let own = Drag { to: (drag.to - origin) / scale, reach: drag.reach / scale.abs(), ..drag };
                        with_item(&whole, index, own.snapped(grid, precision).into())
                    }))
                };
                whole.items().iter().enumerate().filter_map(knob).collect()
            }
            Form::Slider { ref param, ref from, ref to, range, precision, overshoots } => {
                let (from, [low, high]) = (from.point(values), range.unwrap_or([0.0, 1.0]));
                let line = to.point(values) - from;
                let at = from + line * (values.number(param) - low) / (high - low);
                vec![Handle::knob(param, at, ink, move |drag| {
                    let share = (drag.to - from).dot(line) / line.length_squared();
                    let share = if overshoots { share } else { share.clamp(0.0, 1.0) };
                    let to = Vec2::X * (low + (high - low) * share);
                    Drag { to, ..drag }.snapped(precision, precision).x
                })]
            }
            Form::Dial { ref param, ref center, ref radius, ref from_deg } => {
                let center = center.point(values);
                let zero = Vec2::from_angle(Each::of(from_deg, values, 0.0).number(0).to_radians());
                let spoke = zero.rotate(Vec2::from_angle(values.number(param).to_radians()));
                vec![Handle::knob(param, center + spoke * radius.number(values), ink, move |drag| {
                    let spoke = drag.to - center;
                    Drag { to: Vec2::new(zero.dot(spoke), zero.perp_dot(spoke)), ..drag }.snapped_degrees(Vec2::ZERO)
                })]
            }
            _ => Vec::new(),
        }
    }
}

/// A list with one item changed. Anything else is its own only item.
fn with_item(whole: &Value, index: usize, item: Value) -> Value {
    let Value::List(items) = whole else { return item };
    let mut items = items.to_vec();
    items[index] = item;
    items.into_iter().collect()
}
