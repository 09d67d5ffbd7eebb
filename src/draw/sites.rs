//! The places on a mesh at which a solid's rule runs, with all that it is told about each.

use glam::{Vec2, Vec3, vec2};

use super::{Area, Hit, Mesh};
use crate::rule::Values;

/// Laid out as `sudut_Vertex` in `solid.wgsl` is, after its position.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Site {
    pub point: Vec3,
    pub normal: Vec3,
    /// The directions in which u and v grow.
    pub along: [Vec3; 2],
    pub uv: Vec2,
    /// The vertex's own colour, which the rule is not told.
    pub color: [u8; 4],
}

impl Site {
    pub fn blend([a, b, c]: [Self; 3], hit: &Hit) -> Self {
        let blend = |part: fn(Self) -> Vec3| hit.blend([a, b, c].map(part));
        let uv = blend(|site| site.uv.extend(0.0)).truncate();
        Self { point: blend(|site| site.point), normal: blend(|site| site.normal), uv, ..a }
    }

    /// The inputs of `shade`. `local` is the point in the model's own space.
    pub fn inputs(&self, local: Vec3) -> Values {
        let place = Values::default().with("point", self.point).with("normal", self.normal).with("uv", self.uv);
        place.with("local", local).with("along_u", self.along[0]).with("along_v", self.along[1])
    }
}

impl Mesh {
    /// Flat rectangles that each show a whole picture. Each is its middle, and the steps from there to its right edge
    /// and to its top.
    pub fn from_panels(panels: impl IntoIterator<Item = (Vec3, Vec3, Vec3)>) -> Self {
        let corners = Area::around(Vec2::ZERO, Vec2::splat(2.0)).corners();
        let place = |(middle, right, up): (Vec3, Vec3, Vec3)| corners.map(|at| middle + right * at.x + up * at.y);
        let positions: Vec<Vec3> = panels.into_iter().flat_map(place).collect();
        let uvs = Area::UNIT.corners_y_down().repeat(positions.len() / 4);
        let triangles = (0..positions.len() as u32).step_by(4).flat_map(|a| [[a, a + 1, a + 2], [a, a + 2, a + 3]]);
        Self { uvs, ..Self::new(positions, triangles) }
    }

    /// A mesh that has no UVs takes a picture from the front, as from a projector.
    pub fn uv(&self, vertex: usize) -> Vec2 {
        let projected = || self.positions[vertex].truncate() * vec2(0.25, -0.5) + 0.5;
        self.uvs.get(vertex).copied().unwrap_or_else(projected)
    }

    /// A triangle's corners. If `is_flat`, each is lit at the face's middle instead, and keeps its UV and colour.
    pub fn sites(&self, triangle: usize, is_flat: bool) -> [Site; 3] {
        let vertices = self.triangles[triangle].map(|index| index as usize);
        let ([a, b, c], uvs) = (self.corners(triangle), vertices.map(|vertex| self.uv(vertex)));
        let (to_b, to_c) = (uvs[1] - uvs[0], uvs[2] - uvs[0]);
        let along = [(b - a) * to_c.y - (c - a) * to_b.y, (c - a) * to_b.x - (b - a) * to_c.x]
            .map(|direction| (direction * to_b.perp_dot(to_c).signum()).normalize_or_zero());
        std::array::from_fn(|corner| {
            let own = Site { along, ..self.site(vertices[corner]) };
            if is_flat {
                Site { point: self.middle(triangle), normal: self.face_normals[triangle], ..own }
            } else {
                own
            }
        })
    }

    /// What a vertex has by itself, whichever face it is a corner of.
    pub fn site(&self, vertex: usize) -> Site {
        let (point, normal) = (self.positions[vertex], self.vertex_normals[vertex]);
        let color = self.colors.get(vertex).copied().unwrap_or(Self::NO_COLOR);
        Site { point, normal, uv: self.uv(vertex), color, ..Site::default() }
    }
}
