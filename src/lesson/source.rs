//! Where a lesson's files come from: the binary, or a folder.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use crate::{
    files, msg,
    text::{Message, line_at, unknown},
};

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/lessons");

pub const SPEC_FILE: &str = "lesson.toml";
pub const RULE_FILE: &str = "rule.wgsl";
pub const PROSE_FILE: &str = "en.md";

#[derive(Clone, Debug)]
pub enum Source {
    BuiltIn(&'static Dir<'static>),
    Folder(PathBuf),
}

impl Source {
    pub fn built_in() -> impl Iterator<Item = Self> {
        BUILT_IN.dirs().map(Self::BuiltIn)
    }

    pub fn named(id: &str) -> Result<Self, Message> {
        let ids = || BUILT_IN.dirs().filter_map(|folder| folder.path().to_str());
        Self::built_in().find(|source| source.id() == id).ok_or_else(|| unknown(msg!("kind-lesson"), id, ids()))
    }

    /// The lesson in this folder, or else those in the folders inside it.
    pub fn in_folder(folder: &Path) -> Result<Vec<Self>, Message> {
        let inside =
            folder.read_dir().map_err(|error| files::unreadable(folder, error))?.flatten().map(|entry| entry.path());
        let mut found: Vec<PathBuf> =
            if folder.join(SPEC_FILE).exists() { vec![folder.to_owned()] } else { inside.collect() };
        found.retain(|folder| folder.join(SPEC_FILE).exists());
        found.sort();
        if found.is_empty() {
            Err(msg!("no-lessons", folder = folder.display()))
        } else {
            Ok(found.into_iter().map(Self::Folder).collect())
        }
    }

    pub fn id(&self) -> String {
        let folder = match self {
            Self::BuiltIn(folder) => folder.path().to_owned(),
            // `.` has no name of its own.
            Self::Folder(folder) => folder.canonicalize().unwrap_or_else(|_| folder.clone()),
        };
        folder.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn path_of(&self, file: &str) -> PathBuf {
        match self {
            Self::BuiltIn(folder) => folder.path().join(file),
            Self::Folder(folder) => folder.join(file),
        }
    }

    pub fn read(&self, file: &str) -> Result<String, Message> {
        let path = self.path_of(file);
        match self {
            Self::BuiltIn(_) => {
                let text = BUILT_IN.get_file(&path).and_then(include_dir::File::contents_utf8);
                text.map(Into::into).ok_or_else(|| files::unreadable(&path, std::io::ErrorKind::NotFound))
            }
            Self::Folder(_) => files::read_text(&path),
        }
    }

    pub fn fault(&self, file: &str, line: usize, fault: &Message) -> Message {
        msg!("fault-in-file", file = self.path_of(file).display(), line = line, fault = fault)
    }

    /// Blames the first line that holds `needle`.
    pub fn fault_near(&self, file: &str, needle: &str, fault: &Message) -> Message {
        let text = self.read(file).unwrap_or_default();
        // A misspelt name is often the start of a right one, so a match that is quoted or braced comes first.
        let spellings = [format!("\"{needle}\""), format!("{{{needle}}}"), format!("`={needle}`"), needle.to_owned()];
        self.fault(file, line_at(&text, spellings.iter().find_map(|spelling| text.find(spelling)).unwrap_or(0)), fault)
    }
}
