//! Runs egui with no window, and reads the picture back. It is the window's own renderer, so the pixels match.

use std::sync::{Arc, mpsc};

use eframe::{
    egui_wgpu::{RenderState, Renderer, RendererOptions, ScreenDescriptor},
    wgpu,
};
use egui::{Context, FullOutput, Pos2, RawInput, Rect, Ui, Vec2, epaint::ClippedShape, mutex::RwLock};
use glam::UVec2;
use image::RgbaImage;

use super::{
    gpu::{begin_pass, canvas},
    mesh_pass,
};
use crate::{msg, text::Message};

/// The side of the largest picture, which is what wgpu asks of every desktop GPU.
pub const MAX_SIDE: u32 = 8192;

/// A pretend window.
pub struct Screen {
    pub ctx: Context,
    pub pixels: [u32; 2],
    pub pixels_per_point: f32,
    pub max_texture_side: u32,
    seconds: f64,
}

impl Screen {
    pub fn new(pixels: [u32; 2], pixels_per_point: f32) -> Self {
        Self { ctx: Context::default(), pixels, pixels_per_point, max_texture_side: MAX_SIDE, seconds: 0.0 }
    }

    pub fn frame(&mut self, events: Vec<egui::Event>, show: impl FnMut(&mut Ui)) -> FullOutput {
        self.seconds += 1.0 / 60.0;
        let size = Vec2::from(self.pixels.map(|side| side as f32)) / (self.pixels_per_point * self.ctx.zoom_factor());
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, size));
        let mut input = RawInput {
            screen_rect,
            events,
            time: Some(self.seconds),
            max_texture_side: Some(self.max_texture_side as usize),
            ..RawInput::default()
        };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(self.pixels_per_point);
        self.ctx.run_ui(input, show)
    }

    /// What a window is cleared to.
    pub fn background(&self) -> wgpu::Color {
        let [r, g, b, a] = super::background(&self.ctx.global_style().visuals).map(f64::from);
        wgpu::Color { r, g, b, a }
    }
}

/// A graphics device, for drawing one [`Screen`]'s frames.
pub struct Gpu(pub RenderState);

fn renderer_options() -> RendererOptions {
    RendererOptions { dithering: false, ..RendererOptions::default() }
}

fn failed(cause: impl std::fmt::Display) -> Message {
    msg!("gpu-failed", cause = cause)
}

impl Gpu {
    /// Shares a window's device. The renderer is its own, since two egui contexts give their textures the same ids.
    pub fn beside(window: &RenderState) -> Self {
        let target_format = wgpu::TextureFormat::Rgba8Unorm;
        let renderer = Arc::new(RwLock::new(Renderer::new(&window.device, target_format, renderer_options())));
        let state = RenderState { target_format, renderer, ..window.clone() };
        super::install(&state);
        Self(state)
    }

    /// The side of the largest picture that this device can draw.
    pub fn max_side(&self) -> u32 {
        self.0.device.limits().max_texture_dimension_2d.min(MAX_SIDE)
    }

    /// Every frame's textures must come through here, whether or not that frame is drawn.
    pub fn take_textures(&self, output: &mut FullOutput) {
        mesh_pass::upload_textures(&self.0, output);
        let mut renderer = self.0.renderer.write();
        output.textures_delta.free.drain().for_each(|id| renderer.free_texture(&id));
    }

    pub fn canvas(&self, screen: &Screen) -> wgpu::Texture {
        canvas(&self.0.device, screen.pixels, self.0.target_format, 1, wgpu::TextureUsages::COPY_SRC)
    }

    fn submit(&self, texture: &wgpu::Texture, screen: &Screen, shapes: Vec<ClippedShape>, clear: wgpu::Color) {
        let RenderState { device, queue, .. } = &self.0;
        let descriptor = ScreenDescriptor { size_in_pixels: screen.pixels, pixels_per_point: screen.pixels_per_point };
        let callbacks = mesh_pass::take_meshes(&self.0, &screen.ctx, shapes, screen.pixels_per_point);
        let primitives = screen.ctx.tessellate(callbacks, screen.pixels_per_point);
        let mut renderer = self.0.renderer.write();

        let mut encoder = device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
        let prepared = renderer.update_buffers(device, queue, &mut encoder, &primitives, &descriptor);
        let view = texture.create_view(&wgpu::TextureViewDescriptor::default());
        let pass = begin_pass(&mut encoder, &view, clear);
        renderer.render(&mut pass.forget_lifetime(), &primitives, &descriptor);
        queue.submit(prepared.into_iter().chain([encoder.finish()]));
    }

    /// Draws shapes over `clear`, and asks for the `size` pixels from `corner` on. It does not wait.
    pub fn start_drawing(
        &self,
        screen: &Screen,
        shapes: Vec<ClippedShape>,
        clear: wgpu::Color,
        [corner, size]: [UVec2; 2],
    ) -> Readback {
        let (device, texture) = (self.0.device.clone(), self.canvas(screen));
        self.submit(&texture, screen, shapes, clear);
        let padded_row = (size.x * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: u64::from(padded_row * size.y),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let mut encoder = device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
        let origin = wgpu::Origin3d { x: corner.x, y: corner.y, z: 0 };
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(padded_row), ..Default::default() };
        encoder.copy_texture_to_buffer(
            wgpu::TexelCopyTextureInfo { origin, ..texture.as_image_copy() },
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        );
        self.0.queue.submit([encoder.finish()]);
        let (sender, mapped) = mpsc::channel();
        buffer.map_async(wgpu::MapMode::Read, .., move |outcome| _ = sender.send(outcome));
        Readback { device, buffer, size, mapped }
    }
}

/// Pixels on their way back from the GPU.
pub struct Readback {
    device: wgpu::Device,
    buffer: wgpu::Buffer,
    size: UVec2,
    mapped: mpsc::Receiver<Result<(), wgpu::BufferAsyncError>>,
}

impl Readback {
    /// `None` until they have come.
    pub fn poll(&self) -> Result<Option<RgbaImage>, Message> {
        self.device.poll(wgpu::PollType::Poll).map_err(failed)?;
        let Ok(outcome) = self.mapped.try_recv() else { return Ok(None) };
        outcome.map_err(failed)?;
        let bytes = self.buffer.get_mapped_range(..).map_err(failed)?;
        let rows = bytes.chunks(bytes.len() / self.size.y as usize).map(|row| &row[..self.size.x as usize * 4]);
        let image = RgbaImage::from_raw(self.size.x, self.size.y, rows.collect::<Vec<_>>().concat());
        Ok(Some(image.expect("the buffer holds every row")))
    }
}

/// These wait for the GPU, which a browser cannot do.
#[cfg(not(target_arch = "wasm32"))]
impl Gpu {
    pub fn open() -> Result<Self, Message> {
        let configuration = super::configuration();
        let state = pollster::block_on(async {
            let instance = configuration.wgpu_setup.new_instance().await;
            RenderState::create(&configuration, &instance, None, renderer_options()).await
        });
        let state = state.map_err(|_| msg!("no-graphics-driver"))?;
        super::install(&state);
        Ok(Self(state))
    }

    pub fn draw_on(&self, texture: &wgpu::Texture, screen: &Screen, mut output: FullOutput) -> Result<(), Message> {
        self.take_textures(&mut output);
        self.submit(texture, screen, output.shapes, screen.background());
        self.wait()
    }

    pub fn draw(&self, screen: &Screen, mut output: FullOutput) -> Result<RgbaImage, Message> {
        self.take_textures(&mut output);
        let pixels =
            self.start_drawing(screen, output.shapes, screen.background(), [UVec2::ZERO, screen.pixels.into()]);
        self.wait()?;
        pixels.poll()?.ok_or_else(|| failed(wgpu::BufferAsyncError))
    }

    fn wait(&self) -> Result<(), Message> {
        self.0.device.poll(wgpu::PollType::wait_indefinitely()).map(drop).map_err(failed)
    }

    /// Copies out a buffer that was made for mapping.
    pub fn read(&self, buffer: &wgpu::Buffer) -> Result<Vec<u8>, Message> {
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        self.wait()?;
        Ok(buffer.get_mapped_range(..).map_err(failed)?.to_vec())
    }
}
