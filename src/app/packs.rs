//! Lessons that the user has brought, as a pack or a folder. They stay in the gallery until they are removed.

use std::{collections::BTreeMap, sync::Arc};

use super::App;
use crate::{
    files::{self, Folder},
    lesson::{self, Lesson, RULE_FILE, SPEC_FILE, Source},
    msg,
    sandbox::document::Document,
    text::Message,
};

pub(super) const LESSON_EXTENSIONS: [&str; 3] = ["toml", "wgsl", "md"];
/// The id of a lesson whose files were brought to a browser without their folder.
const LOOSE_LESSON: &str = "own-lesson";

/// Any other TOML file is a sprite sheet or a game object.
pub(super) fn is_part_of_lesson(name: &str) -> bool {
    name.eq_ignore_ascii_case(SPEC_FILE) || name.eq_ignore_ascii_case(RULE_FILE) || files::has_extension(name, "md")
}

/// The lessons that a file stands for, if it is a folder or is part of a lesson whose other files can be reached.
pub(super) fn lessons_at(folder: &Folder, name: &str) -> Option<Result<Vec<Source>, Message>> {
    let whole = match folder {
        Folder::Disk(parent) if parent.join(name).is_dir() => return Some(Source::in_folder(&parent.join(name))),
        _ if !is_part_of_lesson(name) || !folder.has(SPEC_FILE) => return None,
        Folder::Memory { name, files } if name.is_empty() => {
            folder.has(RULE_FILE).then(|| Folder::Memory { name: LOOSE_LESSON.to_owned(), files: files.clone() })?
        }
        named => named.clone(),
    };
    Some(Ok(vec![Source(whole)]))
}

impl App {
    /// Takes the files if there are lessons among them. A folder is what an author has, so each is checked.
    pub(super) fn takes_as_lessons(&mut self, files: &[(Folder, String)]) -> Result<bool, Message> {
        let found = files.iter().filter_map(|(folder, name)| lessons_at(folder, name)?.ok()).flatten();
        let sources: BTreeMap<String, Source> = found.map(|source| (source.id(), source)).collect();
        let title = match files {
            _ if sources.is_empty() => return Ok(false),
            [(_, name)] if !is_part_of_lesson(name) => name,
            _ => "",
        };
        let lessons = lesson::load_all(sources.into_values())?;
        self.open_and_keep(Document::pack(title, lessons.clone()))?;
        self.notices.faults.extend(lessons.iter().map(|lesson| (lesson.id.clone(), lesson::check(lesson))));
        Ok(true)
    }

    /// As [`Self::open_document`], for a file that the user chose. A pack is kept for the next start, and its lessons
    /// replace their older versions.
    pub fn open_and_keep(&mut self, document: Document) -> Result<(), Message> {
        if !document.is_pack() {
            return self.open_document(document);
        }
        self.leave_homework()?;
        document.lessons.iter().for_each(|lesson| self.replace_lesson(lesson));
        // An author stays on the page that they are rewriting.
        let open = self.open.as_ref().map(|view| view.sandbox.lesson());
        if document.lessons.iter().any(|new| open.is_some_and(|open| open.id == new.id)) {
            self.add_lessons(&document.lessons);
        } else {
            self.open_document(document.clone())?;
        }
        match self.keep_pack(&document) {
            Ok(()) => self.notices.tell(&msg!("pack-kept")),
            Err(trouble) => self.report_of_file(trouble),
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
        self.just_brought.clear();
    }

    /// They go to the front of the gallery, in place of any with the same ids.
    pub(super) fn add_lessons(&mut self, lessons: &[Arc<Lesson>]) {
        self.drop_lessons(|known| lessons.iter().any(|new| new.id == known.id));
        self.lessons.splice(..0, lessons.iter().cloned());
        self.just_brought.extend(lessons.iter().map(|lesson| lesson.id.clone()));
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
