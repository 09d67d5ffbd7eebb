//! A box to type words in.

use egui::{Margin, Response, TextEdit, Ui, vec2};

use crate::render::{Palette, typeset};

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
        let edit = if self.rows > 1 { TextEdit::multiline(self.text) } else { TextEdit::singleline(self.text) };
        let edit = edit.font(typeset::regular(13.5)).margin(Margin::symmetric(8, 6)).char_limit(MOST_CHARACTERS);
        let response = ui.add(edit.id_salt(self.name).desired_rows(self.rows).desired_width(f32::INFINITY));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(self.name));
        if self.text.is_empty() {
            let first_row = response.rect.with_max_y(response.rect.top() + 29.0).shrink2(vec2(10.0, 0.0));
            super::paint_fitted(ui, first_row, self.name, typeset::regular(13.0), Palette::of(ui.ctx()).muted);
        }
        response
    }
}
