//! What 100,000 bullets cost: the rule, ten minutes of timeline, and a frame.

use std::sync::Arc;

use sudut::{lesson::Lesson, render::headless::Gpu, rule::Value, sandbox::Sandbox};

use super::{Bench, FRAMES, REPEATS, Times, memory_mb};

const BULLETS: i64 = 100_000;
const TEN_MINUTES: u32 = 36_000;

fn lesson(lessons: &[Arc<Lesson>]) -> &Arc<Lesson> {
    lessons.iter().find(|lesson| lesson.id == "bullet-ring").expect("the lesson is built in")
}

fn fire(sandbox: &mut Sandbox, count: i64) {
    sandbox.set("pattern", Value::Text("storm".into())).expect("a pattern");
    sandbox.set("count", count.into()).expect("a count");
}

pub fn report_rule_and_timeline(lessons: &[Arc<Lesson>]) {
    let mut sandbox = Sandbox::new(lesson(lessons).clone());
    fire(&mut sandbox, BULLETS);
    let ticks = Times::of(TEN_MINUTES as usize, |_| sandbox.run(1));
    // Each lands on the last tick before a snapshot, far from the seek before it.
    let jumps = Times::of(REPEATS, |repeat| sandbox.seek(TEN_MINUTES - 1 - (repeat as u32 + 1) * 2100));
    let steps_back = Times::of(120, |_| sandbox.seek(sandbox.timeline().tick() - 1));
    println!("The bullet rule: {:.1} ns a bullet, for {BULLETS}", ticks.ms(50) * 1e6 / BULLETS as f64);
    println!("In ten minutes of them: the worst jump {:.0} ms, a step back {:.0} ms", jumps.ms(50), steps_back.ms(50));
    println!("The whole process then holds {:.0} MB\n", memory_mb("VmRSS:"));
}

pub fn report_frames(lessons: &[Arc<Lesson>]) {
    println!("\nMilliseconds a frame of bullets.\n\n{:18}{:>14}{:>11}", "bullets", "our CPU", "drawn");
    for count in [BULLETS / 10, BULLETS] {
        let frame_ms = |gpu, frames| {
            let mut bench = Bench::new(lessons, lesson(lessons), usize::MAX, gpu);
            fire(bench.sandbox(), count);
            bench.sandbox().run(180);
            Times::of(frames, |_| bench.frame(Vec::new())).ms(50)
        };
        let drawn = Gpu::open().map_or(f64::NAN, |gpu| frame_ms(Some(gpu), REPEATS));
        println!("{count:<18}{:>14.2}{drawn:>11.1}", frame_ms(None, FRAMES));
    }
}
