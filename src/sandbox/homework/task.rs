//! One challenge as homework: opening it for a student, and judging their effort from a fresh state.

use std::{
    collections::HashMap,
    fmt::Debug,
    sync::{Arc, Mutex, OnceLock},
};

use super::{Answer, Effort, Student, Work};
use crate::{
    lesson::{
        Lesson,
        format::{self, Challenge},
        marking::{Puzzle, Tests, Verdict},
    },
    msg,
    rule::{Name, Values},
    sandbox::Sandbox,
    text::{Message, unknown},
    tr,
};

/// What a task is known by in a work file.
pub fn task_key(lesson: &str, challenge: &str) -> String {
    format!("{lesson}/{challenge}")
}

pub struct Task {
    pub key: String,
    /// As the teacher has it in the playlist.
    pub name: String,
    pub lesson: Arc<Lesson>,
    pub id: Name,
    /// A rule is tested on the same cases whoever wrote it, so a class shares the solution's runs and the verdicts.
    tests: OnceLock<Tests>,
    verdicts: Memo<Option<Verdict>>,
    /// Many students are dealt the same numbers, and proving them fair takes several runs.
    fair: Memo<bool>,
}

/// Results by the text of their question, since numbers cannot be hashed.
#[derive(Default)]
struct Memo<T>(Mutex<HashMap<String, T>>);

impl<T: Clone> Memo<T> {
    fn get(&self, question: impl Debug, work_out: impl FnOnce() -> T) -> T {
        let (key, known) = (format!("{question:?}"), || self.0.lock().expect("nothing panics while holding a memo"));
        let found = known().get(&key).cloned();
        found.unwrap_or_else(|| {
            let result = work_out();
            known().insert(key, result.clone());
            result
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Standing {
    #[default]
    Unanswered,
    Wrong,
    Passed,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outcome {
    pub standing: Standing,
    /// For each wrong answer in turn, the lesson's name for it, if it has one.
    pub misses: Vec<Option<String>>,
    /// The answer that passed, or else the last, with the numbers that it was for.
    pub decider: Option<(Answer, Values)>,
}

impl Task {
    pub fn new(name: &str, lesson: Arc<Lesson>, id: &str) -> Result<Self, Message> {
        let known = &lesson.spec.challenges;
        if !known.contains_key(id) {
            return Err(unknown(msg!("kind-challenge"), id, known.keys().map(Name::as_str)));
        }
        let name = if name.trim().is_empty() { &lesson.prose.section(id).title } else { name }.to_owned();
        Ok(Self {
            key: task_key(&lesson.id, id),
            name,
            lesson,
            id: id.into(),
            tests: OnceLock::new(),
            verdicts: Memo::default(),
            fair: Memo::default(),
        })
    }

    pub fn challenge(&self) -> &Challenge {
        &self.lesson.spec.challenges[&self.id]
    }

    /// With the student's own numbers, and their answer as they left it.
    pub fn open(&self, work: &Work) -> Sandbox {
        let effort = work.tasks.get(&self.key).cloned().unwrap_or_default();
        let mut sandbox = Sandbox::new(self.lesson.clone());
        sandbox.student = Some(work.student());
        sandbox.enter_challenge(self.lesson.spec.challenges.get_index_of(&self.id).unwrap_or(0), effort.round);
        (0..effort.hints.min(self.lesson.prose.hints(&self.id).len())).for_each(|_| sandbox.take_hint());
        match (&self.challenge().task, effort.last_answer()) {
            (format::Task::Predict(_), Some(Answer::Guess(guess))) => sandbox.guess(Some(guess.clone())),
            (format::Task::Code(_), Some(Answer::Rule(text))) => sandbox.edit(text.clone()),
            (format::Task::Reach(_), Some(Answer::Settings(settings))) => {
                sandbox.start_from(self.challenge().allowed(settings));
                sandbox.run(self.challenge().ticks);
                sandbox.set_playing(false);
            }
            _ => return sandbox,
        }
        if effort.draft.is_none() {
            sandbox.submit();
        }
        sandbox
    }

    /// It is passed if any answer passes.
    pub fn judge(&self, work: &Work) -> Outcome {
        work.tasks.get(&self.key).map(|effort| self.outcome(work.student(), effort)).unwrap_or_default()
    }

    /// Whether it is passed by a try, which no later edit can undo as it could a draft.
    pub fn is_done(&self, work: &Work) -> bool {
        let tried = work.tasks.get(&self.key).map(|effort| Effort { draft: None, ..effort.clone() });
        tried.is_some_and(|tried| self.outcome(work.student(), &tried).standing == Standing::Passed)
    }

    fn outcome(&self, student: Student, effort: &Effort) -> Outcome {
        let mut outcome = Outcome::default();
        let answers = answers_that_count(effort);
        let Some(last_round) = answers.iter().map(|(round, _)| *round).max() else { return outcome };
        let rounds = self.rounds(student, last_round);
        for (round, answer) in answers {
            let numbers = usize::try_from(round).ok().and_then(|round| rounds.get(round));
            outcome.decider = numbers.map(|numbers| (answer.clone(), numbers.clone()));
            match numbers.and_then(|numbers| self.verdicts.get((numbers, answer), || self.verdict(numbers, answer))) {
                Some(Verdict::Passed) => return Outcome { standing: Standing::Passed, ..outcome },
                Some(Verdict::Failed { mistake, .. }) => outcome.misses.push(mistake.map(|id| self.title_of(&id))),
                None => {
                    let is_broken = matches!(answer, Answer::Rule(text) if self.lesson.compile(text).is_err());
                    outcome.misses.push(is_broken.then(|| tr!("feedback-broken-rule")));
                }
            }
        }
        Outcome { standing: Standing::Wrong, ..outcome }
    }

    fn rounds(&self, student: Student, last: u64) -> Vec<Values> {
        let (lesson, challenge) = (self.lesson.as_ref(), self.challenge());
        let is_fair =
            |numbers: &Values| self.fair.get(numbers, || Puzzle { lesson, challenge, numbers }.flaw().is_none());
        let rounds = challenge.rounds_where(lesson, student.seed_for(&self.key), is_fair);
        (0..=last).zip(rounds).map(|(_, numbers)| numbers).collect()
    }

    fn title_of(&self, mistake: &str) -> String {
        let section = self.lesson.prose.find(&format!("{}/{mistake}", self.id));
        section.map_or(mistake, |section| &section.title).to_owned()
    }

    /// `None` for what cannot be judged: a rule that does not compile, or an answer of the wrong kind.
    fn verdict(&self, numbers: &Values, answer: &Answer) -> Option<Verdict> {
        let challenge = self.challenge();
        let puzzle = Puzzle { lesson: &self.lesson, challenge, numbers };
        match (&challenge.task, answer) {
            (format::Task::Predict(predict), Answer::Guess(guess)) => Some(puzzle.judge_guess(predict, guess)),
            (format::Task::Reach(reach), Answer::Settings(settings)) => {
                Some(puzzle.judge_settings(reach, &challenge.allowed(settings)))
            }
            (format::Task::Code(code), Answer::Rule(text)) => {
                let (rule, tests) = (self.lesson.compile(text).ok()?, self.tests.get_or_init(|| puzzle.tests(code)));
                Some(puzzle.judge_rule_by(code, tests, &rule))
            }
            _ => None,
        }
    }
}

/// With their rounds. A round has one guess, which must be locked in. A rule or settings count even if never checked.
fn answers_that_count(effort: &Effort) -> Vec<(u64, &Answer)> {
    let is_guess = |answer: &Answer| matches!(answer, Answer::Guess(_));
    let draft = effort.draft.iter().filter(|draft| !is_guess(draft)).map(|draft| (effort.round, draft));
    let mut answers: Vec<(u64, &Answer)> = Vec::new();
    for (round, answer) in effort.recent_tries().iter().map(|tried| (tried.round, &tried.answer)).chain(draft) {
        if !answers.iter().any(|&earlier| earlier.0 == round && (is_guess(answer) || earlier.1 == answer)) {
            answers.push((round, answer));
        }
    }
    answers
}
