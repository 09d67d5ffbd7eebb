//! Draws a swarm with one call, using nothing that WebGL2 lacks.
//!
//! A member is one triangle in a plain vertex buffer. For small members, a software rasteriser takes twice as long
//! over instanced quads.

use std::sync::{Arc, Weak};

use eframe::wgpu::{self, BufferUsages};
use glam::{UVec2, Vec2, Vec4, vec2};

use crate::{
    draw::{Image, PixelGrid, Swarm},
    render::gpu,
};

/// Where an undefined member goes, since each GPU treats NaN in its own way.
const OUT_OF_SIGHT: Vec2 = Vec2::splat(1e20);

#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
struct Settings {
    scale: Vec2,
    offset: Vec2,
    size: Vec4,
    first_tint: Vec4,
    tint_step: Vec4,
}

/// What the GPU holds of one swarm.
pub struct Triangles {
    pub image_id: u64,
    /// What `vertices` were made from.
    uploaded: (Weak<Vec<Vec2>>, Option<PixelGrid>),
    corners: Vec<[Vec2; 3]>,
    vertices: wgpu::Buffer,
    settings: wgpu::Buffer,
    group: wgpu::BindGroup,
}

pub fn pipeline(device: &wgpu::Device, format: wgpu::TextureFormat) -> wgpu::RenderPipeline {
    let module = device.create_shader_module(wgpu::include_wgsl!("../../../assets/shaders/swarm.wgsl"));
    let vertices = [Some(wgpu::VertexBufferLayout {
        array_stride: size_of::<Vec2>() as u64,
        step_mode: wgpu::VertexStepMode::Vertex,
        attributes: &wgpu::vertex_attr_array![0 => Float32x2],
    })];
    device.create_render_pipeline(&gpu::pipeline_descriptor(
        &module,
        ["place", "paint"],
        &vertices,
        &gpu::blended(format),
    ))
}

impl Triangles {
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue, pipeline: &wgpu::RenderPipeline, image: &Image) -> Self {
        let settings = gpu::buffer(device, size_of::<Settings>() as u64, BufferUsages::UNIFORM);
        let premultiplied = Image::painted(&image.name, image.resolution(), |at| image.premultiplied(at));
        let (picture, filter) = (gpu::upload(device, queue, &premultiplied.texels), wgpu::FilterMode::Linear);
        let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: filter,
            min_filter: filter,
            ..Default::default()
        });
        let resources = [
            settings.as_entire_binding(),
            wgpu::BindingResource::TextureView(&picture),
            wgpu::BindingResource::Sampler(&sampler),
        ];
        Self {
            image_id: image.id,
            uploaded: (Weak::new(), None),
            corners: Vec::new(),
            vertices: gpu::buffer(device, 4, BufferUsages::VERTEX),
            group: gpu::bind_group(device, &pipeline.get_bind_group_layout(0), resources),
            settings,
        }
    }

    pub fn prepare(
        &mut self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        swarm: &Swarm,
        grid: PixelGrid,
        [corner, size]: [UVec2; 2],
    ) {
        let clip_per_pixel = vec2(2.0, -2.0) / size.as_vec2();
        let settings = Settings {
            scale: grid.scale * clip_per_pixel,
            offset: (grid.offset - corner.as_vec2() - size.as_vec2() / 2.0) * clip_per_pixel,
            size: (swarm.side * grid.scale.x * clip_per_pixel).extend(0.0).extend(0.0),
            first_tint: swarm.tints[0].extend(0.0),
            tint_step: swarm.tint_step().extend(0.0),
        };
        queue.write_buffer(&self.settings, 0, bytemuck::bytes_of(&settings));
        let centers = Arc::downgrade(&swarm.centers);
        if !self.uploaded.0.ptr_eq(&centers) || self.uploaded.1 != swarm.dust_on {
            self.corners.clear();
            self.corners.extend(
                swarm.centers.iter().map(|&at| [if at.is_finite() { swarm.drawn_at(at) } else { OUT_OF_SIGHT }; 3]),
            );
            gpu::refill(device, queue, &mut self.vertices, bytemuck::cast_slice(&self.corners));
            self.uploaded = (centers, swarm.dust_on);
        }
    }

    pub fn paint(&self, pass: &mut wgpu::RenderPass<'static>) {
        pass.set_bind_group(0, &self.group, &[]);
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        pass.draw(0..3 * self.corners.len() as u32, 0..1);
    }
}
