//! From a drawing to pixels, and from a pixel back to the reasons for it.
//!
//! [`Sheet::lay_out`] turns a drawing into marks on the screen. Painting, hovering and the probe all read those same
//! marks, so they cannot disagree.

mod arrange;
mod canvas_pass;
mod device;
pub mod editable;
mod formula;
mod gpu;
mod grid;
pub mod headless;
mod labels;
mod mesh_pass;
mod paint;
mod palette;
mod pane;
pub mod probe;
mod recent;
mod sheet;
mod solid_pass;
mod strokes;
mod swarm_pass;
mod textures;
pub mod typeset;
mod viewport;

pub use device::{Loss, configuration};
pub use formula::Typeset;
pub use mesh_pass::Batch;
pub use palette::Palette;
pub use pane::KNOB_RADIUS;
pub use sheet::{Framing, Sheet};
pub use solid_pass::is_refused;
pub use viewport::{Viewport, zoom_for, zoom_to_show};

/// The panels have no fill of their own, since clearing is far quicker in software than painting a rectangle.
pub fn background(visuals: &egui::Visuals) -> [f32; 4] {
    visuals.panel_fill.to_normalized_gamma_f32()
}

/// Has a window draw with our own passes.
pub fn install_in(window: &eframe::CreationContext<'_>) {
    if let Some(state) = &window.wgpu_render_state {
        install(state);
        window.egui_ctx.add_plugin(mesh_pass::InWindow(state.clone()));
    }
}

/// Adds our own passes to egui's renderer.
fn install(state: &eframe::egui_wgpu::RenderState) {
    canvas_pass::install(state);
    mesh_pass::install(state);
    solid_pass::install(state);
    swarm_pass::install(state);
}
