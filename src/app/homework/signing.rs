//! The form that asks a student who they are.

use egui::{CentralPanel, Frame, Rangef, Rect, ScrollArea, Ui, UiBuilder};

use super::Wish;
use crate::{
    app::{
        requests::{self, Request},
        widgets::{self, Button, Field, Look, direction},
    },
    render::{Palette, typeset},
    sandbox::{document::Document, homework::Work, shelf::Shelf},
    text::Message,
    tr,
};

const WIDTH: f32 = 440.0;
const USUAL_HEIGHT: f32 = 420.0;
const CARRY_ON_HEIGHT: f32 = 80.0;

pub struct Signing {
    /// With the work so far, if the student is changing their details.
    pub document: Document,
    tasks: usize,
    /// The newest work on it that this computer has, with its name on the shelf.
    started: Option<(Work, String)>,
    name: String,
    id: String,
}

impl Signing {
    pub fn new(document: Document, shelf: &Shelf) -> Result<Self, Message> {
        let Work { name, id, .. } = document.work.clone().unwrap_or_default();
        let started = document.work.is_none().then(|| shelf.find_work(&document, |_| true)).flatten();
        let started = started.map(|(work, place)| (work, place.name));
        Ok(Self { tasks: document.outline().tasks()?.len(), started, document, name, id })
    }

    pub fn work(&self) -> Work {
        self.document.work.clone().unwrap_or_default().signed(&self.name, &self.id)
    }

    pub fn show_ui(&mut self, ui: &mut Ui) {
        CentralPanel::no_frame().show(ui, |ui| {
            let room = ui.max_rect();
            let height = USUAL_HEIGHT + if self.started.is_some() { CARRY_ON_HEIGHT } else { 0.0 };
            let top = room.top() + ((room.height() - height) * 0.4).max(8.0);
            let across = Rangef::point(room.center().x).expand(WIDTH.min(room.width() - 16.0) / 2.0);
            let mut ui = ui.new_child(UiBuilder::new().max_rect(Rect::from_x_y_ranges(across, top..=room.bottom())));
            ScrollArea::vertical().show(&mut ui, |ui| {
                let card = Frame::popup(ui.style()).inner_margin(22).corner_radius(12);
                card.show(ui, |ui| direction::column(ui, |ui| self.form_ui(ui)));
            });
        });
    }

    fn form_ui(&mut self, ui: &mut Ui) {
        let palette = Palette::of(ui.ctx());
        ui.spacing_mut().item_spacing.y = 9.0;
        widgets::text_ui(ui, &super::title_or_default(&self.document.title), typeset::bold(22.0), palette.strong);
        widgets::sentence_ui(ui, &tr!("homework-welcome", count = self.tasks), palette.text);
        if let Some((work, name)) = &self.started {
            let label = tr!("homework-carry-on-as", name = work.name, id = work.id);
            if Button::new(&label, Look::Primary).at_least(ui.available_width()).clicked(ui) {
                requests::send(ui.ctx(), Request::OpenKept(name.clone()));
            }
            widgets::sentence_ui(ui, &tr!("homework-someone-else"), palette.text);
        }
        let mut is_entered = false;
        for (label, text) in [(tr!("homework-name"), &mut self.name), (tr!("homework-id"), &mut self.id)] {
            widgets::heading_ui(ui, &label);
            is_entered |= widgets::is_entered(&Field::new(&label, text).show(ui));
        }
        let typed = Work::new(&self.name, &self.id);
        let before = self.document.work.as_ref();
        let left_behind = before.filter(|before| before.student() != typed.student() && !before.tasks.is_empty());
        match left_behind {
            Some(before) => widgets::card_ui(ui, &tr!("homework-new-id"), palette.warning, |ui| {
                widgets::sentence_ui(ui, &tr!("homework-new-id-help", id = before.id), palette.text)
            }),
            None => widgets::sentence_ui(ui, &tr!("homework-id-help"), palette.muted),
        };
        ui.add_space(4.0);
        let label = tr!(match (before, left_behind) {
            (None, _) => "homework-start",
            (_, None) => "homework-carry-on",
            _ => "homework-use-new-id",
        });
        let is_whole = !typed.name.is_empty() && !typed.id.is_empty();
        let start = ui.add_enabled(is_whole, Button::new(&label, Look::Primary).at_least(ui.available_width()));
        if start.clicked() || (is_entered && is_whole) {
            requests::send(ui.ctx(), Request::Homework(Wish::Sign));
        }
        if before.is_none() {
            ui.horizontal_wrapped(|ui| self.teacher_ui(ui));
        }
    }

    fn teacher_ui(&self, ui: &mut Ui) {
        widgets::text_ui(ui, &tr!("homework-teacher"), typeset::regular(13.0), Palette::of(ui.ctx()).muted);
        if Button::new(&tr!("homework-edit"), Look::Option(false)).clicked(ui) {
            requests::send(ui.ctx(), Request::Homework(Wish::Edit));
        }
        if Button::new(&tr!("homework-mark-class"), Look::Option(false)).clicked(ui) {
            requests::send(ui.ctx(), Request::Homework(Wish::Mark(Box::new(self.document.clone()))));
        }
    }
}
