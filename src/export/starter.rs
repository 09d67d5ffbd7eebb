//! A working lesson for a teacher to start from.

use std::io::{Cursor, Write as _};

use zip::{ZipWriter, result::ZipResult, write::SimpleFileOptions};

use crate::{
    files::Files,
    lesson::{SPEC_FILE, Source},
    text::Message,
};

/// The name of the folder in the ZIP, and so the lesson's id until that is renamed.
pub const FOLDER: &str = "my-lesson";

/// In one language only, since the others would go stale at the first edit.
pub fn copy_of(source: &Source) -> Result<Files, Message> {
    let (mut texts, prose) = (source.texts()?, format!("{}.md", source.prose()?.language().code()));
    texts.retain(|name, _| !name.ends_with(".md") || *name == prose);
    if let Some(spec) = texts.get_mut(SPEC_FILE) {
        *spec = String::from_utf8_lossy(spec).replace("en.md", &prose).into_bytes().into();
    }
    Ok(texts)
}

/// A browser cannot save a folder in any other way.
pub fn zipped() -> Result<Vec<u8>, Message> {
    let files = copy_of(&Source::starter())?;
    let write = || -> ZipResult<_> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in &files {
            zip.start_file(format!("{FOLDER}/{name}"), SimpleFileOptions::DEFAULT)?;
            zip.write_all(bytes)?;
        }
        zip.finish()
    };
    Ok(write().expect("memory can be written to").into_inner())
}
