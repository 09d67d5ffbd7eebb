//! The bar along the top and the list of lessons down the side.

use std::sync::Arc;

use egui::{Align, CursorIcon, Panel, Role, ScrollArea, Sense, Ui, vec2};

use super::{
    App,
    dialogs::{Dialog, Open, Share},
    requests::{self, Request},
    theme::panel_frame,
    view_tools,
    widgets::{
        self, Button, Icon, Look,
        direction::{self, Mirrored as _},
    },
};
use crate::{
    lesson::{Lesson, SCRATCHPAD},
    render::{Palette, typeset},
    sandbox::progress::Progress,
    text::has_message,
    tr,
};

/// A teacher's own chapter is shown as they wrote it.
pub fn chapter_title(lesson: &Lesson) -> String {
    let id = format!("chapter-{}", lesson.spec.chapter);
    if has_message(&id) { tr!(id) } else { lesson.spec.chapter.to_string() }
}

fn ask_if(ui: &Ui, is_clicked: bool, request: impl FnOnce() -> Request) {
    if is_clicked {
        requests::send(ui.ctx(), request());
    }
}

impl App {
    fn has_sidebar(&self, ui: &Ui) -> bool {
        let is_roomy = ui.ctx().content_rect().width() >= 1400.0;
        !self.playlist.is_shown
            && !widgets::is_compact(ui.ctx())
            && self.open.as_ref().is_some_and(|view| self.wants_sidebar.unwrap_or(is_roomy && !view.is_guided()))
    }

    pub(super) fn top_bar_ui(&mut self, ui: &mut Ui) {
        let is_compact = widgets::is_compact(ui.ctx());
        let bar = Panel::top("top bar").exact_size(widgets::bar_height(ui, 46.0));
        bar.frame(panel_frame(if is_compact { 8 } else { 12 }, 0)).show_mirrored(ui, |ui| {
            ui.horizontal_centered(|ui| {
                home_ui(ui, !is_compact || self.open.is_none());
                let has_sidebar = self.has_sidebar(ui);
                let action = tr!(if has_sidebar { "hide-lessons" } else { "show-lessons" });
                if self.open.is_some()
                    && self.homework.is_none()
                    && !is_compact
                    && Button::icon(Icon::Sidebar, &action, Look::Quiet).clicked(ui)
                {
                    (self.wants_sidebar, self.playlist.is_shown) = (Some(!has_sidebar), false);
                }
                ui.with_layout(direction::from_end(Align::Center), |ui| {
                    ui.spacing_mut().item_spacing.x = 6.0;
                    self.settings_ui(ui);
                    self.actions_ui(ui);
                    if let Some(view) = &mut self.open {
                        view_tools::menu_ui(ui, &mut view.sandbox, view.scene.sheet.as_ref());
                        ui.with_layout(direction::from_start(Align::Center), |ui| {
                            whereabouts_ui(ui, view.sandbox.lesson())
                        });
                    }
                });
            });
        });
    }

    /// Laid out from the end. A small screen has them in the menu.
    fn actions_ui(&mut self, ui: &mut Ui) {
        let is_compact = widgets::is_compact(ui.ctx());
        // Presenting, sharing and exporting could each give a homework's answer away.
        if self.homework.is_some() || (self.open.is_none() && !is_compact) {
            return self.tools_ui(ui, |ui, label| Button::new(label, Look::Quiet).clicked(ui));
        }
        let more = ui.add(Button::icon(Icon::More, &tr!("more"), Look::Plain));
        if !is_compact {
            self.lesson_actions_ui(ui, |ui, label, look| ui.add(Button::new(label, look)));
        }
        widgets::menu(&more, 220.0, |ui| {
            let row = |ui: &mut Ui, label: &str| widgets::link_row_ui(ui, label, false).clicked();
            if is_compact {
                self.lesson_actions_ui(ui, |ui, label, _| widgets::link_row_ui(ui, label, false));
            }
            let is_exported = self.open.is_some() && row(ui, &tr!("export"));
            ask_if(ui, is_exported, || Request::Dialog(Dialog::Export));
            self.tools_ui(ui, row);
        });
    }

    fn lesson_actions_ui(&mut self, ui: &mut Ui, button: impl Fn(&mut Ui, &str, Look) -> egui::Response) {
        let Some(view) = &mut self.open else { return };
        let is_shared = button(ui, &tr!("share"), Look::Plain).clicked();
        ask_if(ui, is_shared, || Request::Dialog(Dialog::Share(Box::new(Share::of(&view.sandbox)))));
        let present = widgets::tooltip(button(ui, &tr!("present"), Look::Plain), &tr!("present-help"));
        ask_if(ui, present.clicked(), || Request::Present(true));
        if !view.sandbox.hidden().is_empty() && button(ui, &tr!("reveal"), Look::Primary).clicked() {
            view.sandbox.reveal_all();
        }
        if view.is_shared() && self.playlist.current.is_none() {
            let own = widgets::tooltip(button(ui, &tr!("shared-scene"), Look::Chip(true)), &tr!("shared-scene-help"));
            ask_if(ui, own.clicked(), || Request::Lesson(view.sandbox.lesson().id.clone()));
        }
    }

    /// What needs no lesson to be open. `button` shows one, and says whether it was clicked.
    fn tools_ui(&mut self, ui: &mut Ui, button: impl Fn(&mut Ui, &str) -> bool) {
        let is_opened = button(ui, &tr!("open"));
        ask_if(ui, is_opened, || Request::Dialog(Dialog::Open(Open::default())));
        if self.homework.is_some() {
            return;
        }
        self.playlist.is_shown ^= button(ui, &tr!("playlist"));
        let is_improvising = button(ui, &tr!("scratchpad"));
        ask_if(ui, is_improvising, || Request::Lesson(SCRATCHPAD.into()));
    }

    /// The playlist, or else the list of lessons.
    pub(super) fn side_ui(&mut self, ui: &mut Ui) {
        if self.playlist.is_shown {
            let sandbox = self.open.as_ref().map(|view| &view.sandbox);
            self.playlist.show_ui(ui, sandbox, &self.store.shelf, self.desk.page_maker().is_some());
        } else if self.has_sidebar(ui) {
            sidebar_ui(ui, &self.lessons, self.place(), self.store.progress());
        }
    }
}

fn home_ui(ui: &mut Ui, has_name: bool) {
    let palette = Palette::of(ui.ctx());
    let height = widgets::target(ui, 32.0);
    let (rect, home) = ui.allocate_exact_size(vec2(if has_name { 92.0 } else { height }, height), Sense::click());
    widgets::name(&home, Role::Button, &tr!("all-lessons"));
    widgets::focus_ring(ui, &home, rect, 6.0);
    let logo = if has_name { direction::at_start(rect, 13.0) } else { rect.center() };
    Icon::Logo.paint(ui.painter(), logo, 1.3, palette.accent_ink);
    if has_name {
        widgets::paint_fitted(
            ui,
            direction::inset(rect, 30.0, 0.0),
            &tr!("product"),
            typeset::bold(17.0),
            palette.strong,
        );
    }
    ask_if(ui, home.on_hover_cursor(CursorIcon::PointingHand).clicked(), || Request::Gallery);
}

fn whereabouts_ui(ui: &mut Ui, lesson: &Lesson) {
    let palette = Palette::of(ui.ctx());
    if ui.available_width() > 380.0 && !lesson.is_scratchpad() {
        let is_left = Button::new(&chapter_title(lesson), Look::Quiet).clicked(ui);
        ask_if(ui, is_left, || Request::Gallery);
        ui.add_space(-6.0);
        widgets::text_ui(ui, direction::either("›", "‹"), typeset::regular(14.0), palette.muted);
    }
    let (room, title) = ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::hover());
    widgets::name(&title, Role::Heading, lesson.title());
    widgets::paint_fitted(ui, room, lesson.title(), typeset::bold(14.0), palette.strong);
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
                ask_if(ui, row.clicked(), || Request::Lesson(lesson.id.clone()));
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
