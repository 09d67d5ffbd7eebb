//! A student's panel: the tasks, how many are done, and handing in.

use egui::{Align, Context, FontId, Panel, ScrollArea, Ui};

use super::Wish;
use crate::{
    app::{
        playlist::{self, Badge, Playlist},
        requests::{self, Request},
        theme::panel_frame,
        widgets::{
            self, Button, Form, Icon, Look,
            direction::{self, Mirrored as _},
        },
    },
    msg,
    render::{Palette, typeset},
    sandbox::{
        Replay, Sandbox,
        homework::{Task, Work, task_key},
    },
    text::Message,
    tr,
};

pub struct Doing {
    /// Its document has the work.
    pub playlist: Playlist,
    /// Each with whether it is passed.
    tasks: Vec<(Task, bool)>,
    /// It came from a file, which a teacher may have meant to mark.
    pub offers_marking: bool,
    /// Whether the student has been told, on leaving, that their work cannot be kept.
    pub is_warned: bool,
}

pub enum Opened {
    Task(Box<Sandbox>),
    Scene(Box<Replay>),
}

fn wish(ui: &Ui, wish: Wish) {
    requests::send(ui.ctx(), Request::Homework(wish));
}

/// Words with a button at their end. Says whether that was clicked.
fn line_ui(ui: &mut Ui, words: &str, font: FontId, icon: Icon, action: &str) -> bool {
    let line = ui.with_layout(direction::from_end(Align::Min), |ui| {
        let is_clicked = Button::icon(icon, action, Look::Quiet).clicked(ui);
        direction::column(ui, |ui| {
            ui.add_space(3.0);
            widgets::text_ui(ui, words, font, Palette::of(ui.ctx()).strong);
        });
        is_clicked
    });
    line.inner
}

/// A small screen's way between tasks. `more` adds buttons of its own, from the end.
pub fn pager_ui(ui: &mut Ui, more: impl FnOnce(&mut Ui)) {
    ui.horizontal_centered(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        ui.with_layout(direction::from_end(Align::Center), |ui| {
            if Button::icon(Icon::on(), &tr!("homework-next"), Look::Plain).at_least(48.0).clicked(ui) {
                wish(ui, Wish::Turn(1));
            }
            more(ui);
            if Button::new(&tr!("homework-tasks"), Look::Option(false)).exactly(ui.available_width()).clicked(ui) {
                wish(ui, Wish::ShowTasks);
            }
        });
    });
}

impl Doing {
    pub fn new(playlist: Playlist) -> Result<Self, Message> {
        let work = playlist.document.work.as_ref().ok_or_else(|| msg!("state-damaged"))?;
        let judged = |task: Task| {
            let is_passed = task.is_done(work);
            (task, is_passed)
        };
        let tasks = playlist.document.outline().tasks()?.into_iter().map(judged).collect();
        Ok(Self { playlist, tasks, offers_marking: false, is_warned: false })
    }

    fn work(&self) -> &Work {
        self.playlist.document.work.as_ref().expect("it was there when this was made")
    }

    /// A slide's place among the tasks.
    fn task_at(&self, slide: usize) -> Option<usize> {
        let key = self.playlist.document.slides.get(slide)?.task_key()?;
        self.tasks.iter().position(|(task, _)| task.key == key)
    }

    /// The first slide from this one on, and then from the top, whose task is not passed.
    fn next_to_do(&self, from: usize) -> Option<usize> {
        let mut slides = (from..self.playlist.document.slides.len()).chain(0..from);
        slides.find(|&slide| self.task_at(slide).is_some_and(|task| !self.tasks[task].1))
    }

    pub fn first_to_do(&self) -> usize {
        self.next_to_do(0).filter(|_| !self.work().tasks.is_empty()).unwrap_or(0)
    }

    pub fn open(&mut self, index: usize) -> Result<Option<Opened>, Message> {
        let Some(slide) = self.playlist.document.slides.get(index) else { return Ok(None) };
        let opened = match self.task_at(index) {
            Some(task) => Opened::Task(Box::new(self.tasks[task].0.open(self.work()))),
            None => Opened::Scene(Box::new(self.playlist.document.replay(slide)?.set_for(self.work().student()))),
        };
        (self.playlist.current, self.playlist.is_shown) = (Some(index), false);
        Ok(Some(opened))
    }

    pub fn follow(&mut self, ctx: &Context, sandbox: &Sandbox) {
        let key = task_key(&sandbox.lesson().id, &sandbox.section_id());
        let task = self.tasks.iter_mut().find(|(task, _)| task.key == key);
        let (Some((_, is_passed)), Some(work)) = (task, &mut self.playlist.document.work) else { return };
        let is_new = work.follow(sandbox, *is_passed);
        *is_passed |= sandbox.solved().is_some();
        if is_new {
            self.offers_marking = false;
            self.playlist.note_change(ctx);
            ctx.request_repaint();
        }
    }

    pub fn show_ui(&self, ui: &mut Ui) {
        let palette = Palette::of(ui.ctx());
        if widgets::is_compact(ui.ctx()) && !self.playlist.is_shown {
            return;
        }
        widgets::side_panel(ui, "homework", playlist::WIDTH).frame(panel_frame(12, 8)).show_mirrored(ui, |ui| {
            let title = super::title_or_default(&self.playlist.document.title);
            if line_ui(ui, &title, typeset::bold(15.0), Icon::Close, &tr!("homework-close")) {
                requests::send(ui.ctx(), Request::Gallery);
            }
            let who = tr!("homework-who", name = self.work().name, id = self.work().id);
            if line_ui(ui, &who, typeset::regular(13.5), Icon::Pen, &tr!("homework-change")) {
                wish(ui, Wish::ChangeDetails);
            }
            let (done, all) = (self.tasks.iter().filter(|(_, is_passed)| *is_passed).count(), self.tasks.len());
            let score = tr!("homework-score", done = done, all = all);
            widgets::text_ui(ui, &score, typeset::bold(20.0), if done == all { palette.good } else { palette.strong });
            widgets::progress_ui(ui, &tr!("homework-progress"), Some(done as f32 / all as f32));
            ui.add_space(4.0);
            let footer = match Form::of(ui.ctx()) {
                Form::Sideways => {
                    direction::end_panel("homework aside").exact_size(playlist::WIDTH).frame(panel_frame(12, 0))
                }
                Form::Wide | Form::Upright => Panel::bottom("homework footer").frame(panel_frame(0, 4)),
            };
            let footer = footer.resizable(false).show_separator_line(false);
            footer.show_mirrored(ui, |ui| self.footer_ui(ui, done == all));
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.slides_ui(ui));
        });
    }

    fn slides_ui(&self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 5.0;
        for (index, slide) in self.playlist.document.slides.iter().enumerate() {
            let badge = match self.task_at(index) {
                Some(task) if self.tasks[task].1 => Badge::Done(task + 1),
                Some(task) => Badge::Number(task + 1),
                None => Badge::Scene,
            };
            let is_current = self.playlist.current == Some(index);
            if playlist::row_ui(ui, badge, &slide.name, self.playlist.lesson_title(slide), is_current) {
                wish(ui, Wish::Slide(index));
            }
            if is_current {
                playlist::caption_ui(ui, &slide.caption);
            }
            let next = self.next_to_do(index).filter(|&next| is_current && next != index);
            if let Some(next) = next
                && Button::new(&tr!("homework-next"), Look::Primary).at_least(ui.available_width()).clicked(ui)
            {
                wish(ui, Wish::Slide(next));
            }
        }
    }

    fn footer_ui(&self, ui: &mut Ui, is_finished: bool) {
        let (document, width) = (&self.playlist.document, ui.available_width());
        widgets::sentence_ui(ui, &tr!("homework-hand-in-help"), Palette::of(ui.ctx()).muted);
        let look = if is_finished { Look::Primary } else { Look::Plain };
        if Button::new(&tr!("homework-hand-in"), look).at_least(width).clicked(ui) {
            requests::send(ui.ctx(), Request::save(document));
        }
        if self.offers_marking && Button::new(&tr!("homework-mark-instead"), Look::Quiet).at_least(width).clicked(ui) {
            wish(ui, Wish::Mark(Box::new(document.clone())));
        }
    }
}
