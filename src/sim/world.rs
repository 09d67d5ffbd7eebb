//! Everything that a moment in a lesson consists of.

use std::sync::Arc;

use indexmap::IndexMap;

use super::{Assets, Keys, Run, Scene};
use crate::rule::{Event, Expression, Name, Problem, Rule, Values, first_past_the_end, first_undefined, name_locals};

/// What the lesson file adds around the rule.
#[derive(Clone, Debug, Default)]
pub struct Model {
    /// The rule's results, as they are before it runs. They are not kept from one tick to the next.
    pub outputs: Values,
    /// Params that move by themselves, such as a turning light: motion that the lesson does not teach.
    pub each_tick: IndexMap<Name, Expression>,
    /// Further named values, worked out in order once the rule has run.
    pub derived: IndexMap<Name, Expression>,
    /// Flags that are true while a key is held.
    pub buttons: Vec<(Name, Keys)>,
    pub assets: Assets,
}

#[derive(Clone, Debug)]
pub struct World {
    pub tick: u32,
    /// Params and state.
    pub values: Values,
    pub scene: Box<dyn Scene>,
    pub rule: Arc<Rule>,
    pub keys: Keys,
    /// Those of the last tick.
    pub sounds: Vec<&'static str>,
    /// Why the last tick did not finish.
    pub fault: Option<Problem>,
    /// The line that first made the state undefined. Later ticks only pass the NaN along.
    undefined_since: Option<Event>,
}

/// The named values of a moment, and the run of the rule that gave them.
#[derive(Clone, Debug)]
pub struct Observation {
    pub values: Values,
    pub trace: Vec<Event>,
    pub fault: Option<Problem>,
    /// Something legal that the learner probably did not mean.
    pub warning: Option<Problem>,
    /// The first line that made a value undefined.
    pub undefined: Option<Event>,
}

impl Model {
    /// All that the rule can read: params and state, the clock, the keys and what the scene adds.
    pub fn inputs(&self, values: &Values, scene: &dyn Scene, tick: u32, keys: Keys) -> Values {
        let mut inputs = values.with_room().with("tick", tick as f32).with("keys", keys.arrows());
        self.buttons.iter().for_each(|(name, key)| inputs.set(name, keys.has_any(*key)));
        inputs.set_all(&self.outputs);
        scene.prepare(&mut inputs, &self.assets);
        inputs
    }
}

impl World {
    pub fn new(values: Values, scene: Box<dyn Scene>, rule: Arc<Rule>) -> Self {
        Self {
            tick: 0,
            values,
            scene,
            rule,
            keys: Keys::default(),
            sounds: Vec::new(),
            fault: None,
            undefined_since: None,
        }
    }

    fn inputs(&self, model: &Model) -> Values {
        model.inputs(&self.values, self.scene.as_ref(), self.tick, self.keys)
    }

    pub fn advance(&mut self, model: &Model) {
        let mut next = self.inputs(model);
        let mut run = Run {
            values: &mut next,
            rule: &self.rule,
            assets: &model.assets,
            keys: self.keys,
            trace: None,
            is_brief: false,
            sounds: Vec::new(),
        };
        self.fault = self.scene.tick(&mut run).err();
        self.sounds = run.sounds;
        for (name, motion) in &model.each_tick {
            if let Some(value) = motion.value(&next) {
                next.set(name, value);
            }
        }
        next.keep_as_many_as(&self.values);
        if next.iter().all(|(_, value)| value.is_defined()) {
            self.undefined_since = None;
        } else if self.undefined_since.is_none() {
            self.undefined_since = self.observe(model).undefined;
        }
        self.values = next;
        self.tick += 1;
    }

    pub fn change_rule(&mut self, rule: Arc<Rule>) {
        self.rule = rule;
        self.fault = None;
        self.undefined_since = None;
    }

    /// Traces the coming tick without taking it: `let`s and outputs are that tick's, and the state is as it stands.
    pub fn observe(&self, model: &Model) -> Observation {
        let (values, trace, fault) = self.trace(model, false);
        let undefined = self.undefined_since.as_ref().or_else(|| first_undefined(&trace)).cloned();
        let warning = self.rule.warnings().first().cloned().or_else(|| first_past_the_end(&trace, self.rule.source()));
        Observation { values, trace, warning, fault, undefined }
    }

    /// Only the values and the fault of [`Self::observe`], which is quicker.
    pub fn glance(&self, model: &Model) -> (Values, Option<Problem>) {
        let (values, _, fault) = self.trace(model, true);
        (values, fault)
    }

    fn trace(&self, model: &Model, is_brief: bool) -> (Values, Vec<Event>, Option<Problem>) {
        let (mut values, mut trace) = (self.inputs(model), Vec::with_capacity(32));
        let (rule, assets, keys) = (&self.rule, &model.assets, self.keys);
        let mut run =
            Run { values: &mut values, rule, assets, keys, trace: Some(&mut trace), is_brief, sounds: Vec::new() };
        let fault = self.scene.observe(&mut run).err();
        values.values_mut().zip(self.values.iter()).for_each(|(after, (_, now))| after.clone_from(now));
        name_locals(&trace, &mut values);
        for (name, expression) in &model.derived {
            if let Some(value) = expression.value(&values) {
                values.set(name, value);
            }
        }
        (values, trace, fault.or_else(|| self.fault.clone()))
    }

    /// The world `ticks` later with no new input, or as far as its rule gets.
    pub fn after(mut self, ticks: u32, model: &Model) -> Self {
        for _ in 0..ticks {
            if self.fault.is_none() {
                self.advance(model);
            }
        }
        self
    }
}
