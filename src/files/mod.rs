//! Reading and writing whole files, with errors that name the path.

mod folder;
mod storage;

use std::{
    borrow::Cow,
    fs::File,
    io::{self, Read as _, Write as _},
    path::{Path, PathBuf},
};

pub use folder::{Files, Folder};
pub use storage::{Disk, Storage};

use crate::{
    msg,
    text::{Message, cause},
};

pub const MAX_TEXT_BYTES: u64 = 1 << 20;

pub fn unreadable(path: &Path, cause: Message) -> Message {
    msg!("cannot-read", path = path.display(), cause = cause)
}

/// As [`unreadable`], where it was the system that refused.
pub fn refused(path: &Path, error: io::Error) -> Message {
    msg!("cannot-open", path = path.display(), cause = error)
}

pub fn unwritable(path: &Path, error: &io::Error) -> Message {
    let cause = if error.kind() == io::ErrorKind::NotFound { msg!("no-such-folder") } else { cause::of_system(error) };
    msg!("cannot-write", path = path.display(), cause = cause)
}

pub fn fault_on_line(path: &Path, line: usize, fault: &Message) -> Message {
    msg!("fault-in-file", file = path.display(), line = line, fault = fault)
}

/// In any case, since Windows and cameras often write capitals.
pub fn has_extension(path: impl AsRef<Path>, extension: &str) -> bool {
    path.as_ref().extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

fn within_limit(path: &Path, bytes: u64, max_bytes: u64) -> Result<(), Message> {
    if bytes > max_bytes { Err(unreadable(path, msg!("file-too-long", limit = max_bytes >> 20))) } else { Ok(()) }
}

pub fn read_bytes(path: &Path, max_bytes: u64) -> Result<Vec<u8>, Message> {
    let file = File::open(path).map_err(|error| refused(path, error))?;
    within_limit(path, file.metadata().map_or(0, |about| about.len()), max_bytes)?;
    // A pipe has no length until it is read.
    let mut bytes = Vec::new();
    file.take(max_bytes + 1).read_to_end(&mut bytes).map_err(|error| refused(path, error))?;
    within_limit(path, bytes.len() as u64, max_bytes).map(|()| bytes)
}

/// Text with `\n` line ends, whether it was saved as UTF-8 or, with a byte-order mark, as UTF-16.
pub fn decode_text(path: &Path, bytes: &[u8]) -> Result<String, Message> {
    match decode_leniently(bytes) {
        (_, true) => Err(unreadable(path, msg!("text-not-unicode"))),
        (text, false) => Ok(text.into_owned()),
    }
}

/// The same, and whether any bytes were not Unicode and had to be replaced.
pub fn decode_leniently(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    // encoding_rs does this in one call, but would bring tables for Chinese and Japanese into the web app's download.
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = bytes.as_chunks();
        let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
        (String::from_utf16_lossy(&units).into(), !odd.is_empty() || String::from_utf16(&units).is_err())
    };
    let (text, has_errors) = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => {
            str::from_utf8(rest).map_or_else(|_| (String::from_utf8_lossy(rest), true), |text| (text.into(), false))
        }
    };
    (if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }, has_errors)
}

pub fn read_text(path: &Path) -> Result<String, Message> {
    decode_text(path, &read_bytes(path, MAX_TEXT_BYTES)?)
}

/// A file name that every system takes, from words that a person typed.
pub fn name_from(words: &str, extension: &str) -> String {
    let words = words.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("-").chars().take(60).collect();
    format!("{}.{extension}", if stem.is_empty() { "sudut" } else { &stem })
}

/// Where to save a file that was offered as `name`. Without its extension, nothing would open it.
pub fn with_extension_of(name: &str, chosen: &Path) -> PathBuf {
    let extension = Path::new(name).extension().unwrap_or_default();
    if chosen.extension().is_some_and(|typed| typed.eq_ignore_ascii_case(extension)) {
        return chosen.to_owned();
    }
    // The dialog has not asked whether a file of this longer name may be replaced.
    unused(&chosen.with_added_extension(extension))
}

/// `path`, with a number in its name if there is a file there already.
pub fn unused(path: &Path) -> PathBuf {
    let (stem, extension) = (path.file_stem().unwrap_or_default().display(), path.extension().unwrap_or_default());
    let numbered =
        (2_u32..).map(|number| path.with_file_name(format!("{stem}-{number}")).with_added_extension(extension));
    std::iter::once(path.to_owned()).chain(numbered).find(|path| !path.exists()).expect("the numbers do not run out")
}

/// Writes beside `path` and then renames, so that a crash or a full disk leaves the old file whole.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    let write = || {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // `File::create_new` gives the user's usual permissions, where a temporary file's would be private.
        let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
        draft.write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(path).map(drop).map_err(io::Error::from)
    };
    write().map_err(|error| unwritable(path, &error))
}
