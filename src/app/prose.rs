//! A lesson's Markdown on screen, with its live values and formulas.

use egui::{Role, Sense, Ui, vec2};

use super::{linked, widgets};
use crate::{
    lesson::Moment,
    render::{
        Palette, Typeset,
        typeset::{self, Run},
    },
    rule::Expression,
    text::{
        markdown::{self, Block, Section, Span, SpanKind},
        math,
    },
    tr,
};

/// A short window needs its room for the controls.
fn text_size(ui: &Ui) -> f32 {
    if ui.ctx().content_rect().height() < 780.0 { 14.0 } else { 15.5 }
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
    widgets::text_ui(ui, &section.title, typeset::bold(20.0), Palette::of(ui.ctx()).strong);
    ui.add_space(-2.0);
}

pub fn blocks_ui(ui: &mut Ui, section: &Section, moment: Moment<'_>) {
    let palette = Palette::of(ui.ctx());
    for block in &section.blocks {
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
}

pub fn code_ui<'a>(ui: &mut Ui, lines: impl Iterator<Item = (&'a str, egui::Color32)>) {
    widgets::well(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 1.0;
        lines.for_each(|(line, color)| drop(widgets::text_ui(ui, line, typeset::mono(12.0), color)));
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
        let live = || {
            Expression::new(&span.text).value(moment.values).map_or_else(|| "—".to_owned(), |value| value.show(None))
        };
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
    let height = widgets::runs_ui(ui, &runs).rect.height();
    if spans.iter().any(|span| span.kind == SpanKind::Live) {
        ui.add_space(steady_height(ui, &markdown::plain_text(spans), height) - height);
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
