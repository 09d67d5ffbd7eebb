//! A surface made of triangles, which wind anticlockwise seen from outside.

use std::sync::Arc;

use glam::{Vec2, Vec3};

use super::Image;

#[derive(Debug)]
pub struct Mesh {
    pub positions: Vec<Vec3>,
    pub triangles: Vec<[u32; 3]>,
    pub face_normals: Vec<Vec3>,
    /// The average of the normals of the faces that meet at each vertex.
    pub vertex_normals: Vec<Vec3>,
    /// One for each vertex, with (0, 0) at the top-left of `base_color`, which repeats. Empty if there are none.
    pub uvs: Vec<Vec2>,
    /// There is one only if there are `uvs`.
    pub base_color: Option<Arc<Image>>,
}

impl Mesh {
    /// Triangles with no area are dropped, since they have no normal.
    pub fn new(positions: Vec<Vec3>, all_triangles: impl IntoIterator<Item = [u32; 3]>) -> Self {
        let (mut triangles, mut face_normals) = (Vec::new(), Vec::new());
        let mut sums = vec![Vec3::ZERO; positions.len()];
        for triangle in all_triangles {
            let corners = triangle.map(|index| positions[index as usize]);
            let Some(normal) = (corners[1] - corners[0]).cross(corners[2] - corners[0]).try_normalize() else {
                continue;
            };
            for corner in 0..3 {
                // Weighting by the corner's angle makes a square count once, however it was cut into triangles.
                let edge_to = |other: usize| corners[(corner + other) % 3] - corners[corner];
                sums[triangle[corner] as usize] += normal * edge_to(1).angle_between(edge_to(2));
            }
            triangles.push(triangle);
            face_normals.push(normal);
        }
        Self {
            positions,
            triangles,
            face_normals,
            vertex_normals: sums.iter().map(|sum| sum.normalize_or_zero()).collect(),
            uvs: Vec::new(),
            base_color: None,
        }
    }

    pub fn middle(&self, triangle: usize) -> Vec3 {
        self.corners(triangle).iter().sum::<Vec3>() / 3.0
    }

    pub fn corners(&self, triangle: usize) -> [Vec3; 3] {
        self.triangles[triangle].map(|index| self.positions[index as usize])
    }
}
