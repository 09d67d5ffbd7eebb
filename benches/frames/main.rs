//! `cargo bench`: what each lesson costs, through the same code as the window.
//!
//! A frame is the tick, the layout and the tessellation, with every panel open at 1280 × 720. It leaves out the GPU.

mod bullets;
mod marking;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use egui::{Event, Modifiers, PointerButton, Pos2, Vec2};
use sudut::{
    app::App,
    draw::Grip,
    lesson::{self, Lesson, Source, format::Task},
    render::headless::{Gpu, Screen},
    rule::Value,
    sandbox::{Sandbox, progress::Store},
    sim::Keys,
};

const FRAMES: usize = 400;
const REPEATS: usize = 15;
/// The share of a 60 Hz frame that our own work may take.
const FRAME_BUDGET_MS: f64 = 2.0;

struct Bench {
    screen: Screen,
    app: App,
    gpu: Option<(eframe::wgpu::Texture, Gpu)>,
}

impl Bench {
    fn new(lessons: &[Arc<Lesson>], lesson: &Arc<Lesson>, step: usize, gpu: Option<Gpu>) -> Self {
        let screen = Screen::new([1280, 720], 1.0);
        let gpu = gpu.map(|gpu| (gpu.canvas(&screen), gpu));
        let mut bench = Self { app: App::new(&screen.ctx, lessons.to_vec(), Store::default()), screen, gpu };
        let mut sandbox = Sandbox::new(lesson.clone());
        sandbox.enter_step(step);
        sandbox.set_playing(true);
        bench.app.show(sandbox);
        (0..20).for_each(|_| bench.frame(Vec::new()));
        bench
    }

    fn sandbox(&mut self) -> &mut Sandbox {
        self.app.sandbox().expect("a lesson is open")
    }

    /// With a GPU, it waits until the pixels are there.
    fn frame(&mut self, events: Vec<Event>) {
        let mut output = self.screen.frame(events, |ui| self.app.show_ui(ui));
        match &self.gpu {
            Some((canvas, gpu)) => gpu.draw_on(canvas, &self.screen, output).expect("the GPU draws"),
            None => {
                std::hint::black_box(self.screen.ctx.tessellate(std::mem::take(&mut output.shapes), 1.0));
                output.drop_without_applying_deltas();
            }
        }
    }

    /// Circles a handle while the scene plays. A lesson with no handle has its first slider swept instead.
    fn dragging(&mut self, frames: usize) -> Times {
        let panes = &self.app.sheet().expect("the scene is laid out").panes;
        let knob = panes.iter().find_map(|pane| {
            Some(pane.viewport.to_screen(pane.handles.iter().rfind(|handle| handle.grip == Grip::Knob)?.at))
        });
        let lesson = self.sandbox().lesson().clone();
        let (slider, [low, high]) =
            lesson.spec.params.iter().find_map(|(name, param)| Some((name, param.range?))).expect("a slider");
        let press = |pos: Pos2| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed: true,
            modifiers: Modifiers::NONE,
        };
        self.frame(knob.map(Event::PointerMoved).into_iter().collect());
        self.frame(knob.map(press).into_iter().collect());
        Times::of(frames, |frame| {
            let swing = Vec2::angled(frame as f32 * 0.07);
            if knob.is_none() {
                self.sandbox().drag(slider, (low.midpoint(high) + swing.x * (high - low) * 0.2).into());
            }
            self.frame(knob.map(|knob| Event::PointerMoved(knob + swing * 60.0)).into_iter().collect());
        })
    }

    /// A frame of dragging, with a loop in every function that takes nearly the whole budget.
    fn with_heaviest_rule(&mut self) -> Times {
        let original = self.sandbox().draft().text.clone();
        let mut turns = 4096;
        loop {
            let waste = format!(") {{\nvar waste = 0.5; for (var w = 0; w < {turns}; w++) {{ waste = sin(waste); }}\n");
            self.sandbox().edit(original.replace(") {\n    ", &waste));
            if self.sandbox().draft().problem.is_none() {
                return self.dragging(REPEATS);
            }
            turns = turns * 9 / 10;
        }
    }

    /// Each text is new, so no cache of shaders can have seen it.
    fn keystrokes(&mut self) -> Times {
        self.sandbox().set_playing(false);
        let original = self.sandbox().draft().text.clone();
        let novelty = std::process::id() % 1000;
        Times::of(REPEATS, |repeat| {
            self.sandbox().edit(original.replacen(";\n", &format!(" * 1.0{novelty:03}{repeat:02};\n"), 1));
            assert!(self.sandbox().draft().problem.is_none());
            self.frame(Vec::new());
        })
    }
}

/// Sorted.
struct Times(Vec<Duration>);

impl Times {
    fn of(count: usize, mut work: impl FnMut(usize)) -> Self {
        let time = |index| {
            let start = Instant::now();
            work(index);
            start.elapsed()
        };
        let mut times: Vec<Duration> = (0..count).map(time).collect();
        times.sort();
        Self(times)
    }

    fn ms(&self, percentile: usize) -> f64 {
        self.0[(self.0.len() - 1) * percentile / 100].as_secs_f64() * 1e3
    }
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
            slowest = slowest.max(Times::of(5, |_| sandbox.submit()).ms(50));
        }
    }
    slowest
}

/// One of Linux's memory figures for this process. Elsewhere it is NaN.
fn memory_mb(field: &str) -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = status.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().next()?.parse().ok());
    kilobytes.unwrap_or(f64::NAN) / 1024.0
}

/// The autopilot flies the shoot-'em-up over and over, in free play with every overlay on.
fn report_the_game(lessons: &[Arc<Lesson>]) {
    const MISSION_TICKS: u32 = 13_000;
    const TEN_MINUTES: u32 = 36_000;
    let lesson = lessons.iter().find(|lesson| lesson.id == "shoot-em-up").expect("the game is built in");
    let flying = || {
        let mut bench = Bench::new(lessons, lesson, usize::MAX, None);
        bench.sandbox().set("pilot", Value::Text("autopilot".into())).expect("a pilot");
        lesson.spec.overlays.iter().for_each(|overlay| bench.sandbox().switch_overlay(overlay, true).expect("its own"));
        bench
    };
    // A key changes ten times a second, as a busy player's do. Space also starts the next game.
    let play = |sandbox: &mut Sandbox, ticks: u32| {
        for turn in 0..ticks / 6 {
            sandbox.hold(if turn % 2 == 0 { Keys::SPACE } else { Keys::default() });
            sandbox.run(6);
        }
    };
    // This comes before anything is drawn, since memory that drawing had freed would hide the growth.
    let mut sandbox = Sandbox::new(lesson.clone());
    sandbox.set("pilot", Value::Text("autopilot".into())).expect("a pilot");
    let before = memory_mb("VmRSS:");
    let [recording, after_an_hour] = [1, 5].map(|times| {
        play(&mut sandbox, times * TEN_MINUTES);
        memory_mb("VmRSS:") - before
    });

    let mut bench = flying();
    play(bench.sandbox(), TEN_MINUTES);
    let seeks = Times::of(TEN_MINUTES as usize / 60, |second| {
        bench.sandbox().seek(second as u32 * 60 + 59);
        bench.frame(Vec::new());
    });

    // Each frame's best of three flights, so that the busiest frame is the game's and not the machine's.
    let mut frames = vec![Duration::MAX; MISSION_TICKS as usize];
    for mut bench in [(); 3].map(|()| flying()) {
        for best in &mut frames {
            *best = Times::of(1, |_| bench.frame(Vec::new())).0[0].min(*best);
        }
    }
    frames.sort();
    let frames = Times(frames);
    println!("The game's frame: median {:.2} ms, busiest {:.2} ms", frames.ms(50), frames.ms(100));
    println!("A seek in ten minutes of it: median {:.2} ms, slowest {:.2} ms", seeks.ms(50), seeks.ms(100));
    println!("Memory added: {recording:.1} MB by ten minutes, {after_an_hour:.1} MB by an hour\n");
}

fn main() {
    let lessons = lesson::load_all(Source::built_in()).expect("the built-in lessons load");
    if std::env::args().any(|argument| argument == "marking") {
        return marking::report(&lessons);
    }
    report_the_game(&lessons);
    bullets::report_rule_and_timeline(&lessons);
    println!("CPU milliseconds. Frames are median / 99th percentile; the rest are medians.\n");
    println!(
        "{:18}{:>14}{:>14}{:>12}{:>11}{:>11}{:>8}{:>8}{:>12}",
        "lesson", "playing", "dragging", "worst step", "of budget", "keystroke", "check", "seek", "heavy rule"
    );
    for lesson in &lessons {
        let last = lesson.spec.steps.len() - 1;
        let playing = |step| {
            let mut bench = Bench::new(&lessons, lesson, step, None);
            Times::of(FRAMES, |_| bench.frame(Vec::new()))
        };
        let (free_play, worst_step) = (playing(last), (0..last).map(|step| playing(step).ms(50)).fold(0.0, f64::max));
        let dragging = Bench::new(&lessons, lesson, last, None).dragging(FRAMES);
        let share = dragging.ms(50).max(free_play.ms(50)).max(worst_step) / FRAME_BUDGET_MS;

        let mut bench = Bench::new(&lessons, lesson, last, None);
        let keystroke = bench.keystrokes().ms(50);
        bench.sandbox().run(36_000);
        let seek = Times::of(REPEATS, |repeat| {
            bench.sandbox().seek(repeat as u32 * 2400 + 59);
            bench.frame(Vec::new());
        });
        let heavy = Bench::new(&lessons, lesson, last, None).with_heaviest_rule().ms(50);
        let spread = |times: &Times| format!("{:.2} / {:.2}", times.ms(50), times.ms(99));
        let (playing, dragging, check, seek) =
            (spread(&free_play), spread(&dragging), slowest_check_ms(lesson), seek.ms(50));
        println!(
            "{:18}{playing:>14}{dragging:>14}{worst_step:>12.2}{:>10.0}%{keystroke:>11.2}{check:>8.1}{seek:>8.2}{heavy:>12.1}",
            lesson.id,
            share * 100.0
        );
    }
    println!("\nPeak memory, with no driver loaded: {:.0} MB", memory_mb("VmHWM:"));

    marking::report(&lessons);

    println!("\nMilliseconds until the pixels are drawn.\n\n{:18}{:>14}{:>11}", "lesson", "playing frame", "keystroke");
    for lesson in &lessons {
        let Ok(gpu) = Gpu::open() else { return println!("Skipped: there is no graphics driver.") };
        let mut bench = Bench::new(&lessons, lesson, usize::MAX, Some(gpu));
        let frame = Times::of(REPEATS, |_| bench.frame(Vec::new())).ms(50);
        println!("{:18}{frame:>14.1}{:>11.1}", lesson.id, bench.keystrokes().ms(50));
    }
    bullets::report_frames(&lessons);
}
