//! A surface made of triangles, which wind anticlockwise seen from outside.

use std::sync::Arc;

use glam::{DVec3, Vec2, Vec3};

use super::{BoxTree, Hit, Image};

#[derive(Debug)]
pub struct Mesh {
    pub positions: Vec<Vec3>,
    pub triangles: Vec<[u32; 3]>,
    pub face_normals: Vec<Vec3>,
    /// Zero at a vertex that no triangle uses.
    pub vertex_normals: Vec<Vec3>,
    /// One for each vertex, with (0, 0) at the top-left of `base_color`, which repeats. Empty if there are none.
    pub uvs: Vec<Vec2>,
    /// There is one only if there are `uvs`. The surface is cut away where its alpha is below a half.
    pub base_color: Option<Arc<Image>>,
    /// One for each vertex, which multiplies the lit colour. Empty if there are none.
    pub colors: Vec<[u8; 4]>,
    pub vertices_in_use: usize,
    pub tree: BoxTree,
}

impl Mesh {
    pub const NO_COLOR: [u8; 4] = [255; 4];

    /// Each vertex's normal is the average of those of the faces that meet there.
    pub fn new(positions: Vec<Vec3>, triangles: impl IntoIterator<Item = [u32; 3]>) -> Self {
        let triangles: Vec<[u32; 3]> = triangles.into_iter().collect();
        let mut sums = vec![Vec3::ZERO; positions.len()];
        for triangle in &triangles {
            let corners = triangle.map(|index| positions[index as usize]);
            for (corner, &index) in triangle.iter().enumerate() {
                sums[index as usize] += Self::share_of_normal(corners, corner);
            }
        }
        Self::with_normals(positions, &sums, triangles)
    }

    /// Triangles with no area are dropped, since they have no normal.
    pub fn with_normals(positions: Vec<Vec3>, normals: &[Vec3], mut triangles: Vec<[u32; 3]>) -> Self {
        let corners = |triangle: [u32; 3]| triangle.map(|index| positions[index as usize]);
        let mut face_normals = Vec::with_capacity(triangles.len());
        triangles
            .retain(|&triangle| Self::normal_of(corners(triangle)).map(|normal| face_normals.push(normal)).is_some());
        let mut vertex_normals = vec![Vec3::ZERO; positions.len()];
        for (triangle, &face_normal) in triangles.iter().zip(&face_normals) {
            for index in triangle.map(|index| index as usize) {
                vertex_normals[index] = normals[index].normalize_or(face_normal);
            }
        }
        Self {
            vertices_in_use: vertex_normals.iter().filter(|&&normal| normal != Vec3::ZERO).count(),
            tree: BoxTree::new(triangles.len(), |triangle| corners(triangles[triangle])),
            positions,
            triangles,
            face_normals,
            vertex_normals,
            uvs: Vec::new(),
            base_color: None,
            colors: Vec::new(),
        }
    }

    pub fn normal_of([a, b, c]: [Vec3; 3]) -> Option<Vec3> {
        (b - a).cross(c - a).try_normalize()
    }

    /// A triangle's normal times the angle at one corner. A square then counts once, however it was cut up.
    pub fn share_of_normal(corners: [Vec3; 3], corner: usize) -> Vec3 {
        let edge_to = |other: usize| corners[(corner + other) % 3] - corners[corner];
        Self::normal_of(corners).map_or(Vec3::ZERO, |normal| normal * edge_to(1).angle_between(edge_to(2)))
    }

    pub fn middle(&self, triangle: usize) -> Vec3 {
        self.corners(triangle).iter().sum::<Vec3>() / 3.0
    }

    pub fn corners(&self, triangle: usize) -> [Vec3; 3] {
        self.triangles[triangle].map(|index| self.positions[index as usize])
    }

    /// The first triangle on the way from `from` to `to` that `is_there`. Those that face away are passed over, as the
    /// GPU culls them.
    pub fn first_hit(&self, from: DVec3, to: DVec3, is_there: impl Fn(&Hit) -> bool) -> Option<Hit> {
        let mut first = None;
        let keep = |hit: Hit| {
            if !hit.is_back && is_there(&hit) {
                first = Some(hit);
            }
            first.map_or(1.0, |first| first.along)
        };
        self.tree.search(from, to, |triangle| self.corners(triangle), keep);
        first
    }
}
