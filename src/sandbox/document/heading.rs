//! What a list of documents shows of one, read without opening its lessons or pictures.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::{sandbox::homework::Work, tr};

#[derive(Clone, Debug, Deserialize)]
pub struct Heading {
    pub(super) format: u32,
    #[serde(default)]
    pub title: String,
    #[serde(default)]
    scenes: Vec<serde::de::IgnoredAny>,
    #[serde(default)]
    lessons: BTreeMap<String, serde::de::IgnoredAny>,
    pub work: Option<Work>,
}

impl Heading {
    pub fn lesson_ids(&self) -> impl Iterator<Item = &str> {
        self.lessons.keys().map(String::as_str)
    }

    /// Folders that were dropped on a browser have no title between them.
    pub fn pack_label(&self) -> String {
        let title =
            if self.title.is_empty() { self.lesson_ids().collect::<Vec<_>>().join(", ") } else { self.title.clone() };
        tr!("pack-label", title = title, count = self.lessons.len())
    }

    pub fn label(&self) -> String {
        let title = if self.title.is_empty() { tr!("playlist-untitled") } else { self.title.clone() };
        match &self.work {
            Some(work) => tr!("homework-label", title = title, name = work.name, id = work.id),
            None => tr!("playlist-label", title = title, count = self.scenes.len()),
        }
    }
}
