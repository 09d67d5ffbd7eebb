//! A diagram of where on a model the rule runs, which is all that tells the three methods apart.

use std::collections::BTreeSet;

use glam::{Vec2, vec2};

use super::{LINE_REACH, METHOD_INKS, across};
use crate::{
    draw::{Hit, Ink, Method, Pane, Solid},
    tr,
};

/// A coarse stand-in for the screen's pixels.
const PIXELS_ACROSS: usize = 30;

/// What is seen of a model through the coarse pixels.
pub struct Seen {
    pixels: Vec<Vec2>,
    triangles: BTreeSet<usize>,
}

impl Seen {
    pub fn of(solid: &Solid) -> Self {
        let steps = across(PIXELS_ACROSS, LINE_REACH * solid.stretch.max_element());
        let centers = steps.iter().flat_map(|&y| steps.iter().map(move |&x| vec2(x, y)));
        let covered = centers.zip(solid.hits_over(&steps, &steps)).filter_map(|(center, hit)| Some((center, hit?)));
        let (pixels, triangles) = covered.map(|(center, Hit { triangle, .. })| (center, triangle)).unzip();
        Self { pixels, triangles }
    }

    pub fn draw(&self, pane: &mut Pane, solid: &Solid) {
        let (mesh, project) = (&solid.mesh, solid.projector());
        let corners = |&triangle: &usize| project(triangle);
        self.triangles.iter().for_each(|triangle| pane.outline(&corners(triangle), Ink::Faint.pen(1.0)));
        let (sites, radius, count): (Vec<Vec2>, _, _) = match solid.method {
            Method::Flat => (
                self.triangles.iter().map(|triangle| corners(triangle).iter().sum::<Vec2>() / 3.0).collect(),
                2.5,
                mesh.triangles.len(),
            ),
            Method::Gouraud => (self.triangles.iter().flat_map(corners).collect(), 3.0, mesh.vertices_in_use),
            Method::Phong => (self.pixels.clone(), 1.6, 0),
        };
        sites.into_iter().for_each(|site| pane.dot(site, radius, METHOD_INKS[solid.method as usize]));
        pane.title = Some(tr!(format!("shading-sites-{}", solid.method.id()), count = count));
    }
}
