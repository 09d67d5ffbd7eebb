//! How files get in and out, which is the main thing that differs between a desktop and a browser.

use std::{path::PathBuf, sync::mpsc};

use egui::{Context, DroppedFileHandle};

use crate::{files::Folder, import::Upload, rule::Name, sandbox::document::Document, text::Message};

/// Nothing here may hold up a frame: each answer comes later, by post.
pub trait Desk {
    /// Asks where to put a file, and writes it there.
    fn save(&self, name: String, bytes: Vec<u8>, post: Post);

    /// For a user who was shown no dialog. Only a desk that posts [`Unanswered::Save`] is asked for this.
    fn save_without_asking(&self, _name: String, _bytes: Vec<u8>, _post: Post) {}

    /// Asks for files, and posts them as [`Arrival::Files`].
    fn pick(&self, extensions: Vec<&'static str>, param: Option<Name>, post: Post);

    fn take_dropped(&self, files: Vec<DroppedFileHandle>, post: Post) {
        post.send(Arrival::Files(files.iter().map(|file| Folder::around(file.path())).collect(), None));
    }

    fn in_background(&self, work: Box<dyn FnOnce() -> Arrival + Send>, post: Post) {
        post.send(work());
    }

    /// Posts [`Arrival::Changed`] when one of these files, or a file in one of these folders, is saved. Each call
    /// replaces the last.
    fn watch(&mut self, _paths: Vec<PathBuf>, _post: Post) {}

    /// The web app can make a copy of itself as one HTML file, which opens on the document given.
    fn page_maker(&self) -> Option<fn(&Document) -> Vec<u8>> {
        None
    }

    /// Where the app itself can be reached, for links to point at.
    fn address(&self) -> Option<String> {
        None
    }
}

/// For an app that is only being drawn.
pub(super) struct NoDesk;

impl Desk for NoDesk {
    fn save(&self, _: String, _: Vec<u8>, _: Post) {}
    fn pick(&self, _: Vec<&'static str>, _: Option<Name>, _: Post) {}
}

pub enum Arrival {
    /// Each is a folder and a name in it. They are for the param, if one is named.
    Files(Vec<(Folder, String)>, Option<Name>),
    Upload {
        lesson: String,
        param: Name,
        upload: Upload,
    },
    Document(Document),
    Changed(PathBuf),
    Saved(String),
    Unanswered(Unanswered),
    Trouble(Message),
}

/// A file dialog that was cancelled or never appeared, where only the user can tell which.
pub enum Unanswered {
    Pick,
    Save { name: String, bytes: Vec<u8> },
}

/// Carries an arrival to the app from any thread, and wakes it.
#[derive(Clone)]
pub struct Post(mpsc::Sender<Arrival>, Context);

impl Post {
    pub(super) fn new(ctx: &Context) -> (Self, mpsc::Receiver<Arrival>) {
        let (sender, inbox) = mpsc::channel();
        (Self(sender, ctx.clone()), inbox)
    }

    pub fn send(&self, arrival: Arrival) {
        // If the window has closed there is nobody left to tell.
        self.0.send(arrival).ok();
        self.1.request_repaint();
    }
}
