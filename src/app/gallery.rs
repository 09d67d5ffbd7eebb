//! The opening screen: a card for each lesson, with a picture drawn by its own scene.

use std::{collections::HashMap, sync::Arc};

use egui::{Align2, CentralPanel, CursorIcon, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, UiBuilder, vec2};

use super::{
    Destination,
    navigation::chapter_title,
    widgets::{self, Icon},
};
use crate::{
    lesson::Lesson,
    render::{
        Framing, Palette, Sheet, backdrop,
        typeset::{self, Run, TextBlock},
    },
    sandbox::{Picture, Sandbox, progress::Progress},
    text::markdown,
    tr,
};

const GAP: f32 = 18.0;
const LEAST_CARD_WIDTH: f32 = 225.0;
const MOST_WIDTH: f32 = 1400.0;
const CAPTION_HEIGHT: f32 = 104.0;

#[derive(Default)]
pub struct Gallery {
    /// Each is made when its card first comes into view.
    covers: HashMap<usize, Arc<Picture>>,
}

impl Gallery {
    pub fn show_ui(&mut self, ui: &mut Ui, lessons: &[Arc<Lesson>], progress: &Progress) -> Option<Destination> {
        let palette = Palette::of(ui.ctx());
        let mut chosen = None;
        CentralPanel::no_frame().show(ui, |ui| {
            backdrop(ui.painter(), ui.max_rect(), palette.scene);
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                let page = ui.max_rect().shrink2(vec2(((ui.available_width() - MOST_WIDTH) / 2.0).max(28.0), 0.0));
                ui.scope_builder(UiBuilder::new().max_rect(page), |ui| {
                    ui.add_space(22.0);
                    widgets::text_ui(ui, &tr!("gallery-title"), typeset::bold(26.0), palette.strong);
                    ui.add_space(-8.0);
                    widgets::text_ui(ui, &tr!("gallery-subtitle"), typeset::regular(15.0), palette.muted);
                    ui.add_space(10.0);

                    let columns = (((page.width() + GAP) / (LEAST_CARD_WIDTH + GAP)) as usize).clamp(1, 4);
                    let width = ((page.width() + GAP) / columns as f32 - GAP).floor();
                    ui.spacing_mut().item_spacing = vec2(GAP, GAP);
                    ui.horizontal_wrapped(|ui| {
                        for (index, lesson) in lessons.iter().enumerate() {
                            if self.card_ui(ui, index, lesson, width, progress) {
                                chosen = Some(Destination::Lesson(lesson.id.clone()));
                            }
                        }
                    });
                    ui.add_space(4.0);
                });
            });
        });
        chosen
    }

    fn card_ui(&mut self, ui: &mut Ui, index: usize, lesson: &Arc<Lesson>, width: f32, progress: &Progress) -> bool {
        let palette = Palette::of(ui.ctx());
        let (rect, response) =
            ui.allocate_exact_size(vec2(width, (width * 0.6).round() + CAPTION_HEIGHT), Sense::click());
        widgets::name(&response, Role::Link, lesson.title());
        if !ui.is_rect_visible(rect) {
            return response.clicked();
        }
        let outline =
            if response.hovered() { Stroke::new(1.5, palette.accent_ink) } else { Stroke::new(1.0, palette.border) };
        ui.painter().rect(rect, 10.0, palette.panel, outline, StrokeKind::Inside);
        widgets::focus_ring(ui, &response, rect, 10.0);

        let picture = rect.with_max_y(rect.bottom() - CAPTION_HEIGHT).shrink(7.0);
        let cover = self.covers.entry(index).or_insert_with(|| Sandbox::cover(lesson.clone()).picture(None));
        let sheet = Sheet::lay_out(ui.ctx(), &cover.drawing, Framing { is_thumbnail: true, ..Framing::plain(picture) });
        sheet.paint(&ui.painter_at(picture), response.id, None);
        // A thick outline in the card's colour rounds the picture's corners.
        ui.painter().rect_stroke(picture.shrink(1.0), 6.0, Stroke::new(4.0, palette.panel), StrokeKind::Outside);

        caption(
            ui,
            Rect::from_min_max(picture.left_bottom() + vec2(8.0, 10.0), rect.max - vec2(14.0, 0.0)),
            lesson,
            progress,
        );
        response.on_hover_cursor(CursorIcon::PointingHand).clicked()
    }
}

fn caption(ui: &Ui, rect: Rect, lesson: &Lesson, progress: &Progress) {
    let palette = Palette::of(ui.ctx());
    widgets::paint_text(
        ui,
        rect.min,
        Align2::LEFT_TOP,
        &chapter_title(lesson).to_uppercase(),
        typeset::bold(10.5),
        palette.accent_ink,
    );
    widgets::paint_text(
        ui,
        rect.min + vec2(0.0, 16.0),
        Align2::LEFT_TOP,
        lesson.title(),
        typeset::bold(16.0),
        palette.strong,
    );
    let summary =
        lesson.prose.opening().blocks.first().map(|block| markdown::plain_text(block.spans())).unwrap_or_default();
    let summary =
        TextBlock::paragraph(ui.ctx(), &[Run::new(summary, typeset::regular(12.5), palette.muted)], rect.width());
    summary.paint(&ui.painter_at(rect), rect.min + vec2(0.0, 38.0), None);

    let (solved, all) = (progress.of(lesson).solved_count(lesson), lesson.spec.challenges.len());
    if solved > 0 {
        let color = if solved == all { palette.good } else { palette.muted };
        let count = widgets::paint_text(
            ui,
            rect.right_top(),
            Align2::RIGHT_TOP,
            &format!("{solved}/{all}"),
            typeset::regular(11.5),
            color,
        );
        Icon::Tick.paint(ui.painter(), count.left_center() - vec2(9.0, 0.0), 0.8, color);
    }
}
