//! Things to press.

use egui::{Align2, Color32, CursorIcon, Rect, Response, Role, Sense, Stroke, Ui, WidgetInfo, vec2};

use super::{Icon, focus_ring, paint_fitted, paint_text, tooltip};
use crate::render::{
    Palette,
    typeset::{self, TextBlock},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Primary,
    Plain,
    /// No background until it is hovered.
    Quiet,
    /// Something that is switched on or off.
    Chip(bool),
    /// One of a set of options.
    Option(bool),
}

pub struct Button<'a> {
    text: &'a str,
    look: Look,
    icon: Option<Icon>,
    width: f32,
}

impl<'a> Button<'a> {
    pub fn new(text: &'a str, look: Look) -> Self {
        Self { text, look, icon: None, width: 0.0 }
    }

    /// The text becomes the tooltip.
    pub fn icon(icon: Icon, text: &'a str, look: Look) -> Self {
        Self { icon: Some(icon), ..Self::new(text, look) }
    }

    pub fn at_least(self, width: f32) -> Self {
        Self { width, ..self }
    }

    pub fn clicked(self, ui: &mut Ui) -> bool {
        ui.add(self).clicked()
    }
}

impl egui::Widget for Button<'_> {
    fn ui(self, ui: &mut Ui) -> Response {
        let palette = Palette::of(ui.ctx());
        let (fill, color) = match self.look {
            Look::Primary => (palette.accent, palette.on_accent),
            Look::Plain => (palette.raised, palette.strong),
            Look::Quiet => (Color32::TRANSPARENT, palette.muted),
            Look::Chip(true) | Look::Option(true) => (palette.accent_wash, palette.strong),
            Look::Chip(false) => (palette.panel, palette.muted),
            Look::Option(false) => (palette.well, palette.text),
        };
        let (height, padding, radius, selected) = match self.look {
            Look::Chip(is_on) => (26.0, 11.0, 13.0, Some(is_on)),
            Look::Option(is_on) => (26.0, 8.0, 6.0, Some(is_on)),
            Look::Quiet => (26.0, 8.0, 6.0, None),
            Look::Primary | Look::Plain => (30.0, 13.0, 6.0, None),
        };
        let label = self.icon.is_none().then(|| TextBlock::line(ui.ctx(), self.text, typeset::regular(13.0), color));
        let width = label.as_ref().map_or(height, |label| label.size.x + 2.0 * padding).max(self.width);
        let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::click());
        response
            .widget_info(|| WidgetInfo { selected, ..WidgetInfo::labeled(Role::Button, ui.is_enabled(), self.text) });

        let fill = match (response.hovered(), self.look) {
            (false, _) => fill,
            (true, Look::Quiet) => palette.raised,
            (true, _) => fill.lerp_to_gamma(palette.strong, 0.1),
        };
        let outline = selected.map_or(Stroke::NONE, |is_on| {
            Stroke::new(1.0, if is_on { palette.accent_ink.gamma_multiply(0.6) } else { palette.border })
        });
        ui.painter().rect(rect, radius, fill, outline, egui::StrokeKind::Inside);
        focus_ring(ui, &response, rect, radius);
        label.iter().for_each(|label| label.paint_aligned(ui.painter(), rect.center(), Align2::CENTER_CENTER));
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        let Some(icon) = self.icon else { return response };
        icon.paint(ui.painter(), rect.center(), 1.0, if self.look == Look::Quiet { palette.text } else { color });
        tooltip(response, self.text)
    }
}

/// A full-width row with a label and a sliding switch. It is clicked to ask for the other state.
pub fn switch_ui(ui: &mut Ui, text: &str, is_on: bool) -> Response {
    let palette = Palette::of(ui.ctx());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Switch, true, is_on, text));
    paint_text(ui, rect.left_center(), Align2::LEFT_CENTER, text, typeset::regular(13.0), palette.text);
    let track = Rect::from_center_size(rect.right_center() - vec2(18.0, 0.0), vec2(36.0, 20.0));
    ui.painter().rect_filled(track, 10.0, if is_on { palette.accent } else { palette.faint });
    let slid = ui.ctx().animate_bool(response.id, is_on);
    ui.painter().circle_filled(track.left_center() + vec2(10.0 + 16.0 * slid, 0.0), 7.5, palette.on_accent);
    focus_ring(ui, &response, track, 10.0);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// A full-width row in a list of places to go.
pub fn link_row_ui(ui: &mut Ui, text: &str, is_current: bool) -> Response {
    let palette = Palette::of(ui.ctx());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 28.0), Sense::click());
    super::name(&response, Role::Link, text);
    if is_current || response.hovered() {
        ui.painter().rect_filled(rect, 6.0, if is_current { palette.accent_wash } else { palette.raised });
    }
    focus_ring(ui, &response, rect, 6.0);
    let color = if is_current { palette.strong } else { palette.text };
    paint_fitted(ui, rect.shrink2(vec2(8.0, 0.0)), text, typeset::regular(13.5), color);
    response.on_hover_cursor(CursorIcon::PointingHand)
}
