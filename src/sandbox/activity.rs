//! Entering a step or a classic bug, which sets the scene up afresh.

use super::{Attempt, Sandbox};
use crate::{
    lesson::format::{Panel, Setup},
    rule::{Name, Values},
};

#[derive(Clone, Debug)]
pub enum Activity {
    Step(usize),
    Bug { index: usize, is_on: bool },
    Challenge(Attempt),
}

impl Sandbox {
    pub fn enter_step(&mut self, index: usize) {
        let index = index.min(self.lesson.spec.steps.len() - 1);
        self.activity = Activity::Step(index);
        self.begin(self.step_setup(index));
    }

    /// The last step is free play, with everything.
    pub(super) fn step_setup(&self, index: usize) -> Setup {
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

    pub(super) fn judge_bug(&mut self) {
        self.is_bug_fixed = false;
        let Activity::Bug { index, is_on: true } = self.activity else { return };
        let (bug, mut changes) = (&self.lesson.spec.bugs[index], self.lesson.spec.bugs[index].set.clone());
        // A bug in the settings can be cured with the controls. One in the rule can only be hidden by them.
        if bug.patch.is_none() {
            changes.set_all(&self.settings().pick(bug.setup.controls.iter().map(Name::as_str)));
        }
        self.is_bug_fixed = self.draft.problem.is_none() && !bug.shows_with(&self.lesson, &changes, &self.draft.rule);
    }

    pub(super) fn begin(&mut self, setup: Setup) {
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
}
