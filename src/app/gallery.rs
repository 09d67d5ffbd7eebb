//! The opening screen: what to do next, a search, and a card for each lesson, with a picture drawn by its own scene.

use std::{collections::HashMap, ops::RangeInclusive, sync::Arc};

use egui::{CentralPanel, CursorIcon, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, UiBuilder, vec2};

use super::{
    covers::Covers,
    language::wording,
    requests::{self, Request},
    widgets::{self, Button, Field, Icon, Look, direction},
};
use crate::{
    lesson::{Found, Lesson},
    render::{
        Framing, Palette, Sheet,
        typeset::{self, Run, TextBlock},
    },
    sandbox::progress::{LessonProgress, Progress, Store},
    text::Language,
    tr,
};

const GAP: f32 = 18.0;
const LEAST_CARD_WIDTH: f32 = 225.0;
const MOST_PICTURE_HEIGHT: f32 = 220.0;
const MOST_WIDTH: f32 = 1400.0;
/// A caption is taller where its summary needs more lines, up to a limit.
const CAPTION_HEIGHTS: RangeInclusive<f32> = 100.0..=160.0;
/// What a caption needs besides its summary: the title above, and the bar of progress below.
const CAPTION_TRIM: f32 = 43.0;
/// Where there is room for only one column, each card is a row with its picture at the start.
const ROW_HEIGHT: f32 = 112.0;

#[derive(Default)]
pub struct Gallery {
    covers: Covers,
    /// The height of each summary, at the width that it last had.
    summaries: HashMap<String, (f32, f32)>,
    query: String,
    /// The one that the covers and the search were made in.
    language: Language,
    /// The lessons that the query finds, best first, each with a term that it teaches.
    found: Vec<(Arc<Lesson>, Option<String>)>,
}

/// Where a card's parts go, measured from its corner.
struct Card {
    size: egui::Vec2,
    picture: Rect,
    words: Rect,
}

impl Card {
    fn new(width: f32, summary_height: f32, is_row: bool) -> Self {
        let caption = (summary_height + CAPTION_TRIM).clamp(*CAPTION_HEIGHTS.start(), *CAPTION_HEIGHTS.end());
        let height =
            if is_row { caption.max(ROW_HEIGHT) } else { (width * 0.6).min(MOST_PICTURE_HEIGHT).round() + caption };
        let rect = Rect::from_min_size(egui::Pos2::ZERO, vec2(width, height));
        let (picture, words) = if is_row {
            let side = (width * 0.4).round();
            (direction::inset(rect, 0.0, width - side), direction::inset(rect, side + 4.0, 10.0).with_min_y(8.0))
        } else {
            let (picture, words) = rect.split_top_bottom_at_y(height - caption);
            (picture, direction::inset(words, 15.0, 14.0).with_min_y(words.top() + 3.0))
        };
        Self { size: rect.size(), picture: picture.shrink(7.0), words }
    }
}

impl Gallery {
    pub fn show_ui(&mut self, ui: &mut Ui, lessons: &[Arc<Lesson>], store: &Store) {
        let (palette, progress) = (Palette::of(ui.ctx()), store.progress());
        self.covers.begin_frame(ui.ctx());
        CentralPanel::no_frame().show(ui, |ui| {
            ui.painter().rect_filled(ui.max_rect(), 0.0, palette.scene);
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                let margin = if widgets::is_compact(ui.ctx()) { 14.0 } else { 28.0 };
                let page = ui.max_rect().shrink2(vec2(((ui.available_width() - MOST_WIDTH) / 2.0).max(margin), 0.0));
                ui.scope_builder(UiBuilder::new().max_rect(page).layout(direction::downwards()), |ui| {
                    ui.add_space(22.0);
                    self.header_ui(ui, lessons, progress);
                    if !self.query.trim().is_empty() {
                        return self.found_ui(ui, progress);
                    }
                    for chapter in lessons.chunk_by(|a, b| a.spec.chapter == b.spec.chapter) {
                        ui.add_space(10.0);
                        widgets::text_ui(ui, &chapter_title(&chapter[0]), typeset::bold(18.0), palette.strong);
                        self.cards_ui(ui, chapter.iter().map(|lesson| (lesson, None)), progress);
                    }
                    ui.add_space(16.0);
                });
            });
        });
    }

    /// What it found may no longer be the lessons that there are.
    pub fn clear_search(&mut self) {
        self.query.clear();
    }

    fn header_ui(&mut self, ui: &mut Ui, lessons: &[Arc<Lesson>], progress: &Progress) {
        let palette = Palette::of(ui.ctx());
        let mut welcome_ui = |ui: &mut Ui| {
            widgets::text_ui(ui, &tr!("gallery-title"), typeset::bold(26.0), palette.strong);
            ui.add_space(-8.0);
            widgets::text_ui(ui, &tr!("gallery-subtitle"), typeset::regular(15.0), palette.muted);
            self.search_ui(ui, lessons);
        };
        if ui.available_width() < 720.0 {
            welcome_ui(ui);
            return next_ui(ui, lessons, progress);
        }
        ui.horizontal_top(|ui| {
            let half = vec2((ui.available_width() - GAP) / 2.0, 0.0);
            ui.spacing_mut().item_spacing.x = GAP;
            ui.allocate_ui_with_layout(half, direction::downwards(), |ui| {
                ui.set_width(half.x);
                welcome_ui(ui)
            });
            direction::column(ui, |ui| next_ui(ui, lessons, progress));
        });
    }

    fn search_ui(&mut self, ui: &mut Ui, lessons: &[Arc<Lesson>]) {
        let field = Field::new(&tr!("search-lessons"), &mut self.query).show(ui);
        Icon::Search.paint(ui.painter(), direction::at_end(field.rect, 16.0), 1.0, Palette::of(ui.ctx()).muted);
        let is_reworded = std::mem::replace(&mut self.language, Language::current()) != self.language;
        if is_reworded {
            self.covers.clear();
        }
        if field.changed() || is_reworded {
            let mut found: Vec<_> =
                lessons.iter().filter_map(|lesson| Some((lesson.search(&self.query)?, lesson))).collect();
            found.sort_by_key(|(how, _)| how.rank());
            let term =
                |how| if let Found::Teaches(term) = how { Some(tr!("search-teaches", term = term)) } else { None };
            self.found = found.into_iter().map(|(how, lesson)| (lesson.clone(), term(how))).collect();
        }
        let is_entered = widgets::is_entered(&field) && !self.query.is_empty();
        if let Some((best, _)) = self.found.first().filter(|_| is_entered) {
            requests::send(ui.ctx(), Request::Lesson(best.id.clone()));
        }
    }

    fn found_ui(&mut self, ui: &mut Ui, progress: &Progress) {
        ui.add_space(10.0);
        if self.found.is_empty() {
            widgets::text_ui(
                ui,
                &tr!("search-none", query = self.query.trim()),
                typeset::regular(15.0),
                Palette::of(ui.ctx()).text,
            );
        }
        self.cards_ui(ui, self.found.clone().iter().map(|(lesson, term)| (lesson, term.as_deref())), progress);
    }

    /// Each lesson may come with a line to show in place of its summary.
    fn cards_ui<'a>(
        &mut self,
        ui: &mut Ui,
        lessons: impl ExactSizeIterator<Item = (&'a Arc<Lesson>, Option<&'a str>)>,
        progress: &Progress,
    ) {
        let most = (((ui.available_width() + GAP) / (LEAST_CARD_WIDTH + GAP)) as usize).max(1);
        // Six cards go in two rows of three, and not five and one. A lone card is not blown up to fill its row.
        let columns = lessons.len().div_ceil(lessons.len().div_ceil(most).max(1)).max(most / 2 + 1).min(most);
        let width = ((ui.available_width() + GAP) / columns as f32 - GAP).floor();
        let lessons: Vec<_> = lessons.collect();
        let words_width = Card::new(width, 0.0, columns == 1).words.width();
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, if columns == 1 { GAP / 2.0 } else { GAP });
            for row in lessons.chunks(columns) {
                let summaries = row.iter().map(|(lesson, _)| self.summary_height(ui, lesson, words_width));
                let card = Card::new(width, summaries.fold(0.0, f32::max), columns == 1);
                ui.horizontal_top(|ui| {
                    for &(lesson, note) in row {
                        if self.card_ui(ui, lesson, note, &card, progress) {
                            requests::send(ui.ctx(), Request::Lesson(lesson.id.clone()));
                        }
                    }
                });
            }
        });
    }

    fn summary_height(&mut self, ui: &Ui, lesson: &Lesson, width: f32) -> f32 {
        let measured = self.summaries.entry(lesson.summary()).or_default();
        if measured.0 != width {
            *measured = (width, TextBlock::paragraph(ui.ctx(), &[summary(ui, lesson)], width).size.y);
        }
        measured.1
    }

    fn card_ui(
        &mut self,
        ui: &mut Ui,
        lesson: &Arc<Lesson>,
        note: Option<&str>,
        card: &Card,
        progress: &Progress,
    ) -> bool {
        let palette = Palette::of(ui.ctx());
        let (rect, response) = ui.allocate_exact_size(card.size, Sense::click());
        widgets::name(&response, Role::Link, lesson.title());
        if !ui.is_rect_visible(rect) {
            return response.clicked();
        }
        let outline =
            if response.hovered() { Stroke::new(1.5, palette.accent_ink) } else { Stroke::new(1.0, palette.border) };
        ui.painter().rect(rect, 10.0, palette.panel, outline, StrokeKind::Inside);
        widgets::focus_ring(ui, &response, rect, 10.0);

        let [picture, words] = [card.picture, card.words].map(|part| part.translate(rect.min.to_vec2()));
        match self.covers.of(lesson) {
            Some(cover) => {
                let framing = Framing { is_thumbnail: true, ..Framing::plain(picture) };
                Sheet::lay_out(ui.ctx(), &cover.drawing, framing).paint(&ui.painter_at(picture), response.id, None);
            }
            None => {
                ui.painter().rect_filled(picture, 0.0, palette.scene);
                ui.ctx().request_repaint();
            }
        }
        // A thick outline in the card's colour rounds the picture's corners.
        ui.painter().rect_stroke(picture.shrink(1.0), 6.0, Stroke::new(4.0, palette.panel), StrokeKind::Outside);

        caption(ui, words, lesson, note, progress.of(lesson));
        response.on_hover_cursor(CursorIcon::PointingHand).clicked()
    }
}

/// A teacher's own chapter is shown as they wrote it.
pub fn chapter_title(lesson: &Lesson) -> String {
    wording(format!("chapter-{}", lesson.spec.chapter)).unwrap_or_else(|| lesson.spec.chapter.to_string())
}

/// What to do next, and how far the course has got.
fn next_ui(ui: &mut Ui, lessons: &[Arc<Lesson>], progress: &Progress) {
    let (palette, next) = (Palette::of(ui.ctx()), progress.next(lessons));
    let done = lessons.iter().filter(|lesson| progress.of(lesson).is_done(lesson)).count();
    let count = tr!("gallery-done", done = done, all = lessons.len());
    widgets::card_ui(ui, &count, palette.accent_ink, |ui| {
        widgets::progress_ui(
            ui,
            &count,
            Some(
                lessons.iter().map(|lesson| progress.of(lesson).share_done(lesson)).sum::<f32>() / lessons.len() as f32,
            ),
        );
        let Some(next) = next else {
            return drop(widgets::text_ui(ui, &tr!("gallery-all-done"), typeset::bold(18.0), palette.good));
        };
        let action = match progress.of(next).step {
            Some(_) => "gallery-continue",
            None if progress.lessons.is_empty() => "gallery-start",
            None => "gallery-next",
        };
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            if Button::new(&tr!(action), Look::Primary).clicked(ui) {
                requests::send(ui.ctx(), Request::Lesson(next.id.clone()));
            }
            widgets::paint_fitted(
                ui,
                ui.available_rect_before_wrap(),
                next.title(),
                typeset::bold(18.0),
                palette.strong,
            );
        });
        widgets::text_ui(ui, &next.summary(), typeset::regular(13.5), palette.text);
        if done == 0 && !progress.lessons.is_empty() {
            widgets::sentence_ui(ui, &tr!("lesson-done-when"), palette.muted);
        }
    });
}

fn summary(ui: &Ui, lesson: &Lesson) -> Run {
    Run::new(lesson.summary(), typeset::regular(12.5), Palette::of(ui.ctx()).muted)
}

fn caption(ui: &Ui, rect: Rect, lesson: &Lesson, note: Option<&str>, progress: &LessonProgress) {
    let palette = Palette::of(ui.ctx());
    let (solved, all) = (progress.solved_count(lesson), lesson.spec.challenges.len());
    let color = if progress.is_done(lesson) { palette.good } else { palette.accent_ink };
    let mut heading = rect.with_max_y(rect.top() + 20.0);
    if solved > 0 {
        let count = widgets::paint_text(
            ui,
            direction::at_end(heading, 0.0),
            direction::end_center(),
            &format!("{solved}/{all}"),
            typeset::regular(11.5),
            color,
        );
        Icon::Tick.paint(ui.painter(), direction::at_start(count, -9.0), 0.8, color);
        heading = direction::inset(heading, 0.0, count.width() + 18.0);
    }
    widgets::paint_fitted(ui, heading, lesson.title(), typeset::bold(15.5), palette.strong);
    let words = match note {
        Some(note) => Run::new(note, typeset::bold(12.5), palette.accent_ink),
        None => summary(ui, lesson),
    };
    let corner = direction::either(egui::Align2::LEFT_TOP, egui::Align2::RIGHT_TOP);
    let at = corner.pos_in_rect(&rect) + vec2(0.0, 22.0);
    TextBlock::paragraph(ui.ctx(), &[words], rect.width()).paint_aligned(&ui.painter_at(rect), at, corner);
    if progress.share_done(lesson) > 0.0 {
        let track = Rect::from_x_y_ranges(rect.x_range(), rect.bottom() - 10.0..=rect.bottom() - 7.0);
        ui.painter().rect_filled(track, 1.5, palette.raised);
        ui.painter().rect_filled(
            direction::inset(track, 0.0, track.width() * (1.0 - progress.share_done(lesson))),
            1.5,
            color,
        );
    }
}
