//! The wait after a click or a key, until the pixels are there.

use std::sync::Arc;

use sudut::{
    import::art,
    lesson::{Lesson, format::Task},
    sandbox::Sandbox,
};

use crate::{
    app::{self, Bench, FREE_PLAY},
    measure::{REPEATS, TEN_MINUTES, Times, lesson_row, ms, table},
};

/// Each text is new, so no cache of shaders can have seen it.
fn keystrokes(bench: &mut Bench) -> Times {
    let (original, novelty) = (bench.sandbox().draft().text.clone(), std::process::id() % 1000);
    Times::of(REPEATS, |repeat| {
        bench.sandbox().edit(original.replacen(";\n", &format!(" * 1.0{novelty:03}{repeat:02};\n"), 1));
        assert!(bench.sandbox().draft().problem.is_none());
        bench.frame(Vec::new());
    })
}

/// Each lands on the last tick before a snapshot, in a recording of ten minutes.
fn seeks(bench: &mut Bench) -> Times {
    bench.sandbox().run(TEN_MINUTES);
    Times::of(REPEATS, |repeat| {
        bench.sandbox().seek(repeat as u32 * 3600 + 59);
        bench.frame(Vec::new());
    })
}

/// The slowest of a lesson's code challenges, given a right answer and then a known wrong one.
fn slowest_check_ms(lesson: &Arc<Lesson>) -> f64 {
    let mut slowest: f64 = 0.0;
    for (index, challenge) in lesson.spec.challenges.values().enumerate() {
        let (Task::Code(code), Some(patch)) = (&challenge.task, &challenge.setup.patch) else { continue };
        for answer in [&patch.find].into_iter().chain(code.wrong.values().last()) {
            let mut sandbox = Sandbox::new(lesson.clone());
            sandbox.enter_challenge(index, 0);
            sandbox.edit(patch.with(answer, lesson.rule().source()));
            slowest = slowest.max(Times::of(3, |_| sandbox.submit()).median());
        }
    }
    slowest
}

pub fn report(lessons: &[Arc<Lesson>]) {
    let Some(device) = app::device() else { return };
    table("From a change to its pixels, in ms", &["Lesson", "Opening", "Seek", "Keystroke", "Check"]);
    // As the window does on another thread when it opens.
    art::make_all();
    lessons.iter().for_each(|lesson| _ = lesson.start());
    let mut course = Bench::on_gallery(Some(&device));
    course.frames(3);
    for lesson in lessons {
        let opening = ms(|| {
            course.app.resume(lesson);
            course.frame(Vec::new());
        });
        let mut bench = Bench::playing(lesson, FREE_PLAY, Some(&device));
        bench.sandbox().set_playing(false);
        let (seek, keystroke) = (seeks(&mut bench).median(), keystrokes(&mut bench).median());
        lesson_row(&lesson.id, &[opening, seek, keystroke, slowest_check_ms(lesson)]);
    }
}
