//! A mesh in GPU buffers. Triangles share no vertices, so that each corner knows which it is, for the wireframe.

use std::sync::Arc;

use eframe::wgpu::{self, util::DeviceExt as _};
use glam::Vec3;

use crate::draw::Mesh;

/// A position, the point at which it is lit, and the normal there.
pub type Vertex = [Vec3; 3];

pub struct Geometry {
    pub mesh: Arc<Mesh>,
    pub is_flat: bool,
    pub triangles: wgpu::Buffer,
    pub normal_lines: wgpu::Buffer,
}

impl Geometry {
    pub fn new(device: &wgpu::Device, mesh: &Arc<Mesh>, is_flat: bool) -> Self {
        let at_vertex = |index: usize| [mesh.positions[index], mesh.positions[index], mesh.vertex_normals[index]];
        let on_face = |position: Vec3, face: usize| [position, mesh.middle(face), mesh.face_normals[face]];
        let faces = 0..mesh.triangles.len();
        let (triangles, normal_lines): (Vec<[Vertex; 3]>, Vec<[Vertex; 2]>) = if is_flat {
            faces
                .map(|face| {
                    (mesh.corners(face).map(|corner| on_face(corner, face)), [on_face(mesh.middle(face), face); 2])
                })
                .unzip()
        } else {
            let used = (0..mesh.positions.len()).filter(|&index| mesh.vertex_normals[index] != Vec3::ZERO);
            let triangles = mesh.triangles.iter().map(|triangle| triangle.map(|index| at_vertex(index as usize)));
            (triangles.collect(), used.map(|index| [at_vertex(index); 2]).collect())
        };
        let buffer = |contents| {
            device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
                label: None,
                contents,
                usage: wgpu::BufferUsages::VERTEX,
            })
        };
        Self {
            mesh: mesh.clone(),
            is_flat,
            triangles: buffer(bytemuck::cast_slice(&triangles)),
            normal_lines: buffer(bytemuck::cast_slice(&normal_lines)),
        }
    }
}
