//! `cargo bench` prints the tables of `docs/performance.md`. `cargo bench -- drawn cannon` picks jobs and lessons.

mod app;
mod bullets;
mod changes;
mod commands;
mod cpu;
mod drawn;
mod game;
mod marking;
mod measure;
mod model;
mod window;
mod windows;

use std::sync::{Arc, LazyLock};

use sudut::lesson::{self, Lesson, Source};

static LESSONS: LazyLock<Vec<Arc<Lesson>>> =
    LazyLock::new(|| lesson::load_all(Source::built_in()).expect("the built-in lessons load"));

type Job = fn(&[Arc<Lesson>]);

/// Those that measure this process's memory come first, since memory that another had freed would hide the growth.
const JOBS: [(&str, Job); 9] = [
    ("game", game::report),
    ("bullets", bullets::report),
    ("cpu", cpu::report),
    ("drawn", drawn::report),
    ("changes", changes::report),
    ("windows", windows::report),
    ("commands", commands::report),
    ("model", model::report),
    ("marking", marking::report),
];

fn lesson(id: &str) -> &'static Arc<Lesson> {
    LESSONS.iter().find(|lesson| lesson.id == id).expect("the lesson is built in")
}

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if words == [window::BARE] {
        return window::run_bare();
    }
    let (jobs, ids): (Vec<_>, Vec<_>) = words.iter().partition(|word| JOBS.iter().any(|(name, _)| name == word));
    let lessons: Vec<_> =
        if ids.is_empty() { LESSONS.clone() } else { ids.iter().map(|id| lesson(id).clone()).collect() };
    for (_, job) in JOBS.iter().filter(|(name, _)| jobs.is_empty() || jobs.iter().any(|job| job == name)) {
        job(&lessons);
    }
}
