//! A quick reading of a document, since a class hands in hundreds with the same lessons and pictures.

use std::{collections::BTreeMap, path::Path};

use indexmap::IndexMap;

use super::{Document, Stored, StoredFiles, StoredSlide, load_lessons, parse};
use crate::{
    files, msg,
    rule::Name,
    sandbox::{
        Page,
        homework::{Task, Work},
    },
    text::Message,
};

/// What marking needs of a document. Its lessons are not loaded unless its tasks are asked for.
pub struct Outline {
    pub title: String,
    pub is_homework: bool,
    pub work: Option<Work>,
    /// The name of each task, by lesson and challenge.
    tasks: IndexMap<(String, Name), String>,
    lessons: BTreeMap<String, StoredFiles>,
}

impl Outline {
    pub(super) fn of(Stored { title, homework, work, scenes, mut lessons, .. }: Stored) -> Self {
        let mut tasks = IndexMap::new();
        for StoredSlide { name, state, .. } in scenes {
            if let Page::Challenge(id, _) = state.page {
                tasks.entry((state.lesson, id)).or_insert(name);
            }
        }
        lessons.retain(|id, _| tasks.keys().any(|(lesson, _)| lesson == id));
        Self { title, is_homework: homework, work, tasks, lessons }
    }

    /// `path` is only for messages.
    pub fn from_bytes(path: &Path, bytes: &[u8]) -> Result<Self, Message> {
        parse(&files::decode_leniently(bytes).0).map(Self::of).map_err(|cause| files::unreadable(path, cause))
    }

    /// Whether the same answers would get the same marks.
    pub fn is_same_homework(&self, other: &Self) -> bool {
        self.tasks.len() == other.tasks.len()
            && self.tasks.keys().all(|task| other.tasks.contains_key(task))
            && self.lessons == other.lessons
    }

    pub fn task_count(&self) -> usize {
        self.tasks.len()
    }

    /// Of those that it carries.
    pub fn lesson_count(&self) -> usize {
        self.lessons.len()
    }

    pub fn tasks(&self) -> Result<Vec<Task>, Message> {
        if self.tasks.is_empty() {
            return Err(msg!("homework-no-tasks"));
        }
        let mut loaded = Document::pack("", load_lessons(self.lessons.clone())?);
        let task = |((lesson, challenge), name): (&(String, Name), &String)| {
            let lesson = loaded.lesson(lesson)?;
            loaded.lessons.push(lesson.clone());
            Task::new(name, lesson, challenge)
        };
        self.tasks.iter().map(task).collect()
    }
}
