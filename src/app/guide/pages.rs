//! A lesson's pages in their order, and the ways between them.

use egui::Ui;

use crate::{
    app::{
        requests::{self, Request},
        widgets::Look,
    },
    lesson::Lesson,
    rule::Name,
    sandbox::{Activity, Sandbox, progress::LessonProgress},
    tr,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Steps,
    Challenges,
    Bugs,
    Engines,
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Steps, Self::Challenges, Self::Bugs, Self::Engines];

    pub fn id(self) -> &'static str {
        ["steps", "challenges", "bugs", "engines"][self as usize]
    }

    pub fn label(self, lesson: &Lesson, saved: &LessonProgress) -> String {
        tr!(format!("tab-{}", self.id()), solved = saved.solved_count(lesson), all = lesson.spec.challenges.len())
    }

    pub fn pages(self, lesson: &Lesson) -> Vec<&Name> {
        match self {
            Self::Steps => lesson.spec.steps.keys().collect(),
            Self::Challenges => lesson.spec.challenges.keys().collect(),
            Self::Bugs => lesson.spec.bugs.keys().collect(),
            Self::Engines => lesson.spec.engines.keys().take(1).collect(),
        }
    }
}

pub type Page = (Tab, usize);

pub fn page_of(sandbox: &Sandbox) -> Page {
    match sandbox.activity() {
        Activity::Step(index) => (Tab::Steps, *index),
        Activity::Challenge(attempt) => (Tab::Challenges, attempt.index),
        Activity::Bug { index, .. } => (Tab::Bugs, *index),
        Activity::Engines => (Tab::Engines, 0),
    }
}

/// Back and Next run through all the tabs.
pub fn all_pages(lesson: &Lesson) -> Vec<Page> {
    Tab::ALL.into_iter().flat_map(|tab| (0..tab.pages(lesson).len()).map(move |index| (tab, index))).collect()
}

/// Which of the lesson's pages is open, and how many there are.
pub fn place(sandbox: &Sandbox) -> (usize, usize) {
    let all = all_pages(sandbox.lesson());
    (all.iter().position(|&page| page == page_of(sandbox)).unwrap_or(0), all.len())
}

/// Goes so many pages on, if there is such a page.
pub fn turn(sandbox: &mut Sandbox, by: isize) {
    if let Some(page) = page_after(sandbox, by) {
        enter(sandbox, page);
    }
}

pub fn enter(sandbox: &mut Sandbox, (tab, index): Page) {
    match tab {
        Tab::Steps => sandbox.enter_step(index),
        Tab::Challenges => sandbox.enter_challenge(index, 0),
        Tab::Bugs => sandbox.enter_bug(index, true),
        Tab::Engines => sandbox.enter_engines(),
    }
}

fn page_after(sandbox: &Sandbox, by: isize) -> Option<Page> {
    all_pages(sandbox.lesson()).get(place(sandbox).0.checked_add_signed(by)?).copied()
}

pub fn previous_page(sandbox: &Sandbox) -> Option<Page> {
    page_after(sandbox, -1)
}

pub fn next_label(sandbox: &Sandbox) -> (String, Look) {
    let is_waiting = sandbox.attempt().is_some() && sandbox.solved().is_none();
    let label = match page_after(sandbox, 1) {
        Some((tab, 0)) => tr!(format!("next-{}", tab.id())),
        Some(_) => tr!(if is_waiting { "skip" } else { "next" }),
        None => tr!("next-lesson"),
    };
    (label, if is_waiting { Look::Plain } else { Look::Primary })
}

/// The next page. After the last, it asks for the next lesson.
pub fn go_on(ui: &Ui, sandbox: &Sandbox) -> Option<Page> {
    let next = page_after(sandbox, 1);
    if next.is_none() {
        requests::send(ui.ctx(), Request::NextLesson);
    }
    next
}
