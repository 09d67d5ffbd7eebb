//! A triangle in space that can be orbited, and a house whose triangles the same rule turns and culls.

mod diagram;
mod house;

use glam::{Mat3, Vec3, vec3};

use crate::{
    draw::{Area, Drawing, Handle, Pane, Projection},
    rule::{Problem, Values},
    sim::{Assets, Run, Scene, Sight},
};

const CORNERS: [&str; 3] = ["a", "b", "c"];

#[derive(Clone, Debug, Default)]
pub struct Vectors3d;

impl Scene for Vectors3d {
    fn prepare(&self, values: &mut Values, _: &Assets) {
        values.set("to_eye", world_from_view(values).z_axis);
        values.set("point", values.vec3("c"));
    }

    /// The rule only measures things, so it has no part in moving them.
    fn tick(&mut self, _: &mut Run<'_>) -> Result<(), Problem> {
        Ok(())
    }

    /// Turns each corner, and then measures the turned triangle. Only the last corner's turn is traced.
    fn observe(&self, run: &mut Run<'_>) -> Result<(), Problem> {
        for corner in CORNERS {
            run.values.set("point", run.values.vec3(corner));
            run.rule.call("turn", run.values, run.trace.as_deref_mut().filter(|_| corner == "c"))?;
            let turned = run.values.vec3("turned");
            run.values.set(corner, turned);
            run.values.set(&format!("turned_{corner}"), turned);
        }
        run.call("face")
    }

    fn draw(&self, sight: &Sight<'_>, drawing: &mut Drawing) -> Result<(), Problem> {
        let view = world_from_view(sight.values);
        let page = Projection { right: view.x_axis, up: view.y_axis };
        diagram::draw(&mut drawing.panes[0], page, sight);
        if sight.shows("house") {
            drawing.panes[0].place = Area::new([0.0, 0.0], [0.66, 1.0]);
            drawing.panes.push(Pane { place: Area::new([0.66, 0.0], [1.0, 1.0]), ..house::pane(page, sight)? });
        }
        for pane in &mut drawing.panes {
            pane.handle(Handle::orbit("orbit", sight.values.vec2("orbit"), 200.0 / pane.frame.size().x));
        }
        Ok(())
    }
}

/// Its columns are the page's right, the page's up and the way to the eye. Left-handed axes are the same numbers seen
/// in a mirror, so nothing else in the scene needs to know of them.
fn world_from_view(values: &Values) -> Mat3 {
    let orbit = values.vec2("orbit").map(f32::to_radians);
    let mirror = if values.is("hand", "LEFT") { vec3(1.0, 1.0, -1.0) } else { Vec3::ONE };
    Mat3::from_diagonal(mirror) * Mat3::from_rotation_y(orbit.x) * Mat3::from_rotation_x(-orbit.y)
}
