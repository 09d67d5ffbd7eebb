//! The overlay switches and the zoom buttons. They float over the scene, or on a small screen wait in a menu.

use egui::{Align, Ui, UiBuilder, vec2};

use super::{
    language::wording,
    widgets::{self, Button, Icon, Look, direction},
};
use crate::{draw::Camera, lesson::format::Panel, render::Sheet, sandbox::Sandbox, tr};

const MARGIN: f32 = 10.0;
const GAP: f32 = 4.0;
/// For one press of a button or a key.
pub const ZOOM_STEP: f32 = 1.4;

fn has_toolbar(ui: &Ui, sandbox: &Sandbox) -> bool {
    sandbox.shows(Panel::Switches) && !widgets::is_compact(ui.ctx())
}

/// How much of the top of the scene is taken.
pub fn toolbar_height(ui: &Ui, sandbox: &Sandbox) -> f32 {
    if has_toolbar(ui, sandbox) { widgets::target(ui, 30.0) + MARGIN + 2.0 } else { 0.0 }
}

pub fn toolbar_ui(ui: &mut Ui, sandbox: &mut Sandbox, sheet: &Sheet) {
    let (bar, has_toolbar) = (sheet.rect.shrink(MARGIN), has_toolbar(ui, sandbox));
    if has_toolbar {
        let room = direction::inset(bar, 0.0, 3.0 * (widgets::target(ui, 30.0) + GAP));
        switches_ui(&mut ui.new_child(UiBuilder::new().max_rect(room).layout(direction::downwards())), sandbox);
    }
    if has_toolbar || sandbox.cameras.iter().any(|camera| *camera != Camera::default()) {
        let mut ui = ui.new_child(UiBuilder::new().max_rect(bar).layout(direction::from_end(Align::Min)));
        ui.spacing_mut().item_spacing.x = GAP;
        if Button::icon(Icon::Fit, &tr!("reset-view"), Look::Plain).clicked(&mut ui) {
            sandbox.cameras.fill(Camera::default());
        }
        if !widgets::is_compact(ui.ctx()) {
            zoom_ui(&mut ui, sandbox, sheet);
        }
    }
}

/// A button for a bar, where the scene has no room for a toolbar.
pub fn menu_ui(ui: &mut Ui, sandbox: &mut Sandbox, sheet: Option<&Sheet>) {
    if sandbox.shows(Panel::Switches) && !has_toolbar(ui, sandbox) {
        let button = ui.add(Button::icon(Icon::Layers, &tr!("view-menu"), Look::Plain));
        widgets::lasting_menu(&button, 340.0, |ui| {
            switches_ui(ui, sandbox);
            ui.horizontal(|ui| sheet.into_iter().for_each(|sheet| zoom_ui(ui, sandbox, sheet)));
        });
    }
}

fn zoom_ui(ui: &mut Ui, sandbox: &mut Sandbox, sheet: &Sheet) {
    for (icon, action, factor) in
        [(Icon::Plus, tr!("zoom-in"), ZOOM_STEP), (Icon::Minus, tr!("zoom-out"), ZOOM_STEP.recip())]
    {
        if Button::icon(icon, &action, Look::Plain).clicked(ui) {
            for (camera, pane) in sandbox.cameras.iter_mut().zip(&sheet.panes) {
                camera.zoom_about(&pane.viewport, pane.viewport.rect.center(), factor);
            }
        }
    }
}

fn switches_ui(ui: &mut Ui, sandbox: &mut Sandbox) {
    let lesson = sandbox.lesson().clone();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(5.0, 5.0);
        for id in &lesson.spec.overlays {
            let own = lesson.prose.word(&format!("overlay/{id}")).map(str::to_owned);
            let label = own.or_else(|| wording(format!("overlay-{id}"))).unwrap_or_else(|| id.to_string());
            let is_on = sandbox.is_overlay_on(id);
            if Button::new(&label, Look::Chip(is_on)).clicked(ui) {
                sandbox.switch_overlay(id, !is_on).expect("it is one of the lesson's own overlays");
            }
        }
    });
}
