//! A lit mesh. The GPU draws it; this file finds the colour of single points of it on the CPU, with the same rule.

use std::sync::Arc;

use glam::{Mat3, Mat4, Vec2, Vec3};

use super::{Hit, Layer, Mesh};
use crate::{
    msg,
    rule::{Event, Problem, Rule, Value, Values},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Flat,
    Gouraud,
    Phong,
}

impl Method {
    pub const ALL: [Self; 3] = [Self::Flat, Self::Gouraud, Self::Phong];

    pub fn id(self) -> &'static str {
        ["flat", "gouraud", "phong"][self as usize]
    }
}

/// The rule gives `stretch_normal(model_normal)`, which sets `stretched_normal`, and `shade(point, normal)`, which
/// sets `color`.
#[derive(Clone)]
pub struct Solid {
    pub mesh: Arc<Mesh>,
    pub method: Method,
    pub rule: Arc<Rule>,
    /// Holds the rule's uniforms.
    pub values: Values,
    pub stretch: Vec3,
    pub world_from_stretched: Mat3,
    /// After the divide by w, x and y are in the pane's units and z is the depth.
    pub pane_from_world: Mat4,
    pub has_wireframe: bool,
    pub has_normals: bool,
}

/// The points and normals that the rule is run on.
type Sites = (Vec<Vec3>, Vec<Vec3>);

impl Solid {
    pub fn world_from_model(&self) -> Mat3 {
        self.world_from_stretched * Mat3::from_diagonal(self.stretch)
    }

    fn pane_from_model(&self) -> Mat4 {
        self.pane_from_world * Mat4::from_mat3(self.world_from_model())
    }

    /// Finds where a triangle's corners lie in the pane.
    pub fn projector(&self) -> impl Fn(usize) -> [Vec2; 3] {
        let pane_from_model = self.pane_from_model();
        move |triangle| self.mesh.corners(triangle).map(|corner| pane_from_model.project_point3(corner).truncate())
    }

    /// The nearest surface at each crossing of `xs` and `ys`, row by row.
    pub fn hits_over(&self, xs: &[f32], ys: &[f32]) -> Vec<Option<Hit>> {
        let model_from_pane = self.pane_from_model().as_dmat4().inverse();
        let at_depth = |x: f32, y: f32, depth: f32| model_from_pane.project_point3(Vec3::new(x, y, depth).as_dvec3());
        let hit = |x: f32, y: f32| self.mesh.first_hit(at_depth(x, y, 0.0), at_depth(x, y, 1.0));
        ys.iter().flat_map(|&y| xs.iter().map(move |&x| hit(x, y))).collect()
    }

    pub fn hit(&self, at: Vec2) -> Option<Hit> {
        self.hits_over(&[at.x], &[at.y])[0]
    }

    /// Where the rule runs for these hits: the whole difference between the methods. Gouraud has three sites a hit.
    pub fn sites(&self, hits: &[Hit]) -> Result<Sites, Problem> {
        let mesh = &self.mesh;
        let (mut points, mut normals): Sites = Sites::default();
        for hit in hits {
            if self.method == Method::Flat {
                points.push(mesh.middle(hit.triangle));
                normals.push(mesh.face_normals[hit.triangle]);
            } else {
                points.extend(mesh.corners(hit.triangle));
                normals.extend(mesh.triangles[hit.triangle].map(|index| mesh.vertex_normals[index as usize]));
            }
        }
        let mut stretched = vec![Vec3::ZERO; normals.len()];
        let mut columns = [("model_normal", floats(&mut normals)), ("stretched_normal", floats(&mut stretched))];
        self.rule.call_lanes("stretch_normal", &self.values, points.len(), &mut columns)?;

        let world_from_model = self.world_from_model();
        let points: Vec<Vec3> = points.iter().map(|&point| world_from_model * point).collect();
        let normals: Vec<Vec3> = stretched.iter().map(|&normal| self.world_from_stretched * normal).collect();
        Ok(if self.method == Method::Phong { (blend(&points, hits), blend(&normals, hits)) } else { (points, normals) })
    }

    pub fn colors_where_hit(&self, hits: &[Option<Hit>]) -> Result<Vec<Option<Vec3>>, Problem> {
        let mut colors = self.colors(&hits.iter().flatten().copied().collect::<Vec<_>>())?.into_iter();
        Ok(hits.iter().map(|hit| hit.and_then(|_| colors.next())).collect())
    }

    /// Each hit's colour, from 0 to 1.
    fn colors(&self, hits: &[Hit]) -> Result<Vec<Vec3>, Problem> {
        let (mut points, mut normals) = self.sites(hits)?;
        let (lanes, mut colors) = (points.len(), vec![Vec3::ZERO; points.len()]);
        let mut columns =
            [("point", floats(&mut points)), ("normal", floats(&mut normals)), ("color", floats(&mut colors))];
        self.rule.call_lanes("shade", &self.values, lanes, &mut columns)?;
        // A screen has nothing brighter than white, and shows an undefined channel as dark.
        colors
            .iter_mut()
            .for_each(|color| *color = color.map(|channel| if channel > 0.0 { channel.min(1.0) } else { 0.0 }));
        Ok(if self.method == Method::Gouraud { blend(&colors, hits) } else { colors })
    }

    pub fn explain(&self, at: Vec2) -> Result<Option<Layer>, Problem> {
        let Some(hit) = self.hit(at) else { return Ok(None) };
        let color = self.colors(&[hit])?[0];
        let mut layer = Layer::new("mesh", msg!(format!("probe-mesh-{}", self.method.id())), color.extend(1.0) * 255.0);
        let found = Values::default().with("triangle", hit.triangle as i64).with("weights", hit.weights);
        layer.working.push(("triangle", msg!("probe-triangle"), found));

        layer.corners = (1..).zip(self.projector()(hit.triangle)).collect();
        if self.method == Method::Gouraud {
            let at_corners = self.colors(&Vec3::AXES.map(|weights| Hit { weights, ..hit }))?;
            let blended: Values = (1..)
                .zip(at_corners)
                .map(|(corner, color)| (format!("corner_{corner}").into(), color.into()))
                .collect();
            layer.working.push(("gouraud", msg!("probe-gouraud"), blended.with("blended", color)));
        }

        let (points, normals) = self.sites(&[hit])?;
        for (site, (point, normal)) in points.into_iter().zip(normals).enumerate() {
            let inputs = Values::default().with("point", point).with("normal", normal);
            let (mut values, mut events) = (self.values.clone(), Vec::new());
            values.set_all(&inputs);
            self.rule.call("shade", &mut values, Some(&mut events))?;
            let title = msg!(format!("probe-site-{}", self.method.id()), corner = site + 1);
            layer.working.push(("site", title, inputs.with("color", values.vec3("color"))));
            if !values.vec3("color").is_finite() {
                layer.working.push(("undefined", msg!("probe-undefined"), Values::default()));
            }
            for (index, terms) in terms_by_light(&events).into_iter().enumerate() {
                layer.working.push(("light", msg!("probe-light", light = index + 1), terms));
            }
        }
        Ok(Some(layer))
    }
}

fn floats(vectors: &mut [Vec3]) -> &mut [f32] {
    bytemuck::cast_slice_mut(vectors)
}

/// Mixes each hit's three corner values by its weights.
fn blend(corner_values: &[Vec3], hits: &[Hit]) -> Vec<Vec3> {
    corner_values.chunks(3).zip(hits).map(|(of, hit)| Mat3::from_cols(of[0], of[1], of[2]) * hit.weights).collect()
}

/// A light's turn is over when the rule adds it to `color`.
fn terms_by_light(events: &[Event]) -> Vec<Values> {
    let terms_in = |turn: &[Event]| {
        let mut last = Values::default();
        turn.iter()
            .filter_map(|event| Some((event.name()?, &event.value)))
            .for_each(|(name, value)| last.set(name, Value::clone(value)));
        let terms = last.pick(["l", "facing", "aligned", "ambient", "diffuse", "specular"]);
        last.get("diffuse").is_some().then(|| terms.with("sum_so_far", last.vec3("color")))
    };
    events.split_inclusive(|event| event.name() == Some("color")).filter_map(terms_in).collect()
}
