//! Files in and out on a desktop: the system's dialogs, threads and a watch on the disk.

use std::{
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::{
    app::{Arrival, Desk, Post},
    files::{self, Folder},
    msg,
    rule::Name,
    tr,
};

#[derive(Default)]
pub struct Desktop {
    watcher: Option<RecommendedWatcher>,
}

enum Answer<T> {
    Chosen(T),
    Cancelled,
    /// On Linux there may be neither a desktop portal nor zenity.
    NoDialog,
}

/// rfd reports a missing dialog as a cancelled one. They differ only in that nobody can cancel so soon.
fn answer_of<T>(dialog: impl Future<Output = Option<T>>) -> Answer<T> {
    let asked = Instant::now();
    match pollster::block_on(dialog) {
        Some(chosen) => Answer::Chosen(chosen),
        None if cfg!(target_os = "linux") && asked.elapsed() < Duration::from_millis(300) => Answer::NoDialog,
        None => Answer::Cancelled,
    }
}

impl Desk for Desktop {
    fn save(&self, name: String, bytes: Vec<u8>, post: Post) {
        let dialog = rfd::AsyncFileDialog::new().set_file_name(&name).save_file();
        thread::spawn(move || {
            let (path, news) = match answer_of(dialog) {
                Answer::Chosen(file) => {
                    let path = files::with_extension_of(&name, file.path());
                    let name = path.file_name().unwrap_or_default().display().to_string();
                    (path, Arrival::Saved(name))
                }
                Answer::Cancelled => return,
                Answer::NoDialog => {
                    let folder = dirs::download_dir().filter(|folder| folder.is_dir()).or_else(dirs::home_dir);
                    let path = files::unused(&folder.unwrap_or_default().join(name));
                    let news = Arrival::Trouble(msg!("no-dialog-saved", path = path.display()));
                    (path, news)
                }
            };
            post.send(files::write_whole(&path, &bytes).map_or_else(Arrival::Trouble, |()| news));
        });
    }

    fn pick(&self, extensions: Vec<&'static str>, param: Option<Name>, post: Post) {
        // Some dialogs mind the case of an extension.
        let both_cases: Vec<String> = extensions.iter().flat_map(|it| [it.to_string(), it.to_uppercase()]).collect();
        let dialog = rfd::AsyncFileDialog::new().add_filter(tr!("files-that-open"), &both_cases).pick_files();
        thread::spawn(move || match answer_of(dialog) {
            Answer::Chosen(files) => {
                post.send(Arrival::Files(files.iter().map(|file| Folder::around(file.path())).collect(), param))
            }
            Answer::Cancelled => {}
            Answer::NoDialog => post.send(Arrival::Trouble(msg!("no-dialog"))),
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
