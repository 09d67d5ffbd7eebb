//! Splits WGSL into tokens, however broken it is. naga keeps its own lexer private, and stops at the first mistake.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Word,
    Number,
    Comment,
    Symbol,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    pub start: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn span(&self) -> Range<usize> {
        self.start..self.end()
    }

    pub fn is_word(&self) -> bool {
        self.kind == TokenKind::Word
    }
}

const PAIRS: [&str; 16] =
    ["==", "!=", "<=", ">=", "&&", "||", "++", "--", "+=", "-=", "*=", "/=", "%=", "->", "**", "::"];

pub fn tokens(source: &str) -> impl Iterator<Item = Token<'_>> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let rest = source[start..].trim_start_matches(|character: char| character.is_ascii_whitespace());
        start = source.len() - rest.len();
        let first = rest.chars().next()?;
        let (kind, length) = if rest.starts_with("//") {
            (TokenKind::Comment, rest.find(is_line_break).unwrap_or(rest.len()))
        } else if rest.starts_with("/*") {
            (TokenKind::Comment, block_comment_length(rest))
        } else if rest.strip_prefix('.').unwrap_or(rest).starts_with(|digit: char| digit.is_ascii_digit()) {
            (TokenKind::Number, number_length(rest))
        } else if is_word_character(first) {
            (TokenKind::Word, rest.find(|next| !is_word_character(next)).unwrap_or(rest.len()))
        } else {
            (TokenKind::Symbol, if PAIRS.iter().any(|pair| rest.starts_with(pair)) { 2 } else { first.len_utf8() })
        };
        let token = Token { kind, text: &rest[..length], start };
        start += length;
        Some(token)
    })
}

/// The tokens that mean something: all but the comments.
pub fn code(source: &str) -> Vec<Token<'_>> {
    tokens(source).filter(|token| token.kind != TokenKind::Comment).collect()
}

/// The text of the token at `index`, or nothing past either end.
pub fn text_at<'a>(tokens: &[Token<'a>], index: usize) -> &'a str {
    tokens.get(index).map_or("", |token| token.text)
}

/// WGSL's own list. A comment that ended here for naga but not for us could hide a loop from the budget.
fn is_line_break(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

fn is_word_character(character: char) -> bool {
    character.is_alphabetic() || character.is_ascii_digit() || character == '_'
}

fn number_length(text: &str) -> usize {
    let mut previous = ' ';
    let ends_number = |character: char| {
        let is_exponent_sign =
            matches!(character, '+' | '-') && matches!(previous, 'e' | 'E') && !text.starts_with("0x");
        previous = character;
        !(character.is_ascii_alphanumeric() || character == '.' || is_exponent_sign)
    };
    text.find(ends_number).unwrap_or(text.len())
}

/// Block comments nest.
fn block_comment_length(text: &str) -> usize {
    let (mut depth, mut at) = (0, 0);
    while let Some(pair) = text.as_bytes().get(at..at + 2) {
        let change = i32::from(pair == b"/*") - i32::from(pair == b"*/");
        depth += change;
        at += if change == 0 { 1 } else { 2 };
        if depth == 0 {
            return at;
        }
    }
    text.len()
}
