//! Which way each character of a paragraph runs.
//!
//! Unicode's own rules would turn `640 × 480` round and part `−2.5°` from its sign, unless every translator typed
//! invisible marks. So in an Arabic paragraph each stretch of maths, code or Latin is found here and kept whole.

use std::ops::Range;

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

use super::{Language, flow::OBJECT, markdown::Span};

const BRACKETS: [(char, char); 5] = [('(', ')'), ('[', ']'), ('{', '}'), ('«', '»'), ('‹', '›')];
/// These belong to a number or a name that they touch.
const PREFIXES: &str = "([{|−-+±#$./\\_~√×≈";
const SUFFIXES: &str = ")]}|°%+′/_×";

pub fn is_right_to_left(character: char) -> bool {
    !character.is_ascii() && matches!(bidi_class(character), BidiClass::AL | BidiClass::R)
}

pub fn has_right_to_left(text: &str) -> bool {
    !text.is_ascii() && text.chars().any(is_right_to_left)
}

/// Whether a font's Arabic shaper takes it, and so sets it from the right.
pub fn is_arabic(character: char) -> bool {
    is_right_to_left(character) || matches!(character, '\u{600}'..='\u{6ff}' | '\u{200c}' | '\u{200d}')
}

/// Whether a paragraph with these words starts from the right.
pub fn starts_from_right(words: &str) -> bool {
    let letters = || words.chars().filter(|character| character.is_alphabetic());
    has_right_to_left(words)
        && (Language::current().is_right_to_left()
            || letters().next().is_some_and(is_right_to_left)
            || 2 * letters().filter(|&letter| is_right_to_left(letter)).count() > letters().count())
}

/// The other bracket of a pair, which is the one to draw in text that runs from the right.
pub fn mirrored(character: char) -> char {
    let pair = BRACKETS.into_iter().find(|pair| pair.0 == character || pair.1 == character);
    pair.map_or(character, |(open, close)| if character == open { close } else { open })
}

/// A level for each byte. `literal` is the code, the values and the formulas, whose punctuation is their own.
pub fn levels(text: &str, literal: &[Range<usize>], from_right: bool) -> Vec<Level> {
    if !from_right {
        let is_mixed = has_right_to_left(text);
        return if is_mixed {
            ParagraphBidiInfo::new(text, Some(Level::ltr())).levels
        } else {
            vec![Level::ltr(); text.len()]
        };
    }
    let letter = |(start, character): (usize, char)| Letter {
        bytes: start..start + character.len_utf8(),
        character,
        literal: literal.iter().position(|span| span.contains(&start)),
    };
    let letters: Vec<Letter> = text.char_indices().map(letter).collect();
    let mut is_break: Vec<bool> = (0..letters.len()).map(|index| parts_the_sentence(&letters, index)).collect();
    break_at_lone_brackets(&letters, &mut is_break);

    let mut levels = vec![Level::rtl(); text.len()];
    let mut start = 0;
    for length in is_break.split(|&is_break| is_break).map(<[bool]>::len) {
        if let Some(island) = island_in(&letters[start..start + length]) {
            levels[island].fill(Level::from(2));
        }
        start += length + 1;
    }
    levels
}

/// The same paragraph with the invisible marks that make a browser order it as [`levels`] does.
pub fn with_marks(spans: &[Span]) -> Vec<Span> {
    let (mut text, mut places, mut literal) = (String::new(), Vec::new(), Vec::new());
    for span in spans {
        let start = text.len();
        text += if span.kind.is_literal() { OBJECT } else { &span.text };
        places.push(start..text.len());
        literal.extend(span.kind.is_literal().then_some(start..text.len()));
    }
    if !starts_from_right(&text) {
        return spans.to_vec();
    }
    let levels = levels(&text, &literal, true);
    let is_island = |byte: Option<usize>| byte.and_then(|byte| levels.get(byte)).is_some_and(Level::is_ltr);
    let mark_before = |byte: usize| match (is_island(byte.checked_sub(1)), is_island(Some(byte))) {
        (false, true) => "\u{2066}",
        (true, false) => "\u{2069}",
        _ => "",
    };
    let plain = |text: &str| Span { text: text.to_owned(), ..Span::default() };
    let mut marked = vec![plain("\u{200f}")];
    for (span, place) in spans.iter().zip(places) {
        let letters = span.text.char_indices().map(|(at, letter)| format!("{}{letter}", mark_before(place.start + at)));
        if span.kind.is_literal() {
            marked.extend([plain(mark_before(place.start)), span.clone()]);
        } else {
            marked.push(Span { text: letters.collect(), ..span.clone() });
        }
    }
    marked.push(plain(mark_before(text.len())));
    marked
}

struct Letter {
    bytes: Range<usize>,
    character: char,
    /// Which literal span it is in.
    literal: Option<usize>,
}

impl Letter {
    fn is_solid(&self) -> bool {
        self.literal.is_some() || self.character.is_alphanumeric() || self.character == '\u{200e}'
    }
}

/// Whether this character is the Arabic sentence's own, so that no left-to-right stretch runs through it.
fn parts_the_sentence(letters: &[Letter], index: usize) -> bool {
    let Letter { character, literal, .. } = letters[index];
    let (before, after) = (index.checked_sub(1).map(|index| &letters[index]), letters.get(index + 1));
    if is_arabic(character) {
        return !character.is_numeric() && character != '٫';
    }
    literal.is_none()
        && match character {
            '.' | ':' | ';' | '!' | '?' => after.is_none_or(|after| after.character == ' '),
            // As in "the length of `a` is 5", where Arabic needs no word for "is". Two spaces part a list.
            ' ' => before.zip(after).is_some_and(|(before, after)| {
                after.character == ' ' || (before.literal.is_some() && after.literal.is_some())
            }),
            _ => "«»‹›“”•—".contains(character),
        }
}

/// A bracket with Arabic inside it belongs to the sentence.
fn break_at_lone_brackets(letters: &[Letter], is_break: &mut [bool]) {
    let mut open: Vec<usize> = Vec::new();
    for (index, letter) in letters.iter().enumerate() {
        if is_break[index] {
            open.drain(..).for_each(|opener| is_break[opener] = true);
        } else if letter.literal.is_none() && "([{".contains(letter.character) {
            open.push(index);
        } else if letter.literal.is_none() && ")]}".contains(letter.character) {
            is_break[index] = open.pop().is_none();
        }
    }
    open.into_iter().for_each(|opener| is_break[opener] = true);
}

/// The bytes from the first number or word to the last, with their signs, brackets and units.
fn island_in(stretch: &[Letter]) -> Option<Range<usize>> {
    let is_bracket = |letter: &Letter| mirrored(letter.character) != letter.character;
    let is_kept = |letter: &Letter| letter.is_solid() || is_bracket(letter);
    stretch.iter().find(|letter| letter.is_solid())?;
    let (first, last) = (stretch.iter().position(is_kept)?, stretch.iter().rposition(is_kept)?);
    let before = stretch[..first].iter().rev().take_while(|letter| PREFIXES.contains(letter.character)).count();
    let after = stretch[last + 1..].iter().take_while(|letter| SUFFIXES.contains(letter.character)).count();
    Some(stretch[first - before].bytes.start..stretch[last + after].bytes.end)
}
