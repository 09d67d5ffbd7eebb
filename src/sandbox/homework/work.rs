//! Who a student is and what they have answered.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::task_key;
use crate::{
    lesson::marking::Verdict,
    rule::{Value, Values},
    sandbox::{Sandbox, snapshot::is_default},
};

/// Of each task. The oldest make room, and marking reads no more than this.
const MAX_TRIES: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Work {
    pub name: String,
    pub id: String,
    /// By [`task_key`], which outlasts changes to the order of the homework.
    pub tasks: BTreeMap<String, Effort>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Effort {
    /// Which of the student's sets of numbers they are on.
    pub round: u64,
    /// How many are on show.
    #[serde(skip_serializing_if = "is_default")]
    pub hints: usize,
    /// Answers that were judged, in order. The first to pass is the last.
    #[serde(skip_serializing_if = "is_default")]
    pub tries: Vec<Try>,
    /// The answer as it was left, where that is not the last try.
    #[serde(skip_serializing_if = "is_default")]
    pub draft: Option<Answer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Try {
    pub round: u64,
    pub answer: Answer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    Guess(Value),
    Settings(Values),
    Rule(String),
}

/// An ID boiled down to the number that deals a student's puzzles. Work files depend on it, so it can never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Student(u64);

impl Student {
    pub fn with_id(id: &str) -> Self {
        Self(fnv(0xcbf2_9ce4_8422_2325, &tidy(id).to_uppercase()))
    }

    pub fn seed_for(self, task: &str) -> u64 {
        fnv(self.0, task)
    }
}

/// FNV-1a. The standard library's hashes may differ between machines and between releases.
fn fnv(start: u64, text: &str) -> u64 {
    text.bytes().fold(start, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

/// With Western digits, and without spaces or the invisible marks that come along when Arabic is pasted.
fn tidy(id: &str) -> String {
    let tidied = |character: char| match character {
        '\u{660}'..='\u{669}' | '\u{6f0}'..='\u{6f9}' => char::from_digit(u32::from(character) % 16, 10),
        '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}' => None,
        _ => Some(character).filter(|it| !it.is_whitespace() && !it.is_control()),
    };
    id.chars().filter_map(tidied).collect()
}

impl Work {
    pub fn new(name: &str, id: &str) -> Self {
        Self { name: name.trim().to_owned(), id: tidy(id), tasks: BTreeMap::new() }
    }

    pub fn student(&self) -> Student {
        Student::with_id(&self.id)
    }

    /// Another ID has other numbers, so only rules are still answers.
    pub fn signed(&self, name: &str, id: &str) -> Self {
        let mut work = Self { tasks: self.tasks.clone(), ..Self::new(name, id) };
        if work.student() != self.student() {
            let is_rule = |answer: &Answer| matches!(answer, Answer::Rule(_));
            work.tasks.retain(|_, effort| effort.last_answer().is_some_and(is_rule));
        }
        work
    }

    /// Takes down the open task as it stands, and says whether there was anything new.
    pub fn follow(&mut self, sandbox: &Sandbox, was_passed: bool) -> bool {
        let Some(attempt) = sandbox.attempt() else { return false };
        let key = task_key(&sandbox.lesson().id, &sandbox.section_id());
        let before = self.tasks.get(&key).cloned().unwrap_or_default();
        let mut effort = Effort { round: attempt.round, hints: attempt.hints_shown, ..before.clone() };
        // A goal is judged at every move, and most moves are only on the way to an answer.
        let is_on_the_way =
            sandbox.has_goal() && matches!(attempt.verdict, Some(Verdict::Failed { mistake: None, .. }));
        let judged = attempt.submitted.clone().map(|answer| Try { round: attempt.round, answer });
        if let Some(judged) = judged.filter(|it| !was_passed && !is_on_the_way && !effort.tries.contains(it)) {
            effort.tries.push(judged);
            effort.tries = effort.recent_tries().to_vec();
        }
        let last = effort.tries.last().filter(|last| last.round == attempt.round).map(|last| &last.answer);
        let is_settled = was_passed && sandbox.has_goal();
        effort.draft = sandbox.answer().filter(|answer| !is_settled && Some(answer) != last);
        let is_new = effort != before;
        if is_new {
            self.tasks.insert(key, effort);
        }
        is_new
    }
}

impl Effort {
    pub(super) fn recent_tries(&self) -> &[Try] {
        &self.tries[self.tries.len().saturating_sub(MAX_TRIES)..]
    }

    /// What belongs on screen in the current round.
    pub(super) fn last_answer(&self) -> Option<&Answer> {
        self.draft.as_ref().or(self.tries.last().filter(|last| last.round == self.round).map(|last| &last.answer))
    }
}
