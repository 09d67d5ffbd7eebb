//! Time as a slider. Only the input and some snapshots are kept; any other tick is replayed from them.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
};

use glam::Vec2;

use super::{Keys, MAX_TICKS, Model, TICKS_PER_SECOND, World, snapshots::Snapshots};
use crate::rule::{Expression, Name, Rule, Value, Values};

/// Older ticks are forgotten, so that memory stays bounded.
const KEPT_TICKS: u32 = 10 * 60 * TICKS_PER_SECOND;
const TRAIL_TICKS: usize = 10 * TICKS_PER_SECOND as usize;
const GHOST_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// Odd, so that something which shakes on every other tick still shows as a zigzag.
const GHOST_STRIDE: u32 = 3;

#[derive(Clone, Debug)]
pub enum Input {
    Set(Name, Value),
    Keys(Keys),
    Rule(Arc<Rule>),
}

impl Input {
    fn apply(&self, world: &mut World) {
        match self {
            Self::Set(name, value) => world.values.set(name, value.clone()),
            Self::Keys(keys) => world.keys = *keys,
            Self::Rule(rule) => world.change_rule(rule.clone()),
        }
    }

    fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Set(name, _), Self::Set(earlier_name, _)) => name == earlier_name,
            _ => std::mem::discriminant(self) == std::mem::discriminant(earlier),
        }
    }
}

/// A world that runs ahead of the present, and the tracked points that it passed.
struct Ghost {
    world: World,
    passed: VecDeque<(u32, Vec<Vec2>)>,
}

pub struct Timeline {
    pub model: Model,
    world: World,
    /// Each is from before its tick's input.
    snapshots: Snapshots,
    /// Input at a tick takes effect in the one after.
    inputs: BTreeMap<u32, Vec<Input>>,
    /// What was set in the ticks that are no longer kept.
    forgotten: Values,
    end: u32,
    tracked: Vec<Expression>,
    /// The tracked points of every tick from the first snapshot to the end.
    history: VecDeque<Vec<Vec2>>,
    ghost: Option<Ghost>,
}

impl Timeline {
    /// `tracked` are the points to remember for trails and plots.
    pub fn new(world: World, model: Model, tracked: Vec<Expression>) -> Self {
        let history = [points(&tracked, &world, &model)].into();
        let (snapshots, inputs) = (Snapshots::new(&world), BTreeMap::new());
        Self { model, world, snapshots, inputs, forgotten: Values::default(), end: 0, tracked, history, ghost: None }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn tick(&self) -> u32 {
        self.world.tick
    }

    /// The ticks that can be sought.
    pub fn span(&self) -> std::ops::RangeInclusive<u32> {
        self.snapshots.start()..=self.end
    }

    /// All that was recorded in the last hour, in order, with its tick.
    pub fn inputs(&self) -> impl Iterator<Item = (u32, &Input)> {
        self.inputs.iter().flat_map(|(&tick, inputs)| inputs.iter().map(move |input| (tick, input)))
    }

    /// The last value that each param was given, up to now.
    pub fn settings(&self) -> Values {
        self.set_before(self.tick() + 1)
    }

    fn set_before(&self, tick: u32) -> Values {
        let mut settings = self.forgotten.clone();
        for input in self.inputs.range(..tick).flat_map(|(_, inputs)| inputs) {
            if let Input::Set(name, value) = input {
                settings.set(name, value.clone());
            }
        }
        settings
    }

    /// Records input now. If now is in the past, the old future is dropped and a new one starts.
    pub fn record(&mut self, input: Input) {
        let now = self.tick();
        self.end = now;
        self.inputs.split_off(&(now + 1));
        self.snapshots.drop_after(now);
        self.ghost = None;

        input.apply(&mut self.world);
        let this_tick = self.inputs.entry(now).or_default();
        this_tick.retain(|earlier| !input.replaces(earlier));
        this_tick.push(input);
        self.history.truncate(self.history_index());
        self.history.push_back(points(&self.tracked, &self.world, &self.model));
    }

    /// As if the rule had always been this one. That is true only of a scene whose ticks do not depend on its rule.
    pub fn change_rule_throughout(&mut self, rule: &Arc<Rule>) {
        self.snapshots.worlds_mut().chain([&mut self.world]).for_each(|world| world.change_rule(rule.clone()));
    }

    /// `held` is what is really down. It counts only past the end of the recording.
    pub fn advance(&mut self, held: Keys) {
        if self.tick() == self.end && self.world.keys != held {
            self.record(Input::Keys(held));
        }
        self.world.advance(&self.model);
        self.snapshots.offer(&self.world);
        let now = self.tick();
        if now <= self.end {
            return replay(&self.inputs, &mut self.world);
        }
        self.end = now;
        self.history.push_back(points(&self.tracked, &self.world, &self.model));
        let old_start = self.snapshots.start();
        self.snapshots.forget_before(now.saturating_sub(KEPT_TICKS));
        let start = self.snapshots.start();
        if start > old_start {
            self.history.drain(..(start - old_start) as usize);
            // Input is small, and is kept for as long as a saved scene may be.
            self.forgotten = self.set_before(now.saturating_sub(MAX_TICKS));
            self.inputs = self.inputs.split_off(&now.saturating_sub(MAX_TICKS));
        }
    }

    pub fn seek(&mut self, tick: u32) {
        let tick = tick.clamp(self.snapshots.start(), self.end);
        let snapshot = self.snapshots.latest_by(tick);
        // A short way forward, the present is the nearer place to start from.
        if !(snapshot.tick..tick).contains(&self.tick()) {
            self.world = snapshot.clone();
            replay(&self.inputs, &mut self.world);
        }
        self.ghost = None;
        while self.tick() < tick {
            self.advance(Keys::default());
        }
    }

    /// For each tracked point: where it has lately been, and where it will go if nothing is touched.
    pub fn trails(&mut self) -> Vec<(Vec<Vec2>, Vec<Vec2>)> {
        if self.tracked.is_empty() {
            return Vec::new();
        }
        let (now, index) = (self.tick(), self.history_index());
        let ghost = self.ghost.get_or_insert_with(|| Ghost { world: self.world.clone(), passed: VecDeque::new() });
        ghost.passed.retain(|(tick, _)| *tick > now);
        while ghost.world.tick < now + GHOST_TICKS && ghost.world.fault.is_none() {
            ghost.world.advance(&self.model);
            replay(&self.inputs, &mut ghost.world);
            if ghost.world.tick > now && ghost.world.tick.is_multiple_of(GHOST_STRIDE) {
                ghost.passed.push_back((ghost.world.tick, points(&self.tracked, &ghost.world, &self.model)));
            }
        }
        let trail = |track: usize| {
            let past = self.history.range(index.saturating_sub(TRAIL_TICKS)..=index);
            let ahead = [&self.history[index]].into_iter().chain(ghost.passed.iter().map(|(_, points)| points));
            (past.map(|points| points[track]).collect(), ahead.map(|points| points[track]).collect())
        };
        (0..self.tracked.len()).map(trail).collect()
    }

    fn history_index(&self) -> usize {
        (self.tick() - self.snapshots.start()) as usize
    }
}

/// Applies the input that was recorded at the world's tick.
fn replay(inputs: &BTreeMap<u32, Vec<Input>>, world: &mut World) {
    inputs.get(&world.tick).into_iter().flatten().for_each(|input| input.apply(world));
}

fn points(tracked: &[Expression], world: &World, model: &Model) -> Vec<Vec2> {
    if tracked.is_empty() {
        return Vec::new();
    }
    let (values, _) = world.glance(model);
    tracked.iter().map(|point| point.point(&values)).collect()
}
