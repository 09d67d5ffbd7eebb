//! Some triangles of one material, as a format hands them over.

use std::hash::{BuildHasher as _, BuildHasherDefault, DefaultHasher};

use glam::{Vec2, Vec3};

use super::atlas::Paint;
use crate::draw::Mesh;

/// The normals, UVs and colours count only if there is one for each position.
pub(super) struct Part {
    pub positions: Vec<Vec3>,
    pub normals: Vec<Vec3>,
    pub uvs: Vec<Vec2>,
    /// In sRGB, from 0 to 1.
    pub colors: Vec<Vec3>,
    pub triangles: Vec<[u32; 3]>,
    pub paint: Paint,
}

impl Part {
    /// glTF asks for flat shading where there are no normals, so each triangle gets corners of its own.
    pub fn make_flat(&mut self) {
        let corners = || self.triangles.as_flattened().iter().map(|&index| index as usize);
        self.uvs = corners().map_while(|index| self.uvs.get(index).copied()).collect();
        self.colors = corners().map_while(|index| self.colors.get(index).copied()).collect();
        self.positions = corners().map(|index| self.positions[index]).collect();
        let faces = self.positions.as_chunks().0.iter();
        self.normals = faces.flat_map(|&corners| [Mesh::normal_of(corners).unwrap_or(Vec3::Z); 3]).collect();
        self.triangles =
            (0..self.triangles.len() as u32).map(|face| [0, 1, 2].map(|corner| 3 * face + corner)).collect();
    }

    /// In a closed surface each edge is walked once each way, so marks for the two ways cancel out.
    pub fn is_closed(&self) -> bool {
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        let marks: Vec<u64> =
            self.positions.iter().map(|at| hasher.hash_one((*at + 0.0).to_array().map(f32::to_bits))).collect();
        let mark = |from: u32, to: u32| marks[from as usize].wrapping_mul(marks[to as usize].rotate_left(32));
        let edges = self.triangles.iter().flat_map(|&[a, b, c]| [(a, b), (b, c), (c, a)]);
        edges.fold(0_u64, |sum, (a, b)| sum.wrapping_add(mark(a, b)).wrapping_sub(mark(b, a))) == 0
    }

    pub fn add_back(&mut self) {
        let count = self.positions.len();
        self.positions.extend_from_within(..);
        self.uvs.extend_from_within(..);
        self.colors.extend_from_within(..);
        self.normals.extend_from_within(..);
        self.normals[count..].iter_mut().for_each(|normal| *normal = -*normal);
        let backs: Vec<_> =
            self.triangles.iter().map(|&[a, b, c]| [a, c, b].map(|index| index + count as u32)).collect();
        self.triangles.extend(backs);
    }
}
