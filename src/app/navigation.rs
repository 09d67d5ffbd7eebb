//! The bar along the top and the list of lessons down the side.

use std::sync::Arc;

use egui::{Align, Align2, CursorIcon, Layout, Panel, Popup, Role, ScrollArea, Sense, Ui, vec2};

use super::{
    App,
    dialogs::{Dialog, Open, Share},
    requests::{self, Request},
    theme::panel_frame,
    widgets::{self, Button, Icon, Look},
};
use crate::{
    lesson::Lesson,
    render::{Palette, typeset},
    sandbox::progress::{Change, Progress},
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
            && self.open.as_ref().is_some_and(|view| self.wants_sidebar.unwrap_or(is_roomy && !view.is_guided()))
    }

    pub(super) fn top_bar_ui(&mut self, ui: &mut Ui) {
        Panel::top("top bar").exact_size(46.0).frame(panel_frame(12, 0)).show(ui, |ui| {
            ui.horizontal_centered(|ui| {
                home_ui(ui);
                let has_sidebar = self.has_sidebar(ui);
                let action = tr!(if has_sidebar { "hide-lessons" } else { "show-lessons" });
                if self.open.is_some() && Button::icon(Icon::Sidebar, &action, Look::Quiet).clicked(ui) {
                    (self.wants_sidebar, self.playlist.is_shown) = (Some(!has_sidebar), false);
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.spacing_mut().item_spacing.x = 6.0;
                    self.settings_ui(ui);
                    self.actions_ui(ui);
                    if let Some(view) = &self.open {
                        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                            whereabouts_ui(ui, view.sandbox.lesson())
                        });
                    }
                });
            });
        });
    }

    fn settings_ui(&mut self, ui: &mut Ui) {
        let (is_dark, is_muted) = (ui.visuals().dark_mode, self.store.progress().is_muted);
        if Button::icon(Icon::Theme, &tr!(if is_dark { "light-theme" } else { "dark-theme" }), Look::Plain).clicked(ui)
        {
            self.store.change(Change::Theme { is_dark: !is_dark });
        }
        let (icon, action) = if is_muted { (Icon::Muted, tr!("sound-on")) } else { (Icon::Sound, tr!("sound-off")) };
        if Button::icon(icon, &action, Look::Plain).clicked(ui) {
            self.store.change(Change::Mute { is_muted: !is_muted });
        }
    }

    /// Laid out from the right.
    fn actions_ui(&mut self, ui: &mut Ui) {
        let Some(view) = &mut self.open else {
            return self.tools_ui(ui, |ui, label| Button::new(label, Look::Quiet).clicked(ui));
        };
        let more = ui.add(Button::icon(Icon::More, &tr!("more"), Look::Plain));
        let is_shared = Button::new(&tr!("share"), Look::Plain).clicked(ui);
        ask_if(ui, is_shared, || Request::Dialog(Dialog::Share(Box::new(Share::of(&view.sandbox)))));
        let present = widgets::tooltip(ui.add(Button::new(&tr!("present"), Look::Plain)), &tr!("present-help"));
        ask_if(ui, present.clicked(), || Request::Present(true));
        if !view.sandbox.hidden().is_empty() && Button::new(&tr!("reveal"), Look::Primary).clicked(ui) {
            view.sandbox.reveal_all();
        }
        if view.is_shared() && self.playlist.current.is_none() {
            let own = widgets::tooltip(
                ui.add(Button::new(&tr!("shared-scene"), Look::Chip(true))),
                &tr!("shared-scene-help"),
            );
            ask_if(ui, own.clicked(), || Request::Lesson(view.sandbox.lesson().id.clone()));
        }
        Popup::menu(&more).show(|ui| {
            ui.set_width(190.0);
            ui.spacing_mut().item_spacing.y = 1.0;
            let row = |ui: &mut Ui, label: &str| widgets::link_row_ui(ui, label, false).clicked();
            let is_exported = row(ui, &tr!("export"));
            ask_if(ui, is_exported, || Request::Dialog(Dialog::Export));
            self.tools_ui(ui, row);
        });
    }

    /// What needs no lesson to be open. `button` shows one, and says whether it was clicked.
    fn tools_ui(&mut self, ui: &mut Ui, button: impl Fn(&mut Ui, &str) -> bool) {
        let is_opened = button(ui, &tr!("open"));
        ask_if(ui, is_opened, || Request::Dialog(Dialog::Open(Open::default())));
        self.playlist.is_shown ^= button(ui, &tr!("playlist"));
    }

    /// The playlist, or else the list of lessons.
    pub(super) fn side_ui(&mut self, ui: &mut Ui) {
        if self.playlist.is_shown {
            self.playlist.show_ui(ui, self.open.as_ref().map(|view| &view.sandbox), &self.store.shelf);
        } else if self.has_sidebar(ui) {
            sidebar_ui(ui, &self.lessons, self.place(), self.store.progress());
        }
    }
}

fn home_ui(ui: &mut Ui) {
    let palette = Palette::of(ui.ctx());
    let (rect, home) = ui.allocate_exact_size(vec2(92.0, 32.0), Sense::click());
    widgets::name(&home, Role::Button, &tr!("all-lessons"));
    widgets::focus_ring(ui, &home, rect, 6.0);
    Icon::Logo.paint(ui.painter(), rect.left_center() + vec2(13.0, 0.0), 1.3, palette.accent_ink);
    widgets::paint_fitted(
        ui,
        rect.with_min_x(rect.left() + 30.0),
        &tr!("product"),
        typeset::bold(17.0),
        palette.strong,
    );
    ask_if(ui, home.on_hover_cursor(CursorIcon::PointingHand).clicked(), || Request::Gallery);
}

fn whereabouts_ui(ui: &mut Ui, lesson: &Lesson) {
    let palette = Palette::of(ui.ctx());
    if ui.available_width() > 380.0 {
        let is_left = Button::new(&chapter_title(lesson), Look::Quiet).clicked(ui);
        ask_if(ui, is_left, || Request::Gallery);
        ui.add_space(-6.0);
        widgets::text_ui(ui, "›", typeset::regular(14.0), palette.muted);
    }
    let (room, title) = ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::hover());
    widgets::name(&title, Role::Heading, lesson.title());
    widgets::paint_fitted(ui, room, lesson.title(), typeset::bold(14.0), palette.strong);
}

fn sidebar_ui(ui: &mut Ui, lessons: &[Arc<Lesson>], open: Option<usize>, progress: &Progress) {
    let palette = Palette::of(ui.ctx());
    Panel::left("lessons").exact_size(216.0).resizable(false).frame(panel_frame(10, 4)).show(ui, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for (index, lesson) in lessons.iter().enumerate() {
                if index == 0 || lessons[index - 1].spec.chapter != lesson.spec.chapter {
                    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 36.0), Sense::hover());
                    let title = chapter_title(lesson).to_uppercase();
                    widgets::paint_text(
                        ui,
                        rect.left_bottom() + vec2(8.0, -6.0),
                        Align2::LEFT_BOTTOM,
                        &title,
                        typeset::bold(11.0),
                        palette.muted,
                    );
                }

                let row = widgets::link_row_ui(ui, lesson.title(), open == Some(index));
                if progress.of(lesson).is_done(lesson) {
                    Icon::Tick.paint(ui.painter(), row.rect.right_center() - vec2(14.0, 0.0), 0.9, palette.good);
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
