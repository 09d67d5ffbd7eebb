//! Diagrams in 3D, flattened on to a pane as ordinary lines, fills and handles.

use std::f32::consts::TAU;

use glam::{Mat2, Vec2, Vec3, vec2};

use super::{Drag, Handle, Ink, Pane, Pen, arc};

/// A parallel projection, so that a length is the same near and far. A point's place on the page is its dot product
/// with each of these.
#[derive(Clone, Copy, Debug)]
pub struct Projection {
    pub right: Vec3,
    pub up: Vec3,
}

impl Projection {
    pub fn point(&self, point: Vec3) -> Vec2 {
        vec2(point.dot(self.right), point.dot(self.up))
    }

    pub fn points<const N: usize>(&self, points: [Vec3; N]) -> [Vec2; N] {
        points.map(|point| self.point(point))
    }

    /// Part of a circle that starts at `center + spoke`, and a quarter turn later is at `center + sideways`.
    pub fn arc(&self, center: Vec3, [spoke, sideways]: [Vec3; 2], sweep: f32) -> Vec<Vec2> {
        let on_page = |at: Vec2| self.point(center + spoke * at.x + sideways * at.y);
        arc(Vec2::ZERO, 1.0, 0.0, sweep).into_iter().map(on_page).collect()
    }

    /// A circle at right angles to a unit normal.
    pub fn ring(&self, center: Vec3, normal: Vec3, radius: f32) -> Vec<Vec2> {
        let (spoke, sideways) = normal.any_orthonormal_pair();
        self.arc(center, [spoke * radius, sideways * radius], TAU)
    }

    pub fn arrow(&self, pane: &mut Pane, from: Vec3, vector: Vec3, pen: Pen, label: impl Into<String>) {
        pane.arrow(self.point(from), self.point(from + vector), pen, label);
    }

    /// Marks the angle between two vectors, in the plane that they share.
    pub fn angle(&self, pane: &mut Pane, center: Vec3, [from, to]: [Vec3; 2], radius: f32, pen: Pen, label: String) {
        // Opposite vectors share every plane, so the one that is seen best stands in.
        let facing_the_page = || self.right.cross(self.up).cross(from).normalize();
        let sideways = to.reject_from(from).try_normalize().unwrap_or_else(facing_the_page);
        let rim = self.arc(center, [from.normalize() * radius, sideways * radius], from.angle_between(to));
        pane.wedge(self.point(center), rim, pen, label);
    }

    /// Drags a 3D param along the two axes that the page shows best, and leaves the third as it was.
    pub fn handle(self, param: &str, shown: Vec3, ink: Ink, grid: f32, precision: f32) -> Handle {
        let held = self.right.cross(self.up).abs().max_position();
        let [first, second] = [1, 2].map(|next| Vec3::AXES[(held + next) % 3]);
        let plane_from_page = Mat2::from_cols(self.point(first), self.point(second)).inverse();
        let kept = shown * Vec3::AXES[held];
        Handle::knob(param, self.point(shown), ink, move |drag| {
            let to = Drag { to: plane_from_page * (drag.to - self.point(kept)), ..drag }.snapped(grid, precision);
            kept + first * to.x + second * to.y
        })
    }
}
