//! What is drawn around the code: line numbers, each line's value, which lines ran, and underlines.

use egui::{Align2, Color32, Rect, Response, Role, Sense, Shape, Stroke, Ui, layers::ShapeIdx, pos2, vec2};

use super::code::{Code, type_sizes};
use crate::{
    app::{linked, widgets},
    lesson::Lesson,
    render::{Palette, typeset},
    rule::{Event, Problem, Rule, vocabulary::BLANK},
    sim::Observation,
    tr,
};

const MOST_ITEMS_ON_HOVER: usize = 16;

pub struct Margins<'a> {
    pub code: &'a Code<'a>,
    /// Lines that are not in this text are marked as changed.
    pub unmarked: &'a str,
    pub whole: Rect,
    /// The part of `whole` that the code is in.
    pub column: Rect,
    pub lesson: &'a Lesson,
    pub running: &'a Rule,
    pub seen: &'a Observation,
    pub problem: Option<&'a Problem>,
}

fn is_changed(line: &str, original: &str) -> bool {
    !line.trim().is_empty() && !original.lines().any(|kept| kept == line)
}

pub fn first_changed_line(text: &str, original: &str) -> usize {
    1 + text.lines().zip(original.lines()).position(|(line, kept)| line != kept).unwrap_or(0)
}

impl Margins<'_> {
    /// `behind` is a place in the paint order under the text. `stepped` is how far line stepping has gone.
    pub fn paint(&self, ui: &Ui, behind: ShapeIdx, stepped: Option<usize>) {
        let palette = Palette::of(ui.ctx());
        let trace = &self.seen.trace[..stepped.map_or(self.seen.trace.len(), |event| event + 1)];
        let (_, line_height) = type_sizes(self.lesson);
        let mut bands = Vec::new();
        let mut running_lines = self.running.source().split('\n');
        for (line, text) in (1..).zip(self.code.text.split('\n')) {
            // While the text is broken, a line that has not moved or changed still has its value.
            let is_running = running_lines.next() == Some(text);
            let Some(rect) = self.code.line_rect(line).filter(|rect| ui.is_rect_visible(rect.expand(1.0))) else {
                continue;
            };
            let band = Rect::from_x_y_ranges(self.whole.x_range(), rect.y_range());
            let middle = rect.top() + line_height / 2.0;
            widgets::paint_text(
                ui,
                pos2(band.left() + (self.column.left() - band.left()) * 0.7, middle),
                Align2::RIGHT_CENTER,
                &line.to_string(),
                typeset::mono(11.5),
                palette.muted,
            );
            if is_changed(text, self.unmarked) || text.contains(BLANK) {
                bands.push(Shape::rect_filled(band, 0.0, palette.warning.gamma_multiply(0.09)));
                bands.push(Shape::rect_filled(band.with_max_x(band.left() + 3.0), 0.0, palette.warning));
            }
            if self.seen.undefined.as_ref().is_some_and(|event| event.line == line && is_running) {
                bands.push(Shape::rect_filled(band, 0.0, palette.bad.gamma_multiply(0.14)));
            }
            if stepped.is_some() && trace.last().is_some_and(|event| event.line == line) {
                bands.push(Shape::rect_filled(band, 0.0, palette.accent.gamma_multiply(0.3)));
            }
            if !is_running || !self.running.watches_line(line) {
                continue;
            }
            let cell = band.with_min_x(self.column.right() + 8.0).with_max_y(rect.top() + line_height);
            if let Some(event) = trace.iter().rfind(|event| event.line == line) {
                self.value_ui(
                    ui,
                    cell,
                    event,
                    trace.iter().filter(|other| other.line == line && other.kind == event.kind).count(),
                );
            } else if !self.seen.trace.iter().any(|event| event.line == line) {
                // Dimming the text would leave it too faint to read.
                bands.push(Shape::rect_filled(band, 0.0, palette.well));
                self.cell_ui(ui, cell, line, &tr!("line-skipped"), palette.muted);
            }
        }
        ui.painter().set(behind, bands);

        let warnings = self
            .running
            .warnings()
            .iter()
            .chain(&self.seen.warning)
            .filter(|_| self.running.source() == self.code.text);
        for (problem, color) in warnings
            .map(|warning| (warning, palette.warning))
            .chain(self.problem.filter(|problem| problem.line > 0).map(|problem| (problem, palette.bad)))
        {
            squiggle(ui, self.code.rect_of(&problem.span), color);
        }
    }

    fn value_ui(&self, ui: &Ui, cell: Rect, event: &Event, times: usize) {
        let palette = Palette::of(ui.ctx());
        let ink = event.name().and_then(|name| self.lesson.ink_of(name));
        let color =
            if event.value.is_defined() { ink.map_or(palette.text, |ink| palette.ink(ink)) } else { palette.bad };
        let fits = |text: &String| text.chars().count() as f32 * type_sizes(self.lesson).0 * 0.6 < cell.width() - 6.0;
        // On the way to a NaN the last digit can matter: 1.0000001 has no arc cosine.
        let finest = self.seen.undefined.as_ref().map(|_| 7);
        let mut ways = [finest, None, Some(2), Some(1)].into_iter().map(|decimals| event.value.show(decimals));
        let mut text = ways.find(fits).unwrap_or_else(|| event.value.show(Some(1)).replace(' ', ""));
        let is_cut_short = !fits(&text);
        text = Some(format!("{text}  ×{times}")).filter(|counted| times > 1 && fits(counted)).unwrap_or(text);
        let response = self.cell_ui(ui, cell, event.line, &text, color);
        if is_cut_short {
            // A matrix is a list of columns, and each gets a line.
            response.on_hover_ui(|ui| {
                for item in event.value.items().iter().take(MOST_ITEMS_ON_HOVER) {
                    widgets::text_ui(ui, &item.show(None), typeset::mono(type_sizes(self.lesson).0), color);
                }
            });
        }
        linked::hover(ui.ctx(), ink.filter(|_| ui.rect_contains_pointer(cell)));
    }

    fn cell_ui(&self, ui: &Ui, cell: Rect, line: usize, text: &str, color: Color32) -> Response {
        let response = ui.interact(cell, ui.scope_id().with(("value", line)), Sense::hover());
        widgets::name(&response, Role::Label, &tr!("line-value", line = line, value = text));
        // A long value is set smaller before it is cut short.
        let font = typeset::mono(
            ((cell.width() - 4.0) / (0.6 * text.chars().count() as f32)).floor().clamp(10.0, type_sizes(self.lesson).0),
        );
        let fitted = widgets::fitted(ui, text, &font, cell.width() - 2.0);
        widgets::paint_text(ui, cell.left_center(), Align2::LEFT_CENTER, &fitted, font, color);
        response
    }
}

fn squiggle(ui: &Ui, under: Rect, color: Color32) {
    let zigzags = (under.width().max(8.0) / 2.5) as usize;
    let points = (0..=zigzags)
        .map(|step| under.left_bottom() + vec2(step as f32 * 2.5, if step % 2 == 0 { -0.5 } else { -3.0 }));
    ui.painter().line(points.collect(), Stroke::new(1.3, color));
}
