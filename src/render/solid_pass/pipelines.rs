//! The GPU programs that draw a solid, built from a rule when they are first needed.

use std::{
    collections::HashMap,
    pin::pin,
    sync::Arc,
    task::{Context, Poll, Waker},
};

use eframe::wgpu;

use super::{geometry::Vertex, jobs::Draw};
use crate::{
    draw::{BASE_COLOR, Solid},
    render::gpu::{canvas, copy_pipeline, pipeline_descriptor, pipeline_layout, texture_entry, uniform_entry},
    rule::{MAP_SLOTS, Rule, Values},
};

pub const COLOR_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
pub const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;
pub const SAMPLES: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    LitPerVertex,
    LitPerPixel,
    BackFaces,
    Wireframe,
    NormalLines,
    /// A piece of a shot. A rule is for either this stage or the others.
    Shot,
}

pub struct Pipelines {
    pub layout: wgpu::BindGroupLayout,
    /// Fills the slots that a rule has no map for.
    pub no_map: wgpu::TextureView,
    pub copy: wgpu::RenderPipeline,
    /// The newest last. Two rules are on screen when a learner's is compared with the solution.
    by_rule: Vec<ForRule>,
}

struct ForRule {
    rule: Arc<Rule>,
    switches: Values,
    has_base_color: bool,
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
        let map = |binding| texture_entry(binding, false);
        let entries: Vec<_> = (0..2).map(uniform_entry).chain((2..).take(MAP_SLOTS).map(map)).collect();
        let layout =
            device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries });
        let no_map = canvas(device, [1, 1], COLOR_FORMAT, 1, wgpu::TextureUsages::TEXTURE_BINDING)
            .create_view(&wgpu::TextureViewDescriptor::default());
        Self { layout, no_map, copy: copy_pipeline(device, window_format), by_rule: Vec::new() }
    }

    pub fn get(
        &mut self,
        device: &wgpu::Device,
        rule: &Arc<Rule>,
        switches: &Values,
        draw: &Draw,
    ) -> Option<wgpu::RenderPipeline> {
        // A model's own texture comes after the rule's maps.
        let (stage, has_base_color) = (draw.stage, draw.images.len() > rule.interface().maps.len());
        let known = self.by_rule.iter().position(|built| {
            built.rule.source() == rule.source()
                && built.switches == *switches
                && built.has_base_color == has_base_color
        });
        let built = known.map(|index| self.by_rule.remove(index)).unwrap_or_else(|| {
            let source = wgpu::ShaderSource::Wgsl(shader_source(rule, switches, has_base_color, stage).into());
            let shader = caught(device, || {
                device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some("rule"), source })
            });
            ForRule { rule: rule.clone(), switches: switches.clone(), has_base_color, shader, stages: HashMap::new() }
        });
        self.by_rule.drain(..self.by_rule.len().saturating_sub(2));
        self.by_rule.push(built);
        let ForRule { shader, stages, .. } = self.by_rule.last_mut()?;
        let (shader, layout) = (shader.as_ref()?, &self.layout);
        stages.entry(stage).or_insert_with(|| caught(device, || create(device, shader, layout, stage))).clone()
    }
}

fn shader_source(rule: &Rule, switches: &Values, has_base_color: bool, stage: Stage) -> String {
    if stage == Stage::Shot {
        return rule.gpu_source_fixing(switches) + include_str!("../../../assets/shaders/shot.wgsl");
    }
    let interface = rule.interface();
    let stretched = if Solid::stretches_normals(interface) {
        "sudut_stretch_normal(n); return stretched_normal;"
    } else {
        "return n;"
    };
    let alpha = if Solid::is_see_through(interface) { "saturate(alpha)" } else { "1.0" };
    let optional = format!(
        "fn sudut_stretched(n: vec3f) -> vec3f {{ {stretched} }}\nfn sudut_alpha() -> f32 {{ return {alpha}; }}\n\
         const sudut_has_base_color = {has_base_color};\n"
    );
    rule.gpu_source_fixing(switches)
        + &optional
        + &BASE_COLOR.gpu_source(interface.maps.len())
        + include_str!("../../../assets/shaders/solid.wgsl")
}

fn create(
    device: &wgpu::Device,
    shader: &wgpu::ShaderModule,
    uniforms: &wgpu::BindGroupLayout,
    stage: Stage,
) -> wgpu::RenderPipeline {
    let (entry_points, cull_mode) = match stage {
        Stage::LitPerVertex => (["sudut_light_vertex", "sudut_blend_colors"], Some(wgpu::Face::Back)),
        Stage::LitPerPixel => (["sudut_pass_normal", "sudut_light_pixel"], Some(wgpu::Face::Back)),
        Stage::BackFaces => (["sudut_reverse_normal", "sudut_light_pixel"], Some(wgpu::Face::Front)),
        Stage::Wireframe => (["sudut_mark_corner", "sudut_wire"], Some(wgpu::Face::Back)),
        Stage::NormalLines => (["sudut_normal_line", "sudut_plain"], None),
        Stage::Shot => (["sudut_place_vertex", "sudut_paint_pixel"], None),
    };
    let topology = if stage == Stage::NormalLines {
        wgpu::PrimitiveTopology::LineList
    } else {
        wgpu::PrimitiveTopology::TriangleList
    };
    let vertices = wgpu::VertexBufferLayout {
        array_stride: size_of::<Vertex>() as u64,
        step_mode: wgpu::VertexStepMode::Vertex,
        attributes: &Vertex::ATTRIBUTES,
    };
    // The wireframe goes over the same triangles again, so it is nudged towards the eye.
    let is_overlay = stage == Stage::Wireframe;
    let target = wgpu::ColorTargetState {
        blend: matches!(stage, Stage::Wireframe | Stage::LitPerPixel | Stage::BackFaces)
            .then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
        ..COLOR_FORMAT.into()
    };
    device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
        layout: Some(&pipeline_layout(device, &[Some(uniforms)])),
        primitive: wgpu::PrimitiveState { topology, cull_mode, ..Default::default() },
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
