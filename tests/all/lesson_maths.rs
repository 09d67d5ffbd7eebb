//! Each lesson's numbers, against glam or a closed form.

use glam::{Vec2, vec2, vec3};
use sudut::{
    rule::{Value, Values},
    sandbox::Sandbox,
    sim::Keys,
};

use crate::support::{any_vec3, assert_near, between, open, values};

fn with(id: &str, settings: &[(&str, Value)]) -> Sandbox {
    let mut sandbox = open(id);
    settings.iter().for_each(|(name, value)| sandbox.set(name, value.clone()).unwrap());
    sandbox
}

fn after(ticks: u32, id: &str, settings: &[(&str, Value)]) -> Values {
    let mut sandbox = with(id, settings);
    sandbox.run(ticks);
    values(&sandbox)
}

fn text(choice: &str) -> Value {
    Value::Text(choice.into())
}

#[test]
fn vector_angles_agree_with_glam() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..100 {
        let [a, b] = [(); 2].map(|()| any_vec3(&mut random, 9.0).truncate());
        let got = after(0, "vector-angle", &[("a", a.into()), ("b", b.into())]);
        assert_near(got.number("dot"), a.dot(b), 1e-4);
        assert_near(got.number("cross"), a.perp_dot(b), 1e-4);
        assert_near(got.number("signed_angle_deg"), a.as_dvec2().angle_to(b.as_dvec2()).to_degrees() as f32, 0.05);
    }
}

#[test]
fn opposite_vectors_are_plus_180_degrees_apart_from_either_side() {
    for y in [0.0, 1e-6, -1e-6] {
        assert_eq!(
            after(0, "vector-angle", &[("a", Vec2::X.into()), ("b", vec2(-1.0, y).into())]).number("signed_angle_deg"),
            180.0
        );
    }
}

#[test]
fn degenerate_maths_is_undefined_in_words() {
    let cases = [
        ("vector-angle", "a", Value::from(Vec2::ZERO)),
        ("cannon", "target", vec2(0.0, -400.0).into()),
        ("lighting", "to_light", glam::Vec3::ZERO.into()),
    ];
    for (id, name, value) in cases {
        let mut sandbox = with(id, &[(name, value)]);
        sandbox.run(5);
        let notices = sandbox.picture(None).drawing.notices.clone();
        assert!(matches!(&notices[..], [only] if only.contains("undefined")), "{id}: {notices:?}");
        assert!(sandbox.timeline().world().values.iter().all(|(_, value)| value.is_defined()), "{id}");
    }
}

#[test]
fn the_unit_circle_has_the_exact_values_from_school() {
    let (root2, root3) = (2_f32.sqrt() / 2.0, 3_f32.sqrt() / 2.0);
    for (degrees, cos, sin) in [(30.0, root3, 0.5), (135.0, -root2, root2), (240.0, -0.5, -root3), (-90.0, 0.0, -1.0)] {
        let got = after(0, "unit-circle", &[("angle_deg", Value::Number(degrees))]);
        assert!(vec2(got.number("cos"), got.number("sin")).abs_diff_eq(vec2(cos, sin), 1e-6));
    }
}

#[test]
fn an_orbit_is_a_regular_polygon_that_closes() {
    let orbit = [("path", text("orbit")), ("turn_deg", 3.0.into())];
    assert_near(after(120, "cos-sin-motion", &orbit).vec2("position").length(), 0.0, 0.01);
    // Half-way round it is a diameter from the start: the side over the sine of half the turn.
    assert_near(after(60, "cos-sin-motion", &orbit).vec2("position").length(), 5.0 / 1.5_f32.to_radians().sin(), 0.01);
}

#[test]
fn the_first_ship_halves_its_speed_in_the_fog() {
    assert_eq!(after(150, "first-rule", &[]).vec2("position"), vec2(100.0 * 4.0 + 50.0 * 2.0, 150.0 * 0.5));
}

#[test]
fn the_cannon_turns_the_short_way_and_fires_along_the_line_to_the_target() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..30 {
        let (start, bearing) = (between(&mut random, -179.0, 180.0), between(&mut random, -180.0, 180.0));
        let toward = Vec2::from_angle(bearing.to_radians());
        let mut sandbox =
            with("cannon", &[("barrel_deg", start.into()), ("target", (vec2(0.0, -400.0) + toward * 390.0).into())]);
        let to_turn = Vec2::from_angle(start.to_radians()).angle_to(toward).to_degrees().abs();
        sandbox.run(((to_turn - 1.0) / 1.5).ceil().max(0.0) as u32);
        assert_eq!((values(&sandbox).flag("aimed"), values(&sandbox).number("shots")), (true, 0.0));
        sandbox.run(1);
        let got = values(&sandbox);
        assert!(got.number("barrel_deg") > -180.0 && got.number("barrel_deg") <= 180.0);
        assert!(
            got.vec2("velocity").abs_diff_eq(toward * 15.5, 1e-3)
                && got.vec2("bullet").abs_diff_eq(got.vec2("muzzle") + toward * 15.5, 1e-3)
        );
    }
}

#[test]
fn the_cannon_reloads_in_half_a_second_and_its_pool_runs_dry_and_refills() {
    assert_eq!([26, 27, 56, 57].map(|ticks| after(ticks, "cannon", &[]).number("shots")), [0.0, 1.0, 1.0, 2.0]);
    let rapid = [("reload_s", 0.0.into()), ("bullet_speed", 2.0.into())];
    assert_eq!(after(200, "cannon", &rapid).number("bullets"), 30.0);
    let later = after(400, "cannon", &rapid);
    assert_eq!((later.number("hits"), later.number("shots"), later.number("bullets")), (30.0, 60.0, 30.0));
}

#[test]
fn the_fighter_flies_diagonals_no_faster_and_stays_in_the_field() {
    let mut sandbox = open("cannon");
    sandbox.hold(Keys::named("Left").unwrap().and(Keys::named("Up").unwrap()));
    sandbox.run(4);
    assert!(values(&sandbox).vec2("target").abs_diff_eq(vec2(500.0 - 70.71, 200.0 + 70.71), 0.01));
    sandbox.run(200);
    assert_eq!(values(&sandbox).vec2("target"), vec2(-920.0, 720.0));
}

#[test]
fn lighting_agrees_with_the_formulas_in_double_precision() {
    let mut random = fastrand::Rng::with_seed(3);
    for model in ["phong", "blinn"].repeat(50) {
        let given = [(); 3].map(|()| any_vec3(&mut random, 3.0));
        let got = after(
            0,
            "lighting",
            &[
                ("normal", given[0].into()),
                ("to_light", given[1].into()),
                ("to_viewer", given[2].into()),
                ("specular_model", text(model)),
            ],
        );
        let [n, l, v] = given.map(|vector| vector.as_dvec3().normalize());
        let aligned = if model == "phong" { (-l).reflect(n).dot(v) } else { n.dot((l + v).normalize()) };
        let lit = if n.dot(l) > 0.0 { 0.6 * n.dot(l) + 0.4 * aligned.max(0.0).powi(12) } else { 0.0 };
        assert_near(got.number("intensity"), (0.1 + lit) as f32, 1e-4);
    }
}

#[test]
fn shading_runs_the_lighting_lessons_own_rule() {
    assert!(open("shading").draft().text.starts_with(&open("lighting").draft().text));
    let got = after(0, "shading", &[("method", text("phong")), ("detail", 96.0.into())]);
    let (point, normal) = (got.vec3("point"), got.vec3("normal"));
    assert!(normal.abs_diff_eq(point, 2e-3), "a ball's normal is its position");
    let mut settings = vec![
        ("normal", normal.into()),
        ("to_light", (got.vec3("lamp_1") - point).into()),
        ("to_viewer", (got.vec3("eye") - point).into()),
    ];
    settings.extend(["ia", "ka", "ip", "kd", "ks", "shininess"].map(|name| (name, Value::Number(got.number(name)))));
    assert_eq!(after(0, "lighting", &settings).number("intensity"), got.number("intensity"));
}

#[test]
fn stretched_normals_are_those_of_the_ellipsoid() {
    let stretch = vec3(1.3, 0.5, 1.0);
    let got =
        after(0, "shading", &[("detail", 128.0.into()), ("stretch", stretch.into()), ("spot", vec2(0.6, 0.2).into())]);
    // The gradient of (x/a)² + (y/b)² + (z/c)².
    assert!(got.vec3("normal").abs_diff_eq((got.vec3("point") / stretch / stretch).normalize(), 5e-3));
}

#[test]
fn gouraud_loses_a_highlight_that_phong_keeps() {
    let mut sandbox = crate::support::at_step("shading", "lost-highlight");
    let picture = sandbox.picture(None);
    let peak = |name| picture.drawing.path(name).unwrap().points.iter().map(|point| point.y).fold(0.0, f32::max);
    assert!(peak("phong") > 0.9 && peak("gouraud") < 0.6, "{} and {}", peak("phong"), peak("gouraud"));

    // Half a face later, a vertex has come under the highlight.
    sandbox.run(75);
    let later = sandbox.picture(None);
    assert!(later.drawing.path("gouraud").unwrap().points.iter().any(|point| point.y > 0.85));
}

#[test]
fn uvs_crop_tile_flip_and_turn_over() {
    let uvs = |settings: &[(&str, Value)]| after(0, "sprite-uv", settings).get("uvs").unwrap().components();
    assert_eq!(uvs(&[("crop_from", vec2(0.25, 0.5).into())]), [0.25, 1.0, 0.25, 0.5, 1.0, 1.0, 1.0, 0.5]);
    assert_eq!(uvs(&[("tiles", vec2(3.0, 2.0).into())]), [0.0, 2.0, 0.0, 0.0, 3.0, 2.0, 3.0, 0.0]);
    assert_eq!(uvs(&[("flip", true.into())]), [1.0, 1.0, 1.0, 0.0, 0.0, 1.0, 0.0, 0.0]);
    assert_eq!(uvs(&[("origin", text("bottom-left"))]), [0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 1.0, 1.0]);
}

#[test]
fn hit_tests_agree_with_turning_the_point_back_and_with_walking_the_shot() {
    let (mut random, mut hits) = (fastrand::Rng::with_seed(21), [0; 3]);
    for _ in 0..200 {
        let [a, b, c] = [(); 3].map(|()| any_vec3(&mut random, 8.0).truncate());
        let [size, other] = [(); 2].map(|()| any_vec3(&mut random, 10.0).truncate().abs() + 1.0);
        let turn_deg = between(&mut random, -180.0, 180.0);
        let vectors = [
            ("point", a),
            ("hull", b),
            ("hull_size", size),
            ("box_a", a),
            ("size_a", other),
            ("box_b", b),
            ("size_b", size),
            ("start", a),
            ("end", c),
            ("wall", b),
            ("wall_size", size),
        ];
        let mut settings = vectors.map(|(name, vector)| (name, vector.into())).to_vec();
        settings.push(("hull_deg", turn_deg.into()));
        let got = after(0, "hit-test", &settings);

        let rect =
            |center: Vec2, size: Vec2| egui::Rect::from_center_size(center.to_array().into(), size.to_array().into());
        let is_inside = |point: Vec2| rect(b, size).contains(point.to_array().into());
        let expected = [
            is_inside(b + Vec2::from_angle(-turn_deg.to_radians()).rotate(a - b)),
            rect(a, other).intersects(rect(b, size)),
            (0..=4000).any(|step| is_inside(a.lerp(c, step as f32 / 4000.0))),
        ];
        assert_eq!(["point_inside", "boxes_touch", "bullet_hits"].map(|name| got.flag(name)), expected, "{settings:?}");
        hits.iter_mut().zip(expected).for_each(|(count, is_hit)| *count += u32::from(is_hit));
    }
    assert!(hits.iter().all(|count| (10..190).contains(count)), "{hits:?}");
    assert_near(after(0, "hit-test", &[]).number("t_enter"), 0.4, 1e-6);
}

#[test]
fn a_missile_keeps_its_speed_and_its_turn_limit_and_leading_gets_there_sooner() {
    let (mut sandbox, mut last_step) = (open("homing-missile"), Vec2::Y * 5.0);
    while !values(&sandbox).flag("has_hit") {
        let before = values(&sandbox).vec2("missile");
        sandbox.run(1);
        let step = values(&sandbox).vec2("missile") - before;
        assert_near(step.length(), 5.0, 1e-3);
        assert!(step.angle_to(last_step).to_degrees().abs() < 2.01 && sandbox.timeline().tick() < 200);
        last_step = step;
    }
    assert!(!after(sandbox.timeline().tick() + 10, "homing-missile", &[("guesses", 0.0.into())]).flag("has_hit"));
}
