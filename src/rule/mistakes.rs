//! Mistakes that show in the tokens alone: limits, brackets, and habits from other languages.

use super::{
    Interface, Problem,
    lexer::{Token, TokenKind, text_at},
    vocabulary,
};
use crate::{msg, text::Message};

pub const MAX_SOURCE_BYTES: usize = 32 * 1024;
// naga recurses over an expression, so a long or deep one would overflow its stack.
const MAX_STATEMENT_TOKENS: usize = 400;
const MAX_DEPTH: usize = 24;
const MAX_BRANCHES: usize = 64;

/// Starts every name that we add to a rule.
pub const OUR_PREFIX: &str = "sudut_";

/// Refuses what naga must not be given, and what it would accept but the learner cannot have meant.
pub fn screen(source: &str, tokens: &[Token<'_>], interface: &Interface) -> Result<(), Problem> {
    let mut open: Vec<&Token<'_>> = Vec::new();
    let (mut statement_length, mut branches) = (0, 0);
    for (index, token) in tokens.iter().enumerate() {
        let here = |message| Problem::new(source, token.span(), message);
        statement_length = if matches!(token.text, ";" | "{" | "}") { 0 } else { statement_length + 1 };
        branches += usize::from(token.text == "else");
        if statement_length > MAX_STATEMENT_TOKENS || open.len() > MAX_DEPTH || branches > MAX_BRANCHES {
            return Err(here(msg!("rule-too-tangled")));
        }
        if let Some(problem) = stray_character(source, token) {
            return Err(problem);
        }
        match token.text {
            "(" | "[" | "{" => open.push(token),
            ")" | "]" | "}" => match open.pop() {
                Some(opener) if closer_of(opener.text) == token.text => {}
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
    open.pop().map_or(Ok(()), |opener| Err(unclosed(source, opener)))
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
        "#" => "//",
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

/// The first habit from C, JavaScript or Python. Asked only once naga has refused the rule.
pub fn foreign_habit(source: &str, tokens: &[Token<'_>]) -> Option<Problem> {
    (0..tokens.len()).find_map(|index| habit_at(source, tokens, index))
}

fn habit_at(source: &str, tokens: &[Token<'_>], index: usize) -> Option<Problem> {
    let token = &tokens[index];
    let (before, next) = (text_at(tokens, index.wrapping_sub(1)), text_at(tokens, index + 1));
    let here = |message| Problem::new(source, token.span(), message);
    let word_follows = tokens.get(index + 1).is_some_and(Token::is_word);
    Some(match token.text {
        "?" => here(msg!("rule-ternary")),
        "**" => here(msg!("rule-power")),
        "Math" | "Mathf" | "math" | "np" | "std" | "glm" if matches!(next, "." | "::") => {
            let message =
                msg!("rule-namespace", prefix = [token.text, next].concat(), name = text_at(tokens, index + 2));
            Problem::new(source, token.start..tokens[index + 1].end(), message).fixed_by("")
        }
        "float" | "double" | "int" | "auto" | "bool" | "f32" | "i32" | "vec2" | "vec3" | "vec2f" | "vec3f"
            if word_follows && matches!(before, ";" | "{" | "}" | "(") && text_at(tokens, index + 2) == "=" =>
        {
            // `float x = 1` must stay a float, which a bare `var x = 1` would not.
            let annotation = if matches!(token.text, "float" | "double" | "f32") { ": f32" } else { "" };
            let declaration = format!("var {next}{annotation}");
            let message = msg!("rule-c-declaration", typed = token.text, declaration = declaration);
            Problem::new(source, token.start..tokens[index + 1].end(), message).fixed_by(declaration)
        }
        "function" | "def" | "void" | "func" if word_follows => {
            here(msg!("rule-spelled", typed = token.text, plain = "fn")).fixed_by("fn")
        }
        "and" | "or" | "elif" => {
            let plain =
                [("and", "&&"), ("or", "||"), ("elif", "else if")].into_iter().find(|pair| pair.0 == token.text)?.1;
            here(msg!("rule-spelled", typed = token.text, plain = plain)).fixed_by(plain)
        }
        "if" | "while" => {
            let mut condition = tokens[index..].iter().take_while(|token| !matches!(token.text, "{" | ";"));
            let length = condition.clone().count();
            if text_at(tokens, index + length) != "{" {
                return Some(here(msg!("rule-braces", keyword = token.text)));
            }
            let equals = condition.find(|token| token.text == "=")?;
            Problem::new(source, equals.span(), msg!("rule-assign-in-condition")).fixed_by("==")
        }
        _ => return None,
    })
}

/// Legal code that does not do what it seems to: a division of whole numbers that drops its remainder.
pub fn warnings(source: &str, tokens: &[Token<'_>]) -> Vec<Problem> {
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
    tokens.windows(3).enumerate().filter_map(whole_division).collect()
}
