//! A setting of a lesson, declared once. Its control, its handle's limits and `--set` all come from here.

use indexmap::IndexMap;
use serde::Deserialize;

use crate::{
    import, msg,
    rule::{Expression, Name, Value, Values},
    text::{Message, number, unknown},
};

/// Past this, squaring a length overflows an `f32` and right answers would come out as undefined.
const LARGEST: f32 = 1e9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ParamKind {
    /// A number, a vector, a list of them or a flag, as its default is.
    #[default]
    Plain,
    Whole,
    Choice,
    Color,
    /// These four are one of `choices`, which are built in, or else a file.
    Image,
    Sheet,
    Objects,
    Mesh,
}

impl ParamKind {
    /// The kind of file that it takes, if it takes one.
    pub fn file(self) -> Option<import::Kind> {
        match self {
            Self::Image => Some(import::Kind::Image),
            Self::Sheet => Some(import::Kind::Sheet),
            Self::Objects => Some(import::Kind::Objects),
            Self::Mesh => Some(import::Kind::Mesh),
            Self::Plain | Self::Whole | Self::Choice | Self::Color => None,
        }
    }

    pub fn takes_files(self) -> bool {
        self.file().is_some()
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a param such as `{ default = 3, range = [0, 10] }`")]
pub struct Param {
    #[serde(default)]
    pub kind: ParamKind,
    pub default: Value,
    /// The ends of its slider. A typed value may lie outside them.
    pub range: Option<[f32; 2]>,
    pub step: Option<f32>,
    /// The values that make sense. Anything outside is refused.
    pub limits: Option<[f32; 2]>,
    #[serde(default)]
    pub unit: String,
    #[serde(default)]
    pub choices: Vec<Name>,
    /// The integer that a rule sees for each choice. The lesson numbers them, so that params can share a name.
    #[serde(skip)]
    pub codes: Vec<i64>,
    /// Other params that picking a choice sets.
    #[serde(default)]
    pub presets: IndexMap<Name, Values>,
    /// Its control is offered only while this holds.
    pub when: Option<Expression>,
    /// It comes with the scene, and the lesson says nothing about it.
    #[serde(skip)]
    pub is_inherited: bool,
}

/// What a rule calls a choice: `east-west` is `EAST_WEST`.
pub fn constant_name(choice: &str) -> Name {
    choice.to_uppercase().replace('-', "_").into()
}

impl Param {
    /// How far one notch of its control moves it.
    pub fn step(&self) -> f32 {
        let by_range = self
            .range
            .filter(|_| self.kind != ParamKind::Whole)
            .map(|[low, high]| number::round_step((high - low) / 200.0));
        self.step.or(by_range).unwrap_or(1.0)
    }

    /// Reads a value as typed on the command line.
    pub fn parse(&self, name: &str, typed: &str) -> Result<Value, Message> {
        let numbers = || {
            typed.trim().trim_matches(['(', ')', '[', ']']).split(',').map(number::parse).collect::<Option<Vec<f32>>>()
        };
        let value = match &self.default {
            Value::Text(_) => Some(Value::Text(typed.into())),
            Value::Flag(_) => match typed.trim().to_lowercase().as_str() {
                "true" | "on" => Some(true.into()),
                "false" | "off" => Some(false.into()),
                _ => None,
            },
            Value::List(items) => {
                numbers().map(|all| all.chunks(items[0].components().len()).map(Value::from_components).collect())
            }
            _ => numbers().as_deref().map(Value::from_components),
        };
        value.filter(|value| value.has_type_of(&self.default)).ok_or_else(|| self.wrong_form(name, typed))
    }

    /// Checks a value as a person gives it, and returns it as the rule sees it.
    pub fn admit(&self, name: &str, value: &Value) -> Result<Value, Message> {
        let given = value.integer().map_or_else(|| value.clone(), |whole| Value::Number(whole as f32));
        if !given.has_type_of(&self.default) || !given.is_defined() {
            return Err(self.wrong_form(name, &value.show(None)));
        }
        let [low, high] =
            self.limits.unwrap_or(if self.kind == ParamKind::Color { [0.0, 1.0] } else { [-LARGEST, LARGEST] });
        if given.components().iter().any(|component| !(low..=high).contains(component)) {
            let high = high.min(LARGEST);
            return Err(msg!("param-outside", name = name, value = given.show(Some(6)), low = low, high = high));
        }
        match (self.kind, given) {
            (ParamKind::Choice, Value::Text(choice)) => match self.choices.iter().position(|known| *known == choice) {
                Some(index) => Ok(Value::Integer(self.codes[index])),
                None => Err(unknown(msg!("kind-choice", name = name), &choice, self.choices.iter().map(Name::as_str))),
            },
            (ParamKind::Whole, Value::Number(number)) if number.fract() == 0.0 => Ok(Value::Integer(number as i64)),
            (ParamKind::Whole, _) => Err(self.wrong_form(name, &value.show(None))),
            (_, given) => Ok(given),
        }
    }

    /// The reverse of [`Self::admit`].
    pub fn publish(&self, value: &Value) -> Value {
        let chosen = self.codes.iter().position(|&code| value.integer() == Some(code));
        chosen.map_or_else(|| value.clone(), |index| Value::Text(self.choices[index].clone()))
    }

    /// The nearest value that [`Self::admit`] takes, for a drag that has gone too far.
    pub fn limit(&self, value: Value) -> Value {
        match (self.limits, &value) {
            (Some([low, high]), Value::Number(_) | Value::Vec2(_) | Value::Vec3(_)) => Value::from_components(
                &value.components().iter().map(|component| component.max(low).min(high)).collect::<Vec<_>>(),
            ),
            _ => value,
        }
    }

    fn wrong_form(&self, name: &str, given: &str) -> Message {
        let example = self.default.components().iter().map(f32::to_string).collect::<Vec<_>>().join(",");
        let form = match &self.default {
            Value::Flag(_) => msg!("form-flag"),
            Value::Text(_) => msg!("form-choice", choices = self.choices.join(", ")),
            Value::Number(_) if self.kind == ParamKind::Whole => msg!("form-whole", example = example),
            Value::Number(_) => msg!("form-number", example = example),
            numbers => msg!("form-numbers", count = numbers.components().len(), example = example),
        };
        msg!("param-form", name = name, form = form, given = given)
    }
}
