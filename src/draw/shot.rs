//! Textured things whose rule does the whole job: it places each vertex and paints each pixel. The GPU draws them, and
//! this file follows single pixels on the CPU.

use std::sync::Arc;

use glam::{DVec3, Mat4, Vec2, Vec3, Vec4, Vec4Swizzles as _};

use super::{Area, Hit, Image, Layer, Mapped, Mesh, maps::on_screen};
use crate::{
    msg,
    rule::{Interface, Map, PIXEL_BUDGET, Problem, Rule, Value, Values},
};

const MAPS: [Map; 1] = [Map { repeats: false, ..Map::image("image", 4) }];
/// What `place` sets and the GPU blends, for `paint` to read.
const BLENDED: [&str; 5] = ["world", "view", "clip", "normal", "carried"];
/// A pixel with less alpha than this is not drawn at all.
const CUT_OFF: f32 = 0.5;

/// Which of the rule's results says where a vertex is drawn. `shot.wgsl` goes by their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    World,
    View,
    /// Nothing outside the frustum is drawn. In the other two it is dimmed.
    Clip,
}

#[derive(Clone)]
pub struct Piece {
    pub mesh: Arc<Mesh>,
    pub image: Arc<Image>,
    /// Holds the rule's uniforms, which differ from piece to piece.
    pub values: Values,
}

#[derive(Clone)]
pub struct Shot {
    pub rule: Arc<Rule>,
    pub pieces: Vec<Piece>,
    /// The part of the pane that it may cover.
    pub area: Area,
    pub space: Space,
    /// After the divide by w, x and y are in the pane's units and z is the depth.
    pub pane_from_space: Mat4,
}

/// One piece's triangle once the rule has placed it.
struct Placed<'a> {
    piece: &'a Piece,
    corners: [Values; 3],
    on_pane: [Vec4; 3],
}

impl Piece {
    pub fn mapped<'a>(&'a self, rule: &'a Rule) -> Mapped<'a> {
        Mapped { rule, images: std::slice::from_ref(&self.image) }
    }

    /// The inputs of `place` for one of its vertices.
    pub fn vertex(&self, index: usize) -> Values {
        Shot::inputs(self.mesh.positions[index], self.mesh.vertex_normals[index], self.mesh.uv(index))
    }
}

impl Shot {
    /// Declares the functions that a shot calls.
    pub fn narrow(interface: &mut Interface) {
        (interface.budget, interface.maps) = (PIXEL_BUDGET, &MAPS);
        let vertex = Self::inputs(Vec3::ZERO, Vec3::ZERO, Vec2::ZERO);
        interface.functions = vec![("place".into(), vertex), ("paint".into(), Values::default())];
    }

    pub fn inputs(corner: Vec3, normal: Vec3, uv: Vec2) -> Values {
        Values::default().with("corner", corner).with("corner_normal", normal).with("corner_uv", uv)
    }

    /// What the GPU hands to `paint` between placed vertices, which have these weights on the surface. It blends
    /// `carried` evenly across the camera's screen instead, so that undoing perspective is left to the rule.
    pub fn blend(vertices: &[(&Values, f32)]) -> Values {
        let w = |vertex: &Values| vertex.vec4("clip").w;
        let w_here: f32 = vertices.iter().map(|(vertex, weight)| w(vertex) * weight).sum();
        let blended = |name: &str| {
            let mut sums = Vec::new();
            for (vertex, weight) in vertices {
                let weight = if name == "carried" { weight * w(vertex) / w_here } else { *weight };
                let components = vertex.get(name).map(Value::components).unwrap_or_default();
                sums.resize(components.len(), 0.0);
                sums.iter_mut().zip(components).for_each(|(sum, component)| *sum += component * weight);
            }
            (name.into(), Value::from_components(&sums))
        };
        BLENDED.into_iter().map(blended).collect()
    }

    /// Where a placed vertex is in the pane, before the divide by w.
    pub fn on_pane(&self, placed: &Values) -> Vec4 {
        let position = match self.space {
            Space::World => placed.vec3("world").extend(1.0),
            Space::View => placed.vec3("view").extend(1.0),
            Space::Clip => placed.vec4("clip"),
        };
        self.pane_from_space * position
    }

    fn place(&self) -> Result<Vec<Placed<'_>>, Problem> {
        let mut triangles = Vec::new();
        for piece in &self.pieces {
            let place = |index| {
                let mut values = piece.values.clone();
                values.set_all(&piece.vertex(index));
                piece.mapped(&self.rule).call("place", &mut values, None).map(|()| values.pick(BLENDED))
            };
            let vertices = (0..piece.mesh.positions.len()).map(place).collect::<Result<Vec<_>, _>>()?;
            triangles.extend(piece.mesh.triangles.iter().map(|indices| {
                let corners = indices.map(|index| vertices[index as usize].clone());
                Placed { piece, on_pane: corners.each_ref().map(|corner| self.on_pane(corner)), corners }
            }));
        }
        Ok(triangles)
    }

    /// What is seen of it at each of `xs` along a row: the nearest thing that is not cut away, if there is one.
    pub fn layers(&self, xs: &[f32], y: f32, with_working: bool) -> Result<Vec<Vec<Layer>>, Problem> {
        let triangles = self.place()?;
        let nearest = |&x: &f32| {
            // Before the divide by w, a point of the screen is a line through the origin of x, y and w.
            let meet = |(index, triangle): (usize, &Placed<'_>)| {
                let line = Vec3::new(x, y, 1.0).as_dvec3();
                let hit = Hit::on(index, triangle.on_pane.map(|corner| corner.xyw()), DVec3::ZERO, line)?;
                let depth = hit.weights.dot(triangle.on_pane.map(|corner| corner.z).into()) / hit.along as f32;
                let is_drawn = hit.along > 0.0 && (0.0..=1.0).contains(&depth) && self.area.contains(Vec2::new(x, y));
                is_drawn.then_some((depth, hit))
            };
            let mut hits: Vec<(f32, Hit)> = triangles.iter().enumerate().filter_map(meet).collect();
            hits.sort_by(|a, b| a.0.total_cmp(&b.0));
            let painted = |(_, hit): &(f32, Hit)| self.paint(&triangles[hit.triangle], hit, with_working).transpose();
            hits.iter().find_map(painted).into_iter().collect()
        };
        xs.iter().map(nearest).collect()
    }

    fn paint(&self, triangle: &Placed<'_>, hit: &Hit, with_working: bool) -> Result<Option<Layer>, Problem> {
        let blended = Self::blend(&[0, 1, 2].map(|corner| (&triangle.corners[corner], hit.weights[corner])));
        let (mapped, mut inputs) = (triangle.piece.mapped(&self.rule), triangle.piece.values.clone());
        inputs.set_all(&blended);
        let mut painted = inputs.clone();
        mapped.call("paint", &mut painted, None)?;

        let clip = blended.vec4("clip");
        let is_in_frustum = clip.xy().abs().max_element() <= clip.w && (0.0..=clip.w).contains(&clip.z);
        if painted.number("alpha") < CUT_OFF || (self.space == Space::Clip && !is_in_frustum) {
            return Ok(None);
        }
        let color = on_screen(painted.vec3("color").extend(1.0));
        let shown = if is_in_frustum { color } else { Vec4::new(0.2, 0.22, 0.28, 1.0).lerp(color, 0.25) };
        let mut layer = Layer::new("mesh", msg!("probe-shot"), shown.with_w(1.0) * 255.0);
        if with_working {
            layer.note_triangle(hit);
            // A corner behind the eye has no place on the screen.
            if triangle.on_pane.iter().all(|corner| corner.w > 0.0) {
                layer.corners = (1..).zip(triangle.on_pane.map(|corner| corner.xy() / corner.w)).collect();
            }
            let clips = (1..)
                .zip(&triangle.corners)
                .map(|(n, corner)| (format!("clip_{n}").into(), corner.vec4("clip").into()));
            layer.working.push(("placed", msg!("probe-placed"), clips.collect()));
            layer.working.push(("blended", msg!("probe-blended"), blended));
            mapped.explain("paint", &inputs, &mut layer)?;
            if !is_in_frustum {
                layer.working.push((
                    "dimmed",
                    msg!("probe-dimmed"),
                    Values::default().with("dimmed", shown.truncate()),
                ));
            }
        }
        Ok(Some(layer))
    }
}
