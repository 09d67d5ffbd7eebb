//! Trails and plot lines: a point followed through time, or through the values of a param.

use glam::Vec2;
use indexmap::IndexMap;
use serde::Deserialize;

use super::{Model, World};
use crate::rule::{Expression, Name, Value, Values};

const SWEEP_SEGMENTS: usize = 72;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PathSpec {
    pub point: Expression,
    /// The sweep that it follows. Without one it follows time.
    pub sweep: Option<Name>,
}

/// Runs the rule again and again as `t` goes `from` one number `to` another.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sweep {
    pub from: Expression,
    pub to: Expression,
    /// Each param's value for a given `t`.
    #[serde(default)]
    pub set: IndexMap<Name, Expression>,
}

impl Sweep {
    /// A path for each of `points`. `now` holds the world's current named values.
    pub fn run(&self, world: &World, model: &Model, now: &Values, points: &[&Expression]) -> Vec<Vec<Vec2>> {
        let (from, to) = (self.from.number(now), self.to.number(now));
        let (mut varied, mut scope) = (world.clone(), now.clone());
        let mut paths = vec![Vec::new(); points.len()];
        for segment in 0..=SWEEP_SEGMENTS {
            let t = from + (to - from) * segment as f32 / SWEEP_SEGMENTS as f32;
            scope.set("t", t);
            for (name, expression) in &self.set {
                varied.values.set(name, expression.value(&scope).unwrap_or(Value::Number(f32::NAN)));
            }
            let (values, None) = varied.glance(model) else { break };
            let values = values.with("t", t);
            paths.iter_mut().zip(points).for_each(|(path, point)| path.push(point.point(&values)));
        }
        paths
    }
}
