//! Finds the files that a class handed in, among folders and ZIPs. They are read one at a time, and only into memory.

use std::{
    collections::VecDeque,
    io::{Cursor, Read as _},
    path::Path,
    sync::Arc,
};

use zip::ZipArchive;

use crate::{
    files::{self, Folder},
    lesson::SPEC_FILE,
    msg,
    sandbox::document,
    text::Message,
};

pub const ZIP: &str = "zip";
/// In one folder or ZIP.
const MAX_ENTRIES: usize = 10_000;
/// Of folders and ZIPs within one another.
const MAX_DEPTH: usize = 5;
const MAX_ENTRY_BYTES: u64 = 64 << 20;
const MAX_UNPACKED_BYTES: u64 = 1 << 30;
/// Moodle names a student's folder `Full Name_123_assignsubmission_file`.
const MOODLE_MARK: &str = "_assignsubmission_";

type Contents = Result<Arc<[u8]>, Message>;
type Archive = ZipArchive<Cursor<Arc<[u8]>>>;

#[derive(Default)]
pub struct Inbox {
    waiting: VecDeque<(Address, Origin)>,
    unpacked_bytes: u64,
}

enum Origin {
    File(Folder, String),
    Entry(Archive, usize),
    Lost(Message),
}

/// Where a file was found.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Address {
    /// From what the teacher gave, with `/` between folders.
    pub path: String,
    /// 0 if the teacher gave this very file, and one more for each folder or ZIP around it.
    depth: usize,
}

impl Address {
    pub fn given(path: &str) -> Self {
        Self { path: path.to_owned(), depth: 0 }
    }

    fn join(&self, inner: &str) -> Self {
        Self { path: format!("{}/{inner}", self.path), depth: self.depth + inner.split('/').count() }
    }

    /// The `Full Name_123` that Moodle filed it under.
    pub fn submission(&self) -> Option<&str> {
        self.path.split('/').find_map(|part| Some(part.split_once(MOODLE_MARK)?.0))
    }

    /// Whether it is where a teacher would put their own copy, and no student could.
    pub fn may_be_teachers(&self) -> bool {
        let is_zipped = self.path.split('/').any(is_zip);
        self.submission().is_none() && self.depth <= usize::from(!is_zipped)
    }

    /// Whether it is worth a row even beside a good file from the same student.
    pub fn is_meant_as_work(&self) -> bool {
        self.submission().is_none() || document::is_named(&self.path)
    }

    fn is_wanted(&self) -> bool {
        self.submission().is_some() || document::is_named(&self.path) || is_zip(&self.path)
    }
}

pub fn is_zip(file: &str) -> bool {
    files::has_extension(file, ZIP)
}

/// Systems leave files of their own in folders and ZIPs.
fn is_litter(path: &str) -> bool {
    let is_hidden = |part: &str| part.starts_with('.') && !matches!(part, "." | "..");
    path.split('/').any(|part| is_hidden(part) || part == "__MACOSX")
}

impl Inbox {
    pub fn len(&self) -> usize {
        self.waiting.len()
    }

    pub fn add(&mut self, folder: Folder, name: String) {
        let path = folder.path_of(&name);
        let address = Address::given(&path.to_string_lossy().replace('\\', "/"));
        if folder.on_disk().is_some() && path.is_dir() {
            let (before, mut room) = (self.waiting.len(), MAX_ENTRIES);
            self.walk(&path, &Address { path: Folder::Disk(path.clone()).name(), depth: 0 }, &mut room);
            if room == 0 {
                self.waiting.truncate(before);
                self.waiting.push_back((address, Origin::Lost(too_many_entries(&path))));
            }
        } else {
            // The way to it is the teacher's own business, unless it says whose file this is.
            let address = if address.submission().is_some() { address } else { Address::given(&name) };
            self.waiting.push_back((address, Origin::File(folder, name)));
        }
    }

    fn walk(&mut self, folder: &Path, address: &Address, room: &mut usize) {
        let mut entries: Vec<_> = match folder.read_dir() {
            Ok(entries) => entries.flatten().take(*room).map(|entry| entry.path()).collect(),
            Err(error) => {
                return self.waiting.push_back((address.clone(), Origin::Lost(files::refused(folder, error))));
            }
        };
        *room -= entries.len();
        entries.sort();
        for path in entries {
            let (parent, name) = Folder::around(&path);
            let inner = address.join(&name);
            if is_litter(&name) {
                continue;
            } else if path.is_dir() && inner.depth < MAX_DEPTH {
                self.walk(&path, &inner, room);
            } else if path.is_file() && inner.is_wanted() {
                self.waiting.push_back((inner, Origin::File(parent, name)));
            }
        }
    }

    /// The next file's bytes, or why there are none. A ZIP gives way to what is in it.
    pub fn take(&mut self) -> Option<(Address, Contents)> {
        loop {
            let (address, origin) = self.waiting.pop_front()?;
            let bytes = match origin {
                Origin::File(folder, name) => folder.read(&name, document::MAX_BYTES),
                Origin::Entry(archive, index) => {
                    self.unpack(archive, index).map_err(|cause| files::unreadable(Path::new(&address.path), cause))
                }
                Origin::Lost(trouble) => Err(trouble),
            };
            match bytes {
                Ok(bytes) if is_zip(&address.path) => {
                    if let Err(trouble) = self.list(&address, bytes) {
                        return Some((address, Err(trouble)));
                    }
                }
                bytes => return Some((address, bytes)),
            }
        }
    }

    fn list(&mut self, address: &Address, bytes: Arc<[u8]>) -> Result<(), Message> {
        let path = Path::new(&address.path);
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| files::unreadable(path, msg!("zip-damaged")))?;
        if archive.len() + self.waiting.len() > MAX_ENTRIES {
            return Err(too_many_entries(path));
        }
        let (before, mut cause) = (self.waiting.len(), "zip-empty");
        for index in (0..archive.len()).rev() {
            let Ok(entry) = archive.by_index_data(index) else { continue };
            // macOS writes UTF-8 names and does not say so.
            let named = str::from_utf8(entry.name_raw()).map(Into::into).or_else(|_| entry.name());
            let name = named.unwrap_or_default().replace('\\', "/");
            if name.ends_with(SPEC_FILE) {
                cause = "zip-of-lesson";
            }
            let inner = address.join(&name);
            let is_too_deep = is_zip(&name) && inner.depth >= MAX_DEPTH;
            if !name.ends_with('/') && !is_litter(&name) && !is_too_deep && inner.is_wanted() {
                self.waiting.push_front((inner, Origin::Entry(archive.clone(), index)));
            }
        }
        if self.waiting.len() == before { Err(files::unreadable(path, msg!(cause))) } else { Ok(()) }
    }

    /// The sizes that a ZIP states may be false, so it is the bytes themselves that are counted.
    fn unpack(&mut self, mut archive: Archive, index: usize) -> Contents {
        if self.unpacked_bytes >= MAX_UNPACKED_BYTES {
            return Err(msg!("zip-too-big", limit = MAX_UNPACKED_BYTES >> 20));
        }
        let entry = archive.by_index(index).map_err(|_| msg!("zip-damaged"))?;
        let too_long = || msg!("file-too-long", limit = MAX_ENTRY_BYTES >> 20);
        if entry.size() > MAX_ENTRY_BYTES {
            return Err(too_long());
        }
        let mut bytes = Vec::new();
        let read = entry.take(MAX_ENTRY_BYTES + 1).read_to_end(&mut bytes);
        self.unpacked_bytes += bytes.len() as u64;
        read.map_err(|_| msg!("zip-damaged"))?;
        if bytes.len() as u64 > MAX_ENTRY_BYTES { Err(too_long()) } else { Ok(bytes.into()) }
    }
}

fn too_many_entries(path: &Path) -> Message {
    files::unreadable(path, msg!("too-many-files", limit = MAX_ENTRIES))
}
