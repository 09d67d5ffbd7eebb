//! An open lesson: what the learner is doing, their settings and their rule. The window and the command line both
//! drive this.

mod attempt;
mod editing;
mod picture;
pub mod progress;

use std::{collections::BTreeMap, path::Path, sync::Arc};

pub use attempt::Attempt;
pub use editing::Draft;
pub use picture::Picture;

use crate::{
    import,
    lesson::{
        Lesson,
        format::{Panel, Setup, Task},
    },
    msg,
    rule::{Name, Rule, Value, Values},
    sim::{Input, Keys, Model, ParamKind, Timeline},
    text::{Message, unknown},
};

#[derive(Clone, Debug)]
pub enum Activity {
    Step(usize),
    Bug { index: usize, is_on: bool },
    Challenge(Attempt),
}

pub struct Sandbox {
    lesson: Arc<Lesson>,
    activity: Activity,
    setup: Setup,
    /// The learner's settings from before the last restart.
    carried: Values,
    is_bug_fixed: bool,
    overlays: Vec<Name>,
    draft: Draft,
    /// The learner's text for each version of the rule that they have changed.
    edits: BTreeMap<String, String>,
    timeline: Timeline,
    /// The solution, run beside a rule that failed a challenge.
    rival: Option<Timeline>,
    is_playing: bool,
    picture: Option<Arc<Picture>>,
    visit: u64,
}

/// The index of one of a lesson's steps, bugs or challenges.
pub fn index_of<T>(kind: Message, id: &str, all: &crate::lesson::format::ById<T>) -> Result<usize, Message> {
    all.get_index_of(id).ok_or_else(|| unknown(kind, id, all.keys().map(Name::as_str)))
}

impl Sandbox {
    /// Opens with every param at its default, and the panels and overlays of free play.
    pub fn new(lesson: Arc<Lesson>) -> Self {
        Self::with_edits(lesson, BTreeMap::new())
    }

    pub fn with_edits(lesson: Arc<Lesson>, edits: BTreeMap<String, String>) -> Self {
        let last = lesson.spec.steps.len() - 1;
        let mut sandbox = Self {
            activity: Activity::Step(last),
            setup: Setup::default(),
            carried: Values::default(),
            is_bug_fixed: false,
            overlays: Vec::new(),
            draft: Draft::of(lesson.rule()),
            edits,
            timeline: Timeline::new(lesson.start.clone(), lesson.model.clone(), Vec::new()),
            rival: None,
            is_playing: false,
            picture: None,
            visit: 0,
            lesson,
        };
        sandbox.begin(Setup { set: Values::default(), ticks: 0, play: false, ..sandbox.step_setup(last) });
        sandbox
    }

    /// The scene as the gallery shows it.
    pub fn cover(lesson: Arc<Lesson>) -> Self {
        let mut sandbox = Self::new(lesson);
        sandbox.begin(sandbox.lesson.spec.cover.clone());
        sandbox
    }

    pub fn lesson(&self) -> &Arc<Lesson> {
        &self.lesson
    }

    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    /// Changes whenever a step, bug or challenge is entered, so that a view knows to start afresh.
    pub fn visit(&self) -> u64 {
        self.visit
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn shows(&self, panel: Panel) -> bool {
        self.setup.panels.contains(&panel)
    }

    pub fn enter_step(&mut self, index: usize) {
        let index = index.min(self.lesson.spec.steps.len() - 1);
        self.activity = Activity::Step(index);
        self.begin(self.step_setup(index));
    }

    /// The last step is free play, with everything.
    fn step_setup(&self, index: usize) -> Setup {
        let spec = &self.lesson.spec;
        let mut setup = Setup { set: spec.every_step.clone(), ..spec.steps[index].clone() };
        setup.set.set_all(&spec.steps[index].set);
        if index + 1 == spec.steps.len() {
            setup.controls = spec.params.keys().cloned().collect();
            setup.plots = spec.plots.keys().cloned().collect();
            setup.panels = vec![Panel::Rule, Panel::Timeline, Panel::Switches, Panel::Table];
        }
        setup
    }

    /// Sets the scene up for a classic bug. Switched off, the same scene runs rightly, for comparison.
    pub fn enter_bug(&mut self, index: usize, is_on: bool) {
        let bug = &self.lesson.spec.bugs[index];
        let mut setup = bug.setup.clone();
        setup.panels.extend([Panel::Rule, Panel::Timeline]);
        if is_on {
            setup.set.set_all(&bug.set);
            setup.patch.clone_from(&bug.patch);
        }
        self.activity = Activity::Bug { index, is_on };
        self.begin(setup);
    }

    /// Whether the learner's own changes have cured the bug that is on.
    pub fn is_bug_fixed(&self) -> bool {
        self.is_bug_fixed
    }

    fn judge_bug(&mut self) {
        self.is_bug_fixed = matches!(self.activity, Activity::Bug { index, is_on: true } if {
            let (bug, settings) = (&self.lesson.spec.bugs[index], self.settings());
            let mut changes = bug.set.clone();
            changes.set_all(&settings.pick(bug.set.names().chain(bug.setup.controls.iter().map(Name::as_str).filter(|_| bug.patch.is_none()))));
            self.draft.problem.is_none() && !bug.shows_with(&self.lesson, &changes, &self.draft.rule)
        });
    }

    /// All that the learner has set since the activity began, up to the current tick.
    fn settings(&self) -> Values {
        let mut settings = self.carried.clone();
        settings.set_all(&self.lesson.publish(&self.timeline.settings()));
        settings
    }

    fn begin(&mut self, setup: Setup) {
        self.visit += 1;
        self.setup = setup;
        self.carried = Values::default();
        self.overlays.clone_from(&self.setup.overlays);
        self.is_playing = self.setup.play;
        self.rival = None;
        self.open_draft();
        self.start_from(Values::default());
        self.run(self.setup.ticks);
        self.judge_bug();
    }

    fn fresh_timeline(&self, rule: &Arc<Rule>) -> Timeline {
        let model = Model { assets: self.timeline.model.assets.clone(), ..self.lesson.model.clone() };
        let followed = self.lesson.spec.paths.values().filter(|path| path.sweep.is_none());
        Timeline::new(
            self.lesson.world([&self.setup.set, &self.carried], rule),
            model,
            followed.map(|path| path.point.clone()).collect(),
        )
    }

    /// Back to tick 0, with the settings and the rule as they are now.
    pub fn restart(&mut self) {
        self.start_from(self.settings());
    }

    fn start_from(&mut self, settings: Values) {
        self.carried = settings;
        self.timeline = self.fresh_timeline(&self.draft.rule);
        self.rival = self.rival.as_ref().map(|_| self.fresh_timeline(self.lesson.rule()));
        self.picture = None;
    }

    fn each_timeline(&mut self, change: impl FnMut(&mut Timeline)) {
        [&mut self.timeline].into_iter().chain(&mut self.rival).for_each(change);
        self.picture = None;
    }

    /// Steps forward, unless the rule is stopped on the way.
    pub fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.each_timeline(Timeline::advance);
            if self.timeline.world().fault.is_some() {
                self.is_playing = false;
                break;
            }
        }
    }

    /// Runs as live play does: it stops where a challenge is judged, and starts over where the lesson says so.
    pub fn play(&mut self, ticks: u32) {
        let left = self.judged_at().map(|end| end.saturating_sub(self.timeline.tick())).filter(|&left| left > 0);
        self.run(ticks.min(left.unwrap_or(ticks)));
        self.is_playing &= left.is_none_or(|left| left > ticks);
        let is_over =
            self.lesson.spec.restart_when.as_ref().is_some_and(|over| over.holds(&self.timeline.world().values));
        if is_over && ticks > 0 && self.judged_at().is_none() {
            self.restart();
        }
    }

    pub fn seek(&mut self, tick: u32) {
        self.each_timeline(|timeline| timeline.seek(tick));
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn set_playing(&mut self, is_playing: bool) {
        self.is_playing = is_playing;
    }

    pub fn hold(&mut self, keys: Keys) {
        // A challenge is judged on its settings alone, so keys would only make the scene disagree with the verdict.
        if !matches!(self.activity, Activity::Challenge(_)) && self.timeline.hold(keys) {
            self.record(&Input::Keys(keys));
        }
    }

    /// New input in the past drops the old future, but not the rule that was written in it.
    fn record(&mut self, input: &Input) {
        if self.is_replaying_older_rule() {
            self.timeline.record(Input::Rule(self.draft.rule.clone()));
        }
        self.each_timeline(|timeline| timeline.record(input.clone()));
    }

    /// Sets a param. If it is refused, nothing changes.
    pub fn set(&mut self, name: &str, value: Value) -> Result<(), Message> {
        let (admitted, param) = (self.lesson.admit(name, &value)?, self.lesson.param(name)?);
        if let (ParamKind::Image, Value::Text(file)) = (param.kind, &value)
            && !param.choices.contains(file)
        {
            let path = Path::new(file.as_str());
            if path.extension().is_none() && !path.exists() {
                return Err(unknown(msg!("kind-choice", name = name), file, param.choices.iter().map(Name::as_str)));
            }
            let image = import::image::load(path)?;
            self.each_timeline(|timeline| drop(timeline.model.assets.images.insert(file.clone(), image.clone())));
        }
        admitted.iter().for_each(|(name, value)| self.record(&Input::Set(name.into(), value.clone())));
        if matches!(self.task(), Some(Task::Reach(_))) && self.judged_at() > Some(0) {
            self.restart();
            self.is_playing = true;
        }
        self.judge_bug();
        Ok(())
    }

    /// Sets what a handle stands for. Taking hold of something that moves by itself stops the clock.
    pub fn drag(&mut self, name: &str, value: Value) {
        if name == attempt::GUESS {
            return self.guess(Some(value));
        }
        self.is_playing &= !self.lesson.spec.each_tick.contains_key(name);
        if let Ok(value) = self.lesson.param(name).map(|param| param.limit(value))
            && self.timeline.world().values.get(name) != Some(&value)
        {
            // A drag that has no value, such as an angle about its own centre, leaves the param as it was.
            self.set(name, value).ok();
        }
    }

    pub fn is_overlay_on(&self, id: &str) -> bool {
        self.overlays.iter().any(|on| on == id)
    }

    pub fn switch_overlay(&mut self, id: &str, is_on: bool) -> Result<(), Message> {
        let known = &self.lesson.spec.overlays;
        if !known.iter().any(|known| known == id) {
            return Err(unknown(msg!("kind-overlay"), id, known.iter().map(Name::as_str)));
        }
        self.overlays.retain(|on| on != id);
        self.overlays.extend(is_on.then(|| id.into()));
        self.picture = None;
        Ok(())
    }

    /// The named values as programs read them: choices by name, and no constants.
    pub fn readouts(&self) -> Result<Values, Message> {
        let seen = self.timeline.world().observe(&self.timeline.model);
        if let Some(problem) = seen.fault {
            return Err(problem.into());
        }
        let constants = &self.lesson.rule().interface().constants;
        let published =
            self.lesson.publish(&seen.values.pick(seen.values.names().filter(|name| constants.get(name).is_none())));
        Ok(published.with("tick", i64::from(self.timeline.tick())))
    }
}
