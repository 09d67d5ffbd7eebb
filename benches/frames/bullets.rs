//! What a storm of bullets costs: the rule, ten minutes of timeline, and a frame.

use std::sync::Arc;

use sudut::{lesson::Lesson, rule::Value};

use crate::{
    app::{self, Bench, FREE_PLAY},
    measure::{REPEATS, TEN_MINUTES, Times, memory_mb, row, table},
};

pub fn report(_: &[Arc<Lesson>]) {
    let storm = |count: i64, device| {
        let mut bench = Bench::playing(crate::lesson("bullet-ring"), FREE_PLAY, device);
        bench.sandbox().set("pattern", Value::Text("storm".into())).expect("a pattern");
        bench.sandbox().set("count", count.into()).expect("a count");
        bench.sandbox().run(180);
        bench
    };
    let device = app::device();
    let columns =
        ["Bullets", "Rule, ns each", "Our CPU, ms", "Whole frame, ms", "Worst seek, ms", "Step back, ms", "Added MB"];
    table("Bullets", &columns);
    for count in [10_000, 100_000] {
        let (before, mut bench) = (memory_mb("self", "VmRSS:"), storm(count, None));
        let frame = bench.frames(100).median();
        let sandbox = bench.sandbox();
        let rule = Times::of(TEN_MINUTES as usize, |_| sandbox.run(1)).median() * 1e6 / count as f64;
        // Each lands on the last tick before a snapshot, far from the seek before it.
        let seek = Times::of(REPEATS, |repeat| sandbox.seek(TEN_MINUTES - 1 - (repeat as u32 + 1) * 2100)).median();
        let step_back = Times::of(60, |_| sandbox.seek(sandbox.timeline().tick() - 1)).median();
        let added = memory_mb("self", "VmRSS:") - before;
        let drawn = device.as_ref().map_or(f64::NAN, |device| storm(count, Some(device)).frames(30).median());
        row(count, &[rule, frame, drawn, seek, step_back, added]);
    }
}
