//! What a learner has done, saved as it happens.
//!
//! Each change is made to the file as it is on disk, under a lock, so two windows add to each other's work. The file
//! is replaced whole, so a crash leaves the old one or the new one.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::mpsc,
    thread,
};

use serde::{Deserialize, Serialize};

use crate::{files, lesson::Lesson, msg, text::Message};

const FORMAT: u32 = 1;
pub const FILE: &str = "progress.json";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// `None` follows the system.
    pub is_dark: Option<bool>,
    pub is_muted: bool,
    pub lessons: BTreeMap<String, LessonProgress>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LessonProgress {
    /// The id of the step that was last open.
    pub step: Option<String>,
    pub steps_seen: BTreeSet<String>,
    pub solved: BTreeSet<String>,
    pub edits: BTreeMap<String, String>,
    /// Texts that one window replaced without having seen them, by the same keys as `edits`.
    pub displaced: BTreeMap<String, Vec<String>>,
}

#[derive(Serialize, Deserialize)]
struct Stored<P> {
    format: u32,
    progress: P,
}

#[derive(Clone, Debug)]
pub enum Change {
    Theme {
        is_dark: bool,
    },
    Mute {
        is_muted: bool,
    },
    Step {
        lesson: String,
        step: String,
    },
    Solved {
        lesson: String,
        challenge: String,
    },
    ForgetDisplaced {
        lesson: String,
        slot: String,
    },
    /// `from` is the text that this window last knew. `None` is the unedited rule.
    Edit {
        lesson: String,
        slot: String,
        from: Option<String>,
        to: Option<String>,
    },
}

static UNTOUCHED: LessonProgress = LessonProgress {
    step: None,
    steps_seen: BTreeSet::new(),
    solved: BTreeSet::new(),
    edits: BTreeMap::new(),
    displaced: BTreeMap::new(),
};

impl LessonProgress {
    /// Counts only the challenges that the lesson still has.
    pub fn solved_count(&self, lesson: &Lesson) -> usize {
        lesson.spec.challenges.keys().filter(|id| self.solved.contains(id.as_str())).count()
    }
}

impl Progress {
    pub fn of(&self, lesson: &Lesson) -> &LessonProgress {
        self.lessons.get(&lesson.id).unwrap_or(&UNTOUCHED)
    }

    fn apply(&mut self, change: Change) {
        match change {
            Change::Theme { is_dark } => self.is_dark = Some(is_dark),
            Change::Mute { is_muted } => self.is_muted = is_muted,
            Change::Step { lesson, step } => {
                let lesson = self.lessons.entry(lesson).or_default();
                lesson.steps_seen.insert(step.clone());
                lesson.step = Some(step);
            }
            Change::Solved { lesson, challenge } => {
                self.lessons.entry(lesson).or_default().solved.extend([challenge]);
            }
            Change::ForgetDisplaced { lesson, slot } => {
                _ = self.lessons.entry(lesson).or_default().displaced.remove(&slot)
            }
            Change::Edit { lesson, slot, from, to } => {
                let lesson = self.lessons.entry(lesson).or_default();
                let replaced = lesson.edits.remove(&slot);
                if let Some(unseen) = replaced.filter(|text| Some(text) != from.as_ref() && Some(text) != to.as_ref()) {
                    let displaced = lesson.displaced.entry(slot.clone()).or_default();
                    displaced.retain(|text| *text != unseen);
                    displaced.push(unseen);
                }
                lesson.edits.extend(to.map(|text| (slot, text)));
            }
        }
    }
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
        let loaded = lock(&folder).and_then(|_lock| load(&folder, &mut troubles));
        let progress =
            loaded.map_err(|trouble| troubles.push(msg!("progress-not-saved", cause = trouble))).unwrap_or_default();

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
                match save(&folder, &last_known, &pending, &mut troubles) {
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
        Self { progress, troubles, unsaved: 0, saver: Some(Saver { changes, news, thread }) }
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

/// Held until the returned file is dropped, or the process dies.
fn lock(folder: &Path) -> Result<File, Message> {
    let take = || {
        fs::create_dir_all(folder)?;
        let file = File::create(folder.join("progress.lock"))?;
        file.lock().map(|()| file)
    };
    take().map_err(|error| files::unwritable(folder, &error))
}

/// `Ok(None)` if there is no file, or if there was one that had to be set aside.
fn read(folder: &Path, troubles: &mut Vec<Message>) -> Result<Option<Progress>, Message> {
    let path = folder.join(FILE);
    let bytes = match fs::read(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        other => other.map_err(|error| files::unreadable(&path, error))?,
    };
    let format = serde_json::from_slice::<serde_json::Value>(&bytes).ok().and_then(|json| json["format"].as_u64());
    let why = match serde_json::from_slice(&bytes) {
        Ok(Stored { format: FORMAT, progress }) => return Ok(Some(progress)),
        _ if format > Some(FORMAT.into()) => "progress-newer",
        _ => "progress-damaged",
    };
    let mut names = (1..).map(|number| folder.join(format!("progress-set-aside-{number}.json")));
    let aside = names.find(|name| !name.exists()).expect("there is always another number");
    fs::rename(&path, &aside).map_err(|error| files::unwritable(&aside, &error))?;
    troubles.push(msg!(why, path = aside.display()));
    Ok(None)
}

fn load(folder: &Path, troubles: &mut Vec<Message>) -> Result<Progress, Message> {
    read(folder, troubles).map(Option::unwrap_or_default)
}

/// If the file has gone since it was last read, what this window knows is written back.
fn save(
    folder: &Path,
    last_known: &Progress,
    changes: &[Change],
    troubles: &mut Vec<Message>,
) -> Result<Progress, Message> {
    let _lock = lock(folder)?;
    let mut progress = read(folder, troubles)?.unwrap_or_else(|| last_known.clone());
    changes.iter().cloned().for_each(|change| progress.apply(change));
    let json =
        serde_json::to_vec_pretty(&Stored { format: FORMAT, progress: &progress }).expect("progress is plain data");
    files::write_whole(&folder.join(FILE), &json).map(|()| progress)
}
