//! Moving through time, for the learner's scene and for the solution's when the two are side by side.

use std::sync::Arc;

use super::{Activity, Sandbox};
use crate::{
    lesson::format::Panel,
    rule::{Rule, Values},
    sim::{Input, Keys, Model, Timeline},
};

impl Sandbox {
    /// All that the learner has set since the activity began, up to the current tick.
    pub(super) fn settings(&self) -> Values {
        let mut settings = self.carried.clone();
        settings.set_all(&self.lesson.publish(&self.timeline.settings()));
        settings
    }

    pub(super) fn fresh_timeline(&self, rule: &Arc<Rule>) -> Timeline {
        let model = Model { assets: self.timeline.model.assets.clone(), ..self.lesson.model().clone() };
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

    pub(super) fn start_from(&mut self, settings: Values) {
        self.carried = settings;
        self.first_rule = self.draft.rule.clone();
        self.timeline = self.fresh_timeline(&self.draft.rule);
        self.rival = self.rival.as_ref().map(|_| self.fresh_timeline(self.lesson.rule()));
        self.picture = None;
    }

    pub(super) fn each_timeline(&mut self, change: impl FnMut(&mut Timeline)) {
        [&mut self.timeline].into_iter().chain(&mut self.rival).for_each(change);
        self.picture = None;
    }

    /// Steps forward, unless the rule is stopped on the way.
    pub fn run(&mut self, ticks: u32) {
        let held = self.held;
        if ticks > 0 {
            self.record_new_keys();
        }
        for _ in 0..ticks {
            self.each_timeline(|timeline| timeline.advance(held));
            if self.timeline.world().fault.is_some() {
                self.is_playing = false;
                break;
            }
        }
    }

    /// Runs as live play does: it stops where a challenge is judged, and starts over where the lesson says so.
    /// Returns the sounds.
    pub fn play(&mut self, ticks: u32) -> Vec<&'static str> {
        let left = self.judged_at().map(|end| end.saturating_sub(self.timeline.tick())).filter(|&left| left > 0);
        let mut sounds = Vec::new();
        for _ in 0..ticks.min(left.unwrap_or(ticks)) {
            self.run(1);
            sounds.extend(&self.timeline.world().sounds);
            if !self.is_playing {
                break;
            }
        }
        self.is_playing &= left.is_none_or(|left| left > ticks);
        let is_over = self.lesson.spec.restart_when.as_ref().is_some_and(|over| over.holds(&self.state_and_tick()));
        if is_over && ticks > 0 && self.judged_at().is_none() {
            self.restart();
        }
        sounds
    }

    fn state_and_tick(&self) -> Values {
        self.timeline.world().values.with_room().with("tick", self.timeline.tick() as f32)
    }

    /// Whether the keyboard drives the scene, and so must be handed to it.
    pub fn is_game(&self) -> bool {
        self.lesson.spec.is_game.as_ref().is_some_and(|is_game| is_game.holds(&self.state_and_tick()))
            && self.attempt().is_none()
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

    /// Pauses a page that would play by itself, and gives it a play button.
    pub fn wait_for_play(&mut self) {
        if std::mem::take(&mut self.is_playing) {
            self.setup.panels.push(Panel::Timeline);
        }
    }

    pub fn hold(&mut self, keys: Keys) {
        // A challenge is judged on its settings alone, so keys would only make the scene disagree with the verdict.
        self.held = if matches!(self.activity, Activity::Challenge(_)) { Keys::default() } else { keys };
        // In the past, a key waits until time moves, so that a stray press cannot drop the future.
        if self.timeline.tick() == *self.timeline.span().end() {
            self.record_new_keys();
        }
    }

    /// Keys that have not changed leave a replay alone. A change is new input.
    fn record_new_keys(&mut self) {
        if std::mem::replace(&mut self.recorded_keys, self.held) != self.held {
            self.record(&Input::Keys(self.held));
        }
    }

    /// New input in the past drops the old future, but not the rule that was written in it.
    pub(super) fn record(&mut self, input: &Input) {
        if self.is_replaying_older_rule() {
            self.timeline.record(Input::Rule(self.draft.rule.clone()));
        }
        self.each_timeline(|timeline| timeline.record(input.clone()));
    }
}
