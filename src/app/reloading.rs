//! Takes in a lesson's folder or a user's file again when it is saved, and keeps the state.

use std::{collections::BTreeSet, path::PathBuf, sync::Arc};

use egui::Context;

use super::App;
use crate::{
    files::Folder,
    lesson::{self, Lesson},
    msg,
};

/// One save is often several writes.
const QUIET_S: f32 = 0.12;

#[derive(Default)]
pub(super) struct Changes {
    watched: Vec<PathBuf>,
    paths: BTreeSet<PathBuf>,
    /// When the last change was first seen, by the window's clock.
    quiet_since: Option<f64>,
}

impl Changes {
    pub fn note(&mut self, path: PathBuf) {
        self.paths.insert(path);
        self.quiet_since = None;
    }
}

impl App {
    pub(super) fn watch(&mut self) {
        let uploads = self.open.iter().flat_map(|view| view.sandbox.timeline().model.assets.uploads.values());
        let files = uploads.filter_map(|upload| Some((upload.on_disk.as_ref()?, &upload.files)));
        let files = files.flat_map(|(folder, files)| files.keys().map(|file| folder.join(file)));
        let folders = self.lessons.iter().filter_map(|lesson| lesson.source.0.on_disk());
        let paths: Vec<PathBuf> = folders.chain(files).collect();
        if paths != self.changes.watched {
            self.changes.watched.clone_from(&paths);
            self.desk.watch(paths, self.post.clone());
        }
    }

    pub(super) fn reload_changed(&mut self, ctx: &Context) {
        if self.changes.paths.is_empty() {
            return;
        }
        let now = ctx.input(|input| input.time);
        if now - *self.changes.quiet_since.get_or_insert(now) < QUIET_S.into() {
            return ctx.request_repaint_after_secs(QUIET_S);
        }
        let changed = std::mem::take(&mut self.changes.paths);
        for old in self.lessons.clone() {
            if old.source.0.on_disk().is_some_and(|folder| changed.contains(&folder)) {
                self.forget_last_file();
                let faults = match Lesson::load(old.source.clone()) {
                    Ok(new) => {
                        self.replace_lesson(&new);
                        self.update_kept_copy(&new.id).unwrap_or_else(|trouble| self.report(trouble));
                        lesson::check(&new)
                    }
                    Err(fault) => vec![fault],
                };
                self.notices.faults.insert(old.id.clone(), faults);
            }
        }
        // The lesson may name other files now.
        self.watch();
        let Some(sandbox) = self.open.as_ref().map(|view| &view.sandbox) else { return };
        let (lesson, timeline) = (sandbox.lesson().clone(), sandbox.timeline());
        let stale = lesson.spec.params.keys().filter_map(|param| {
            let name = timeline.world().values.text(param);
            // The lesson's own files came back with it.
            let upload = timeline.model.assets.uploads.get(name).filter(|_| !lesson.files.contains_key(name))?;
            let folder = upload.on_disk.clone()?;
            let is_stale = upload.files.keys().any(|file| changed.contains(&folder.join(file)));
            is_stale.then(|| (param.clone(), upload.kind, (Folder::Disk(folder), upload.name.clone())))
        });
        for (param, kind, file) in stale.collect::<Vec<_>>() {
            self.load_upload(lesson.id.clone(), param, kind, file);
        }
    }

    /// In the gallery, on the screen and in the playlist, so that what is saved is what is seen.
    pub(super) fn replace_lesson(&mut self, new: &Arc<Lesson>) {
        self.lessons.iter_mut().filter(|known| known.id == new.id).for_each(|known| known.clone_from(new));
        if let Some(sandbox) = self.sandbox().filter(|sandbox| sandbox.lesson().id == new.id) {
            sandbox.change_lesson(new.clone());
        }
        if !self.playlist.document.replace_lesson(new) {
            return;
        }
        self.playlist.note_unkept();
        let document = &self.playlist.document;
        let mut slides = (1..).zip(&document.slides).filter(|(_, slide)| slide.state.lesson == new.id);
        if let Some((number, cause)) = slides.find_map(|(number, slide)| Some((number, document.replay(slide).err()?)))
        {
            self.report_of_file(msg!("playlist-scene-misfits", number = number, cause = cause));
        }
    }
}
