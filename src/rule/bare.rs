//! Rules written as bare lines, with no `fn` around them.
//!
//! The lines are gathered into one function and the helpers are put after it. Every place in that text is then traced
//! back to what was typed.

use std::ops::Range;

use super::{
    Interface, Problem,
    compile::{self, Compiled},
    lexer::{self, Token, TokenKind},
    mistakes,
};
use crate::text::line_at;

/// The function that the bare lines become.
pub const FUNCTION: &str = "scratchpad";

/// Which statements have their whole numbers read as floats. People write `vec2(3, 1)` and `let k = 2;` and mean
/// floats, so that is tried first. A count for a loop must stay whole, which is what the others are for.
const READINGS: [fn(&[Token<'_>]) -> bool; 3] =
    [|_| true, |statement| statement.iter().any(|token| token.text.starts_with("vec")), |_| false];

/// What stands outside all brackets: each ends at a `;` or a `}`.
pub fn statements<'a, 'text>(tokens: &'a [Token<'text>]) -> impl Iterator<Item = &'a [Token<'text>]> {
    let mut depth = 0;
    tokens.split_inclusive(move |token| {
        depth += nesting(token);
        depth <= 0 && matches!(token.text, ";" | "}")
    })
}

/// 1 for an opening bracket, −1 for a closing one, and else 0.
pub fn nesting(token: &Token<'_>) -> i32 {
    i32::from(matches!(token.text, "(" | "[" | "{")) - i32::from(matches!(token.text, ")" | "]" | "}"))
}

/// Also gives the typed line for each line that the programs count.
pub(super) fn compile(source: &str, interface: &Interface) -> Result<(Compiled, Vec<usize>), Problem> {
    let tokens = lexer::code(source);
    mistakes::screen(source, &tokens, interface)?;
    let mut problems = Vec::new();
    for wants_floats in READINGS {
        let module = Module::gather(source, &tokens, wants_floats);
        match compile::compile(&module.text, interface) {
            Ok(compiled) => return Ok(module.trace_back(compiled)),
            Err(problem) => problems.push(module.as_typed(problem)),
        }
    }
    // The reading that got furthest is the one that was meant.
    Err(problems.into_iter().rev().max_by_key(|problem| problem.line).expect("there is a reading"))
}

struct Module<'a> {
    source: &'a str,
    text: String,
    /// Where each stretch of the source starts in `text`.
    copied: Vec<(usize, Range<usize>)>,
}

impl<'a> Module<'a> {
    fn gather(source: &'a str, tokens: &[Token<'_>], wants_floats: fn(&[Token<'_>]) -> bool) -> Self {
        let is_helper = |statement: &&[Token<'_>]| matches!(statement[0].text, "fn" | "const" | "struct" | "alias");
        let (helpers, lines): (Vec<_>, Vec<_>) = statements(tokens).partition(is_helper);
        let mut module = Self { source, text: format!("fn {FUNCTION}() {{\n"), copied: Vec::new() };
        for line in lines {
            module.add(line, matches!(line[0].text, "let" | "var") && wants_floats(line));
        }
        module.text += "}\n";
        helpers.into_iter().for_each(|helper| module.add(helper, false));
        module
    }

    fn add(&mut self, statement: &[Token<'_>], with_floats: bool) {
        let mut start = statement[0].start;
        for (index, token) in statement.iter().enumerate().filter(|_| with_floats) {
            let is_whole = token.kind == TokenKind::Number && token.text.bytes().all(|byte| byte.is_ascii_digit());
            let is_index_or_length = matches!(lexer::text_at(statement, index + 1), "]" | ">");
            if is_whole && !is_index_or_length {
                self.copy(start..token.end(), ".0");
                start = token.end();
            }
        }
        self.copy(start..statement[statement.len() - 1].end(), "\n");
    }

    fn copy(&mut self, stretch: Range<usize>, then: &str) {
        self.copied.push((self.text.len(), stretch.clone()));
        self.text.extend([&self.source[stretch], then]);
    }

    fn typed_place(&self, place: usize) -> usize {
        let stretch = self.copied.iter().rfind(|(start, _)| *start <= place);
        stretch.map_or(0, |(start, stretch)| (stretch.start + place - start).min(stretch.end))
    }

    fn as_typed(&self, problem: Problem) -> Problem {
        let start = self.typed_place(problem.span.start);
        let span = start..self.typed_place(problem.span.end).max(start);
        Problem { fix: problem.fix, ..Problem::new(self.source, span, problem.message) }
    }

    fn trace_back(&self, Compiled { mut functions, warnings }: Compiled) -> (Compiled, Vec<usize>) {
        let starts = [0].into_iter().chain(self.text.match_indices('\n').map(|(newline, _)| newline + 1));
        let lines: Vec<usize> = starts.map(|start| line_at(self.source, self.typed_place(start))).collect();
        for watch in functions.iter_mut().flat_map(|function| &mut function.program.watches) {
            watch.line = typed_line(&lines, watch.line);
        }
        (Compiled { functions, warnings: warnings.into_iter().map(|warning| self.as_typed(warning)).collect() }, lines)
    }
}

/// With no `lines`, the text was compiled as it was typed.
pub(super) fn typed_line(lines: &[usize], line: usize) -> usize {
    lines.get(line.wrapping_sub(1)).copied().unwrap_or(line)
}
