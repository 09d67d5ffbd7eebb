//! Breaks a paragraph into rows and puts each row in reading order, so that Arabic and numbers can share a sentence.

use std::ops::Range;

use unicode_bidi::{Level, ParagraphBidiInfo};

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
    is_space: bool,
    level: Level,
}

pub struct Flow {
    /// Row by row, from left to right.
    pub pieces: Vec<Piece>,
    pub width: f32,
}

pub fn has_right_to_left(text: &str) -> bool {
    !text.is_ascii() && ParagraphBidiInfo::new(text, None).has_rtl()
}

/// Lays out `text`, whose styled spans end at `span_ends`. `measure` gives the width of some text in a span's style.
pub fn flow(text: &str, span_ends: &[usize], max_width: f32, mut measure: impl FnMut(usize, &str) -> f32) -> Flow {
    let bidi = ParagraphBidiInfo::new(text, None);
    let mut pieces = split(text, span_ends, &bidi.levels);
    for piece in &mut pieces {
        piece.width = measure(piece.span, &text[piece.bytes.clone()]);
    }
    let rows = wrap(pieces, max_width);
    let row_width = |row: &[Piece]| row.iter().map(|piece| piece.width).sum::<f32>();
    let width = rows.iter().map(|row| row_width(row)).fold(0.0, f32::max);

    let mut placed: Vec<Piece> = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let levels: Vec<Level> = row.iter().map(|piece| piece.level).collect();
        let mut left = if bidi.paragraph_level.is_rtl() { width - row_width(row) } else { 0.0 };
        for piece in ParagraphBidiInfo::reorder_visual(&levels).into_iter().map(|logical| &row[logical]) {
            // Left-to-right words of one style are joined up again, so that the font spaces them itself.
            let is_continued = |last: &&mut Piece| {
                (last.row, last.span, last.level, last.bytes.end) == (index, piece.span, piece.level, piece.bytes.start)
            };
            match placed.last_mut().filter(is_continued).filter(|_| piece.level.is_ltr()) {
                Some(last) => (last.bytes.end, last.width) = (piece.bytes.end, last.width + piece.width),
                None if piece.is_space => {}
                None => placed.push(Piece { bytes: piece.bytes.clone(), row: index, left, ..*piece }),
            }
            left += piece.width;
        }
    }
    Flow { pieces: placed, width }
}

fn split(text: &str, span_ends: &[usize], levels: &[Level]) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::new();
    for (start, character) in text.char_indices() {
        let end = start + character.len_utf8();
        let span = span_ends.partition_point(|&span_end| span_end <= start);
        let (is_space, level) = (character == ' ', levels[start]);
        match pieces.last_mut() {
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
        let flow = flow(text, &[text.len()], max_width, |_, piece| piece.chars().count() as f32);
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
