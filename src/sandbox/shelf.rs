//! What is kept without being asked: the playlists and homework that a user is working on, and the packs they opened.

use std::{path::Path, sync::Arc};

use super::{
    document::{Document, EXTENSION, Heading},
    homework::Work,
};
use crate::{files::Storage, msg, text::Message};

/// The stem and the extension of a numbered name in storage.
type Series = (&'static str, &'static str);

const PLAYLISTS: Series = ("playlist-", EXTENSION);
/// Not `.sudut`, or an older Sudut would list them as empty playlists.
const PACKS: Series = ("pack-", "json");
const RECENT: usize = 3;

/// With no storage it keeps nothing.
#[derive(Clone, Default)]
pub struct Shelf(pub Option<Arc<dyn Storage>>);

/// Where a document is kept, and what this window last knew to be there.
pub struct Place {
    pub name: String,
    known: Vec<u8>,
}

impl Shelf {
    /// Each playlist's name in storage and its heading, the newest first.
    pub fn list(&self) -> Vec<(String, Heading)> {
        let names = self.names(|name| name.ends_with(EXTENSION));
        names.into_iter().filter_map(|name| self.heading(&name).map(|heading| (name, heading))).collect()
    }

    /// Each pack's name in storage, the newest first.
    pub fn packs(&self) -> Vec<String> {
        self.names(is_pack)
    }

    fn names(&self, is_wanted: fn(&str) -> bool) -> Vec<String> {
        let mut names = self.0.as_ref().map(|storage| storage.names()).unwrap_or_default();
        names.retain(|name| is_wanted(name));
        names.sort_by(|a, b| b.cmp(a));
        names
    }

    /// `None` if it is gone or damaged.
    pub fn heading(&self, name: &str) -> Option<Heading> {
        serde_json::from_slice(&self.0.as_ref()?.read(name).ok()??).ok()
    }

    pub fn take(&self, name: &str) -> Result<(Document, Place), Message> {
        let found = self.0.as_ref().map_or(Ok(None), |storage| storage.read(name))?;
        let known = found.ok_or_else(|| msg!("shelf-gone"))?;
        Ok((Document::from_bytes(Path::new(name), &known)?, Place { name: name.to_owned(), known }))
    }

    /// The homework that was started last, unless it is far down the shelf. A teacher's playlists may be slow to read.
    pub fn latest_work(&self) -> Option<(Document, Place)> {
        let mut recent = self.names(|name| name.ends_with(EXTENSION)).into_iter().take(RECENT);
        self.take(&recent.find(|name| self.heading(name).is_some_and(|heading| heading.work.is_some()))?).ok()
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
            _ => next_name(storage.as_ref(), PLAYLISTS),
        };
        storage.write(&name, &bytes)?;
        *place = Some(Place { name, known: bytes });
        Ok(())
    }

    /// A lesson is in one pack only, so this takes its lessons out of any others.
    pub fn keep_pack(&self, pack: &Document) -> Result<(), Message> {
        let Some(storage) = &self.0 else { return Ok(()) };
        let _lock = storage.lock()?;
        let is_replaced = |id: &str| pack.lessons.iter().any(|new| new.id == id);
        let (mut outdated, mut overlapping) = (Vec::new(), Vec::new());
        for name in self.packs() {
            match self.heading(&name) {
                Some(old) if old.lesson_ids().all(is_replaced) => outdated.push(name),
                Some(old) if old.lesson_ids().any(is_replaced) => overlapping.push(name),
                _ => {}
            }
        }
        // A browser may have no room for both versions at once.
        let name = outdated.pop().unwrap_or_else(|| next_name(storage.as_ref(), PACKS));
        storage.write(&name, &pack.to_bytes())?;
        outdated.iter().try_for_each(|name| storage.remove(name))?;
        for name in overlapping {
            let Ok((mut old, _)) = self.take(&name) else { continue };
            old.lessons.retain(|lesson| !is_replaced(&lesson.id));
            storage.write(&name, &old.to_bytes())?;
        }
        Ok(())
    }

    pub fn remove(&self, name: &str) -> Result<(), Message> {
        self.0.as_ref().map_or(Ok(()), |storage| storage.remove(name))
    }
}

/// The name in storage of a playlist with this stem, if that is one that the shelf could have given.
pub fn playlist_named(stem: &str) -> Option<String> {
    Some(format!("{stem}.{EXTENSION}")).filter(|name| number_in(name, PLAYLISTS).is_some())
}

fn is_pack(name: &str) -> bool {
    number_in(name, PACKS).is_some()
}

fn number_in(name: &str, (stem, extension): Series) -> Option<u32> {
    name.strip_prefix(stem)?.strip_suffix(extension)?.strip_suffix('.')?.parse().ok()
}

fn next_name(storage: &dyn Storage, series @ (stem, extension): Series) -> String {
    let last = storage.names().iter().filter_map(|name| number_in(name, series)).max().unwrap_or(0);
    format!("{stem}{:04}.{extension}", last + 1)
}
