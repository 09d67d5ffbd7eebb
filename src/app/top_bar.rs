//! The bar along the top.

use egui::{Align, CursorIcon, Panel, Role, Sense, Ui, vec2};

use super::{
    App,
    dialogs::{Dialog, Open, Share},
    gallery::chapter_title,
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
    tr,
};

impl App {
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
            if self.open.is_some() && row(ui, &tr!("export")) {
                requests::send(ui.ctx(), Request::Dialog(Dialog::Export));
            }
            self.tools_ui(ui, row);
        });
    }

    fn lesson_actions_ui(&mut self, ui: &mut Ui, button: impl Fn(&mut Ui, &str, Look) -> egui::Response) {
        let Some(view) = &mut self.open else { return };
        if button(ui, &tr!("share"), Look::Plain).clicked() {
            requests::send(ui.ctx(), Request::Dialog(Dialog::Share(Box::new(Share::of(&view.sandbox)))));
        }
        let present = widgets::tooltip(button(ui, &tr!("present"), Look::Plain), &tr!("present-help"));
        if present.clicked() {
            requests::send(ui.ctx(), Request::Present(true));
        }
        if !view.sandbox.hidden().is_empty() && button(ui, &tr!("reveal"), Look::Primary).clicked() {
            view.sandbox.reveal_all();
        }
        if view.is_shared() && self.playlist.current.is_none() {
            let own = widgets::tooltip(button(ui, &tr!("shared-scene"), Look::Chip(true)), &tr!("shared-scene-help"));
            if own.clicked() {
                requests::send(ui.ctx(), Request::Lesson(view.sandbox.lesson().id.clone()));
            }
        }
    }

    /// What needs no lesson to be open. `button` shows one, and says whether it was clicked.
    fn tools_ui(&mut self, ui: &mut Ui, button: impl Fn(&mut Ui, &str) -> bool) {
        if button(ui, &tr!("open")) {
            requests::send(ui.ctx(), Request::Dialog(Dialog::Open(Open::default())));
        }
        if self.homework.is_some() {
            return;
        }
        self.playlist.is_shown ^= button(ui, &tr!("playlist"));
        if button(ui, &tr!("scratchpad")) {
            requests::send(ui.ctx(), Request::Lesson(SCRATCHPAD.into()));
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
    if home.on_hover_cursor(CursorIcon::PointingHand).clicked() {
        requests::send(ui.ctx(), Request::Gallery);
    }
}

fn whereabouts_ui(ui: &mut Ui, lesson: &Lesson) {
    let palette = Palette::of(ui.ctx());
    if ui.available_width() > 380.0 && !lesson.is_scratchpad() {
        if Button::new(&chapter_title(lesson), Look::Quiet).clicked(ui) {
            requests::send(ui.ctx(), Request::Gallery);
        }
        ui.add_space(-6.0);
        widgets::text_ui(ui, direction::either("›", "‹"), typeset::regular(14.0), palette.muted);
    }
    let (room, title) = ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::hover());
    widgets::name(&title, Role::Heading, lesson.title());
    widgets::paint_fitted(ui, room, lesson.title(), typeset::bold(14.0), palette.strong);
}
