//! The tank, the buggy on its slopes and the game loop, against closed forms.

use glam::{Vec2, vec2};
use sudut::{rule::Value, sandbox::Sandbox, sim::Keys};

use crate::support::{assert_near, at_step, between, choose, open, replace, values};

fn set<const N: usize>(sandbox: &mut Sandbox, settings: [(&str, f32); N]) {
    settings.into_iter().for_each(|(name, number)| sandbox.set(name, number.into()).unwrap());
}

fn hold(sandbox: &mut Sandbox, keys: &[&str], ticks: u32) {
    sandbox.hold(keys.iter().map(|key| Keys::named(key).unwrap()).fold(Keys::default(), Keys::and));
    sandbox.run(ticks);
}

#[test]
fn a_tank_with_two_keys_held_drives_round_a_regular_polygon_at_full_speed() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..20 {
        let [start, turn, speed] =
            [(-180.0, 180.0), (1.0, 6.0), (0.5, 4.0)].map(|(low, high)| between(&mut random, low, high));
        let (side, steer) = if random.bool() { ("Left", 1.0) } else { ("Right", -1.0) };
        let (way, throttle) = if random.bool() { ("Up", 1.0) } else { ("Down", -1.0) };
        let mut sandbox = open("tank-controls");
        sandbox.set("position", Vec2::ZERO.into()).unwrap();
        set(&mut sandbox, [("tank_deg", start), ("turn_deg", turn), ("speed", speed)]);
        hold(&mut sandbox, &[side, way], 40);

        // The chord across 40 sides.
        let half_turn = (steer * turn).to_radians() / 2.0;
        let chord = throttle * speed * (40.0 * half_turn).sin() / half_turn.sin();
        let expected = Vec2::from_angle(start.to_radians() + 41.0 * half_turn) * chord;
        assert_near(values(&sandbox).vec2("position").distance(expected), 0.0, 0.02);
        assert_near(values(&sandbox).number("tank_deg"), start + 40.0 * steer * turn, 0.01);
    }
}

#[test]
fn a_gate_counts_only_between_its_posts_and_the_right_way() {
    for (from, key, passed) in
        [(vec2(-240.0, -180.0), "Up", 1.0), (vec2(-240.0, -100.0), "Up", 0.0), (vec2(-60.0, -180.0), "Down", 0.0)]
    {
        let mut sandbox = open("tank-controls");
        sandbox.set("position", from.into()).unwrap();
        hold(&mut sandbox, &[key], 60);
        assert_eq!(values(&sandbox).number("gates_passed"), passed, "{key} from {from}");
    }
}

#[test]
fn a_lap_is_timed_from_the_start_line_to_the_start_line_and_a_key_ends_the_autopilot() {
    let mut sandbox = at_step("tank-controls", "take-the-controls");
    let mut tick_of_gate = |gate: f32| {
        let passed = (0..1000).find(|_| {
            sandbox.run(1);
            sandbox.timeline().world().values.number("gates_passed") == gate
        });
        passed.map(|_| sandbox.timeline().tick()).unwrap()
    };
    let (start, finish) = (tick_of_gate(1.0), tick_of_gate(7.0));
    assert_eq!(values(&sandbox).number("best_lap_ticks"), (finish - start) as f32);

    hold(&mut sandbox, &["Left"], 1);
    let stopped_at = values(&sandbox).vec2("position");
    hold(&mut sandbox, &[], 10);
    assert_eq!(values(&sandbox).vec2("position"), stopped_at);
}

#[test]
fn on_a_ramp_the_buggy_speeds_up_as_a_sliding_block_does() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..20 {
        let [angle, gravity, friction] =
            [(-60.0, 60.0), (0.05, 0.4), (0.0, 1.0)].map(|(low, high)| between(&mut random, low, high));
        let mut sandbox = open("slopes");
        choose(&mut sandbox, "terrain", "ramp");
        set(&mut sandbox, [("x", 0.0), ("ramp_deg", angle), ("gravity", gravity), ("friction", friction)]);
        sandbox.run(30);

        let uphill = Vec2::from_angle(angle.to_radians());
        let gain = gravity * (uphill.y.abs() - friction * uphill.x).max(0.0);
        let expected = uphill * -angle.signum() * gain * 30.0;
        assert_near(values(&sandbox).vec2("velocity").distance(expected), 0.0, 0.005);
        assert_near(values(&sandbox).number("tilt_deg"), angle, 0.01);
    }
}

#[test]
fn with_no_friction_the_buggy_trades_height_for_speed() {
    for x in [-700.0, -600.0, -520.0] {
        let mut sandbox = open("slopes");
        set(&mut sandbox, [("x", x), ("friction", 0.0)]);
        let top = values(&sandbox).vec2("position").y;
        let speeds = (0..150).map(|_| {
            sandbox.run(1);
            sandbox.timeline().world().values.vec2("velocity").length()
        });
        // Projecting on each tick's tangent loses a little.
        let ideal = (2.0 * 0.2 * (top + 80.0)).sqrt();
        assert_near(speeds.fold(0.0, f32::max), ideal, ideal * 0.02);
    }
}

#[test]
fn the_flags_are_out_of_reach_in_one_go_but_not_by_rocking() {
    // Each flag is 400 from the bottom of the valley.
    let furthest = |is_rocking: bool| {
        let mut sandbox = at_step("slopes", "rock-it-out");
        let places = (0..700).map(|_| {
            let is_rolling_back = sandbox.timeline().world().values.vec2("velocity").x < 0.0;
            hold(&mut sandbox, &[if is_rocking && is_rolling_back { "Left" } else { "Right" }], 1);
            (sandbox.timeline().world().values.number("x") + 400.0).abs()
        });
        places.fold(0.0, f32::max)
    };
    assert!(furthest(false) < 400.0);
    assert!(furthest(true) > 400.0);
}

fn distances(sandbox: &Sandbox) -> [f32; 3] {
    ["slow_x", "middle_x", "fast_x"].map(|name| values(sandbox).number(name))
}

#[test]
fn every_frame_rate_covers_the_speed_in_a_second() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..20 {
        let (mut sandbox, speed) = (open("game-loop"), between(&mut random, 10.0, 600.0));
        let [slow, middle, fast] = [(); 3].map(|()| f32::from(random.u8(10..=240)));
        set(&mut sandbox, [("speed", speed), ("slow_fps", slow), ("middle_fps", middle), ("fast_fps", fast)]);
        sandbox.run(60);
        distances(&sandbox).into_iter().for_each(|x| assert_near(x, speed, 0.01));
    }
}

#[test]
fn five_a_frame_covers_300_at_60_and_720_at_144() {
    let mut sandbox = open("game-loop");
    replace(&mut sandbox, "speed * dt", "5.0");
    sandbox.run(60);
    assert_eq!(distances(&sandbox), [150.0, 300.0, 720.0]);
}

#[test]
fn a_capped_stall_loses_the_time_beyond_the_cap() {
    let mut sandbox = open("game-loop");
    set(&mut sandbox, [("stall", 0.5), ("longest_dt", 0.05)]);
    sandbox.run(60);
    assert_near(values(&sandbox).number("middle_x"), 300.0 * 0.55, 0.01);
    assert_near(values(&sandbox).number("longest_stride"), 15.0, 0.01);
}

#[test]
fn the_screen_blinks_only_with_a_single_buffer_and_then_slowly() {
    let blinks_in_ten_seconds = |is_single: bool| {
        let mut sandbox = at_step("game-loop", "why-two-buffers");
        assert!(!values(&sandbox).flag("single_buffer") && sandbox.set("stage_ticks", 29.0.into()).is_err());
        set(&mut sandbox, [("stage_ticks", 30.0)]);
        sandbox.set("single_buffer", Value::Flag(is_single)).unwrap();
        let shown: Vec<f32> = (0..600)
            .map(|_| {
                sandbox.run(1);
                values(&sandbox).number("screen_buggies")
            })
            .collect();
        shown.windows(2).filter(|pair| pair == &[1.0, 0.0]).count()
    };
    assert_eq!([false, true].map(blinks_in_ten_seconds), [0, 5]);
}
