//! The learner's text of the rule. Each step, bug and challenge has a text of its own, so an edit in one cannot
//! spoil what another says.

use std::{collections::BTreeMap, sync::Arc};

use super::{Activity, Sandbox};
use crate::{
    rule::{Name, Problem, Rule},
    sim::Input,
};

/// What the text from free play is kept under.
pub const FREE_PLAY: &str = "rule";

pub struct Draft {
    pub text: String,
    /// Why the text cannot run.
    pub problem: Option<Problem>,
    /// The last text that could.
    pub rule: Arc<Rule>,
}

impl Draft {
    pub(super) fn of(rule: &Arc<Rule>) -> Self {
        Self { text: rule.source().to_owned(), problem: None, rule: rule.clone() }
    }
}

impl Sandbox {
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn edits(&self) -> &BTreeMap<String, String> {
        &self.edits
    }

    /// What the current text is kept under, or `None` where the rule is only to be read.
    pub fn slot(&self) -> Option<String> {
        let spec = &self.lesson.spec;
        let own = |kind: &str, id: Option<&Name>| Some(format!("{kind}/{}", id?));
        match &self.activity {
            Activity::Step(index) if index + 1 < spec.steps.len() => own("step", spec.steps.keys().nth(*index)),
            Activity::Step(_) => Some(FREE_PLAY.to_owned()),
            Activity::Bug { index, is_on: true } => own("bug", spec.bugs.keys().nth(*index)),
            Activity::Challenge(attempt) if self.setup.patch.is_some() => {
                own("challenge", spec.challenges.keys().nth(attempt.index))
            }
            Activity::Bug { .. } | Activity::Challenge(_) | Activity::Engines => None,
        }
    }

    /// The text before any edit.
    pub fn starting_text(&self) -> String {
        let own = self.lesson.rule().source();
        self.setup.patch.as_ref().map_or_else(|| own.to_owned(), |patch| patch.applied_to(own))
    }

    pub fn is_edited(&self) -> bool {
        self.slot().is_some_and(|slot| self.edits.contains_key(&slot))
    }

    /// Whether the timeline has been wound back to before the last edit.
    pub fn is_replaying_older_rule(&self) -> bool {
        !Arc::ptr_eq(&self.timeline.world().rule, &self.draft.rule)
    }

    /// What runs before any edit. It is the starting text, unless that has a blank to fill.
    pub(super) fn stand_in_text(&self) -> String {
        let (own, patch) = (self.lesson.rule().source(), self.setup.patch.as_ref());
        patch
            .map_or_else(|| own.to_owned(), |patch| patch.with(patch.meanwhile.as_ref().unwrap_or(&patch.replace), own))
    }

    pub(super) fn open_draft(&mut self) {
        let stand_in = self.setup.patch.as_ref().and_then(|_| self.lesson.compile(&self.stand_in_text()).ok());
        let rule = stand_in.unwrap_or_else(|| self.lesson.rule().clone());
        let text = self.slot().and_then(|slot| self.edits.get(&slot).cloned()).unwrap_or_else(|| self.starting_text());
        self.draft = Draft::of(&rule);
        if text != rule.source() {
            self.timeline = self.fresh_timeline(&rule);
            self.take_text(text);
        }
    }

    /// A rule that compiles but runs out of budget at once is not taken either.
    pub(super) fn take_text(&mut self, text: String) {
        let tried = self.lesson.compile(&text).and_then(|rule| {
            let mut world = self.timeline.world().clone();
            world.change_rule(rule.clone());
            self.try_out(&world).map(|()| rule)
        });
        self.draft = match tried {
            Ok(rule) => Draft { text, problem: None, rule },
            Err(problem) => Draft { text, problem: Some(problem), rule: self.draft.rule.clone() },
        };
    }

    pub(super) fn remember_text(&mut self, text: &str) {
        let Some(slot) = self.slot() else { return };
        if text == self.starting_text() {
            self.edits.remove(&slot);
        } else {
            self.edits.insert(slot, text.to_owned());
        }
    }

    pub fn edit(&mut self, text: String) {
        if self.slot().is_none() {
            return;
        }
        self.remember_text(&text);
        self.take_text(text);
        self.judge_bug();
        self.picture = None;
        if self.draft.problem.is_some() {
            return;
        }
        if self.lesson.is_scratchpad() {
            return self.use_rule_throughout();
        }
        let world = self.timeline.world();
        if self.rival.is_some() || world.values.iter().any(|(_, value)| !value.is_defined()) {
            // A comparison is fair only from tick 0, and no rule can recover from a state that is already NaN.
            let tick = if self.rival.is_some() { world.tick } else { 0 };
            self.restart();
            self.run(tick);
        } else {
            self.use_latest_rule();
        }
    }

    pub fn use_latest_rule(&mut self) {
        self.timeline.record(Input::Rule(self.draft.rule.clone()));
        self.picture = None;
    }
}
