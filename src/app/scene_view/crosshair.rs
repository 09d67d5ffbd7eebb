//! A crosshair that stands in for the pointer, while a pane has the keyboard's focus.

use egui::{Align2, Key, Pos2, Rect, Response, Stroke, Ui, Vec2, vec2};

use super::nudging;
use crate::{
    app::{view_tools::ZOOM_STEP, widgets},
    draw::{Drag, Handle},
    render::{
        Palette, Viewport,
        typeset::{self, Run, TextBlock},
    },
    sandbox::Sandbox,
    tr,
};

pub struct Crosshair {
    pub at: Pos2,
    /// What this frame's arrow keys asked for.
    step: Option<Vec2>,
}

impl Crosshair {
    /// `None` unless the pane has the focus. It starts from where it `was`, if that is in this pane.
    pub fn show_ui(ui: &Ui, pane: &Response, was: Option<Pos2>) -> Option<Self> {
        if !pane.has_focus() {
            return None;
        }
        let step = nudging::step(ui, pane);
        let wanted = was.filter(|&at| pane.rect.contains(at)).unwrap_or(pane.rect.center()) + step.unwrap_or_default();
        // Not `clamp`, which panics once a cropped pane has been panned out of sight and has no inside.
        let at = wanted.min(pane.rect.max - Vec2::splat(1.0)).max(pane.rect.min);
        paint_cross(ui, at);
        widgets::focus_ring(ui, pane, pane.rect.shrink(3.0), 0.0);
        paint_help(ui, pane.rect);
        Some(Self { at, step })
    }

    pub fn has_moved(&self) -> bool {
        self.step.is_some()
    }

    /// With Shift, a step drags the pane's `background` handle, or else pans. + and − zoom.
    pub fn drag_and_zoom(
        &self,
        ui: &Ui,
        sandbox: &mut Sandbox,
        pane: usize,
        viewport: &Viewport,
        background: Option<&Handle>,
    ) {
        let modifiers = ui.input(|input| input.modifiers);
        if let Some(step) = self.step.filter(|_| modifiers.shift) {
            let drag = Drag { to: viewport.to_pane(self.at), by: viewport.step_in_pane(step), reach: 0.0 };
            match background {
                Some(handle) => sandbox.drag(&handle.param, (handle.dragged)(drag)),
                None => sandbox.cameras[pane].pan -= drag.by,
            }
        }
        // With Ctrl, the same keys size the text.
        if !modifiers.command {
            let presses = |key| ui.input(|input| input.num_presses(key)) as i32;
            let zooms = presses(Key::Plus) + presses(Key::Equals) - presses(Key::Minus);
            sandbox.cameras[pane].zoom_about(viewport, self.at, ZOOM_STEP.powi(zooms));
        }
    }
}

fn paint_cross(ui: &Ui, at: Pos2) {
    let palette = Palette::of(ui.ctx());
    for (width, color) in [(4.0, palette.scene), (2.0, palette.accent_ink)] {
        for way in [Vec2::RIGHT, Vec2::LEFT, Vec2::UP, Vec2::DOWN] {
            ui.painter().line_segment([at + way * 5.0, at + way * 16.0], Stroke::new(width, color));
        }
    }
}

fn paint_help(ui: &Ui, pane: Rect) {
    let palette = Palette::of(ui.ctx());
    let words = [Run::new(tr!("scene-keys"), typeset::regular(12.0), palette.text)];
    let help = TextBlock::paragraph(ui.ctx(), &words, pane.width() - 32.0);
    let place = Align2::CENTER_BOTTOM.anchor_size(pane.center_bottom() - vec2(0.0, 12.0), help.size);
    ui.painter().rect_filled(place.expand2(vec2(8.0, 3.0)), 6.0, palette.panel);
    help.paint(ui.painter(), place.min, None);
}
