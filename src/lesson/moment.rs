//! A lesson's quantities at one moment, as its prose and formulas read them.

use super::{Lesson, marking};
use crate::{
    rule::{Expression, Value, Values, lexer},
    text::math::Quantities,
};

#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub lesson: &'a Lesson,
    pub values: &'a Values,
}

/// What is shown in place of a value that a teacher has hidden.
pub const UNKNOWN: &str = "?";
/// Lists what the hidden values really are. No rule can use this name.
pub const HIDDEN_VALUES: &str = "hidden values";

impl Moment<'_> {
    /// It is [`UNKNOWN`] if it is worked out from a hidden value, or comes to one by another road.
    pub fn value(&self, expression: &str) -> Option<Value> {
        let value = Expression::new(expression).value(self.values);
        let Some(secrets) = self.values.get(HIDDEN_VALUES) else { return value };
        let reads_one = lexer::code(expression).iter().any(|token| self.values.text(token.text) == UNKNOWN);
        let is_one = |value: &Value| secrets.items().iter().any(|secret| marking::agrees(value, secret, 0.0));
        let is_given = !expression.contains(' ')
            && self.lesson.spec.params.contains_key(expression.split('.').next().unwrap_or_default());
        let is_given_away = !is_given && value.as_ref().is_some_and(is_one);
        if reads_one || is_given_away { Some(Value::Text(UNKNOWN.into())) } else { value }
    }
}

impl Quantities for Moment<'_> {
    fn numbers(&self, expression: &str) -> Option<Vec<f32>> {
        self.value(expression).map(|value| value.components())
    }

    fn color(&self, expression: &str) -> Option<u8> {
        self.lesson.ink_of(expression)?.quantity().map(|index| index as u8)
    }
}
