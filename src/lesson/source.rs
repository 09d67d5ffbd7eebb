//! Where a lesson's files come from: the binary, a folder or a pack.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::prose;
use crate::{
    files::{self, Files, Folder},
    msg,
    text::{Message, line_at, unknown},
};

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/lessons");
/// Lessons that are not part of the course.
static EXTRAS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/extras");

pub const SCRATCHPAD: &str = "scratchpad";
pub const SPEC_FILE: &str = "lesson.toml";
pub const RULE_FILE: &str = "rule.wgsl";

#[derive(Clone, Debug)]
pub struct Source(pub Folder);

impl Source {
    pub fn built_in() -> impl Iterator<Item = Self> {
        BUILT_IN.dirs().map(Folder::BuiltIn).map(Self)
    }

    pub fn named(id: &str) -> Result<Self, Message> {
        let ids = || BUILT_IN.dirs().filter_map(|folder| folder.path().to_str());
        Self::built_in()
            .chain([Self::extra(SCRATCHPAD)])
            .find(|source| source.id() == id)
            .ok_or_else(|| unknown(msg!("kind-lesson"), id, ids()))
    }

    /// What `sudut new` writes.
    pub fn starter() -> Self {
        Self::extra("starter")
    }

    fn extra(id: &str) -> Self {
        Self(Folder::BuiltIn(EXTRAS.get_dir(id).expect("it is built in")))
    }

    /// The lesson in this folder, or else those in the folders inside it.
    pub fn in_folder(folder: &Path) -> Result<Vec<Self>, Message> {
        let inside =
            folder.read_dir().map_err(|error| files::refused(folder, error))?.flatten().map(|entry| entry.path());
        let mut found: Vec<PathBuf> =
            if folder.join(SPEC_FILE).exists() { vec![folder.to_owned()] } else { inside.collect() };
        found.retain(|folder| folder.join(SPEC_FILE).exists());
        found.sort();
        if found.is_empty() {
            Err(msg!("no-lessons", folder = folder.display()))
        } else {
            Ok(found.into_iter().map(Folder::Disk).map(Self).collect())
        }
    }

    pub fn id(&self) -> String {
        self.0.name()
    }

    pub fn is_built_in(&self) -> bool {
        matches!(self.0, Folder::BuiltIn(_))
    }

    pub fn read(&self, file: &str) -> Result<String, Message> {
        self.0.read_text(file)
    }

    /// Its spec, its rule, and its words in each language.
    pub fn texts(&self) -> Result<Files, Message> {
        let names = [SPEC_FILE, RULE_FILE].map(str::to_owned).into_iter().chain(self.languages().map(prose::file_of));
        names.map(|name| self.read(&name).map(|text| (name, text.into_bytes().into()))).collect()
    }

    pub fn fault(&self, file: &str, line: usize, fault: &Message) -> Message {
        files::fault_on_line(&self.0.path_of(file), line, fault)
    }

    /// Blames the first line that holds `needle`, and is not a comment.
    pub fn fault_near(&self, file: &str, needle: &str, fault: &Message) -> Message {
        let text = self.read(file).unwrap_or_default();
        // A misspelt name is often the start of a right one, so a match that is quoted or braced comes first.
        let spellings = [format!("\"{needle}\""), format!("{{{needle}}}"), format!("`={needle}`"), needle.to_owned()];
        let is_in_comment = |at: usize| {
            file == SPEC_FILE && text[..at].rsplit('\n').next().is_some_and(|line| line.trim_start().starts_with('#'))
        };
        let mut places = spellings.iter().flat_map(|spelling| text.match_indices(spelling)).map(|(at, _)| at);
        self.fault(file, line_at(&text, places.find(|&at| !is_in_comment(at)).unwrap_or(0)), fault)
    }
}
