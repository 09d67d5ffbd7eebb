//! Draws a solid on the GPU, into a target of its own with depth and multisampling, and only when it has changed.

mod geometry;
mod pipelines;

use std::{collections::HashMap, sync::Arc};

use eframe::{
    egui_wgpu::{self, CallbackResources, CallbackTrait, ScreenDescriptor},
    wgpu,
};
use egui::{Id, Painter, Shape};
use geometry::{Geometry, Vertex};
use glam::{Mat4, Vec2, Vec4};
use pipelines::{COLOR_FORMAT, DEPTH_FORMAT, Pipelines, SAMPLES, Stage};

use super::{
    Palette, Viewport,
    gpu::{bind_group, canvas},
};
use crate::{
    draw::{Area, Ink, Method, Solid},
    rule::UNIFORM_SLOTS,
};

/// How far from its centre a model reaches on the screen, with its normals and perspective, before any stretch.
const MODEL_REACH: f32 = 1.35;

/// `sudut_Frame` in `solid.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
struct Frame {
    clip_from_world: Mat4,
    world_from_model: Mat4,
    world_from_stretched: Mat4,
    normal_color: Vec4,
    wire_width: Vec4,
}

#[derive(Clone)]
struct Job {
    id: Id,
    pass: u64,
    solid: Arc<Solid>,
    size: [u32; 2],
    frame: Frame,
    uniforms: [[f32; 4]; UNIFORM_SLOTS],
}

struct Resources {
    window_format: wgpu::TextureFormat,
    pipelines: Option<Pipelines>,
    targets: HashMap<Id, Target>,
}

struct Target {
    /// What the picture now holds.
    drawn: Job,
    geometry: Geometry,
    attachments: Attachments,
}

struct Attachments {
    samples: wgpu::TextureView,
    depth: wgpu::TextureView,
    resolved: wgpu::TextureView,
    picture: wgpu::BindGroup,
    buffers: [wgpu::Buffer; 2],
    uniforms: wgpu::BindGroup,
}

pub(super) fn install(state: &egui_wgpu::RenderState) {
    let resources = Resources { window_format: state.target_format, pipelines: None, targets: HashMap::new() };
    state.renderer.write().callback_resources.insert(resources);
}

pub(super) fn callback(painter: &Painter, id: Id, solid: &Arc<Solid>, viewport: &Viewport) -> Option<Shape> {
    let (ctx, pixels_per_point) = (painter.ctx(), painter.pixels_per_point());
    // Software rasterisers pay for every sample, so the target covers only where the model can be.
    let reach = Vec2::splat(MODEL_REACH * solid.stretch.max_element().max(1.0));
    let rect = viewport.painted_part(Area { min: -reach, max: reach }, painter);
    let size = [rect.width(), rect.height()].map(|side| (side * pixels_per_point).round() as u32);

    let (low, high) = (viewport.to_pane(rect.left_bottom()), viewport.to_pane(rect.right_top()));
    let clip_from_pane =
        Mat4::from_scale((2.0 / (high - low)).extend(1.0)) * Mat4::from_translation(-low.midpoint(high).extend(0.0));
    let frame = Frame {
        clip_from_world: clip_from_pane * solid.pane_from_world,
        world_from_model: Mat4::from_mat3(solid.world_from_model()),
        world_from_stretched: Mat4::from_mat3(solid.world_from_stretched),
        normal_color: Palette::of(ctx).ink(Ink::Green).to_normalized_gamma_f32().into(),
        wire_width: Vec4::splat(pixels_per_point),
    };
    let job = Job {
        id,
        pass: ctx.cumulative_pass_nr(),
        solid: solid.clone(),
        size,
        frame,
        uniforms: solid.rule.pack_uniforms(&solid.values),
    };
    (!size.contains(&0)).then(|| egui_wgpu::Callback::new_paint_callback(rect, job).into())
}

impl Job {
    fn looks_like(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.solid, &other.solid);
        (self.size, self.frame, self.uniforms) == (other.size, other.frame, other.uniforms)
            && (ours.method, ours.has_wireframe, ours.has_normals)
                == (theirs.method, theirs.has_wireframe, theirs.has_normals)
            && Arc::ptr_eq(&ours.mesh, &theirs.mesh)
            && Arc::ptr_eq(&ours.rule, &theirs.rule)
    }

    fn draw(
        &self,
        device: &wgpu::Device,
        encoder: &mut wgpu::CommandEncoder,
        pipelines: &mut Pipelines,
        target: &Target,
    ) {
        let Attachments { samples, depth, resolved, uniforms, .. } = &target.attachments;
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: samples,
                resolve_target: Some(resolved),
                depth_slice: None,
                ops: wgpu::Operations {
                    load: wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT),
                    store: wgpu::StoreOp::Discard,
                },
            })],
            depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
                view: depth,
                depth_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store: wgpu::StoreOp::Discard }),
                stencil_ops: None,
            }),
            ..Default::default()
        });
        let surface = if self.solid.method == Method::Phong { Stage::LitPerPixel } else { Stage::LitPerVertex };
        let wireframe = self.solid.has_wireframe.then_some((Stage::Wireframe, &target.geometry.triangles));
        let normals = self.solid.has_normals.then_some((Stage::NormalLines, &target.geometry.normal_lines));
        for (stage, vertices) in [(surface, &target.geometry.triangles)].into_iter().chain(wireframe).chain(normals) {
            let Some(pipeline) = pipelines.get(device, &self.solid.rule, stage) else { continue };
            pass.set_pipeline(&pipeline);
            pass.set_bind_group(0, uniforms, &[]);
            pass.set_vertex_buffer(0, vertices.slice(..));
            pass.draw(0..(vertices.size() as usize / size_of::<Vertex>()) as u32, 0..1);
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
        let Some(Resources { window_format, pipelines, targets }) = resources.get_mut() else { return Vec::new() };
        let pipelines = pipelines.get_or_insert_with(|| Pipelines::new(device, *window_format));
        let old = targets.remove(&self.id);
        targets.retain(|_, target| target.drawn.pass + 4 >= self.pass);

        let is_current = old.as_ref().is_some_and(|old| self.looks_like(&old.drawn));
        let is_flat = self.solid.method == Method::Flat;
        let (geometry, attachments) =
            old.map(|old| (old.geometry, (old.drawn.size == self.size).then_some(old.attachments))).unzip();
        let geometry = geometry.filter(|old| old.is_flat == is_flat && Arc::ptr_eq(&old.mesh, &self.solid.mesh));
        let target = Target {
            drawn: self.clone(),
            geometry: geometry.unwrap_or_else(|| Geometry::new(device, &self.solid.mesh, is_flat)),
            attachments: attachments.flatten().unwrap_or_else(|| Attachments::new(device, pipelines, self.size)),
        };
        if !is_current {
            queue.write_buffer(&target.attachments.buffers[0], 0, bytemuck::bytes_of(&self.frame));
            queue.write_buffer(&target.attachments.buffers[1], 0, bytemuck::bytes_of(&self.uniforms));
            self.draw(device, encoder, pipelines, &target);
        }
        targets.insert(self.id, target);
        Vec::new()
    }

    fn paint(&self, _: egui::PaintCallbackInfo, pass: &mut wgpu::RenderPass<'static>, resources: &CallbackResources) {
        let Some(Resources { pipelines: Some(pipelines), targets, .. }) = resources.get() else { return };
        let Some(target) = targets.get(&self.id) else { return };
        pass.set_pipeline(&pipelines.copy);
        pass.set_bind_group(0, &target.attachments.picture, &[]);
        pass.draw(0..3, 0..1);
    }
}

impl Attachments {
    fn new(device: &wgpu::Device, pipelines: &Pipelines, size: [u32; 2]) -> Self {
        let view = |format, samples, also| {
            canvas(device, size, format, samples, also).create_view(&wgpu::TextureViewDescriptor::default())
        };
        let resolved = view(COLOR_FORMAT, 1, wgpu::TextureUsages::TEXTURE_BINDING);
        let usage = wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST;
        let buffers = [size_of::<Frame>(), UNIFORM_SLOTS * size_of::<Vec4>()].map(|size| {
            device.create_buffer(&wgpu::BufferDescriptor {
                label: None,
                size: size as u64,
                usage,
                mapped_at_creation: false,
            })
        });
        Self {
            samples: view(COLOR_FORMAT, SAMPLES, wgpu::TextureUsages::empty()),
            depth: view(DEPTH_FORMAT, SAMPLES, wgpu::TextureUsages::empty()),
            picture: bind_group(
                device,
                &pipelines.copy.get_bind_group_layout(0),
                [wgpu::BindingResource::TextureView(&resolved)],
            ),
            uniforms: bind_group(
                device,
                &pipelines.uniforms_layout,
                buffers.iter().map(wgpu::Buffer::as_entire_binding),
            ),
            resolved,
            buffers,
        }
    }
}
