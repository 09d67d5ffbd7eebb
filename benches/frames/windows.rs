//! The real binary's window beside a bare eframe window, on the current display. xdotool takes over the pointer.

use std::{
    sync::Arc,
    thread::sleep,
    time::{Duration, Instant},
};

use egui::Pos2;
use sudut::lesson::Lesson;

use crate::{
    app::{Bench, FREE_PLAY, SIZE, circling},
    measure::{Times, lesson_row, row, table},
    window::{Window, xdotool},
};

const STARTS: usize = 5;
/// A gaming mouse reports this often, so the window never waits for input.
const MOVES_A_SECOND: u32 = 500;

fn report_starts() -> Option<()> {
    let subjects: [&[&str]; 3] = [&[], &["cannon"], &["shading"]];
    let mut times = [(); 4].map(|()| Times(Vec::new()));
    for _ in 0..STARTS {
        times[0].0.push(Window::bare()?.start_ms);
        for (arguments, times) in subjects.iter().zip(&mut times[1..]) {
            times.0.push(Window::sudut(arguments)?.start_ms);
        }
    }
    table("Start to first frame", &["Window", "ms", "× bare"]);
    for (name, times_of_one) in ["Bare eframe", "The gallery", "`cannon`", "`shading`"].iter().zip(&times) {
        row(name, &[times_of_one.median(), times_of_one.median() / times[0].median()]);
    }
    Some(())
}

fn rest_row(name: &str, window: &Window) {
    // A lesson's handles pulse for a moment when it opens.
    sleep(Duration::from_secs(3));
    let (start, before) = (Instant::now(), window.cpu_ms());
    let frames = window.frames_during(|| sleep(Duration::from_secs(2))).len();
    row(name, &[frames as f64, (window.cpu_ms() - before) / start.elapsed().as_secs_f64() / 10.0]);
}

fn report_rest() -> Option<()> {
    table("Two seconds at rest", &["Window", "Frames", "% of a core"]);
    rest_row("The gallery", &Window::sudut(&[])?);
    rest_row("A step that does not play", &Window::sudut(&["vector-basics", "--step", "how-long"])?);
    let playing = Window::sudut(&["bullet-ring"])?;
    xdotool(&format!("windowminimize {} sleep 0.5", playing.id()?));
    match playing.id() {
        None => rest_row("`bullet-ring`, minimised while it plays", &playing),
        Some(_) => println!("\nSkipped: there is no window manager to minimise a window."),
    }
    Some(())
}

/// The median time from one frame to the next, over a second of circling a point with the button down.
fn dragging_ms(window: &Window, around: Pos2) -> Option<f64> {
    let id = window.id()?;
    let go =
        |to: Pos2| format!("mousemove --window {id} {:.0} {:.0} sleep {} ", to.x, to.y, 1.0 / MOVES_A_SECOND as f32);
    xdotool(&format!("windowsize {id} {} {} sleep 0.15 {} sleep 0.05 mousedown 1", SIZE[0], SIZE[1], go(around)))?;
    let moves: String = (0..MOVES_A_SECOND * 2 / 3).map(|turn| go(circling(around, turn as f32 / 3.0))).collect();
    let frames = window.frames_during(|| _ = xdotool(&moves));
    xdotool("mouseup 1")?;
    let gaps: Vec<f64> = frames.windows(2).map(|pair| (pair[1] - pair[0]).as_secs_f64() * 1e3).collect();
    Some(if gaps.is_empty() { f64::NAN } else { Times(gaps).median() })
}

fn report_dragging(lessons: &[Arc<Lesson>]) -> Option<()> {
    let bare = Window::bare()?;
    let (bare_ms, bare_mb) = (dragging_ms(&bare, Pos2::new(400.0, 300.0))?, bare.peak_mb());
    drop(bare);
    table("The window while dragging", &["Lesson", "ms a frame", "Frames a second", "MB beyond bare"]);
    row(format_args!("Bare eframe, of {bare_mb:.0} MB"), &[bare_ms, 1e3 / bare_ms, 0.0]);
    for lesson in lessons {
        let bench = Bench::playing(lesson, FREE_PLAY, None);
        let around = bench.knob().or_else(|| Some(bench.app.sheet()?.panes[0].viewport.rect.center()))?;
        let window = Window::sudut(&[&lesson.id, "--step", lesson.spec.steps.keys().last()?])?;
        let ms = dragging_ms(&window, around)?;
        lesson_row(&lesson.id, &[ms, 1e3 / ms, window.peak_mb() - bare_mb]);
    }
    Some(())
}

pub fn report(lessons: &[Arc<Lesson>]) {
    if report_starts().is_none() {
        println!("\nSkipped the windows: there is no display.");
    } else if report_rest().and_then(|()| report_dragging(lessons)).is_none() {
        println!("\nSkipped the other windows: they need X11 and xdotool.");
    }
}
