//! The panel in which a teacher puts a playlist together, and a student follows one.

use egui::{Align, Panel, ScrollArea, Ui};

use super::{Badge, Playlist, caption_ui, row_ui};
use crate::{
    app::{
        homework::Wish,
        requests::{self, Request},
        theme::panel_frame,
        widgets::{
            self, Button, Field, Icon, Look,
            direction::{self, Mirrored as _},
        },
    },
    msg,
    render::{Palette, typeset},
    sandbox::{
        Sandbox,
        document::{Document, Slide},
        shelf::Shelf,
    },
    text::Message,
    tr,
};

pub const WIDTH: f32 = 252.0;

impl Playlist {
    pub fn show_ui(&mut self, ui: &mut Ui, sandbox: Option<&Sandbox>, shelf: &Shelf, offers_page: bool) {
        let mut outcome = Ok(());
        widgets::side_panel(ui, "playlist", WIDTH).frame(panel_frame(12, 8)).show_mirrored(ui, |ui| {
            ui.horizontal(|ui| {
                widgets::text_ui(ui, &tr!("playlist"), typeset::bold(15.0), Palette::of(ui.ctx()).strong);
                ui.with_layout(direction::from_end(Align::Center), |ui| {
                    ui.spacing_mut().item_spacing.x = 2.0;
                    self.is_shown &= !Button::icon(Icon::Close, &tr!("playlist-close"), Look::Quiet).clicked(ui);
                    if self.is_being_read {
                        self.is_being_read = !Button::new(&tr!("playlist-edit"), Look::Quiet).clicked(ui);
                    } else if !self.document.slides.is_empty()
                        && Button::new(&tr!("playlist-new"), Look::Quiet).clicked(ui)
                    {
                        outcome = self.replace(Document::default(), None, shelf);
                    }
                });
            });
            self.title_ui(ui);
            let footer = Panel::bottom("playlist footer").show_separator_line(false).frame(panel_frame(0, 4));
            footer.show_mirrored(ui, |ui| self.footer_ui(ui, offers_page));
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                outcome = outcome.clone().and(self.slides_ui(ui, sandbox));
                if !self.is_being_read {
                    outcome = outcome.clone().and(self.adding_ui(ui, sandbox));
                }
            });
        });
        outcome.unwrap_or_else(|trouble| requests::send(ui.ctx(), Request::Trouble(trouble)));
    }

    fn title_ui(&mut self, ui: &mut Ui) {
        if self.is_being_read {
            if !self.document.title.is_empty() {
                widgets::text_ui(ui, &self.document.title, typeset::bold(18.0), Palette::of(ui.ctx()).strong);
            }
            return;
        }
        if Field::new(&tr!("playlist-title"), &mut self.document.title).show(ui).changed() {
            self.note_change(ui.ctx());
        }
        let switch = widgets::switch_ui(ui, &tr!("homework"), self.document.is_homework);
        if widgets::tooltip(switch, &tr!("homework-help")).clicked() {
            self.document.is_homework ^= true;
            self.note_change(ui.ctx());
        }
    }

    fn slides_ui(&mut self, ui: &mut Ui, sandbox: Option<&Sandbox>) -> Result<(), Message> {
        ui.spacing_mut().item_spacing.y = 5.0;
        for index in 0..self.document.slides.len() {
            let Some(slide) = self.document.slides.get(index) else { break };
            if row_ui(ui, Badge::Number(index + 1), &slide.name, self.lesson_title(slide), self.current == Some(index))
            {
                requests::send(ui.ctx(), Request::Slide(index));
                // On a small screen the panel would hide the scene.
                self.is_shown &= !widgets::is_compact(ui.ctx());
            }
            match self.current == Some(index) {
                true if self.is_being_read => caption_ui(ui, &slide.caption),
                true => ui.push_id(index, |ui| self.slide_ui(ui, index, sandbox)).inner?,
                false => {}
            }
        }
        Ok(())
    }

    fn adding_ui(&mut self, ui: &mut Ui, sandbox: Option<&Sandbox>) -> Result<(), Message> {
        if self.document.slides.is_empty() {
            let advice = tr!(if self.document.is_homework { "homework-empty" } else { "playlist-empty" });
            widgets::sentence_ui(ui, &advice, Palette::of(ui.ctx()).muted);
        }
        let label = tr!("playlist-add");
        let add = ui.add_enabled(sandbox.is_some(), Button::new(&label, Look::Plain).at_least(ui.available_width()));
        if let Some(sandbox) = sandbox.filter(|_| add.clicked()) {
            let slide = self.document.capture(sandbox, sandbox.page_title())?;
            self.document.slides.push(slide);
            self.current = Some(self.document.slides.len() - 1);
            self.note_change(ui.ctx());
        }
        let lesson = sandbox.map(Sandbox::lesson).filter(|lesson| !self.document.missing_challenges(lesson).is_empty());
        let label = tr!("homework-add-challenges");
        if self.document.is_homework
            && ui
                .add_enabled(lesson.is_some(), Button::new(&label, Look::Plain).at_least(ui.available_width()))
                .clicked()
            && let Some(lesson) = lesson
        {
            self.note_change(ui.ctx());
            self.document.add_challenges(lesson)?;
        }
        if self.document.is_homework && sandbox.is_some_and(|it| self.document.gives_rule_away(it.lesson())) {
            widgets::sentence_ui(ui, &tr!("homework-shared-rule"), Palette::of(ui.ctx()).warning);
        }
        Ok(())
    }

    fn slide_ui(&mut self, ui: &mut Ui, index: usize, sandbox: Option<&Sandbox>) -> Result<(), Message> {
        let caption = tr!(if self.document.is_homework { "homework-note" } else { "playlist-caption" });
        let slide = &mut self.document.slides[index];
        let mut is_changed = Field::new(&tr!("scene-name"), &mut slide.name).show(ui).changed();
        is_changed |= Field::new(&caption, &mut slide.caption).rows(2).show(ui).changed();
        let row = ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let update = widgets::tooltip(
                ui.add(Button::new(&tr!("playlist-update"), Look::Option(false))),
                &tr!("playlist-update-help"),
            );
            if let Some(sandbox) = sandbox.filter(|_| update.clicked()) {
                let Slide { state, uploads, .. } = self.document.capture(sandbox, "")?;
                let slide = &mut self.document.slides[index];
                (slide.state, slide.uploads, is_changed) = (state, uploads, true);
                requests::send(ui.ctx(), Request::Tell(msg!("playlist-updated")));
            }
            ui.with_layout(direction::from_end(Align::Center), |ui| is_changed |= self.order_ui(ui, index));
            Ok(())
        });
        ui.add_space(4.0);
        if is_changed {
            self.note_change(ui.ctx());
        }
        row.inner
    }

    /// Says whether the order changed.
    fn order_ui(&mut self, ui: &mut Ui, index: usize) -> bool {
        let slides = &mut self.document.slides;
        let is_removed = Button::icon(Icon::Bin, &tr!("playlist-remove"), Look::Quiet).clicked(ui);
        let moves = [
            (Icon::Down, tr!("playlist-later"), index + 1),
            (Icon::Up, tr!("playlist-earlier"), index.wrapping_sub(1)),
        ];
        for (icon, action, to) in moves {
            if ui.add_enabled(to < slides.len(), Button::icon(icon, &action, Look::Quiet)).clicked() {
                slides.swap(index, to);
                self.current = Some(to);
            }
        }
        if is_removed {
            self.document.remove_slide(index);
            self.current = None;
        }
        self.current != Some(index)
    }

    fn footer_ui(&mut self, ui: &mut Ui, offers_page: bool) {
        let has_tasks = self.document.slides.iter().any(|slide| slide.task_key().is_some());
        if offers_page && !self.is_being_read && (has_tasks || !self.document.is_homework) {
            let save = ui.add(Button::new(&tr!("web-save-page"), Look::Plain).at_least(ui.available_width()));
            if widgets::tooltip(save, &tr!("web-save-page-help")).clicked() {
                requests::send(ui.ctx(), Request::SavePage);
            }
        }
        // One above the other, since two side by side do not fit in every language.
        let width = ui.available_width();
        if self.document.is_homework {
            return self.homework_footer_ui(ui, width, has_tasks);
        }
        ui.add_enabled_ui(!self.document.slides.is_empty(), |ui| {
            if !self.is_being_read && Button::new(&tr!("save-file"), Look::Plain).at_least(width).clicked(ui) {
                requests::send(ui.ctx(), Request::save(&self.document));
            }
            if Button::new(&tr!("playlist-present"), Look::Primary).at_least(width).clicked(ui) {
                requests::send(ui.ctx(), Request::Slide(0));
                requests::send(ui.ctx(), Request::Present(true));
            }
        });
    }

    fn homework_footer_ui(&self, ui: &mut Ui, width: f32, has_tasks: bool) {
        if !has_tasks && !self.document.slides.is_empty() {
            widgets::sentence_ui(ui, &tr!("homework-no-tasks"), Palette::of(ui.ctx()).warning);
        }
        ui.add_enabled_ui(has_tasks, |ui| {
            if Button::new(&tr!("save-file"), Look::Primary).at_least(width).clicked(ui) {
                requests::send(ui.ctx(), Request::save(&self.document.for_students()));
            }
            if Button::new(&tr!("homework-mark-class"), Look::Plain).at_least(width).clicked(ui) {
                requests::send(ui.ctx(), Request::Homework(Wish::Mark(Box::new(self.document.clone()))));
            }
        });
    }
}
