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
/// A mesh that is finer than those pixels shows a sample of its faces and vertices, in their true proportion.
const MOST_SAMPLED: usize = 300;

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
        let count = if solid.method == Method::Flat { mesh.triangles.len() } else { mesh.vertices_in_use };
        let sites_a_dot = mesh.triangles.len().max(mesh.vertices_in_use).div_ceil(MOST_SAMPLED);
        let is_sampled = sites_a_dot > 2;
        let middle = |corners: [Vec2; 3]| corners.iter().sum::<Vec2>() / 3.0;
        let sites: Vec<Vec2> = match solid.method {
            Method::Phong => self.pixels.clone(),
            Method::Flat if !is_sampled => self.triangles.iter().map(corners).map(middle).collect(),
            Method::Gouraud if !is_sampled => self.triangles.iter().flat_map(corners).collect(),
            method => {
                let is_seen = |&triangle: &usize| {
                    let at = middle(project(triangle));
                    solid.hits_over(&[at.x], &[at.y])[0].is_some_and(|hit| hit.triangle == triangle)
                };
                let site = |corners: [Vec2; 3]| if method == Method::Flat { middle(corners) } else { corners[0] };
                let sample = scattered(count / sites_a_dot, mesh.triangles.len());
                let note = tr!("shading-sites-sampled", count = sites_a_dot);
                pane.label(Vec2::NEG_Y, Vec2::NEG_Y, note, METHOD_INKS[method as usize]);
                sample.filter(is_seen).map(&project).map(site).collect()
            }
        };
        let radius = if is_sampled { 2.0 } else { [2.5, 3.0, 1.6][solid.method as usize] };
        sites.into_iter().for_each(|site| pane.dot(site, radius, METHOD_INKS[solid.method as usize]));
        pane.title = Some(tr!(format!("shading-sites-{}", solid.method.id()), count = count));
    }
}

/// `count` of the numbers below `all`. Golden steps never fall in with the rows of a regular mesh.
fn scattered(count: usize, all: usize) -> impl Iterator<Item = usize> {
    (0..count).map(move |step| ((step as f64 * 0.618_033_988_749_895).fract() * all as f64) as usize)
}
