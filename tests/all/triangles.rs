//! The `vectors-3d` and `scanline` lessons, against glam and closed forms.

use egui::accesskit::Role;
use glam::{DMat3, Quat, Vec2, Vec3, vec2, vec3};
use sudut::{
    draw::{Image, Item, Layer},
    sandbox::Sandbox,
};

use crate::support::{Window, any_vec3, assert_near, at_challenge, at_step, between, choose, replace, values};

#[test]
fn a_turned_triangle_agrees_with_glam() {
    let (mut random, mut sandbox) = (fastrand::Rng::with_seed(1), at_step("vectors-3d", "free-play"));
    for _ in 0..100 {
        let [a, b, c, axis] = ["a", "b", "c", "axis"].map(|name| {
            let vector = any_vec3(&mut random, 4.0);
            sandbox.set(name, vector.into()).unwrap();
            vector
        });
        let degrees = between(&mut random, 0.0, 360.0);
        sandbox.set("turn_deg", degrees.into()).unwrap();
        let (turn, got) = (Quat::from_axis_angle(axis.normalize(), degrees.to_radians()), values(&sandbox));
        assert_near(got.vec3("turned_a").distance(turn * a), 0.0, 1e-4);
        assert_near(got.vec3("u_cross_v").distance(turn * (b - a).cross(c - a)), 0.0, 1e-3);
        assert_near(got.number("u_dot_v"), (b - a).dot(c - a), 1e-3);
    }
}

#[test]
fn a_front_face_runs_anticlockwise_in_right_handed_axes_and_clockwise_in_left() {
    let (mut random, mut sandbox) = (fastrand::Rng::with_seed(2), at_step("vectors-3d", "front-and-back"));
    for hand in ["right", "left"].repeat(30) {
        choose(&mut sandbox, "hand", hand);
        sandbox.set("orbit", (any_vec3(&mut random, 1.0).truncate() * vec2(180.0, 85.0)).into()).unwrap();
        let title = sandbox.picture(None).drawing.panes[0].title.clone().unwrap();
        assert_eq!(title.starts_with("Front"), title.contains("anticlockwise") == (hand == "right"), "{hand}: {title}");
    }
}

#[test]
fn the_house_shows_its_near_side_until_the_operands_are_swapped() {
    let mut sandbox = at_step("vectors-3d", "front-and-back");
    let drawn = |sandbox: &mut Sandbox| {
        sandbox.picture(None).drawing.panes[1].items.iter().filter(|item| matches!(item, Item::Sprite(_))).count()
    };
    sandbox.set("orbit", vec2(60.0, 10.0).into()).unwrap();
    // A gable of three triangles; and a wall, half the roof, the door and two windows, of two each.
    assert_eq!(drawn(&mut sandbox), 13);
    replace(&mut sandbox, "cross(u, v)", "cross(v, u)");
    assert_eq!(drawn(&mut sandbox), 24 - 13);
}

#[track_caller]
fn assert_background_orbits(window: &mut Window) {
    let (before, empty) = (window.values().vec2("orbit"), window.on_screen(0, -3.0, 3.3));
    window.drag(empty, empty - egui::vec2(90.0, 0.0));
    assert!(window.values().vec2("orbit").x > before.x + 10.0);
}

#[test]
fn the_background_orbits_and_a_corner_follows_the_pointer() {
    let mut window = Window::showing(at_step("vectors-3d", "two-hands"));
    assert_background_orbits(&mut window);

    let knob = |window: &Window| window.rect(Role::Button, "Drag Corner c").center();
    let (from, by) = (knob(&window), egui::vec2(40.0, -70.0));
    window.drag(from, from + by);
    assert!(knob(&window).distance(from + by) < 9.0);
}

#[test]
fn a_prediction_can_be_orbited_but_its_corners_stay_put() {
    let mut window = Window::showing(at_challenge("vectors-3d", "which-way"));
    assert_background_orbits(&mut window);

    let picture = window.sandbox().picture(None);
    let handles = picture.drawing.panes[0].items.iter().filter(|item| matches!(item, Item::Handle(_)));
    assert_eq!(handles.count(), 1);
}

/// What the probe is told of a pixel of the small screen.
fn probed(sandbox: &mut Sandbox, center: Vec2) -> Layer {
    let picture = sandbox.picture(None);
    let mut items = picture.drawing.panes[0].items.iter();
    let screen = items.find_map(|item| if let Item::Sprite(sprite) = item { Some(sprite) } else { None });
    screen.unwrap().explain(center, Image::premultiplied).next().unwrap()
}

fn centers() -> impl Iterator<Item = Vec2> {
    (0..12u8).flat_map(|y| (0..16u8).map(move |x| vec2(x.into(), y.into()) + 0.5))
}

/// Solves `point = weights · corners` with the weights adding up to 1, and uses no areas.
fn solved_weights(corners: [Vec2; 3], point: Vec2) -> Vec3 {
    let [a, b, c] = corners.map(|corner| corner.as_dvec2().extend(1.0));
    (DMat3::from_cols(a, b, c).inverse() * point.as_dvec2().extend(1.0)).as_vec3()
}

fn scatter(sandbox: &mut Sandbox, names: [&str; 3], random: &mut fastrand::Rng) -> [Vec2; 3] {
    names.map(|name| {
        let corner = vec2(between(random, 0.0, 16.0), between(random, 0.0, 14.0));
        sandbox.set(name, corner.into()).unwrap();
        corner
    })
}

#[test]
fn stepping_fills_the_centres_inside_with_the_shade_that_the_weights_give() {
    let (mut random, mut sandbox) = (fastrand::Rng::with_seed(3), at_step("scanline", "three-weights"));
    let mut filled = 0;
    for _ in 0..30 {
        let corners = scatter(&mut sandbox, ["a", "b", "c"], &mut random);
        for center in centers() {
            let (weights, layer) = (solved_weights(corners, center), probed(&mut sandbox, center));
            assert_eq!(layer.is_opaque(), weights.min_element() > 0.0, "{corners:?} at {center}");
            if let [_, (.., stepped), (.., weighed), _] = &layer.working[..] {
                assert_near(stepped.number("shade"), weights.dot(vec3(100.0, 20.0, 70.0)), 0.05);
                assert_near(weighed.vec3("weights").distance(weights), 0.0, 1e-3);
                filled += 1;
            }
        }
    }
    assert!(filled > 300);
}

#[test]
fn the_nearer_triangle_wins_each_pixel_in_either_order() {
    let (mut random, mut sandbox) = (fastrand::Rng::with_seed(4), at_step("scanline", "depth-buffer"));
    let mut contested = 0;
    for first in ["blue", "orange"].repeat(15) {
        choose(&mut sandbox, "first", first);
        let corners = [["a", "b", "c"], ["d", "e", "f"]].map(|names| scatter(&mut sandbox, names, &mut random));
        let depths = ["blue_depths", "orange_depths"].map(|name| values(&sandbox).vec3(name));
        for center in centers() {
            let [blue, orange] = corners.map(|corners| solved_weights(corners, center));
            if blue.min(orange).min_element() > 0.0 {
                let color = probed(&mut sandbox, center).color;
                assert_eq!(color.z > color.x, blue.dot(depths[0]) < orange.dot(depths[1]), "{corners:?} at {center}");
                contested += 1;
            }
        }
    }
    assert!(contested > 50);
}

#[test]
fn two_triangles_that_share_an_edge_through_centres_fill_each_pixel_once() {
    let mut sandbox = at_step("scanline", "depth-buffer");
    let square = [vec2(2.5, 1.5), vec2(10.5, 1.5), vec2(10.5, 9.5), vec2(2.5, 9.5)];
    for (name, corner) in [("a", 0), ("b", 1), ("c", 2), ("d", 0), ("e", 2), ("f", 3)] {
        sandbox.set(name, square[corner].into()).unwrap();
    }
    assert_eq!(values(&sandbox).number("pixels"), 64.0);
    assert_eq!(centers().filter(|&center| probed(&mut sandbox, center).is_opaque()).count(), 64);
}

#[test]
fn a_tick_fills_one_pixel_and_a_click_explains_it() {
    let mut sandbox = at_step("scanline", "along-the-scanline");
    let filled = |sandbox: &mut Sandbox| centers().filter(|&center| probed(sandbox, center).is_opaque()).count();
    let before = filled(&mut sandbox);
    sandbox.run(7);
    assert_eq!(filled(&mut sandbox), before + 7);

    let mut window = Window::showing(sandbox);
    window.click_at(window.on_screen(0, 6.2, 4.2));
    assert!(window.says("of the small screen") && window.says("shade_per_pixel") && window.says("weighed_shade"));
}
