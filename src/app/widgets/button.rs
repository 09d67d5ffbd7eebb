//! Things to press.

use egui::{Align2, Color32, CursorIcon, Rect, Response, Role, Sense, Stroke, Ui, WidgetInfo, vec2};

use super::{Icon, direction, fitted, focus_ring, paint_fitted, target, tooltip};
use crate::render::{
    Palette,
    typeset::{self, Run, TextBlock},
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
    is_width_exact: bool,
}

impl<'a> Button<'a> {
    pub fn new(text: &'a str, look: Look) -> Self {
        Self { text, look, icon: None, width: 0.0, is_width_exact: false }
    }

    /// The text becomes the tooltip.
    pub fn icon(icon: Icon, text: &'a str, look: Look) -> Self {
        Self { icon: Some(icon), ..Self::new(text, look) }
    }

    pub fn at_least(self, width: f32) -> Self {
        Self { width, ..self }
    }

    /// Words that do not fit are cut short.
    pub fn exactly(self, width: f32) -> Self {
        Self { width, is_width_exact: true, ..self }
    }

    /// Words that are too long for the whole row wrap.
    fn label(&self, ui: &Ui, padding: f32, color: Color32) -> TextBlock {
        let (font, room) = (typeset::regular(13.0), ui.max_rect().width() - 2.0 * padding);
        if self.is_width_exact {
            return TextBlock::line(ui.ctx(), &fitted(ui, self.text, &font, self.width - 8.0), font, color);
        }
        let line = TextBlock::line(ui.ctx(), self.text, font.clone(), color);
        if line.size.x <= room + 1.0 {
            line
        } else {
            TextBlock::paragraph(ui.ctx(), &[Run::new(self.text, font, color)], room).centered()
        }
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
        let label = self.icon.is_none().then(|| self.label(ui, padding, color));
        let height = target(ui, label.as_ref().map_or(height, |label| (label.size.y + 6.0).max(height)));
        let width = match &label {
            Some(_) if self.is_width_exact => self.width,
            Some(label) => (label.size.x + 2.0 * padding).max(self.width),
            None => height.max(self.width),
        };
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
    let words = [Run::new(text, typeset::regular(13.0), palette.text)];
    let label = TextBlock::paragraph(ui.ctx(), &words, ui.available_width() - 44.0);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), target(ui, label.size.y)), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Switch, true, is_on, text));
    label.paint_aligned(ui.painter(), direction::at_start(rect, 0.0), direction::start_center());
    let track = Rect::from_center_size(direction::at_end(rect, 18.0), vec2(36.0, 20.0));
    ui.painter().rect_filled(track, 10.0, if is_on { palette.accent } else { palette.edge });
    let slid = ui.ctx().animate_bool(response.id, is_on);
    ui.painter().circle_filled(direction::at_start(track, 10.0 + 16.0 * slid), 7.5, palette.on_accent);
    focus_ring(ui, &response, track, 10.0);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// A full-width row in a list of places to go.
pub fn link_row_ui(ui: &mut Ui, text: &str, is_current: bool) -> Response {
    let palette = Palette::of(ui.ctx());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), target(ui, 28.0)), Sense::click());
    super::name(&response, Role::Link, text);
    if is_current || response.hovered() {
        ui.painter().rect_filled(rect, 6.0, if is_current { palette.accent_wash } else { palette.raised });
    }
    focus_ring(ui, &response, rect, 6.0);
    let color = if is_current { palette.strong } else { palette.text };
    paint_fitted(ui, rect.shrink2(vec2(8.0, 0.0)), text, typeset::regular(13.5), color);
    response.on_hover_cursor(CursorIcon::PointingHand)
}
