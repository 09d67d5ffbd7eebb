//! Draws a swarm: as triangles, or where a CPU stands in for the GPU and the members are dust, by stamping them.

mod stamping;
mod triangles;

use eframe::{
    egui_wgpu::{self, CallbackResources, CallbackTrait, ScreenDescriptor},
    wgpu,
};
use egui::{Id, Painter, Shape};
use glam::UVec2;
use stamping::Stamping;
use triangles::Triangles;

use super::{Viewport, gpu, recent::Recent, viewport::from_egui};
use crate::draw::{PixelGrid, Swarm};

struct Job {
    id: Id,
    pass: u64,
    swarm: Swarm,
    grid: PixelGrid,
    /// The corner and the size of what is painted, in pixels.
    part: [UVec2; 2],
}

enum Held {
    Triangles(Triangles),
    Stamping(Stamping),
}

struct Resources {
    window_format: wgpu::TextureFormat,
    is_software: bool,
    /// Each is built on first use.
    triangles: Option<wgpu::RenderPipeline>,
    stamping: Option<wgpu::RenderPipeline>,
    held: Recent<Id, Held>,
}

pub(super) fn install(state: &egui_wgpu::RenderState) {
    let resources = Resources {
        window_format: state.target_format,
        is_software: state.adapter.get_info().device_type == wgpu::DeviceType::Cpu,
        triangles: None,
        stamping: None,
        held: Recent::default(),
    };
    state.renderer.write().callback_resources.insert(resources);
}

pub(super) fn callback(painter: &Painter, id: Id, swarm: &Swarm, viewport: &Viewport) -> Option<Shape> {
    let (rect, pixels_per_point) = (viewport.painted_part(viewport.visible(), painter), painter.pixels_per_point());
    let job = Job {
        id,
        pass: painter.ctx().cumulative_pass_nr(),
        swarm: swarm.clone(),
        grid: viewport.pixel_grid(pixels_per_point),
        part: [rect.min, rect.size().to_pos2()].map(|points| (from_egui(points) * pixels_per_point).round().as_uvec2()),
    };
    (rect.is_positive() && !swarm.centers.is_empty()).then(|| egui_wgpu::Callback::new_paint_callback(rect, job).into())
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
        let Some(Resources { window_format, is_software, triangles, stamping, held }) = resources.get_mut() else {
            return Vec::new();
        };
        let swarm = &self.swarm;
        held.renew(self.id, self.pass, |old| {
            if *is_software && swarm.dust_on.is_some() {
                let pipeline = stamping.get_or_insert_with(|| gpu::copy_pipeline(device, *window_format));
                let mut stamping = match old {
                    Some(Held::Stamping(old)) if old.size() == self.part[1] => old,
                    _ => Stamping::new(device, pipeline, self.part[1]),
                };
                stamping.prepare(queue, swarm, self.grid, self.part[0]);
                Held::Stamping(stamping)
            } else {
                let pipeline = triangles.get_or_insert_with(|| triangles::pipeline(device, *window_format));
                let mut triangles = match old {
                    Some(Held::Triangles(old)) if old.image_id == swarm.image.id => old,
                    _ => Triangles::new(device, queue, pipeline, &swarm.image),
                };
                triangles.prepare(device, queue, swarm, self.grid, self.part);
                Held::Triangles(triangles)
            }
        });
        Vec::new()
    }

    fn paint(
        &self,
        info: egui::PaintCallbackInfo,
        pass: &mut wgpu::RenderPass<'static>,
        resources: &CallbackResources,
    ) {
        let Some(ours) = resources.get::<Resources>() else { return };
        match (ours.held.get(&self.id), &ours.triangles, &ours.stamping) {
            (Some(Held::Triangles(triangles)), Some(pipeline), _) => {
                pass.set_pipeline(pipeline);
                triangles.paint(pass);
            }
            (Some(Held::Stamping(stamping)), _, Some(pipeline)) => {
                pass.set_pipeline(pipeline);
                stamping.paint(&info, pass);
            }
            _ => {}
        }
    }
}
