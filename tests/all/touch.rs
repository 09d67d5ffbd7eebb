//! Fingers on a phone: dragging, pinching, scrolling and the on-screen keys.

use egui::{Event, Pos2, TouchPhase, accesskit::Role, vec2};
use egui_kittest::kittest::Queryable as _;
use sudut::sim::Keys;

use crate::support::{LESSONS, PHONE, Window, assert_near, at_challenge, open};

/// As a window system reports it: finger 0 is the pointer too.
fn touch(window: &mut Window, finger: u64, phase: TouchPhase, pos: Pos2) {
    let button = |pressed| Event::PointerButton {
        pos,
        pressed,
        button: egui::PointerButton::Primary,
        modifiers: egui::Modifiers::NONE,
    };
    let events = &mut window.0.input_mut().events;
    events.push(Event::Touch { device_id: egui::TouchDeviceId(1), id: finger.into(), phase, pos, force: None });
    events.extend(match phase {
        _ if finger > 0 => vec![],
        TouchPhase::Start => vec![Event::PointerMoved(pos), button(true)],
        TouchPhase::Move => vec![Event::PointerMoved(pos)],
        TouchPhase::End | TouchPhase::Cancel => vec![button(false), Event::PointerGone],
    });
}

/// Each finger goes from one place to another.
fn gesture(window: &mut Window, fingers: &[(Pos2, Pos2)]) {
    let moves = (0..=10).map(|step| (TouchPhase::Move, step as f32 / 10.0));
    for (phase, along) in [(TouchPhase::Start, 0.0)].into_iter().chain(moves).chain([(TouchPhase::End, 1.0)]) {
        (0..).zip(fingers).for_each(|(finger, (from, to))| touch(window, finger, phase, from.lerp(*to, along)));
        window.0.step();
    }
    window.settle();
}

fn held(window: &mut Window) -> Keys {
    window.settle();
    window.sandbox().timeline().world().keys
}

#[test]
fn a_finger_drags_a_handle_and_a_tap_probes_without_covering_the_scene() {
    let mut window = Window::sized(PHONE, open("vector-angle"));
    let path = (window.on_screen(0, 1.0, 3.0) + vec2(0.0, 15.0), window.on_screen(0, -2.0, 1.0) + vec2(0.0, 15.0));
    gesture(&mut window, &[path]);
    assert_eq!(window.values().vec2("b"), glam::vec2(-2.0, 1.0));
    let empty = window.on_screen(0, -3.0, -2.0);
    gesture(&mut window, &[(empty, empty)]);
    assert!(window.rect(Role::Label, "Why this colour?").top() > window.0.state().sheet().unwrap().rect.bottom());
}

#[test]
fn two_fingers_zoom_and_pan_with_the_scene_stuck_to_both_even_from_a_handle() {
    let mut window = Window::sized(PHONE, open("vector-angle"));
    let (before, on_handle, other) = (window.values(), window.on_screen(0, 1.0, 3.0), window.on_screen(0, -1.0, 0.0));
    let moved = on_handle + vec2(30.0, 20.0);
    let spread = moved + (other - on_handle) * 1.8;
    gesture(&mut window, &[(on_handle, moved), (other, spread)]);
    assert_near(window.on_screen(0, 1.0, 3.0).distance(moved), 0.0, 0.5);
    assert_near(window.on_screen(0, -1.0, 0.0).distance(spread), 0.0, 0.5);
    assert!(window.values() == before && !window.says("Why this colour?"));
}

#[test]
fn a_swipe_that_starts_on_a_control_scrolls_if_it_is_upright_and_sets_it_if_it_is_level() {
    for role in [Role::Slider, Role::SpinButton] {
        let mut window = Window::sized(PHONE, open("cannon"));
        window.0.get_by_role_and_label(role, "Turn step").scroll_to_me();
        window.0.run_steps(40);
        let (before, from) = (window.values().number("turn_deg"), window.rect(role, "Turn step").center());
        let scene = window.0.state().sheet().unwrap().rect;
        gesture(&mut window, &[(from, from + vec2(8.0, -50.0))]);
        let scrolled = window.rect(role, "Turn step").center();
        assert!(scrolled.y < from.y - 30.0 && window.values().number("turn_deg") == before, "{role:?}");

        gesture(&mut window, &[(scrolled, scrolled + vec2(30.0, 4.0))]);
        assert!(window.values().number("turn_deg") > before && window.rect(role, "Turn step").center() == scrolled);
        assert_eq!(window.0.state().sheet().unwrap().rect, scene);
    }
}

#[test]
fn several_fingers_hold_keys_at_once_and_a_thumb_slides_between_them() {
    for size in [PHONE, [844.0, 390.0]] {
        let mut window = Window::sized(size, open("shoot-em-up"));
        let [left, up, space] =
            ["Left key", "Up key", "Space key"].map(|name| window.rect(Role::Button, name).center());
        let [left_key, _, up_key, _] = Keys::ARROWS;
        touch(&mut window, 0, TouchPhase::Start, left);
        touch(&mut window, 1, TouchPhase::Start, space);
        assert_eq!(held(&mut window), left_key.and(Keys::SPACE));
        // Longer than a long press, which would otherwise be a right click.
        window.0.run_steps(60);
        touch(&mut window, 0, TouchPhase::Move, Pos2::new(left.x, up.y));
        assert_eq!(held(&mut window), left_key.and(up_key).and(Keys::SPACE));
        touch(&mut window, 0, TouchPhase::End, up);
        assert_eq!(held(&mut window), Keys::SPACE);
        touch(&mut window, 1, TouchPhase::Cancel, space);
        assert_eq!(held(&mut window), Keys::default());
        assert!(window.sandbox().is_playing() && window.sandbox().cameras[0] == Default::default());
    }
}

#[test]
fn a_tap_too_quick_for_a_frame_still_reaches_a_tick() {
    let mut window = Window::sized(PHONE, open("cannon"));
    let (before, left) = (window.values().vec2("target").x, window.rect(Role::Button, "Left key").center());
    touch(&mut window, 0, TouchPhase::Start, left);
    touch(&mut window, 0, TouchPhase::End, left);
    assert_eq!(held(&mut window), Keys::default());
    assert!(window.values().vec2("target").x < before);
}

#[test]
fn a_large_screen_shows_keys_once_it_is_touched_and_a_challenge_never_does() {
    let mut window = Window::showing(open("snake"));
    assert!(!window.says("Left key"));
    let corner = Pos2::new(700.0, 20.0);
    gesture(&mut window, &[(corner, corner)]);
    assert!(window.says("Left key") && window.rect(Role::Button, "Share").height() >= 40.0);
    window.show(at_challenge("tank-controls", "read-the-keys"));
    assert!(!window.says("Left key"));
}

#[test]
fn every_lesson_that_keys_can_change_says_which() {
    let all = "Left Right Up Down Space X C".split(' ');
    for lesson in LESSONS.iter() {
        let after = |keys| {
            let mut sandbox = open(&lesson.id);
            sandbox.hold(keys);
            sandbox.run(2);
            let values = sandbox.readouts().unwrap();
            format!("{:?}", values.iter().filter(|(name, _)| *name != "keys").collect::<Vec<_>>())
        };
        let untouched = after(Keys::default());
        for name in all.clone().filter(|name| after(Keys::named(name).unwrap()) != untouched) {
            assert!(lesson.spec.keys.iter().any(|listed| listed == name), "{} does not list {name}", lesson.id);
        }
        assert!(lesson.spec.is_game.is_none() || !lesson.spec.keys.is_empty(), "{}", lesson.id);
    }
}
