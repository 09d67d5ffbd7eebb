//! The strip under the plane: a reading for each number, and a slider for each that is a constant.

use glam::{Vec2, vec2};

use super::{TIME, Thing};
use crate::{
    draw::{Area, Drag, Drawing, Handle, Ink, Pane},
    rule::Value,
    text::number,
    tr,
};

const CELL: Vec2 = vec2(10.0, 2.8);
const COLUMNS: usize = 4;
const MAX_ROWS: usize = 3;
/// A row's share of the scene's height.
const ROW_SHARE: f32 = 0.125;
const TRACK_LENGTH: f32 = 8.0;

pub fn draw(numbers: &[Thing<'_>], time: Option<&Value>, drawing: &mut Drawing) {
    let count = (numbers.len() + usize::from(time.is_some())).min(COLUMNS * MAX_ROWS);
    if count == 0 {
        return;
    }
    let rows = count.div_ceil(COLUMNS) as f32;
    let top = 1.0 - ROW_SHARE * rows;
    let frame = Area { min: Vec2::ZERO, max: CELL * vec2(count.min(COLUMNS) as f32, rows) };
    let mut pane =
        Pane { place: Area::new([0.0, top], [1.0, 1.0]), is_y_down: true, is_fixed: true, ..Pane::new(frame) };

    let mut centers = (0..count).map(|cell| CELL * vec2((cell % COLUMNS) as f32 + 0.5, (cell / COLUMNS) as f32 + 0.5));
    for (time, center) in time.into_iter().zip(centers.by_ref()) {
        let seconds = format!("{:.1}", time.number().unwrap_or_default());
        reading(&mut pane, center, tr!("scratchpad-time", name = TIME, seconds = seconds), Ink::Strong);
    }
    for (thing, center) in numbers.iter().zip(centers) {
        match thing.value.number().filter(|_| thing.can_be_dragged()) {
            Some(value) => slider(&mut pane, center, thing, value),
            None => reading(&mut pane, center, thing.label(), thing.ink),
        }
    }
    drawing.panes[0].place.max.y = top;
    drawing.panes.push(pane);
}

/// A long one is set smaller, to stay inside its cell.
fn reading(pane: &mut Pane, center: Vec2, text: String, ink: Ink) {
    pane.text(center, (1.6 * CELL.x / text.chars().count() as f32).min(1.0), text, ink);
}

fn slider(pane: &mut Pane, center: Vec2, thing: &Thing<'_>, value: f32) {
    let ([low, high], ink) = (thing.definition.range(value), thing.ink);
    let start = center + vec2(-TRACK_LENGTH / 2.0, 0.6);
    let along = |share: f32| start + Vec2::X * TRACK_LENGTH * share.clamp(0.0, 1.0);
    let knob = along((value - low) / (high - low));
    reading(pane, center - Vec2::Y * 0.75, thing.label(), ink);
    pane.line([start, along(1.0)], Ink::Faint.pen(4.0));
    pane.line([start, knob], ink.pen(4.0));

    let step = if thing.value.integer().is_some() { 1.0 } else { number::round_step((high - low) / 101.0) };
    pane.handle(Handle::knob(thing.name(), knob, ink, move |drag| {
        let share = ((drag.to.x - start.x) / TRACK_LENGTH).clamp(0.0, 1.0);
        Drag { to: Vec2::X * (low + (high - low) * share), ..drag }.snapped(step, step).x
    }));
}
