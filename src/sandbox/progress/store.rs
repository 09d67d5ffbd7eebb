//! Saves progress as it happens.
//!
//! Each change is made to the file as it is in storage, under a lock, so two windows add to each other's work. The
//! file is replaced whole, so a crash leaves the old one or the new one.

use std::{
    path::PathBuf,
    sync::{Arc, mpsc},
    thread,
};

use serde::{Deserialize, Serialize};

use super::{Change, Progress};
use crate::{
    files::{Disk, Storage},
    msg,
    sandbox::shelf::Shelf,
    text::Message,
};

/// Format 2 only adds to format 1, so one reader serves both.
const FORMAT: u32 = 2;
pub const FILE: &str = "progress.json";

#[derive(Serialize, Deserialize)]
struct Stored<P> {
    format: u32,
    progress: P,
}

/// What a [`Writer`] has to say after a write.
enum News {
    Saved { progress: Progress, changes: usize },
    Trouble(Message),
}

/// The progress, and whatever keeps it in storage.
#[derive(Default)]
pub struct Store {
    progress: Progress,
    pub shelf: Shelf,
    /// Things that the learner must be told.
    pub troubles: Vec<Message>,
    unsaved: usize,
    saver: Option<Saver>,
}

enum Saver {
    /// A disk may be slow, and must not hold up a frame.
    Thread { changes: mpsc::Sender<Change>, news: mpsc::Receiver<News>, thread: thread::JoinHandle<()> },
    /// A browser has no threads, and gives no time to finish when a tab is closed.
    AtOnce(Box<Writer>),
}

struct Writer {
    storage: Arc<dyn Storage>,
    last_known: Progress,
    /// Changes that could not be written wait here for the next try.
    pending: Vec<Change>,
}

impl Writer {
    fn write(&mut self, changes: impl IntoIterator<Item = Change>) -> Vec<News> {
        self.pending.extend(changes);
        let (mut troubles, mut saved) = (Vec::new(), None);
        if !self.pending.is_empty() {
            match save(self.storage.as_ref(), &self.last_known, &self.pending, &mut troubles) {
                Ok(progress) => {
                    self.last_known = progress.clone();
                    saved = Some(News::Saved { progress, changes: std::mem::take(&mut self.pending).len() });
                }
                Err(trouble) => troubles.push(msg!("progress-not-saved", cause = trouble)),
            }
        }
        saved.into_iter().chain(troubles.into_iter().map(News::Trouble)).collect()
    }
}

impl Store {
    /// `wake` is called from the saving thread when [`Self::poll`] has something to collect.
    pub fn open(folder: PathBuf, wake: impl Fn() + Send + 'static) -> Self {
        Self::load(Arc::new(Disk(folder)), |mut writer| {
            let ((changes, inbox), (outbox, news)) = (mpsc::channel(), mpsc::channel());
            let thread = thread::spawn(move || {
                // `None` is the window closing, which is the last chance for what is pending.
                for next in inbox.iter().map(Some).chain([None]) {
                    let news = writer.write(next.into_iter().chain(inbox.try_iter()));
                    if !news.is_empty() {
                        news.into_iter().for_each(|news| drop(outbox.send(news)));
                        wake();
                    }
                }
            });
            Saver::Thread { changes, news, thread }
        })
    }

    /// Each change is written before [`Self::change`] returns.
    pub fn without_thread(storage: Arc<dyn Storage>) -> Self {
        Self::load(storage, |writer| Saver::AtOnce(Box::new(writer)))
    }

    fn load(storage: Arc<dyn Storage>, start: impl FnOnce(Writer) -> Saver) -> Self {
        let mut troubles = Vec::new();
        let shelf = Shelf(Some(storage.clone()));
        // A profile that cannot be written to can still be read.
        let lock = storage.lock();
        let loaded = read(storage.as_ref(), &mut troubles);
        troubles
            .extend(lock.err().filter(|_| loaded.is_ok()).map(|trouble| msg!("progress-not-saved", cause = trouble)));
        let progress = loaded
            .map_err(|trouble| troubles.push(msg!("progress-not-saved", cause = trouble)))
            .ok()
            .flatten()
            .unwrap_or_default();
        let saver = start(Writer { storage, last_known: progress.clone(), pending: Vec::new() });
        Self { progress, shelf, troubles, unsaved: 0, saver: Some(saver) }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn change(&mut self, change: Change) {
        self.progress.apply(change.clone());
        match &mut self.saver {
            Some(Saver::Thread { changes, .. }) => self.unsaved += usize::from(changes.send(change).is_ok()),
            Some(Saver::AtOnce(writer)) => {
                self.unsaved += 1;
                let news = writer.write([change]);
                self.take(news);
            }
            None => {}
        }
    }

    /// With no thread, tries again to write what could not be written.
    pub fn retry(&mut self) {
        if let Some(Saver::AtOnce(writer)) = &mut self.saver {
            let news = writer.write([]);
            self.take(news);
        }
    }

    /// Takes in other windows' work, and any trouble with saving.
    pub fn poll(&mut self) {
        if let Some(Saver::Thread { news, .. }) = &self.saver {
            self.take(news.try_iter().collect());
        }
    }

    fn take(&mut self, news: Vec<News>) {
        for news in news {
            match news {
                News::Saved { progress, changes } => {
                    self.unsaved -= changes;
                    if self.unsaved == 0 {
                        self.progress = progress;
                    }
                }
                News::Trouble(trouble) if !self.troubles.contains(&trouble) => self.troubles.push(trouble),
                News::Trouble(_) => {}
            }
        }
    }
}

/// Waits for the last changes to be written.
impl Drop for Store {
    fn drop(&mut self) {
        if let Some(Saver::Thread { changes, thread, .. }) = self.saver.take() {
            drop(changes);
            thread.join().ok();
        }
    }
}

/// `Ok(None)` if there is no file, or if there was one that had to be set aside.
fn read(storage: &dyn Storage, troubles: &mut Vec<Message>) -> Result<Option<Progress>, Message> {
    let Some(bytes) = storage.read(FILE)? else { return Ok(None) };
    let format = serde_json::from_slice::<serde_json::Value>(&bytes).ok().and_then(|json| json["format"].as_u64());
    let why = match serde_json::from_slice(&bytes) {
        Ok(Stored { format: 1..=FORMAT, progress }) => return Ok(Some(progress)),
        _ if format > Some(FORMAT.into()) => "progress-newer",
        _ => "progress-damaged",
    };
    let (taken, mut names) = (storage.names(), (1..).map(|number| format!("progress-set-aside-{number}.json")));
    let aside = names.find(|name| !taken.contains(name)).expect("there is always another number");
    storage.write(&aside, &bytes)?;
    storage.remove(FILE)?;
    troubles.push(msg!(why, path = storage.place_of(&aside)));
    Ok(None)
}

/// If the file has gone since it was last read, what this window knows is written back.
fn save(
    storage: &dyn Storage,
    last_known: &Progress,
    changes: &[Change],
    troubles: &mut Vec<Message>,
) -> Result<Progress, Message> {
    let _lock = storage.lock()?;
    let mut progress = read(storage, troubles)?.unwrap_or_else(|| last_known.clone());
    changes.iter().cloned().for_each(|change| progress.apply(change));
    let json =
        serde_json::to_vec_pretty(&Stored { format: FORMAT, progress: &progress }).expect("progress is plain data");
    storage.write(FILE, &json).map(|()| progress)
}
