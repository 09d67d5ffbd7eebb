//! Homework in the window: signing it, doing it and marking it.

mod answers;
mod doing;
mod marks;
mod reminder;
mod signing;

use doing::Doing;
pub use doing::pager_ui;
use egui::{Context, Ui};
use marks::MarksView;
pub use reminder::Reminder;
use signing::Signing;

use super::{App, packs, playlist::Playlist};
use crate::{
    files::Folder,
    msg,
    sandbox::{
        document::{self, Document},
        homework::{Class, Work},
        shelf::Place,
    },
    text::Message,
};

pub enum Screen {
    Signing(Box<Signing>),
    Doing(Box<Doing>),
    Marks(Box<MarksView>),
}

pub enum Wish {
    /// To start or carry on as whoever is in the form.
    Sign,
    ChangeDetails,
    /// To open the homework as a playlist.
    Edit,
    Slide(usize),
    Turn(isize),
    /// On a small screen, where the panel is usually put away.
    ShowTasks,
    /// Starting with this homework or work file.
    Mark(Box<Document>),
}

impl App {
    /// As it comes in a file: blank, or with a student's work.
    pub(super) fn open_homework(&mut self, document: Document) -> Result<(), Message> {
        if document.work.is_none() {
            let signing = Signing::new(document.for_students(), &self.store.shelf)?;
            return self.enter_homework(Screen::Signing(Box::new(signing)));
        }
        // Work that differs from the shelf's takes a new place, so that both survive.
        self.keep_homework()?;
        let kept = self.store.shelf.find_work(&document, |kept| Some(kept) == document.work.as_ref());
        self.resume_homework(document, kept.map(|(_, place)| place))?;
        if let Some(Screen::Doing(doing)) = &mut self.homework {
            doing.offers_marking = true;
        }
        Ok(())
    }

    pub(super) fn resume_homework(&mut self, document: Document, place: Option<Place>) -> Result<(), Message> {
        let doing = Doing::new(Playlist::of(document.for_students(), place))?;
        let first = doing.first_to_do();
        self.enter_homework(Screen::Doing(Box::new(doing)))?;
        self.grant_wish(Wish::Slide(first))
    }

    pub fn show_marks(&mut self, class: Class) -> Result<(), Message> {
        self.enter_homework(Screen::Marks(Box::new(MarksView::of(class))))
    }

    fn enter_homework(&mut self, screen: Screen) -> Result<(), Message> {
        self.leave_homework()?;
        (self.homework, self.open, self.presenter, self.busy) = (Some(screen), None, None, None);
        self.playlist.current = None;
        Ok(())
    }

    pub(super) fn keep_homework(&mut self) -> Result<(), Message> {
        let Some(Screen::Doing(doing)) = &mut self.homework else { return Ok(()) };
        // Work that cannot be kept holds the student back once, so that they can still save it as a file.
        match doing.playlist.keep(&self.store.shelf) {
            Err(cause) if !std::mem::replace(&mut doing.is_warned, true) => {
                Err(msg!("homework-not-kept", cause = cause))
            }
            _ => Ok(()),
        }
    }

    /// As the page is hidden or closed, which holds nobody back.
    pub(super) fn flush_homework(&mut self) -> Result<(), Message> {
        let Some(Screen::Doing(doing)) = &mut self.homework else { return Ok(()) };
        doing.playlist.keep(&self.store.shelf).map_err(|cause| msg!("homework-not-kept", cause = cause))
    }

    pub(super) fn leave_homework(&mut self) -> Result<(), Message> {
        self.keep_homework()?;
        if self.homework.take().is_some() {
            self.open = None;
            self.reminder.take();
        }
        Ok(())
    }

    /// Takes the files if they are a class's: a ZIP, a folder with no lessons or several documents. Once marks are on
    /// screen, one document is enough.
    pub(super) fn takes_for_marking(&mut self, files: &[(Folder, String)]) -> Result<bool, Message> {
        let is_bundle = |(folder, name): &(Folder, String)| {
            (Class::takes(name) && !document::is_named(name))
                || packs::lessons_at(folder, name).is_some_and(|lessons| lessons.is_err())
        };
        let (documents, has_bundle) =
            (files.iter().filter(|(_, name)| document::is_held_by(name)).count(), files.iter().any(is_bundle));
        let add_to =
            |class: &mut Class| files.iter().for_each(|(folder, name)| class.add(folder.clone(), name.clone()));
        match &mut self.homework {
            Some(Screen::Marks(view)) if has_bundle || documents > 0 => add_to(&mut view.class),
            _ if has_bundle || documents > 1 => {
                let mut class = Class::default();
                add_to(&mut class);
                if class.is_empty() {
                    return Ok(false);
                }
                self.show_marks(class)?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    pub(super) fn homework_ui(&mut self, ui: &mut Ui) {
        match &mut self.homework {
            Some(Screen::Signing(signing)) => signing.show_ui(ui),
            Some(Screen::Doing(doing)) => doing.show_ui(ui),
            Some(Screen::Marks(view)) => view.show_ui(ui),
            None => {}
        }
    }

    /// Takes down what the student did in this frame.
    pub(super) fn follow_homework(&mut self, ctx: &Context) -> Result<(), Message> {
        let Some(Screen::Doing(doing)) = &mut self.homework else { return Ok(()) };
        self.open.iter().for_each(|view| doing.follow(ctx, &view.sandbox));
        doing.playlist.keep_when_quiet(ctx, &self.store.shelf).map_err(|cause| msg!("homework-not-kept", cause = cause))
    }

    pub(super) fn grant_wish(&mut self, wish: Wish) -> Result<(), Message> {
        match (wish, &mut self.homework) {
            (Wish::Mark(document), _) => {
                let mut class = Class::default();
                class.add_document(&document);
                self.show_marks(class)?;
            }
            (Wish::Sign, Some(Screen::Signing(signing))) => {
                let (document, work) = (signing.document.clone(), signing.work());
                self.sign(document, work)?;
            }
            (Wish::Edit, Some(Screen::Signing(signing))) => {
                let document = signing.document.clone();
                self.edit_playlist(document, None)?;
            }
            (Wish::ChangeDetails, Some(Screen::Doing(doing))) => {
                let signing = Signing::new(doing.playlist.document.clone(), &self.store.shelf)?;
                // Even work that was only opened must be there to come back to.
                doing.playlist.note_unkept();
                self.enter_homework(Screen::Signing(Box::new(signing)))?;
            }
            (Wish::ShowTasks, Some(Screen::Doing(doing))) => doing.playlist.is_shown = true,
            (Wish::Turn(by), Some(Screen::Doing(doing))) => {
                let next = doing.playlist.current.and_then(|current| current.checked_add_signed(by));
                next.map_or(Ok(()), |index| self.grant_wish(Wish::Slide(index)))?;
            }
            (Wish::Slide(index), Some(Screen::Doing(doing))) => match doing.open(index)? {
                Some(doing::Opened::Task(sandbox)) => {
                    self.busy = None;
                    self.show_shared(*sandbox);
                }
                Some(doing::Opened::Scene(replay)) => self.open_replay(*replay),
                None => {}
            },
            _ => {}
        }
        Ok(())
    }

    /// An ID that has worked on this homework here before carries on from there.
    fn sign(&mut self, document: Document, work: Work) -> Result<(), Message> {
        let is_same_student = document.work.as_ref().is_some_and(|before| before.student() == work.student());
        let kept = self.store.shelf.find_work(&document, |kept| match is_same_student {
            true => Some(kept) == document.work.as_ref(),
            false => kept.student() == work.student(),
        });
        let (tasks, place) = kept.map_or((work.tasks.clone(), None), |(kept, place)| (kept.tasks, Some(place)));
        self.resume_homework(Document { work: Some(Work { tasks, ..work }), ..document }, place)?;
        if let Some(Screen::Doing(doing)) = &mut self.homework {
            doing.playlist.note_unkept();
        }
        Ok(())
    }
}

fn title_or_default(title: &str) -> String {
    if title.trim().is_empty() { crate::tr!("homework") } else { title.to_owned() }
}
