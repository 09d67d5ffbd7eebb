//! The Sprites chapter, against answers worked out here. The GPU is held to the same ones.

use std::{fs, path::Path};

use glam::{Vec2, Vec3, Vec4, vec2};
use sudut::{rule::Value, sandbox::Sandbox};

use crate::{
    pixels::Camera,
    support::{Window, assert_near, at_step, between, choose, open, values},
};

const FACTORS: [&str; 8] = [
    "zero",
    "one",
    "src-color",
    "one-minus-src-color",
    "dst-color",
    "one-minus-dst-color",
    "src-alpha",
    "one-minus-src-alpha",
];

#[track_caller]
fn assert_color(got: Vec3, expected: Vec3, sandbox: &Sandbox) {
    assert!(got.abs_diff_eq(expected, 2.0), "{got} is not {expected}, for {:?}", sandbox.timeline().settings());
}

/// Every pair of factors on random colours, with the result that the OpenGL specification gives.
fn blends() -> impl Iterator<Item = (Sandbox, Vec3)> {
    let mut random = fastrand::Rng::with_seed(11);
    (0..64).map(move |pair| {
        let [source, destination] = [(); 2].map(|()| Vec4::from_array([(); 4].map(|()| random.u8(..).into())));
        let (src, dst) = (source.truncate() / 255.0, destination.truncate() / 255.0);
        let factor = |index: usize| {
            let base = [Vec3::ZERO, src, dst, Vec3::splat(source.w / 255.0)][index / 2];
            if index.is_multiple_of(2) { base } else { 1.0 - base }
        };
        let mut sandbox = open("blending");
        sandbox.set("source", source.into()).unwrap();
        sandbox.set("destination", destination.into()).unwrap();
        choose(&mut sandbox, "source_factor", FACTORS[pair / 8]);
        choose(&mut sandbox, "destination_factor", FACTORS[pair % 8]);
        (sandbox, (src * factor(pair / 8) + dst * factor(pair % 8)).min(Vec3::ONE) * 255.0)
    })
}

/// Random UVs on a random 4 × 3 image, under each wrap and filter. Linear filtering is a sum of tents, one a texel.
fn samples(folder: &Path) -> impl Iterator<Item = (Sandbox, Vec4)> {
    let mut random = fastrand::Rng::with_seed(12);
    let image = image::RgbaImage::from_fn(4, 3, |_, _| [(); 4].map(|()| random.u8(..)).into());
    let path = folder.join("texels.png");
    image.save(&path).unwrap();
    (0..36).map(move |case| {
        let (wrap, filter) = (["repeat", "mirror", "clamp"][case % 3], ["nearest", "linear"][case / 3 % 2]);
        let uv = vec2(between(&mut random, -1.5, 2.5), between(&mut random, -1.5, 2.5));
        let wrapped = |index: i32, size: i32| match wrap {
            "clamp" => index.clamp(0, size - 1),
            "mirror" if index.div_euclid(size) % 2 != 0 => size - 1 - index.rem_euclid(size),
            _ => index.rem_euclid(size),
        } as u32;
        let share = |(x, y): (i32, i32)| {
            let away = (uv * vec2(4.0, 3.0) - vec2(x as f32, y as f32) - 0.5).abs();
            let tent = (1.0 - away).max(Vec2::ZERO).element_product();
            let weight = if filter == "linear" { tent } else { f32::from(away.max_element() < 0.5) };
            Vec4::from_array(image.get_pixel(wrapped(x, 4), wrapped(y, 3)).0.map(f32::from)) * weight
        };
        let mut sandbox = open("texture-sampling");
        choose(&mut sandbox, "image", path.to_str().unwrap());
        choose(&mut sandbox, "wrap", wrap);
        choose(&mut sandbox, "filter", filter);
        sandbox.set("uv", uv.into()).unwrap();
        (sandbox, (-8..12).flat_map(|x| (-8..12).map(move |y| (x, y))).map(share).sum())
    })
}

#[test]
fn the_rules_blend_and_sample_as_opengl_does() {
    blends().for_each(|(sandbox, expected)| assert_color(values(&sandbox).vec3("result"), expected, &sandbox));
    for (sandbox, expected) in samples(tempfile::tempdir().unwrap().path()) {
        assert!(values(&sandbox).vec4("sample").abs_diff_eq(expected, 0.6), "{:?}", sandbox.timeline().settings());
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_gpu_blends_and_samples_to_the_same_numbers() {
    let mut camera = Camera::new(1.0);
    for (mut sandbox, expected) in blends() {
        assert_color(camera.take(&mut sandbox).at(0, vec2(850.0, 100.0)), expected, &sandbox);
    }
    for (mut sandbox, expected) in samples(tempfile::tempdir().unwrap().path()) {
        assert_color(camera.take(&mut sandbox).at(2, vec2(88.0, 32.0)), expected.truncate(), &sandbox);
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn masking_cuts_a_black_hole_and_then_fills_it() {
    let (mut camera, mut sandbox) = (Camera::new(1.0), open("blending"));
    choose(&mut sandbox, "technique", "masking");
    sandbox.set("passes", 1.0.into()).unwrap();
    // The back buffer before and after each pass, at the sprite's middle and at a corner that it misses.
    let (before, after, next_row) = (vec2(352.0, 0.0), vec2(704.0, 0.0), vec2(0.0, 326.0));
    let (middle, corner) = (vec2(144.0, 130.0), vec2(230.0, 20.0));
    let first = camera.take(&mut sandbox);
    assert_eq!(first.at(0, after + middle), Vec3::ZERO);
    assert!(first.at(0, before + middle).length() > 50.0);
    let sea = first.at(0, before + corner);
    assert!(first.at(0, after + corner).abs_diff_eq(sea, 6.0));

    sandbox.set("passes", 2.0.into()).unwrap();
    let second = camera.take(&mut sandbox);
    assert!(second.at(0, after + next_row + middle).length() > 50.0);
    assert!(second.at(0, after + next_row + corner).abs_diff_eq(sea, 6.0));
}

#[test]
fn a_sheet_keeps_its_own_frame_times_and_a_bad_one_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    image::RgbaImage::new(24, 8).save(folder.path().join("walk.png")).unwrap();
    let frame = |x: u32, ms: u32| format!(r#"{{"frame": {{"x": {x}, "y": 0, "w": 8, "h": 8}}, "duration": {ms}}}"#);
    let (good, bad) = (folder.path().join("walk.json"), folder.path().join("bad.json"));
    // Named so that sorting by name would change their order.
    let named = format!(r#""9": {}, "10": {}, "11": {}"#, frame(0, 100), frame(8, 300), frame(16, 50));
    fs::write(&good, format!(r#"{{"frames": {{{named}}}, "meta": {{"image": "C:\\art\\walk.png"}}}}"#)).unwrap();
    fs::write(&bad, r#"{"frames": 3}"#).unwrap();

    let mut sandbox = open("sprite-animation");
    choose(&mut sandbox, "sheet", good.to_str().unwrap());
    assert!(sandbox.set("sheet", Value::Text(bad.to_str().unwrap().into())).is_err());
    assert_eq!(["frames", "total_ms"].map(|name| values(&sandbox).number(name)), [3.0, 450.0]);
    // These ticks end at 50, 133, 350, 417 and 483 ms.
    for (ticks, frame) in [(3, 0.0), (5, 1.0), (13, 1.0), (4, 2.0), (4, 0.0)] {
        sandbox.run(ticks);
        assert_eq!(values(&sandbox).number("frame"), frame, "at tick {}", sandbox.timeline().tick());
    }
}

#[test]
fn a_layer_twice_as_deep_scrolls_half_as_far() {
    let mut sandbox = open("scrolling");
    sandbox.set("near_depth", 1.0.into()).unwrap();
    sandbox.set("far_depth", 2.0.into()).unwrap();
    sandbox.run(20);
    let moved = 1.0 - values(&sandbox).vec3("offsets");
    assert!(moved.z > 0.0);
    assert_near(moved.y * 2.0, moved.z, 1e-5);
}

#[test]
fn the_button_counts_a_click_of_the_real_pointer_only_over_itself() {
    let mut window = Window::showing(at_step("screen-sprites", "free-play"));
    window.sandbox().set_playing(true);
    for (x, y, clicks) in [(30.0, 200.0, 0.0), (320.0, 372.0, 1.0)] {
        window.click_at(window.on_screen(0, x, y));
        assert_eq!(window.values().number("clicks"), clicks);
    }
    // A press that is let go outside the picture is over, and is no click.
    let button = window.on_screen(0, 320.0, 372.0);
    window.drag(button, window.on_screen(0, 320.0, 600.0));
    window.0.event(egui::Event::PointerMoved(button));
    window.settle();
    assert_eq!((window.values().number("clicks"), window.values().flag("is_down")), (1.0, false));
}
