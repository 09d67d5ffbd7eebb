//! The list of lessons down the side.

use std::sync::Arc;

use egui::{ScrollArea, Sense, Ui, vec2};

use super::{
    App,
    gallery::chapter_title,
    requests::{self, Request},
    theme::panel_frame,
    widgets::{
        self, Icon,
        direction::{self, Mirrored as _},
    },
};
use crate::{
    lesson::Lesson,
    render::{Palette, typeset},
    sandbox::progress::Progress,
};

impl App {
    pub(super) fn has_sidebar(&self, ui: &Ui) -> bool {
        let is_roomy = ui.ctx().content_rect().width() >= 1400.0;
        !self.playlist.is_shown
            && !widgets::is_compact(ui.ctx())
            && self.open.as_ref().is_some_and(|view| self.wants_sidebar.unwrap_or(is_roomy && !view.is_guided()))
    }

    /// The playlist, or else the list of lessons.
    pub(super) fn side_ui(&mut self, ui: &mut Ui) {
        if self.playlist.is_shown {
            let sandbox = self.open.as_ref().map(|view| &view.sandbox);
            self.playlist.show_ui(ui, sandbox, &self.store.shelf, self.desk.page_maker().is_some());
        } else if self.has_sidebar(ui) {
            sidebar_ui(ui, &self.lessons, self.place_in_course(), self.store.progress());
        }
    }
}

fn sidebar_ui(ui: &mut Ui, lessons: &[Arc<Lesson>], open: Option<usize>, progress: &Progress) {
    let palette = Palette::of(ui.ctx());
    widgets::side_panel(ui, "lessons", 216.0).frame(panel_frame(10, 4)).show_mirrored(ui, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for (index, lesson) in lessons.iter().enumerate() {
                if index == 0 || lessons[index - 1].spec.chapter != lesson.spec.chapter {
                    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 36.0), Sense::hover());
                    let title = chapter_title(lesson).to_uppercase();
                    let room = rect.with_min_y(rect.top() + 10.0).shrink2(vec2(8.0, 0.0));
                    widgets::paint_fitted(ui, room, &title, typeset::bold(11.0), palette.muted);
                }

                let row = widgets::link_row_ui(ui, lesson.title(), open == Some(index));
                if progress.of(lesson).is_done(lesson) {
                    Icon::Tick.paint(ui.painter(), direction::at_end(row.rect, 14.0), 0.9, palette.good);
                }
                if row.clicked() {
                    requests::send(ui.ctx(), Request::Lesson(lesson.id.clone()));
                }
                if open == Some(index)
                    && ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(ui.scope_id(), usize::MAX), index))
                        != index
                {
                    row.scroll_to_me_animation(None, egui::style::ScrollAnimation::none());
                }
            }
        });
    });
}
