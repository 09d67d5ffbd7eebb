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

/// What the saving thread has to say after a write.
enum News {
    Saved { progress: Progress, changes: usize },
    Trouble(Message),
}

/// The progress, and the thread that keeps it on disk without holding up a frame.
#[derive(Default)]
pub struct Store {
    progress: Progress,
    pub shelf: Shelf,
    /// Things that the learner must be told.
    pub troubles: Vec<Message>,
    unsaved: usize,
    saver: Option<Saver>,
}

struct Saver {
    changes: mpsc::Sender<Change>,
    news: mpsc::Receiver<News>,
    thread: thread::JoinHandle<()>,
}

impl Store {
    /// `wake` is called from the saving thread when [`Self::poll`] has something to collect.
    pub fn open(folder: PathBuf, wake: impl Fn() + Send + 'static) -> Self {
        let mut troubles = Vec::new();
        let storage: Arc<dyn Storage> = Arc::new(Disk(folder));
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

        let ((changes, inbox), (outbox, news)) = (mpsc::channel(), mpsc::channel());
        let mut last_known = progress.clone();
        let thread = thread::spawn(move || {
            // Changes that could not be written wait here for the next try.
            let mut pending: Vec<Change> = Vec::new();
            // `None` is the window closing, which is the last chance for them.
            for next in inbox.iter().map(Some).chain([None]) {
                pending.extend(next.into_iter().chain(inbox.try_iter()));
                if pending.is_empty() {
                    continue;
                }
                let mut troubles = Vec::new();
                match save(storage.as_ref(), &last_known, &pending, &mut troubles) {
                    Ok(progress) => {
                        last_known = progress.clone();
                        outbox.send(News::Saved { progress, changes: std::mem::take(&mut pending).len() }).ok();
                    }
                    Err(trouble) => troubles.push(msg!("progress-not-saved", cause = trouble)),
                }
                troubles.into_iter().for_each(|trouble| drop(outbox.send(News::Trouble(trouble))));
                wake();
            }
        });
        Self { progress, shelf, troubles, unsaved: 0, saver: Some(Saver { changes, news, thread }) }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn change(&mut self, change: Change) {
        self.progress.apply(change.clone());
        if let Some(saver) = &self.saver {
            self.unsaved += usize::from(saver.changes.send(change).is_ok());
        }
    }

    /// Takes in other windows' work, and any trouble with saving.
    pub fn poll(&mut self) {
        for news in self.saver.iter().flat_map(|saver| saver.news.try_iter()) {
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
        if let Some(Saver { changes, thread, .. }) = self.saver.take() {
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
