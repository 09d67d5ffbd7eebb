//! Named values: what rules read and write, and what prose, plots and overlays show.

use std::sync::Arc;

use glam::{Vec2, Vec3, Vec4};
use serde::{Deserialize, Serialize};

use crate::{text::number, tr};

pub type Name = smol_str::SmolStr;

/// In a file every number is an `f32`; integers come only from choices and from rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "a number, a vector such as [3, 4], true, false or text")]
pub enum Value {
    Flag(bool),
    Number(f32),
    Integer(i64),
    Vec2(Vec2),
    Vec3(Vec3),
    Vec4(Vec4),
    Text(Name),
    List(Arc<[Value]>),
}

macro_rules! conversions {
    ($($variant:ident($type:ty) $getter:ident),*) => {$(
        impl From<$type> for Value {
            fn from(value: $type) -> Self {
                Self::$variant(value)
            }
        }

        impl Value {
            pub fn $getter(&self) -> Option<$type> {
                if let Self::$variant(value) = self { Some(*value) } else { None }
            }
        }
    )*};
}
conversions!(Flag(bool) flag, Number(f32) float, Integer(i64) integer);
conversions!(Vec2(Vec2) vec2, Vec3(Vec3) vec3, Vec4(Vec4) vec4);

impl<T: Into<Self>> FromIterator<T> for Value {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

impl Value {
    /// A number or vector from one to four components.
    pub fn from_components(components: &[f32]) -> Self {
        match *components {
            [x] => x.into(),
            [x, y] => Vec2::new(x, y).into(),
            [x, y, z] => Vec3::new(x, y, z).into(),
            [x, y, z, w] => Vec4::new(x, y, z, w).into(),
            _ => components.iter().copied().collect(),
        }
    }

    pub fn number(&self) -> Option<f32> {
        self.float().or(self.integer().map(|whole| whole as f32))
    }

    /// A list's items; anything else is its own only item.
    pub fn items(&self) -> &[Self] {
        match self {
            Self::List(items) => items,
            single => std::slice::from_ref(single),
        }
    }

    pub(super) fn floats(&self) -> &[f32] {
        match self {
            Self::Number(number) => std::slice::from_ref(number),
            Self::Vec2(vector) => vector.as_ref(),
            Self::Vec3(vector) => vector.as_ref(),
            Self::Vec4(vector) => vector.as_ref(),
            _ => &[],
        }
    }

    /// Every number inside, in order. A flag is 0 or 1.
    pub fn components(&self) -> Vec<f32> {
        match self {
            Self::Flag(flag) => vec![f32::from(*flag)],
            Self::Integer(whole) => vec![*whole as f32],
            Self::List(items) => items.iter().flat_map(Self::components).collect(),
            other => other.floats().to_vec(),
        }
    }

    pub fn is_defined(&self) -> bool {
        match self {
            Self::List(items) => items.iter().all(Self::is_defined),
            other => other.floats().iter().all(|number| number.is_finite()),
        }
    }

    /// Whether a rule would see the two as the same type.
    pub fn has_type_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::List(a), Self::List(b)) => {
                a.len() == b.len() && a.iter().zip(b.iter()).all(|(a, b)| a.has_type_of(b))
            }
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }

    /// Its type as a rule would write it. Text has none, nor has a list of mixed things.
    pub fn wgsl_type(&self) -> Option<String> {
        Some(match self {
            Self::Flag(_) => "bool".to_owned(),
            Self::Number(_) => "f32".to_owned(),
            Self::Integer(_) => "i32".to_owned(),
            Self::Vec2(_) | Self::Vec3(_) | Self::Vec4(_) => format!("vec{}f", self.floats().len()),
            Self::Text(_) => return None,
            Self::List(items) => {
                let first = items.first().filter(|first| items.iter().all(|item| item.has_type_of(first)))?;
                format!("array<{}, {}>", first.wgsl_type()?, items.len())
            }
        })
    }

    /// For a person to read, with `decimals` or else the usual number of them.
    pub fn show(&self, decimals: Option<usize>) -> String {
        let show_number = |&x: &f32| number::format(x, decimals.unwrap_or(number::usual_decimals(x)));
        match self {
            Self::Flag(flag) => flag.to_string(),
            Self::Integer(whole) => whole.to_string().replace('-', "−"),
            Self::Text(text) => text.to_string(),
            Self::Number(number) => show_number(number),
            Self::List(items) => {
                let shown: Vec<String> = items.iter().take(4).map(|item| item.show(decimals)).collect();
                format!("[{}{}]", shown.join(", "), if items.len() > shown.len() { ", …" } else { "" })
            }
            vector if !vector.is_defined() => tr!("undefined"),
            vector => format!("({})", vector.floats().iter().map(show_number).collect::<Vec<_>>().join(", ")),
        }
    }
}

/// Values by name, in the order they were first set. A scene has a few dozen, so a list beats a hash map.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Values(Vec<(Name, Value)>);

/// Most names differ in their length or their last letter, which is quicker to see than to call `memcmp`.
fn is_same(known: &str, name: &str) -> bool {
    known.len() == name.len() && known.as_bytes().last() == name.as_bytes().last() && known == name
}

impl Values {
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|(known, _)| is_same(known, name)).map(|(_, value)| value)
    }

    pub fn set(&mut self, name: &str, value: impl Into<Value>) {
        match self.0.iter_mut().find(|(known, _)| is_same(known, name)) {
            Some((_, slot)) => *slot = value.into(),
            None => self.0.push((name.into(), value.into())),
        }
    }

    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.set(name, value);
        self
    }

    /// A copy with space for a tick's worth of further values.
    pub fn with_room(&self) -> Self {
        let mut pairs = Vec::with_capacity(self.0.len() + 32);
        pairs.extend_from_slice(&self.0);
        Self(pairs)
    }

    /// Drops the names that were added since this was copied from `original`.
    pub fn keep_as_many_as(&mut self, original: &Self) {
        self.0.truncate(original.0.len());
    }

    pub fn set_all(&mut self, others: &Self) {
        for (name, value) in others.iter() {
            self.set(name, value.clone());
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Value)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value))
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut Value> {
        self.0.iter_mut().map(|(_, value)| value)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.iter().map(|(name, _)| name)
    }

    /// Only the named values that are here.
    pub fn pick<'a>(&self, names: impl IntoIterator<Item = &'a str>) -> Self {
        names.into_iter().filter_map(|name| Some((name.into(), self.get(name)?.clone()))).collect()
    }

    // A missing value reads as undefined, so whatever is drawn from it drops out of the picture.

    pub fn number(&self, name: &str) -> f32 {
        self.get(name).and_then(Value::number).unwrap_or(f32::NAN)
    }

    pub fn vec2(&self, name: &str) -> Vec2 {
        self.get(name).and_then(Value::vec2).unwrap_or(Vec2::NAN)
    }

    pub fn vec3(&self, name: &str) -> Vec3 {
        self.get(name).and_then(Value::vec3).unwrap_or(Vec3::NAN)
    }

    pub fn flag(&self, name: &str) -> bool {
        self.get(name).and_then(Value::flag).unwrap_or(false)
    }

    pub fn text(&self, name: &str) -> &str {
        if let Some(Value::Text(text)) = self.get(name) { text } else { "" }
    }

    /// Which of `options`, each with its constant, has this code. A rule may hand a code back as a float.
    pub fn decode<T: Copy>(&self, code: f32, options: &[(&str, T)]) -> Option<T> {
        options.iter().find(|(constant, _)| self.number(constant) == code).map(|&(_, option)| option)
    }

    /// Which of `options` a choice is set to. The first stands in for any other.
    pub fn chosen<T: Copy>(&self, choice: &str, options: &[(&str, T)]) -> T {
        self.decode(self.number(choice), options).unwrap_or(options[0].1)
    }

    /// A list's items, or nothing.
    pub fn list(&self, name: &str) -> &[Value] {
        self.get(name).map_or(&[], Value::items)
    }

    pub fn vec4(&self, name: &str) -> Vec4 {
        self.get(name).and_then(Value::vec4).unwrap_or(Vec4::NAN)
    }

    /// Whether a choice is set to the option with this constant: `is("method", "FLAT")`.
    pub fn is(&self, choice: &str, constant: &str) -> bool {
        self.get(choice).is_some_and(|chosen| Some(chosen) == self.get(constant))
    }
}

impl FromIterator<(Name, Value)> for Values {
    fn from_iter<I: IntoIterator<Item = (Name, Value)>>(pairs: I) -> Self {
        Self(pairs.into_iter().collect())
    }
}

impl<'de> Deserialize<'de> for Values {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(indexmap::IndexMap::<Name, Value>::deserialize(deserializer)?.into_iter().collect())
    }
}

impl Serialize for Values {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}
