//! A student's numbers and answers, and what a work file keeps of them.

use std::{collections::BTreeSet, path::Path};

use sudut::{
    lesson::{
        format,
        marking::{Puzzle, Verdict},
    },
    rule::Values,
    sandbox::{
        Sandbox,
        document::Document,
        homework::{Answer, Effort, Standing, Student, Task, Try, Work},
    },
};

use crate::support::{LESSONS, lesson, replace, values};

/// A guess, a goal and two rules.
pub fn homework() -> Document {
    let mut document = Document { title: "Week 3".into(), is_homework: true, ..Document::default() };
    document.add_challenges(&lesson("vector-angle")).unwrap();
    document
}

pub fn task(id: &str) -> Task {
    Task::new("", lesson("vector-angle"), id).unwrap()
}

/// Opens a task, does something there and has it judged, as the window would.
pub fn answer(work: &mut Work, task: &Task, act: impl FnOnce(&mut Sandbox)) -> Sandbox {
    let mut sandbox = task.open(work);
    act(&mut sandbox);
    sandbox.submit();
    work.follow(&sandbox, false);
    sandbox
}

pub fn guess_dot(sandbox: &mut Sandbox, sign: f32) {
    let (a, b) = (values(sandbox).vec2("a"), values(sandbox).vec2("b"));
    sandbox.guess(Some((a.x * b.x + sign * a.y * b.y).into()));
}

pub fn turn_left(sandbox: &mut Sandbox) {
    sandbox.set("b", values(sandbox).vec2("a").perp().into()).unwrap();
}

fn numbers(id: &str) -> Values {
    task("work-it-out").open(&Work::new("", id)).attempt().unwrap().numbers.clone()
}

#[test]
fn an_id_is_the_same_student_whatever_its_spaces_case_or_digits() {
    for spelling in [" S 2024 017 ", "s2024017", "S٢٠٢٤٠١٧", "\u{200f}s۲۰۲۴\u{a0}۰۱۷"] {
        assert_eq!(numbers(spelling), numbers("S2024017"), "{spelling}");
    }
    let dealt: BTreeSet<String> = (0..40).map(|id| format!("{:?}", numbers(&id.to_string()))).collect();
    assert!(dealt.len() >= 38, "{}", dealt.len());
    // FNV-1a's published hash of "a".
    assert_eq!(Student::with_id("").seed_for("a"), 0xaf63_dc4c_8601_ec8c);
}

#[test]
fn every_challenge_can_be_passed_as_homework_and_the_marker_agrees() {
    for lesson in LESSONS.iter() {
        for (id, challenge) in &lesson.spec.challenges {
            let (task, mut work) = (Task::new("", lesson.clone(), id).unwrap(), Work::new("Sari", "2024017"));
            let untouched = task.open(&work);
            assert!(!work.follow(&untouched, false), "{}", task.key);
            assert_eq!(task.judge(&work).standing, Standing::Unanswered, "{}", task.key);
            let attempt = untouched.attempt().unwrap();
            let puzzle = Puzzle { lesson, challenge, numbers: &attempt.numbers };
            answer(&mut work, &task, |sandbox| match &challenge.task {
                format::Task::Predict(predict) => {
                    assert!(attempt.has_next_round, "{} has no second round", task.key);
                    sandbox.guess(predict.answer.value(&puzzle.solved_values()));
                }
                format::Task::Reach(reach) => {
                    let solution = lesson.publish(&puzzle.settings(&reach.solution));
                    solution.iter().for_each(|(name, value)| sandbox.set(name, value.clone()).unwrap());
                }
                format::Task::Code(_) => sandbox.edit(lesson.rule().source().to_owned()),
            });
            let read: Work = serde_json::from_str(&serde_json::to_string(&work).unwrap()).unwrap();
            assert_eq!(task.judge(&read).standing, Standing::Passed, "{}", task.key);
            assert!(task.open(&read).solved().is_some(), "{} does not resume", task.key);
        }
    }
}

#[test]
fn rounds_never_repeat_nor_use_the_authors_numbers() {
    let cannon = lesson("cannon");
    let challenge = &cannon.spec.challenges["how-many-ticks"];
    for seed in 0..5 {
        let rounds: Vec<Values> = challenge.rounds(&cannon, seed).collect();
        assert!(rounds.len() >= 2 && !rounds.contains(&challenge.setup.set));
        assert!(rounds.iter().enumerate().all(|(round, numbers)| !rounds[..round].contains(numbers)));
    }
}

#[test]
fn hints_never_lead_to_the_solution() {
    let (task, mut work) = (task("any-length"), Work::new("", "1"));
    let sandbox = answer(&mut work, &task, |sandbox| (0..9).for_each(|_| sandbox.take_hint()));
    for sandbox in [sandbox, task.open(&work)] {
        assert!(sandbox.attempt().is_some_and(|attempt| attempt.hints_shown == 2 && !attempt.has_seen_solution));
    }
}

#[test]
fn a_wrong_guess_stays_locked_in_and_is_remembered_after_a_right_one() {
    let (task, mut work) = (task("work-it-out"), Work::new("", "1"));
    answer(&mut work, &task, |sandbox| guess_dot(sandbox, -1.0));
    let reopened = answer(&mut work, &task, |sandbox| guess_dot(sandbox, 1.0));
    assert!(matches!(reopened.attempt().unwrap().verdict, Some(Verdict::Failed { .. })));
    assert_eq!(task.judge(&work).standing, Standing::Wrong);
    answer(&mut work, &task, |sandbox| {
        sandbox.retry();
        guess_dot(sandbox, 1.0);
    });
    let outcome = task.judge(&work);
    assert_eq!((outcome.standing, outcome.misses), (Standing::Passed, vec![Some("Subtracted".into())]));
}

#[test]
fn an_edited_file_gains_nothing_from_extra_guesses_or_a_changed_question() {
    let judged = |task: Task, round, answers: Vec<Answer>| {
        let (mut work, tries) = (Work::new("", "1"), answers.into_iter().map(|answer| Try { round, answer }).collect());
        work.tasks.insert(task.key.clone(), Effort { round, tries, ..Effort::default() });
        assert!(task.open(&work).attempt().is_some());
        task.judge(&work).standing
    };
    let right = numbers("1").vec2("a").dot(numbers("1").vec2("b"));
    let guesses = |all: &[f32]| all.iter().map(|&guess| Answer::Guess(guess.into())).collect();
    assert_eq!(judged(task("work-it-out"), 0, guesses(&[right])), Standing::Passed);
    assert_eq!(judged(task("work-it-out"), 0, guesses(&[right + 1.0, right])), Standing::Wrong);
    assert_eq!(judged(task("work-it-out"), u64::MAX, guesses(&[right])), Standing::Wrong);
    let easier = Values::default().with("a", glam::vec2(7.0, 0.1)).with("b", glam::vec2(-0.1, 7.0));
    assert_eq!(judged(task("square-to-the-left"), 0, vec![Answer::Settings(easier)]), Standing::Wrong);
    assert_eq!(judged(task("write-the-dot"), 0, guesses(&[right])), Standing::Wrong);
}

#[test]
fn a_pass_outlasts_later_edits_and_a_rule_counts_unchecked() {
    let (task, mut work) = (task("write-the-dot"), Work::new("", "1"));
    let mut sandbox = task.open(&work);
    replace(&mut sandbox, "___", "b.y * a.y");
    work.follow(&sandbox, false);
    assert!(task.judge(&work).standing == Standing::Passed && !task.is_done(&work));
    sandbox.submit();
    work.follow(&sandbox, false);
    replace(&mut sandbox, "b.y * a.y", "half written (");
    work.follow(&sandbox, true);
    assert!(task.judge(&work).standing == Standing::Passed && task.is_done(&work));
    assert!(task.open(&work).draft().text.contains("half written ("));
}

#[test]
fn the_students_copy_has_none_of_the_teachers_answers() {
    let (mut document, mut work) = (homework(), Work::default());
    let solved = answer(&mut work, &task("write-the-dot"), |sandbox| replace(sandbox, "___", "b.y * a.y"));
    let slide = document.capture(&solved, "Mine").unwrap();
    document.slides.insert(0, slide);
    let has_answer = |document: &Document| String::from_utf8(document.to_bytes()).unwrap().contains("b.y * a.y");
    assert!(has_answer(&document) && !has_answer(&document.for_students()));
    assert_eq!(document.for_students().slides.len(), 4);
}

/// The frozen answers are right only for the numbers that this ID was dealt, so this also pins the dealing.
#[test]
fn the_frozen_homework_and_work_file_still_open_and_mark_the_same() {
    let read = |bytes: &[u8]| Document::from_bytes(Path::new("frozen"), bytes).unwrap();
    let homework = read(include_bytes!("../stored/homework-1.sudut"));
    let handed_in = read(include_bytes!("../stored/work-1.sudut"));
    assert!(homework.is_homework && homework.work.is_none());
    assert!(homework.outline().is_same_homework(&handed_in.outline()));
    let work = handed_in.work.unwrap();
    assert_eq!((work.name.as_str(), work.id.as_str()), ("ليلى حسن", "007"));
    let outcomes: Vec<_> = homework.outline().tasks().unwrap().iter().map(|task| task.judge(&work)).collect();
    let standings: Vec<_> = outcomes.iter().map(|outcome| outcome.standing).collect();
    assert_eq!(standings, [Standing::Passed, Standing::Passed, Standing::Passed, Standing::Wrong]);
    assert_eq!(outcomes[0].misses, [Some("Subtracted".into())]);
}
