//! Fills large areas with a shader that does nothing else.
//!
//! egui's one shader samples a texture for every pixel. Without a GPU, doing that for the backgrounds alone takes
//! several frames' worth of time.

use eframe::{
    egui_wgpu::{self, CallbackResources, CallbackTrait},
    wgpu,
};
use egui::{Color32, Painter, Rect};

use super::gpu::pipeline_descriptor;

struct Pipeline(wgpu::RenderPipeline);

struct Backdrop(Color32);

pub(super) fn install(state: &egui_wgpu::RenderState) {
    let module = state.device.create_shader_module(wgpu::include_wgsl!("../../assets/shaders/flat.wgsl"));
    let constant = wgpu::BlendComponent { src_factor: wgpu::BlendFactor::Constant, ..wgpu::BlendComponent::REPLACE };
    let target = wgpu::ColorTargetState {
        blend: Some(wgpu::BlendState { color: constant, alpha: constant }),
        ..state.target_format.into()
    };
    let pipeline =
        state.device.create_render_pipeline(&pipeline_descriptor(&module, ["cover", "white"], &[], &[Some(target)]));
    state.renderer.write().callback_resources.insert(Pipeline(pipeline));
}

/// Paints a rectangle in an opaque colour.
pub fn backdrop(painter: &Painter, rect: Rect, color: Color32) {
    painter.add(egui_wgpu::Callback::new_paint_callback(rect, Backdrop(color)));
}

impl CallbackTrait for Backdrop {
    fn paint(&self, _: egui::PaintCallbackInfo, pass: &mut wgpu::RenderPass<'static>, resources: &CallbackResources) {
        let Some(Pipeline(pipeline)) = resources.get() else { return };
        let [r, g, b, a] = self.0.to_normalized_gamma_f32().map(f64::from);
        pass.set_pipeline(pipeline);
        pass.set_blend_constant(wgpu::Color { r, g, b, a });
        pass.draw(0..3, 0..1);
    }
}
