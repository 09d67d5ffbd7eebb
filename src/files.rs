//! Reading and writing whole files, with errors that name the path.

use std::{
    fs::File,
    io::{self, Read as _, Write as _},
    path::Path,
};

use crate::{msg, text::Message};

const MAX_TEXT_BYTES: u64 = 1 << 20;

pub fn unreadable(path: &Path, cause: impl ToString) -> Message {
    msg!("cannot-read", path = path.display(), cause = cause)
}

pub fn unwritable(path: &Path, cause: &io::Error) -> Message {
    // The full error would name our temporary file, which the user never asked for.
    let cause =
        if cause.kind() == io::ErrorKind::NotFound { crate::tr!("no-such-folder") } else { cause.kind().to_string() };
    msg!("cannot-write", path = path.display(), cause = cause)
}

/// Text with `\n` line ends, whether it was saved as UTF-8 or, with a byte-order mark, as UTF-16.
pub fn read_text(path: &Path) -> Result<String, Message> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_TEXT_BYTES + 1).read_to_end(&mut bytes));
    if read.map_err(|error| unreadable(path, error))? as u64 > MAX_TEXT_BYTES {
        return Err(unreadable(path, msg!("text-too-long", limit = MAX_TEXT_BYTES >> 20)));
    }
    match encoding_rs::UTF_8.decode(&bytes) {
        (_, _, true) => Err(unreadable(path, msg!("text-not-unicode"))),
        (text, _, false) => Ok(text.replace("\r\n", "\n")),
    }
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
