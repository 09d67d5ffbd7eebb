//! The bar along the top and the list of lessons down the side.

use std::sync::Arc;

use egui::{Align, Align2, CursorIcon, Layout, Panel, Role, ScrollArea, Sense, Ui, vec2};

use super::{
    Destination,
    theme::panel_frame,
    widgets::{self, Button, Icon, Look},
};
use crate::{
    lesson::Lesson,
    render::{Palette, typeset},
    sandbox::progress::Progress,
    text::{Message, has_message},
    tr,
};

#[derive(Default)]
pub struct TopBar {
    pub wants_gallery: bool,
    pub toggles_sidebar: bool,
    pub toggles_theme: bool,
    pub toggles_sound: bool,
}

/// A teacher's own chapter is shown as they wrote it.
pub fn chapter_title(lesson: &Lesson) -> String {
    let id = format!("chapter-{}", lesson.spec.chapter);
    if has_message(&id) { tr!(id) } else { lesson.spec.chapter.to_string() }
}

pub fn top_bar_ui(ui: &mut Ui, lesson: Option<&Lesson>, has_sidebar: bool, is_muted: bool) -> TopBar {
    let palette = Palette::of(ui.ctx());
    let mut bar = TopBar::default();
    Panel::top("top bar").exact_size(46.0).frame(panel_frame(12, 0)).show(ui, |ui| {
        ui.horizontal_centered(|ui| {
            let (rect, home) = ui.allocate_exact_size(vec2(92.0, 32.0), Sense::click());
            widgets::name(&home, Role::Button, &tr!("all-lessons"));
            widgets::focus_ring(ui, &home, rect, 6.0);
            Icon::Logo.paint(ui.painter(), rect.left_center() + vec2(13.0, 0.0), 1.3, palette.accent_ink);
            widgets::paint_text(
                ui,
                rect.left_center() + vec2(30.0, 0.0),
                Align2::LEFT_CENTER,
                &tr!("product"),
                typeset::bold(17.0),
                palette.strong,
            );
            bar.wants_gallery = home.on_hover_cursor(CursorIcon::PointingHand).clicked();

            if let Some(lesson) = lesson {
                bar.toggles_sidebar = Button::icon(
                    Icon::Sidebar,
                    &tr!(if has_sidebar { "hide-lessons" } else { "show-lessons" }),
                    Look::Quiet,
                )
                .clicked(ui);
                bar.wants_gallery |= Button::new(&chapter_title(lesson), Look::Quiet).clicked(ui);
                ui.add_space(-6.0);
                widgets::text_ui(ui, "›", typeset::regular(14.0), palette.muted);
                widgets::text_ui(ui, lesson.title(), typeset::bold(14.0), palette.strong);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let other_theme = tr!(if ui.visuals().dark_mode { "light-theme" } else { "dark-theme" });
                bar.toggles_theme = Button::icon(Icon::Theme, &other_theme, Look::Plain).clicked(ui);
                let (icon, action) =
                    if is_muted { (Icon::Muted, tr!("sound-on")) } else { (Icon::Sound, tr!("sound-off")) };
                bar.toggles_sound = Button::icon(icon, &action, Look::Plain).clicked(ui);
            });
        });
    });
    bar
}

/// Trouble with saving stays in view until it is dismissed.
pub fn troubles_ui(ui: &mut Ui, troubles: &mut Vec<Message>) {
    let Some(trouble) = troubles.first().map(Message::to_string) else { return };
    let palette = Palette::of(ui.ctx());
    Panel::top("trouble").frame(panel_frame(16, 8).fill(palette.panel.lerp_to_gamma(palette.warning, 0.16))).show(
        ui,
        |ui| {
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                if Button::icon(Icon::Close, &tr!("dismiss"), Look::Quiet).clicked(ui) {
                    troubles.remove(0);
                }
                ui.vertical(|ui| widgets::text_ui(ui, &trouble, typeset::regular(14.0), palette.strong));
            });
        },
    );
}

pub fn sidebar_ui(
    ui: &mut Ui,
    lessons: &[Arc<Lesson>],
    open: Option<usize>,
    progress: &Progress,
) -> Option<Destination> {
    let palette = Palette::of(ui.ctx());
    let mut chosen = None;
    Panel::left("lessons").exact_size(204.0).resizable(false).frame(panel_frame(10, 4)).show(ui, |ui| {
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
                let is_done = !lesson.spec.challenges.is_empty()
                    && progress.of(lesson).solved_count(lesson) == lesson.spec.challenges.len();
                let row = widgets::link_row_ui(ui, lesson.title(), open == Some(index));
                if is_done {
                    Icon::Tick.paint(ui.painter(), row.rect.right_center() - vec2(14.0, 0.0), 0.9, palette.good);
                }
                if row.clicked() {
                    chosen = Some(Destination::Lesson(lesson.id.clone()));
                }
            }
        });
    });
    chosen
}
