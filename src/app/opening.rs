//! Opening what the user brings: links, documents, lesson folders and their own files. What fails changes nothing.

use std::time::Duration;

use egui::Context;
use web_time::Instant;

use super::{App, Arrival, LessonView, packs};
use crate::{
    files::Folder,
    import::{Kind, Upload},
    lesson::{Lesson, Source},
    msg,
    rule::Name,
    sandbox::{
        Replay, Sandbox,
        document::{self, Document},
        homework, link,
    },
    text::{Language, Message},
};

/// How much of each frame a long replay may take.
const REPLAY_SLICE: Duration = Duration::from_millis(12);

pub(super) enum Busy {
    Replaying(Box<Replay>),
    /// The file's name.
    Loading(String),
}

/// The first of a lesson's params that takes a file of this name.
fn param_for(lesson: &Lesson, file: &str) -> Option<(Name, Kind)> {
    let mut params = lesson.spec.params.iter().filter_map(|(name, param)| Some((name.clone(), param.kind.file()?)));
    params.find(|(_, kind)| kind.suits(file))
}

impl App {
    pub fn open_link(&mut self, text: &str) -> Result<(), Message> {
        let snapshot = link::read(text)?;
        self.open_replay(Sandbox::restore(Lesson::load(Source::named(&snapshot.lesson)?)?, &snapshot, &[])?);
        self.playlist.current = None;
        Ok(())
    }

    /// It opens as a shared scene, which leaves the learner's own edits alone.
    pub fn open_replay(&mut self, replay: Replay) {
        self.busy = Some(Busy::Replaying(Box::new(replay)));
    }

    pub fn open_document(&mut self, document: Document) -> Result<(), Message> {
        if document.is_homework {
            return self.open_homework(document);
        }
        let first = document.slides.first().map(|slide| document.replay(slide)).transpose()?;
        self.leave_homework()?;
        self.add_lessons(&document.lessons);
        match first {
            // One scene by itself is for looking at, or for adding to the playlist that is already open.
            Some(replay) if document.is_one_scene() => {
                self.playlist.current = None;
                self.open_replay(replay);
            }
            Some(replay) => {
                self.playlist.replace(document, None, &self.store.shelf)?;
                (self.playlist.current, self.playlist.is_being_read) = (Some(0), true);
                self.open_replay(replay);
            }
            None => match &document.lessons[..] {
                [only] => self.resume(only),
                _ => self.show_gallery(),
            },
        }
        Ok(())
    }

    pub(super) fn pick(&self, param: Option<Name>) {
        let own =
            self.open.as_ref().and_then(|view| view.sandbox.lesson().spec.params.get(param.as_ref()?)?.kind.file());
        let every_kind =
            self.lessons.iter().flat_map(|lesson| lesson.spec.params.values()).filter_map(|it| it.kind.file());
        let mut extensions: Vec<&str> = match own {
            // A browser can read a sheet's picture or a model's buffers only if they are picked along with it.
            Some(Kind::Mesh) => [Kind::Mesh.extensions(), Kind::Image.extensions(), &["mtl", "bin"]].concat(),
            Some(kind) => kind.extensions().to_vec(),
            None => {
                let ours = [document::EXTENSION, document::PAGE_EXTENSION, homework::ZIP];
                every_kind.flat_map(Kind::extensions).copied().chain(ours).chain(packs::LESSON_EXTENSIONS).collect()
            }
        };
        extensions.sort_unstable();
        extensions.dedup();
        self.desk.pick(extensions, param, self.post.clone());
    }

    pub(super) fn take_arrivals(&mut self, ctx: &Context) {
        let dropped = ctx.input(|input| input.raw.dropped_files.clone());
        if !dropped.is_empty() {
            self.desk.take_dropped(dropped, self.post.clone());
        }
        while let Ok(arrival) = self.inbox.try_recv() {
            let is_loaded = !matches!(arrival, Arrival::Changed(_) | Arrival::Saved(_) | Arrival::Unanswered(_))
                && self.busy.take_if(|busy| matches!(busy, Busy::Loading(_))).is_some();
            if is_loaded || matches!(arrival, Arrival::Files(..)) {
                self.open_next(|app| app.take_arrival(arrival));
            } else {
                self.take_arrival(arrival).unwrap_or_else(|trouble| self.report(trouble));
            }
        }
        self.reload_changed(ctx);
        if let Some(Busy::Replaying(replay)) = &mut self.busy {
            let started = Instant::now();
            while replay.step() {
                if started.elapsed() > REPLAY_SLICE {
                    return;
                }
            }
            let Some(Busy::Replaying(replay)) = self.busy.take() else { return };
            self.show_view(LessonView::shared(replay.finish()));
        }
    }

    /// What was said of the last thing opened goes, and any trouble with this one takes its place.
    pub(super) fn open_next(&mut self, open: impl FnOnce(&mut Self) -> Result<(), Message>) {
        self.forget_last_file();
        open(self).unwrap_or_else(|trouble| self.report_of_file(trouble));
    }

    pub(super) fn forget_last_file(&mut self) {
        let stale = std::mem::take(&mut self.notices.of_last_file);
        self.store.troubles.retain(|trouble| !stale.contains(trouble));
    }

    pub(super) fn report_of_file(&mut self, trouble: Message) {
        self.notices.of_last_file.push(trouble.clone());
        self.report(trouble);
    }

    fn take_arrival(&mut self, arrival: Arrival) -> Result<(), Message> {
        match arrival {
            Arrival::Files(files, param) => self.take_files(files, param)?,
            Arrival::Upload { lesson, param, mut upload } => {
                // Here a notice can be dismissed, where over the scene it would stay.
                upload.notices.drain(..).for_each(|notice| self.report_of_file(notice));
                let Some(sandbox) = self.sandbox().filter(|sandbox| sandbox.lesson().id == lesson) else {
                    return Ok(());
                };
                sandbox.set_file(&param, upload)?;
                self.watch();
            }
            Arrival::Document(document) => self.open_and_keep(document)?,
            Arrival::Changed(path) => self.changes.note(path),
            Arrival::Saved(name) => self.notices.tell(&msg!("file-saved", name = name)),
            Arrival::Unanswered(dialog) => self.notices.unanswered = Some(dialog),
            Arrival::Trouble(trouble) => return Err(trouble),
        }
        Ok(())
    }

    fn take_files(&mut self, mut files: Vec<(Folder, String)>, param: Option<Name>) -> Result<(), Message> {
        if self.takes_as_lessons(&files)? || (param.is_none() && self.takes_for_marking(&files)?) {
            return Ok(());
        }
        // A sheet or a model comes with its pictures, and is the one to open.
        files.sort_by_key(|(_, name)| (!Kind::Mesh.suits(name), Kind::Image.suits(name)));
        let Some((folder, name)) = files.into_iter().next() else { return Ok(()) };
        if let Some(Err(no_lessons)) = packs::lessons_at(&folder, &name) {
            return Err(no_lessons);
        }
        if document::is_held_by(&name) {
            self.load(name, move |name| Document::open(&folder, name).map(Arrival::Document));
            return Ok(());
        }
        if packs::is_part_of_lesson(&name) {
            return Err(msg!("file-part-of-lesson", name = name));
        }
        let taker = self.lessons.iter().find(|lesson| param_for(lesson, &name).is_some()).cloned();
        if let Some(lesson) = taker.as_ref().filter(|_| self.open.is_none() && self.homework.is_none()) {
            self.show(self.with_saved_edits(lesson));
        }
        let open = self.open.as_ref().map(|view| &view.sandbox);
        if open.is_some_and(|sandbox| sandbox.attempt().is_some()) {
            return Err(msg!("file-in-challenge"));
        }
        let place = open.map(Sandbox::lesson).and_then(|lesson| {
            let asked_for = param.and_then(|param| Some((lesson.spec.params.get(&param)?.kind.file()?, param)));
            Some((lesson.id.clone(), asked_for.map(|(kind, param)| (param, kind)).or(param_for(lesson, &name))?))
        });
        let Some((lesson, (param, kind))) = place else {
            return Err(taker.map_or_else(
                || msg!("file-unknown", name = name),
                |lesson| msg!("file-belongs-elsewhere", name = name, lesson = lesson.title()),
            ));
        };
        self.load_upload(lesson, param, kind, (folder, name));
        Ok(())
    }

    pub(super) fn load_upload(&mut self, lesson: String, param: Name, kind: Kind, (folder, name): (Folder, String)) {
        self.load(name, move |name| Ok(Arrival::Upload { lesson, param, upload: Upload::open(kind, &folder, name)? }));
    }

    pub(super) fn load(&mut self, name: String, open: impl FnOnce(&str) -> Result<Arrival, Message> + Send + 'static) {
        self.busy = Some(Busy::Loading(name.clone()));
        let language = Language::current();
        let work = move || language.during(|| open(&name).unwrap_or_else(Arrival::Trouble));
        self.desk.in_background(Box::new(work), self.post.clone());
    }
}
