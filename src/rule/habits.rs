//! Habits from C, C#, JavaScript, Python and maths books, known by their tokens.
//!
//! These are looked for only near a line that naga has refused, so a pattern may also match some legal code.

use super::{
    Interface, Problem,
    lexer::{Token, TokenKind, text_at},
    vocabulary,
};
use crate::{msg, text::Message};

/// Tokens that give a habit away, the first of which is underlined. `NAME` is any word that is not a keyword.
const PATTERNS: &[(&str, &str)] = &[
    ("?", "rule-ternary"),
    ("**", "rule-power"),
    ("console .", "rule-print"),
    ("Console .", "rule-print"),
    ("Debug .", "rule-print"),
    ("print (", "rule-print"),
    ("printf (", "rule-print"),
    ("for NAME", "rule-for"),
    ("for var", "rule-for"),
    ("for ( let", "rule-for"),
    ("for ( NAME", "rule-for"),
    ("do {", "rule-do"),
    ("else (", "rule-else-if"),
    ("fn NAME ( NAME NAME", "rule-function-form"),
    ("fn NAME ( NAME )", "rule-function-form"),
    ("fn NAME ( NAME ,", "rule-function-form"),
    (") : NAME {", "rule-function-form"),
    ("( float )", "rule-cast"),
    ("( int )", "rule-cast"),
    ("( double )", "rule-cast"),
    ("let NAME NAME", "rule-space-in-name"),
    ("var NAME NAME", "rule-space-in-name"),
    ("let NAME ;", "rule-let-needs-value"),
    (", NAME =", "rule-one-name-a-line"),
    ("= [", "rule-list"),
    ("++ NAME", "rule-prefix-increment"),
    ("-- NAME", "rule-prefix-increment"),
    ("|| NUMBER", "rule-compare-each"),
    ("&& NUMBER", "rule-compare-each"),
];

/// Tokens, and what to type in their place.
const SPELLINGS: &[(&str, &str)] = &[
    ("!= =", "!="),
    ("== =", "=="),
    ("= >", ">="),
    ("= <", "<="),
    ("< >", "!="),
    ("and", "&&"),
    ("or", "||"),
    ("not", "!"),
    ("mod", "%"),
    ("elif", "else if"),
    ("elseif", "else if"),
    ("function", "fn"),
    ("def", "fn"),
    ("func", "fn"),
];

/// The first habit on `line`, or else on the line before, where a statement that naga gave up on may have started.
pub fn near(source: &str, tokens: &[Token<'_>], interface: &Interface, line: usize) -> Option<Problem> {
    let mut found = (0..tokens.len()).filter_map(|index| Place { source, tokens, interface, index }.habit());
    found.clone().find(|problem| problem.line == line).or_else(|| found.find(|problem| problem.line + 1 == line))
}

struct Place<'a> {
    source: &'a str,
    tokens: &'a [Token<'a>],
    interface: &'a Interface,
    index: usize,
}

fn is_name(token: &Token<'_>) -> bool {
    token.is_word() && !vocabulary::KEYWORDS.contains(&token.text)
}

impl Place<'_> {
    fn text(&self, offset: isize) -> &str {
        text_at(self.tokens, self.index.wrapping_add_signed(offset))
    }

    fn starts(&self, pattern: &str) -> bool {
        let mut tokens = self.tokens[self.index..].iter();
        pattern.split(' ').all(|wanted| {
            tokens.next().is_some_and(|token| match wanted {
                "NAME" => is_name(token),
                "NUMBER" => token.kind == TokenKind::Number,
                text => token.text == text,
            })
        })
    }

    /// Underlines `count` tokens from here.
    fn problem(&self, count: usize, message: Message) -> Problem {
        Problem::new(self.source, self.tokens[self.index].start..self.tokens[self.index + count - 1].end(), message)
    }

    fn respell(&self, count: usize, plain: &str) -> Problem {
        let typed = &self.source[self.tokens[self.index].start..self.tokens[self.index + count - 1].end()];
        self.problem(count, msg!("rule-spelled", typed = typed, plain = plain)).fixed_by(plain)
    }

    fn habit(&self) -> Option<Problem> {
        if let Some((_, id)) = PATTERNS.iter().find(|(pattern, _)| self.starts(pattern)) {
            return Some(self.problem(1, msg!(*id)));
        }
        if let Some((pattern, plain)) =
            SPELLINGS.iter().find(|(pattern, _)| self.starts(pattern) && self.text(-1) != "." && self.text(1) != ",")
        {
            let is_a_call = *pattern == "mod" && self.text(1) == "(";
            return Some(if is_a_call {
                self.problem(1, msg!("rule-remainder"))
            } else {
                self.respell(pattern.split(' ').count(), plain)
            });
        }
        match self.tokens[self.index].kind {
            TokenKind::Word => self.control().or_else(|| self.split_name()).or_else(|| self.word()),
            TokenKind::Number => self.number(),
            _ => self.symbol(),
        }
    }

    fn starts_statement(&self) -> bool {
        matches!(self.text(-1), "" | ";" | "{" | "}")
    }

    /// `turn deg`, where there is a `turn_deg`.
    fn split_name(&self) -> Option<Problem> {
        let joined = self.starts("NAME NAME").then(|| [self.text(0), self.text(1)].join("_"))?;
        let mut known = self.tokens.iter().map(|token| token.text).chain(self.interface.names());
        known
            .any(|name| name == joined)
            .then(|| self.problem(2, msg!("rule-split-name", name = joined)).fixed_by(joined))
    }

    fn word(&self) -> Option<Problem> {
        let (word, next) = (self.text(0), self.text(1));
        let lowered = word.to_lowercase();
        Some(if lowered != word && vocabulary::KEYWORDS.contains(&lowered.as_str()) {
            self.respell(1, &lowered)
        } else if self.starts("new NAME") {
            self.problem(1, msg!("rule-new")).fixed_by("")
        } else if ["math", "mathf", "np", "std", "glm"].contains(&lowered.as_str()) && matches!(next, "." | "::") {
            let Some(name) = vocabulary::all().find(|name| name.eq_ignore_ascii_case(self.text(2))) else {
                return Some(self.problem(2, msg!("rule-unknown-function", name = self.text(2))));
            };
            self.problem(3, msg!("rule-namespace", prefix = [word, next].concat(), name = name)).fixed_by(name)
        } else if self.starts("NAME NAME (") && self.starts_statement() {
            self.problem(1, msg!("rule-function-form"))
        } else if self.starts("NAME NAME") && self.starts_statement() && matches!(self.text(2), "=" | ";") {
            // `float x = 1` must stay a float, which a bare `var x = 1` would not.
            let declaration =
                format!("var {next}{}", if matches!(word, "float" | "double" | "f32") { ": f32" } else { "" });
            self.problem(2, msg!("rule-c-declaration", typed = word, declaration = declaration)).fixed_by(declaration)
        } else if self.text(-1) == "." && next == "(" {
            self.problem(1, msg!("rule-method", name = word))
        } else if vocabulary::BUILT_INS.contains(&word)
            && !self.starts_statement()
            && (next == "[" || self.starts("NAME NAME") || self.starts("NAME NUMBER"))
        {
            self.problem(1, msg!("rule-call-brackets", name = word))
        } else {
            return None;
        })
    }

    fn control(&self) -> Option<Problem> {
        let keyword = self.text(0);
        let mut head = self.tokens[self.index..].iter().take_while(|token| !matches!(token.text, "{" | ";"));
        let length = head.clone().count().cast_signed();
        match keyword {
            "if" if !self.starts_statement() && !matches!(self.text(-1), "else" | "break") => {
                Some(self.problem(1, msg!("rule-ternary")))
            }
            "if" | "while" | "case" | "else"
                if self.text(-1) != "break" && self.text(length) != "{" && self.text(length + 1) != "{" =>
            {
                Some(self.problem(1, msg!("rule-braces", keyword = keyword))).filter(|_| self.text(1) != "if")
            }
            "if" | "while" => {
                let equals = head
                    .position(|token| token.text == "=")
                    .map(|offset| Self { index: self.index + offset, ..*self })?;
                let is_alone = !matches!(equals.text(-1), "==" | "!=") && !matches!(equals.text(1), "<" | ">");
                is_alone.then(|| equals.problem(1, msg!("rule-assign-in-condition")).fixed_by("=="))
            }
            "for" => {
                let head = self.tokens[self.index..].iter().take_while(|token| token.text != "{");
                (head.filter(|token| token.text == ";").count() != 2).then(|| self.problem(1, msg!("rule-for")))
            }
            _ => None,
        }
    }

    /// A number with letters stuck to it: `2speed` or `4.0F`.
    fn number(&self) -> Option<Problem> {
        let text = self.text(0);
        let (digits, letters) = text.split_at(text.find(char::is_alphabetic)?);
        if matches!(letters, "F" | "d" | "D" | "L") {
            return Some(self.respell(1, digits));
        }
        let product = format!("{digits} * {letters}");
        let is_a_name =
            self.tokens.iter().any(|token| token.text == letters) || vocabulary::all().any(|name| name == letters);
        (is_a_name && !matches!(letters, "f" | "i" | "u"))
            .then(|| self.problem(1, msg!("rule-implied-product", product = product)).fixed_by(product))
    }

    fn symbol(&self) -> Option<Problem> {
        let is_comparison = |text: &str| matches!(text, "<" | ">" | "<=" | ">=");
        if self.starts("; else")
            || (self.starts("; {")
                && self.tokens[..self.index]
                    .iter()
                    .rev()
                    .take_while(|token| !matches!(token.text, ";" | "{" | "}"))
                    .any(|token| matches!(token.text, "if" | "while")))
        {
            return Some(self.problem(1, msg!("rule-stray-semicolon")).fixed_by(""));
        }
        let mut rest = self.tokens[self.index + 1..]
            .iter()
            .take_while(|token| !matches!(token.text, "&&" | "||" | ";" | "{" | "," | "(" | ")" | "="));
        let is_type = vocabulary::TYPES.contains(&self.text(-1))
            || matches!(self.text(-1), "var" | "ptr")
            || matches!(self.text(1), "<" | ">");
        (is_comparison(self.text(0)) && !is_type && rest.any(|token| is_comparison(token.text)))
            .then(|| self.problem(1, msg!("rule-compare-each")))
    }
}
