//! Draws egui's triangles with two lean shaders in place of its one.
//!
//! egui's shader also holds a second, hand-written texture filter, and a software rasteriser runs both for each pixel.
//! There, ours fills a picture in an eighth of the time, and a plain colour in a sixtieth.

mod batch;

use std::collections::HashMap;

pub use batch::Batch;
use batch::{Draw, Part};
use eframe::{
    egui_wgpu::{Callback, CallbackResources, CallbackTrait, RenderState, ScreenDescriptor},
    wgpu::{self, BufferUsages},
};
use egui::{
    Context, FullOutput, PaintCallbackInfo, Rect, TextureId,
    epaint::{ClippedShape, Vertex},
};

use super::{gpu, textures};

struct Resources {
    plain: wgpu::RenderPipeline,
    textured: wgpu::RenderPipeline,
    window_size: wgpu::Buffer,
    window_group: wgpu::BindGroup,
    batch: Batch,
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
    let (buffers, targets) = ([Some(vertices)], gpu::blended(state.target_format));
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
        batch: Batch::default(),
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

/// Uploads a frame's triangles, and gives callbacks that draw them in place of its shapes. Its textures must be there
/// already.
pub(super) fn take_meshes(
    state: &RenderState,
    ctx: &Context,
    shapes: Vec<ClippedShape>,
    pixels_per_point: f32,
) -> Vec<ClippedShape> {
    let mut renderer = state.renderer.write();
    let Some(mut ours) = renderer.callback_resources.remove::<Resources>() else { return shapes };
    ours.batch.fill(ctx, shapes, pixels_per_point);
    gpu::refill(&state.device, &state.queue, &mut ours.vertices, bytemuck::cast_slice(ours.batch.vertices()));
    gpu::refill(&state.device, &state.queue, &mut ours.indices, bytemuck::cast_slice(&ours.batch.indices));

    let (mut old_pictures, mut taken) = (std::mem::take(&mut ours.pictures), Vec::new());
    for part in ours.batch.parts.drain(..) {
        let draws = match part {
            Part::Draws(draws) => draws,
            Part::Other(shape) => {
                taken.push(shape);
                continue;
            }
        };
        for id in draws.iter().filter_map(|draw| draw.texture) {
            let Some((texture, options)) = renderer.texture(&id).and_then(|it| it.texture.as_ref().zip(it.options))
            else {
                continue;
            };
            ours.pictures.entry(id).or_insert_with(|| {
                old_pictures.remove(&id).filter(|(old, _)| old == texture).unwrap_or_else(|| {
                    let (layout, view) =
                        (ours.textured.get_bind_group_layout(1), texture.create_view(&Default::default()));
                    (texture.clone(), gpu::bind_picture(&state.device, &layout, &view, textures::sampling_of(options)))
                })
            });
        }
        let callback = Callback::new_paint_callback(Rect::EVERYTHING, Job(draws));
        taken.push(ClippedShape::new(Rect::EVERYTHING, egui::Shape::Callback(callback)));
    }
    renderer.callback_resources.insert(ours);
    taken
}

/// Takes each frame's meshes before eframe can draw them.
pub(super) struct InWindow(pub RenderState);

impl egui::Plugin for InWindow {
    fn debug_name(&self) -> &'static str {
        "mesh pass"
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        upload_textures(&self.0, output);
        output.shapes = take_meshes(&self.0, ctx, std::mem::take(&mut output.shapes), output.pixels_per_point);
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
            match draw.texture.map(|id| ours.pictures.get(&id)) {
                None => pass.set_pipeline(&ours.plain),
                Some(Some((_, picture))) => {
                    pass.set_pipeline(&ours.textured);
                    pass.set_bind_group(1, picture, &[]);
                }
                Some(None) => continue,
            }
            pass.draw_indexed(draw.indices.clone(), 0, 0..1);
        }
    }
}
