//! A working lesson for a teacher to start from.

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

/// A browser cannot save a folder in any other way. The `zip` crate's writer would add to the web app's download, and
/// with no compression a ZIP is only each file after a header, and then a list of those headers.
pub fn zipped() -> Result<Vec<u8>, Message> {
    // Version 1.0, no flags, no compression, and midnight on 1 January 1980.
    const PLAIN: &[u8] = &[10, 0, 0, 0, 0, 0, 0, 0, 0x21, 0];
    let (short, long) = (|number: usize| (number as u16).to_le_bytes(), |number: usize| (number as u32).to_le_bytes());
    let (files, mut zip, mut list) = (copy_of(&Source::starter())?, Vec::new(), Vec::new());
    for (name, bytes) in &files {
        let (path, size, mut crc) = (format!("{FOLDER}/{name}"), long(bytes.len()), flate2::Crc::new());
        crc.update(bytes);
        let header = [PLAIN, &crc.sum().to_le_bytes(), &size, &size, &short(path.len()), &[0; 2]].concat();
        list.extend([&b"PK\x01\x02\x0a\0"[..], &header, &[0; 10], &long(zip.len()), path.as_bytes()].concat());
        zip.extend([&b"PK\x03\x04"[..], &header, path.as_bytes(), bytes].concat());
    }
    let count = short(files.len());
    let end = [&b"PK\x05\x06\0\0\0\0"[..], &count, &count, &long(list.len()), &long(zip.len()), &[0; 2]].concat();
    Ok([zip, list, end].concat())
}
