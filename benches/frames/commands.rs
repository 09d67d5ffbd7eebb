//! The real binary's commands, each as a whole process.

use std::{
    process::{Command, Stdio},
    sync::Arc,
};

use sudut::lesson::Lesson;

use crate::measure::{REPEATS, Times, row, table};

pub const BINARY: &str = env!("CARGO_BIN_EXE_sudut");

const OTHERS: [&str; 6] = [
    "run shoot-em-up --set pilot=autopilot --ticks 13000",
    "run cannon --ticks 216000",
    "run shading --set mesh=knot --set detail=256",
    "probe shading --pixel 640,360",
    "render cannon --out cannon.png",
    "check",
];

/// NaN if it fails, as `render` does with no graphics driver.
fn median_ms(arguments: &str, repeats: usize) -> f64 {
    let folder = tempfile::tempdir().expect("a folder");
    let (mut command, mut has_failed) = (Command::new(BINARY), false);
    command.args(arguments.split(' ')).current_dir(&folder).stdout(Stdio::null()).stderr(Stdio::null());
    let times = Times::of(repeats, |_| has_failed |= !command.status().expect("it starts").success());
    if has_failed { f64::NAN } else { times.median() }
}

pub fn report(lessons: &[Arc<Lesson>]) {
    table("The command line", &["Command", "ms"]);
    let mut runs: Vec<_> =
        lessons.iter().map(|lesson| (median_ms(&format!("run {}", lesson.id), REPEATS), &lesson.id)).collect();
    runs.sort_by(|a, b| b.0.total_cmp(&a.0));
    row("`run`, the median lesson", &[runs[runs.len() / 2].0]);
    runs.iter().take(3).for_each(|(ms, id)| row(format_args!("`run {id}`, one of the three slowest"), &[*ms]));
    OTHERS.iter().for_each(|arguments| row(format_args!("`{arguments}`"), &[median_ms(arguments, 1)]));
}
