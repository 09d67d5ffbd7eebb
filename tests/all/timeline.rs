//! Rewinding, new futures, and editing the rule while it runs.

use glam::vec2;
use sudut::sandbox::Sandbox;

use crate::support::{open, replace, values};

fn position(sandbox: &Sandbox) -> glam::Vec2 {
    values(sandbox).vec2("position")
}

#[test]
fn input_in_the_past_starts_a_new_future() {
    let mut sandbox = open("first-rule");
    sandbox.run(70);
    sandbox.set("climb", 2.0.into()).unwrap();
    sandbox.run(20);
    sandbox.seek(10);
    assert_eq!(sandbox.timeline().span(), 0..=90);
    sandbox.set("climb", (-1.0).into()).unwrap();
    assert_eq!(sandbox.timeline().span(), 0..=10);
    sandbox.run(80);
    assert_eq!(position(&sandbox).y, 10.0 * 0.5 - 80.0);
    sandbox.seek(65);
    assert_eq!(position(&sandbox).y, 10.0 * 0.5 - 55.0);
}

#[test]
fn restarting_keeps_the_settings_that_the_controls_show() {
    let mut sandbox = open("first-rule");
    sandbox.run(10);
    sandbox.set("climb", 1.0.into()).unwrap();
    sandbox.run(10);
    sandbox.set("climb", 2.0.into()).unwrap();
    sandbox.seek(15);
    sandbox.restart();
    assert_eq!((values(&sandbox).number("climb"), position(&sandbox)), (1.0, vec2(0.0, 0.0)));
}

#[test]
fn an_edit_takes_over_without_a_restart_and_a_broken_one_leaves_the_last_good_rule() {
    let mut sandbox = open("first-rule");
    sandbox.run(10);
    replace(&mut sandbox, "4.0", "7.0");
    sandbox.run(10);
    replace(&mut sandbox, "7.0", "7.0 +");
    sandbox.run(10);
    assert!(sandbox.draft().problem.is_some());
    assert_eq!(position(&sandbox).x, 40.0 + 140.0);
}

#[test]
fn a_new_future_from_before_an_edit_keeps_the_edit() {
    let mut sandbox = open("first-rule");
    sandbox.run(30);
    replace(&mut sandbox, "4.0", "7.0");
    sandbox.seek(10);
    assert!(sandbox.is_replaying_older_rule());
    sandbox.set("climb", 0.0.into()).unwrap();
    sandbox.run(10);
    assert_eq!(position(&sandbox).x, 40.0 + 70.0);
}

#[test]
fn the_ghost_is_the_real_future_and_bends_with_a_slider_or_an_edit() {
    let mut sandbox = open("first-rule");
    let ghost_end = |sandbox: &mut Sandbox| *sandbox.picture(None).drawing.path("trail").unwrap().ahead.last().unwrap();
    let first = ghost_end(&mut sandbox);
    sandbox.set("climb", 1.0.into()).unwrap();
    let bent = ghost_end(&mut sandbox);
    replace(&mut sandbox, "4.0", "2.0");
    let slowed = ghost_end(&mut sandbox);
    assert_eq!([first, bent, slowed], [vec2(560.0, 90.0), vec2(560.0, 180.0), vec2(360.0, 180.0)]);
    sandbox.run(180);
    assert_eq!(position(&sandbox), slowed);
}

#[test]
fn after_a_rewind_the_ghost_follows_what_was_recorded() {
    let mut sandbox = open("first-rule");
    sandbox.run(30);
    sandbox.set("climb", 2.0.into()).unwrap();
    sandbox.seek(0);
    let ghost_end = *sandbox.picture(None).drawing.path("trail").unwrap().ahead.last().unwrap();
    sandbox.run(180);
    assert_eq!((ghost_end.y, ghost_end), (15.0 + 300.0, position(&sandbox)));
}

#[test]
fn an_edit_in_one_step_leaves_the_others_as_their_text_describes_them() {
    let mut sandbox = crate::support::at_step("first-rule", "change-a-number");
    replace(&mut sandbox, "4.0", "9.0");
    sandbox.enter_step(2);
    assert_eq!(position(&sandbox).x, 392.0);
    sandbox.enter_step(0);
    assert_eq!(values(&sandbox).number("speed"), 9.0);
}

#[test]
fn an_endless_rule_is_refused_and_one_that_becomes_endless_stops_the_clock() {
    let mut sandbox = open("first-rule");
    replace(&mut sandbox, "position += velocity;", "position += velocity; loop {}");
    assert_eq!(sandbox.draft().problem.as_ref().map(|problem| problem.line), Some(8));
    replace(&mut sandbox, "loop {}", "while position.x > 100.0 {}");
    sandbox.set_playing(true);
    sandbox.play(1000);
    assert_eq!((sandbox.is_playing(), sandbox.timeline().tick()), (false, 26));
    assert!(sandbox.picture(None).drawing.notices[0].contains("stopped"));
}

#[test]
fn an_endless_loop_that_only_some_pixels_meet_is_refused_too() {
    let mut sandbox = open("shading");
    replace(&mut sandbox, "color = vec3(0.0);", "color = vec3(0.0); while normal.y < -0.5 {}");
    assert_eq!(sandbox.draft().problem.as_ref().map(|problem| problem.message.id.as_ref()), Some("rule-over-budget"));
}

#[test]
fn a_nan_is_blamed_on_the_line_that_made_it_long_after_it_has_spread() {
    let mut sandbox = open("first-rule");
    replace(&mut sandbox, "vec2(speed, climb)", "vec2(speed, 1.0 / (position.x - 20.0))");
    sandbox.run(50);
    assert_eq!(sandbox.picture(None).seen.undefined.as_ref().map(|event| event.line), Some(7));
    sandbox.edit(sandbox.starting_text());
    sandbox.run(1);
    assert!(position(&sandbox).is_finite());
}

#[test]
fn a_long_recording_forgets_its_start_and_still_seeks() {
    let mut sandbox = open("first-rule");
    sandbox.run(40_000);
    let span = sandbox.timeline().span();
    assert!(*span.start() > 0 && span.end() - span.start() >= 36_000);
    sandbox.seek(0);
    assert_eq!(position(&sandbox).y, *span.start() as f32 * 0.5);
    assert_eq!(sandbox.picture(None).drawing.path("trail").unwrap().points.last(), Some(&position(&sandbox)));
}

#[test]
fn a_glance_gives_the_values_that_a_full_trace_does() {
    for lesson in crate::support::LESSONS.iter() {
        let world = lesson.start().clone().after(40, lesson.model());
        let sorted = |values: sudut::rule::Values| {
            values.iter().map(|(name, value)| format!("{name} {value:?}")).collect::<std::collections::BTreeSet<_>>()
        };
        assert_eq!(
            sorted(world.glance(lesson.model()).0),
            sorted(world.observe(lesson.model()).values),
            "{}",
            lesson.id
        );
    }
}
