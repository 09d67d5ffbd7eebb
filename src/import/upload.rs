//! A user's file, opened. It keeps the bytes that it was made from, so that a saved scene can carry them.

use std::{path::PathBuf, sync::Arc};

use serde::{Deserialize, Serialize};

use super::objects::GameObject;
use crate::{
    draw::{Image, Mesh, SpriteSheet},
    files::{self, Files, Folder, has_extension},
    msg,
    text::Message,
};

/// For a file and all that it names, together.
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
    /// How what is shown falls short of the file.
    pub notices: Vec<Message>,
    /// The folder to watch for a newer version.
    pub on_disk: Option<PathBuf>,
}

/// Reads from a folder, and remembers what it read.
pub(super) struct Reader<'a> {
    folder: &'a Folder,
    read: Files,
    pub notices: Vec<Message>,
}

impl Upload {
    pub fn open(kind: Kind, folder: &Folder, name: &str) -> Result<Self, Message> {
        let mut reader = Reader { folder, read: Files::new(), notices: Vec::new() };
        let contents = match kind {
            Kind::Image => Contents::Image(super::image::load(&mut reader, name)?),
            Kind::Sheet => Contents::Sheet(super::sheet::load(&mut reader, name)?),
            Kind::Objects => Contents::Objects(super::objects::load(&mut reader, name)?),
            Kind::Mesh => Contents::Mesh(super::mesh::load(&mut reader, name)?),
        };
        let shown = match &contents {
            Contents::Image(image) => Some(image),
            Contents::Sheet(sheet) => Some(&sheet.image),
            Contents::Objects(_) | Contents::Mesh(_) => None,
        };
        if let Some(scaled) = shown.filter(|image| image.resolution() != image.size).map(|image| image.resolution()) {
            reader.notices.push(msg!("image-scaled", width = scaled.x, height = scaled.y));
        }
        // One notice says that something is missing, and a model can lack dozens of textures.
        reader.notices.truncate(1);
        Ok(Self {
            name: name.to_owned(),
            kind,
            contents,
            files: reader.read,
            notices: reader.notices,
            on_disk: folder.on_disk(),
        })
    }
}

impl Reader<'_> {
    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.path_of(file)
    }

    pub fn bytes(&mut self, file: &str, max_bytes: u64) -> Result<Arc<[u8]>, Message> {
        if let Some(bytes) = self.read.get(file) {
            return Ok(bytes.clone());
        }
        let bytes = self.folder.read(file, max_bytes)?;
        self.read.insert(file.to_owned(), bytes.clone());
        if self.read.values().map(|bytes| bytes.len() as u64).sum::<u64>() > MAX_FILE_BYTES {
            return Err(files::unreadable(&self.path(file), msg!("files-too-long", limit = MAX_FILE_BYTES >> 20)));
        }
        Ok(bytes)
    }

    /// The file that `from` means by `written`. Exporters write paths of their own machine, and a browser hands files
    /// over without their folders, so the bare name is tried too. A path that leads outside the folder is never tried.
    pub fn find(&self, from: &str, written: &str) -> Option<String> {
        let steps: Vec<&str> = written.split(['/', '\\']).collect();
        let beside = |steps: &[&str]| {
            let mut path: Vec<&str> = from.split('/').collect();
            path.pop();
            for &step in steps {
                match step {
                    "." => {}
                    ".." => _ = path.pop()?,
                    _ if step.is_empty() || step.contains(':') => return None,
                    _ => path.push(step),
                }
            }
            self.folder.find(&path.join("/"))
        };
        beside(&steps).or_else(|| beside(&steps[steps.len() - 1..]))
    }

    /// For a file that a model can do without.
    pub fn find_or_notice(&mut self, from: &str, written: &str) -> Option<String> {
        let found = self.find(from, written);
        self.notices.extend(found.is_none().then(|| msg!("companion-missing", file = written)));
        found
    }

    pub fn text(&mut self, file: &str, max_bytes: u64) -> Result<String, Message> {
        files::decode_text(&self.path(file), &self.bytes(file, max_bytes)?)
    }
}
