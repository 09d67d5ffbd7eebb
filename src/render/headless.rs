//! Runs egui with no window, and reads the picture back. It is the window's own renderer, so the pixels match.

use eframe::{
    egui_wgpu::{RenderState, RendererOptions, ScreenDescriptor, WgpuConfiguration},
    wgpu,
};
use egui::{Context, FullOutput, Pos2, RawInput, Rect, Ui, Vec2};

use super::gpu::{begin_pass, canvas};
use crate::{msg, text::Message};

/// The side of the largest picture, which is what wgpu asks of every desktop GPU.
pub const MAX_SIDE: u32 = 8192;

/// A pretend window.
pub struct Screen {
    pub ctx: Context,
    pub pixels: [u32; 2],
    pub pixels_per_point: f32,
    seconds: f64,
}

impl Screen {
    pub fn new(pixels: [u32; 2], pixels_per_point: f32) -> Self {
        Self { ctx: Context::default(), pixels, pixels_per_point, seconds: 0.0 }
    }

    pub fn frame(&mut self, events: Vec<egui::Event>, show: impl FnMut(&mut Ui)) -> FullOutput {
        self.seconds += 1.0 / 60.0;
        let size = Vec2::from(self.pixels.map(|side| side as f32)) / self.pixels_per_point;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, size));
        let mut input = RawInput {
            screen_rect,
            events,
            time: Some(self.seconds),
            max_texture_side: Some(MAX_SIDE as usize),
            ..RawInput::default()
        };
        input.viewports.entry(input.viewport_id).or_default().native_pixels_per_point = Some(self.pixels_per_point);
        self.ctx.run_ui(input, show)
    }
}

/// A graphics device, for drawing one [`Screen`]'s frames.
pub struct Gpu(pub RenderState);

impl Gpu {
    pub fn open() -> Result<Self, Message> {
        let configuration = WgpuConfiguration::default();
        let options = RendererOptions { dithering: false, ..RendererOptions::default() };
        let state = pollster::block_on(async {
            RenderState::create(&configuration, &configuration.wgpu_setup.new_instance().await, None, options).await
        });
        let state = state.map_err(|_| msg!("no-graphics-driver"))?;
        super::install(&state);
        Ok(Self(state))
    }

    /// Every frame's textures must come through here, whether or not that frame is drawn.
    pub fn take_textures(&self, output: &mut FullOutput) {
        let mut renderer = self.0.renderer.write();
        for (id, changes) in output.textures_delta.set.drain() {
            changes.iter().for_each(|change| renderer.update_texture(&self.0.device, &self.0.queue, id, change));
        }
        output.textures_delta.free.drain().for_each(|id| renderer.free_texture(&id));
    }

    pub fn canvas(&self, screen: &Screen) -> wgpu::Texture {
        canvas(&self.0.device, screen.pixels, self.0.target_format, 1, wgpu::TextureUsages::COPY_SRC)
    }

    /// Draws a frame, and waits until its pixels are there.
    pub fn draw_on(&self, texture: &wgpu::Texture, screen: &Screen, mut output: FullOutput) -> Result<(), Message> {
        self.take_textures(&mut output);
        let RenderState { device, queue, .. } = &self.0;
        let mut renderer = self.0.renderer.write();
        let descriptor = ScreenDescriptor { size_in_pixels: screen.pixels, pixels_per_point: screen.pixels_per_point };
        let primitives = screen.ctx.tessellate(output.shapes, screen.pixels_per_point);

        let mut encoder = device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
        let prepared = renderer.update_buffers(device, queue, &mut encoder, &primitives, &descriptor);
        let view = texture.create_view(&wgpu::TextureViewDescriptor::default());
        let pass = begin_pass(&mut encoder, &view, wgpu::Color::BLACK);
        renderer.render(&mut pass.forget_lifetime(), &primitives, &descriptor);
        queue.submit(prepared.into_iter().chain([encoder.finish()]));
        self.wait()
    }

    pub fn draw(&self, screen: &Screen, output: FullOutput) -> Result<image::RgbaImage, Message> {
        let (device, texture) = (&self.0.device, self.canvas(screen));
        self.draw_on(&texture, screen, output)?;
        let mut encoder = device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
        let [width, height] = screen.pixels;
        let padded_row = (width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let usage = wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ;
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: u64::from(padded_row * height),
            usage,
            mapped_at_creation: false,
        });
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(padded_row), ..Default::default() };
        encoder.copy_texture_to_buffer(
            texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            texture.size(),
        );
        self.0.queue.submit([encoder.finish()]);

        let bytes = self.read(&buffer)?;
        let rows: Vec<&[u8]> = bytes.chunks(padded_row as usize).map(|row| &row[..width as usize * 4]).collect();
        Ok(image::RgbaImage::from_raw(width, height, rows.concat()).expect("the buffer holds every row"))
    }

    fn wait(&self) -> Result<(), Message> {
        self.0
            .device
            .poll(wgpu::PollType::wait_indefinitely())
            .map(drop)
            .map_err(|error| msg!("gpu-failed", cause = error))
    }

    /// Waits for the GPU, and copies out a buffer that was made for mapping.
    pub fn read(&self, buffer: &wgpu::Buffer) -> Result<Vec<u8>, Message> {
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        self.wait()?;
        Ok(buffer.get_mapped_range(..).map_err(|error| msg!("gpu-failed", cause = error))?.to_vec())
    }
}
