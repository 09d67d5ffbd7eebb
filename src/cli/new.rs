//! `sudut new`: a working lesson to start from.

use std::{fs, path::Path};

use crate::{export::starter, files, lesson::Source, msg, text::Message};

/// Returns what to do next. `from` is a built-in lesson to copy, in place of the starter.
pub fn write(folder: &Path, from: Option<&str>) -> Result<Message, Message> {
    let texts = starter::copy_of(&from.map_or_else(|| Ok(Source::starter()), Source::named)?)?;
    if folder.is_file() || folder.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(msg!("new-not-empty", folder = folder.display()));
    }
    fs::create_dir_all(folder).map_err(|error| files::unwritable(folder, &error))?;
    texts.iter().try_for_each(|(name, bytes)| files::write_whole(&folder.join(name), bytes))?;
    // A bare name could be taken for a command or a built-in lesson.
    let path = if folder.components().count() == 1 { Path::new(".").join(folder) } else { folder.to_owned() };
    Ok(msg!("new-made", folder = path.display()))
}
