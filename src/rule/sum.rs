//! A number that is typed as a sum, such as `80*1.5` or `PI/2`.

use super::{
    Expression, Value, Values,
    lexer::{self, Token, TokenKind},
};
use crate::{
    msg,
    text::{Message, number},
};

/// Reads a field that holds one number. It is WGSL, except that `1/2` is a half and numbers are read as people write
/// them. In a sum that calls a function, a comma parts the function's values and `60°` is turned into radians.
pub fn work_out(typed: &str) -> Result<f32, Message> {
    let refusal = match number::read(typed) {
        Ok(number) => return Ok(number),
        Err(refusal) if refusal.id == "number-unclear" => return Err(refusal),
        Err(_) => msg!("not-a-number", typed = typed),
    };
    let plain = number::latin_digits(typed);
    let tokens: Vec<_> = lexer::tokens(&plain).collect();
    let has_call = tokens.windows(2).any(|pair| pair[0].is_word() && pair[1].text == "(");
    let is_in_number =
        |token: &Token<'_>| token.kind == TokenKind::Number || token.text == "°" || (token.text == "," && !has_call);
    let mut wgsl = Vec::new();
    for piece in tokens.chunk_by(|a, b| a.end() == b.start && is_in_number(a) && is_in_number(b)) {
        let text = &plain[piece[0].start..piece[piece.len() - 1].end()];
        wgsl.push(match text {
            _ if is_in_number(&piece[0]) => match number::read(text) {
                Ok(number) if has_call && text.ends_with('°') => format!("radians({number:?})"),
                Ok(number) => format!("{number:?}"),
                Err(unclear) if unclear.id == "number-unclear" => return Err(unclear),
                Err(_) => return Err(refusal),
            },
            "pi" | "Pi" | "π" => "PI".to_owned(),
            "−" => "-".to_owned(),
            "--" => "- -".to_owned(),
            "×" => "*".to_owned(),
            "÷" => "/".to_owned(),
            "+" | "-" | "*" | "/" | "%" | "(" | ")" | "," => text.to_owned(),
            _ if piece[0].is_word() => text.to_owned(),
            _ => return Err(refusal),
        });
    }
    match Expression::new(&wgsl.join(" ")).value(&Values::default()) {
        Some(Value::Number(number)) if number.is_finite() => Ok(number),
        _ => Err(refusal),
    }
}
