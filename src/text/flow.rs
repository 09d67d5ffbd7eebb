//! Breaks a paragraph into rows and puts each row in reading order, so that Arabic and numbers can share a sentence.

use std::{borrow::Cow, ops::Range};

use unicode_bidi::{Level, ParagraphBidiInfo};

use super::direction;

/// Stands in a paragraph's text for something that is not text, such as a formula.
pub const OBJECT: &str = "\u{fffc}";

/// A stretch of a row with one style and one direction, which a font can shape by itself.
#[derive(Debug)]
pub struct Piece {
    pub bytes: Range<usize>,
    /// Which of the paragraph's spans it comes from.
    pub span: usize,
    pub row: usize,
    pub left: f32,
    pub width: f32,
    pub is_space: bool,
    level: Level,
}

impl Piece {
    pub fn is_reversed(&self) -> bool {
        self.level.is_rtl()
    }

    /// What to draw for it, given its paragraph's text.
    pub fn shown<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let own = &text[self.bytes.clone()];
        if self.is_reversed() { own.chars().map(direction::mirrored).collect() } else { own.into() }
    }
}

pub struct Flow {
    /// Row by row, from left to right.
    pub pieces: Vec<Piece>,
    pub width: f32,
}

pub struct Paragraph<'a> {
    pub text: &'a str,
    /// Where each of its styled spans ends.
    pub span_ends: &'a [usize],
    /// The bytes of its code, values and formulas.
    pub literal: &'a [Range<usize>],
    pub from_right: bool,
}

impl Paragraph<'_> {
    /// `measure` gives the width of some text in a span's style.
    pub fn flow(&self, max_width: f32, mut measure: impl FnMut(usize, &str) -> f32) -> Flow {
        let text = self.text;
        let mut pieces = split(text, self.span_ends, &direction::levels(text, self.literal, self.from_right));
        for piece in &mut pieces {
            piece.width = measure(piece.span, &text[piece.bytes.clone()]);
        }
        let rows = wrap(pieces, max_width);
        let row_width = |row: &[Piece]| row.iter().map(|piece| piece.width).sum::<f32>();
        let width = rows.iter().map(|row| row_width(row)).fold(0.0, f32::max);

        let mut placed: Vec<Piece> = Vec::new();
        for (index, row) in rows.iter().enumerate() {
            let levels: Vec<Level> = row.iter().map(|piece| piece.level).collect();
            let mut left = if self.from_right { width - row_width(row) } else { 0.0 };
            for piece in ParagraphBidiInfo::reorder_visual(&levels).into_iter().map(|logical| &row[logical]) {
                // Left-to-right words of one style are joined up again, so that the font spaces them itself.
                let is_continued = |last: &&mut Piece| {
                    (last.row, last.span, last.level, last.bytes.end)
                        == (index, piece.span, piece.level, piece.bytes.start)
                };
                let is_latin = |piece: &Piece| {
                    piece.level.is_ltr() && !text[piece.bytes.clone()].starts_with(direction::is_arabic)
                };
                match placed
                    .last_mut()
                    .filter(is_continued)
                    .filter(|last| !last.is_space && is_latin(last) && is_latin(piece))
                {
                    Some(last) => (last.bytes.end, last.width) = (piece.bytes.end, last.width + piece.width),
                    None => placed.push(Piece { bytes: piece.bytes.clone(), row: index, left, ..*piece }),
                }
                left += piece.width;
            }
        }
        Flow { pieces: placed, width }
    }
}

fn split(text: &str, span_ends: &[usize], levels: &[Level]) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::new();
    let mut was_alone = false;
    for (start, character) in text.char_indices() {
        let end = start + character.len_utf8();
        let span = span_ends.partition_point(|&span_end| span_end <= start);
        let (is_space, level) = (character == ' ', levels[start]);
        // A font sets Arabic from the right and all else from the left, so what runs the other way goes singly.
        let is_alone = direction::is_arabic(character) != level.is_rtl();
        let is_joinable = !std::mem::replace(&mut was_alone, is_alone) && !is_alone;
        match pieces.last_mut().filter(|_| is_joinable) {
            Some(last) if (last.span, last.is_space, last.level) == (span, is_space, level) => last.bytes.end = end,
            _ => pieces.push(Piece { bytes: start..end, span, row: 0, left: 0.0, width: 0.0, is_space, level }),
        }
    }
    pieces
}

/// Rows break at spaces only, and before reordering: a row holds the words that are read together.
fn wrap(pieces: Vec<Piece>, max_width: f32) -> Vec<Vec<Piece>> {
    let mut rows = Vec::new();
    let mut row: Vec<Piece> = Vec::new();
    let mut used = 0.0;
    for piece in pieces {
        used += piece.width;
        let overflows = used > max_width && !piece.is_space;
        row.push(piece);
        if overflows && let Some(space) = row.iter().rposition(|piece| piece.is_space) {
            let carried = row.split_off(space + 1);
            row.pop();
            used = carried.iter().map(|piece| piece.width).sum();
            rows.push(std::mem::replace(&mut row, carried));
        }
    }
    rows.push(row);
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows_left_to_right(text: &str, max_width: f32) -> Vec<Vec<&str>> {
        let from_right = direction::starts_from_right(text);
        let paragraph = Paragraph { text, span_ends: &[text.len()], literal: &[], from_right };
        let flow = paragraph.flow(max_width, |_, piece| piece.chars().count() as f32);
        let rows = flow.pieces.chunk_by(|a, b| a.row == b.row);
        rows.map(|row| row.iter().flat_map(|piece| text[piece.bytes.clone()].split_whitespace()).collect()).collect()
    }

    #[test]
    fn a_mixed_arabic_sentence_reads_from_the_right_with_its_number_and_latin_words_intact() {
        // "The value of cos angle equals 0.707 roughly"
        let rows = rows_left_to_right("قيمة cos angle تساوي 0.707 تقريبا", 100.0);
        assert_eq!(rows, [["تقريبا", "0.707", "تساوي", "cos", "angle", "قيمة"]]);
    }

    #[test]
    fn the_start_of_a_wrapped_arabic_sentence_is_on_the_first_row() {
        let rows = rows_left_to_right("قيمة cos تساوي 0.707", 11.0);
        assert_eq!(rows, [["cos", "قيمة"], ["0.707", "تساوي"]]);
    }

    #[test]
    fn english_wraps_at_spaces_and_a_long_word_keeps_its_own_row() {
        assert_eq!(
            rows_left_to_right("an extraordinary arc of 9", 8.0),
            [vec!["an"], vec!["extraordinary"], vec!["arc", "of", "9"]]
        );
    }
}
