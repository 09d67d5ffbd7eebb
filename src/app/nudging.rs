//! The scene without a pointer: arrow keys on a handle, and a crosshair that stands in for the pointer.

use egui::{EventFilter, Key, Pos2, Response, Stroke, Ui, Vec2, vec2};

use crate::{
    draw::{Drag, Handle},
    render::{Palette, Viewport},
    rule::Value,
};

const STEP_POINTS: f32 = 8.0;
/// Enough to carry a handle across any one cell of a coarse grid.
const LONGEST_STEP_POINTS: f32 = 256.0;

/// Which way the arrow keys were pressed this frame, on the screen, if this has the focus.
pub fn arrows(ui: &Ui, response: &Response) -> Option<Vec2> {
    if !response.has_focus() {
        return None;
    }
    let keeps = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, keeps));
    let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
    let way = vec2(presses(Key::ArrowRight) - presses(Key::ArrowLeft), presses(Key::ArrowDown) - presses(Key::ArrowUp));
    (way != Vec2::ZERO).then_some(way)
}

/// One press moves a few points, or a single one with Alt held.
pub fn step(ui: &Ui, way: Vec2) -> Vec2 {
    way * if ui.input(|input| input.modifiers.alt) { 1.0 } else { STEP_POINTS }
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

pub fn paint_crosshair(ui: &Ui, at: Pos2) {
    let palette = Palette::of(ui.ctx());
    for (width, color) in [(4.0, palette.scene), (2.0, palette.accent_ink)] {
        for way in [Vec2::RIGHT, Vec2::LEFT, Vec2::UP, Vec2::DOWN] {
            ui.painter().line_segment([at + way * 5.0, at + way * 16.0], Stroke::new(width, color));
        }
    }
}
