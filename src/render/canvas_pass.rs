//! Draws a canvas on the GPU: each pass with its own sampler and blend factors, into a back buffer of the canvas's size.

use std::{collections::HashMap, sync::Arc};

use eframe::{
    egui_wgpu::{self, CallbackResources, CallbackTrait, ScreenDescriptor},
    wgpu,
};
use egui::{Id, Painter, Shape};
use glam::{Vec2, Vec3, Vec4, vec2};

use super::{
    Viewport,
    gpu::{self, pipeline_descriptor},
    recent::Recent,
};
use crate::draw::{Area, Canvas, Factor, Image, Sampling, Wrap};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
/// The corners of its two triangles.
const QUAD: [usize; 6] = [0, 1, 2, 0, 2, 3];
const NO_KEY: Vec3 = Vec3::NEG_ONE;

#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
struct Vertex {
    clip: Vec2,
    uv: Vec2,
    tint: Vec4,
    key: Vec3,
}

struct Job {
    id: Id,
    pass: u64,
    canvas: Arc<Canvas>,
    /// The part of the canvas that is on screen, in UVs.
    visible: Area,
}

struct Shared {
    module: wgpu::ShaderModule,
    layout: wgpu::BindGroupLayout,
    pipelines: HashMap<([Factor; 2], wgpu::TextureFormat), wgpu::RenderPipeline>,
    textures: Recent<(u64, Sampling), wgpu::BindGroup>,
}

struct Target {
    drawn: Arc<Canvas>,
    view: wgpu::TextureView,
    picture: wgpu::BindGroup,
    quad: wgpu::Buffer,
}

struct Resources {
    window_format: wgpu::TextureFormat,
    shared: Option<Shared>,
    targets: Recent<Id, Target>,
}

pub(super) fn install(state: &egui_wgpu::RenderState) {
    let resources = Resources { window_format: state.target_format, shared: None, targets: Recent::default() };
    state.renderer.write().callback_resources.insert(resources);
}

pub(super) fn callback(painter: &Painter, id: Id, canvas: &Arc<Canvas>, viewport: &Viewport) -> Option<Shape> {
    let rect = viewport.painted_part(canvas.area, painter);
    let uv = |corner| (viewport.to_pane(corner) - canvas.area.min) / canvas.area.size();
    let job = Job {
        id,
        pass: painter.ctx().cumulative_pass_nr(),
        canvas: canvas.clone(),
        visible: Area { min: uv(rect.min), max: uv(rect.max) },
    };
    rect.is_positive().then(|| egui_wgpu::Callback::new_paint_callback(rect, job).into())
}

/// From fractions of a target, y down, to clip space.
fn to_clip(fraction: Vec2) -> Vec2 {
    vec2(fraction.x * 2.0 - 1.0, 1.0 - fraction.y * 2.0)
}

fn vertex_buffer(device: &wgpu::Device, vertices: &[Vertex]) -> wgpu::Buffer {
    gpu::filled_buffer(device, bytemuck::cast_slice(vertices), wgpu::BufferUsages::VERTEX)
}

fn blend_factor(factor: Factor) -> wgpu::BlendFactor {
    match factor {
        Factor::Zero => wgpu::BlendFactor::Zero,
        Factor::One => wgpu::BlendFactor::One,
        Factor::SrcColor => wgpu::BlendFactor::Src,
        Factor::OneMinusSrcColor => wgpu::BlendFactor::OneMinusSrc,
        Factor::DstColor => wgpu::BlendFactor::Dst,
        Factor::OneMinusDstColor => wgpu::BlendFactor::OneMinusDst,
        Factor::SrcAlpha => wgpu::BlendFactor::SrcAlpha,
        Factor::OneMinusSrcAlpha => wgpu::BlendFactor::OneMinusSrcAlpha,
    }
}

impl Shared {
    fn new(device: &wgpu::Device) -> Self {
        Self {
            module: device.create_shader_module(wgpu::include_wgsl!("../../assets/shaders/canvas.wgsl")),
            layout: gpu::picture_layout(device),
            pipelines: HashMap::new(),
            textures: Recent::default(),
        }
    }

    /// Only colour is written. The back buffer stays opaque, as a screen is.
    fn pipeline(
        &mut self,
        device: &wgpu::Device,
        factors: [Factor; 2],
        format: wgpu::TextureFormat,
    ) -> &wgpu::RenderPipeline {
        self.pipelines.entry((factors, format)).or_insert_with(|| {
            let [src_factor, dst_factor] = factors.map(blend_factor);
            let color = wgpu::BlendComponent { src_factor, dst_factor, operation: wgpu::BlendOperation::Add };
            let blend = Some(wgpu::BlendState { color, alpha: wgpu::BlendComponent::REPLACE });
            let target = wgpu::ColorTargetState { format, blend, write_mask: wgpu::ColorWrites::COLOR };
            let vertices = wgpu::VertexBufferLayout {
                array_stride: size_of::<Vertex>() as u64,
                step_mode: wgpu::VertexStepMode::Vertex,
                attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Float32x4, 3 => Float32x3],
            };
            device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                layout: Some(&gpu::pipeline_layout(device, &[Some(&self.layout)])),
                ..pipeline_descriptor(&self.module, ["place", "paint"], &[Some(vertices)], &[Some(target)])
            })
        })
    }

    fn texture(
        &mut self,
        (device, queue): (&wgpu::Device, &wgpu::Queue),
        image: &Image,
        sampling: Sampling,
        pass: u64,
    ) -> wgpu::BindGroup {
        let upload = || gpu::bind_picture(device, &self.layout, &gpu::upload(device, queue, &image.texels), sampling);
        self.textures.renew((image.id, sampling), pass, |old| old.unwrap_or_else(upload)).clone()
    }
}

impl Target {
    fn new(device: &wgpu::Device, shared: &Shared, canvas: &Arc<Canvas>) -> Self {
        let texture = gpu::canvas(device, canvas.size.into(), FORMAT, 1, wgpu::TextureUsages::TEXTURE_BINDING);
        let view = texture.create_view(&wgpu::TextureViewDescriptor::default());
        // Its pixels are shown as squares, since they are what is being taught.
        let picture =
            gpu::bind_picture(device, &shared.layout, &view, Sampling { wrap: Wrap::Clamp, is_nearest: true });
        let quad = gpu::buffer(device, size_of::<[Vertex; QUAD.len()]>() as u64, wgpu::BufferUsages::VERTEX);
        Self { drawn: canvas.clone(), view, picture, quad }
    }
}

impl Job {
    fn draw(
        &self,
        (device, queue): (&wgpu::Device, &wgpu::Queue),
        encoder: &mut wgpu::CommandEncoder,
        shared: &mut Shared,
        view: &wgpu::TextureView,
    ) {
        let Canvas { size, clear, passes, .. } = &*self.canvas;
        let vertices = passes.iter().flat_map(|pass| {
            pass.sprite.triangles.iter().flatten().map(move |&index| {
                let vertex = pass.sprite.vertices[index];
                let (tint, key) = (vertex.tint.extend(1.0) * pass.sprite.opacity, pass.key.unwrap_or(NO_KEY));
                Vertex { clip: to_clip(vertex.at / size.as_vec2()), uv: vertex.uv, tint, key }
            })
        });
        let vertices: Vec<Vertex> = vertices.collect();
        let [r, g, b] = clear.as_dvec3().to_array();
        let mut drawing = gpu::begin_pass(encoder, view, wgpu::Color { r, g, b, a: 1.0 });
        if vertices.is_empty() {
            return;
        }
        drawing.set_vertex_buffer(0, vertex_buffer(device, &vertices).slice(..));
        let mut first = 0;
        for pass in passes {
            let count = 3 * pass.sprite.triangles.len() as u32;
            drawing.set_pipeline(shared.pipeline(device, pass.factors, FORMAT));
            drawing.set_bind_group(
                0,
                &shared.texture((device, queue), &pass.sprite.image, pass.sprite.sampling, self.pass),
                &[],
            );
            drawing.draw(first..first + count, 0..1);
            first += count;
        }
    }
}

impl CallbackTrait for Job {
    fn prepare(
        &self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        _: &ScreenDescriptor,
        encoder: &mut wgpu::CommandEncoder,
        resources: &mut CallbackResources,
    ) -> Vec<wgpu::CommandBuffer> {
        let Some(Resources { window_format, shared, targets }) = resources.get_mut() else { return Vec::new() };
        let shared = shared.get_or_insert_with(|| Shared::new(device));
        shared.pipeline(device, Factor::OPAQUE, *window_format);
        targets.renew(self.id, self.pass, |old| {
            let old = old.filter(|old| old.drawn.size == self.canvas.size);
            let is_current = old.as_ref().is_some_and(|old| Arc::ptr_eq(&old.drawn, &self.canvas));
            let mut target = old.unwrap_or_else(|| Target::new(device, shared, &self.canvas));
            if !is_current {
                self.draw((device, queue), encoder, shared, &target.view);
                target.drawn = self.canvas.clone();
            }
            let quad = QUAD.map(|corner| Area::UNIT.corners()[corner]).map(|at| Vertex {
                clip: to_clip(at),
                uv: self.visible.min + at * self.visible.size(),
                tint: Vec4::ONE,
                key: NO_KEY,
            });
            queue.write_buffer(&target.quad, 0, bytemuck::cast_slice(&quad));
            target
        });
        Vec::new()
    }

    fn paint(&self, _: egui::PaintCallbackInfo, pass: &mut wgpu::RenderPass<'static>, resources: &CallbackResources) {
        let Some(Resources { window_format, shared: Some(shared), targets }) = resources.get() else { return };
        let Some(target) = targets.get(&self.id) else { return };
        pass.set_pipeline(&shared.pipelines[&(Factor::OPAQUE, *window_format)]);
        pass.set_bind_group(0, &target.picture, &[]);
        pass.set_vertex_buffer(0, target.quad.slice(..));
        pass.draw(0..6, 0..1);
    }
}
