//! A lesson's Markdown on screen, with its live values and formulas.

use egui::{CursorIcon, Id, Rect, Role, Sense, Shape, Stroke, Tooltip, Ui, vec2};

use super::{
    linked, theme,
    widgets::{self, direction},
};
use crate::{
    lesson::Moment,
    render::{
        Palette, Typeset,
        typeset::{self, Run, TextBlock},
    },
    text::{
        markdown::{self, Block, Section, Span, SpanKind},
        math,
    },
    tr,
};

/// A short window needs its room for the controls.
fn text_size(ui: &Ui) -> f32 {
    let usual = if Palette::of(ui.ctx()).weight > 1.0 {
        17.0
    } else if ui.ctx().content_rect().height() < 780.0 {
        14.0
    } else {
        15.5
    };
    (usual * theme::prose_scale(ui.ctx()) * 2.0).round() / 2.0
}

/// The tallest that something has been. Keeping that height holds what is below it still while its numbers change.
fn steady_height(ui: &Ui, key: &str, height: f32) -> f32 {
    let id = ui.scope_id().with((key, ui.available_width() as u32, text_size(ui) as u32));
    ui.data_mut(|data| {
        let tallest = data.get_temp_mut_or(id, 0.0_f32);
        *tallest = tallest.max(height);
        *tallest
    })
}

pub fn title_ui(ui: &mut Ui, section: &Section) {
    widgets::text_ui(
        ui,
        &section.title,
        typeset::bold(20.0_f32.max(text_size(ui) + 3.0)),
        Palette::of(ui.ctx()).strong,
    );
    ui.add_space(-2.0);
}

pub fn blocks_ui(ui: &mut Ui, section: &Section, moment: Moment<'_>) {
    section.blocks.iter().for_each(|block| block_ui(ui, block, moment));
}

pub fn block_ui(ui: &mut Ui, block: &Block, moment: Moment<'_>) {
    let palette = Palette::of(ui.ctx());
    match block {
        Block::Paragraph(spans) => paragraph_ui(ui, spans, moment),
        Block::Bullet(spans) => {
            let bullet = Span { text: "• ".to_owned(), ..Span::default() };
            paragraph_ui(ui, &[&[bullet], &spans[..]].concat(), moment);
        }
        Block::Task(spans) => {
            widgets::card_ui(ui, &tr!("try-it"), palette.accent_ink, |ui| paragraph_ui(ui, spans, moment))
        }
        Block::Formula(template) => formula_ui(ui, template, moment),
        Block::Code(code) => code_ui(ui, code.lines().map(|line| (line, palette.strong))),
    }
}

pub fn code_ui<'a>(ui: &mut Ui, lines: impl Iterator<Item = (&'a str, egui::Color32)>) {
    widgets::well(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 1.0;
        direction::unmirrored(ui, |ui| {
            lines.for_each(|(line, color)| drop(widgets::text_ui(ui, line, typeset::mono(12.0), color)))
        });
    });
}

fn paragraph_ui(ui: &mut Ui, spans: &[Span], moment: Moment<'_>) {
    let palette = Palette::of(ui.ctx());
    let size = text_size(ui);
    let run = |span: &Span| {
        let names_itself = matches!(span.kind, SpanKind::Code | SpanKind::Live).then_some(&span.text);
        let ink = span.quantity.as_ref().or(names_itself).and_then(|name| moment.lesson.ink_of(name));
        let (font, color) = match span.kind {
            SpanKind::Code => (typeset::mono(size - 1.0), palette.strong),
            SpanKind::Plain if ink.is_none() => (typeset::regular(size), palette.text),
            _ => (typeset::bold(size), palette.strong),
        };
        let live = || moment.value(&span.text).map_or_else(|| "—".to_owned(), |value| value.show(None));
        let text = match span.kind {
            SpanKind::Live => widgets::unbroken(&live()),
            SpanKind::Code => widgets::unbroken(&span.text),
            _ => span.text.clone(),
        };
        let typeset = || {
            Typeset::new(
                ui.ctx(),
                math::fill(&format!(r"\textstyle {}", span.text), &moment),
                size + 1.5,
                ui.available_width(),
            )
        };
        Run {
            text,
            font,
            color: ink.map_or(color, |ink| palette.ink(ink)),
            ink,
            formula: (span.kind == SpanKind::Math).then(typeset),
            is_literal: span.kind.is_literal(),
        }
    };
    let mut runs: Vec<Run> = spans.iter().map(run).collect();
    for index in 1..runs.len() {
        if !runs[index - 1].text.ends_with(|last: char| last.is_ascii_digit())
            && spans[index - 1].kind == SpanKind::Live
        {
            // "undefined" takes no degree sign.
            runs[index].text = runs[index].text.trim_start_matches('°').to_owned();
        }
    }
    let mut block = TextBlock::paragraph(ui.ctx(), &runs, ui.available_width());
    if block.size.x > ui.available_width() {
        // Large text on a phone: a piece of code may be wider than a whole row.
        let shrink = ui.available_width() / block.size.x;
        runs.iter_mut()
            .filter(|run| run.is_literal)
            .for_each(|run| run.font.size = (run.font.size * shrink - 0.5).floor());
        block = TextBlock::paragraph(ui.ctx(), &runs, ui.available_width());
    }
    // A lesson may have only a language that runs the other way from the interface's.
    let side = if moment.lesson.prose.language().is_right_to_left() { egui::Align::Max } else { egui::Align::Min };
    let paragraph = ui.with_layout(egui::Layout::top_down(side), |ui| widgets::block_ui(ui, &block, &runs)).inner;
    for (index, span) in spans.iter().enumerate().filter(|(_, span)| span.term.is_some()) {
        let boxes: Vec<Rect> = block.boxes_of(index).map(|rect| rect.translate(paragraph.rect.min.to_vec2())).collect();
        term_ui(ui, paragraph.id.with(index), &boxes, span, moment);
    }
    let height = paragraph.rect.height();
    if spans.iter().any(|span| span.kind == SpanKind::Live) {
        ui.add_space(steady_height(ui, &markdown::plain_text(spans), height) - height);
    }
}

/// Underlines a term with dots, and defines it under the pointer, a finger or the keyboard's focus.
fn term_ui(ui: &Ui, id: Id, boxes: &[Rect], span: &Span, moment: Moment<'_>) {
    let palette = Palette::of(ui.ctx());
    for (index, &rect) in boxes.iter().enumerate() {
        let ends = [rect.left_bottom(), rect.right_bottom()];
        ui.painter().extend(Shape::dashed_line(&ends, Stroke::new(1.0, palette.accent_ink), 2.0, 2.0));
        let response = ui.interact(rect, id.with(index), if index == 0 { Sense::click() } else { Sense::CLICK });
        widgets::name(&response, Role::Term, &span.text);
        widgets::focus_ring(ui, &response, rect, 3.0);
        if response.clicked() {
            response.request_focus();
        }
        let response = response.on_hover_cursor(CursorIcon::Help);
        let tooltip =
            if response.has_focus() { Tooltip::for_widget(&response) } else { Tooltip::for_enabled(&response) };
        tooltip.layout(direction::downwards()).accessible_name(&span.text).show(|ui| {
            let Some(term) = span.term.as_ref().and_then(|id| moment.lesson.term(id)) else { return };
            ui.set_width(290.0);
            ui.spacing_mut().item_spacing.y = 3.0;
            widgets::text_ui(ui, &term.definition.title, typeset::bold(14.0), palette.accent_ink);
            blocks_ui(ui, term.definition, moment);
            if term.lesson.0 != moment.lesson.id {
                widgets::sentence_ui(ui, &tr!("term-taught-in", lesson = term.lesson.1), palette.muted);
            }
        });
    }
}

fn formula_ui(ui: &mut Ui, template: &str, moment: Moment<'_>) {
    let (palette, tex) = (Palette::of(ui.ctx()), math::fill(template, &moment));
    let formula = Typeset::new(ui.ctx(), tex.clone(), text_size(ui) + 4.0, ui.available_width() - 20.0);
    let height = steady_height(ui, template, formula.size().y + 20.0);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    widgets::name(&response, Role::Math, &tex);
    let corner = rect.center() - formula.size() / 2.0;
    ui.painter().rect_filled(rect, 8.0, palette.well);
    formula.paint(ui.painter(), corner, palette, linked::lit(ui.ctx()));
    linked::hover(ui.ctx(), response.hover_pos().and_then(|pointer| formula.ink_at(pointer - corner)));
}
