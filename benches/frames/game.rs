//! The autopilot flies the shoot-'em-up over and over, in free play with every overlay on.

use std::sync::Arc;

use sudut::{lesson::Lesson, rule::Value, sandbox::Sandbox, sim::Keys};

use crate::{
    app::{Bench, FREE_PLAY},
    measure::{TEN_MINUTES, Times, memory_mb, row, table},
};

const MISSION_TICKS: usize = 13_000;

fn take_off(sandbox: &mut Sandbox) {
    sandbox.set("pilot", Value::Text("autopilot".into())).expect("a pilot");
    let lesson = sandbox.lesson().clone();
    lesson.spec.overlays.iter().for_each(|overlay| sandbox.switch_overlay(overlay, true).expect("its own"));
}

/// A key changes ten times a second, as a busy player's do. Space also starts the next game.
fn play_ten_minutes(sandbox: &mut Sandbox) {
    for turn in 0..TEN_MINUTES / 6 {
        sandbox.hold(if turn % 2 == 0 { Keys::SPACE } else { Keys::default() });
        sandbox.run(6);
    }
}

pub fn report(_: &[Arc<Lesson>]) {
    let flying = || {
        let mut bench = Bench::playing(crate::lesson("shoot-em-up"), FREE_PLAY, None);
        take_off(bench.sandbox());
        bench
    };
    // This comes before anything is drawn, since memory that drawing had freed would hide the growth.
    let (mut unseen, before) = (Sandbox::new(crate::lesson("shoot-em-up").clone()), memory_mb("self", "VmRSS:"));
    take_off(&mut unseen);
    play_ten_minutes(&mut unseen);
    let added = memory_mb("self", "VmRSS:") - before;
    let mut bench = flying();
    play_ten_minutes(bench.sandbox());
    let seeks = Times::of(TEN_MINUTES as usize / 60, |second| {
        bench.sandbox().seek(second as u32 * 60 + 59);
        bench.frame(Vec::new());
    });
    let frames = Times::best_of(2, || flying().frames(MISSION_TICKS));
    table("The game", &["Measure", "Result"]);
    row("Our CPU time a frame, ms", &[frames.median()]);
    row("The busiest frame, ms", &[frames.percentile(100)]);
    row("A seek within ten minutes, 99th percentile, ms", &[seeks.percentile(99)]);
    row("Memory added by ten minutes, MB", &[added]);
}
