//! Mistakes that show in the tokens alone: limits, brackets, characters and names.

use std::collections::HashMap;

use super::{
    Interface, Problem,
    lexer::{self, Token, TokenKind, text_at},
    vocabulary,
};
use crate::{msg, text::Message};

pub const MAX_SOURCE_BYTES: usize = 32 * 1024;
// naga recurses over an expression, so a long or deep one would overflow its stack.
const MAX_OPERATORS: usize = 200;
const MAX_DEPTH: usize = 24;
const MAX_BRANCHES: usize = 64;
/// naga copies a constant into each use, so a chain of them can double in size with every line.
const MAX_CONSTANT_TOKENS: usize = 8192;

/// Starts every name that we add to a rule.
pub const OUR_PREFIX: &str = "sudut_";

/// Refuses what naga must not be given, and what it would accept but the learner cannot have meant.
pub fn screen(source: &str, tokens: &[Token<'_>], interface: &Interface) -> Result<(), Problem> {
    if let Some(comment) =
        lexer::tokens(source).last().filter(|last| last.text.starts_with("/*") && !last.text[2..].ends_with("*/"))
    {
        return Err(Problem::new(
            source,
            comment.start..comment.start + 2,
            msg!("rule-unclosed", bracket = "/*", closer = "*/"),
        ));
    }
    screen_constants(source, tokens)?;
    let mut open: Vec<&Token<'_>> = Vec::new();
    // If a `}` is missing, the likeliest `{` is the first that was closed from further out than it stands.
    // With no indentation to go by, it is one that took the `}` with which a function seems to end.
    let mut suspect = None;
    let (mut operators, mut branches) = (0, 0);
    for (index, token) in tokens.iter().enumerate() {
        let here = |message| Problem::new(source, token.span(), message);
        operators = match token.text {
            ";" | "{" | "}" => 0,
            "," | "(" | ")" => operators,
            _ => operators + usize::from(token.kind == TokenKind::Symbol),
        };
        branches += usize::from(token.text == "else");
        if operators > MAX_OPERATORS || open.len() > MAX_DEPTH || branches > MAX_BRANCHES {
            return Err(here(msg!("rule-too-tangled")));
        }
        if let Some(problem) = stray_character(source, token) {
            return Err(problem);
        }
        match token.text {
            "(" | "[" | "{" => open.push(token),
            ")" | "]" | "}" => match open.pop() {
                Some(opener) if closer_of(opener.text) == token.text => {
                    let is_last = !open.is_empty() && matches!(text_at(tokens, index + 1), "" | "fn");
                    let is_borrowed = || match indent_at(source, token) {
                        0 if is_last => true,
                        indent => indent < indent_at(source, opener),
                    };
                    suspect = suspect.or((token.text == "}" && is_borrowed()).then_some(opener));
                }
                Some(opener) if opener.text != "{" => return Err(unclosed(source, opener)),
                _ => return Err(here(msg!("rule-unopened", bracket = token.text))),
            },
            vocabulary::BLANK => return Err(here(msg!("rule-blank"))),
            _ if token.is_word() => {
                if let Some(message) = misused_name(tokens, index, open.is_empty(), interface) {
                    return Err(here(message));
                }
            }
            _ => {}
        }
    }
    open.pop().map_or(Ok(()), |opener| Err(unclosed(source, suspect.unwrap_or(opener))))
}

fn indent_at(source: &str, token: &Token<'_>) -> usize {
    let line = source[..token.start].rsplit('\n').next().unwrap_or_default();
    line.len() - line.trim_start().len()
}

fn screen_constants(source: &str, tokens: &[Token<'_>]) -> Result<(), Problem> {
    let statements = tokens.split(|token| matches!(token.text, ";" | "{" | "}"));
    let constants: Vec<_> =
        statements.filter(|statement| statement.len() > 2 && statement[0].text == "const").collect();
    let mut sizes: HashMap<&str, usize> = HashMap::new();
    // Constants may come in any order, so sizes are passed along until they settle. A cycle is left for naga to name.
    for _ in 0..constants.len().min(MAX_DEPTH) {
        for constant in &constants {
            let size = constant[2..].iter().map(|token| sizes.get(token.text).copied().unwrap_or(1)).sum();
            if size > MAX_CONSTANT_TOKENS {
                return Err(Problem::new(source, constant[1].span(), msg!("rule-too-big")));
            }
            sizes.insert(constant[1].text, size);
        }
    }
    Ok(())
}

fn closer_of(opener: &str) -> &'static str {
    match opener {
        "(" => ")",
        "[" => "]",
        _ => "}",
    }
}

fn unclosed(source: &str, opener: &Token<'_>) -> Problem {
    Problem::new(source, opener.span(), msg!("rule-unclosed", bracket = opener.text, closer = closer_of(opener.text)))
}

/// Characters that a word processor or a maths book brings along.
fn stray_character(source: &str, token: &Token<'_>) -> Option<Problem> {
    let here = |message| Problem::new(source, token.span(), message);
    let plain = match token.text {
        "“" | "”" | "‘" | "’" => return Some(here(msg!("rule-curly-quote")).fixed_by("")),
        "\"" | "'" | "`" => return Some(here(msg!("rule-quote")).fixed_by("")),
        "°" => return Some(here(msg!("rule-degree-sign"))),
        "²" | "³" => return Some(here(msg!("rule-power"))),
        "√" => return Some(here(msg!("rule-call-brackets", name = "sqrt"))),
        "#" => "//",
        "；" => ";",
        "，" | "،" => ",",
        "（" => "(",
        "）" => ")",
        "−" | "–" | "—" => "-",
        "×" | "·" => "*",
        "÷" => "/",
        "≤" => "<=",
        "≥" => ">=",
        "≠" => "!=",
        "\u{a0}" => return Some(here(msg!("rule-odd-space")).fixed_by(" ")),
        other if token.kind == TokenKind::Symbol && !other.is_ascii() => {
            return Some(here(msg!("rule-odd-character", character = other.escape_debug())).fixed_by(""));
        }
        _ => return None,
    };
    Some(here(msg!("rule-lookalike", typed = token.text, plain = plain)).fixed_by(plain))
}

fn misused_name(tokens: &[Token<'_>], index: usize, is_top_level: bool, interface: &Interface) -> Option<Message> {
    let name = tokens[index].text;
    let (before, after) = (text_at(tokens, index.wrapping_sub(1)), text_at(tokens, index + 1));
    let is_declared = matches!(before, "let" | "var" | "const" | "fn" | "struct" | "alias")
        || (after == ":" && matches!(before, "(" | "," | ">"));
    let is_top_level = is_top_level && !(interface.is_bare && matches!(before, "let" | "var"));
    let is_for_pictures = name.starts_with("texture") || ["dpd", "fwidth"].iter().any(|start| name.starts_with(start));
    let is_built_in = naga::keywords::wgsl::BUILTIN_IDENTIFIERS.contains(&name);
    if name == "discard" || (is_for_pictures && is_built_in) || before == "@" {
        Some(msg!("rule-unsupported", name = name))
    } else if is_declared && interface.globals.get(name).is_some() {
        Some(msg!("rule-shadows", name = name))
    } else if name.starts_with(OUR_PREFIX)
        || (is_declared && is_top_level && (is_built_in || vocabulary::HELPERS.contains(&name)))
        || (is_declared && is_top_level && interface.names().any(|taken| taken == name))
    {
        Some(msg!("rule-name-taken", name = name))
    } else {
        None
    }
}
