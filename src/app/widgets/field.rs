//! A box to type words in.

use egui::{
    Align2, Event, Id, Key, Margin, Response, TextBuffer, TextEdit, TextFormat, Ui,
    text::{CCursorRange, LayoutJob},
    text_edit::TextEditOutput,
    vec2,
};

use crate::{
    render::{Palette, editable, typeset},
    text::{Language, direction, number},
};

const MOST_CHARACTERS: usize = 4000;

pub struct Field<'a> {
    /// Its accessible name, which it also shows while it is empty.
    name: &'a str,
    text: &'a mut String,
    rows: usize,
}

impl<'a> Field<'a> {
    pub fn new(name: &'a str, text: &'a mut String) -> Self {
        Self { name, text, rows: 1 }
    }

    pub fn rows(self, rows: usize) -> Self {
        Self { rows, ..self }
    }

    /// It takes the whole width that is left.
    pub fn show(self, ui: &mut Ui) -> Response {
        let (id, font, is_wrapped) = (ui.make_persistent_id(self.name), typeset::regular(13.5), self.rows > 1);
        let has_letters = self.text.contains(char::is_alphabetic);
        let from_right = direction::starts_from_right(self.text);
        if from_right {
            change_input(ui, id, swap_arrows);
        }
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
            let format = TextFormat::simple(font.clone(), Palette::of(ui.ctx()).text);
            let mut job = LayoutJob::single_section(text.as_str().to_owned(), format);
            (job.wrap.max_width, job.keep_trailing_whitespace) = (if is_wrapped { width } else { f32::INFINITY }, true);
            editable::lay_out(ui.ctx(), job, direction::starts_from_right(text.as_str()))
        };
        let is_on_right = from_right || (!has_letters && Language::current().is_right_to_left());
        let edit = if is_wrapped { TextEdit::multiline(self.text) } else { TextEdit::singleline(self.text) };
        let first_row = super::target(ui, 29.0);
        let edit = edit
            .font(font.clone())
            .margin(Margin::symmetric(8, ((first_row - 16.0) / 2.0) as i8))
            .char_limit(MOST_CHARACTERS);
        let edit = edit.align(if is_on_right { Align2::RIGHT_TOP } else { Align2::LEFT_TOP }).layouter(&mut layouter);
        let output = edit.id(id).desired_rows(self.rows).desired_width(f32::INFINITY).show(ui);
        follow_pointer(ui, &output);
        let response = output.response.response;
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(self.name));
        if self.text.is_empty() {
            let first_row = response.rect.with_max_y(response.rect.top() + first_row).shrink2(vec2(10.0, 0.0));
            super::paint_fitted(ui, first_row, self.name, typeset::regular(13.0), Palette::of(ui.ctx()).muted);
        }
        response
    }
}

/// Whether Enter has just been pressed in a one-line field.
pub fn is_entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}

/// Changes this frame's input before the field with this id reads it, if it has the focus.
fn change_input(ui: &Ui, id: Id, change: fn(&mut Event)) {
    if ui.memory(|memory| memory.has_focus(id)) {
        ui.input_mut(|input| input.events.iter_mut().for_each(change));
    }
}

/// To egui the right arrow is the next character, which in Arabic is on the left.
fn swap_arrows(event: &mut Event) {
    match event {
        Event::Key { key: key @ Key::ArrowLeft, .. } => *key = Key::ArrowRight,
        Event::Key { key: key @ Key::ArrowRight, .. } => *key = Key::ArrowLeft,
        _ => {}
    }
}

/// Digits of any script go into this field as 0 to 9, which is how it shows them afterwards.
pub fn take_any_digits(ui: &Ui, id: Id) {
    change_input(ui, id, |event| {
        if let Event::Text(text) | Event::Paste(text) = event {
            *text = number::latin_digits(text);
        }
    });
}

/// Corrects where a press or a drag has put the caret in text that holds Arabic.
pub fn follow_pointer(ui: &Ui, output: &TextEditOutput) {
    let response = &output.response;
    let (pointer, pressed_at) = ui.input(|input| (input.pointer.interact_pos(), input.pointer.press_origin()));
    let Some((pointer, pressed_at)) = pointer.zip(pressed_at.or(pointer.filter(|_| response.clicked()))) else {
        return;
    };
    let is_pointing =
        response.interact_pointer_pos().is_some() && !response.double_clicked() && !response.triple_clicked();
    if is_pointing && direction::has_right_to_left(output.galley.text()) {
        let [from, to] = [pressed_at, pointer].map(|at| editable::caret_at(&output.galley, at - output.galley_pos));
        let mut state = output.state.clone();
        let kept = state.cursor.char_range().filter(|_| ui.input(|input| input.modifiers.shift));
        let secondary = kept.map_or(from, |range| range.secondary);
        state.cursor.set_char_range(Some(CCursorRange { primary: to, secondary, h_pos: None }));
        state.store(ui.ctx(), response.id);
        ui.ctx().request_repaint();
    }
}
