//! Doing what a panel or a key has asked for.

use egui::{Context, Event, Key};

use super::{
    App, guide, homework,
    present::Presenter,
    requests::{self, Request},
};
use crate::{
    lesson::{Lesson, Source},
    msg,
    sandbox::{document::Document, link, shelf::Place},
    text::Message,
};

impl App {
    pub(super) fn take_shortcuts(&self, ctx: &Context) {
        let is_typing = ctx.text_edit_focused();
        let asked_for = |event: &Event| match event {
            Event::Key { key: Key::F5, pressed: true, repeat: false, .. } => {
                Some(Request::Present(self.presenter.is_none()))
            }
            Event::Key { key: Key::PageDown, pressed: true, .. } => Some(Request::Turn(1)),
            Event::Key { key: Key::PageUp, pressed: true, .. } => Some(Request::Turn(-1)),
            Event::Paste(text) if !is_typing && link::is_link(text) => Some(Request::Link(text.clone())),
            _ => None,
        };
        let asked: Vec<Request> = ctx.input(|input| input.events.iter().filter_map(asked_for).collect());
        asked.into_iter().filter(|_| self.dialog.is_none()).for_each(|request| requests::send(ctx, request));
    }

    pub(super) fn grant(&mut self, request: Request) -> Result<(), Message> {
        match request {
            Request::Gallery => {
                self.leave_homework()?;
                self.show_gallery();
            }
            Request::Lesson(id) => {
                let listed = self.lessons.iter().find(|lesson| lesson.id == id).cloned();
                self.resume(&listed.map_or_else(|| Lesson::load(Source::named(&id)?), Ok)?);
            }
            Request::NextLesson => {
                match self.place_in_course().and_then(|place| self.lessons.get(place + 1)).cloned() {
                    Some(next) => self.resume(&next),
                    None => self.show_gallery(),
                }
            }
            Request::Link(text) => self.open_next(|app| app.open_link(&text)),
            Request::Pick(param) => self.pick(param),
            Request::Save { name, bytes } => self.desk.save(name, bytes, self.post.clone()),
            Request::SaveWithoutAsking { name, bytes } => self.desk.save_without_asking(name, bytes, self.post.clone()),
            Request::SavePage => self.save_page(),
            Request::Dialog(dialog) => self.dialog = Some(dialog),
            Request::Present(is_presenting) => self.present(is_presenting),
            Request::Homework(wish) => self.grant_wish(wish)?,
            Request::Turn(by) if self.homework.is_some() => self.grant_wish(homework::Wish::Turn(by))?,
            Request::Turn(by) => self.turn(by)?,
            Request::Slide(index) => self.open_slide(index)?,
            Request::OpenKept(name) => self.open_next(|app| app.open_kept(&name)),
            Request::RemovePlaylist(name) => {
                self.store.shelf.remove(&name)?;
                self.reminder.take();
            }
            Request::RemovePack(name) => self.remove_pack(&name)?,
            Request::Tell(news) => self.notices.tell(&news),
            Request::Trouble(trouble) => return Err(trouble),
        }
        Ok(())
    }

    pub(super) fn place_in_course(&self) -> Option<usize> {
        let id = &self.open.as_ref()?.sandbox.lesson().id;
        self.lessons.iter().position(|lesson| lesson.id == *id)
    }

    /// A clicker has only two buttons, so going on first reveals whatever is hidden.
    fn turn(&mut self, by: isize) -> Result<(), Message> {
        let Some(sandbox) = self.open.as_mut().map(|view| &mut view.sandbox) else { return Ok(()) };
        if by > 0 && !sandbox.hidden().is_empty() {
            sandbox.reveal_all();
        } else if let Some(current) = self.playlist.current {
            current.checked_add_signed(by).map_or(Ok(()), |index| self.open_slide(index))?;
        } else {
            guide::turn(sandbox, by);
            self.presenter.iter_mut().for_each(Presenter::clear_drawing);
        }
        Ok(())
    }

    pub(super) fn open_kept(&mut self, name: &str) -> Result<(), Message> {
        self.keep_homework()?;
        let (document, place) = self.store.shelf.take(name)?;
        if self.store.shelf.packs().iter().any(|pack| pack == name) {
            self.open_document(document)
        } else if document.work.is_some() {
            self.resume_homework(document, Some(place))
        } else {
            self.edit_playlist(document, Some(place))
        }
    }

    pub(super) fn edit_playlist(&mut self, document: Document, place: Option<Place>) -> Result<(), Message> {
        self.leave_homework()?;
        // It may have been handed out, so it is not brought up to date unasked.
        let differs = |held: &Lesson| {
            self.lessons.iter().any(|own| own.id == held.id && !own.source.is_built_in() && own.files != held.files)
        };
        if let Some(held) = document.lessons.iter().find(|held| differs(held)) {
            self.report_of_file(msg!("playlist-other-version", lesson = held.title()));
        }
        self.add_lessons(&document.lessons);
        self.playlist.replace(document, place, &self.store.shelf)?;
        self.open_slide(0)
    }

    pub(super) fn open_slide(&mut self, index: usize) -> Result<(), Message> {
        let Some(slide) = self.playlist.document.slides.get(index) else { return Ok(()) };
        // Even one that no longer opens, so that it can be updated or removed.
        self.playlist.current = Some(index);
        self.open_replay(self.playlist.document.replay(slide)?);
        Ok(())
    }
}
