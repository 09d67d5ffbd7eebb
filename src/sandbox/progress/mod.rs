//! What a learner has done, and the changes that can be made to it.

mod store;

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use serde::{Deserialize, Serialize};
pub use store::{FILE, Store};

use crate::{lesson::Lesson, text::Language};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// `None` follows the system.
    pub is_dark: Option<bool>,
    pub is_muted: bool,
    pub text_size: TextSize,
    /// `None` follows the system.
    pub language: Option<Language>,
    /// `None` follows the system.
    pub is_motion_reduced: Option<bool>,
    /// Where the links that this user shares point.
    pub web_address: String,
    pub last_lesson: Option<String>,
    pub lessons: BTreeMap<String, LessonProgress>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LessonProgress {
    /// The id of the step that was last open.
    pub step: Option<String>,
    pub steps_seen: BTreeSet<String>,
    pub solved: BTreeSet<String>,
    pub edits: BTreeMap<String, String>,
    /// Texts that one window replaced without having seen them, by the same keys as `edits`.
    pub displaced: BTreeMap<String, Vec<String>>,
}

#[derive(Clone, Debug)]
pub enum Change {
    WebAddress(String),
    TextSize(TextSize),
    Language(Language),
    ReduceMotion(bool),
    /// An edit of a shared scene. It is kept among the other versions, so the learner's own text stays.
    Aside {
        lesson: String,
        slot: String,
        from: Option<String>,
        to: Option<String>,
    },
    Theme {
        is_dark: bool,
    },
    Mute {
        is_muted: bool,
    },
    Step {
        lesson: String,
        step: String,
    },
    Solved {
        lesson: String,
        challenge: String,
    },
    ForgetDisplaced {
        lesson: String,
        slot: String,
    },
    /// `from` is the text that this window last knew. `None` is the unedited rule.
    Edit {
        lesson: String,
        slot: String,
        from: Option<String>,
        to: Option<String>,
    },
}

/// A percentage of the usual size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TextSize(u16);

impl TextSize {
    pub const ALL: [Self; 6] = [Self(80), Self(100), Self(125), Self(150), Self(175), Self(200)];

    /// The file may have been edited by hand.
    pub fn percent(self) -> u16 {
        self.clamp(Self::ALL[0], Self::ALL[Self::ALL.len() - 1]).0
    }
}

impl Default for TextSize {
    fn default() -> Self {
        Self(100)
    }
}

static UNTOUCHED: LessonProgress = LessonProgress {
    step: None,
    steps_seen: BTreeSet::new(),
    solved: BTreeSet::new(),
    edits: BTreeMap::new(),
    displaced: BTreeMap::new(),
};

impl LessonProgress {
    /// Counts only the challenges that the lesson still has.
    pub fn solved_count(&self, lesson: &Lesson) -> usize {
        lesson.spec.challenges.keys().filter(|id| self.solved.contains(id.as_str())).count()
    }

    /// A lesson is done when its challenges are. One that has none is done when it has been read.
    pub fn is_done(&self, lesson: &Lesson) -> bool {
        let is_read = || lesson.spec.steps.keys().all(|id| self.steps_seen.contains(id.as_str()));
        self.solved_count(lesson) == lesson.spec.challenges.len() && (!lesson.spec.challenges.is_empty() || is_read())
    }

    /// From 0 to 1, counting the steps seen and the challenges solved.
    pub fn share_done(&self, lesson: &Lesson) -> f32 {
        let seen = lesson.spec.steps.keys().filter(|id| self.steps_seen.contains(id.as_str())).count();
        let all = lesson.spec.steps.len() + lesson.spec.challenges.len();
        if self.is_done(lesson) { 1.0 } else { (seen + self.solved_count(lesson)) as f32 / all as f32 }
    }
}

impl Progress {
    pub fn of(&self, lesson: &Lesson) -> &LessonProgress {
        self.lessons.get(&lesson.id).unwrap_or(&UNTOUCHED)
    }

    /// The first lesson that is not done, looking on from the one that was last open.
    pub fn next<'a>(&self, lessons: &'a [Arc<Lesson>]) -> Option<&'a Arc<Lesson>> {
        let last = lessons.iter().position(|lesson| Some(&lesson.id) == self.last_lesson.as_ref()).unwrap_or(0);
        lessons[last..].iter().chain(lessons).find(|lesson| !self.of(lesson).is_done(lesson))
    }

    fn apply(&mut self, change: Change) {
        match change {
            Change::Theme { is_dark } => self.is_dark = Some(is_dark),
            Change::Mute { is_muted } => self.is_muted = is_muted,
            Change::TextSize(size) => self.text_size = size,
            Change::Language(language) => self.language = Some(language),
            Change::ReduceMotion(is_reduced) => self.is_motion_reduced = Some(is_reduced),
            Change::WebAddress(address) => self.web_address = address,
            Change::Aside { lesson, slot, from, to } => {
                let displaced = &mut self.lessons.entry(lesson).or_default().displaced;
                let versions = displaced.entry(slot).or_default();
                versions.retain(|text| Some(text) != from.as_ref() && Some(text) != to.as_ref());
                versions.extend(to);
                displaced.retain(|_, versions| !versions.is_empty());
            }
            Change::Step { lesson, step } => {
                self.last_lesson = Some(lesson.clone());
                let lesson = self.lessons.entry(lesson).or_default();
                lesson.steps_seen.insert(step.clone());
                lesson.step = Some(step);
            }
            Change::Solved { lesson, challenge } => {
                self.lessons.entry(lesson).or_default().solved.extend([challenge]);
            }
            Change::ForgetDisplaced { lesson, slot } => {
                _ = self.lessons.entry(lesson).or_default().displaced.remove(&slot)
            }
            Change::Edit { lesson, slot, from, to } => {
                let lesson = self.lessons.entry(lesson).or_default();
                let replaced = lesson.edits.remove(&slot);
                if let Some(unseen) = replaced.filter(|text| Some(text) != from.as_ref() && Some(text) != to.as_ref()) {
                    let displaced = lesson.displaced.entry(slot.clone()).or_default();
                    displaced.retain(|text| *text != unseen);
                    displaced.push(unseen);
                }
                lesson.edits.extend(to.map(|text| (slot, text)));
            }
        }
    }
}
