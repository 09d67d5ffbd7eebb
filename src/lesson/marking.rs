//! Sets a challenge's numbers and judges answers, always from a fresh state and with no window.

use std::sync::{Arc, OnceLock};

use super::{
    Lesson,
    format::{Bug, ById, Challenge, Code, Predict, Reach, Spread, Task},
};
use crate::rule::{Expression, Name, Problem, Rule, Value, Values};

const RANDOM_CASES: u32 = 48;
const USUAL_TOLERANCE: f32 = 2e-3;
const MAX_DEALS: usize = 64;
const MAX_HOMEWORK_ROUNDS: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Passed,
    Failed {
        /// Which of the challenge's known wrong answers it was.
        mistake: Option<Name>,
        counterexample: Option<Box<Counterexample>>,
    },
}

/// An input on which the learner's rule and the solution part ways.
#[derive(Clone, Debug, PartialEq)]
pub struct Counterexample {
    pub numbers: Values,
    pub ticks: u32,
    pub name: Name,
    /// `None` if their rule no longer gives the value, and an error if it was stopped.
    pub theirs: Result<Option<Value>, Problem>,
    pub right: Value,
}

/// A challenge with one set of numbers.
#[derive(Clone, Copy)]
pub struct Puzzle<'a> {
    pub lesson: &'a Lesson,
    pub challenge: &'a Challenge,
    pub numbers: &'a Values,
}

/// The cases that a rule is tried on, and what the solution and the known wrong answers make of them.
pub struct Tests {
    cases: Vec<(Values, u32)>,
    right: Runs,
    wrong: Vec<(Name, OnceLock<Option<Runs>>)>,
}

/// A rule's outcome in each case. A case is run when it is first asked for.
struct Runs {
    rule: Arc<Rule>,
    outcomes: Vec<OnceLock<Result<Values, Problem>>>,
}

impl Runs {
    fn new(rule: Arc<Rule>, cases: usize) -> Self {
        Self { rule, outcomes: vec![OnceLock::new(); cases] }
    }
}

impl Spread {
    fn deal(&self, random: &mut fastrand::Rng, is_tidy: bool) -> Value {
        match self {
            // Not `choice`, whose `usize` would deal other numbers in a browser.
            Self::Among { any } => {
                any.get(random.u64(..any.len().max(1) as u64) as usize).cloned().unwrap_or(Value::Flag(false))
            }
            Self::Between { min, max, step } => {
                let between = |(low, high): (f32, f32)| {
                    let exact = low + random.f32() * (high - low);
                    step.filter(|_| is_tidy).map_or(exact, |step| (exact / step).round() / step.recip() + 0.0)
                };
                Value::from_components(
                    &min.components().into_iter().zip(max.components()).map(between).collect::<Vec<_>>(),
                )
            }
        }
    }
}

impl Challenge {
    fn deal(&self, random: &mut fastrand::Rng, is_tidy: bool) -> Values {
        self.vary.iter().map(|(name, spread)| (name.clone(), spread.deal(random, is_tidy))).collect()
    }

    /// Endless sets of round numbers, fair or not.
    fn deals<'a>(&'a self, random: &'a mut fastrand::Rng) -> impl Iterator<Item = Values> {
        std::iter::repeat_with(|| {
            let mut dealt = self.setup.set.clone();
            dealt.set_all(&self.deal(random, true));
            dealt
        })
    }

    /// Round 0 has the author's numbers. Later rounds are dealt again until they make a new, fair puzzle.
    pub fn numbers(&self, lesson: &Lesson, round: u64) -> Values {
        let mut numbers = self.setup.set.clone();
        for round in 1..=round {
            let mut random = fastrand::Rng::with_seed(round);
            let mut deals = self.deals(&mut random);
            let is_fair = |dealt: &Values| {
                *dealt != numbers && Puzzle { lesson, challenge: self, numbers: dealt }.flaw().is_none()
            };
            numbers = deals.by_ref().take(MAX_DEALS).find(is_fair).unwrap_or(numbers);
        }
        numbers
    }

    /// One student's numbers in homework, round by round. They avoid the author's, whose solution is in the lesson, and
    /// they end rather than repeat, since a round gives its answer away. A rule has only the author's round.
    pub fn rounds<'a>(&'a self, lesson: &'a Lesson, seed: u64) -> impl Iterator<Item = Values> {
        self.rounds_where(lesson, seed, move |numbers| Puzzle { lesson, challenge: self, numbers }.flaw().is_none())
    }

    /// The same, for a caller that remembers which numbers have no flaw.
    pub fn rounds_where<'a>(
        &'a self,
        lesson: &'a Lesson,
        seed: u64,
        is_sound: impl Fn(&Values) -> bool + 'a,
    ) -> impl Iterator<Item = Values> {
        let varied = |numbers: &Values| {
            let given = |name: &Name| numbers.get(name).or(Some(&lesson.spec.params.get(name)?.default)).cloned();
            self.vary.keys().map(given).collect::<Vec<_>>()
        };
        let (mut random, mut spent) = (fastrand::Rng::with_seed(seed), vec![varied(&self.setup.set)]);
        let deals = if matches!(self.task, Task::Code(_)) { 0 } else { MAX_DEALS };
        let next = move |round: usize| {
            let is_fair = |dealt: &Values| {
                let is_new = !spent.contains(&varied(dealt));
                spent.extend(is_new.then(|| varied(dealt)));
                is_new && is_sound(dealt)
            };
            let dealt = self.deals(&mut random).take(deals).find(is_fair);
            dealt.or_else(|| (round == 0).then(|| self.setup.set.clone()))
        };
        (0..MAX_HOMEWORK_ROUNDS).map_while(next)
    }

    /// Whether a learner may change this param. Any other would change the question.
    pub fn allows(&self, param: &str) -> bool {
        match &self.task {
            Task::Predict(_) => false,
            Task::Reach(reach) => {
                reach.solution.contains_key(param) || self.setup.controls.iter().any(|it| it == param)
            }
            Task::Code(_) => true,
        }
    }

    pub fn allowed(&self, settings: &Values) -> Values {
        settings.pick(settings.names().filter(|name| self.allows(name)))
    }
}

fn is_within(guess: &Value, truth: &Value, tolerance: f32) -> bool {
    let (guess, truth) = (guess.components(), truth.components());
    let miss: f32 = guess.iter().zip(&truth).map(|(a, b)| (a - b).powi(2)).sum();
    guess.len() == truth.len() && miss.sqrt() <= tolerance + 1e-5
}

/// Rounding errors grow with the numbers, so the tolerance does too.
pub(super) fn agrees(theirs: &Value, right: &Value, tolerance: f32) -> bool {
    let size = right.components().iter().fold(0.0, |largest: f32, component| largest.max(component.abs()));
    is_within(theirs, right, tolerance + size * 1e-4)
}

impl Puzzle<'_> {
    fn values_after(&self, ticks: u32, changes: &Values, rule: &Arc<Rule>) -> Result<Values, Problem> {
        let model = self.lesson.model();
        let seen = self.lesson.world([self.numbers, changes], rule).after(ticks, model).observe(model);
        seen.fault.map_or(Ok(seen.values), Err)
    }

    fn outcome(&self, changes: &Values) -> Values {
        self.values_after(self.challenge.ticks, changes, self.lesson.rule()).unwrap_or_default()
    }

    /// Works out the settings that a solution or a wrong answer describes.
    pub fn settings(&self, described: &ById<Expression>) -> Values {
        let start = self.values_after(0, &Values::default(), self.lesson.rule()).unwrap_or_default();
        let worked_out = |(name, expression): (&Name, &Expression)| Some((name.clone(), expression.value(&start)?));
        // An expression gives a choice as its constant, but a setting gives it by name.
        self.lesson.publish(&described.iter().filter_map(worked_out).collect())
    }

    /// The named values once it is rightly solved, for the worked solution.
    pub fn solved_values(&self) -> Values {
        match &self.challenge.task {
            Task::Reach(reach) => self.outcome(&self.settings(&reach.solution)),
            Task::Predict(_) | Task::Code(_) => self.outcome(&Values::default()),
        }
    }

    pub fn judge_guess(&self, predict: &Predict, guess: &Value) -> Verdict {
        let outcome = self.solved_values();
        let matches = |answer: &Expression| {
            answer.value(&outcome).is_some_and(|answer| is_within(guess, &answer, predict.tolerance))
        };
        if matches(&predict.answer) {
            return Verdict::Passed;
        }
        Verdict::Failed {
            mistake: predict.wrong.iter().find(|(_, wrong)| matches(wrong)).map(|(id, _)| id.clone()),
            counterexample: None,
        }
    }

    pub fn judge_settings(&self, reach: &Reach, settings: &Values) -> Verdict {
        let outcome = self.outcome(settings);
        if reach.goal.holds(&outcome) {
            return Verdict::Passed;
        }
        let mistake = reach.wrong.iter().find(|(_, miss)| miss.when.holds(&outcome)).map(|(id, _)| id.clone());
        Verdict::Failed { mistake, counterexample: None }
    }

    /// Compares behaviour and never text, so any right rule passes.
    pub fn judge_rule(&self, code: &Code, theirs: &Arc<Rule>) -> Verdict {
        self.judge_rule_by(code, &self.tests(code), theirs)
    }

    pub fn tests(&self, code: &Code) -> Tests {
        let cases = self.cases(code);
        let wrong = code.wrong.keys().map(|id| (id.clone(), OnceLock::new())).collect();
        Tests { right: Runs::new(self.lesson.rule().clone(), cases.len()), wrong, cases }
    }

    /// The same, for when many rules are to be judged. The tests must be this puzzle's.
    pub fn judge_rule_by(&self, code: &Code, Tests { cases, right, wrong }: &Tests, theirs: &Arc<Rule>) -> Verdict {
        let theirs = Runs::new(theirs.clone(), cases.len());
        let Some(counterexample) = self.difference(code, cases, &theirs, right) else { return Verdict::Passed };
        let behaves_like = |(id, runs): &&(Name, OnceLock<Option<Runs>>)| {
            let runs = runs.get_or_init(|| Some(Runs::new(self.patched(&code.wrong[id])?, cases.len())));
            runs.as_ref().is_some_and(|wrong| self.difference(code, cases, &theirs, wrong).is_none())
        };
        let mistake = wrong.iter().find(behaves_like).map(|(id, _)| id.clone());
        Verdict::Failed { mistake, counterexample: Some(Box::new(counterexample)) }
    }

    /// The lesson's rule with `text` in the place that the challenge asks about.
    pub fn patched(&self, text: &str) -> Option<Arc<Rule>> {
        self.lesson.compile(&self.challenge.setup.patch.as_ref()?.with(text, self.lesson.rule().source())).ok()
    }

    /// The numbers on screen come first and round numbers next, so that a counterexample is easy to follow.
    fn cases(&self, code: &Code) -> Vec<(Values, u32)> {
        let (mut random, ticks) = (fastrand::Rng::with_seed(0x5D07), self.challenge.ticks);
        let mut cases: Vec<_> =
            [&Values::default()].into_iter().chain(&code.edge_cases).map(|case| (case.clone(), ticks)).collect();
        for index in 0..RANDOM_CASES {
            let is_tidy = index < RANDOM_CASES / 3;
            let case = (self.challenge.deal(&mut random, is_tidy), if is_tidy { ticks } else { random.u32(0..=ticks) });
            if !cases.contains(&case) {
                cases.push(case);
            }
        }
        cases
    }

    fn difference(
        &self,
        code: &Code,
        cases: &[(Values, u32)],
        theirs: &Runs,
        reference: &Runs,
    ) -> Option<Counterexample> {
        let tolerance = code.tolerance.unwrap_or(USUAL_TOLERANCE);
        cases.iter().enumerate().find_map(|(index, &(ref case, ticks))| {
            let [right, got] = [reference, theirs]
                .map(|runs| runs.outcomes[index].get_or_init(|| self.values_after(ticks, case, &runs.rule)));
            let right = right.as_ref().ok()?;
            code.compare.iter().find_map(|name| {
                // Where the reference itself is undefined, any answer will do.
                let right = right.get(name).filter(|right| right.is_defined())?.clone();
                let theirs = got.as_ref().map(|values| values.get(name).cloned()).map_err(Clone::clone);
                if matches!(&theirs, Ok(Some(theirs)) if agrees(theirs, &right, tolerance)) {
                    return None;
                }
                let defaults = self.lesson.publish(&self.lesson.start().values);
                let mut numbers = defaults.pick(self.challenge.vary.keys().map(Name::as_str));
                numbers.set_all(self.numbers);
                numbers.set_all(case);
                Some(Counterexample { numbers, ticks, name: name.clone(), theirs, right })
            })
        })
    }

    /// The id of a message on why these numbers make a bad puzzle. Code is tested on its own numbers, so any will do.
    pub fn flaw(&self) -> Option<&'static str> {
        let (starts_solved, solution, wrong): (bool, Verdict, Vec<Verdict>) = match &self.challenge.task {
            Task::Predict(predict) => {
                let outcome = self.solved_values();
                let judge =
                    |answer: &Expression| self.judge_guess(predict, &answer.value(&outcome).unwrap_or(f32::NAN.into()));
                // An arrow starts with no length; a number or a choice starts with no guess at all.
                let starts_solved = predict.arrow_from.is_some()
                    && self.judge_guess(predict, &glam::Vec2::ZERO.into()) == Verdict::Passed;
                (starts_solved, judge(&predict.answer), predict.wrong.values().map(judge).collect())
            }
            Task::Reach(reach) => {
                let judge = |described| self.judge_settings(reach, &self.settings(described));
                let starts_solved = self.judge_settings(reach, &Values::default()) == Verdict::Passed;
                (starts_solved, judge(&reach.solution), reach.wrong.values().map(|miss| judge(&miss.example)).collect())
            }
            Task::Code(_) => return None,
        };
        self.flaw_among(starts_solved, &[solution], &wrong)
    }

    pub(super) fn flaw_among(&self, starts_solved: bool, right: &[Verdict], wrong: &[Verdict]) -> Option<&'static str> {
        let is_recognised = |(verdict, id): (&Verdict, &Name)| match verdict {
            Verdict::Failed { mistake, .. } => mistake.as_ref() == Some(id),
            Verdict::Passed => false,
        };
        if starts_solved {
            Some("check-starts-solved")
        } else if right.iter().any(|verdict| *verdict != Verdict::Passed) {
            Some("check-solution-fails")
        } else if !wrong.iter().zip(self.challenge.task.wrong_answers()).all(is_recognised) {
            Some("check-wrong-unrecognised")
        } else {
            None
        }
    }
}

impl Bug {
    /// Whether this rule, with these changes to the bug's settings, gives another outcome than the lesson's own.
    pub fn shows_with(&self, lesson: &Lesson, changes: &Values, rule: &Arc<Rule>) -> bool {
        let outcome = |changes: &Values, rule| {
            let world = lesson.world([&self.setup.set, changes], rule).after(self.within, lesson.model());
            self.spoils.value(&world.observe(lesson.model()).values)
        };
        let right = outcome(&Values::default(), lesson.rule());
        right.is_some_and(|right| !outcome(changes, rule).is_some_and(|got| agrees(&got, &right, 0.03)))
    }
}
