//! Adds bookkeeping to a rule's text. Nothing here adds a line, so line numbers still hold.

use std::ops::Range;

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
        Some((end..end, format!("{{ var {WATCH_PREFIX}{0} = {0}; }}", name.text)))
    });
    rewrite(source, insertions)
}

/// Makes each loop pay for a turn before it takes one. `cost_of_line` prices the loop that starts on a line.
pub fn with_fuel(source: &str, cost_of_line: impl Fn(usize) -> u32) -> String {
    let tokens = lexer::code(source);
    let is_loop = |(_, token): &(usize, &Token<'_>)| matches!(token.text, "for" | "while" | "loop");
    let insertions = tokens.iter().enumerate().filter(is_loop).filter_map(|(index, keyword)| {
        let body = tokens[index..].iter().find(|token| token.text == "{")?;
        let cost = cost_of_line(line_at(source, keyword.start));
        Some((body.end()..body.end(), format!(" sudut_fuel -= {cost}; if sudut_fuel < 0 {{ break; }}")))
    });
    rewrite(source, insertions)
}

/// Turns `list[i]` into the call `sudut_item_list(u32(i))`, unless the rule has a `list` of its own.
pub fn with_item_calls(source: &str, list: &str) -> String {
    let tokens = lexer::code(source);
    let uses = || (0..tokens.len()).filter(|&index| tokens[index].text == list);
    if !uses().all(|index| {
        text_at(&tokens, index + 1) == "[" && !matches!(text_at(&tokens, index.wrapping_sub(1)), "&" | ".")
    }) {
        return source.to_owned();
    }
    let mut changes = Vec::new();
    for index in uses() {
        let mut depth = 0;
        let close = tokens[index + 1..].iter().find(|token| {
            depth += i32::from(token.text == "[") - i32::from(token.text == "]");
            depth == 0
        });
        changes.extend([
            (tokens[index].span(), format!("sudut_item_{list}")),
            (tokens[index + 1].span(), "(u32(".to_owned()),
        ]);
        changes.extend(close.map(|close| (close.span(), "))".to_owned())));
    }
    changes.sort_by_key(|(span, _)| span.start);
    rewrite(source, changes.into_iter())
}

/// `changes` are in order, and do not overlap.
pub fn rewrite(source: &str, changes: impl Iterator<Item = (Range<usize>, String)>) -> String {
    let mut result = String::new();
    let mut copied = 0;
    for (span, text) in changes {
        result += &source[copied..span.start];
        result += &text;
        copied = span.end;
    }
    result + &source[copied..]
}
