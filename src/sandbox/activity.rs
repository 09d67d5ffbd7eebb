//! The pages of a lesson. Entering one sets the scene up afresh, except for the user's own files.

use serde::{Deserialize, Serialize};

use super::{Attempt, Sandbox};
use crate::{
    lesson::format::{ById, ENGINES, Panel, Setup},
    msg,
    rule::{Name, Values},
    text::{Message, unknown},
};

#[derive(Clone, Debug)]
pub enum Activity {
    Step(usize),
    Bug {
        index: usize,
        is_on: bool,
    },
    Challenge(Attempt),
    /// The card that carries the lesson into a game engine.
    Engines,
}

/// Each retry is dealt after the one before, so a page cannot ask for too many.
const MAX_ROUND: u64 = 1000;

/// An activity by its id, which outlasts changes to the order of a lesson.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Page {
    /// Free play, with every param at its default.
    #[default]
    Defaults,
    Step(Name),
    /// With its round.
    Challenge(Name, u64),
    Bug(Name),
    BugOff(Name),
    Engines,
}

fn index_of<T>(kind: Message, id: &str, all: &ById<T>) -> Result<usize, Message> {
    all.get_index_of(id).ok_or_else(|| unknown(kind, id, all.keys().map(Name::as_str)))
}

impl Sandbox {
    pub fn page(&self) -> Page {
        match &self.activity {
            _ if self.is_at_defaults => Page::Defaults,
            Activity::Step(_) => Page::Step(self.section_id()),
            Activity::Challenge(attempt) => Page::Challenge(self.section_id(), attempt.round),
            Activity::Bug { is_on: true, .. } => Page::Bug(self.section_id()),
            Activity::Bug { .. } => Page::BugOff(self.section_id()),
            Activity::Engines => Page::Engines,
        }
    }

    /// Which section of the prose goes with this page.
    pub fn section_id(&self) -> Name {
        let spec = &self.lesson.spec;
        match &self.activity {
            Activity::Step(index) => spec.steps.keys()[*index].clone(),
            Activity::Challenge(attempt) => spec.challenges.keys()[attempt.index].clone(),
            Activity::Bug { index, .. } => spec.bugs.keys()[*index].clone(),
            Activity::Engines => ENGINES.into(),
        }
    }

    pub fn page_title(&self) -> &str {
        let lesson = &self.lesson;
        if self.is_at_defaults { lesson.title() } else { &lesson.prose.section(&self.section_id()).title }
    }

    pub fn enter(&mut self, page: &Page) -> Result<(), Message> {
        let spec = &self.lesson.clone().spec;
        match page {
            Page::Defaults => self.enter_defaults(),
            Page::Step(id) => self.enter_step(index_of(msg!("kind-step"), id, &spec.steps)?),
            Page::Challenge(_, MAX_ROUND..) => return Err(msg!("state-damaged")),
            Page::Challenge(id, round) => {
                self.enter_challenge(index_of(msg!("kind-challenge"), id, &spec.challenges)?, *round)
            }
            Page::Bug(id) | Page::BugOff(id) => {
                self.enter_bug(index_of(msg!("kind-bug"), id, &spec.bugs)?, matches!(page, Page::Bug(_)))
            }
            Page::Engines => self.enter_engines(),
        }
        Ok(())
    }

    pub(super) fn enter_defaults(&mut self) {
        let last = self.lesson.spec.steps.len() - 1;
        self.activity = Activity::Step(last);
        self.begin(Setup { set: Values::default(), ticks: 0, play: false, ..self.step_setup(last) });
        self.is_at_defaults = true;
    }

    /// The lesson's own rule stays in view, to be read against the engines' calls.
    pub fn enter_engines(&mut self) {
        self.activity = Activity::Engines;
        self.begin(Setup { panels: vec![Panel::Rule], ..self.lesson.spec.cover.clone() });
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
        self.is_at_defaults = false;
        self.cameras.clear();
        self.probe = None;
        self.hidden.clear();
        self.setup = setup;
        self.carried = self.carry_files();
        self.overlays.clone_from(&self.setup.overlays);
        self.rival = None;
        self.open_draft();
        self.is_playing = self.setup.play && !self.is_still_scratchpad();
        self.start_from(self.carried.clone());
        self.run(self.setup.ticks);
        self.judge_bug();
    }
}
