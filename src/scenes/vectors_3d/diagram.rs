//! The triangle over its floor, with the vectors that the rule found.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec3};

use super::CORNERS;
use crate::{
    draw::{Ink, Pane, Pen, Projection},
    rule::{Value, Values},
    sim::Sight,
    text::number,
    tr,
};

/// The floor runs this far each way from the origin.
const FLOOR: i8 = 3;

pub fn draw(pane: &mut Pane, page: Projection, sight: &Sight<'_>) {
    let values = sight.values;
    let corners = ["turned_a", "turned_b", "turned_c"].map(|name| values.vec3(name));
    let middle = corners.iter().sum::<Vec3>() / 3.0;
    let mut diagram = Diagram { pane, page, values, corners, middle };

    diagram.floor();
    // Whatever points away from the eye goes first, so that the triangle veils it.
    let is_normal_behind = values.vec3("normal").dot(values.vec3("to_eye")) < 0.0;
    if is_normal_behind {
        diagram.perpendiculars(sight, 0.6);
    }
    diagram.triangle(sight.shows("winding") && !values.flag("is_front"));
    if sight.shows("winding") {
        diagram.winding();
    }
    if sight.shows("angles") {
        let label = format!("{}°", number::format(values.number("angle_deg"), 0));
        page.angle(
            diagram.pane,
            corners[0],
            ["u", "v"].map(|name| values.vec3(name)),
            0.7,
            Ink::Yellow.pen(2.0),
            label,
        );
    }
    if sight.shows("vectors") {
        diagram.edges();
    }
    if !is_normal_behind {
        diagram.perpendiculars(sight, 1.0);
    }
    if sight.shows("axis") {
        diagram.axis(sight.shows("spokes"));
    }
    diagram.corners(sight.shows("numbers"));
}

struct Diagram<'a> {
    pane: &'a mut Pane,
    page: Projection,
    values: &'a Values,
    /// As they are once turned.
    corners: [Vec3; 3],
    middle: Vec3,
}

impl Diagram<'_> {
    fn line(&mut self, ends: [Vec3; 2], pen: Pen) {
        self.pane.line(self.page.points(ends), pen);
    }

    fn vector(&mut self, from: Vec3, name: &str, pen: Pen, label: &str) {
        self.page.arrow(self.pane, from, self.values.vec3(name), pen, label);
    }

    /// An arrow with its label half way along, on the side away from `inside`.
    fn side_labelled(&mut self, from: Vec3, name: &str, ink: Ink, inside: Vec3) {
        self.vector(from, name, ink.pen(3.0), "");
        let [start, tip, inside] = self.page.points([from, from + self.values.vec3(name), inside]);
        let across = (tip - start).perp();
        self.pane.label(start.midpoint(tip), across * across.dot(start - inside).signum(), name, ink);
    }

    /// A flat picture cannot show depth, so each corner stands on a post over the triangle's shadow.
    fn floor(&mut self) {
        let reach = f32::from(FLOOR);
        let square = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, z)| vec3(x, 0.0, z) * reach);
        self.pane.fill(self.page.points(square), Ink::Neutral, 0.06);
        for offset in (-FLOOR..=FLOOR).map(f32::from) {
            self.line([vec3(offset, 0.0, -reach), vec3(offset, 0.0, reach)], Ink::Neutral.pen(1.0).faded(0.2));
            self.line([vec3(-reach, 0.0, offset), vec3(reach, 0.0, offset)], Ink::Neutral.pen(1.0).faded(0.2));
        }
        for (axis, letter) in Vec3::AXES.into_iter().zip(["x", "y", "z"]) {
            self.page.arrow(self.pane, Vec3::ZERO, axis * (reach + 0.4), Ink::Neutral.pen(1.5), letter);
        }
        let feet = self.corners.map(|corner| corner.with_y(0.0));
        self.pane.fill(self.page.points(feet), Ink::Neutral, 0.14);
        for (corner, foot) in self.corners.into_iter().zip(feet) {
            self.line([foot, corner], Ink::Neutral.pen(1.0).dashed().faded(0.5));
            self.pane.dot(self.page.point(foot), 2.5, Ink::Neutral);
        }
    }

    fn triangle(&mut self, is_culled: bool) {
        let (corners, pen) = (self.page.points(self.corners), Ink::Teal.pen(1.5));
        if !is_culled {
            self.pane.fill(corners, Ink::Teal, 0.22 + 0.2 * self.values.number("facing").abs());
        }
        self.pane.outline(&corners, if is_culled { pen.dashed() } else { pen });
    }

    /// An arrow that runs round inside the triangle from a to b to c, and what the eye and the rule make of it.
    fn winding(&mut self) {
        let [a, b, c] = self.corners;
        let spokes = [(c - self.middle) * 0.33, (a - b) * 0.19];
        let curl = self.page.arc(self.middle, spokes, TAU * 0.85);
        // An arrow's head is no longer than its shaft allows, so the shaft spans the last several points.
        let (shaft, tip) = (curl.len() - 14, curl[curl.len() - 1]);
        self.pane.line(curl[..=shaft].iter().copied(), Ink::Strong.pen(2.0));
        self.pane.arrow(curl[shaft], tip, Ink::Strong.pen(2.0), "");

        let [a, b, c] = self.page.points(self.corners);
        let winding = tr!(if (b - a).perp_dot(c - a) > 0.0 { "triangle-anticlockwise" } else { "triangle-clockwise" });
        let verdict = if self.values.flag("is_front") { "triangle-front" } else { "triangle-back" };
        self.pane.title = Some(tr!(verdict, winding = winding));
    }

    fn edges(&mut self) {
        self.side_labelled(self.corners[0], "u", Ink::Blue, self.middle);
        self.side_labelled(self.corners[0], "v", Ink::Orange, self.middle);
    }

    fn perpendiculars(&mut self, sight: &Sight<'_>, opacity: f32) {
        if sight.shows("cross") {
            let [a, b, c] = self.corners;
            self.pane.fill(self.page.points([b, b + c - a, c]), Ink::Pink, 0.12);
            self.pane.line(self.page.points([b, b + c - a, c]), Ink::Pink.pen(1.5).dashed());
            // A carpenter's square against each edge.
            let up = self.values.vec3("u_cross_v").normalize() * 0.25;
            for edge in [b - a, c - a].map(|edge| edge.normalize() * 0.25) {
                self.pane.line(self.page.points([a + up, a + up + edge, a + edge]), Ink::Pink.pen(1.2));
            }
            self.vector(a, "u_cross_v", Ink::Pink.pen(3.0).faded(opacity), "u × v");
        }
        if sight.shows("normals") {
            self.vector(self.middle, "normal", Ink::Green.pen(3.0).faded(opacity), "normal");
            self.pane.dot(self.page.point(self.middle), 3.0, Ink::Green);
        }
    }

    /// The axis, where the triangle started, and the circle that carries corner c.
    fn axis(&mut self, with_spokes: bool) {
        let [axis, along, spoke, sideways] = ["axis", "along", "spoke", "sideways"].map(|name| self.values.vec3(name));
        self.line([-4.0, 4.0].map(|reach| axis.normalize() * reach), Ink::Purple.pen(1.5).dashed().faded(0.7));
        self.vector(Vec3::ZERO, "axis", Ink::Purple.pen(3.0), "axis");
        self.pane.handle(self.page.handle("axis", axis, Ink::Purple, 1.0, 0.1));
        self.pane.line(self.page.arc(along, [spoke, sideways], TAU), Ink::Red.pen(1.0).faded(0.45));
        let sweep = self.values.number("turn_deg").to_radians();
        self.pane.line(self.page.arc(along, [spoke, sideways], sweep), Ink::Red.pen(2.5));
        if with_spokes {
            self.line([along, self.corners[2]], Ink::Red.pen(1.5).dashed());
            self.side_labelled(along, "spoke", Ink::Red, along + sideways);
            self.vector(along, "sideways", Ink::Pink.pen(3.0), "sideways");
            self.pane.dot(self.page.point(along), 4.0, Ink::Purple);
            self.pane.label(self.page.point(along / 2.0), Vec2::NEG_X, "along", Ink::Purple);
            self.line([Vec3::ZERO, along], Ink::Purple.pen(9.0).faded(0.35));
        }
    }

    /// The handles stay on the corners as they were before the turn, which are the params.
    fn corners(&mut self, with_numbers: bool) {
        let unturned = CORNERS.map(|name| self.values.vec3(name));
        if self.values.number("turn_deg") == 0.0 {
            self.name_corners(self.corners, "", Ink::Strong, with_numbers);
        } else {
            self.pane.outline(&self.page.points(unturned), Ink::Neutral.pen(1.5).dashed());
            self.name_corners(self.corners, "′", Ink::Strong, with_numbers);
            self.name_corners(unturned, "", Ink::Neutral, false);
        }
        for (name, corner) in CORNERS.into_iter().zip(unturned) {
            self.pane.handle(self.page.handle(name, corner, Ink::Neutral, 1.0, 0.1));
        }
    }

    fn name_corners(&mut self, corners: [Vec3; 3], mark: &str, ink: Ink, with_numbers: bool) {
        let middle = self.page.point(corners.iter().sum::<Vec3>() / 3.0);
        for (name, corner) in CORNERS.into_iter().zip(corners) {
            let at = self.page.point(corner);
            let numbers = if with_numbers { format!(" {}", Value::from(corner).show(Some(1))) } else { String::new() };
            self.pane.dot(at, 4.0, ink);
            self.pane.label(at, at - middle, format!("{name}{mark}{numbers}"), ink);
        }
    }
}
