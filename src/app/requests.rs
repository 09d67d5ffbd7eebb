//! What a panel asks the app to do. Requests wait until the frame's panels have all been shown.

use std::sync::{Arc, Mutex};

use egui::{Context, Id};

use super::dialogs::Dialog;
use crate::{rule::Name, sandbox::document::Document, text::Message};

pub enum Request {
    Gallery,
    Lesson(String),
    NextLesson,
    /// A link, as it was pasted.
    Link(String),
    /// Asks the user for a file: for this param, or else of any kind that Sudut opens.
    Pick(Option<Name>),
    /// Hands the user a file, with a name to suggest.
    Save {
        name: String,
        bytes: Vec<u8>,
    },
    SaveWithoutAsking {
        name: String,
        bytes: Vec<u8>,
    },
    /// Hands the user the web app as one file, with the playlist inside.
    SavePage,
    Dialog(Dialog),
    Present(bool),
    /// So many slides on, or pages where no playlist is being followed.
    Turn(isize),
    Slide(usize),
    Homework(super::homework::Wish),
    /// A playlist or a pack on the shelf, by its name there.
    OpenKept(String),
    RemovePlaylist(String),
    RemovePack(String),
    /// Good news, which goes away by itself.
    Tell(Message),
    Trouble(Message),
}

impl Request {
    pub fn save(document: &Document) -> Self {
        Self::Save { name: document.file_name(), bytes: document.to_bytes() }
    }
}

type Queue = Arc<Mutex<Vec<Request>>>;

fn with<R>(ctx: &Context, change: impl FnOnce(&mut Vec<Request>) -> R) -> R {
    let queue = ctx.data_mut(|data| data.get_temp_mut_or_default::<Queue>(Id::NULL).clone());
    change(&mut queue.lock().expect("nothing panics while holding the queue"))
}

pub fn send(ctx: &Context, request: Request) {
    with(ctx, |queue| queue.push(request));
    ctx.request_repaint();
}

pub fn take(ctx: &Context) -> Vec<Request> {
    with(ctx, std::mem::take)
}
