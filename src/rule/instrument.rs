//! Adds bookkeeping to a rule's text. Nothing here adds a line, so line numbers still hold.

use super::lexer::{self, Token, text_at};
use crate::text::line_at;

/// A local with this prefix exists only to report the `let` or `var` that it copies.
pub const WATCH_PREFIX: &str = "sudut_watch_";

/// Copies each declared name into a variable, since naga's IR keeps no reliable record of a `let`.
pub fn with_watches(source: &str) -> String {
    let tokens = lexer::code(source);
    let mut depth = 0;
    // No variable can hold a pointer, so those go unwatched.
    let mut pointers: Vec<&str> =
        tokens.windows(3).filter(|typed| typed[2].text == "ptr").map(|typed| typed[0].text).collect();
    let insertions = tokens.iter().enumerate().filter_map(|(index, token)| {
        depth += i32::from(token.text == "{") - i32::from(token.text == "}");
        let is_statement = depth > 0 && matches!(text_at(&tokens, index.wrapping_sub(1)), ";" | "{" | "}");
        let name = tokens.get(index + 1).filter(|name| name.is_word())?;
        if !is_statement || !matches!(token.text, "let" | "var") {
            return None;
        }
        let mut value = tokens[index..]
            .iter()
            .skip_while(|token| !matches!(token.text, "=" | ";"))
            .skip(1)
            .filter(|token| !matches!(token.text, "(" | ")"));
        let first = value.next().map_or("", |token| token.text);
        if first == "&" || (pointers.contains(&first) && value.next().is_some_and(|token| token.text == ";")) {
            pointers.push(name.text);
            return None;
        }
        let end = tokens[index..].iter().find(|token| token.text == ";")?.end();
        Some((end, format!("{{ var {WATCH_PREFIX}{0} = {0}; }}", name.text)))
    });
    insert(source, insertions)
}

/// Makes each loop pay for a turn before it takes one. `cost_of_line` prices the loop that starts on a line.
pub fn with_fuel(source: &str, cost_of_line: impl Fn(usize) -> u32) -> String {
    let tokens = lexer::code(source);
    let is_loop = |(_, token): &(usize, &Token<'_>)| matches!(token.text, "for" | "while" | "loop");
    let insertions = tokens.iter().enumerate().filter(is_loop).filter_map(|(index, keyword)| {
        let body = tokens[index..].iter().find(|token| token.text == "{")?;
        let cost = cost_of_line(line_at(source, keyword.start));
        Some((body.end(), format!(" sudut_fuel -= {cost}; if sudut_fuel < 0 {{ break; }}")))
    });
    insert(source, insertions)
}

fn insert(source: &str, insertions: impl Iterator<Item = (usize, String)>) -> String {
    let mut result = String::new();
    let mut copied = 0;
    for (at, text) in insertions {
        result += &source[copied..at];
        result += &text;
        copied = at;
    }
    result + &source[copied..]
}
