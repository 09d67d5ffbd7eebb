//! Legal code that does not do what it seems to.

use naga::{BinaryOperator, Expression};

use super::{
    Problem,
    lexer::{Token, text_at},
    lower::Checked,
};
use crate::{msg, text::line_at};

/// `1/2` is 0, `2^3` is 1, and `cos(angle_deg)` takes degrees for radians.
pub fn in_tokens(source: &str, tokens: &[Token<'_>]) -> Vec<Problem> {
    let whole_division = |(index, window): (usize, &[Token<'_>])| {
        let [top, slash, bottom] = window else { return None };
        let (a, b): (u64, u64) = (top.text.parse().ok()?, bottom.text.parse().ok()?);
        // In `speed * 1/2` the 1 belongs to the product, which is a float already.
        let is_operand = !matches!(text_at(tokens, index.wrapping_sub(1)), "*" | "/" | "%");
        (slash.text == "/" && is_operand && a.checked_rem(b)? != 0).then(|| {
            let fix = format!("{a}.0 / {b}.0");
            let message = msg!("rule-whole-division", a = a, b = b, result = a / b, fix = fix);
            Problem::new(source, top.start..bottom.end(), message).fixed_by(fix)
        })
    };
    let powers = tokens.windows(2).filter(|pair| pair[0].text == "^" && pair[1].text.parse::<u64>().is_ok());
    let powers = powers.map(|pair| Problem::new(source, pair[0].span(), msg!("rule-not-power")));
    let degrees = tokens.windows(4).filter_map(|call| {
        let [function, open, angle, close] = call else { return None };
        let takes_radians = matches!(function.text, "cos" | "sin" | "tan" | "direction");
        (takes_radians && (open.text, close.text) == ("(", ")") && angle.text.ends_with("_deg")).then(|| {
            let fix = format!("radians({})", angle.text);
            let message = msg!("rule-not-radians", function = function.text, name = angle.text, fix = fix);
            Problem::new(source, angle.span(), message).fixed_by(fix)
        })
    });
    tokens.windows(3).enumerate().filter_map(whole_division).chain(powers).chain(degrees).collect()
}

/// `position += speed`, with the direction forgotten. WGSL adds the number to every part, which suits a colour or a
/// size, so only a position or a velocity that is changed this way is suspected.
pub fn missing_directions(source: &str, tokens: &[Token<'_>], checked: &Checked<'_>) -> Vec<Problem> {
    let mut warnings = Vec::new();
    for (_, function) in checked.module.functions.iter() {
        let all = &function.expressions;
        for (sum, expression) in all.iter() {
            let Expression::Binary { op: BinaryOperator::Add | BinaryOperator::Subtract, left, right } = *expression
            else {
                continue;
            };
            let (&Expression::Load { pointer }, &Expression::Splat { value, .. }) = (&all[left], &all[right]) else {
                continue;
            };
            let name = match all[pointer] {
                Expression::GlobalVariable(global) => checked.module.global_variables[global].name.as_deref(),
                Expression::LocalVariable(local) => function.local_variables[local].name.as_deref(),
                _ => None,
            };
            // A typed `vec2(x)` has a place of its own in the text. A plain number, as in half a pixel, is meant too.
            let is_meant = all.get_span(right) != all.get_span(value) || matches!(all[value], Expression::Literal(_));
            let moves = |name: &&str| ["position", "velocity"].iter().any(|end| name.ends_with(end));
            let Some((name, place)) = name.filter(moves).zip(all.get_span(sum).to_range()).filter(|_| !is_meant) else {
                continue;
            };
            let line = line_at(checked.text, place.start);
            let changes_itself = |next: &&[Token<'_>]| {
                next[0].text == name
                    && (matches!(next[1].text, "+=" | "-=") || (next[1].text, next[2].text) == ("=", name))
                    && line_at(source, next[0].start) == line
            };
            let message = msg!("rule-no-direction", name = name);
            warnings
                .extend(tokens.windows(3).find(changes_itself).map(|it| Problem::new(source, it[0].span(), message)));
        }
    }
    warnings
}
