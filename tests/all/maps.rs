//! The camera and mapping lessons: their maths, painting, and the probe against their pixels.

use glam::{Mat4, Vec2, Vec3, Vec4, camera::rh, vec2, vec3};
use sudut::{
    draw::{Image, Item, Layer, pack_map},
    rule::{Map, Value},
    sandbox::Sandbox,
};

use crate::{
    command_line::{json_in, printed},
    pixels::{compare, without_overlays},
    support::{Window, any_vec3, assert_near, at_step, between, choose, open, replace, values},
};

const EVERY_MAP: [(&str, &str); 5] =
    [("bump", "on"), ("transparency", "on"), ("specularity", "on"), ("environment", "on"), ("light_map", "on")];

#[test]
fn the_cameras_rule_agrees_with_glams_matrices() {
    let (mut random, mut sandbox) = (fastrand::Rng::with_seed(340), open("camera"));
    for _ in 0..100 {
        let (eye, aim, base) =
            (any_vec3(&mut random, 3.0) + Vec3::Z * 9.0, any_vec3(&mut random, 2.0), any_vec3(&mut random, 3.0));
        let [fov, near, far, turn] =
            [(20.0, 100.0), (0.5, 3.0), (5.0, 20.0), (0.0, 360.0)].map(|(low, high)| between(&mut random, low, high));
        for (name, value) in [("eye", eye), ("aim", aim), ("crate_at", base)] {
            sandbox.set(name, value.into()).unwrap();
        }
        for (name, value) in [("fov_deg", fov), ("near", near), ("far", far), ("turn_deg", turn)] {
            sandbox.set(name, value.into()).unwrap();
        }
        let got = values(&sandbox);
        let model = Mat4::from_translation(base) * Mat4::from_rotation_y(turn.to_radians());
        let view = rh::view::look_at_mat4(eye, aim, Vec3::Y) * model * got.vec3("corner").extend(1.0);
        let clip = rh::proj::directx::perspective(fov.to_radians(), 1.6, near, far) * view;
        assert_near(got.vec3("view").distance(view.truncate()), 0.0, 1e-4);
        assert_near(got.vec4("clip").distance(clip), 0.0, 1e-3);
        assert_near(
            got.vec2("pixel").distance(vec2(320.0 * (1.0 + clip.x / clip.w), 200.0 * (1.0 - clip.y / clip.w))),
            0.0,
            0.1,
        );
    }
}

/// What the probe says is drawn at a point of a pane, from the back.
fn layers_at(sandbox: &mut Sandbox, at: Vec2) -> Vec<Layer> {
    let picture = sandbox.picture(None);
    let layers = picture.drawing.panes[0].items.iter().find_map(|item| match item {
        Item::Solid(solid) => Some(solid.layers(&[at.x], at.y, true)),
        Item::Shot(shot) => Some(shot.layers(&[at.x], at.y, true)),
        _ => None,
    });
    layers.unwrap().unwrap().remove(0)
}

fn worked_out(layer: &Layer, group: &str, name: &str) -> Value {
    let mut groups = layer.working.iter().filter(|(id, ..)| *id == group);
    groups.find_map(|(.., numbers)| numbers.get(name)).unwrap().clone()
}

#[test]
fn halfway_up_the_screen_is_a_quarter_along_the_floor_when_w_trebles() {
    for (has_bug, expected) in [(false, 0.25), (true, 0.5)] {
        let mut sandbox = open("camera");
        sandbox.enter_bug(0, has_bug);
        let got = values(&sandbox);
        assert_near(got.number("w_back") / got.number("w_front"), 3.0, 1e-5);
        assert_near(got.vec2("uv").y, expected, 1e-5);
        // The floor's own triangles give the same answer at that row.
        let layers = layers_at(&mut sandbox, vec2(0.0, 1.0 - got.vec2("pixel").y / 200.0));
        assert_near(worked_out(&layers[0], "rule", "uv").vec2().unwrap().y, expected, 1e-3);
    }
}

#[test]
fn the_globe_is_wrapped_by_longitude_and_latitude_and_mirrors_the_sky() {
    let mut random = fastrand::Rng::with_seed(350);
    let mut sandbox =
        without_overlays("mapping", &[("mesh", "globe"), ("environment", "on"), ("tilt_deg", "0"), ("turn_deg", "0")]);
    for _ in 0..50 {
        let spot = any_vec3(&mut random, 0.55).truncate();
        sandbox.set("spot", spot.into()).unwrap();
        let (eye, got) = (Vec3::Z * 6.0, values(&sandbox));
        let sight = (spot.extend(0.0) - eye).normalize();
        let on_ball = eye + sight * (-eye.dot(sight) - (eye.dot(sight).powi(2) - 35.0).sqrt());
        let uv =
            vec2(on_ball.x.atan2(on_ball.z) / std::f32::consts::TAU + 0.5, on_ball.y.acos() / std::f32::consts::PI);
        assert_near(got.vec2("uv").distance(uv), 0.0, 0.003);
        assert_near(got.vec3("bounced").distance(sight.reflect(on_ball)), 0.0, 0.02);
        assert!(got.vec3("along_u").dot(Vec3::Y.cross(on_ball).normalize()) > 0.99 && got.vec3("along_v").y < -0.7);
    }
}

#[test]
fn a_bumped_normal_is_that_of_the_raised_surface() {
    let mut random = fastrand::Rng::with_seed(351);
    let mut sandbox =
        without_overlays("mapping", &[("mesh", "block"), ("bump", "on"), ("tilt_deg", "0"), ("turn_deg", "0")]);
    let picture = sandbox.picture(None);
    let Some(Item::Solid(solid)) = picture.drawing.panes[0].items.get(1) else { panic!("the model is not there") };
    let heights = image::DynamicImage::from(solid.maps[2].texels.clone()).into_rgba32f();
    let mut steep = 0;
    for _ in 0..100 {
        sandbox.set("spot", (any_vec3(&mut random, 0.45).truncate()).into()).unwrap();
        let got = values(&sandbox);
        // A point of the raised face, so many texels right and down from the spot.
        let raised = |step: Vec2| {
            let uv = got.vec2("uv") + step / vec2(512.0, 256.0);
            vec3(
                step.x,
                -step.y,
                got.number("depth") * image::imageops::sample_bilinear(&heights, uv.x, uv.y).unwrap()[0],
            )
        };
        let normal = (raised(Vec2::Y) - raised(Vec2::ZERO)).cross(raised(Vec2::X) - raised(Vec2::ZERO)).normalize();
        assert_near(got.vec3("n").distance(normal), 0.0, 1e-3);
        steep += usize::from(normal.z < 0.95);
    }
    assert!(steep > 10);
}

#[test]
fn the_probe_gives_each_maps_part_in_a_pixel_of_glass() {
    let mut sandbox = without_overlays("mapping", &EVERY_MAP);
    let at = vec2(-0.25, -0.2);
    let layers = layers_at(&mut sandbox, at);
    assert_eq!(layers.len(), 2, "the far wall shows through");
    for map in ["image", "height", "opacity", "gloss", "sky", "baked"] {
        assert!(worked_out(&layers[1], "map", map).is_defined());
    }
    // The last map is the light map, and blanking it is the same as switching it off.
    let without = layers[1].working.iter().rfind(|(id, ..)| *id == "without").unwrap().2.vec3("color");
    sandbox.set("light_map", false.into()).unwrap();
    assert_eq!(worked_out(&layers_at(&mut sandbox, at)[1], "rule", "color"), without.into());
    assert_ne!(worked_out(&layers[1], "rule", "color"), without.into());
}

#[test]
fn a_stroke_on_a_map_changes_the_model_and_is_only_input() {
    let mut window = Window::showing(at_step("mapping", "texture"));
    let before = window.values();
    let stroke = |window: &mut Window| {
        window.sandbox().run(1);
        let at = window.values().vec2("uv") * vec2(2.0, 1.0);
        window.drag(window.on_screen(1, at.x - 0.5, at.y), window.on_screen(1, at.x + 0.2, at.y));
    };
    window.sandbox().set("spin_deg", 0.0.into()).unwrap();
    stroke(&mut window);
    let after = window.values();
    assert_near(after.vec3("paint").distance(vec3(60.0, 200.0, 90.0) / 255.0), 0.0, 0.01);

    // The param alone makes the same picture in a lesson that was opened afresh.
    let typed: Vec<String> = after.get("dabs").unwrap().components().iter().map(f32::to_string).collect();
    assert_eq!(values(&without_overlays("mapping", &[("dabs", &typed.join(","))])).vec3("paint"), after.vec3("paint"));

    choose(window.sandbox(), "brush", "eraser");
    window.settle();
    stroke(&mut window);
    assert_near(window.values().vec3("paint").distance(before.vec3("paint")), 0.0, 0.01);
    for (tick, expected) in [(0, &before), (1, &after)] {
        window.sandbox().seek(tick);
        assert_eq!(window.values().vec3("paint"), expected.vec3("paint"));
    }
}

#[test]
fn a_packed_map_wraps_or_clamps_at_every_edge() {
    // Its rows are 1 2 3 and 4 5 6.
    let image = Image::painted("six", [3, 2].into(), |at| Vec4::splat((1 + at.x + 3 * at.y) as f32));
    let corners = |repeats| {
        let packed = pack_map(&Map { repeats, ..Map::image("height", 1) }, &image);
        assert_eq!(packed.dimensions(), (4, 3));
        [(0, 0), (1, 1), (3, 1), (3, 2)].map(|at| packed[at].0)
    };
    assert_eq!(corners(true), [[6, 4, 3, 1], [1, 2, 4, 5], [3, 1, 6, 4], [6, 4, 3, 1]]);
    assert_eq!(corners(false), [[1, 1, 1, 1], [1, 2, 4, 5], [3, 3, 6, 6], [6, 6, 6, 6]]);
}

#[test]
fn a_misspelt_map_is_corrected_and_a_loop_over_one_is_stopped() {
    let mut sandbox = open("mapping");
    replace(&mut sandbox, "gloss(uv)", "glos(uv)");
    assert!(sandbox.draft().problem.as_ref().unwrap().message.to_string().contains("gloss"));
    let mut sandbox = open("mapping");
    replace(&mut sandbox, "alpha = 1.0;", "for (var i = 0; i < 200; i++) { alpha += height(uv); }");
    assert!(sandbox.draft().problem.is_some());
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_probe_matches_the_cameras_picture_and_every_view_from_outside() {
    let scenes: [&[(&str, &str)]; 5] = [
        &[("fog", "0.1"), ("turn_deg", "30")],
        &[("space", "view"), ("billboards", "off"), ("eye", "4,3,6")],
        &[("space", "box"), ("near", "5"), ("far", "10")],
        // The floor reaches behind the eye, and the near plane cuts the crate.
        &[("show", "picture"), ("eye", "0.7,1.3,2.3"), ("near", "1"), ("fov_deg", "80")],
        &[("show", "picture"), ("eye", "-5,4,5"), ("sun_deg", "-100"), ("far", "9")],
    ];
    for scene in scenes {
        assert!(compare(without_overlays("camera", scene), "mesh", 1.0) > 40, "{scene:?}");
    }
    let mut swimming = without_overlays("camera", &[("show", "picture")]);
    replace(&mut swimming, "1.0) / w", "1.0)");
    assert!(compare(swimming, "mesh", 1.5) > 40);
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_probe_matches_the_picture_with_every_map() {
    let mut random = fastrand::Rng::with_seed(352);
    let dabs: Vec<String> = (0..128).map(|_| random.u32(..1 << 23).to_string()).collect();
    let scenes: [&[(&str, &str)]; 4] = [
        &[],
        &[("mesh", "globe"), ("texture", "ramp"), ("turn_deg", "170"), ("tilt_deg", "40")],
        &[("mesh", "block"), ("texture", "wood")],
        &[("image", "harbour"), ("dabs", &dabs.join(","))],
    ];
    for scene in scenes {
        assert!(compare(without_overlays("mapping", &[scene, &EVERY_MAP].concat()), "mesh", 1.0) > 25, "{scene:?}");
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn a_users_model_shows_its_own_texture_in_shading_and_in_mapping() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
    write("flag.mtl", "newmtl cloth\nmap_Kd flag.png\n");
    write(
        "flag.obj",
        "mtllib flag.mtl\nusemtl cloth\nv -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\n\
         vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n",
    );
    let red_over_green = |_, y| image::Rgb(if y < 8 { [255_u8, 0, 0] } else { [0, 255, 0] });
    image::RgbImage::from_fn(16, 16, red_over_green).save(folder.path().join("flag.png")).unwrap();
    let shaded = ["flat", "gouraud", "phong"].map(|method| (format!("shading --set method={method}"), 400));
    for (lesson, x) in shaded.into_iter().chain([("mapping".to_owned(), 200)]) {
        let scene = format!("{lesson} --set mesh=flag.obj --size 800x600");
        printed(folder.path(), &format!("render {scene} --out a.png"));
        let image = image::open(folder.path().join("a.png")).unwrap().into_rgba8();
        for (y, bright, dark) in [(270, 0, 1), (360, 1, 0)] {
            let (explained, drawn) =
                (json_in(folder.path(), &format!("probe {scene} --pixel {x},{y}")), image.get_pixel(x, y).0);
            assert!(drawn[bright] > drawn[dark].saturating_add(60), "{lesson} {drawn:?}");
            assert!(
                (0..3)
                    .all(|channel| explained["color"][channel].as_u64().unwrap().abs_diff(drawn[channel].into()) <= 2),
                "{lesson}"
            );
        }
    }
}
