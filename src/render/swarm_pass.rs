//! Draws a swarm with one call, using nothing that WebGL2 lacks.
//!
//! A member is one triangle in a plain vertex buffer. For small members, a software rasteriser takes twice as long
//! over instanced quads.

use std::{
    collections::HashMap,
    sync::{Arc, Weak},
};

use eframe::{
    egui_wgpu::{self, CallbackResources, CallbackTrait, ScreenDescriptor},
    wgpu::{self, BufferUsages},
};
use egui::{Id, Painter, Shape};
use glam::{Vec2, Vec4, vec2};

use super::{Viewport, gpu, viewport::from_egui};
use crate::draw::{Image, Swarm};

/// Where an undefined member goes, since each GPU treats NaN in its own way.
const OUT_OF_SIGHT: Vec2 = Vec2::splat(1e20);
/// How long a batch outlives its last use.
const KEPT_PASSES: u64 = 4;

#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
struct Settings {
    scale: Vec2,
    offset: Vec2,
    size: Vec4,
    first_tint: Vec4,
    tint_step: Vec4,
}

struct Job {
    id: Id,
    pass: u64,
    swarm: Swarm,
    settings: Settings,
}

/// What the GPU holds of one swarm.
struct Batch {
    last_used: u64,
    image_id: u64,
    /// The centres that are in `vertices`.
    uploaded: Weak<Vec<Vec2>>,
    vertices: wgpu::Buffer,
    settings: wgpu::Buffer,
    group: wgpu::BindGroup,
}

struct Resources {
    window_format: wgpu::TextureFormat,
    pipeline: Option<wgpu::RenderPipeline>,
    batches: HashMap<Id, Batch>,
    /// Kept from frame to frame for its memory.
    triangles: Vec<[Vec2; 3]>,
}

pub(super) fn install(state: &egui_wgpu::RenderState) {
    let resources = Resources {
        window_format: state.target_format,
        pipeline: None,
        batches: HashMap::new(),
        triangles: Vec::new(),
    };
    state.renderer.write().callback_resources.insert(resources);
}

pub(super) fn callback(painter: &Painter, id: Id, swarm: &Swarm, viewport: &Viewport) -> Option<Shape> {
    let rect = viewport.painted_part(viewport.visible(), painter);
    let clip_per_point = vec2(2.0 / rect.width(), -2.0 / rect.height());
    let settings = Settings {
        scale: viewport.scale * clip_per_point,
        offset: (from_egui(viewport.to_screen(Vec2::ZERO)) - from_egui(rect.center())) * clip_per_point,
        size: (swarm.side * viewport.scale.x * clip_per_point).extend(0.0).extend(0.0),
        first_tint: swarm.tints[0].extend(0.0),
        tint_step: swarm.tint_step().extend(0.0),
    };
    let job = Job { id, pass: painter.ctx().cumulative_pass_nr(), swarm: swarm.clone(), settings };
    (rect.is_positive() && !swarm.centers.is_empty()).then(|| egui_wgpu::Callback::new_paint_callback(rect, job).into())
}

fn build_pipeline(device: &wgpu::Device, format: wgpu::TextureFormat) -> wgpu::RenderPipeline {
    let module = device.create_shader_module(wgpu::include_wgsl!("../../assets/shaders/swarm.wgsl"));
    let vertices = wgpu::VertexBufferLayout {
        array_stride: size_of::<Vec2>() as u64,
        step_mode: wgpu::VertexStepMode::Vertex,
        attributes: &wgpu::vertex_attr_array![0 => Float32x2],
    };
    let target =
        wgpu::ColorTargetState { blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING), ..format.into() };
    device.create_render_pipeline(&gpu::pipeline_descriptor(
        &module,
        ["place", "paint"],
        &[Some(vertices)],
        &[Some(target)],
    ))
}

fn premultiplied_texture(device: &wgpu::Device, queue: &wgpu::Queue, image: &Image) -> wgpu::TextureView {
    let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
    let texture = gpu::canvas(device, image.resolution().into(), wgpu::TextureFormat::Rgba8Unorm, 1, usage);
    let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(image.resolution().x * 4), ..Default::default() };
    let premultiplied = Image::painted(&image.name, image.resolution(), |at| image.premultiplied(at));
    queue.write_texture(texture.as_image_copy(), &premultiplied.texels, layout, texture.size());
    texture.create_view(&wgpu::TextureViewDescriptor::default())
}

fn vertex_bytes(swarm: &Swarm) -> u64 {
    (swarm.centers.len() * size_of::<[Vec2; 3]>()) as u64
}

impl Batch {
    fn new(device: &wgpu::Device, queue: &wgpu::Queue, pipeline: &wgpu::RenderPipeline, swarm: &Swarm) -> Self {
        let settings = gpu::buffer(device, size_of::<Settings>() as u64, BufferUsages::UNIFORM);
        let picture = premultiplied_texture(device, queue, &swarm.image);
        let filter = wgpu::FilterMode::Linear;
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
            last_used: 0,
            image_id: swarm.image.id,
            uploaded: Weak::new(),
            vertices: gpu::buffer(device, vertex_bytes(swarm), BufferUsages::VERTEX),
            group: gpu::bind_group(device, &pipeline.get_bind_group_layout(0), resources),
            settings,
        }
    }
}

impl CallbackTrait for Job {
    fn prepare(
        &self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        _: &ScreenDescriptor,
        _: &mut wgpu::CommandEncoder,
        resources: &mut CallbackResources,
    ) -> Vec<wgpu::CommandBuffer> {
        let Some(Resources { window_format, pipeline, batches, triangles }) = resources.get_mut() else {
            return Vec::new();
        };
        let (swarm, pipeline) = (&self.swarm, pipeline.get_or_insert_with(|| build_pipeline(device, *window_format)));
        let fits = |batch: &Batch| batch.image_id == swarm.image.id && batch.vertices.size() == vertex_bytes(swarm);
        let mut batch =
            batches.remove(&self.id).filter(fits).unwrap_or_else(|| Batch::new(device, queue, pipeline, swarm));
        batches.retain(|_, batch| batch.last_used + KEPT_PASSES >= self.pass);

        queue.write_buffer(&batch.settings, 0, bytemuck::bytes_of(&self.settings));
        let centers = Arc::downgrade(&swarm.centers);
        if !batch.uploaded.ptr_eq(&centers) {
            triangles.clear();
            triangles.extend(swarm.centers.iter().map(|&at| [if at.is_finite() { at } else { OUT_OF_SIGHT }; 3]));
            queue.write_buffer(&batch.vertices, 0, bytemuck::cast_slice(triangles));
        }
        (batch.uploaded, batch.last_used) = (centers, self.pass);
        batches.insert(self.id, batch);
        Vec::new()
    }

    fn paint(&self, _: egui::PaintCallbackInfo, pass: &mut wgpu::RenderPass<'static>, resources: &CallbackResources) {
        let Some(Resources { pipeline: Some(pipeline), batches, .. }) = resources.get() else { return };
        let Some(batch) = batches.get(&self.id) else { return };
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, &batch.group, &[]);
        pass.set_vertex_buffer(0, batch.vertices.slice(..));
        pass.draw(0..3 * self.swarm.centers.len() as u32, 0..1);
    }
}
