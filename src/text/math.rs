//! Formulas: TeX with live numbers filled in, then laid out as glyphs and rules.
//!
//! Four commands are ours. `\val{expression}` is a live number (`\val[3]{...}` sets its decimals), `\of{name}{tex}`
//! takes a quantity's colour, `\var{name}` is the name itself in that colour, and `\eq` is `=`, or `≈` where a number
//! on its row was rounded.

use ratex_types::{Color, DisplayItem, PathCommand};

use super::{Message, number};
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
        let text = number::format(exact, decimals.unwrap_or(number::usual_decimals(exact)).min(8));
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
    Glyph { character: char, face: String, at_baseline: [f32; 2], scale: f32 },
    Bar { min: [f32; 2], size: [f32; 2] },
    Outline(Vec<[f32; 2]>),
}

pub fn layout(tex: &str) -> Result<Formula, Message> {
    let nodes = ratex_parser::parser::parse(tex).map_err(|error| msg!("bad-formula", cause = error.message))?;
    let list = ratex_layout::to_display_list(&ratex_layout::layout(&nodes, &ratex_layout::LayoutOptions::default()));
    let pair = |x: f64, y: f64| [x as f32, y as f32];
    let (width, height, baseline) = (list.width as f32, list.total_height() as f32, list.height as f32);
    let parts = list.items.into_iter().map(|item| match item {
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
