//! One-line WGSL over named values, as lesson files use for shapes, formulas, plots and goals.

use std::{cell::RefCell, collections::HashMap, sync::Arc};

use glam::Vec2;
use serde::Deserialize;

use super::{
    Interface, Name, Rule, Value, Values,
    lexer::{self, text_at},
    vocabulary,
};
use crate::{
    msg,
    text::{Message, unknown},
};

/// In a file it is a string of WGSL, or a plain value such as `2` or `[0, 1]`.
#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub struct Expression(Value);

/// An expression's WGSL for one set of types. It is built again if an edit to the rule changes them.
struct Built {
    /// The named values it reads. Each is renamed by its place here, so that `dot` and `target` are usable names.
    names: Vec<Name>,
    body: String,
    arguments: Values,
    rule: Option<Result<Rule, Message>>,
}

thread_local! {
    static BUILT: RefCell<HashMap<Name, Built>> = RefCell::default();
}

impl Expression {
    pub fn new(source: &str) -> Self {
        Self(Value::Text(source.into()))
    }

    /// Empty for a plain value.
    pub fn source(&self) -> &str {
        if let Value::Text(source) = &self.0 { source } else { "" }
    }

    pub fn try_value(&self, values: &Values) -> Result<Value, Message> {
        let Value::Text(source) = &self.0 else { return Ok(self.0.clone()) };
        if let Some(value) = values.get(source) {
            return Ok(value.clone());
        }
        BUILT.with_borrow_mut(|built| built.entry(source.clone()).or_insert_with(|| Built::new(source)).run(values))
    }

    /// `None` when it reads a value that is not there, as after the learner removes a `let`.
    pub fn value(&self, values: &Values) -> Option<Value> {
        self.try_value(values).ok()
    }

    pub fn number(&self, values: &Values) -> f32 {
        self.value(values).and_then(|value| value.number()).unwrap_or(f32::NAN)
    }

    pub fn point(&self, values: &Values) -> Vec2 {
        self.value(values).and_then(|value| value.vec2()).unwrap_or(Vec2::NAN)
    }

    pub fn holds(&self, values: &Values) -> bool {
        self.value(values) == Some(Value::Flag(true))
    }
}

impl Built {
    fn new(source: &str) -> Self {
        let tokens = lexer::code(source);
        let mut names: Vec<Name> = Vec::new();
        let mut body = String::new();
        for (index, token) in tokens.iter().enumerate() {
            let is_value = token.is_word()
                && text_at(&tokens, index + 1) != "("
                && text_at(&tokens, index.wrapping_sub(1)) != "."
                && !["true", "false", "PI", "TAU"].contains(&token.text)
                && !vocabulary::TYPES.contains(&token.text);
            if is_value && !names.iter().any(|name| name == token.text) {
                names.push(token.text.into());
            }
            match names.iter().position(|name| is_value && name == token.text) {
                Some(place) => body += &format!("v{place} "),
                None => body += &format!("{} ", token.text),
            }
        }
        let arguments = (0..names.len()).map(|place| (format!("v{place}").into(), Value::Flag(false))).collect();
        Self { names, body, arguments, rule: None }
    }

    fn run(&mut self, values: &Values) -> Result<Value, Message> {
        for (name, argument) in self.names.iter().zip(self.arguments.values_mut()) {
            let value = values.get(name).ok_or_else(|| unknown(msg!("kind-value"), name, values.names()))?;
            if !value.has_type_of(argument) {
                self.rule = None;
            }
            argument.clone_from(value);
        }
        let rule = self.rule.get_or_insert_with(|| {
            let typed =
                self.arguments.iter().map(|(name, value)| format!("{name}: {}", value.wgsl_type().unwrap_or_default()));
            let source = format!("fn main({}) {{ let result = {}; }}", typed.collect::<Vec<_>>().join(", "), self.body);
            let interface =
                Interface { functions: vec![("main".into(), self.arguments.clone())], ..Interface::default() };
            Rule::compile(&source, &Arc::new(interface)).map_err(|problem| problem.message)
        });
        let mut events = Vec::new();
        rule.as_ref().map_err(Clone::clone)?.call("main", &mut self.arguments, Some(&mut events))?;
        events.pop().map(|event| event.value).ok_or_else(|| msg!("rule-mismatch"))
    }
}
