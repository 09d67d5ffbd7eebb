//! Formulas: TeX with live numbers filled in, then laid out as glyphs and rules.
//!
//! Four commands are ours. `\val{expression}` is a live number (`\val[3]{...}` sets its decimals), `\of{name}{tex}`
//! takes a quantity's colour, `\var{name}` is the name itself in that colour, and `\eq` is `=`, or `≈` where a number
//! on its row was rounded.

use std::{cell::RefCell, collections::HashMap, sync::Arc};

use ratex_layout::{FallbackGlyphMetrics, LayoutOptions};
use ratex_types::{Color, DisplayItem, PathCommand};

use super::{Message, direction, number};
use crate::{msg, tr};

/// Where a formula gets its numbers and colours.
pub trait Quantities {
    /// The components of an expression's value, or `None` if the rule no longer gives it. A hidden one has none.
    fn numbers(&self, expression: &str) -> Option<Vec<f32>>;
    /// An index into the palette.
    fn color(&self, expression: &str) -> Option<u8>;
}

/// Replaces our commands, leaving plain TeX.
pub fn fill(template: &str, quantities: &dyn Quantities) -> String {
    let rows = template.split(r"\\").map(|row| {
        let mut is_rounded = false;
        let filled = fill_row(row, quantities, &mut is_rounded);
        filled.replace(r"\eq ", if is_rounded { r"\approx " } else { "= " })
    });
    rows.collect::<Vec<_>>().join(r"\\")
}

/// The expression in each `\val`.
pub fn live_numbers(template: &str) -> Vec<String> {
    struct Asked(RefCell<Vec<String>>);
    impl Quantities for Asked {
        fn numbers(&self, expression: &str) -> Option<Vec<f32>> {
            self.0.borrow_mut().push(expression.to_owned());
            None
        }

        fn color(&self, _: &str) -> Option<u8> {
            None
        }
    }
    let asked = Asked(RefCell::default());
    fill(template, &asked);
    asked.0.into_inner()
}

fn fill_row(mut rest: &str, quantities: &dyn Quantities, is_rounded: &mut bool) -> String {
    let mut tex = String::new();
    while let Some(backslash) = rest.find('\\') {
        tex.push_str(&rest[..backslash]);
        let (command, after) = split_command(&rest[backslash..]);
        let (decimals, braced) = enclosed(after, '[', ']').map_or((None, after), |(n, rest)| (n.parse().ok(), rest));
        rest = match (command, enclosed(braced, '{', '}')) {
            (r"\val", Some((expression, after))) => {
                let follows_operator = ["+", "-", r"\times", r"\cdot"].iter().any(|op| tex.trim_end().ends_with(op));
                let mut shown = live_number(quantities.numbers(expression), decimals, is_rounded);
                let has_power = after.starts_with('^') && !after.starts_with(r"^\circ");
                if shown.starts_with('-') && (follows_operator || has_power) {
                    shown = format!("({shown})");
                }
                tex.push_str(&colored(quantities.color(expression), &shown));
                // A word takes no degree sign.
                after.strip_prefix(r"^\circ").filter(|_| shown.starts_with(r"\text")).unwrap_or(after)
            }
            (r"\var", Some((name, after))) => {
                tex.push_str(&colored(quantities.color(name), &format!(r"\text{{{}}}", name.replace('_', r"\_"))));
                after
            }
            (r"\of", Some((name, after))) => {
                let (body, after) = enclosed(after, '{', '}').unwrap_or(("", after));
                tex.push_str(&colored(quantities.color(name), &fill_row(body, quantities, is_rounded)));
                after
            }
            _ => {
                tex.push_str(command);
                after
            }
        };
    }
    tex + rest
}

fn split_command(text: &str) -> (&str, &str) {
    let letters = text[1..].bytes().take_while(u8::is_ascii_alphabetic).count();
    text.split_at(1 + letters)
}

/// Splits `{inside}rest`, minding nested pairs.
fn enclosed(text: &str, open: char, close: char) -> Option<(&str, &str)> {
    let body = text.strip_prefix(open)?;
    let mut depth = 1;
    let end = body.find(|character| {
        depth += i32::from(character == open) - i32::from(character == close);
        depth == 0
    })?;
    Some((&body[..end], &body[end + 1..]))
}

fn live_number(numbers: Option<Vec<f32>>, decimals: Option<usize>, is_rounded: &mut bool) -> String {
    let Some(numbers) = numbers else { return r"\text{---}".to_owned() };
    if numbers.is_empty() {
        return "?".to_owned();
    }
    if numbers.iter().any(|number| !number.is_finite()) {
        return format!(r"\text{{{}}}", tr!("undefined"));
    }
    let shown = numbers.iter().map(|&exact| {
        let text = number::format(exact, decimals.unwrap_or(number::usual_decimals(exact)));
        *is_rounded |= number::parse(&text).is_none_or(|shown| (shown - exact).abs() > 1e-6 * exact.abs().max(1.0));
        text.replace('−', "-")
    });
    let list = shown.collect::<Vec<_>>().join(r",\,");
    if numbers.len() == 1 { list } else { format!("({list})") }
}

/// The palette index rides through layout in the blue channel, so that one layout serves both themes.
fn colored(color: Option<u8>, tex: &str) -> String {
    match color {
        Some(index) => format!(r"{{\textcolor{{#0000{:02x}}}{{{tex}}}}}", index + 1),
        None => format!("{{{tex}}}"),
    }
}

fn palette_index(color: Color) -> Option<u8> {
    ((color.b * 255.0).round() as u8).checked_sub(1)
}

/// A laid-out formula. Lengths are in ems from its top-left corner, y down.
#[derive(Debug, Default)]
pub struct Formula {
    pub width: f32,
    pub height: f32,
    pub baseline: f32,
    pub parts: Vec<(Part, Option<u8>)>,
}

#[derive(Debug)]
pub enum Part {
    Glyph {
        character: char,
        face: String,
        at_baseline: [f32; 2],
        scale: f32,
    },
    /// Arabic, which the painter must join and set from the right.
    Words {
        text: String,
        at_baseline: [f32; 2],
        scale: f32,
    },
    Bar {
        min: [f32; 2],
        size: [f32; 2],
    },
    Outline(Vec<[f32; 2]>),
}

/// The first of the private characters that hold a place for Arabic words. KaTeX's own are lower.
const FIRST_STAND_IN: u32 = 0xf000;
const ENDS_WORDS: [char; 5] = ['{', '}', '\\', '$', '&'];

/// TeX sets one letter at a time, so each phrase in Arabic is taken out, and one wide character is left for it.
fn take_out_arabic(mut rest: &str) -> (String, Vec<(char, &str)>) {
    let (mut tex, mut phrases) = (String::new(), Vec::new());
    while let Some(start) = rest.find(direction::is_right_to_left) {
        let Some(stand_in) = char::from_u32(FIRST_STAND_IN + phrases.len() as u32) else { break };
        // A group's words go together, with any number or Latin name among them.
        let opening = rest[..start].rfind(ENDS_WORDS).filter(|&at| rest[at..].starts_with('{'));
        let start = opening.map_or(start, |at| at + 1);
        let group = rest[start..].split(ENDS_WORDS).next().unwrap_or_default();
        let (start, phrase) = (start + group.len() - group.trim_start().len(), group.trim());
        tex.push_str(&rest[..start]);
        tex.push(stand_in);
        phrases.push((stand_in, phrase));
        rest = &rest[start + phrase.len()..];
    }
    (tex + rest, phrases)
}

/// For when there are no fonts to measure Arabic with, as in a check.
pub fn layout(tex: &str) -> Result<Formula, Message> {
    layout_measured(tex, |words| words.chars().count() as f32 / 2.0)
}

/// `measure` gives the width of some Arabic in ems.
pub fn layout_measured(tex: &str, measure: impl Fn(&str) -> f32) -> Result<Formula, Message> {
    let (tex, phrases) = take_out_arabic(tex);
    let nodes = ratex_parser::parser::parse(&tex).map_err(|error| msg!("bad-formula", cause = error.message))?;
    let room_for = |&(stand_in, words): &(char, &str)| {
        (stand_in, FallbackGlyphMetrics { width: measure(words).into(), height: 0.72, depth: 0.3 })
    };
    let metrics: HashMap<_, _> = phrases.iter().map(room_for).collect();
    let boxes = ratex_layout::layout_with_fallback_metrics(&nodes, &LayoutOptions::default(), Arc::new(metrics));
    let list = ratex_layout::to_display_list(&boxes);
    let pair = |x: f64, y: f64| [x as f32, y as f32];
    let (width, height, baseline) = (list.width as f32, list.total_height() as f32, list.height as f32);
    let parts = list.items.into_iter().map(|item| match item {
        DisplayItem::GlyphPath { x, y, scale, char_code, color, .. }
            if let Some((_, words)) = phrases.iter().find(|(stand_in, _)| u32::from(*stand_in) == char_code) =>
        {
            (Part::Words { text: (*words).to_owned(), at_baseline: pair(x, y), scale: scale as f32 }, color)
        }
        DisplayItem::GlyphPath { x, y, scale, font, char_code, color } => {
            let face = ratex_font::FontId::parse(&font).unwrap_or(ratex_font::FontId::MainRegular);
            let character = ratex_font::katex_ttf_glyph_char(face, char_code);
            (Part::Glyph { character, face: font, at_baseline: pair(x, y), scale: scale as f32 }, color)
        }
        DisplayItem::Line { x, y, width, thickness, color, .. } => {
            (Part::Bar { min: pair(x, y - thickness / 2.0), size: pair(width, thickness) }, color)
        }
        DisplayItem::Rect { x, y, width, height, color } => {
            (Part::Bar { min: pair(x, y), size: pair(width, height) }, color)
        }
        DisplayItem::Path { x: left, y: top, commands, color, .. } => {
            // These are tall roots and wide accents, whose curves are smaller than a pixel.
            let corners = commands.iter().filter_map(|command| match *command {
                PathCommand::MoveTo { x, y }
                | PathCommand::LineTo { x, y }
                | PathCommand::QuadTo { x, y, .. }
                | PathCommand::CubicTo { x, y, .. } => Some(pair(left + x, top + y)),
                PathCommand::Close => None,
            });
            (Part::Outline(corners.collect()), color)
        }
    });
    Ok(Formula { width, height, baseline, parts: parts.map(|(part, color)| (part, palette_index(color))).collect() })
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Literal;

    impl Quantities for Literal {
        fn numbers(&self, expression: &str) -> Option<Vec<f32>> {
            expression.parse().ok().map(|number| vec![number])
        }

        fn color(&self, expression: &str) -> Option<u8> {
            (expression == "a").then_some(2)
        }
    }

    #[test]
    fn a_negative_operand_is_bracketed_and_only_rounded_rows_are_approximate() {
        let filled = fill(r"\val{-2} \times \val{-3} \eq \val{6} \\ x \eq \val[2]{0.70711}", &Literal);
        assert_eq!(filled, r"{-2} \times {(-3)} = {6} \\ x \approx {0.71}");
        assert_eq!(fill(r"\val{-2}^2 \val{-2}^\circ", &Literal), r"{(-2)}^2 {-2}^\circ");
    }

    #[test]
    fn missing_and_undefined_values_are_words() {
        assert_eq!(fill(r"\val{gone} \val{NaN}", &Literal), r"{\text{---}} {\text{undefined}}");
    }

    #[test]
    fn a_quantity_keeps_its_colour_through_layout() {
        let formula = layout(&fill(r"\of{a}{x} y", &Literal)).unwrap();
        assert_eq!(formula.parts.iter().map(|(_, color)| *color).collect::<Vec<_>>(), [Some(2), None]);
    }
}
