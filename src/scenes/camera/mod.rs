//! A camera's picture, and the same scene from outside with the frustum. The rule takes each vertex to the screen.

mod clearing;
mod outside;

use std::sync::{Arc, LazyLock};

use clearing::{FLOOR_REACH, MARKED_VERTEX};
use glam::{Mat4, UVec2, Vec2, Vec3, Vec4, vec2, vec3};

use crate::{
    draw::{Area, Drawing, Image, Ink, Item, Pane, Piece, Shot, Space, Sprite, circle},
    rule::{Interface, Problem, Values},
    sim::{Assets, Run, Scene, Sight},
    tr,
};

/// In pixels.
const SCREEN: Vec2 = vec2(640.0, 400.0);
const ASPECT: f32 = SCREEN.x / SCREEN.y;
/// The places of the picture and of the view from outside. An inset sits over the frustum's narrow end.
const LAYOUTS: [(&str, [Area; 2]); 2] = [
    ("BOTH", [Area::new([0.0, 0.2], [0.42, 0.8]), Area::new([0.42, 0.0], [1.0, 1.0])]),
    ("INSET", [Area::new([0.0, 0.0], [0.44, 0.46]), Area::new([0.16, 0.1], [1.0, 1.0])]),
];

#[derive(Clone, Debug, Default)]
pub struct Camera;

impl Scene for Camera {
    fn narrow(&self, interface: &mut Interface) {
        Shot::narrow(interface);
        interface.functions.push(("to_screen".into(), Values::default()));
    }

    fn prepare(&self, values: &mut Values, _: &Assets) {
        values.set_all(&clearing::standing(Vec3::ZERO, 0.0, false));
        values.set("screen", SCREEN);
        let heading = Vec2::from_angle(values.number("sun_deg").to_radians());
        values.set("sun", vec3(heading.y, 0.75, heading.x) * 0.8);
    }

    /// The rule only draws things, so it has no part in moving them.
    fn tick(&mut self, _: &mut Run<'_>) -> Result<(), Problem> {
        Ok(())
    }

    /// Traces the rule for the crate's marked corner, or for the point that is halfway up the floor on the screen.
    fn observe(&self, run: &mut Run<'_>) -> Result<(), Problem> {
        let piece;
        if run.values.is("follow", "FLOOR") {
            piece = clearing::floor(run.values, run.rule);
            let mut edge_at = |v: f32| {
                let middle = Vec3::Z * FLOOR_REACH * (1.0 - 2.0 * v);
                run.values.set_all(&piece.values);
                run.values.set_all(&Shot::inputs(middle, Vec3::Y, vec2(0.5, v)));
                trace(run, &piece, "place").map(|()| run.values.clone())
            };
            let (back, front) = (edge_at(1.0)?, edge_at(0.0)?);
            let (w_front, w_back) = (front.vec4("clip").w, back.vec4("clip").w);
            // Halfway on the screen, each end counts in proportion to its 1 / w.
            let along = w_front / (w_front + w_back);
            run.values.set_all(&Shot::blend(&[(&front, 1.0 - along), (&back, along)]));
            run.values.set("w_front", w_front);
            run.values.set("w_back", w_back);
        } else {
            piece = clearing::wooden_crate(run.values, run.rule);
            run.values.set_all(&piece.values);
            run.values.set_all(&piece.vertex(MARKED_VERTEX));
            trace(run, &piece, "place")?;
        }
        trace(run, &piece, "to_screen")?;
        trace(run, &piece, "paint")
    }

    fn draw(&self, sight: &Sight<'_>, drawing: &mut Drawing) -> Result<(), Problem> {
        let reach = vec2(ASPECT, 1.0);
        let shot = Shot {
            rule: sight.rule.clone(),
            pieces: clearing::pieces(sight.values, sight.rule),
            area: Area { min: -reach, max: reach },
            space: Space::Clip,
            pane_from_space: Mat4::from_scale(reach.extend(1.0)),
        };
        let mut picture = picture(&shot, sight);
        if sight.values.is("show", "PICTURE") {
            drawing.panes[0] = picture;
        } else {
            outside::draw(&mut drawing.panes[0], shot, sight);
            [picture.place, drawing.panes[0].place] = sight.values.chosen("show", &LAYOUTS);
            drawing.panes.push(picture);
        }
        Ok(())
    }
}

fn trace(run: &mut Run<'_>, piece: &Piece, function: &str) -> Result<(), Problem> {
    piece.mapped(run.rule).call(function, run.values, run.trace.as_deref_mut())
}

fn picture(shot: &Shot, sight: &Sight<'_>) -> Pane {
    static SKY: LazyLock<Arc<Image>> = LazyLock::new(|| Image::painted("sky", UVec2::ONE, |_| Vec4::splat(255.0)));
    let frame = Area::around(Vec2::ZERO, shot.area.size() + 0.2);
    let mut pane = Pane { is_fixed: true, title: Some(tr!("camera-picture")), ..Pane::new(frame) };
    pane.sprite(Sprite::quad(SKY.clone(), shot.area.corners()).tinted(sight.values.vec3("fog_color")));
    pane.items.push(Item::Shot(Arc::new(shot.clone())));
    pane.outline(&shot.area.corners(), Ink::Teal.pen(2.0));

    let at = (sight.values.vec2("pixel") / SCREEN - 0.5) * shot.area.size() * vec2(1.0, -1.0);
    if sight.shows("mark") && shot.area.contains(at) && sight.values.vec4("clip").w > 0.0 {
        pane.line(circle(at, 0.06), Ink::Black.pen(5.0));
        pane.line(circle(at, 0.06), Ink::Yellow.pen(2.5));
    }
    pane
}
