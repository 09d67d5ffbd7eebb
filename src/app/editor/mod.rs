//! The rule panel: the WGSL that is running, with each line's value, ready to be changed.

mod code;
mod completion;
mod indenting;
mod margins;
mod numbers;
mod pointing;
mod status;
mod text_state;

use code::Code;
use completion::Completion;
use egui::{
    Align, EventFilter, Frame, Id, Margin, Panel, Rect, ScrollArea, Shape, TextBuffer, TextEdit, Ui, UiBuilder,
};
use margins::Margins;
use numbers::NumberDrag;
use text_state::TextState;

use super::{
    linked,
    theme::panel_frame,
    widgets::{
        self, Button, Icon, Look,
        direction::{self, Mirrored as _},
    },
};
use crate::{
    render::{Palette, typeset},
    rule::{MAX_SOURCE_BYTES, vocabulary::BLANK},
    sandbox::{Picture, Sandbox, progress::LessonProgress},
    text::line_at,
    tr,
};

const HEADER_HEIGHT: f32 = 34.0;
/// Below this width, the margins and the header give up what they can.
const NARROW_WIDTH: f32 = 500.0;

#[derive(Default)]
pub struct Editor {
    /// The event of the trace that line stepping has reached.
    stepped: Option<usize>,
    /// A line to bring into view.
    wanted_line: Option<usize>,
    /// Set when the learner asks to drop the versions that another window saved.
    pub forgets_displaced: bool,
    /// A text to put in place of the present one, which Undo then brings back.
    pub offered: Option<String>,
    /// Whether it has been clicked or typed in since it got the focus. Until then Tab passes on, and does not indent.
    is_in_use: bool,
    completion: Completion,
    number_drag: NumberDrag,
    /// The visit and the tick that were last shown.
    shown: (u64, u32),
}

impl Editor {
    /// Room for the starting text and a line of status.
    pub fn wanted_height(sandbox: &Sandbox) -> f32 {
        Self::height_for(sandbox, sandbox.lesson().rule().source().lines().count())
    }

    pub fn height_for(sandbox: &Sandbox, lines: usize) -> f32 {
        HEADER_HEIGHT + (lines + 2) as f32 * code::type_sizes(sandbox.lesson()).1
    }

    pub fn show_ui(&mut self, ui: &mut Ui, sandbox: &mut Sandbox, picture: &Picture, saved: &LessonProgress) {
        let now = (sandbox.visit(), sandbox.timeline().tick());
        if now.0 != self.shown.0 {
            let (text, own) = (&sandbox.draft().text, sandbox.lesson().rule().source());
            let named = sandbox.setup().scroll_to.as_ref().and_then(|wanted| text.find(wanted.as_str()));
            self.wanted_line =
                Some(named.map_or_else(|| margins::first_changed_line(text, own), |at| line_at(text, at)));
        }
        let is_new_and_blank = now.0 != self.shown.0 && sandbox.draft().text.is_empty();
        self.stepped = self.stepped.filter(|&event| now == self.shown && event < picture.seen.trace.len());
        self.shown = now;

        // Each text has an undo history of its own.
        let state = TextState(Id::unique(("rule", &sandbox.lesson().id, sandbox.slot(), sandbox.student())));
        if is_new_and_blank {
            state.select(ui.ctx(), "", 0..0);
        }
        let header = Panel::top("rule header")
            .exact_size(widgets::target(ui, HEADER_HEIGHT))
            .show_separator_line(false)
            .frame(panel_frame(12, 0));
        let mut replacement = header.show_mirrored(ui, |ui| self.header_ui(ui, sandbox, picture, state, saved)).inner;
        let mut pointed_out = None;
        replacement = status::show_ui(ui, sandbox, picture, &mut pointed_out).or(replacement).or(self.offered.take());
        if let Some(problem) = sandbox.draft().problem.as_ref().filter(|_| pointed_out.is_some()) {
            state.select(ui.ctx(), &sandbox.draft().text, problem.span.clone());
        }
        self.wanted_line = pointed_out.or(self.wanted_line);
        if let Some(text) = replacement {
            state.remember(ui.ctx(), &sandbox.draft().text);
            sandbox.edit(text);
        }
        ScrollArea::vertical()
            .id_salt(state.0)
            .auto_shrink(false)
            .animated(false)
            .show(ui, |ui| self.code_ui(ui, sandbox, picture, state));
    }

    /// A text to put in place of the present one, if one was asked for.
    fn header_ui(
        &mut self,
        ui: &mut Ui,
        sandbox: &mut Sandbox,
        picture: &Picture,
        state: TextState,
        saved: &LessonProgress,
    ) -> Option<String> {
        let palette = Palette::of(ui.ctx());
        let mut replacement = None;
        let is_narrow = ui.max_rect().width() < NARROW_WIDTH;
        ui.horizontal_centered(|ui| {
            if !is_narrow {
                widgets::text_ui(ui, &tr!("rule-title"), typeset::bold(13.0), palette.strong);
            }
            ui.with_layout(direction::from_end(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                if let Some(slot) = sandbox.slot().filter(|_| !is_narrow || self.stepped.is_none()) {
                    if ui.add_enabled(sandbox.is_edited(), Button::new(&tr!("rule-reset"), Look::Quiet)).clicked() {
                        replacement = Some(sandbox.starting_text());
                    }
                    if ui
                        .add_enabled(
                            state.can_undo(ui.ctx(), &sandbox.draft().text),
                            Button::new(&tr!("undo"), Look::Quiet),
                        )
                        .clicked()
                        && let Some(text) = state.undo(ui.ctx(), &sandbox.draft().text)
                    {
                        sandbox.edit(text);
                    }
                    replacement = saved
                        .displaced
                        .get(&slot)
                        .and_then(|texts| displaced_ui(ui, texts, &mut self.forgets_displaced))
                        .or(replacement.take());
                }
                if !sandbox.is_playing() && sandbox.draft().problem.is_none() {
                    self.stepper_ui(ui, picture);
                }
                if ui.available_width() > 250.0 {
                    let invitation = tr!(if sandbox.slot().is_some() { "rule-invitation" } else { "rule-locked" });
                    ui.with_layout(direction::from_start(Align::Center), |ui| {
                        widgets::text_ui(ui, &invitation, typeset::regular(12.5), palette.muted)
                    });
                }
            });
        });
        replacement
    }

    /// Laid out from the end.
    fn stepper_ui(&mut self, ui: &mut Ui, picture: &Picture) {
        let (trace, before) = (&picture.seen.trace, self.stepped);
        match self.stepped {
            None if !trace.is_empty() && Button::new(&tr!("step-lines"), Look::Quiet).clicked(ui) => {
                self.stepped = Some(0)
            }
            None => {}
            Some(event) => {
                if Button::icon(Icon::Close, &tr!("step-lines-stop"), Look::Quiet).clicked(ui) {
                    self.stepped = None;
                }
                if Button::icon(Icon::Down, &tr!("step-lines-next"), Look::Option(true)).clicked(ui) {
                    self.stepped = Some((event + 1).min(trace.len() - 1));
                }
                if Button::icon(Icon::Up, &tr!("step-lines-back"), Look::Option(true)).clicked(ui) {
                    self.stepped = Some(event.saturating_sub(1));
                }
                ui.add_space(6.0);
                widgets::text_ui(
                    ui,
                    &tr!("step-lines-count", done = event + 1, all = trace.len()),
                    typeset::regular(12.5),
                    Palette::of(ui.ctx()).text,
                );
            }
        }
        if self.stepped != before {
            self.wanted_line = self.stepped.map(|event| trace[event].line);
        }
    }

    fn code_ui(&mut self, ui: &mut Ui, sandbox: &mut Sandbox, picture: &Picture, state: TextState) {
        let (lesson, running) = (sandbox.lesson().clone(), sandbox.timeline().world().rule.clone());
        let is_old = sandbox.is_replaying_older_rule();
        let is_editable = sandbox.slot().is_some() && !is_old;
        let before = if is_old { running.source() } else { &sandbox.draft().text }.to_owned();
        let mut text = before.clone();
        self.completion.take_keys(ui, state, &mut text);
        if is_editable {
            indenting::add_to_input(ui, state, &text);
        }

        let whole = ui.max_rect();
        let (gutter, values_width) = if whole.width() < NARROW_WIDTH {
            (26.0, 96.0)
        } else {
            (42.0, (whole.width() - 660.0).clamp(136.0, 250.0))
        };
        let column = Rect::from_x_y_ranges(whole.left() + gutter..=whole.right() - values_width, whole.y_range());
        let behind = ui.painter().add(Shape::Noop);
        let lit = linked::lit(ui.ctx());
        let mut layouter =
            |ui: &Ui, text: &dyn TextBuffer, width: f32| code::highlight(ui, text.as_str(), width, &lesson, lit);
        let keys = EventFilter {
            tab: self.is_in_use,
            horizontal_arrows: true,
            vertical_arrows: true,
            escape: self.completion.is_open(),
        };
        let field = TextEdit::multiline(&mut text)
            .id(state.0)
            .font(typeset::mono(code::type_sizes(&lesson).0))
            .frame(Frame::NONE)
            .margin(Margin::ZERO);
        let field = field
            .event_filter(keys)
            .char_limit(2 * MAX_SOURCE_BYTES)
            .interactive(is_editable)
            .desired_width(column.width())
            .desired_rows(1);
        // All of a scratchpad's page can be clicked to type.
        let field = if lesson.is_scratchpad() { field.min_size(column.size() - egui::vec2(0.0, 2.0)) } else { field };
        let output =
            ui.scope_builder(UiBuilder::new().max_rect(column), |ui| field.layouter(&mut layouter).show(ui)).inner;
        widgets::follow_pointer(ui, &output);
        ui.ctx().accesskit_node_builder(state.0, |node| node.set_label(tr!("rule-title")));

        if output.response.gained_focus() || output.response.lost_focus() {
            // egui makes an undo point only after a second of quiet with the focus held.
            state.remember(ui.ctx(), &before);
        }
        if text.is_empty() && lesson.is_scratchpad() {
            hint_ui(ui, column.min, code::type_sizes(&lesson));
        }
        self.is_in_use = output.response.has_focus() && (self.is_in_use || output.response.clicked() || text != before);
        let shown = text.clone();
        let code = Code::new(&shown, &output.galley, output.galley_pos);
        // The trace and the problem are about the text as it was at the start of this frame.
        let problem = sandbox.draft().problem.as_ref().filter(|_| !is_old).or(picture.seen.fault.as_ref());
        // A bug points out its own line. A challenge must not.
        let unmarked = if lesson.is_scratchpad() {
            shown.clone()
        } else if sandbox.attempt().is_some() {
            sandbox.starting_text()
        } else {
            lesson.rule().source().to_owned()
        };
        let margins = Margins {
            unmarked: &unmarked,
            code: &code,
            whole,
            column,
            lesson: &lesson,
            running: &running,
            seen: &picture.seen,
            problem,
        };
        margins.paint(ui, behind, self.stepped);
        if let Some(line) = self.wanted_line.take().and_then(|line| code.line_rect(line)) {
            // Stepping moves the view as little as it can; anything else is put in the middle.
            ui.scroll_to_rect(
                line.expand2(egui::vec2(0.0, code::LINE_HEIGHT)),
                self.stepped.is_none().then_some(Align::Center),
            );
        }
        pointing::show_ui(ui, &output.response, &code, &lesson, &picture.seen.values);

        if is_editable {
            self.number_drag.show_ui(ui, state, &code, &mut text);
            // One click takes hold of a whole blank, ready to type over.
            let clicked = output
                .response
                .interact_pointer_pos()
                .filter(|_| output.response.clicked())
                .and_then(|at| code.token_at(at));
            if let Some(blank) = clicked.map(|index| &code.tokens[index]).filter(|token| token.text == BLANK) {
                state.select(ui.ctx(), &shown, blank.span());
            }
            self.completion.show_ui(ui, state, &code, shown != before, running.interface(), &mut text);
        }
        if text != before {
            self.stepped = None;
            sandbox.edit(text);
        }
    }
}

fn hint_ui(ui: &Ui, corner: egui::Pos2, (font_size, line_height): (f32, f32)) {
    let invitation = format!("// {}", tr!("scratchpad-hint"));
    let lines = [invitation.as_str(), "let a = vec2(4, 1);", "let b = vec2(1, 2);", "let c = a + b;"];
    for (row, line) in lines.into_iter().enumerate() {
        let at = corner + egui::vec2(3.0, (row as f32 + 0.5) * line_height);
        let (font, color) = (typeset::mono(font_size), Palette::of(ui.ctx()).muted);
        widgets::paint_text(ui, at, egui::Align2::LEFT_CENTER, line, font, color);
    }
}

/// Offers the texts that another window saved and this one replaced.
fn displaced_ui(ui: &mut Ui, texts: &[String], forgets: &mut bool) -> Option<String> {
    let button = widgets::tooltip(ui.add(Button::new(&tr!("displaced"), Look::Option(true))), &tr!("displaced-help"));
    widgets::menu(&button, 240.0, |ui| {
        let is_picked = |(index, _): &(usize, &String)| {
            Button::new(&tr!("displaced-version", version = index + 1), Look::Quiet).clicked(ui)
        };
        let picked = texts.iter().enumerate().filter(is_picked).last().map(|(_, text)| text.clone());
        *forgets = Button::new(&tr!("displaced-forget"), Look::Quiet).clicked(ui);
        picked
    })?
}
