//! An open lesson's whole state as plain data, and the way back. Links and files both hold this.
//!
//! It keeps what was done and not what came of it: the world is rebuilt by replaying the input.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::{Draft, Hidden, Page, Sandbox};
use crate::{
    draw::Camera,
    import::Upload,
    lesson::Lesson,
    msg,
    rule::{Name, Value, Values},
    sim::{Input, Keys, MAX_TICKS},
    text::Message,
};

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Whatever is as the page has it is left out, which keeps a link short.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Snapshot {
    pub lesson: String,
    #[serde(skip_serializing_if = "is_default")]
    pub page: Page,
    /// The settings and the rule at tick 0.
    #[serde(skip_serializing_if = "is_default")]
    pub set: Values,
    #[serde(skip_serializing_if = "is_default")]
    pub rule: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub inputs: Vec<(u32, Recorded)>,
    /// The editor's text, where that is not the last rule to have run.
    #[serde(skip_serializing_if = "is_default")]
    pub draft: Option<String>,
    /// For a game: the learner's versions of other lessons' rules.
    #[serde(skip_serializing_if = "is_default")]
    pub borrowed: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "is_default")]
    pub tick: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub playing: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub overlays: Option<Vec<Name>>,
    #[serde(skip_serializing_if = "is_default")]
    pub views: Vec<Camera>,
    #[serde(skip_serializing_if = "is_default")]
    pub probe: Option<(usize, [f32; 2])>,
    #[serde(skip_serializing_if = "is_default")]
    pub hidden: BTreeSet<Hidden>,
    #[serde(skip_serializing_if = "is_default")]
    pub guess: Option<Value>,
    /// Whether a challenge's answer was handed in. The verdict is worked out again.
    #[serde(skip_serializing_if = "is_default")]
    pub judged: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Recorded {
    Set(Name, Value),
    Keys(Keys),
    Rule(String),
}

impl Snapshot {
    /// Every value that is given to a param, at the start or later.
    fn settings(&self) -> impl Iterator<Item = (&str, &Value)> {
        let later = self.inputs.iter().filter_map(|(_, input)| match input {
            Recorded::Set(name, value) => Some((name.as_str(), value)),
            Recorded::Keys(_) | Recorded::Rule(_) => None,
        });
        self.set.iter().chain(later)
    }

    fn last_rule(&self) -> Option<&String> {
        let mut edits = self.inputs.iter().rev();
        edits
            .find_map(|(_, input)| if let Recorded::Rule(text) = input { Some(text) } else { None })
            .or(self.rule.as_ref())
    }

    fn last_tick(&self) -> u32 {
        self.inputs.last().map_or(0, |(tick, _)| *tick).max(self.tick)
    }
}

impl Sandbox {
    pub fn snapshot(&self) -> Result<Snapshot, Message> {
        if *self.timeline.span().end() > MAX_TICKS {
            return Err(msg!("recording-too-long"));
        }
        let recorded = |input: &Input| match input {
            Input::Set(name, value) => {
                let param = self.lesson.spec.params.get(name);
                Recorded::Set(name.clone(), param.map_or_else(|| value.clone(), |param| param.publish(value)))
            }
            Input::Keys(keys) => Recorded::Keys(*keys),
            Input::Rule(rule) => Recorded::Rule(rule.source().to_owned()),
        };
        let borrowed = self.timeline.model.assets.rules.iter();
        let is_at_rest = self.cameras.iter().all(is_default);
        let mut snapshot = Snapshot {
            lesson: self.lesson.id.clone(),
            page: self.page(),
            set: self.carried.clone(),
            rule: Some(self.first_rule.source().to_owned()).filter(|text| *text != self.stand_in_text()),
            inputs: self.timeline.inputs().map(|(tick, input)| (tick, recorded(input))).collect(),
            draft: None,
            borrowed: borrowed
                .filter_map(|(id, rule)| Some((id.to_string(), rule.edited.as_ref()?.source().to_owned())))
                .collect(),
            tick: self.timeline.tick(),
            playing: self.is_playing,
            overlays: Some(self.overlays.clone()).filter(|overlays| *overlays != self.setup.overlays),
            views: if is_at_rest { Vec::new() } else { self.cameras.clone() },
            probe: self.probe,
            hidden: self.hidden.clone(),
            guess: self.attempt().and_then(|attempt| attempt.guess.clone()),
            judged: self.attempt().is_some_and(|attempt| attempt.verdict.is_some()),
        };
        if self.draft.text != snapshot.last_rule().cloned().unwrap_or_else(|| self.starting_text()) {
            snapshot.draft = Some(self.draft.text.clone());
        }
        Ok(snapshot)
    }

    /// The user's own files that a snapshot of this sandbox cannot do without.
    pub fn uploads_for(&self, snapshot: &Snapshot) -> Vec<Arc<Upload>> {
        let named =
            snapshot.settings().filter_map(|(_, value)| if let Value::Text(name) = value { Some(name) } else { None });
        let uploads = &self.timeline.model.assets.uploads;
        named.collect::<BTreeSet<_>>().into_iter().filter_map(|name| uploads.get(name).cloned()).collect()
    }

    /// Carries on in a new version of the same lesson, with as much of the state as that still has room for.
    pub fn change_lesson(&mut self, lesson: Arc<Lesson>) {
        let bare = Snapshot { page: self.page(), ..Snapshot::default() };
        let mut whole = self.snapshot().unwrap_or_else(|_| bare.clone());
        let mut uploads = self.uploads_for(&whole);
        uploads.retain(|upload| !lesson.model().assets.uploads.contains_key(upload.name.as_str()));
        let fits = |name: &str, value: &Value| lesson.admit(name, value).is_ok();
        whole.set = whole.set.pick(whole.set.iter().filter(|(name, value)| fits(name, value)).map(|(name, _)| name));
        whole.inputs.retain(|(_, input)| !matches!(input, Recorded::Set(name, value) if !fits(name, value)));
        whole.overlays.iter_mut().for_each(|overlays| overlays.retain(|id| lesson.spec.overlays.contains(id)));
        let (edits, visit) = (std::mem::take(&mut self.edits), self.visit);
        *self = match Self::restore(lesson.clone(), &whole, &uploads) {
            Ok(replay) => Self { edits, ..replay.finish() },
            Err(_) => {
                let mut afresh = Self::with_edits(lesson, edits);
                afresh.enter(&bare.page).unwrap_or_else(|_| afresh.enter_step(0));
                afresh
            }
        };
        self.visit = visit;
    }

    /// Everything is checked here, and no file is read: a param's file must be among `uploads`.
    pub fn restore(lesson: Arc<Lesson>, snapshot: &Snapshot, uploads: &[Arc<Upload>]) -> Result<Replay, Message> {
        if snapshot.last_tick() > MAX_TICKS {
            return Err(msg!("recording-too-long"));
        }
        if !snapshot.inputs.is_sorted_by_key(|(tick, _)| *tick) || !snapshot.views.iter().all(Camera::is_sound) {
            return Err(msg!("state-damaged"));
        }
        let mut sandbox = Self::new(lesson.clone());
        let known = &mut sandbox.timeline.model.assets.uploads;
        known.extend(uploads.iter().map(|upload| (Name::from(&upload.name), upload.clone())));
        for (name, value) in snapshot.settings() {
            let param = lesson.param(name)?;
            param.admit(name, value)?;
            if let (Some(kind), Value::Text(file)) = (param.kind.file(), value)
                && !param.choices.contains(file)
                && known.get(file).is_none_or(|upload| upload.kind != kind)
            {
                return Err(msg!("state-lacks-file", name = file));
            }
        }
        sandbox.offer_edits(|id| snapshot.borrowed.get(id));
        sandbox.enter(&snapshot.page)?;

        let first_rule = snapshot.rule.as_ref().map_or(Ok(sandbox.draft.rule.clone()), |text| lesson.compile(text))?;
        let mut last_rule = first_rule.clone();
        let mut pending = VecDeque::new();
        for (tick, recorded) in &snapshot.inputs {
            let input = match recorded {
                Recorded::Set(name, value) => Input::Set(name.clone(), lesson.param(name)?.admit(name, value)?),
                Recorded::Keys(keys) => Input::Keys(*keys),
                Recorded::Rule(text) => {
                    last_rule = lesson.compile(text)?;
                    Input::Rule(last_rule.clone())
                }
            };
            pending.push_back((*tick, input));
        }
        sandbox.draft = Draft::of(&last_rule);
        sandbox.guess(snapshot.guess.clone());
        if snapshot.judged && !sandbox.has_goal() {
            sandbox.submit();
        }
        sandbox.draft = Draft::of(&first_rule);
        sandbox.start_from(snapshot.set.clone());
        sandbox.draft = Draft::of(&last_rule);
        if let Some(overlays) = &snapshot.overlays {
            sandbox.overlays.clear();
            overlays.iter().try_for_each(|id| sandbox.switch_overlay(id, true))?;
        }
        Ok(Replay { sandbox, pending, snapshot: snapshot.clone() })
    }
}

/// A sandbox on its way to a snapshot's tick. A window takes a few steps each frame, so that it stays alive.
pub struct Replay {
    sandbox: Sandbox,
    pending: VecDeque<(u32, Input)>,
    snapshot: Snapshot,
}

impl Replay {
    pub fn set_for(mut self, student: super::homework::Student) -> Self {
        self.sandbox.student = Some(student);
        self
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.sandbox.timeline.tick() as f32 / self.snapshot.last_tick().max(1) as f32
    }

    /// Records the present tick's input, of the kinds that are wanted.
    fn take_input(&mut self, is_wanted: fn(&Input) -> bool) {
        let now = self.sandbox.timeline.tick();
        let due = |pending: &VecDeque<(u32, Input)>| {
            pending.iter().take_while(|(tick, _)| *tick == now).position(|(_, input)| is_wanted(input))
        };
        while let Some((_, input)) = due(&self.pending).and_then(|index| self.pending.remove(index)) {
            self.sandbox.timeline.record(input.clone());
            // The solution that runs alongside keeps its own rule.
            if let Some(rival) = self.sandbox.rival.as_mut().filter(|_| !matches!(input, Input::Rule(_))) {
                rival.record(input);
            }
        }
    }

    /// The sandbox as it looked at the tick that has been reached. Keys wait for the tick during which they are held.
    pub fn now(&mut self) -> &mut Sandbox {
        self.take_input(|input| !matches!(input, Input::Keys(_)));
        self.sandbox.cameras.clone_from(&self.snapshot.views);
        self.sandbox.hidden.clone_from(&self.snapshot.hidden);
        self.sandbox.picture = None;
        &mut self.sandbox
    }

    /// Runs one tick, and says whether there was one to run.
    pub fn step(&mut self) -> bool {
        self.take_input(|_| true);
        let now = self.sandbox.timeline.tick();
        let is_behind = now < self.snapshot.last_tick();
        if is_behind {
            self.sandbox.each_timeline(|timeline| timeline.advance(timeline.world().keys));
        }
        is_behind
    }

    pub fn finish(mut self) -> Sandbox {
        while self.step() {}
        let Self { mut sandbox, snapshot, .. } = self;
        if sandbox.timeline.tick() != snapshot.tick {
            sandbox.seek(snapshot.tick);
        }
        let text = snapshot.draft.as_ref().or(snapshot.last_rule()).cloned().unwrap_or_else(|| sandbox.starting_text());
        sandbox.remember_text(&text);
        if text != sandbox.draft.text {
            sandbox.take_text(text);
        }
        if snapshot.judged && sandbox.has_goal() {
            sandbox.submit();
        }
        sandbox.judge_bug();
        (sandbox.is_playing, sandbox.cameras, sandbox.hidden) = (snapshot.playing, snapshot.views, snapshot.hidden);
        sandbox.probe = snapshot.probe;
        sandbox.picture = None;
        sandbox
    }
}
