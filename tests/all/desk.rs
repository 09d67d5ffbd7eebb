//! A desk for the pretend window, in place of the system's dialogs.

use std::{cell::RefCell, path::PathBuf, rc::Rc};

use sudut::{
    app::{Arrival, Desk, Post, Unanswered},
    files::Folder,
    rule::Name,
    sandbox::document::Document,
};

use crate::support::Window;

#[derive(Default)]
pub struct Trays {
    /// Each file that the app has handed over, with its name.
    pub saved: Vec<(String, Vec<u8>)>,
    /// What the user picks the next time they are asked.
    pub to_pick: Vec<PathBuf>,
    /// Whether every dialog comes back with nothing, as on a computer that has none.
    pub gives_no_answer: bool,
    /// As a browser does. Here a page is only the document that it would hold.
    pub makes_pages: bool,
}

#[derive(Clone, Default)]
pub struct TestDesk(pub Rc<RefCell<Trays>>);

impl TestDesk {
    pub fn of(window: &mut Window) -> Self {
        let desk = Self::default();
        window.0.state_mut().desk = Box::new(desk.clone());
        desk
    }

    pub fn last_saved(&self) -> (String, Vec<u8>) {
        self.0.borrow().saved.last().unwrap().clone()
    }

    pub fn will_pick(&self, paths: impl IntoIterator<Item = PathBuf>) {
        self.0.borrow_mut().to_pick = paths.into_iter().collect();
    }
}

impl Desk for TestDesk {
    fn save(&self, name: String, bytes: Vec<u8>, post: Post) {
        if self.0.borrow().gives_no_answer {
            return post.send(Arrival::Unanswered(Unanswered::Save { name, bytes }));
        }
        self.save_without_asking(name, bytes, post);
    }

    fn save_without_asking(&self, name: String, bytes: Vec<u8>, post: Post) {
        self.0.borrow_mut().saved.push((name.clone(), bytes));
        post.send(Arrival::Saved(name));
    }

    fn page_maker(&self) -> Option<fn(&Document) -> Vec<u8>> {
        self.0.borrow().makes_pages.then_some(Document::to_bytes)
    }

    fn pick(&self, _: Vec<&'static str>, param: Option<Name>, post: Post) {
        if self.0.borrow().gives_no_answer {
            return post.send(Arrival::Unanswered(Unanswered::Pick));
        }
        post.send(Arrival::Files(self.0.borrow().to_pick.iter().map(|path| Folder::around(path)).collect(), param));
    }
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &std::path::Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

impl Window {
    pub fn drop_files(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        let files = paths.into_iter().map(|path| std::sync::Arc::new(Dropped(path)) as egui::DroppedFileHandle);
        self.0.input_mut().dropped_files.extend(files);
        self.settle();
    }

    /// Waits for a link or a saved scene to be replayed.
    pub fn catch_up(&mut self) {
        self.settle();
        while self.says("Replaying the recording") {
            self.settle();
        }
    }

    pub fn fill_in(&mut self, field: &str, text: &str) {
        use egui_kittest::kittest::Queryable as _;
        self.0.get_all_by_label(field).next().unwrap().focus();
        self.settle();
        self.0.key_press_modifiers(egui::Modifiers::COMMAND, egui::Key::A);
        self.0.event(egui::Event::Text(text.to_owned()));
        self.settle();
    }
}
