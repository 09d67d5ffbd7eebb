//! A look at what is about to be exported.

use eframe::egui_wgpu::RenderState;
use egui::{Align2, Color32, ColorImage, Rect, Role, Sense, Stroke, TextureHandle, Theme, Ui, pos2, vec2};
use image::RgbaImage;

use super::advance;
use crate::{
    app::widgets,
    export::{self, Format, Job, Options, table},
    render::{Palette, headless::Gpu, typeset},
    sandbox::Sandbox,
    tr,
};

const HEIGHT: f32 = 280.0;
const ROW_HEIGHT: f32 = 20.0;

#[derive(Default)]
pub struct Preview {
    /// What was last asked for, and whether that was for paper.
    asked: Option<(Options, bool)>,
    job: Option<Job<RgbaImage>>,
    /// It stays until the next one is ready, so that nothing flickers.
    picture: Option<TextureHandle>,
}

impl Preview {
    pub fn show_ui(
        &mut self,
        ui: &mut Ui,
        sandbox: &mut Sandbox,
        format: Format,
        options: &Options,
        gpu: Option<&RenderState>,
    ) {
        let palette = Palette::of(ui.ctx());
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
        widgets::name(&response, Role::Image, &tr!("export-preview"));
        ui.painter().rect_filled(rect, 8.0, palette.well);
        let room = rect.shrink(12.0);
        let (size, theme, is_projected) = match format {
            Format::Csv => return columns_ui(ui, room, sandbox),
            Format::Worksheet | Format::AnswerKey => ([720, 450], Theme::Light, false),
            Format::Png | Format::Svg | Format::Gif => (options.size, options.theme, options.is_projected),
        };
        let wanted = (Options { size, theme, is_projected, ..Options::default() }, format.is_paper());
        if let Some(gpu) = gpu.filter(|_| self.job.is_none() && self.asked.as_ref() != Some(&wanted)) {
            // Twice as fine as it is shown, since thin lines would break up. Saving reports any trouble.
            let pixels = room.size() * ui.pixels_per_point() * 2.0;
            let mut cover = format.is_paper().then(|| Sandbox::cover(sandbox.lesson().clone()));
            self.job = export::preview(cover.as_mut().unwrap_or(sandbox), &wanted.0, pixels, Gpu::beside(gpu)).ok();
            self.asked = Some(wanted);
        }
        if let Some(Ok(image)) = advance(ui, &mut self.job) {
            let pixels = ColorImage::from_rgba_unmultiplied([image.width() as usize, image.height() as usize], &image);
            self.picture = Some(ui.ctx().load_texture("export preview", pixels, egui::TextureOptions::LINEAR));
        }
        if let Some(picture) = &self.picture {
            let size = picture.resolution_vec2();
            let shown = Rect::from_center_size(room.center(), size * (room.size() / size).min_elem());
            ui.painter().image(picture.id(), shown, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
            ui.painter().rect_stroke(shown, 0.0, Stroke::new(1.0, palette.faint), egui::StrokeKind::Outside);
        }
    }
}

/// The first few columns, each with what it holds now.
fn columns_ui(ui: &Ui, room: Rect, sandbox: &Sandbox) {
    let palette = Palette::of(ui.ctx());
    let cells: Vec<_> = table::cells(&sandbox.readouts().unwrap_or_default()).collect();
    let fitting = (room.height() / ROW_HEIGHT) as usize - 1;
    let left_of = |row: usize| room.left_top() + vec2(4.0, (row as f32 + 0.5) * ROW_HEIGHT);
    for (row, (name, cell)) in cells.iter().take(fitting).enumerate() {
        let (left, color) = (left_of(row), sandbox.lesson().ink_of(name).map_or(palette.text, |ink| palette.ink(ink)));
        widgets::paint_text(ui, left, Align2::LEFT_CENTER, name, typeset::mono(12.5), color);
        widgets::paint_text(
            ui,
            pos2(room.right() - 4.0, left.y),
            Align2::RIGHT_CENTER,
            cell,
            typeset::mono(12.5),
            palette.strong,
        );
    }
    if cells.len() > fitting {
        let more = tr!("export-more-columns", count = cells.len() - fitting);
        widgets::paint_text(ui, left_of(fitting), Align2::LEFT_CENTER, &more, typeset::regular(13.0), palette.muted);
    }
}
