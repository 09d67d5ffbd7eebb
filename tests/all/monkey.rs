//! Seeded random clicks, drags, keys and scrubs through every lesson.
//!
//! `SUDUT_MONKEY_EVENTS=1000000 cargo test monkey -- --nocapture` runs it for longer, and prints the memory in use.

use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, TouchPhase, pos2, vec2};
use sudut::{
    app::App,
    render::headless::Screen,
    sandbox::{Sandbox, progress::Store},
};

use crate::support::{LESSONS, between};

const EVENTS_A_VISIT: usize = 250;
const SIZES: [[u32; 2]; 4] = [[1024, 640], [1440, 900], [390, 844], [1280, 720]];

fn gesture(random: &mut fastrand::Rng, app: &App, size: egui::Vec2) -> Vec<Event> {
    let anywhere = |random: &mut fastrand::Rng| pos2(random.f32() * size.x, random.f32() * size.y);
    let panes = app.sheet().into_iter().flat_map(|sheet| &sheet.panes);
    let handles: Vec<Pos2> =
        panes.flat_map(|pane| pane.handles.iter().map(|it| pane.viewport.knob_at(it.at))).collect();
    let timeline = app.sheet().map(|sheet| sheet.rect.lerp_inside([random.f32(), 1.0]) + vec2(0.0, 22.0));
    let aimed = [random.choice(handles), timeline, None, None][random.usize(..4)];
    let (from, to) = (aimed.unwrap_or_else(|| anywhere(random)), anywhere(random));

    let modifiers =
        [Modifiers::SHIFT, Modifiers::COMMAND, Modifiers::ALT].get(random.usize(..12)).copied().unwrap_or_default();
    let button = if random.u8(..10) == 0 { PointerButton::Secondary } else { PointerButton::Primary };
    let press = |pos, pressed| Event::PointerButton { pos, pressed, button, modifiers };
    match random.u8(..12) {
        0..3 => vec![Event::PointerMoved(from), press(from, true), press(from, false)],
        3..6 => {
            let [start, middle, end] = [from, from.lerp(to, 0.5), to].map(Event::PointerMoved);
            vec![start, press(from, true), middle, end, press(to, false)]
        }
        6 => {
            let delta = vec2(0.0, between(random, -400.0, 400.0));
            vec![
                Event::PointerMoved(from),
                Event::MouseWheel {
                    unit: MouseWheelUnit::Point,
                    delta,
                    modifiers,
                    source: egui::MouseWheelSource::Wheel,
                    phase: TouchPhase::Move,
                },
            ]
        }
        7..9 => vec![Event::Text(
            random.choice(["s", "(", "0", "é", "}", "/", "-", "٣,٥", "سطر", "1e9", ";"]).unwrap().into(),
        )],
        _ => {
            use Key::*;
            let keys = [
                Enter, Tab, Tab, Backspace, Space, Escape, ArrowLeft, ArrowUp, ArrowRight, PageDown, PageDown, PageUp,
                Period, Comma, Z, A, F5,
            ];
            let key = random.choice(keys).unwrap();
            [true, false]
                .map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
                .to_vec()
        }
    }
}

fn resident_mb() -> Option<usize> {
    let pages: usize = std::fs::read_to_string("/proc/self/statm").ok()?.split(' ').nth(1)?.parse().ok()?;
    Some(pages / 256)
}

#[test]
fn a_seeded_monkey_cannot_make_the_app_panic_or_show_nan() {
    let number = |name| std::env::var(name).ok().map(|text| text.parse::<usize>().unwrap());
    let wanted = number("SUDUT_MONKEY_EVENTS").unwrap_or(LESSONS.len() * EVENTS_A_VISIT);
    let mut random = fastrand::Rng::with_seed(number("SUDUT_SEED").unwrap_or(11) as u64);
    let mut screen = Screen::new(SIZES[0], 1.0);
    let mut app = App::new(&screen.ctx, LESSONS.clone(), Store::default());
    let (mut sent, mut changed_visits) = (0, 0);
    for (visit, lesson) in LESSONS.iter().cycle().enumerate().take(wanted.div_ceil(EVENTS_A_VISIT)) {
        screen.pixels = random.choice(SIZES).unwrap();
        app.present(false);
        app.show(Sandbox::new(lesson.clone()));
        let start = app.sandbox().unwrap().snapshot();
        // The first Esc closes whatever the last visit left open.
        let mut events = vec![Event::Key {
            key: Key::Escape,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        }];
        while sent < (visit + 1) * EVENTS_A_VISIT {
            sent += events.len();
            // A slow machine gets several events in one frame.
            for batch in events.chunks(random.usize(1..4)) {
                let output = screen.frame(batch.to_vec(), |ui| app.show_ui(ui));
                output.drop_without_applying_deltas();
            }
            assert!(!app.description().contains("is NaN"), "{} after {sent} events", lesson.id);
            events = gesture(&mut random, &app, screen.ctx.content_rect().size());
        }
        changed_visits += usize::from(app.sandbox().is_none_or(|sandbox| sandbox.snapshot() != start));
        if visit % 400 == 399 {
            println!("{sent} events, {:?} MB", resident_mb());
        }
    }
    assert!(changed_visits * EVENTS_A_VISIT >= wanted * 3 / 4, "the monkey hardly touched anything");
}

/// A window that shrinks is laid out once more at its old zoom, which may leave it half a phone's width.
#[test]
fn every_lesson_survives_a_sliver_of_a_window() {
    let mut screen = Screen::new([195, 422], 1.0);
    let mut app = App::new(&screen.ctx, LESSONS.clone(), Store::default());
    for lesson in LESSONS.iter() {
        let mut sandbox = Sandbox::new(lesson.clone());
        sandbox.enter_step(usize::MAX);
        app.show(sandbox);
        for pixels in [[195, 422], [422, 195]] {
            screen.pixels = pixels;
            screen.frame(Vec::new(), |ui| app.show_ui(ui)).drop_without_applying_deltas();
            assert!(app.sheet().is_some(), "{}", lesson.id);
        }
    }
}
