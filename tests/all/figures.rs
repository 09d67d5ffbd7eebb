//! The figure scene's shapes, and the lessons on rotation, transforms and interpolation.

use glam::{Affine2, Mat2, Vec2, Vec3, vec2};
use sudut::{
    draw::{Area, Drag, Drawing, Ink, Item, Pane},
    rule::{Value, Values},
    sandbox::Sandbox,
    scenes::figure::Shape,
    sim::{Assets, Sight},
};

use crate::support::{Window, any_vec3, assert_near, at_step, between, choose, lesson, open, values};

fn any_vec2(random: &mut fastrand::Rng, reach: f32) -> Vec2 {
    any_vec3(random, reach).truncate()
}

#[track_caller]
fn assert_close(got: Vec2, expected: Vec2) {
    assert!(got.distance(expected) < 2e-3, "{got} is not {expected}");
}

fn drawn(shape: &str, values: &Values) -> Vec<Item> {
    let (shape, lesson): (Shape, _) = (toml::from_str(shape).unwrap(), lesson("rotation"));
    let sight = Sight { values, rule: lesson.rule(), assets: &Assets::default(), overlays: &[], pointer: None };
    let mut drawing = Drawing { panes: vec![Pane::new(Area::UNIT)], ..Drawing::default() };
    shape.draw(&shape.label, &sight, &mut drawing);
    drawing.panes.remove(0).items
}

/// Where a shape's last knob is, and its param once that is dragged to `to`.
fn dragged(shape: &str, values: &Values, to: Vec2) -> (Vec2, Value) {
    let Some(Item::Handle(handle)) = drawn(shape, values).pop() else { panic!("{shape} has no knob") };
    (handle.at, (handle.dragged)(Drag { to, by: Vec2::ZERO, reach: 0.0 }))
}

#[test]
fn each_copy_of_a_shape_takes_its_own_item_of_every_array() {
    let shape = r#"
        draw.dot.at = [[0, 0], [1, 0], [2, 0]]
        rgb = "array(vec3(1.0, 0.0, 0.0), vec3(0.0, 0.2, 7.0))"
        label = "{array(4, 5, 6)}"
    "#;
    let items = drawn(shape, &Values::default());
    let inks = items.iter().filter_map(|item| if let Item::Dot { ink, .. } = item { Some(*ink) } else { None });
    assert_eq!(inks.collect::<Vec<_>>(), [[255, 0, 0], [0, 51, 255], [255, 0, 0]].map(Ink::Rgb));
    let labels = items.iter().filter_map(|item| if let Item::Label { text, .. } = item { Some(text) } else { None });
    assert_eq!(labels.collect::<Vec<_>>(), ["4", "5", "6"]);
}

#[test]
fn a_sprite_on_a_basis_has_the_corners_of_the_matching_quad() {
    let corners = |shape| {
        let [Item::Sprite(sprite)] = &drawn(shape, &Values::default())[..] else { panic!("{shape}") };
        sprite.vertices.iter().map(|vertex| (vertex.at, vertex.uv)).collect::<Vec<_>>()
    };
    assert_eq!(
        corners("draw.sprite = { art = 'skiff', at = [5, 5], size = 2, x_axis = [2, 0], y_axis = [1, 1] }"),
        corners("draw.quad = { art = 'skiff', corners = [[2, 4], [6, 4], [8, 6], [4, 6]] }")
    );
}

#[test]
fn knobs_sit_where_their_param_says_and_drags_undo_that() {
    let list = |last| [Vec2::ONE, last].into_iter().collect::<Value>();
    let values = Values::default().with("n", 30.0).with("points", list(vec2(2.0, 0.0)));
    let handle = "draw.handle = { param = 'points', grid = 1, precision = 0.5, origin = [10, 0], scale = 4 }";
    assert_eq!(dragged(handle, &values, vec2(12.2, 8.0)), (vec2(18.0, 0.0), list(vec2(0.5, 2.0))));

    let slider = "[draw.slider]\nparam = 'n'\nfrom = [0, 0]\nto = [0, 8]\nrange = [20, 60]\nprecision = 1";
    assert_eq!(dragged(slider, &values, vec2(3.0, 4.05)), (vec2(0.0, 2.0), 40.0.into()));
    assert_eq!(dragged(slider, &values, vec2(0.0, 10.0)).1, 60.0.into());
    assert_eq!(dragged(&format!("{slider}\novershoots = true"), &values, vec2(0.0, 10.0)).1, 70.0.into());

    let dial = "draw.dial = { param = 'n', center = [1, 1], radius = 2, from_deg = 60 }";
    let (at, angle) = dragged(dial, &values, vec2(-4.0, 1.0));
    assert_close(at, vec2(1.0, 3.0));
    assert_eq!(angle, 120.0.into());
}

#[test]
fn a_quad_turns_about_its_pivot_as_glam_turns_it() {
    let (mut random, mut sandbox) = (fastrand::Rng::with_seed(110), open("rotation"));
    for _ in 0..50 {
        let (pivot, angle_deg) = (any_vec2(&mut random, 9.0), between(&mut random, -720.0, 720.0));
        let corners = [(); 4].map(|()| any_vec2(&mut random, 9.0));
        sandbox.set("pivot", pivot.into()).unwrap();
        sandbox.set("angle_deg", angle_deg.into()).unwrap();
        sandbox.set("corners", corners.into_iter().collect()).unwrap();
        let values = values(&sandbox);
        for (index, corner) in corners.into_iter().enumerate() {
            let expected = Mat2::from_angle(angle_deg.to_radians()) * (corner - pivot) + pivot;
            assert_close(values.list("turned")[index].vec2().unwrap(), expected);
        }
    }
}

#[test]
fn overwriting_x_flattens_the_quad_at_a_quarter_turn() {
    let mut sandbox = open("rotation");
    sandbox.enter_bug(0, true);
    sandbox.set("angle_deg", 90.0.into()).unwrap();
    let values = values(&sandbox);
    for index in 0..4 {
        let offset = values.list("turned")[index].vec2().unwrap() - values.vec2("pivot");
        assert_near(offset.x, offset.y, 1e-4);
    }
}

#[test]
fn every_order_of_the_stack_does_its_cards_one_after_another() {
    let (mut random, mut sandbox) = (fastrand::Rng::with_seed(120), open("transforms"));
    for order in ["srt", "str", "rst", "rts", "tsr", "trs"].repeat(8) {
        let [size, offset, mount] = [(); 3].map(|()| any_vec2(&mut random, 4.0));
        let [angle_deg, turret_deg] = [(); 2].map(|()| between(&mut random, 0.0, 360.0));
        choose(&mut sandbox, "order", order);
        for (name, value) in [("size", size), ("offset", offset), ("mount", mount)] {
            sandbox.set(name, value.into()).unwrap();
        }
        sandbox.set("angle_deg", angle_deg.into()).unwrap();
        sandbox.set("turret_deg", turret_deg.into()).unwrap();
        let in_world = |point| {
            order.chars().fold(point, |point: Vec2, card| match card {
                's' => point * size,
                'r' => Affine2::from_angle(angle_deg.to_radians()).transform_point2(point),
                _ => point + offset,
            })
        };
        let (values, barrel) = (values(&sandbox), Vec2::from_angle(turret_deg.to_radians()));
        assert_close(values.vec2("world_mount"), in_world(mount));
        assert_close(values.vec2("muzzle"), in_world(mount + barrel * 1.5));
        assert_close(values.vec2("aim"), in_world(mount + barrel) - in_world(mount));
    }
}

#[test]
fn dragging_a_card_reorders_the_stack_and_moves_the_boat() {
    let mut window = Window::showing(at_step("transforms", "order-matters"));
    assert_close(window.values().vec2("origin"), vec2(3.5, 0.0));
    window.drag(window.on_screen(1, 0.0, 112.0), window.on_screen(1, 0.0, 0.0));
    assert_eq!(window.values().text("order"), "tsr");
    assert_close(window.values().vec2("origin"), Vec2::from_angle(45f32.to_radians()) * 3.5 * 0.8);
    window.drag(window.on_screen(1, 0.0, 56.0), window.on_screen(1, 0.0, 112.0));
    assert_eq!(window.values().text("order"), "trs");
}

fn facing_deg(sandbox: &mut Sandbox, start_deg: f32, end_deg: f32, t: f32) -> f32 {
    for (name, value) in [("start_deg", start_deg), ("end_deg", end_deg), ("t", t)] {
        sandbox.set(name, value.into()).unwrap();
    }
    values(sandbox).number("facing_deg")
}

#[test]
fn angles_mix_the_short_way_unless_the_bug_is_on() {
    let (mut random, mut sandbox) = (fastrand::Rng::with_seed(80), open("interpolation"));
    for _ in 0..50 {
        let [start_deg, end_deg] = [(); 2].map(|()| between(&mut random, 0.0, 360.0));
        let ([start, end], t) = ([start_deg, end_deg].map(|angle| Vec2::from_angle(angle.to_radians())), random.f32());
        let facing = Vec2::from_angle(facing_deg(&mut sandbox, start_deg, end_deg, t).to_radians());
        assert_close(facing, Mat2::from_angle(start.angle_to(end) * t) * start);
    }
    assert_eq!(facing_deg(&mut sandbox, 350.0, 10.0, 0.5), 0.0);
    sandbox.enter_bug(0, true);
    assert_eq!(facing_deg(&mut sandbox, 350.0, 10.0, 0.5), 180.0);
}

#[test]
fn places_and_colours_mix_by_each_easing_as_a_bezier_curve() {
    let (mut random, mut sandbox) = (fastrand::Rng::with_seed(81), open("interpolation"));
    let curves = [("linear", [1.0, 2.0]), ("ease-in", [0.0, 1.0]), ("ease-out", [2.0, 3.0]), ("in-out", [0.0, 3.0])];
    for (easing, [first, second]) in curves.repeat(10) {
        let (t, start, end) = (random.f32(), any_vec2(&mut random, 9.0), any_vec2(&mut random, 9.0));
        choose(&mut sandbox, "easing", easing);
        for (name, value) in [("t", t.into()), ("start", start.into()), ("end", end.into())] {
            sandbox.set(name, value).unwrap();
        }
        let (values, left) = (values(&sandbox), 1.0 - t);
        let share = first * left * left * t + second * left * t * t + t * t * t;
        assert_close(values.vec2("position"), start.lerp(end, share));
        let color = Vec3::lerp(values.vec3("start_color"), values.vec3("end_color"), share);
        assert!(values.vec3("color").abs_diff_eq(color, 1e-5));
    }
}

#[test]
fn the_camera_closes_on_a_still_ship_geometrically() {
    let mut sandbox = open("interpolation");
    for (name, value) in [("pace", 0.0), ("t", 1.0), ("pull", 0.1)] {
        sandbox.set(name, value.into()).unwrap();
    }
    sandbox.run(20);
    assert_near(values(&sandbox).number("lag"), vec2(8.0, 4.0).length() * 0.9f32.powi(20), 1e-4);
}

#[test]
fn a_stack_that_climbs_puts_a_card_dragged_to_the_top_last() {
    let mut sandbox = open("screen-sprites");
    sandbox.lesson().clone().spec.overlays.iter().for_each(|id| sandbox.switch_overlay(id, id == "layers").unwrap());
    sandbox.set_playing(false);
    let mut window = Window::showing(sandbox);
    window.drag(window.on_screen(1, 0.0, 0.0), window.on_screen(1, 0.0, -168.0));
    assert_eq!(window.values().vec4("order").to_array(), [4.0, 1.0, 2.0, 3.0]);
}
