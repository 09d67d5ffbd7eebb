//! Files in and out in a browser: downloads, the file picker and drops.

use std::{collections::BTreeMap, path::Path, sync::Arc};

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::JsCast as _;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::page::{self, Brought};
use crate::{
    app::{Arrival, Desk, Post},
    files::{self, Files, Folder},
    msg,
    rule::Name,
    sandbox::document::{self, Document},
    text::Message,
};

pub struct Browser;

impl Desk for Browser {
    fn save(&self, name: String, bytes: Vec<u8>, post: Post) {
        if page::download(&name, &bytes) {
            post.send(Arrival::Saved(name));
        }
    }

    fn pick(&self, extensions: Vec<&'static str>, param: Option<Name>, post: Post) {
        let accepted: Vec<String> = extensions.iter().map(|extension| format!(".{extension}")).collect();
        post_files(page::pick(&accepted.join(",")), param, post);
    }

    fn page_maker(&self) -> Option<fn(&Document) -> Vec<u8>> {
        Some(|document| page::with_document(&document.title, &document.to_bytes()))
    }

    fn address(&self) -> Option<String> {
        page::address()
    }
}

/// `brought` is the promise of an array of [`Brought`].
pub fn post_files(brought: Promise, param: Option<Name>, post: Post) {
    spawn_local(async move {
        post.send(read(brought).await.map_or_else(Arrival::Trouble, |files| sort_out(files, param)));
    });
}

/// A browser cannot go back for a file's neighbours later, so all are read now.
async fn read(brought: Promise) -> Result<Files, Message> {
    let brought: Array = JsFuture::from(brought).await.map_err(|_| msg!("web-files-unreadable"))?.unchecked_into();
    let brought: Vec<Brought> = brought.iter().map(|file| file.unchecked_into()).collect();
    if brought.iter().map(Brought::size).sum::<f64>() > document::MAX_BYTES as f64 {
        return Err(msg!("web-files-too-big", limit = document::MAX_BYTES >> 20));
    }
    let mut files = Files::new();
    for file in brought {
        let unreadable = |_| files::unreadable(Path::new(&file.path()), msg!("web-file-gone"));
        let buffer = JsFuture::from(file.read()).await.map_err(unreadable)?;
        files.insert(file.path(), Uint8Array::new(&buffer).to_vec().into());
    }
    Ok(files)
}

/// Each file, in the folder that holds its neighbours.
fn sort_out(files: Files, param: Option<Name>) -> Arrival {
    let mut folders = BTreeMap::new();
    let placed = files.keys().map(|path| {
        let (parent, name) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
        (folders.entry(parent).or_insert_with(|| folder_at(&files, parent)).clone(), name.to_owned())
    });
    Arrival::Files(placed.collect(), param)
}

/// `parent` is empty, or ends in a slash.
fn folder_at(files: &Files, parent: &str) -> Folder {
    let inside = files.iter().filter_map(|(path, bytes)| Some((path.strip_prefix(parent)?.to_owned(), bytes.clone())));
    Folder::Memory { name: parent.rsplit('/').nth(1).unwrap_or_default().to_owned(), files: Arc::new(inside.collect()) }
}
