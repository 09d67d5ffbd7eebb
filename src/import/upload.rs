//! A user's file, opened. It keeps the bytes that it was made from, so that a saved scene can carry them.

use std::{path::PathBuf, sync::Arc};

use serde::{Deserialize, Serialize};

use super::objects::GameObject;
use crate::{
    draw::{Image, Mesh, SpriteSheet},
    files::{self, Files, Folder},
    text::Message,
};

pub const MAX_FILE_BYTES: u64 = 256 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Image,
    Sheet,
    Objects,
    Mesh,
}

impl Kind {
    /// In lower case, with no dot. For a dialog's filter, and for finding the param that a dropped file is meant for.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Image => &["png", "jpg", "jpeg", "gif", "webp", "bmp"],
            Self::Sheet => &["json", "png", "jpg", "jpeg", "gif", "webp", "bmp"],
            Self::Objects => &["toml", "txt"],
            Self::Mesh => &["obj", "gltf", "glb"],
        }
    }

    pub fn suits(self, file: &str) -> bool {
        self.extensions().iter().any(|extension| has_extension(file, extension))
    }
}

pub(super) fn has_extension(file: &str, extension: &str) -> bool {
    file.rsplit_once('.').is_some_and(|(_, own)| own.eq_ignore_ascii_case(extension))
}

#[derive(Clone, Debug)]
pub enum Contents {
    Image(Arc<Image>),
    Sheet(Arc<SpriteSheet>),
    Objects(Arc<[GameObject]>),
    Mesh(Arc<Mesh>),
}

#[derive(Clone, Debug)]
pub struct Upload {
    /// Its name in its folder.
    pub name: String,
    pub kind: Kind,
    pub contents: Contents,
    /// Itself, and every file beside it that it needed.
    pub files: Files,
}

/// Reads from a folder, and remembers what it read.
pub(super) struct Reader<'a> {
    pub folder: &'a Folder,
    read: Files,
}

impl Upload {
    pub fn open(kind: Kind, folder: &Folder, name: &str) -> Result<Self, Message> {
        let mut reader = Reader { folder, read: Files::new() };
        let contents = match kind {
            Kind::Image => Contents::Image(super::image::load(&mut reader, name)?),
            Kind::Sheet => Contents::Sheet(super::sheet::load(&mut reader, name)?),
            Kind::Objects => Contents::Objects(super::objects::load(&mut reader, name)?),
            Kind::Mesh => Contents::Mesh(super::mesh::load(&mut reader, name)?),
        };
        Ok(Self { name: name.to_owned(), kind, contents, files: reader.read })
    }
}

impl Reader<'_> {
    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.path_of(file)
    }

    pub fn bytes(&mut self, file: &str, max_bytes: u64) -> Result<Arc<[u8]>, Message> {
        let bytes = self.folder.read(file, max_bytes)?;
        self.read.insert(file.to_owned(), bytes.clone());
        Ok(bytes)
    }

    pub fn text(&mut self, file: &str) -> Result<String, Message> {
        files::decode_text(&self.path(file), &self.bytes(file, files::MAX_TEXT_BYTES)?)
    }
}
