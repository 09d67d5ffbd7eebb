//! The scratchpad's side of the screen: the text, a few examples, and a view that keeps up without jumping.

use std::sync::Arc;

use egui::{Panel, Ui, vec2};

use super::{
    editor::Editor,
    prose,
    theme::panel_frame,
    widgets::{
        self, Button, Form, Look,
        direction::{self, Mirrored as _},
    },
};
use crate::{
    draw::Area,
    lesson::Moment,
    sandbox::{Picture, Sandbox, progress::LessonProgress},
    text::markdown::Block,
    tr,
};

/// In a narrower window the text goes under the scene.
const LEAST_WIDTH_BESIDE: f32 = 940.0;
/// What must be free under the text for the tips to stay. On a projector it seldom is.
const ROOM_FOR_TIPS: f32 = 420.0;
/// The time in which the view closes most of the gap to a new fit.
const EASING_S: f32 = 0.12;

pub fn panel_ui(ui: &mut Ui, editor: &mut Editor, sandbox: &mut Sandbox, picture: &Picture, saved: &LessonProgress) {
    let room = ui.available_size();
    let is_beside = room.x >= LEAST_WIDTH_BESIDE || Form::of(ui.ctx()) == Form::Sideways;
    let (is_blank, lines) = (sandbox.draft().text.trim().is_empty(), sandbox.draft().text.split('\n').count());
    let panel = if is_beside {
        direction::end_panel("scratchpad").exact_size((room.x * 0.44).clamp(460.0, 640.0).min(room.x * 0.55).round())
    } else {
        let wanted = if is_blank { room.y } else { Editor::height_for(sandbox, lines.max(2)) };
        Panel::bottom("scratchpad below").exact_size(wanted.min(room.y * 0.4).round())
    };
    panel.resizable(false).frame(panel_frame(0, 0)).show(ui, |ui| {
        let is_roomy = is_beside && !widgets::is_compact(ui.ctx());
        if is_roomy || is_blank {
            let has_tips = is_roomy && (is_blank || room.y > Editor::height_for(sandbox, lines) + ROOM_FOR_TIPS);
            Panel::bottom(("examples", has_tips)).resizable(false).frame(panel_frame(16, 10)).show_mirrored(ui, |ui| {
                editor.offered = examples_ui(ui, sandbox, picture, has_tips);
            });
        }
        editor.show_ui(ui, sandbox, picture, saved);
    });
}

/// The text of the example that was picked.
fn examples_ui(ui: &mut Ui, sandbox: &Sandbox, picture: &Picture, has_tips: bool) -> Option<String> {
    let lesson = sandbox.lesson();
    ui.spacing_mut().item_spacing = vec2(5.0, 6.0);
    for tip in lesson.prose.section(&sandbox.section_id()).blocks.iter().filter(|_| has_tips) {
        prose::block_ui(ui, tip, Moment { lesson, values: &picture.seen.values });
    }
    widgets::heading_ui(ui, &tr!("scratchpad-examples"));
    let mut picked = None;
    ui.horizontal_wrapped(|ui| {
        for example in lesson.prose.sections.iter().filter(|section| section.id.starts_with("example/")) {
            let Some(Block::Code(text)) = example.blocks.first() else { continue };
            let is_shown = text.trim() == sandbox.draft().text.trim();
            if Button::new(&example.title, Look::Chip(is_shown)).clicked(ui) {
                picked = Some(format!("{}\n", text.trim()));
            }
        }
    });
    picked
}

/// What the plane shows. It holds still during a drag, which would otherwise chase its own handle.
#[derive(Default)]
pub struct SteadyView(Option<Area>);

impl SteadyView {
    pub fn of(&mut self, ui: &Ui, picture: &Arc<Picture>) -> Arc<Picture> {
        let wanted = picture.drawing.panes[0].frame;
        let shown = self.0.get_or_insert(wanted);
        if ui.ctx().dragged_id().is_none() {
            let share = 1.0 - (-ui.input(|input| input.stable_dt) / EASING_S).exp();
            *shown = Area { min: shown.min.lerp(wanted.min, share), max: shown.max.lerp(wanted.max, share) };
        }
        if shown.min.distance(wanted.min) + shown.max.distance(wanted.max) < 1e-3 * wanted.size().length() {
            *shown = wanted;
            return picture.clone();
        }
        ui.ctx().request_repaint();
        let mut moving = Picture::clone(picture);
        moving.drawing.panes[0].frame = *shown;
        Arc::new(moving)
    }
}
