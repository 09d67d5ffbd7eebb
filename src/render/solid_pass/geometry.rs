//! A mesh in GPU buffers.

use std::sync::Arc;

use eframe::wgpu::{self, BufferUsages, util::DeviceExt as _};
use glam::Vec3;

use crate::draw::{Mesh, Site};

/// Small, since each is held three times on its way to the GPU. It is a multiple of six, so no triangle or line is
/// split between two.
const VERTICES_PER_BUFFER: usize = 120_000;

#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub struct Vertex {
    position: Vec3,
    /// Where it is lit.
    site: Site,
}

impl Vertex {
    pub const ATTRIBUTES: [wgpu::VertexAttribute; 7] = wgpu::vertex_attr_array![
        0 => Float32x3, 1 => Float32x3, 2 => Float32x3, 3 => Float32x3, 4 => Float32x3, 5 => Float32x2, 6 => Unorm8x4
    ];

    fn at(point: Vec3, normal: Vec3) -> Self {
        Self { position: point, site: Site { point, normal, ..Site::default() } }
    }
}

/// Which vertices to make of a mesh.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// The mesh's own, shared between triangles. There are a sixth as many, but they know nothing of any one face.
    Shared,
    /// Three for each triangle.
    Corners { is_flat: bool },
    /// A pair for each normal, in place of the triangles.
    Normals { is_flat: bool },
}

#[derive(Clone)]
pub struct Shape {
    pub mesh: Arc<Mesh>,
    pub form: Form,
}

impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.mesh, &other.mesh) && self.form == other.form
    }
}

/// What one draw call reads.
pub struct Part {
    vertices: wgpu::Buffer,
    indices: Option<wgpu::Buffer>,
}

impl Part {
    pub fn draw(&self, pass: &mut wgpu::RenderPass<'_>) {
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        let Some(indices) = &self.indices else {
            return pass.draw(0..(self.vertices.size() as usize / size_of::<Vertex>()) as u32, 0..1);
        };
        pass.set_index_buffer(indices.slice(..), wgpu::IndexFormat::Uint32);
        pass.draw_indexed(0..(indices.size() as usize / size_of::<u32>()) as u32, 0, 0..1);
    }
}

impl Shape {
    pub fn upload(&self, device: &wgpu::Device, queue: &wgpu::Queue) -> Arc<[Part]> {
        let buffer = |contents: &[u8], usage| {
            device.create_buffer_init(&wgpu::util::BufferInitDescriptor { label: None, contents, usage })
        };
        let (mesh, faces) = (&self.mesh, 0..self.mesh.triangles.len());
        let own =
            (0..mesh.positions.len()).map(|index| Vertex { position: mesh.positions[index], site: mesh.site(index) });
        let mut vertices: Box<dyn Iterator<Item = Vertex>> = match self.form {
            _ if faces.is_empty() => return Arc::new([]),
            Form::Shared => {
                let own: Vec<Vertex> = own.collect();
                let indices = Some(buffer(bytemuck::cast_slice(&mesh.triangles), BufferUsages::INDEX));
                return Arc::new([Part {
                    vertices: buffer(bytemuck::cast_slice(&own), BufferUsages::VERTEX),
                    indices,
                }]);
            }
            Form::Corners { is_flat } => {
                let corners = faces.flat_map(move |face| mesh.corners(face).into_iter().zip(mesh.sites(face, is_flat)));
                Box::new(corners.map(|(position, site)| Vertex { position, site }))
            }
            Form::Normals { is_flat: true } => {
                Box::new(faces.flat_map(|face| [Vertex::at(mesh.middle(face), mesh.face_normals[face]); 2]))
            }
            Form::Normals { is_flat: false } => {
                Box::new(own.filter(|vertex| vertex.site.normal != Vec3::ZERO).flat_map(|vertex| [vertex; 2]))
            }
        };
        let mut batch = Vec::new();
        let next_part = || {
            if batch.len() == VERTICES_PER_BUFFER {
                // This lets go of the copy that the last one travelled in.
                queue.submit([]);
            }
            batch.clear();
            batch.extend(vertices.by_ref().take(VERTICES_PER_BUFFER));
            let part = || Part { vertices: buffer(bytemuck::cast_slice(&batch), BufferUsages::VERTEX), indices: None };
            (!batch.is_empty()).then(part)
        };
        std::iter::from_fn(next_part).collect()
    }
}
