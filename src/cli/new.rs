//! `sudut new`: a working lesson to start from.

use std::{fs, path::Path};

use crate::{
    files,
    lesson::{SPEC_FILE, Source},
    msg,
    text::Message,
};

/// Returns what to do next. `from` is a built-in lesson to copy, in place of the starter.
pub fn write(folder: &Path, from: Option<&str>) -> Result<Message, Message> {
    let source = from.map_or_else(|| Ok(Source::starter()), Source::named)?;
    // In one language only, since the others would go stale at the first edit.
    let (mut texts, prose) = (source.texts()?, format!("{}.md", source.prose()?.language().code()));
    texts.retain(|name, _| !name.ends_with(".md") || *name == prose);
    if let Some(spec) = texts.get_mut(SPEC_FILE) {
        *spec = String::from_utf8_lossy(spec).replace("en.md", &prose).into_bytes().into();
    }
    if folder.is_file() || folder.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(msg!("new-not-empty", folder = folder.display()));
    }
    fs::create_dir_all(folder).map_err(|error| files::unwritable(folder, &error))?;
    texts.iter().try_for_each(|(name, bytes)| files::write_whole(&folder.join(name), bytes))?;
    // A bare name could be taken for a command or a built-in lesson.
    let path = if folder.components().count() == 1 { Path::new(".").join(folder) } else { folder.to_owned() };
    Ok(msg!("new-made", folder = path.display()))
}
