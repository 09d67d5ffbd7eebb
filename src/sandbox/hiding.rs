//! What a teacher has covered up until the class has guessed.
//!
//! A hidden value still moves the scene. It is taken out of the picture's values and words, which every panel reads.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Picture, Sandbox};
use crate::{
    draw::Item,
    lesson::{HIDDEN_VALUES, UNKNOWN},
    rule::{Name, Value, Values},
    text::number,
};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hidden {
    Rule,
    /// Counted from 0 on the page.
    Formula(usize),
    Value(Name),
}

impl Sandbox {
    pub fn hidden(&self) -> &BTreeSet<Hidden> {
        &self.hidden
    }

    pub fn hide(&mut self, what: Hidden, is_hidden: bool) {
        if is_hidden {
            self.hidden.insert(what)
        } else {
            self.hidden.remove(&what)
        };
        self.picture = None;
    }

    pub fn reveal_all(&mut self) {
        self.hidden.clear();
        self.picture = None;
    }

    /// The hidden values, and the other forms of each: an angle in radians gives away the same angle in degrees.
    fn covered(&self, values: &Values) -> Values {
        let is_form_of = |hidden: &Name, name: &str, value: &Value| {
            let ink = self.lesson.ink_of(name).filter(|_| !self.lesson.spec.params.contains_key(name));
            ink.is_some()
                && ink == self.lesson.ink_of(hidden)
                && values.get(hidden).is_some_and(|it| it.has_type_of(value))
        };
        let is_covered = |&(name, value): &(&str, &Value)| {
            let covers = |hidden: &Name| hidden == name || is_form_of(hidden, name, value);
            self.hidden.iter().any(|hidden| matches!(hidden, Hidden::Value(hidden) if covers(hidden)))
        };
        values.pick(values.iter().filter(is_covered).map(|(name, _)| name))
    }

    pub(super) fn cover_up(&self, picture: &mut Picture) {
        let covered = self.covered(&picture.seen.values);
        if covered.names().next().is_none() {
            return;
        }
        let unknown = || Value::Text(UNKNOWN.into());
        let secrets: Value = covered.iter().map(|(_, value)| value.clone()).collect();
        for event in &mut picture.seen.trace {
            if event.name().map_or(secrets.items().contains(&event.value), |name| covered.get(name).is_some()) {
                event.value = unknown();
            }
        }
        // A scene words its own labels, so a hidden number is known there only by its digits.
        let numbers = secrets.components();
        let items = picture.drawing.panes.iter_mut().flat_map(|pane| &mut pane.items);
        let labels = items.filter_map(|item| match item {
            Item::Label { text, .. } | Item::Text { text, .. } => Some(text),
            _ => None,
        });
        let cells = picture.drawing.table.iter_mut().flat_map(|table| table.rows.iter_mut().flatten());
        labels.chain(cells).for_each(|text| *text = without(&numbers, text));
        covered.names().for_each(|name| picture.seen.values.set(name, unknown()));
        picture.seen.values.set(HIDDEN_VALUES, secrets);
    }
}

/// The text with a question mark for each number that one of `secrets` rounds to, whatever its sign.
fn without(secrets: &[f32], text: &str) -> String {
    let characters: Vec<char> = text.chars().collect();
    let is_numeric = |character: &char| character.is_ascii_digit() || "−.".contains(*character);
    let stretch = |stretch: &[char]| {
        let whole: String = stretch.iter().collect();
        let digits = whole.trim_start_matches('−').trim_end_matches('.');
        let decimals = digits.split_once('.').map_or(0, |(_, decimals)| decimals.len());
        let shown = number::parse(digits);
        let is_secret = |secret: &f32| number::parse(&number::format(secret.abs(), decimals)) == shown;
        if shown.is_some() && secrets.iter().any(is_secret) { UNKNOWN.to_owned() } else { whole }
    };
    characters.chunk_by(|a, b| is_numeric(a) == is_numeric(b)).map(stretch).collect()
}
