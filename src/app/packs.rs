//! Lessons that the user has brought, as a pack or a folder. They stay in the gallery until they are removed.

use std::sync::Arc;

use super::App;
use crate::{
    lesson::{Lesson, Source},
    msg,
    sandbox::document::Document,
    text::Message,
};

impl App {
    /// As [`Self::open_document`], for a file that the user chose. A pack is kept for the next start.
    pub fn open_and_keep(&mut self, document: Document) -> Result<(), Message> {
        self.open_document(document.clone())?;
        if document.is_pack() {
            self.keep_pack(&document)?;
            self.notices.tell(&msg!("pack-kept"));
        }
        Ok(())
    }

    fn keep_pack(&self, pack: &Document) -> Result<(), Message> {
        self.store.shelf.keep_pack(pack).map_err(|cause| msg!("pack-not-kept", cause = cause))
    }

    /// After a lesson's folder was saved, so that the next start does not bring back an older copy.
    pub(super) fn update_kept_copy(&self, id: &str) -> Result<(), Message> {
        let shelf = &self.store.shelf;
        let mut headings = shelf.packs().into_iter().filter_map(|name| shelf.heading(&name));
        let Some(kept) = headings.find(|kept| kept.lesson_ids().any(|other| other == id)) else { return Ok(()) };
        let own = |id: &str| self.lessons.iter().find(|lesson| lesson.id == id && !lesson.source.is_built_in());
        let lessons: Option<Vec<_>> = kept.lesson_ids().map(|id| own(id).cloned()).collect();
        lessons.map_or(Ok(()), |lessons| self.keep_pack(&Document::pack(&kept.title, lessons)))
    }

    pub(super) fn add_kept_packs(&mut self) {
        for name in self.store.shelf.packs().iter().rev() {
            match self.store.shelf.take(name) {
                Ok((pack, _)) => self.add_lessons(&pack.lessons),
                Err(cause) => self.report(msg!("pack-not-opened", cause = cause)),
            }
        }
    }

    /// They go to the front of the gallery, in place of any with the same ids.
    pub(super) fn add_lessons(&mut self, lessons: &[Arc<Lesson>]) {
        self.drop_lessons(|known| lessons.iter().any(|new| new.id == known.id));
        self.lessons.splice(..0, lessons.iter().cloned());
        self.watch();
    }

    fn drop_lessons(&mut self, is_dropped: impl Fn(&Lesson) -> bool) {
        for lesson in self.lessons.extract_if(.., |lesson| is_dropped(lesson)) {
            self.notices.faults.remove(&lesson.id);
        }
        self.gallery.clear_search();
    }

    /// Progress in its lessons stays, and any lesson of the course that it stood in for comes back.
    pub(super) fn remove_pack(&mut self, name: &str) -> Result<(), Message> {
        let heading = self.store.shelf.heading(name);
        self.store.shelf.remove(name)?;
        let was_in_pack = |id: &str| heading.as_ref().is_some_and(|pack| pack.lesson_ids().any(|other| other == id));
        self.drop_lessons(|lesson| was_in_pack(&lesson.id));
        for source in Source::built_in().filter(|source| was_in_pack(&source.id())) {
            let lesson = Lesson::load(source)?;
            let is_later = |other: &Arc<Lesson>| other.source.is_built_in() && other.spec.order > lesson.spec.order;
            let place = self.lessons.iter().position(is_later).unwrap_or(self.lessons.len());
            self.lessons.insert(place, lesson);
        }
        self.watch();
        Ok(())
    }
}
