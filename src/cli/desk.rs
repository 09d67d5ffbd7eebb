//! Files in and out on a desktop: the system's dialogs, threads and a watch on the disk.

use std::{
    path::{Path, PathBuf},
    thread,
};

use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::{
    app::{Arrival, Desk, Post, Unanswered},
    files::{self, Folder},
    msg,
    rule::Name,
    tr,
};

#[derive(Default)]
pub struct Desktop {
    watcher: Option<RecommendedWatcher>,
}

/// Linux may have neither a desktop portal nor zenity, and rfd reports a missing dialog as a cancelled one.
const MAY_LACK_DIALOGS: bool = cfg!(target_os = "linux");

impl Desk for Desktop {
    fn save(&self, name: String, bytes: Vec<u8>, post: Post) {
        let dialog = rfd::AsyncFileDialog::new().set_file_name(&name).save_file();
        thread::spawn(move || match pollster::block_on(dialog) {
            Some(file) => {
                let path = files::with_extension_of(&name, file.path());
                let name = path.file_name().unwrap_or_default().display().to_string();
                post.send(files::write_whole(&path, &bytes).map_or_else(Arrival::Trouble, |()| Arrival::Saved(name)));
            }
            None if MAY_LACK_DIALOGS => post.send(Arrival::Unanswered(Unanswered::Save { name, bytes })),
            None => {}
        });
    }

    fn save_without_asking(&self, name: String, bytes: Vec<u8>, post: Post) {
        thread::spawn(move || {
            let folder = dirs::download_dir().filter(|folder| folder.is_dir()).or_else(dirs::home_dir);
            let path = files::unused(&folder.unwrap_or_default().join(name));
            // Like a trouble, it stays in view, since the user has yet to find the file.
            let saved = msg!("no-dialog-saved", path = path.display());
            post.send(Arrival::Trouble(files::write_whole(&path, &bytes).err().unwrap_or(saved)));
        });
    }

    fn pick(&self, extensions: Vec<&'static str>, param: Option<Name>, post: Post) {
        // Some dialogs mind the case of an extension.
        let both_cases: Vec<String> = extensions.iter().flat_map(|it| [it.to_string(), it.to_uppercase()]).collect();
        let dialog = rfd::AsyncFileDialog::new().add_filter(tr!("files-that-open"), &both_cases).pick_files();
        thread::spawn(move || match pollster::block_on(dialog) {
            Some(files) => {
                post.send(Arrival::Files(files.iter().map(|file| Folder::around(file.path())).collect(), param))
            }
            None if MAY_LACK_DIALOGS => post.send(Arrival::Unanswered(Unanswered::Pick)),
            None => {}
        });
    }

    fn in_background(&self, work: Box<dyn FnOnce() -> Arrival + Send>, post: Post) {
        thread::spawn(move || post.send(work()));
    }

    fn watch(&mut self, paths: Vec<PathBuf>, post: Post) {
        let real = |path: PathBuf| Some((Path::new(".").join(&path).canonicalize().ok()?, path));
        let watched: Vec<(PathBuf, PathBuf)> = paths.into_iter().filter_map(real).collect();
        // Editors often save by replacing a file, which only a watch on its folder survives.
        let folder = |(real, _): &(PathBuf, PathBuf)| real.ancestors().find(|path| path.is_dir()).map(Path::to_owned);
        let folders: Vec<PathBuf> = watched.iter().filter_map(folder).collect();
        let changes = post.clone();
        let tell = move |event: notify::Result<notify::Event>| {
            let Some(event) = event.ok().filter(|event| !matches!(event.kind, EventKind::Access(_))) else { return };
            for (_, given) in watched.iter().filter(|(real, _)| event.paths.iter().any(|path| path.starts_with(real))) {
                changes.send(Arrival::Changed(given.clone()));
            }
        };
        let start = || {
            let mut watcher = notify::recommended_watcher(tell)?;
            folders.iter().try_for_each(|folder| watcher.watch(folder, RecursiveMode::NonRecursive)).map(|()| watcher)
        };
        self.watcher = (!folders.is_empty()).then(start).transpose().unwrap_or_else(|error| {
            post.send(Arrival::Trouble(msg!("cannot-watch", cause = error)));
            None
        });
    }
}
