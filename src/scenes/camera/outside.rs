//! The scene as an onlooker sees it, in one of the spaces that the rule takes it through.

use std::sync::Arc;

use glam::{Mat2, Mat4, Vec2, Vec3, Vec3Swizzles as _, camera::rh, vec2, vec3};

use super::ASPECT;
use crate::{
    draw::{Area, Drag, Grip, Handle, Ink, Item, Pane, Shot, Space},
    rule::Values,
    sim::Sight,
    tr,
};

/// The size at which the box of clip space is drawn. Its depth grows away from the eye, towards -z.
const BOX: Vec3 = vec3(1.9 * ASPECT, 1.9, -8.0);
/// How far from the onlooker's middle things are still drawn, in front and behind.
const DEPTH_REACH: f32 = 80.0;
const AXIS_LENGTH: f32 = 1.3;

pub fn draw(pane: &mut Pane, picture: Shot, sight: &Sight<'_>) {
    let values = sight.values;
    let spaces = [("WORLD", (Space::World, "world")), ("VIEW", (Space::View, "view")), ("BOX", (Space::Clip, "box"))];
    let (space, id) = values.chosen("space", &spaces);
    let (area, pane_from_space) = (Area::around(Vec2::ZERO, Vec2::splat(200.0)), onlooker(values, space));
    let shot = Arc::new(Shot { area, space, pane_from_space, ..picture });
    let on_pane = |point: Vec3| pane_from_space.transform_point3(point).truncate();

    let orbit = values.vec2("orbit");
    let turn = move |drag: Drag| {
        let turned = orbit - drag.by * 8.0;
        vec2((turned.x + 180.0).rem_euclid(360.0) - 180.0, turned.y.clamp(8.0, 89.0))
    };
    pane.handle(Handle::knob("orbit", Vec2::ZERO, Ink::Neutral, turn).gripped(Grip::View));

    let [near, far] = frustum(values, space).map(|plane| plane.map(on_pane));
    pane.fill(far, Ink::Teal, 0.07);
    pane.outline(&far, Ink::Teal.pen(1.5));
    pane.items.push(Item::Shot(shot.clone()));
    near.into_iter().zip(far).for_each(|(from, to)| pane.line([from, to], Ink::Teal.pen(1.5).faded(0.75)));
    pane.fill(near, Ink::Teal, 0.2);
    pane.outline(&near, Ink::Teal.pen(2.0));
    pane.label(near[0].midpoint(near[1]), Vec2::NEG_Y, tr!("camera-near"), Ink::Teal);
    pane.label(far[2].midpoint(far[3]), Vec2::Y, tr!("camera-far"), Ink::Teal);
    pane.title = Some(tr!(format!("camera-outside-{id}")));

    if space != Space::Clip {
        let eye = on_pane(if space == Space::World { values.vec3("eye") } else { Vec3::ZERO });
        near.into_iter().for_each(|corner| pane.line([eye, corner], Ink::Blue.pen(1.0).dashed()));
        pane.dot(eye, 4.0, Ink::Blue);
        pane.label(eye, Vec2::Y, tr!("camera-eye"), Ink::Blue);
    }
    if space != Space::Clip && sight.shows("axes") {
        let ink = if space == Space::World { Ink::Red } else { Ink::Orange };
        for (axis, name) in Vec3::AXES.into_iter().zip(["x", "y", "z"]) {
            pane.arrow(on_pane(Vec3::ZERO), on_pane(axis * AXIS_LENGTH), ink.pen(2.5), name);
        }
    }
    if sight.shows("mark") {
        let marked = shot.on_pane(values);
        let at = vec2(marked.x, marked.y) / marked.w;
        pane.dot(at, 6.5, Ink::Black);
        pane.dot(at, 4.5, Ink::Yellow);
        let name = if values.is("follow", "FLOOR") { tr!("camera-halfway") } else { tr!("camera-corner") };
        pane.label(at, Vec2::ONE, name, Ink::Yellow);
    }
    if space == Space::World {
        slider_over_floor(pane, "eye", values.vec3("eye"), Ink::Blue, pane_from_space);
        slider_over_floor(pane, "aim", values.vec3("aim"), Ink::Pink, pane_from_space);
        pane.label(on_pane(values.vec3("aim")), Vec2::NEG_X, tr!("camera-aim"), Ink::Pink);
    }
}

/// The onlooker has no perspective, so that all there is to see belongs to the lesson's camera.
fn onlooker(values: &Values, space: Space) -> Mat4 {
    let orbit = values.vec2("orbit").map(f32::to_radians);
    let centered = match space {
        Space::World => Mat4::from_translation(vec3(-0.8, 0.0, 0.2)),
        Space::View => Mat4::from_translation(vec3(-0.8, 0.0, 7.7)),
        Space::Clip => {
            Mat4::from_translation(vec3(0.6, 0.3, -0.6))
                * Mat4::from_scale(BOX)
                * Mat4::from_translation(Vec3::Z * -0.5)
        }
    };
    let flatten = rh::proj::directx::orthographic(-1.0, 1.0, -1.0, 1.0, -DEPTH_REACH, DEPTH_REACH);
    flatten * Mat4::from_rotation_x(orbit.y) * Mat4::from_rotation_y(-orbit.x) * centered
}

/// The corners of the near plane and of the far one, where the params say that they should be.
fn frustum(values: &Values, space: Space) -> [[Vec3; 4]; 2] {
    let spread = libm::tanf(values.number("fov_deg").to_radians() / 2.0) * vec2(ASPECT, 1.0);
    let world_from_view = rh::view::look_at_mat4(values.vec3("eye"), values.vec3("aim"), Vec3::Y).inverse();
    [(values.number("near"), 0.0), (values.number("far"), 1.0)].map(|(distance, depth)| {
        Area::around(Vec2::ZERO, Vec2::splat(2.0)).corners().map(|corner| {
            let in_view = (corner * spread).extend(-1.0) * distance;
            match space {
                Space::World => world_from_view.transform_point3(in_view),
                Space::View => in_view,
                Space::Clip => corner.extend(depth),
            }
        })
    })
}

/// A handle that keeps its height, on a pole that shows where on the floor it stands.
fn slider_over_floor(pane: &mut Pane, param: &str, place: Vec3, ink: Ink, pane_from_world: Mat4) {
    let [at, foot] = [place, place.with_y(0.0)].map(|point| pane_from_world.transform_point3(point).truncate());
    pane.line([at, foot], ink.pen(1.5).dashed());
    pane.dot(foot, 2.5, ink);
    let [along_x, along_z] = [Vec3::X, Vec3::Z].map(|axis| pane_from_world.transform_vector3(axis).truncate());
    let floor_from_pane = Mat2::from_cols(along_x, along_z).inverse();
    pane.handle(Handle::knob(param, at, ink, move |drag| {
        let over = ((place.xz() + floor_from_pane * (drag.to - at)) * 10.0).round() / 10.0;
        vec3(over.x, place.y, over.y)
    }));
}
