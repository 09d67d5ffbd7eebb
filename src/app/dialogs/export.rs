//! Exporting the scene as a picture, an animation, a table or a worksheet.

use eframe::egui_wgpu::RenderState;
use egui::Ui;

use crate::sandbox::Sandbox;

#[derive(Default)]
pub struct Export {}

impl Export {
    pub fn show_ui(&mut self, _ui: &mut Ui, _sandbox: &Sandbox, _gpu: Option<&RenderState>) {}
}
