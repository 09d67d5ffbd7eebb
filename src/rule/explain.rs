//! Rewords naga's errors for a beginner. None of naga's own wording gets through.

use std::ops::Range;

use naga::{
    BinaryOperator, ScalarKind, Statement, WithSpan,
    front::wgsl::ParseError,
    valid::{CallError, ExpressionError, FunctionError, ValidationError},
};

use super::{
    Interface, Problem,
    bare::nesting,
    lexer::{Token, TokenKind, text_at},
    type_words::{describe, describe_expression, describe_written, wrong_type},
    vocabulary,
};
use crate::{
    msg,
    text::{Message, line_at, nearest},
};

/// Words of naga's that are enough to choose a message by. The first that matches wins.
const PARSE_ERRORS: &[(&str, &str)] = &[
    ("local declaration cannot be called", "rule-not-a-function"),
    ("unused return value", "rule-unused-result"),
    ("does not return any value", "rule-no-result"),
    ("field accessor", "rule-no-component"),
    ("needs a type specifier", "rule-needs-value"),
    ("const context", "rule-const"),
    ("const-expression", "rule-const"),
    ("address space", "rule-top-level-var"),
    ("attribute", "rule-top-level-var"),
    ("by zero", "rule-divide-by-zero"),
    ("NaN", "rule-not-a-number"),
    ("infinit", "rule-not-a-number"),
    ("represent", "rule-not-a-number"),
    ("overflow", "rule-not-a-number"),
    ("valid range", "rule-not-a-number"),
    ("Index", "rule-past-the-end"),
    ("number of arguments", "rule-argument-count"),
    ("too many arguments", "rule-argument-count"),
    ("argument", "rule-argument-type"),
    ("`select`", "rule-argument-type"),
    ("component", "rule-components"),
    ("constructor", "rule-components"),
    ("cannot cast", "rule-components"),
    ("numeric literal", "rule-bad-number"),
];

pub struct Explainer<'a> {
    pub source: &'a str,
    pub tokens: &'a [Token<'a>],
    pub interface: &'a Interface,
}

impl Explainer<'_> {
    /// naga's parse errors have no variants to match, only their text.
    pub fn parse_error(&self, error: &ParseError) -> Problem {
        let span = match error.labels().len() {
            0 => self.first_statement_that_fails(error.message()),
            _ => self.first_in_rule(error.labels().map(|(span, _)| span)),
        };
        let (said, typed) = (error.message(), &self.source[span.clone()]);
        let quoted: Vec<&str> = said.split('`').skip(1).step_by(2).collect();
        let says = |words: &str| said.contains(words);
        let index = self.tokens.partition_point(|token| token.end() <= span.start);

        let message = if says("no definition in scope") {
            return self.unknown_name(index, span);
        } else if says("reserved keyword") && !vocabulary::KEYWORDS.contains(&typed) {
            msg!("rule-reserved", name = typed)
        } else if said.starts_with("expected") || says("reserved keyword") {
            return self.unexpected(said, index, span);
        } else if self.line_has(&span, "^") {
            return self.power(&span);
        } else if says("increment/decrement") {
            return self.float_increment(span);
        } else if says("invalid left-hand side") {
            match error.labels().len() {
                1 if typed.contains('.') => msg!("rule-assign-swizzle"),
                _ => msg!("rule-assign-let", name = text_at(self.tokens, index)),
            }
        } else if says("redefinition") {
            let again = error.labels().filter_map(|(span, _)| span.to_range()).max_by_key(|range| range.start);
            return self.at(again.unwrap_or(span), msg!("rule-twice", name = quoted[0]));
        } else if says("recursive") || says("cyclic") {
            let last_use = self.first_in_rule(error.labels().last().map(|(span, _)| span).into_iter());
            return self.at(last_use, msg!("rule-recursion"));
        } else if let (true, [.., wanted, got]) = (says("is expected to be"), quoted.as_slice()) {
            wrong_type(describe_written(wanted), describe_written(got))
        } else if let (true, [got, wanted]) = (says("automatic conversions"), quoted.as_slice()) {
            // "Elements" are a vector's, and then the type that is wanted is given as one element.
            let element = got
                .split_once('<')
                .filter(|_| says("elements of"))
                .map_or(*got, |(_, element)| element.trim_end_matches('>'));
            wrong_type(describe_written(wanted), describe_written(element))
        } else {
            let id = PARSE_ERRORS.iter().find(|(words, _)| says(words)).map_or("rule-mismatch", |(_, id)| id);
            let is_about_call = id.starts_with("rule-argument");
            if is_about_call { self.about_call(&span, id) } else { msg!(id, name = text_at(self.tokens, index)) }
        };
        self.at(span, message)
    }

    pub fn validation_error(&self, error: &WithSpan<ValidationError>, module: &naga::Module) -> Problem {
        // Spans run from the whole function inwards.
        let spans: Vec<naga::Span> = error.spans().map(|(span, _)| *span).collect();
        let span = self.first_in_rule(spans.into_iter().rev());
        let ValidationError::Function { handle, source: cause, .. } = error.as_inner() else {
            let is_variable = matches!(error.as_inner(), ValidationError::GlobalVariable { .. });
            return self.at(span, if is_variable { msg!("rule-top-level-var") } else { msg!("rule-mismatch") });
        };
        let function = &module.functions[*handle];
        let span = self.first_in_rule(statement_at_fault(&function.body, cause).into_iter().chain([span.into()]));
        let message = match cause {
            FunctionError::Expression { source, .. } => match source {
                ExpressionError::InvalidBinaryOperandTypes { op: BinaryOperator::ExclusiveOr, .. } => {
                    return self.power(&span);
                }
                ExpressionError::InvalidBinaryOperandTypes { lhs_type, rhs_type, .. } => {
                    let kinds = [lhs_type.scalar_kind(), rhs_type.scalar_kind()];
                    let is_whole =
                        |kind: &Option<ScalarKind>| matches!(kind, Some(ScalarKind::Sint | ScalarKind::Uint));
                    if kinds.contains(&Some(ScalarKind::Float)) && kinds.iter().any(is_whole) {
                        msg!("rule-whole-with-float")
                    } else {
                        msg!("rule-operands", left = describe(lhs_type), right = describe(rhs_type))
                    }
                }
                ExpressionError::InvalidSwizzleComponent(..)
                | ExpressionError::IndexOutOfBounds(..)
                | ExpressionError::NegativeIndex(_) => {
                    msg!("rule-past-the-end")
                }
                ExpressionError::InvalidIndexType(_) => msg!("rule-index-type"),
                ExpressionError::Compose(_) => msg!("rule-components"),
                ExpressionError::DivideByZero => msg!("rule-divide-by-zero"),
                ExpressionError::WrongArgumentCount(_) => self.about_call(&span, "rule-argument-count"),
                ExpressionError::InvalidArgumentType(..)
                | ExpressionError::SelectValuesTypeMismatch { .. }
                | ExpressionError::SelectConditionNotABool { .. } => self.about_call(&span, "rule-argument-type"),
                _ => msg!("rule-mismatch"),
            },
            FunctionError::InvalidStoreTypes { pointer, value } => {
                let [wanted, got] = [*pointer, *value].map(|handle| describe_expression(module, function, handle));
                wrong_type(wanted, got)
            }
            FunctionError::InvalidIfType(_) => msg!("rule-condition"),
            FunctionError::InvalidReturnType { expected_ty: None, .. } => msg!("rule-return-nothing"),
            FunctionError::InvalidReturnType { .. } => msg!("rule-return"),
            FunctionError::MissingDefaultCase => msg!("rule-default-case"),
            FunctionError::BreakOutsideOfLoopOrSwitch | FunctionError::ContinueOutsideOfLoop => msg!("rule-break"),
            FunctionError::InvalidCall { function, error } => {
                let name = module.functions[*function].name.as_deref().unwrap_or_default();
                let is_count = matches!(error, CallError::ArgumentCount { .. });
                call_message(name, if is_count { "rule-argument-count" } else { "rule-argument-type" })
            }
            _ => msg!("rule-mismatch"),
        };
        self.at(span, message)
    }

    fn at(&self, span: Range<usize>, message: Message) -> Problem {
        Problem::new(self.source, span, message)
    }

    /// A span past the rule lies in our declarations: naga ran on into them, so the rule's last token is to blame.
    fn first_in_rule(&self, spans: impl Iterator<Item = naga::Span>) -> Range<usize> {
        let mut ranges = spans.filter_map(naga::Span::to_range);
        let found = ranges.find(|range| self.source.get(range.clone()).is_some_and(|text| !text.is_empty()));
        found.or(self.tokens.last().map(Token::span)).unwrap_or(0..0)
    }

    /// For an error that naga gives no place: statements are blanked from the end until it goes away.
    fn first_statement_that_fails(&self, said: &str) -> Range<usize> {
        let statements = self.tokens.split_inclusive(|token| matches!(token.text, ";" | "{" | "}"));
        let is_simple =
            |statement: &&[Token<'_>]| statement[0].text != "for" && statement[statement.len() - 1].text == ";";
        let spans: Vec<_> = statements
            .filter(is_simple)
            .map(|statement| statement[0].start..statement[statement.len() - 1].end())
            .collect();
        let is_innocent = |kept: &Range<usize>| {
            let mut text = self.source.to_owned();
            for later in spans.iter().filter(|later| later.start > kept.start) {
                // A loop's head needs its `;`.
                text.replace_range(later.start..later.end - 1, &" ".repeat(later.len() - 1));
            }
            !naga::front::wgsl::parse_str(&self.interface.complete(&text)).is_err_and(|error| error.message() == said)
        };
        spans.get(spans.partition_point(is_innocent)).cloned().unwrap_or(0..0)
    }

    fn on_line_of(&self, span: &Range<usize>) -> impl Iterator<Item = &Token<'_>> {
        let start = self.source[..span.start].rfind('\n').map_or(0, |newline| newline + 1);
        let end = self.source[span.start..].find('\n').map_or(self.source.len(), |length| span.start + length);
        self.tokens.iter().filter(move |token| (start..end).contains(&token.start))
    }

    fn line_has(&self, span: &Range<usize>, symbol: &str) -> bool {
        self.on_line_of(span).any(|token| token.text == symbol)
    }

    fn power(&self, span: &Range<usize>) -> Problem {
        let caret = self.on_line_of(span).find(|token| token.text == "^");
        self.at(caret.map_or(span.clone(), Token::span), msg!("rule-power"))
    }

    fn float_increment(&self, span: Range<usize>) -> Problem {
        let name = &self.source[span.clone()];
        let Some(operator) = self.on_line_of(&span).find(|token| token.start >= span.end) else {
            return self.at(span, msg!("rule-mismatch"));
        };
        let fix = format!("{name} {}= 1.0", if operator.text == "--" { '-' } else { '+' });
        self.at(span.start..operator.end(), msg!("rule-increment", operator = operator.text, fix = fix)).fixed_by(fix)
    }

    fn unknown_name(&self, index: usize, span: Range<usize>) -> Problem {
        let name = &self.source[span.clone()];
        let declares = |pair: &&[Token<'_>]| matches!(pair[0].text, "let" | "var" | "const" | "fn");
        let declared = self.tokens.windows(2).filter(declares).map(|pair| pair[1].text);
        if declared.clone().any(|known| known == name) {
            return self.at(span, msg!("rule-out-of-scope", name = name));
        }
        if let Some(wgsl_type) = self.interface.functions.iter().find_map(|(_, inputs)| inputs.get(name)?.wgsl_type()) {
            return self.at(span, msg!("rule-input-not-taken", name = name, wgsl_type = wgsl_type));
        }
        let (before, after) = (text_at(self.tokens, index.wrapping_sub(1)), text_at(self.tokens, index + 1));
        let is_function =
            |known: &&str| self.tokens.windows(2).any(|pair| pair[0].text == "fn" && pair[1].text == *known);
        let (known, otherwise): (Vec<&str>, _) = if after == "(" {
            let language = vocabulary::all().filter(|word| !vocabulary::KEYWORDS.contains(word));
            let maps = self.interface.maps.iter().map(|map| map.name);
            (
                declared.filter(is_function).chain(maps).chain(language.collect::<Vec<&str>>()).collect(),
                "rule-unknown-function",
            )
        } else if matches!(before, ":" | "->") {
            (vocabulary::TYPES.to_vec(), "rule-unknown-type")
        } else {
            let arguments = self.tokens.windows(2).filter(|pair| pair[1].text == ":").map(|pair| pair[0].text);
            let known =
                declared.chain(arguments).chain(self.interface.names()).chain(["PI", "TAU", "true", "false"]).collect();
            let is_reserved = naga::keywords::wgsl::RESERVED.contains(&name);
            (
                known,
                if is_reserved {
                    "rule-unsupported"
                } else if after == "=" {
                    "rule-unknown-variable"
                } else {
                    "rule-unknown"
                },
            )
        };
        let foreign = vocabulary::FOREIGN_NAMES.iter().find(|(foreign, _)| *foreign == name).map(|(_, ours)| *ours);
        match foreign.or_else(|| nearest(name, known).filter(|near| *near != name && name.len() > 1)) {
            Some(near) => self.at(span, msg!("rule-unknown-near", name = name, near = near)).fixed_by(near),
            None => self.at(span, msg!(otherwise, name = name)),
        }
    }

    fn unexpected(&self, said: &str, index: usize, span: Range<usize>) -> Problem {
        let found = &self.source[span.clone()];
        let Some(previous) = index.checked_sub(1).map(|before| &self.tokens[before]) else {
            return self.at(span, msg!("rule-outside-function"));
        };
        let starts_line = line_at(self.source, previous.start) < line_at(self.source, span.start);
        let follows_value = previous.kind != TokenKind::Symbol || matches!(previous.text, ")" | "]" | "++" | "--");
        let is_value = self.tokens.get(index).is_some_and(|token| token.kind != TokenKind::Symbol);
        let message = if said.contains("global item") {
            msg!("rule-outside-function")
        } else if said.starts_with("expected `;`") && (starts_line || found == "}") {
            // naga blames the token after the gap, which is usually on the next line.
            return self.at(previous.span(), msg!("rule-semicolon")).fixed_by(format!("{};", previous.text));
        } else if said.starts_with("expected `;`") && matches!(found, ":" | ",") && self.ends_line(index) {
            return self.at(span, msg!("rule-wrong-ending", typed = found)).fixed_by(";");
        } else if let Some(problem) = self.bare_vector(index) {
            return problem;
        } else if found == ","
            && previous.kind == TokenKind::Number
            && self.tokens.get(index + 1).is_some_and(|next| next.kind == TokenKind::Number)
        {
            msg!("rule-decimal-comma")
        } else if follows_value && (is_value || found == "(") && !vocabulary::KEYWORDS.contains(&previous.text) {
            msg!("rule-missing-operator", before = previous.text, after = found)
        } else if said.starts_with("expected expression") {
            msg!("rule-missing-value", before = previous.text)
        } else {
            msg!("rule-unexpected", found = found, before = previous.text)
        };
        self.at(span, message)
    }

    fn ends_line(&self, index: usize) -> bool {
        let breaks = |next: &Token<'_>| self.source[self.tokens[index].end()..next.start].contains('\n');
        self.tokens.get(index + 1).is_none_or(|next| next.text == "}" || breaks(next))
    }

    /// Whether this is a comma with digits hard against both sides, as in `0,5`.
    fn is_decimal_comma(&self, index: usize) -> bool {
        let Some([whole, comma, part]) = self.tokens.get(index.wrapping_sub(1)..index + 2) else { return false };
        let is_digits = |token: &Token<'_>| token.text.bytes().all(|byte| byte.is_ascii_digit());
        comma.text == "," && is_digits(whole) && is_digits(part) && whole.end() + 1 == part.start
    }

    /// In `vec2(speed, 0,5)`, naga sees only one value too many. In `vec2(1,2,3)` no comma stands out.
    pub fn decimal_comma(&self, problem: &Problem) -> Option<Problem> {
        let commas = self.on_line_of(&problem.span).filter(|token| token.text == ",");
        let (decimal, others): (Vec<&Token<'_>>, Vec<_>) =
            commas.partition(|comma| self.is_decimal_comma(self.tokens.partition_point(|it| it.start < comma.start)));
        let is_miscounted = matches!(problem.message.id.as_ref(), "rule-components" | "rule-argument-count");
        let comma = decimal.first().filter(|_| is_miscounted && (decimal.len() == 1 || !others.is_empty()))?;
        Some(self.at(comma.span(), msg!("rule-decimal-comma")).fixed_by("."))
    }

    /// `(x, y)`, as a maths book writes a vector. `index` is its first comma.
    fn bare_vector(&self, index: usize) -> Option<Problem> {
        self.tokens.get(index).filter(|token| token.text == "," && !self.is_decimal_comma(index))?;
        let mut depth = 0;
        let open = self.tokens[..index].iter().rposition(|token| {
            depth += nesting(token);
            depth > 0
        })?;
        let before = self.tokens.get(open.checked_sub(1)?)?;
        let is_bare = self.tokens[open].text == "(" && (!before.is_word() || before.text == "return");
        let inside = self.tokens[index..].iter().map_while(|token| {
            depth += nesting(token);
            (depth > 0).then_some(depth == 1 && token.text == ",")
        });
        let size = 1 + inside.filter(|&is_comma| is_comma).count();
        let message = msg!("rule-bare-vector", name = format!("vec{size}"));
        (is_bare && size <= 4).then(|| self.at(self.tokens[open].span(), message).fixed_by(format!("vec{size}(")))
    }

    /// Names the call that the span starts with, or else the one it sits inside.
    fn about_call(&self, span: &Range<usize>, id: &'static str) -> Message {
        let index = self.tokens.partition_point(|token| token.end() <= span.start);
        let is_call = |&index: &usize| self.tokens[index].is_word() && text_at(self.tokens, index + 1) == "(";
        let callee = (0..(index + 1).min(self.tokens.len())).rev().find(is_call);
        call_message(callee.map_or("", |index| self.tokens[index].text), id)
    }
}

/// naga points at where a bad value was made, which for a `let` or an input is not where it was misused.
fn statement_at_fault(block: &naga::Block, cause: &FunctionError) -> Option<naga::Span> {
    block.span_iter().find_map(|(statement, &span)| match (statement, cause) {
        (Statement::If { condition, .. }, FunctionError::InvalidIfType(bad)) if condition == bad => Some(span),
        (Statement::Switch { selector, .. }, FunctionError::InvalidSwitchType(bad)) if selector == bad => Some(span),
        (Statement::Return { value }, FunctionError::InvalidReturnType { expression, .. }) if value == expression => {
            Some(span)
        }
        (Statement::Store { pointer, value }, FunctionError::InvalidStoreTypes { pointer: to, value: bad })
            if (pointer, value) == (to, bad) =>
        {
            Some(span)
        }
        (
            Statement::Call { function, .. },
            FunctionError::InvalidCall { function: bad, error: CallError::ArgumentType { .. } },
        ) if function == bad => Some(span),
        (Statement::Block(inner), _) => statement_at_fault(inner, cause),
        (
            Statement::If { accept: first, reject: second, .. }
            | Statement::Loop { body: first, continuing: second, .. },
            _,
        ) => statement_at_fault(first, cause).or_else(|| statement_at_fault(second, cause)),
        (Statement::Switch { cases, .. }, _) => cases.iter().find_map(|case| statement_at_fault(&case.body, cause)),
        _ => None,
    })
}

fn call_message(name: &str, id: &'static str) -> Message {
    msg!(id, name = name, help = vocabulary::help(name).map(|help| help.to_string()).unwrap_or_default())
}
