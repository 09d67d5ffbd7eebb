//! A mesh in GPU buffers. Triangles share no vertices, so that each corner knows which it is, for the wireframe.

use std::sync::Arc;

use eframe::wgpu::{self, util::DeviceExt as _};
use glam::Vec3;

use crate::draw::{Mesh, Site};

/// The finest meshes outgrow one buffer. This is a multiple of six, so no triangle or line is split between two.
const VERTICES_PER_BUFFER: usize = 600_000;

#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Vertex {
    position: Vec3,
    /// Where it is lit.
    site: Site,
}

impl Vertex {
    pub const ATTRIBUTES: [wgpu::VertexAttribute; 6] = wgpu::vertex_attr_array![
        0 => Float32x3, 1 => Float32x3, 2 => Float32x3, 3 => Float32x3, 4 => Float32x3, 5 => Float32x2
    ];
}

/// Which vertices to make of a mesh.
#[derive(Clone)]
pub struct Shape {
    pub mesh: Arc<Mesh>,
    pub is_flat: bool,
    /// A pair of vertices for each normal, in place of the triangles.
    pub is_normals: bool,
}

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.mesh, &other.mesh) && (self.is_flat, self.is_normals) == (other.is_flat, other.is_normals)
    }
}

impl Shape {
    pub fn upload(&self, device: &wgpu::Device) -> Arc<[wgpu::Buffer]> {
        let (mesh, faces) = (&self.mesh, 0..self.mesh.triangles.len());
        let pair = |(point, &normal): (Vec3, &Vec3)| {
            [Vertex { position: point, site: Site { point, normal, ..Site::default() } }; 2]
        };
        let mut vertices: Box<dyn Iterator<Item = Vertex>> = if !self.is_normals {
            let corners = faces.flat_map(|face| mesh.corners(face).into_iter().zip(mesh.sites(face, self.is_flat)));
            Box::new(corners.map(|(position, site)| Vertex { position, site }))
        } else if self.is_flat {
            Box::new(faces.map(|face| mesh.middle(face)).zip(&mesh.face_normals).flat_map(pair))
        } else {
            let vertices = mesh.positions.iter().copied().zip(&mesh.vertex_normals);
            Box::new(vertices.filter(|(_, normal)| **normal != Vec3::ZERO).flat_map(pair))
        };
        let next_buffer = || {
            let batch: Vec<Vertex> = vertices.by_ref().take(VERTICES_PER_BUFFER).collect();
            let (contents, usage) = (bytemuck::cast_slice(&batch), wgpu::BufferUsages::VERTEX);
            (!batch.is_empty())
                .then(|| device.create_buffer_init(&wgpu::util::BufferInitDescriptor { label: None, contents, usage }))
        };
        std::iter::from_fn(next_buffer).collect()
    }
}
