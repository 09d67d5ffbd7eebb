//! Draws a solid or a shot on the GPU, into a target of its own with depth and multisampling, and only when it has
//! changed.

mod geometry;
mod jobs;
mod pipelines;

use std::{collections::HashMap, sync::Arc};

use eframe::{
    egui_wgpu::{self, CallbackResources, CallbackTrait, ScreenDescriptor},
    wgpu,
};
use egui::{Context, Id};
use geometry::{Part, Shape};
use jobs::{Call, Draw, Job};
pub(super) use jobs::{shot, solid};
use pipelines::{COLOR_FORMAT, DEPTH_FORMAT, Pipelines, SAMPLES};

use super::{
    gpu::{self, bind_group, canvas},
    recent::Recent,
};
use crate::{
    draw::{Image, pack_map},
    rule::{MAP_SLOTS, Map, Rule, Values},
};

struct Resources {
    window_format: wgpu::TextureFormat,
    /// llvmpipe runs both sides of every `if`, and so would read every map that a rule has switched off.
    runs_every_branch: bool,
    pipelines: Option<Pipelines>,
    targets: Recent<Id, Target>,
    uploads: Uploads,
}

struct Target {
    /// What the picture now holds.
    drawn: Job,
    attachments: Attachments,
}

struct Attachments {
    samples: wgpu::TextureView,
    depth: wgpu::TextureView,
    resolved: wgpu::TextureView,
    picture: wgpu::BindGroup,
}

/// The meshes and images that some target draws.
#[derive(Default)]
struct Uploads {
    shapes: Vec<(Shape, Arc<[Part]>)>,
    /// By the image's id, and whether it is packed.
    textures: HashMap<(u64, bool), wgpu::TextureView>,
}

/// The last rule that the driver would not build a shader from.
#[derive(Clone)]
struct Refused(Arc<Rule>);

/// Whether the driver has refused this rule, so that what it would draw is missing.
pub fn is_refused(ctx: &Context, rule: &Rule) -> bool {
    ctx.data(|data| data.get_temp(Id::NULL)).is_some_and(|Refused(refused)| refused.source() == rule.source())
}

pub(super) fn install(state: &egui_wgpu::RenderState) {
    let resources = Resources {
        window_format: state.target_format,
        runs_every_branch: state.adapter.get_info().name.contains("llvmpipe"),
        pipelines: None,
        targets: Recent::default(),
        uploads: Uploads::default(),
    };
    state.renderer.write().callback_resources.insert(resources);
}

impl Uploads {
    fn parts(&mut self, device: &wgpu::Device, queue: &wgpu::Queue, shape: &Shape) -> Arc<[Part]> {
        let known = self.shapes.iter().find(|(known, _)| known == shape).map(|(_, parts)| parts.clone());
        known.unwrap_or_else(|| self.shapes.push_mut((shape.clone(), shape.upload(device, queue))).1.clone())
    }

    fn texture(
        &mut self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        image: &Image,
        map: Option<&Map>,
    ) -> wgpu::TextureView {
        let packed = map.filter(|map| map.is_packed());
        let upload =
            || gpu::upload(device, queue, packed.map(|map| pack_map(map, image)).as_ref().unwrap_or(&image.texels));
        self.textures.entry((image.id, packed.is_some())).or_insert_with(upload).clone()
    }

    fn bind(
        &mut self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        pipelines: &Pipelines,
        draw: &Draw,
        maps: &[Map],
    ) -> wgpu::BindGroup {
        let buffers = [bytemuck::cast_slice(&draw.frame), bytemuck::bytes_of(&draw.uniforms)]
            .map(|contents| gpu::filled_buffer(device, contents, wgpu::BufferUsages::UNIFORM));
        let mut views: Vec<_> = draw
            .images
            .iter()
            .enumerate()
            .map(|(slot, image)| self.texture(device, queue, image, maps.get(slot)))
            .collect();
        views.resize(MAP_SLOTS, pipelines.no_map.clone());
        let textures = views.iter().map(wgpu::BindingResource::TextureView);
        bind_group(device, &pipelines.layout, buffers.iter().map(wgpu::Buffer::as_entire_binding).chain(textures))
    }

    fn keep_only_for(&mut self, targets: &Recent<Id, Target>) {
        let draws = || targets.values().flat_map(|target| target.drawn.draws.iter());
        self.shapes.retain(|(shape, _)| draws().any(|draw| draw.shape == *shape));
        self.textures.retain(|&(id, _), _| draws().flat_map(|draw| &draw.images).any(|image| image.id == id));
    }
}

impl CallbackTrait for Call {
    fn prepare(
        &self,
        device: &wgpu::Device,
        queue: &wgpu::Queue,
        _: &ScreenDescriptor,
        encoder: &mut wgpu::CommandEncoder,
        resources: &mut CallbackResources,
    ) -> Vec<wgpu::CommandBuffer> {
        let Some(Resources { window_format, runs_every_branch, pipelines, targets, uploads }) = resources.get_mut()
        else {
            return Vec::new();
        };
        let Self { job, ctx } = self;
        let pipelines = pipelines.get_or_insert_with(|| Pipelines::new(device, *window_format));
        targets.renew(job.id, job.pass, |old| {
            let is_current = old.as_ref().is_some_and(|old| job.looks_like(&old.drawn));
            let attachments = old
                .filter(|old| old.drawn.size == job.size)
                .map_or_else(|| Attachments::new(device, pipelines, job.size), |old| old.attachments);
            if !is_current {
                let mut pass = attachments.begin_pass(encoder);
                let switches = if *runs_every_branch { job.switches.clone() } else { Values::default() };
                for draw in job.draws.iter() {
                    let Some(pipeline) = pipelines.get(device, &job.rule, &switches, draw) else {
                        ctx.data_mut(|data| data.insert_temp(Id::NULL, Refused(job.rule.clone())));
                        ctx.request_repaint();
                        continue;
                    };
                    pass.set_pipeline(&pipeline);
                    pass.set_bind_group(
                        0,
                        &uploads.bind(device, queue, pipelines, draw, job.rule.interface().maps),
                        &[],
                    );
                    uploads.parts(device, queue, &draw.shape).iter().for_each(|part| part.draw(&mut pass));
                }
            }
            Target { drawn: job.clone(), attachments }
        });
        uploads.keep_only_for(targets);
        Vec::new()
    }

    fn paint(&self, _: egui::PaintCallbackInfo, pass: &mut wgpu::RenderPass<'static>, resources: &CallbackResources) {
        let Some(Resources { pipelines: Some(pipelines), targets, .. }) = resources.get() else { return };
        let Some(target) = targets.get(&self.job.id) else { return };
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
        Self {
            samples: view(COLOR_FORMAT, SAMPLES, wgpu::TextureUsages::empty()),
            depth: view(DEPTH_FORMAT, SAMPLES, wgpu::TextureUsages::empty()),
            picture: gpu::bind_copied(device, &pipelines.copy, &resolved),
            resolved,
        }
    }

    fn begin_pass<'a>(&self, encoder: &'a mut wgpu::CommandEncoder) -> wgpu::RenderPass<'a> {
        encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &self.samples,
                resolve_target: Some(&self.resolved),
                depth_slice: None,
                ops: wgpu::Operations {
                    load: wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT),
                    store: wgpu::StoreOp::Discard,
                },
            })],
            depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
                view: &self.depth,
                depth_ops: Some(wgpu::Operations { load: wgpu::LoadOp::Clear(1.0), store: wgpu::StoreOp::Discard }),
                stencil_ops: None,
            }),
            ..Default::default()
        })
    }
}
