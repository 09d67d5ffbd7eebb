//! Whole frames, from the input until the pixels are there.

use std::sync::Arc;

use sudut::lesson::Lesson;

use crate::{
    LESSONS,
    app::{self, Bench, FREE_PLAY},
    measure::{REPEATS, lesson_row, row, table},
};

pub fn report(lessons: &[Arc<Lesson>]) {
    let Some(device) = app::device() else { return };
    table("A whole frame with no window, in ms", &["Lesson", "First step", "Playing", "Dragging"]);
    let mut gallery = Bench::on_gallery(Some(&device));
    // By then every card in sight has its picture.
    gallery.frames(LESSONS.len());
    row("The gallery", &[gallery.frames(REPEATS).median(), f64::NAN, f64::NAN]);
    for lesson in lessons {
        let [mut first, mut last] = [0, FREE_PLAY].map(|step| Bench::playing(lesson, step, Some(&device)));
        lesson_row(&lesson.id, &[first.frames(REPEATS), last.frames(REPEATS), last.dragging(30)].map(|it| it.median()));
    }
}
