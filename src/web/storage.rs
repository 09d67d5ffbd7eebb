//! Progress and the shelf, in the browser's `localStorage`.

use std::any::Any;

use super::page;
use crate::{files::Storage, msg, text::Message, tr};

pub struct Browser;

impl Storage for Browser {
    /// `localStorage` has none. A change is read, made and written in one go, and a learner is in one tab at a time.
    fn lock(&self) -> Result<Box<dyn Any>, Message> {
        Ok(Box::new(()))
    }

    fn names(&self) -> Vec<String> {
        page::stored_names()
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Message> {
        Ok(page::read_stored(name).map(String::into_bytes))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Message> {
        let text = str::from_utf8(bytes).expect("all that Sudut keeps by itself is JSON");
        if page::write_stored(name, text) {
            Ok(())
        } else if crate::sandbox::document::is_named(name) {
            Err(msg!("web-no-room"))
        } else {
            Err(msg!("web-storage-full"))
        }
    }

    fn remove(&self, name: &str) -> Result<(), Message> {
        page::remove_stored(name);
        Ok(())
    }

    fn place_of(&self, name: &str) -> String {
        tr!("web-storage-place", name = name)
    }
}
