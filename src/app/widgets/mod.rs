//! The app's own controls. Each sets its words through the text layer and has an accessible name.

mod button;
pub mod direction;
mod field;
mod form;
mod icon;
mod menu;
mod slider;

pub use button::{Button, Look, link_row_ui, switch_ui};
use egui::{Align2, Color32, FontId, Frame, Margin, Rect, Response, Role, Sense, Stroke, Ui, WidgetInfo, vec2};
pub use field::{Field, follow_pointer, is_entered, take_any_digits};
pub use form::{Form, bar_height, expects_fingers, is_compact, least_target, side_panel, target, yields_to_scrolling};
pub use icon::Icon;
pub use menu::{lasting_menu, menu};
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
    if text.len() <= 36 { text.replace(' ', NO_BREAK_SPACE) } else { text.to_owned() }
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

/// Paints one line from the start of `room`, cut short with an ellipsis if it would not fit.
pub fn paint_fitted(ui: &Ui, room: Rect, text: &str, font: FontId, color: Color32) -> Rect {
    let fitted = fitted(ui, text, &font, room.width());
    paint_text(ui, direction::at_start(room, 0.0), direction::start_center(), &fitted, font, color)
}

/// Cut short with an ellipsis, if it is wider than `room`.
pub fn fitted(ui: &Ui, text: &str, font: &FontId, room: f32) -> String {
    let width = |text: &str| TextBlock::line(ui.ctx(), text, font.clone(), Color32::PLACEHOLDER).size.x;
    let shortened = |end: usize| format!("{}…", text[..end].trim_end());
    if width(text) <= room {
        text.to_owned()
    } else {
        let ends: Vec<usize> = text.char_indices().map(|(end, _)| end).take(200).collect();
        shortened(
            ends.get(ends.partition_point(|&end| width(&shortened(end)) <= room).saturating_sub(1))
                .copied()
                .unwrap_or(0),
        )
    }
}

/// A bar that is filled to `share`. Where that is not known, a short piece runs along it.
pub fn progress_ui(ui: &mut Ui, what: &str, share: Option<f32>) {
    let palette = Palette::of(ui.ctx());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
    response.widget_info(|| WidgetInfo {
        value: share.map(f64::from),
        ..WidgetInfo::labeled(Role::ProgressIndicator, true, what)
    });
    let swept = ui.input(|input| input.time).fract() as f32 * 1.3;
    let [from, to] =
        share.map_or([swept - 0.3, swept], |share| [0.0, share]).map(|end| rect.width() * end.clamp(0.0, 1.0));
    ui.painter().rect_filled(rect, 3.0, palette.raised);
    ui.painter().rect_filled(direction::inset(rect, from, rect.width() - to), 3.0, palette.accent_ink);
}

/// A wrapped paragraph, whose coloured words take part in linked hover.
pub fn runs_ui(ui: &mut Ui, runs: &[Run]) -> Response {
    block_ui(ui, &TextBlock::paragraph(ui.ctx(), runs, ui.available_width()), runs)
}

/// The same, for runs that are already laid out.
pub fn block_ui(ui: &mut Ui, block: &TextBlock, runs: &[Run]) -> Response {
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
        ui.set_max_width(320.0_f32.min(ui.ctx().content_rect().width() - 30.0));
        sentence_ui(ui, sentence, Palette::of(ui.ctx()).text);
    })
}

/// A small heading over a group of things in a panel.
pub fn heading_ui(ui: &mut Ui, text: &str) {
    capitals_ui(ui, &text.to_uppercase());
}

/// The heading of a plot or a table, where a single letter is a symbol, whose case matters.
pub fn maths_heading_ui(ui: &mut Ui, text: &str) {
    let word = |word: &str| {
        if word.chars().filter(|it| it.is_alphabetic()).count() > 1 { word.to_uppercase() } else { word.to_owned() }
    };
    capitals_ui(ui, &text.split(' ').map(word).collect::<Vec<_>>().join(" "));
}

fn capitals_ui(ui: &mut Ui, text: &str) {
    ui.add_space(6.0);
    text_ui(ui, text, typeset::bold(11.0), Palette::of(ui.ctx()).muted);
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
