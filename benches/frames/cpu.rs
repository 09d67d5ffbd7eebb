//! Our own work in a frame, with no GPU.

use std::{sync::Arc, time::Duration};

use sudut::{lesson::Lesson, text::Language};

use crate::{
    app::{Bench, FREE_PLAY},
    measure::{Times, lesson_row, table},
};

const FRAMES: usize = 200;

/// A frame of dragging, with a loop in every function that takes nearly the whole budget.
fn with_heaviest_rule(mut bench: Bench) -> f64 {
    let (original, mut turns) = (bench.sandbox().draft().text.clone(), 4096);
    loop {
        let waste = format!(") {{\nvar waste = 0.5; for (var w = 0; w < {turns}; w++) {{ waste = sin(waste); }}\n");
        bench.sandbox().edit(original.replace(") {\n    ", &waste));
        if bench.sandbox().draft().problem.is_none() || turns == 0 {
            return bench.dragging(3).median();
        }
        turns = turns * 9 / 10;
    }
}

pub fn report(lessons: &[Arc<Lesson>]) {
    let columns =
        ["Lesson", "Playing", "Worst step", "Dragging", "Paced", "99th, en", "99th, id", "99th, ar", "Heavy rule"];
    table("Our CPU time a frame, in ms", &columns);
    for lesson in lessons {
        let at = |step| Bench::playing(lesson, step, None);
        let steps: Vec<f64> = (0..lesson.spec.steps.len()).map(|step| at(step).frames(30).median()).collect();
        let dragging =
            Language::ALL.map(|language| language.during(|| Times::best_of(2, || at(FREE_PLAY).dragging(FRAMES))));
        let paced = at(FREE_PLAY).dragging_with_pauses(30, Duration::from_millis(16)).median();
        let medians = [steps[steps.len() - 1], steps.iter().copied().fold(0.0, f64::max), dragging[0].median(), paced];
        let slowest = dragging.map(|times| times.percentile(99));
        lesson_row(&lesson.id, &[&medians[..], &slowest, &[with_heaviest_rule(at(FREE_PLAY))]].concat());
    }
}
