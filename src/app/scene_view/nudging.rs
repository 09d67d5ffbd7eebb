//! Moving a handle or the crosshair with the arrow keys.

use egui::{EventFilter, Key, Response, Ui, Vec2, vec2};

use crate::{
    draw::{Drag, Handle},
    render::Viewport,
    rule::Value,
};

const STEP_POINTS: f32 = 8.0;
/// Enough to carry a handle across any one cell of a coarse grid.
const LONGEST_STEP_POINTS: f32 = 256.0;

/// How far this frame's arrow keys ask to move, on the screen, if this has the focus.
///
/// One press is a few points, or a single one with Alt held.
pub fn step(ui: &Ui, response: &Response) -> Option<Vec2> {
    if !response.has_focus() {
        return None;
    }
    let keeps = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, keeps));
    let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
    let way = vec2(presses(Key::ArrowRight) - presses(Key::ArrowLeft), presses(Key::ArrowDown) - presses(Key::ArrowUp));
    let length = if ui.input(|input| input.modifiers.alt) { 1.0 } else { STEP_POINTS };
    (way != Vec2::ZERO).then_some(way * length)
}

/// The value after a step. A handle that snaps would spring back, so the step grows until it gets somewhere.
pub fn nudged(handle: &Handle, viewport: &Viewport, step: Vec2) -> Option<Value> {
    let moved = |step: Vec2| {
        let by = viewport.step_in_pane(step);
        (handle.dragged)(Drag { to: handle.at + by, by, reach: 0.0 })
    };
    let steps = std::iter::successors(Some(step), |step| Some(*step * 1.5));
    let unmoved = moved(Vec2::ZERO);
    steps.take_while(|step| step.length() <= LONGEST_STEP_POINTS).map(moved).find(|value| *value != unmoved)
}
