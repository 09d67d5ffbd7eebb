//! Vector basics, the jump and the bounce, against glam and closed forms.

use glam::{Vec2, vec2};
use sudut::{rule::Value, sandbox::Sandbox};

use crate::support::{any_vec3, assert_near, between, open, replace, values};

fn with(id: &str, settings: &[(&str, Value)]) -> Sandbox {
    let mut sandbox = open(id);
    settings.iter().for_each(|(name, value)| sandbox.set(name, value.clone()).unwrap());
    sandbox
}

fn with_bug(id: &str, bug: &str) -> Sandbox {
    let mut sandbox = open(id);
    sandbox.enter_bug(sandbox.lesson().spec.bugs.get_index_of(bug).unwrap(), true);
    sandbox
}

#[test]
fn in_still_air_the_ship_moves_towards_the_beacon_as_glam_does() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..30 {
        let [ship, beacon] = [(); 2].map(|()| any_vec3(&mut random, 4.0).truncate());
        let speed = between(&mut random, 0.5, 5.0);
        let mut sandbox =
            with("vector-basics", &[("ship", ship.into()), ("beacon", beacon.into()), ("speed", speed.into())]);
        assert_near(values(&sandbox).number("gap"), ship.distance(beacon), 1e-5);
        sandbox.run(60);
        assert_near(values(&sandbox).vec2("ship").distance(ship.move_towards(beacon, speed)), 0.0, 1e-3);
    }
}

#[test]
fn wind_adds_to_the_thrust() {
    let got = values(&with("vector-basics", &[("speed", 2.5.into()), ("wind", vec2(1.0, -2.0).into())]));
    assert!(got.vec2("travel").abs_diff_eq(vec2(3.0, -0.5), 1e-5));
}

#[test]
fn the_ship_parks_on_the_beacon_and_vanishes_there_only_with_the_bug() {
    let (mut right, mut buggy) = (open("vector-basics"), with_bug("vector-basics", "the-ship-vanishes"));
    right.run(200);
    assert_eq!(values(&right).vec2("ship"), vec2(6.0, 4.0));
    buggy.run(145);
    assert!(values(&buggy).vec2("ship").is_finite());
    buggy.run(10);
    assert!(buggy.picture(None).drawing.notices.iter().any(|notice| notice.contains("undefined")));
}

#[test]
fn a_planned_jump_has_its_height_and_duration_at_any_frame_rate() {
    let mut random = fastrand::Rng::with_seed(2);
    for fps in [5.0, 10.0, 30.0, 60.0, 120.0] {
        // The top and the landing both fall on a frame.
        for duration in [0.8_f32, 1.2, 1.6] {
            let height = between(&mut random, 1.0, 4.0);
            let mut sandbox = with(
                "jump",
                &[
                    ("is_planned", true.into()),
                    ("height", height.into()),
                    ("duration", duration.into()),
                    ("fps", Value::Number(fps)),
                    ("ledge", vec2(50.0, 0.0).into()),
                ],
            );
            for expected in [vec2(3.0 * duration, height), vec2(6.0 * duration, 0.0)] {
                sandbox.run((duration * 30.0).round() as u32);
                assert_near(values(&sandbox).vec2("position").distance(expected), 0.0, 1e-3);
            }
        }
    }
}

#[test]
fn plain_euler_steps_lose_half_a_frame_of_launch_speed() {
    for fps in [6.0, 12.0, 30.0, 120.0] {
        let mut sandbox = with("jump", &[("fps", Value::Number(fps)), ("air_ticks", 45.0.into())]);
        replace(&mut sandbox, "(before + velocity) / 2.0", "velocity");
        assert_near(values(&sandbox).number("peak"), 3.0 - 12.0 / fps / 2.0, 1e-3);
    }
}

#[test]
fn only_a_fast_computer_reaches_the_ledge_with_the_bug() {
    for (fps, lands) in [(15.0, false), (120.0, true)] {
        let mut sandbox = with_bug("jump", "slow-computer");
        sandbox.set("fps", Value::Number(fps)).unwrap();
        sandbox.run(40);
        assert_eq!(values(&sandbox).get("has_landed"), Some(&lands.into()), "{fps}");
    }
}

#[test]
fn the_longest_jump_at_the_highest_frame_rate_fits_the_budget() {
    let settings = [("fps", 120.0.into()), ("gravity", 1.0.into()), ("air_ticks", 105.0.into())];
    assert_near(values(&with("jump", &settings)).vec2("position").y, 12.0 * 1.75 - 1.75 * 1.75 / 2.0, 1e-2);
}

#[test]
fn a_bounce_is_glams_reflection_in_the_wall_that_is_hit() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..50 {
        let velocity = any_vec3(&mut random, 6.0).truncate();
        let got = values(&with("bounce", &[("velocity", velocity.into())]));
        let normal = (got.vec2("wall_end") - got.vec2("wall_start")).perp().normalize();
        assert!(got.vec2("reflected").abs_diff_eq(velocity.reflect(normal), 1e-4));
        assert_near((got.vec2("contact") - got.vec2("wall_start")).dot(normal), got.number("radius"), 1e-4);
    }
}

#[test]
fn the_ball_stays_in_the_room_and_keeps_its_speed_only_if_fully_bouncy() {
    let mut random = fastrand::Rng::with_seed(4);
    for bounciness in [1.0, 1.0, 0.6, 0.0] {
        let velocity = Vec2::from_angle(between(&mut random, -3.0, 3.0)) * 9.0;
        let mut sandbox = with("bounce", &[("velocity", velocity.into()), ("bounciness", Value::Number(bounciness))]);
        let corners: Vec<Vec2> =
            values(&sandbox).get("corners").unwrap().items().iter().filter_map(Value::vec2).collect();
        for _ in 0..200 {
            sandbox.run(2);
            let ball = values(&sandbox).vec2("ball");
            assert!((0..4).all(|i| (corners[(i + 1) % 4] - corners[i]).perp_dot(ball - corners[i]) > 0.0), "{ball}");
        }
        let speed = values(&sandbox).number("speed");
        assert!(if bounciness == 1.0 { (speed - 9.0).abs() < 1e-3 } else { speed < 8.0 }, "{speed}");
    }
}

#[test]
fn a_fast_ball_does_not_leak_through_a_narrow_corner() {
    let corners = [Vec2::new(-5.0, -1.0), Vec2::new(5.0, 0.0), Vec2::new(-4.0, 1.5), Vec2::new(-5.0, 1.0)];
    for bounciness in [1.0, 0.5, 0.0] {
        let settings = [
            ("corners", corners.into_iter().collect()),
            ("velocity", Vec2::new(30.0, -3.0).into()),
            ("bounciness", Value::Number(bounciness)),
        ];
        let mut sandbox = with("bounce", &settings);
        for _ in 0..120 {
            sandbox.run(1);
            let ball = values(&sandbox).vec2("ball");
            assert!((0..4).all(|i| (corners[(i + 1) % 4] - corners[i]).perp_dot(ball - corners[i]) > 0.0), "{ball}");
        }
    }
}
