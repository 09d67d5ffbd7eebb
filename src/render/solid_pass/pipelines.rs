//! The GPU programs that draw a solid, built from a rule when they are first needed.

use std::{
    collections::HashMap,
    pin::pin,
    sync::Arc,
    task::{Context, Poll, Waker},
};

use eframe::wgpu;

use crate::{
    render::gpu::{pipeline_descriptor, pipeline_layout},
    rule::Rule,
};

pub const COLOR_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
pub const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;
pub const SAMPLES: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    LitPerVertex,
    LitPerPixel,
    Wireframe,
    NormalLines,
}

pub struct Pipelines {
    pub uniforms_layout: wgpu::BindGroupLayout,
    pub copy: wgpu::RenderPipeline,
    /// The newest last. Two rules are on screen when a learner's is compared with the solution.
    by_rule: Vec<ForRule>,
}

struct ForRule {
    rule: Arc<Rule>,
    shader: Option<wgpu::ShaderModule>,
    stages: HashMap<Stage, Option<wgpu::RenderPipeline>>,
}

/// `None` if the driver refuses what `create` makes. Left uncaught, that would end the program.
fn caught<T>(device: &wgpu::Device, create: impl FnOnce() -> T) -> Option<T> {
    let scopes =
        [wgpu::ErrorFilter::Validation, wgpu::ErrorFilter::Internal].map(|filter| device.push_error_scope(filter));
    let created = create();
    let has_failed = |scope: wgpu::ErrorScopeGuard| {
        matches!(pin!(scope.pop()).poll(&mut Context::from_waker(Waker::noop())), Poll::Ready(Some(_)))
    };
    (scopes.into_iter().rev().map(has_failed).filter(|&failed| failed).count() == 0).then_some(created)
}

impl Pipelines {
    pub fn new(device: &wgpu::Device, window_format: wgpu::TextureFormat) -> Self {
        let uniform = |binding| wgpu::BindGroupLayoutEntry {
            binding,
            visibility: wgpu::ShaderStages::VERTEX_FRAGMENT,
            ty: wgpu::BindingType::Buffer {
                ty: wgpu::BufferBindingType::Uniform,
                has_dynamic_offset: false,
                min_binding_size: None,
            },
            count: None,
        };
        let uniforms_layout = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label: None,
            entries: &[uniform(0), uniform(1)],
        });
        let module = device.create_shader_module(wgpu::include_wgsl!("../../../assets/shaders/copy.wgsl"));
        let target = wgpu::ColorTargetState {
            blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
            ..window_format.into()
        };
        let copy =
            device.create_render_pipeline(&pipeline_descriptor(&module, ["cover", "copy"], &[], &[Some(target)]));
        Self { uniforms_layout, copy, by_rule: Vec::new() }
    }

    pub fn get(&mut self, device: &wgpu::Device, rule: &Arc<Rule>, stage: Stage) -> Option<wgpu::RenderPipeline> {
        let known = self.by_rule.iter().position(|built| built.rule.source() == rule.source());
        let built = known.map(|index| self.by_rule.remove(index)).unwrap_or_else(|| {
            let source = wgpu::ShaderSource::Wgsl(
                (rule.gpu_source() + include_str!("../../../assets/shaders/solid.wgsl")).into(),
            );
            let shader = caught(device, || {
                device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some("rule"), source })
            });
            ForRule { rule: rule.clone(), shader, stages: HashMap::new() }
        });
        self.by_rule.drain(..self.by_rule.len().saturating_sub(2));
        self.by_rule.push(built);
        let ForRule { shader, stages, .. } = self.by_rule.last_mut()?;
        let (shader, layout) = (shader.as_ref()?, &self.uniforms_layout);
        stages.entry(stage).or_insert_with(|| caught(device, || create(device, shader, layout, stage))).clone()
    }
}

fn create(
    device: &wgpu::Device,
    shader: &wgpu::ShaderModule,
    uniforms: &wgpu::BindGroupLayout,
    stage: Stage,
) -> wgpu::RenderPipeline {
    let (entry_points, topology) = match stage {
        Stage::LitPerVertex => (["sudut_light_vertex", "sudut_blend_colors"], wgpu::PrimitiveTopology::TriangleList),
        Stage::LitPerPixel => (["sudut_pass_normal", "sudut_light_pixel"], wgpu::PrimitiveTopology::TriangleList),
        Stage::Wireframe => (["sudut_mark_corner", "sudut_wire"], wgpu::PrimitiveTopology::TriangleList),
        Stage::NormalLines => (["sudut_normal_line", "sudut_blend_colors"], wgpu::PrimitiveTopology::LineList),
    };
    let vertices = wgpu::VertexBufferLayout {
        array_stride: size_of::<super::geometry::Vertex>() as u64,
        step_mode: wgpu::VertexStepMode::Vertex,
        attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x3],
    };
    // The wireframe goes over the same triangles again, so it is nudged towards the eye.
    let is_overlay = stage == Stage::Wireframe;
    let target = wgpu::ColorTargetState {
        blend: is_overlay.then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
        ..COLOR_FORMAT.into()
    };
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        layout: Some(&pipeline_layout(device, uniforms)),
        primitive: wgpu::PrimitiveState { topology, cull_mode: Some(wgpu::Face::Back), ..Default::default() },
        depth_stencil: Some(wgpu::DepthStencilState {
            format: DEPTH_FORMAT,
            depth_write_enabled: Some(true),
            depth_compare: Some(wgpu::CompareFunction::LessEqual),
            stencil: wgpu::StencilState::default(),
            bias: wgpu::DepthBiasState { constant: if is_overlay { -16 } else { 0 }, ..Default::default() },
        }),
        multisample: wgpu::MultisampleState { count: SAMPLES, ..Default::default() },
        ..pipeline_descriptor(shader, entry_points, &[Some(vertices)], &[Some(target)])
    })
}
