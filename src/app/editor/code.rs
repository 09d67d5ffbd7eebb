//! The rule's text as coloured glyphs, and where on screen each part of it is.

use std::{ops::Range, sync::Arc};

use egui::{
    Color32, Galley, Pos2, Rect, TextBuffer as _, TextFormat, Ui,
    text::{CCursor, LayoutJob},
};

use crate::{
    draw::Ink,
    lesson::Lesson,
    render::{Palette, editable, typeset},
    rule::{
        lexer::{self, Token, TokenKind},
        vocabulary,
    },
};

pub const FONT_SIZE: f32 = 12.5;
pub const LINE_HEIGHT: f32 = 19.0;

/// The size of the type and the height of a line. A scratchpad's few lines are for a whole room to read.
pub fn type_sizes(lesson: &Lesson) -> (f32, f32) {
    if lesson.is_scratchpad() { (15.0, 25.0) } else { (FONT_SIZE, LINE_HEIGHT) }
}

/// The quantity that a token names. `previous` is the token before it, which tells `a.x` from `x`.
pub fn ink_of(token: &Token<'_>, previous: &str, lesson: &Lesson) -> Option<Ink> {
    let is_name =
        token.is_word() && previous != "." && previous != "fn" && !vocabulary::BUILT_INS.contains(&token.text);
    lesson.ink_of(token.text).filter(|_| is_name)
}

pub fn highlight(ui: &Ui, text: &str, width: f32, lesson: &Lesson, lit: Option<Ink>) -> Arc<Galley> {
    let palette = Palette::of(ui.ctx());
    let (font_size, line_height) = type_sizes(lesson);
    let format = |color, background| TextFormat {
        background,
        line_height: Some(line_height),
        valign: egui::Align::Center,
        ..TextFormat::simple(typeset::mono(font_size), color)
    };
    let mut job = LayoutJob::default();
    job.wrap.max_width = width;
    let (mut done, mut previous) = (0, "");
    for token in lexer::tokens(text) {
        let ink = ink_of(&token, previous, lesson);
        let color = match token.kind {
            TokenKind::Comment => palette.muted,
            TokenKind::Number => palette.strong,
            TokenKind::Word if vocabulary::KEYWORDS.contains(&token.text) => palette.keyword,
            TokenKind::Word if vocabulary::TYPES.contains(&token.text) => palette.muted,
            _ => ink.map_or(palette.text, |ink| palette.ink(ink)),
        };
        let background = match ink {
            Some(_) if ink == lit => color.gamma_multiply(0.22),
            _ if token.text == vocabulary::BLANK => palette.accent_ink.gamma_multiply(0.3),
            _ => Color32::TRANSPARENT,
        };
        if done < token.start {
            job.append(&text[done..token.start], 0.0, format(palette.text, Color32::TRANSPARENT));
        }
        job.append(token.text, 0.0, format(color, background));
        (done, previous) = (token.end(), token.text);
    }
    job.append(&text[done..], 0.0, format(palette.text, Color32::TRANSPARENT));
    job.sections.iter_mut().for_each(|section| section.wrap_indent = 8.0 * font_size * 0.6);
    editable::lay_out(ui.ctx(), job, false)
}

pub struct Code<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
    galley: &'a Galley,
    corner: Pos2,
    /// A long line wraps, and then its box is several rows high.
    lines: Vec<Rect>,
}

impl<'a> Code<'a> {
    pub fn new(text: &'a str, galley: &'a Galley, corner: Pos2) -> Self {
        let rows = galley.rows.split_inclusive(|row| row.ends_with_newline);
        let lines =
            rows.map(|rows| rows[0].rect().union(rows[rows.len() - 1].rect()).translate(corner.to_vec2())).collect();
        Self { text, tokens: lexer::code(text), galley, corner, lines }
    }

    /// Lines count from 1.
    pub fn line_rect(&self, line: usize) -> Option<Rect> {
        self.lines.get(line.checked_sub(1)?).copied()
    }

    /// The box of some bytes, as far as the end of the row that they start on.
    pub fn rect_of(&self, bytes: &Range<usize>) -> Rect {
        let at = |byte: usize, prefer_next_row| {
            let characters = self.text[..self.text.floor_char_boundary(byte)].chars().count();
            self.galley.pos_from_cursor(CCursor { prefer_next_row, ..CCursor::new(characters) })
        };
        let (start, end) = (at(bytes.start, true), at(bytes.end, false));
        let right = if start.top() == end.top() { end.right() } else { self.galley.size().x };
        start.with_max_x(right).translate(self.corner.to_vec2())
    }

    /// The index of the token under the pointer.
    pub fn token_at(&self, pointer: Pos2) -> Option<usize> {
        let byte = self.text.byte_index_from_char_index(self.galley.cursor_from_pos(pointer - self.corner).index).0;
        let first = self.tokens.partition_point(|token| token.end() < byte);
        (first..self.tokens.len().min(first + 2))
            .find(|&index| self.rect_of(&self.tokens[index].span()).contains(pointer))
    }
}
