//! One scene or task in a list of them.

use egui::{Align2, CursorIcon, Role, Sense, Ui, vec2};

use crate::{
    app::widgets::{self, Icon, direction},
    render::{Palette, typeset},
    tr,
};

/// What a row starts with.
#[derive(Clone, Copy)]
pub enum Badge {
    Number(usize),
    Done(usize),
    /// A scene in homework that is only to be looked at.
    Scene,
}

/// Says whether it was clicked.
pub fn row_ui(ui: &mut Ui, badge: Badge, name: &str, lesson: &str, is_current: bool) -> bool {
    let palette = Palette::of(ui.ctx());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 44.0), Sense::click());
    let label = match badge {
        Badge::Number(number) => format!("{number} {name}"),
        Badge::Done(number) => tr!("homework-task-done", number = number, name = name),
        Badge::Scene => name.to_owned(),
    };
    widgets::name(&response, Role::Link, &label);
    let resting = if response.hovered() { palette.raised } else { palette.well };
    ui.painter().rect_filled(rect, 7.0, if is_current { palette.accent_wash } else { resting });
    widgets::focus_ring(ui, &response, rect, 7.0);
    let (at, font) = (direction::at_start(rect, 16.0), typeset::bold(14.0));
    match badge {
        Badge::Number(number) => {
            _ = widgets::paint_text(ui, at, Align2::CENTER_CENTER, &number.to_string(), font, palette.accent_ink)
        }
        Badge::Done(_) => Icon::Tick.paint(ui.painter(), at, 1.1, palette.good),
        Badge::Scene => Icon::Play.paint(ui.painter(), at, 0.8, palette.muted),
    }
    let words = direction::inset(rect.shrink2(vec2(0.0, 5.0)), 32.0, 8.0);
    let (upper, lower) = words.split_top_bottom_at_fraction(0.55);
    widgets::paint_fitted(ui, upper, name, typeset::regular(13.5), palette.strong);
    widgets::paint_fitted(ui, lower, lesson, typeset::regular(11.5), palette.muted);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}

/// What the teacher wrote, under the row that is open.
pub fn caption_ui(ui: &mut Ui, caption: &str) {
    if !caption.is_empty() {
        widgets::well(ui).show(ui, |ui| {
            ui.set_width(ui.available_width());
            widgets::sentence_ui(ui, caption, Palette::of(ui.ctx()).text)
        });
    }
}
