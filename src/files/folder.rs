//! Files that belong together, wherever they are kept. Nothing outside a folder can be read through it.

use std::{
    collections::BTreeMap,
    io,
    path::{Component, Path, PathBuf},
    sync::Arc,
};

use include_dir::Dir;

use super::{MAX_TEXT_BYTES, decode_text, read_bytes, refused, unreadable, within_limit};
use crate::{msg, text::Message};

/// Contents by path, with `/` between folders.
pub type Files = BTreeMap<String, Arc<[u8]>>;

#[derive(Clone, Debug)]
pub enum Folder {
    BuiltIn(&'static Dir<'static>),
    Disk(PathBuf),
    /// Out of a pack, or dropped on a browser.
    Memory {
        name: String,
        files: Arc<Files>,
    },
}

impl Folder {
    /// The folder of a file that the user named, and the file's name in it.
    pub fn around(path: &Path) -> (Self, String) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        (Self::Disk(path.parent().unwrap_or(path).to_owned()), name)
    }

    pub fn name(&self) -> String {
        let path = match self {
            Self::BuiltIn(folder) => folder.path().to_owned(),
            // `.` has no name of its own.
            Self::Disk(folder) => folder.canonicalize().unwrap_or_else(|_| folder.clone()),
            Self::Memory { name, .. } => return name.clone(),
        };
        path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn on_disk(&self) -> Option<PathBuf> {
        if let Self::Disk(folder) = self { Some(folder.clone()) } else { None }
    }

    /// As a message should name it.
    pub fn path_of(&self, file: &str) -> PathBuf {
        match self {
            Self::BuiltIn(folder) => folder.path().join(file),
            Self::Disk(folder) => folder.join(file),
            Self::Memory { name, .. } => Path::new(name).join(file),
        }
    }

    pub fn has(&self, file: &str) -> bool {
        match self {
            Self::BuiltIn(folder) => folder.contains(self.path_of(file)),
            Self::Disk(_) => self.path_of(file).is_file(),
            Self::Memory { files, .. } => files.contains_key(file),
        }
    }

    /// A file's own spelling. Windows and macOS ignore case, so a name written there may not match exactly.
    pub fn find(&self, file: &str) -> Option<String> {
        if self.has(file) {
            return Some(file.to_owned());
        }
        let matches = |name: &String| name.to_lowercase() == file.to_lowercase() && self.has(name);
        match self {
            Self::BuiltIn(_) => None,
            Self::Memory { files, .. } => files.keys().find(|name| matches(name)).cloned(),
            Self::Disk(folder) => {
                let within = &file[..file.rfind('/').map_or(0, |slash| slash + 1)];
                let entries = Path::new(".").join(folder).join(within).read_dir().ok()?.flatten();
                entries.map(|entry| format!("{within}{}", entry.file_name().to_string_lossy())).filter(matches).min()
            }
        }
    }

    pub fn read(&self, file: &str, max_bytes: u64) -> Result<Arc<[u8]>, Message> {
        let path = self.path_of(file);
        let outside = || unreadable(&path, msg!("outside-folder"));
        if !Path::new(file).components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
            return Err(outside());
        }
        let found = match self {
            Self::BuiltIn(folder) => folder.get_file(&path).map(|file| file.contents().into()),
            Self::Memory { files, .. } => files.get(file).cloned(),
            Self::Disk(folder) => {
                // A symbolic link could still lead out.
                let real = |path: &Path| Path::new(".").join(path).canonicalize();
                if real(&path).is_ok_and(|file| real(folder).is_ok_and(|folder| !file.starts_with(folder))) {
                    return Err(outside());
                }
                Some(read_bytes(&path, max_bytes)?.into())
            }
        };
        let bytes: Arc<[u8]> = found.ok_or_else(|| refused(&path, io::ErrorKind::NotFound.into()))?;
        within_limit(&path, bytes.len() as u64, max_bytes).map(|()| bytes)
    }

    pub fn read_text(&self, file: &str) -> Result<String, Message> {
        decode_text(&self.path_of(file), &self.read(file, MAX_TEXT_BYTES)?)
    }
}
