//! A learner's go at a challenge: the guess, the hints taken and the verdict.

use glam::Vec2;

use super::{
    Activity, Sandbox,
    homework::{Answer, Student, task_key},
};
use crate::{
    draw::{Drawing, Grip, Handle, Ink, Item, circle},
    lesson::{
        format::{Challenge, Panel, Setup, Task},
        marking::{Puzzle, Verdict},
    },
    rule::{Name, Value, Values},
    tr,
};

/// What the handle of a guessed arrow sets. No param can have this name.
pub const GUESS: &str = "?";

#[derive(Clone, Debug)]
pub struct Attempt {
    pub index: usize,
    /// 0 for the author's numbers, and one more for each retry.
    pub round: u64,
    pub numbers: Values,
    /// The named values once it is rightly solved.
    pub solved_values: Values,
    pub hints_shown: usize,
    /// With the solution on screen the round cannot be passed, only retried.
    pub has_seen_solution: bool,
    pub guess: Option<Value>,
    pub verdict: Option<Verdict>,
    /// What the verdict is about.
    pub submitted: Option<Answer>,
    /// In homework, new numbers can run out.
    pub has_next_round: bool,
}

impl Sandbox {
    pub fn enter_challenge(&mut self, index: usize, round: u64) {
        let challenge = &self.lesson.spec.challenges[index];
        let (numbers, round, has_next_round) = match self.student {
            None => (challenge.numbers(&self.lesson, round), round, true),
            Some(student) => {
                let seed = student.seed_for(&task_key(&self.lesson.id, &self.lesson.spec.challenges.keys()[index]));
                let mut rounds = challenge.rounds(&self.lesson, seed);
                let (reached, numbers) = (0..=round).zip(&mut rounds).last().unwrap_or_default();
                (numbers, reached, reached == round && rounds.next().is_some())
            }
        };
        let solved_values = Puzzle { lesson: &self.lesson, challenge, numbers: &numbers }.solved_values();
        let mut setup = Setup { set: numbers.clone(), ..challenge.setup.clone() };
        match challenge.task {
            Task::Code(_) => setup.panels.extend([Panel::Rule, Panel::Timeline]),
            Task::Reach(_) if challenge.ticks > 0 => setup.panels.push(Panel::Timeline),
            Task::Reach(_) | Task::Predict(_) => {}
        }
        let attempt = Attempt {
            index,
            round,
            numbers,
            solved_values,
            hints_shown: 0,
            has_seen_solution: false,
            guess: None,
            verdict: None,
            submitted: None,
            has_next_round,
        };
        self.activity = Activity::Challenge(attempt);
        self.begin(setup);
    }

    /// The same challenge with new numbers. After reading the solution, code is written again from the start.
    pub fn retry(&mut self) {
        let Some(&Attempt { index, round, has_seen_solution, has_next_round: true, .. }) = self.attempt() else {
            return;
        };
        if has_seen_solution {
            self.edit(self.starting_text());
        }
        self.enter_challenge(index, round + 1);
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        if let Activity::Challenge(attempt) = &self.activity { Some(attempt) } else { None }
    }

    /// Whose homework this is, if it is homework.
    pub fn student(&self) -> Option<Student> {
        self.student
    }

    /// The guess, the settings or the rule as they stand, once the learner has touched them.
    pub fn answer(&self) -> Option<Answer> {
        match self.task()? {
            Task::Predict(_) => self.attempt()?.guess.clone().map(Answer::Guess),
            Task::Reach(_) => Some(self.settings()).filter(|it| *it != Values::default()).map(Answer::Settings),
            Task::Code(_) => self.is_edited().then(|| Answer::Rule(self.draft.text.clone())),
        }
    }

    fn change_attempt(&mut self, change: impl FnOnce(&mut Attempt)) {
        if let Activity::Challenge(attempt) = &mut self.activity {
            change(attempt);
            self.picture = None;
        }
    }

    fn challenge(&self) -> Option<(&Name, &Challenge)> {
        self.lesson.spec.challenges.get_index(self.attempt()?.index)
    }

    pub(super) fn task(&self) -> Option<&Task> {
        self.challenge().map(|(_, challenge)| &challenge.task)
    }

    pub(super) fn has_goal(&self) -> bool {
        matches!(self.task(), Some(Task::Reach(_)))
    }

    /// The tick at which the current guess or goal is judged. Code is tested apart from the scene.
    pub(super) fn judged_at(&self) -> Option<u32> {
        self.challenge()
            .filter(|(_, challenge)| !matches!(challenge.task, Task::Code(_)))
            .map(|(_, challenge)| challenge.ticks)
    }

    /// The id of the current challenge, once it has been passed without its solution in view.
    pub fn solved(&self) -> Option<&Name> {
        self.attempt().filter(|attempt| attempt.verdict == Some(Verdict::Passed) && !attempt.has_seen_solution)?;
        self.challenge().map(|(id, _)| id)
    }

    /// The current challenge and its guess, once that is locked in.
    pub(super) fn prediction(&self) -> Option<(&Name, &Value)> {
        let attempt = self.attempt().filter(|attempt| attempt.verdict.is_some())?;
        Some((self.challenge()?.0, attempt.guess.as_ref()?))
    }

    /// Whether a guess is still to be made, so that pointing at the scene must not give the answer away.
    pub fn is_guessing(&self) -> bool {
        matches!(self.task(), Some(Task::Predict(_))) && self.prediction().is_none()
    }

    /// Shows one more hint. After the last comes the worked solution, except in homework.
    pub fn take_hint(&mut self) {
        let hints = self.challenge().map_or(0, |(id, _)| self.lesson.prose.hints(id).len());
        let has_solution = self.student.is_none();
        self.change_attempt(|attempt| {
            attempt.has_seen_solution = has_solution && attempt.hints_shown == hints;
            attempt.hints_shown = hints.min(attempt.hints_shown + 1);
        });
    }

    /// A guess can be changed until it is submitted.
    pub fn guess(&mut self, guess: Option<Value>) {
        self.change_attempt(|attempt| {
            if attempt.verdict.is_none() {
                attempt.guess = guess;
            }
        });
    }

    /// Whether a goal's settings have changed and their run has finished, so that there is something new to judge.
    pub fn is_goal_due(&self) -> bool {
        let is_open =
            |attempt: &Attempt| attempt.verdict != Some(Verdict::Passed) && attempt.submitted != self.answer();
        self.has_goal() && Some(self.timeline.tick()) >= self.judged_at() && self.attempt().is_some_and(is_open)
    }

    /// Judges the guess, the settings or the rule as they stand.
    pub fn submit(&mut self) {
        let lesson = self.lesson.clone();
        let Some(attempt) = self.attempt() else { return };
        let challenge = &lesson.spec.challenges[attempt.index];
        let puzzle = Puzzle { lesson: &lesson, challenge, numbers: &attempt.numbers };
        let verdict = match (&challenge.task, &attempt.guess) {
            (Task::Predict(predict), Some(guess)) => puzzle.judge_guess(predict, guess),
            (Task::Reach(reach), _) => puzzle.judge_settings(reach, &self.settings()),
            (Task::Code(code), _) if self.draft.problem.is_none() => puzzle.judge_rule(code, &self.draft.rule),
            _ => return,
        };
        match (&challenge.task, &verdict) {
            (Task::Predict(predict), _) => {
                self.overlays.extend(predict.reveal.iter().cloned());
                self.is_playing = challenge.ticks > 0;
                self.setup.panels.extend(self.is_playing.then_some(Panel::Timeline));
            }
            (_, Verdict::Failed { counterexample: Some(case), .. }) => {
                self.is_playing = false;
                self.rival = Some(self.fresh_timeline(lesson.rule()));
                self.start_from(case.numbers.clone());
                self.run(case.ticks);
            }
            // The run so far was made by wrong and half-typed rules, and would not show what passed.
            (Task::Code(_), Verdict::Passed) => {
                self.rival = None;
                self.restart();
                self.is_playing |= self.setup.play;
            }
            _ => self.rival = None,
        }
        let submitted = self.answer();
        self.change_attempt(|attempt| (attempt.verdict, attempt.submitted) = (Some(verdict), submitted));
    }

    /// Takes away the handles that would change the question, and draws a guessed arrow.
    pub(super) fn draw_attempt(&self, values: &Values, drawing: &mut Drawing) {
        let (Some(attempt), Some((_, challenge))) = (self.attempt(), self.challenge()) else { return };
        let stays = |handle: &Handle| handle.grip == Grip::View || challenge.allows(&handle.param);
        for pane in &mut drawing.panes {
            pane.items.retain(|item| !matches!(item, Item::Handle(handle) if !stays(handle)));
        }
        let Task::Predict(predict) = &challenge.task else { return };
        let Some(from) = predict.arrow_from.as_ref().map(|from| from.point(values)) else { return };
        let pane = &mut drawing.panes[0];
        let tip = from + attempt.guess.as_ref().and_then(Value::vec2).unwrap_or(Vec2::ZERO);
        pane.arrow(
            from,
            tip,
            Ink::Strong.pen(2.5).dashed(),
            tr!(if attempt.guess.is_some() { "guess-yours" } else { "guess-drag-me" }),
        );
        if attempt.verdict.is_none() {
            pane.handle(Handle::knob(GUESS, tip, Ink::Neutral, move |drag| drag.to - from));
        } else if Some(self.timeline.tick()) >= self.judged_at() {
            let truth = from + predict.answer.point(&attempt.solved_values);
            pane.line(circle(truth, predict.tolerance), Ink::Strong.pen(1.5));
        }
    }
}
