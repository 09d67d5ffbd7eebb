//! The app's own controls. Each sets its words through the text layer and has an accessible name.

mod button;
mod icon;
mod slider;

pub use button::{Button, Look, link_row_ui, switch_ui};
use egui::{Align2, Color32, FontId, Frame, Margin, Rect, Response, Role, Sense, Stroke, Ui, WidgetInfo, vec2};
pub use icon::Icon;
pub use slider::{number_ui, slider_ui};

use super::linked;
use crate::{
    render::{
        Palette,
        typeset::{self, Run, TextBlock},
    },
    text::markdown::{self, SpanKind},
};

const NO_BREAK_SPACE: &str = "\u{a0}";

/// Keeps a short piece of code, or a vector's parts, on one row.
pub fn unbroken(text: &str) -> String {
    if text.len() <= 30 { text.replace(' ', NO_BREAK_SPACE) } else { text.to_owned() }
}

pub fn name(response: &Response, role: Role, name: &str) {
    response.widget_info(|| WidgetInfo::labeled(role, response.enabled(), name));
}

pub fn focus_ring(ui: &Ui, response: &Response, rect: Rect, radius: f32) {
    if response.has_focus() {
        ui.painter().rect_stroke(
            rect.expand(1.0),
            radius,
            Stroke::new(2.0, Palette::of(ui.ctx()).accent_ink),
            egui::StrokeKind::Outside,
        );
    }
}

/// Paints one line of text without taking up room, and returns where it went.
pub fn paint_text(ui: &Ui, at: egui::Pos2, align: Align2, text: &str, font: FontId, color: Color32) -> Rect {
    let block = TextBlock::line(ui.ctx(), text, font, color);
    block.paint_aligned(ui.painter(), at, align);
    align.anchor_size(at, block.size)
}

/// A wrapped paragraph, whose coloured words take part in linked hover.
pub fn runs_ui(ui: &mut Ui, runs: &[Run]) -> Response {
    let block = TextBlock::paragraph(ui.ctx(), runs, ui.available_width());
    let (rect, response) = ui.allocate_exact_size(block.size, Sense::hover());
    if ui.is_rect_visible(rect) {
        block.paint(ui.painter(), rect.min, linked::lit(ui.ctx()));
    }
    linked::hover(ui.ctx(), response.hover_pos().and_then(|pointer| block.ink_at(pointer - rect.min)));
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Label,
            true,
            runs.iter().map(|run| run.text.replace(NO_BREAK_SPACE, " ")).collect::<String>(),
        )
    });
    response
}

pub fn text_ui(ui: &mut Ui, text: &str, font: FontId, color: Color32) -> Response {
    runs_ui(ui, &[Run::new(text, font, color)])
}

/// A sentence from the string files, with its code between backticks.
pub fn sentence_ui(ui: &mut Ui, sentence: &str, color: Color32) -> Response {
    let strong = Palette::of(ui.ctx()).strong;
    let run = |span: markdown::Span| match span.kind {
        SpanKind::Code => Run::new(unbroken(&span.text), typeset::mono(12.5), strong),
        _ => Run::new(span.text, typeset::regular(13.0), color),
    };
    runs_ui(ui, &markdown::quoting_code(sentence).into_iter().map(run).collect::<Vec<_>>())
}

pub fn tooltip(response: Response, sentence: &str) -> Response {
    response.on_hover_ui(|ui| {
        ui.set_max_width(320.0);
        sentence_ui(ui, sentence, Palette::of(ui.ctx()).text);
    })
}

/// A small heading over a group of things in a panel.
pub fn heading_ui(ui: &mut Ui, text: &str) {
    ui.add_space(6.0);
    text_ui(ui, &text.to_uppercase(), typeset::bold(11.0), Palette::of(ui.ctx()).muted);
    ui.add_space(-3.0);
}

/// A tinted box with a title.
pub fn card_ui<R>(ui: &mut Ui, title: &str, color: Color32, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let fill = Palette::of(ui.ctx()).panel.lerp_to_gamma(color, 0.1);
    let frame = Frame::NONE
        .fill(fill)
        .stroke(Stroke::new(1.0, color.gamma_multiply(0.5)))
        .corner_radius(8)
        .inner_margin(Margin::symmetric(12, 9));
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing = vec2(8.0, 5.0);
        text_ui(ui, title, typeset::bold(13.0), color);
        contents(ui)
    });
    shown.inner
}

/// A sunken box.
pub fn well(ui: &Ui) -> Frame {
    Frame::NONE.fill(Palette::of(ui.ctx()).well).corner_radius(8).inner_margin(10)
}
