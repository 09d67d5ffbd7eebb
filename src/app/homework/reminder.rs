//! A strip over the gallery that leads back to unfinished homework.

use egui::{Align, Panel, Ui};

use crate::{
    app::{
        App,
        requests::{self, Request},
        theme::panel_frame,
        widgets::{
            self, Button, Look,
            direction::{self, Mirrored as _},
        },
    },
    render::Palette,
    sandbox::{homework::Work, shelf::Shelf},
    tr,
};

pub struct Reminder {
    /// On the shelf.
    name: String,
    title: String,
    work: Work,
    tasks_left: usize,
}

impl Reminder {
    fn from(shelf: &Shelf) -> Option<Self> {
        let (document, place) = shelf.latest_work()?;
        let (tasks, work) = (document.outline().tasks().ok()?, document.work?);
        let tasks_left = tasks.iter().filter(|task| !task.is_done(&work)).count();
        (tasks_left > 0).then_some(Self { name: place.name, title: document.title, work, tasks_left })
    }
}

impl App {
    pub(in crate::app) fn reminder_ui(&self, ui: &mut Ui) {
        let Some(Reminder { name, title, work, tasks_left }) =
            self.reminder.get_or_init(|| Reminder::from(&self.store.shelf))
        else {
            return;
        };
        let (palette, title) = (Palette::of(ui.ctx()), super::title_or_default(title));
        let whose = tr!("homework-label", title = title, name = work.name, id = work.id);
        let frame = panel_frame(if widgets::is_compact(ui.ctx()) { 14 } else { 28 }, 8).fill(palette.accent_wash);
        Panel::top("homework reminder").frame(frame).show_mirrored(ui, |ui| {
            ui.with_layout(direction::from_start(Align::Min), |ui| {
                if Button::new(&tr!("homework-back-to-it"), Look::Primary).clicked(ui) {
                    requests::send(ui.ctx(), Request::OpenKept(name.clone()));
                }
                direction::column(ui, |ui| {
                    ui.add_space(5.0);
                    widgets::sentence_ui(ui, &tr!("homework-left", whose = whose, count = tasks_left), palette.strong)
                });
            });
        });
    }
}
