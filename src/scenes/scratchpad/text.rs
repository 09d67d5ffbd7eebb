//! What the scratchpad's text defines, and how a drag writes a new value back into it.

use std::ops::Range;

use crate::{
    rule::{
        Value, bare,
        lexer::{self, Token, TokenKind},
    },
    text::number,
};

pub const TIME: &str = "t";

/// A `let` or a `var` that stands outside any block.
pub struct Definition<'a> {
    text: &'a str,
    pub name: &'a str,
    /// What is between the `=` and the `;`.
    formula: Vec<Token<'a>>,
    /// Just past the `;`.
    end: usize,
}

/// One part of a sum.
pub struct Term<'a> {
    /// With its sign, if that is a minus.
    pub source: &'a str,
    pub words: Vec<&'a str>,
}

pub fn definitions(text: &str) -> Vec<Definition<'_>> {
    let tokens = lexer::code(text);
    let found = bare::statements(&tokens).filter_map(|statement| {
        let [keyword, name, rest @ .., last] = statement else { return None };
        let formula = rest.iter().skip_while(|token| token.text != "=").skip(1).copied().collect();
        matches!(keyword.text, "let" | "var").then(|| Definition { text, name: name.text, formula, end: last.end() })
    });
    found.collect()
}

/// Whether `t` is the text's own, as in `mix(a, b, t)`, and so not the time.
pub fn defines_time(text: &str) -> bool {
    definitions(text).iter().any(|definition| definition.name == TIME)
}

pub fn reads_time(text: &str) -> bool {
    lexer::code(text).iter().any(|token| token.text == TIME) && !defines_time(text)
}

/// The text with another value for one of its constants, or `None` if `name` is not one.
pub fn rewritten(text: &str, name: &str, value: &Value) -> Option<String> {
    let definition = definitions(text).into_iter().find(|definition| definition.name == name)?;
    let (old, span) = definition.constant().filter(|(old, _)| old.has_type_of(value) && value.is_defined())?;
    let has_point = text[span.clone()].contains('.');
    let write = |number: f32| if has_point { format!("{:?}", number + 0.0) } else { (number + 0.0).to_string() };
    let numbers: Vec<String> = value.components().into_iter().map(tidy).map(write).collect();
    let (mut before, after) = (text[..definition.end].to_owned(), &text[definition.end..]);
    before.replace_range(span, &numbers.join(", "));

    // A slider's ends follow from its number. Once they no longer would, they are written down.
    let lost_range = old.number().zip(value.number()).filter(|_| definition.written_range().is_none());
    if let Some((old, new)) = lost_range
        && let [low, high] = likely_range(name, old)
        && [low, high] != likely_range(name, new)
    {
        let ends_line = after.lines().next().is_none_or(|rest| rest.trim().is_empty());
        before += &if ends_line { format!(" // {low}..{high}") } else { format!(" /* {low}..{high} */") };
    }
    Some(before + after)
}

/// Six digits, so that snapping to tenths cannot write 4.9999995.
fn tidy(number: f32) -> f32 {
    format!("{number:.5e}").parse().unwrap_or(number)
}

fn likely_range(name: &str, value: f32) -> [f32; 2] {
    if name.ends_with("deg") && value.abs() <= 360.0 {
        return if value < 0.0 { [-360.0, 360.0] } else { [0.0, 360.0] };
    }
    let reach = if value.abs() <= 5.0 { 5.0 } else { tidy(number::round_step(value.abs() * 1.5)) };
    [if value > 5.0 { 0.0 } else { -reach }, reach]
}

fn signed_number(tokens: &[Token<'_>]) -> Option<f32> {
    match tokens {
        [number] if number.kind == TokenKind::Number => number::parse(number.text),
        [minus, number] if minus.text == "-" => signed_number(&[*number]).map(|number| -number),
        _ => None,
    }
}

impl<'a> Definition<'a> {
    /// Its value and where its numbers are, if it is a plain number or a `vec2` of two.
    pub fn constant(&self) -> Option<(Value, Range<usize>)> {
        let (numbers, count) = match &self.formula[..] {
            [maker, _, inside @ .., _] if matches!(maker.text, "vec2" | "vec2f") => (inside, 2),
            whole => (whole, 1),
        };
        let parts: Vec<f32> = numbers.split(|token| token.text == ",").map(signed_number).collect::<Option<_>>()?;
        let span = numbers.first()?.start..numbers.last()?.end();
        (parts.len() == count).then(|| (Value::from_components(&parts), span))
    }

    /// The ends of its slider.
    pub fn range(&self, value: f32) -> [f32; 2] {
        self.written_range().unwrap_or_else(|| likely_range(self.name, value))
    }

    /// From a comment such as `// 0..1` after the `;`.
    fn written_range(&self) -> Option<[f32; 2]> {
        let rest = self.text[self.end..].lines().next()?.trim_start();
        let comment = rest.strip_prefix("//").or(rest.strip_prefix("/*"))?;
        let (low, high) = comment.split_whitespace().next()?.split_once("..")?;
        Some([number::parse(low)?, number::parse(high)?]).filter(|[low, high]| low < high)
    }

    /// What it adds up, outside any brackets.
    pub fn terms(&self) -> Vec<Term<'a>> {
        let mut depth = 0;
        let terms = self.formula.chunk_by(|before, token| {
            depth += bare::nesting(before);
            let follows_value = before.kind != TokenKind::Symbol || bare::nesting(before) < 0;
            !(depth == 0 && follows_value && matches!(token.text, "+" | "-"))
        });
        let term = |tokens: &[Token<'a>]| Term {
            source: self.text[tokens[0].start..tokens[tokens.len() - 1].end()].trim_start_matches('+').trim_start(),
            words: tokens.iter().filter(|token| token.is_word()).map(|token| token.text).collect(),
        };
        terms.map(term).collect()
    }
}
