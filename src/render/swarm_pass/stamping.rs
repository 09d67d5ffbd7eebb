//! Shows a swarm that the CPU has stamped, as one picture.

use eframe::wgpu;
use glam::UVec2;

use crate::{
    draw::{PixelGrid, Stamped, Swarm},
    render::gpu,
};

pub struct Stamping {
    stamped: Stamped,
    texture: wgpu::Texture,
    group: wgpu::BindGroup,
    /// The corner and the size of what the texture holds of this frame.
    shown: Option<[UVec2; 2]>,
}

impl Stamping {
    pub fn new(device: &wgpu::Device, pipeline: &wgpu::RenderPipeline, size: UVec2) -> Self {
        let texture = gpu::writable_texture(device, size.into());
        let group = gpu::bind_copied(device, pipeline, &texture.create_view(&Default::default()));
        Self { stamped: Stamped::default(), texture, group, shown: None }
    }

    pub fn size(&self) -> UVec2 {
        UVec2::new(self.texture.width(), self.texture.height())
    }

    pub fn prepare(&mut self, queue: &wgpu::Queue, swarm: &Swarm, grid: PixelGrid, corner: UVec2) {
        self.stamped.stamp(swarm, grid, [corner, self.size()]);
        self.shown = self.stamped.touched().map(|(corner, size, bytes)| {
            let origin = wgpu::Origin3d { x: corner.x, y: corner.y, z: 0 };
            queue.write_texture(
                wgpu::TexelCopyTextureInfo { origin, ..self.texture.as_image_copy() },
                bytes,
                wgpu::TexelCopyBufferLayout {
                    bytes_per_row: Some(self.stamped.row_bytes() as u32),
                    ..Default::default()
                },
                wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
            );
            [corner, size]
        });
    }

    pub fn paint(&self, info: &egui::PaintCallbackInfo, pass: &mut wgpu::RenderPass<'static>) {
        let Some([corner, size]) = self.shown else { return };
        let viewport = info.viewport_in_pixels();
        let screen = UVec2::from(info.screen_size_px);
        let start = (corner + UVec2::new(viewport.left_px as u32, viewport.top_px as u32)).min(screen);
        let size = size.min(screen - start);
        pass.set_scissor_rect(start.x, start.y, size.x, size.y);
        pass.set_bind_group(0, &self.group, &[]);
        pass.draw(0..3, 0..1);
    }
}
