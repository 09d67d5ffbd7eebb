//! The playlists and homework that a user is working on, kept without being asked.

use std::{path::Path, sync::Arc};

use super::{
    document::{Document, EXTENSION, Heading},
    homework::Work,
};
use crate::{files::Storage, msg, text::Message};

/// With no storage it keeps nothing.
#[derive(Clone, Default)]
pub struct Shelf(pub Option<Arc<dyn Storage>>);

/// Where a document is kept, and what this window last knew to be there.
pub struct Place {
    pub name: String,
    known: Vec<u8>,
}

impl Shelf {
    /// Each document's name in storage and its heading, the newest first.
    pub fn list(&self) -> Vec<(String, Heading)> {
        let Some(storage) = &self.0 else { return Vec::new() };
        let mut names = storage.names();
        names.retain(|name| name.ends_with(EXTENSION));
        names.sort_by(|a, b| b.cmp(a));
        let heading = |name: String| Some((serde_json::from_slice(&storage.read(&name).ok()??).ok()?, name));
        names.into_iter().filter_map(heading).map(|(heading, name)| (name, heading)).collect()
    }

    pub fn take(&self, name: &str) -> Result<(Document, Place), Message> {
        let found = self.0.as_ref().map_or(Ok(None), |storage| storage.read(name))?;
        let known = found.ok_or_else(|| msg!("shelf-gone"))?;
        Ok((Document::from_bytes(Path::new(name), &known)?, Place { name: name.to_owned(), known }))
    }

    /// The newest work on this homework that `is_wanted`.
    pub fn find_work(&self, homework: &Document, is_wanted: impl Fn(&Work) -> bool) -> Option<(Work, Place)> {
        let outline = homework.outline();
        let wanted = self.list().into_iter().filter(|(_, heading)| heading.work.as_ref().is_some_and(&is_wanted));
        let mut kept = wanted.filter_map(|(name, _)| self.take(&name).ok());
        let (document, place) =
            kept.find(|(kept, _)| kept.title == homework.title && kept.outline().is_same_homework(&outline))?;
        Some((document.work?, place))
    }

    /// If another window has changed the kept copy, this one takes a new place, so that both survive.
    pub fn keep(&self, document: &Document, place: &mut Option<Place>) -> Result<(), Message> {
        let Some(storage) = &self.0 else { return Ok(()) };
        let (_lock, bytes) = (storage.lock()?, document.to_bytes());
        let name = match place {
            Some(Place { name, known }) if storage.read(name)?.is_none_or(|now| now == *known) => name.clone(),
            _ => {
                let number = |name: &String| name.strip_prefix("playlist-")?.split('.').next()?.parse::<u32>().ok();
                format!("playlist-{:04}.{EXTENSION}", storage.names().iter().filter_map(number).max().unwrap_or(0) + 1)
            }
        };
        storage.write(&name, &bytes)?;
        *place = Some(Place { name, known: bytes });
        Ok(())
    }

    pub fn remove(&self, name: &str) -> Result<(), Message> {
        self.0.as_ref().map_or(Ok(()), |storage| storage.remove(name))
    }
}
