//! Draws egui's triangles with two lean shaders in place of its one.
//!
//! egui's shader also holds a second, hand-written texture filter, and a software rasteriser runs both for each pixel.
//! There, ours fills a picture in an eighth of the time, and a plain colour in a sixtieth.

mod batch;

use std::collections::HashMap;

use batch::{Draw, Triangles};
use eframe::{
    egui_wgpu::{Callback, CallbackResources, CallbackTrait, RenderState, ScreenDescriptor},
    wgpu::{self, BufferUsages},
};
use egui::{
    ClippedPrimitive, Context, FullOutput, PaintCallbackInfo, Rect, TextureFilter, TextureId, TextureWrapMode,
    epaint::{ClippedShape, Primitive, Vertex},
};

use super::gpu;
use crate::draw::{Sampling, Wrap};

struct Resources {
    plain: wgpu::RenderPipeline,
    textured: wgpu::RenderPipeline,
    window_size: wgpu::Buffer,
    window_group: wgpu::BindGroup,
    /// Kept from frame to frame for its memory.
    triangles: Triangles,
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
    /// Those of the last frame.
    pictures: HashMap<TextureId, (wgpu::Texture, wgpu::BindGroup)>,
}

/// All the meshes between one of our other passes and the next.
struct Job(Vec<Draw>);

pub(super) fn install(state: &RenderState) {
    let device = &state.device;
    let module = device.create_shader_module(wgpu::include_wgsl!("../../../assets/shaders/mesh.wgsl"));
    let window_layout = device
        .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &[gpu::uniform_entry(0)] });
    let vertices = wgpu::VertexBufferLayout {
        array_stride: size_of::<Vertex>() as u64,
        step_mode: wgpu::VertexStepMode::Vertex,
        attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Unorm8x4],
    };
    let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
    let (buffers, targets) = ([Some(vertices)], [Some(wgpu::ColorTargetState { blend, ..state.target_format.into() })]);
    let pipeline = |fragment, groups: &[_]| {
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            layout: Some(&gpu::pipeline_layout(device, groups)),
            ..gpu::pipeline_descriptor(&module, ["place", fragment], &buffers, &targets)
        })
    };
    let (window_size, picture_layout) = (gpu::buffer(device, 16, BufferUsages::UNIFORM), gpu::picture_layout(device));
    let resources = Resources {
        plain: pipeline("plain", &[Some(&window_layout)]),
        textured: pipeline("textured", &[Some(&window_layout), Some(&picture_layout)]),
        window_group: gpu::bind_group(device, &window_layout, [window_size.as_entire_binding()]),
        window_size,
        triangles: Triangles::default(),
        vertices: gpu::buffer(device, 4, BufferUsages::VERTEX),
        indices: gpu::buffer(device, 4, BufferUsages::INDEX),
        pictures: HashMap::new(),
    };
    state.renderer.write().callback_resources.insert(resources);
}

/// Hands egui's renderer the textures that a frame has made or changed.
pub(super) fn upload_textures(state: &RenderState, output: &mut FullOutput) {
    let mut renderer = state.renderer.write();
    for (id, changes) in output.textures_delta.set.drain() {
        changes.iter().for_each(|change| renderer.update_texture(&state.device, &state.queue, id, change));
    }
}

/// Uploads a frame's meshes, and puts callbacks that draw them in their place. Its textures must be there already.
pub(super) fn take_meshes(state: &RenderState, primitives: Vec<ClippedPrimitive>) -> Vec<ClippedPrimitive> {
    let mut renderer = state.renderer.write();
    let Some(mut ours) = renderer.callback_resources.remove::<Resources>() else { return primitives };
    let mut old_pictures = std::mem::take(&mut ours.pictures);
    let (mut taken, mut draws) = (Vec::new(), Vec::new());
    for ClippedPrimitive { clip_rect, primitive } in primitives {
        let Primitive::Mesh(mesh) = &primitive else {
            taken.extend(Job::taking(&mut draws).into_iter().chain([ClippedPrimitive { clip_rect, primitive }]));
            continue;
        };
        let id = mesh.texture_id;
        let Some((texture, options)) = renderer.texture(&id).and_then(|it| it.texture.as_ref().zip(it.options)) else {
            continue;
        };
        ours.pictures.entry(id).or_insert_with(|| {
            old_pictures.remove(&id).filter(|(old, _)| old == texture).unwrap_or_else(|| {
                let (layout, view) = (ours.textured.get_bind_group_layout(1), texture.create_view(&Default::default()));
                (texture.clone(), gpu::bind_picture(&state.device, &layout, &view, sampling(options)))
            })
        });
        ours.triangles.add(mesh, clip_rect, &mut draws);
    }
    taken.extend(Job::taking(&mut draws));
    gpu::refill(&state.device, &state.queue, &mut ours.vertices, bytemuck::cast_slice(&ours.triangles.vertices));
    gpu::refill(&state.device, &state.queue, &mut ours.indices, bytemuck::cast_slice(&ours.triangles.indices));
    ours.triangles.vertices.clear();
    ours.triangles.indices.clear();
    renderer.callback_resources.insert(ours);
    taken
}

fn sampling(options: egui::TextureOptions) -> Sampling {
    let wrap = match options.wrap_mode {
        TextureWrapMode::ClampToEdge => Wrap::Clamp,
        TextureWrapMode::Repeat => Wrap::Repeat,
        TextureWrapMode::MirroredRepeat => Wrap::Mirror,
    };
    Sampling { wrap, is_nearest: options.magnification == TextureFilter::Nearest }
}

/// Takes each frame's meshes before eframe can draw them.
pub(super) struct InWindow(pub RenderState);

impl egui::Plugin for InWindow {
    fn debug_name(&self) -> &'static str {
        "mesh pass"
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        upload_textures(&self.0, output);
        let primitives = ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
        output.shapes.extend(take_meshes(&self.0, primitives).into_iter().map(|clipped| {
            let shape = match clipped.primitive {
                Primitive::Mesh(mesh) => mesh.into(),
                Primitive::Callback(callback) => callback.into(),
                Primitive::Clear(rect) => egui::Shape::Clear(rect),
            };
            ClippedShape::new(clipped.clip_rect, shape)
        }));
    }
}

impl Job {
    fn taking(draws: &mut Vec<Draw>) -> Option<ClippedPrimitive> {
        let everywhere = Rect::EVERYTHING;
        let callback =
            (!draws.is_empty()).then(|| Callback::new_paint_callback(everywhere, Self(std::mem::take(draws))));
        Some(ClippedPrimitive { clip_rect: everywhere, primitive: Primitive::Callback(callback?) })
    }
}

impl CallbackTrait for Job {
    fn prepare(
        &self,
        _: &wgpu::Device,
        queue: &wgpu::Queue,
        screen: &ScreenDescriptor,
        _: &mut wgpu::CommandEncoder,
        resources: &mut CallbackResources,
    ) -> Vec<wgpu::CommandBuffer> {
        let is_first = self.0.first().is_some_and(|draw| draw.indices.start == 0);
        if let Some(ours) = resources.get::<Resources>().filter(|_| is_first) {
            let size = screen.size_in_pixels.map(|side| side as f32 / screen.pixels_per_point);
            queue.write_buffer(&ours.window_size, 0, bytemuck::bytes_of(&size));
        }
        Vec::new()
    }

    fn paint(&self, info: PaintCallbackInfo, pass: &mut wgpu::RenderPass<'static>, resources: &CallbackResources) {
        let Some(ours) = resources.get::<Resources>() else { return };
        pass.set_bind_group(0, &ours.window_group, &[]);
        pass.set_vertex_buffer(0, ours.vertices.slice(..));
        pass.set_index_buffer(ours.indices.slice(..), wgpu::IndexFormat::Uint32);
        for draw in &self.0 {
            let clip = PaintCallbackInfo { clip_rect: draw.clip_rect, ..info }.clip_rect_in_pixels();
            if clip.width_px == 0 || clip.height_px == 0 {
                continue;
            }
            pass.set_scissor_rect(clip.left_px as u32, clip.top_px as u32, clip.width_px as u32, clip.height_px as u32);
            pass.set_pipeline(if draw.texture.is_some() { &ours.textured } else { &ours.plain });
            if let Some(id) = draw.texture {
                pass.set_bind_group(1, &ours.pictures[&id].1, &[]);
            }
            pass.draw_indexed(draw.indices.clone(), 0, 0..1);
        }
    }
}
