//! Where Sudut keeps a user's work by itself: a folder on a desktop, and the browser's storage on the web.

use std::{
    any::Any,
    fs::{self, File},
    io,
    path::PathBuf,
};

use super::{refused, unwritable, write_whole};
use crate::text::Message;

pub trait Storage: Send + Sync {
    /// Keeps other windows out until the result is dropped.
    fn lock(&self) -> Result<Box<dyn Any>, Message>;
    fn names(&self) -> Vec<String>;
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Message>;
    /// All of it is written, or none.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Message>;
    fn remove(&self, name: &str) -> Result<(), Message>;
    /// As a message should name it.
    fn place_of(&self, name: &str) -> String;
}

pub struct Disk(pub PathBuf);

impl Storage for Disk {
    /// The system lets go of it if the process dies.
    fn lock(&self) -> Result<Box<dyn Any>, Message> {
        let take = || -> io::Result<Box<dyn Any>> {
            fs::create_dir_all(&self.0)?;
            let file = File::create(self.0.join("progress.lock"))?;
            file.lock()?;
            Ok(Box::new(file))
        };
        take().map_err(|error| unwritable(&self.0, &error))
    }

    fn names(&self) -> Vec<String> {
        let entries = self.0.read_dir().into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Message> {
        match fs::read(self.0.join(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            other => other.map(Some).map_err(|error| refused(&self.0.join(name), error)),
        }
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Message> {
        write_whole(&self.0.join(name), bytes)
    }

    fn remove(&self, name: &str) -> Result<(), Message> {
        fs::remove_file(self.0.join(name)).map_err(|error| unwritable(&self.0.join(name), &error))
    }

    fn place_of(&self, name: &str) -> String {
        self.0.join(name).display().to_string()
    }
}
