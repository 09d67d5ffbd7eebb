//! The ring of bullets, and what it leans on: the lanes' maths, the batch and the timeline's memory.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering},
};

use glam::{DVec2, Vec2};
use sudut::{
    draw::Item,
    render::{Palette, probe::Probe},
    rule::{Problem, TICK_BUDGET, Values},
    sandbox::Sandbox,
    sim::{Input, Keys, Run, Scene, Timeline},
};

use crate::{
    pixels::Camera,
    support::{assert_near, between, choose, compile, lesson, open, replace, values},
};

fn ring(count: i64, spacing: f32) -> Sandbox {
    let mut sandbox = open("bullet-ring");
    sandbox.set("count", count.into()).unwrap();
    sandbox.set("spacing", spacing.into()).unwrap();
    sandbox
}

fn drawn(sandbox: &mut Sandbox) -> Arc<Vec<Vec2>> {
    let centers = |item: &Item| if let Item::Swarm(swarm) = item { Some(swarm.centers.clone()) } else { None };
    sandbox.picture(None).drawing.panes[0].items.iter().find_map(centers).unwrap()
}

#[test]
fn every_bullet_is_where_the_closed_form_puts_it() {
    let mut random = fastrand::Rng::with_seed(3);
    for (unit, full_turn) in [("degrees", 360.0), ("radians", std::f64::consts::TAU), ("allegro", 256.0)] {
        for numbers in ["floats", "fixed-point"] {
            let (count, spacing) = (random.i64(1..700), between(&mut random, 0.0, full_turn as f32 / 8.0));
            let (lag, ticks) = (random.f32(), random.u32(1..100));
            let mut sandbox = ring(count, spacing);
            sandbox.set("lag", lag.into()).unwrap();
            choose(&mut sandbox, "unit", unit);
            choose(&mut sandbox, "numbers", numbers);
            sandbox.run(ticks);
            let positions = drawn(&mut sandbox);
            assert_eq!(positions.len() as i64, count);
            for (i, position) in (0..).map(f64::from).zip(positions.iter()) {
                let way = DVec2::from_angle(i * f64::from(spacing) / full_turn * std::f64::consts::TAU);
                let expected = way * f64::from(ticks) * (1.0 - f64::from(lag) * i / count as f64);
                assert_near(position.distance(expected.as_vec2()), 0.0, 0.02);
            }
        }
    }
}

#[test]
fn whole_pixels_leave_eight_directions_and_fixed_point_whole_65536ths() {
    let mut sandbox = ring(40, 9.0);
    choose(&mut sandbox, "numbers", "whole-pixels");
    sandbox.run(50);
    let places: std::collections::HashSet<_> = drawn(&mut sandbox).iter().map(|at| at.as_ivec2()).collect();
    assert!(places.len() == 8 && places.iter().all(|at| at.abs().max_element() == 50));
    choose(&mut sandbox, "numbers", "fixed-point");
    assert!(drawn(&mut sandbox).iter().all(|at| (*at * 65536.0).fract() == Vec2::ZERO));
}

#[test]
fn the_first_hundred_angles_are_listed_and_a_whole_turn_is_zero() {
    let angles = values(&ring(5000, 30.0)).get("angles_deg").unwrap().components();
    assert_eq!(angles.len(), 100);
    (0..).zip(angles).for_each(|(i, angle)| assert_near(angle, (i * 30 % 360) as f32, 1e-3));
}

#[test]
fn a_paused_volley_follows_a_new_aim_or_rule_and_then_flies_on_from_there() {
    let mut sandbox = ring(4, 30.0);
    sandbox.run(100);
    sandbox.set("spacing", 90.0.into()).unwrap();
    assert!(drawn(&mut sandbox)[1].abs_diff_eq(Vec2::Y * 100.0, 1e-3));
    replace(&mut sandbox, "position + velocity", "position - velocity");
    assert!(values(&sandbox).vec2("position").abs_diff_eq(Vec2::Y * -100.0, 1e-3));
    sandbox.run(1);
    assert!(drawn(&mut sandbox)[1].abs_diff_eq(Vec2::Y * -101.0, 1e-3));
    sandbox.run(149 + 7);
    assert!(drawn(&mut sandbox)[1].abs_diff_eq(Vec2::Y * -7.0, 1e-3), "the next volley");
}

#[test]
fn a_hundred_thousand_bullets_rewind_bit_for_bit() {
    let mut sandbox = ring(100_000, 0.7);
    sandbox.run(2);
    let early = drawn(&mut sandbox);
    sandbox.run(1);
    sandbox.set("speed", 3.0.into()).unwrap();
    sandbox.run(2);
    let late = drawn(&mut sandbox);
    assert_eq!((late.len(), late[0]), (100_000, Vec2::X * 9.0));
    for (tick, expected) in [(2, early), (5, late)] {
        sandbox.seek(tick);
        assert!(drawn(&mut sandbox) == expected, "at {tick}");
    }
}

/// A built-in of each input, by the lanes. One lane alone must give the same bits.
fn by_lanes(function: &str, inputs: &[f32]) -> Vec<f32> {
    let start = Values::default().with("x", 0.0);
    let rule =
        compile(&format!("fn main() {{ x = {function}(x); }}"), &Values::default(), &start, TICK_BUDGET).unwrap();
    let mut results = inputs.to_vec();
    rule.call_lanes("main", &start, inputs.len(), &mut [("x", &mut results)]).unwrap();
    for (&x, &result) in inputs.iter().zip(&results) {
        let mut alone = Values::default().with("x", x);
        rule.call("main", &mut alone, None).unwrap();
        assert!(is_same(alone.number("x"), result), "{function}({x})");
    }
    results
}

fn is_same(a: f32, b: f32) -> bool {
    a.to_bits() == b.to_bits() || (a.is_nan() && b.is_nan())
}

/// Everyday numbers, halves, multiples of a right angle, and any bits at all.
fn awkward_numbers() -> Vec<f32> {
    let mut random = fastrand::Rng::with_seed(11);
    let mut numbers = vec![0.0, -0.0, f32::NAN, f32::INFINITY, f32::MIN, 1e7, 8_388_607.5, -0.499_999_97];
    for reach in [1.0, 10.0, 1e3, 1e7] {
        numbers.extend((0..4000).map(|_| between(&mut random, -reach, reach)));
    }
    numbers.extend((-2000..2000).flat_map(|n| [n as f32 / 2.0, n as f32 * std::f32::consts::FRAC_PI_2]));
    numbers.extend((0..4000).map(|_| f32::from_bits(random.u32(..))));
    numbers
}

#[test]
fn sine_and_cosine_are_the_nearest_float_or_very_rarely_its_neighbour() {
    let inputs = awkward_numbers();
    for (function, exact) in [("sin", libm::sin as fn(f64) -> f64), ("cos", libm::cos)] {
        let mut neighbours = 0;
        for (&x, got) in inputs.iter().zip(by_lanes(function, &inputs)) {
            let nearest = exact(x.into()) as f32;
            if !is_same(got, nearest) {
                assert_eq!(got.to_bits().abs_diff(nearest.to_bits()), 1, "{function}({x}) is {nearest}, not {got}");
                neighbours += 1;
            }
        }
        assert!(neighbours < inputs.len() / 1000, "{neighbours}");
    }
}

#[test]
fn rounding_and_radians_match_the_standard_library_bit_for_bit() {
    let inputs = awkward_numbers();
    let fract: fn(f32) -> f32 = |x| x - x.floor();
    let functions = [
        ("fract", fract),
        ("round", f32::round_ties_even),
        ("floor", f32::floor),
        ("trunc", f32::trunc),
        ("abs", f32::abs),
        ("radians", f32::to_radians),
    ];
    for (function, exact) in functions {
        for (&x, got) in inputs.iter().zip(by_lanes(function, &inputs)) {
            assert!(is_same(got, exact(x)), "{function}({x}) is not {got}");
        }
    }
}

#[test]
fn what_one_block_of_lanes_writes_does_not_reach_the_next() {
    let globals = Values::default().with("x", 0.0).with("total", 5.0);
    let rule = compile("fn main() { total += 1.0; x = total; }", &Values::default(), &globals, TICK_BUDGET).unwrap();
    let mut results = [0.0; 200];
    rule.call_lanes("main", &globals, 200, &mut [("x", &mut results)]).unwrap();
    assert_eq!(results, [6.0; 200]);
}

/// Claims the memory of 100,000 bullets. Its `Arc` counts both its copies and the ticks that they take.
#[derive(Clone, Debug, Default)]
struct Heavy {
    ticks_taken: Arc<AtomicU32>,
}

impl Scene for Heavy {
    fn tick(&mut self, run: &mut Run<'_>) -> Result<(), Problem> {
        self.ticks_taken.fetch_add(1, Ordering::Relaxed);
        run.values.set("age", run.values.number("age") + run.values.number("speed"));
        Ok(())
    }

    fn bytes(&self) -> usize {
        800_000
    }
}

#[test]
fn a_heavy_timeline_keeps_to_its_budget_and_any_rewind_is_right_and_short() {
    let (lesson, heavy) = (lesson("bullet-ring"), Heavy::default());
    let mut world = lesson.start().clone();
    world.scene = Box::new(heavy.clone());
    let mut timeline = Timeline::new(world, lesson.model().clone(), Vec::new());
    let is_within_budget = || Arc::strong_count(&heavy.ticks_taken) * heavy.bytes() < 110_000_000;
    let (mut random, mut speed, mut ages) = (fastrand::Rng::with_seed(2), 1.0, vec![0.0]);
    // The second recording starts a new future in the thinned past, and runs on until the start is forgotten.
    for (from, to) in [(0, 36_000), (20_011, 45_000)] {
        timeline.seek(from);
        ages.truncate(from as usize + 1);
        for tick in from..to {
            if tick == from || random.u8(..100) == 0 {
                speed = f32::from(random.u8(..5));
                timeline.record(Input::Set("speed".into(), speed.into()));
            }
            timeline.advance(Keys::default());
            ages.push(ages[tick as usize] + speed);
            assert!(is_within_budget(), "at {tick}");
        }
        assert!(timeline.span().count() > 36_000);
        for _ in 0..150 {
            let jump = random.u32(timeline.span());
            for (tick, most_replayed) in [(jump, 300), (jump.saturating_sub(1).max(jump / 60 * 60), 60)] {
                heavy.ticks_taken.store(0, Ordering::Relaxed);
                timeline.seek(tick);
                assert_eq!((timeline.tick(), timeline.world().values.number("age")), (tick, ages[tick as usize]));
                assert!(heavy.ticks_taken.load(Ordering::Relaxed) < most_replayed, "at {tick}");
                assert!(is_within_budget());
            }
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "moves 100,000 bullets 36,000 times"]
fn ten_minutes_of_a_hundred_thousand_bullets_fit_in_300_mb() {
    let folder = tempfile::tempdir().unwrap();
    // Any rule takes the same memory, and this one takes the least time.
    std::fs::write(folder.path().join("still.wgsl"), "fn fly() { let still = 0.0; }").unwrap();
    let arguments = "run bullet-ring --set count=100000 --code still.wgsl --ticks 36000";
    let mut command = crate::command_line::sudut(folder.path(), arguments);
    let mut child = command.stdout(std::process::Stdio::null()).spawn().unwrap();
    let mut peak_kb = 0;
    while child.try_wait().unwrap().is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let found =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok());
        peak_kb = found.unwrap_or(peak_kb);
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    assert!(child.wait().unwrap().success());
    assert!((90_000..290_000).contains(&peak_kb), "{peak_kb} KB");
}

#[test]
fn the_batch_shader_translates_for_webgl2() {
    use naga::back::glsl;
    let module = naga::front::wgsl::parse_str(include_str!("../../assets/shaders/swarm.wgsl")).unwrap();
    let mut validator =
        naga::valid::Validator::new(naga::valid::ValidationFlags::all(), naga::valid::Capabilities::empty());
    let info = validator.validate(&module).unwrap();
    let options =
        glsl::Options { version: glsl::Version::Embedded { version: 300, is_webgl: true }, ..Default::default() };
    for entry in &module.entry_points {
        let pipeline =
            glsl::PipelineOptions { shader_stage: entry.stage, entry_point: entry.name.clone(), multiview: None };
        let mut text = String::new();
        glsl::Writer::new(&mut text, &module, &info, &options, &pipeline, Default::default()).unwrap().write().unwrap();
        assert!(text.starts_with("#version 300 es"));
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_probe_gives_a_bullets_pixel_and_says_which_bullet() {
    for (pattern, look, is_y_down, pixels_per_point) in [
        ("flower", "at-sign", false, 1.0),
        ("flower", "at-sign", true, 1.0),
        ("flower", "sprites", false, 1.5),
        ("storm", "sprites", false, 1.0),
        ("storm", "at-sign", true, 1.5),
    ] {
        let mut sandbox = open("bullet-ring");
        choose(&mut sandbox, "pattern", pattern);
        choose(&mut sandbox, "look", look);
        sandbox.set("y_down", is_y_down.into()).unwrap();
        sandbox.run(240);
        let (positions, photo) = (drawn(&mut sandbox), Camera::new(pixels_per_point).take(&mut sandbox));
        let probe = Probe { sheet: &photo.sheet, palette: &Palette::DARK, pixels_per_point };
        let (mut random, mut on_bullets) = (fastrand::Rng::with_seed(4), 0);
        for [x, y] in std::iter::repeat_with(|| [random.i32(250..650), random.i32(100..500)]).take(600) {
            let (report, pixel) = (probe.explain([x, y]).unwrap(), photo.image.get_pixel(x as u32, y as u32).0);
            let explained = report.rgba();
            assert!(
                explained.iter().zip(pixel).all(|(a, b)| a.abs_diff(b) <= 3),
                "{look} {x},{y}: {explained:?} {pixel:?}"
            );
            if let Some((_, _, member)) = report.layers.last().unwrap().working.first() {
                assert_eq!(member.vec2("position"), positions[member.number("i") as usize]);
                on_bullets += 1;
            }
        }
        assert!(on_bullets > 100, "{on_bullets}");
    }
}
