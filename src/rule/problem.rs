//! Something wrong with a rule, in a beginner's words and at a place in the text.

use std::{fmt, ops::Range};

use crate::{
    msg,
    text::{Message, line_at},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub message: Message,
    /// The bytes to underline.
    pub span: Range<usize>,
    pub line: usize,
    /// Text to put in place of the span, where the cure is certain.
    pub fix: Option<String>,
}

impl Problem {
    pub(super) fn new(source: &str, span: Range<usize>, message: Message) -> Self {
        let span = source.floor_char_boundary(span.start)..source.floor_char_boundary(span.end);
        Self { message, line: line_at(source, span.start), span, fix: None }
    }

    pub(super) fn on_line(source: &str, line: usize, message: Message) -> Self {
        let start: usize = source.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
        let text = source[start..].lines().next().unwrap_or_default();
        Self::new(source, start + text.len() - text.trim_start().len()..start + text.len(), message)
    }

    /// A problem that is not in the text on screen, and so has no line.
    pub fn elsewhere(message: Message) -> Self {
        Self { message, span: 0..0, line: 0, fix: None }
    }

    pub(super) fn fixed_by(self, fix: impl Into<String>) -> Self {
        Self { fix: Some(fix.into()), ..self }
    }

    /// The source with the fix made.
    pub fn mend(&self, source: &str) -> Option<String> {
        Some([source.get(..self.span.start)?, self.fix.as_deref()?, source.get(self.span.end..)?].concat())
    }
}

impl From<Problem> for Message {
    fn from(problem: Problem) -> Self {
        if problem.line == 0 {
            return problem.message;
        }
        msg!("problem-at-line", line = problem.line, problem = problem.message)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        Message::from(self.clone()).fmt(out)
    }
}
