//! What a web page needs of the app, and a desktop window does not.

use eframe::egui_wgpu::RenderState;
use egui::Context;

use super::{App, Post, opening::Busy, requests::Request, theme};
use crate::{files, text::Message};

impl App {
    /// What belongs after the `#` in the address: a lesson's id, or nothing for the gallery. Shared scenes and
    /// homework leave the address as it is.
    pub fn fragment(&self) -> Option<&str> {
        match &self.open {
            _ if self.homework.is_some() || matches!(self.busy, Some(Busy::Replaying(_))) => None,
            Some(view) => (!view.is_shared()).then(|| view.sandbox.lesson().id.as_str()),
            None => Some(""),
        }
    }

    /// Opens what a fragment names, which may also be a link.
    pub fn go(&mut self, fragment: &str) -> Result<(), Message> {
        (self.busy, self.dialog) = (None, None);
        self.export.close();
        let is_link = fragment.starts_with(|first: char| first.is_ascii_digit())
            && self.lessons.iter().all(|lesson| lesson.id != fragment);
        self.grant(match fragment {
            "" => Request::Gallery,
            _ if is_link => Request::Link(format!("#{fragment}")),
            id => Request::Lesson(id.to_owned()),
        })
    }

    /// Carries on in another context with all its work. Only what lived on the old graphics device is left behind.
    pub fn move_to(&mut self, ctx: &Context, gpu: Option<RenderState>) {
        theme::install(ctx);
        (self.post, self.inbox) = Post::new(ctx);
        (self.gpu, self.dialog, self.dress) = (gpu, None, theme::Dress::default());
        self.export.close();
    }

    /// Writes whatever is still waiting, since a browser never drops the app.
    pub fn keep_work(&mut self) -> Result<(), Message> {
        self.store.retry();
        self.playlist.keep(&self.store.shelf).and(self.flush_homework())
    }

    pub fn post(&self) -> Post {
        self.post.clone()
    }

    pub fn is_presenting(&self) -> bool {
        self.presenter.is_some()
    }

    /// The one that is on the screen.
    pub fn trouble(&self) -> Option<&Message> {
        self.store.troubles.last()
    }

    /// A playlist's page holds all of the teacher's own lessons, whether or not a scene uses them. Homework holds just
    /// what its file would, so that work from either is marked alike.
    pub(super) fn save_page(&self) {
        let Some(make) = self.desk.page_maker() else { return };
        let own = &self.playlist.document;
        let mut document = if own.is_homework { own.for_students() } else { own.clone() };
        for lesson in self.lessons.iter().filter(|lesson| !lesson.source.is_built_in() && !own.is_homework) {
            if document.lessons.iter().all(|held| held.id != lesson.id) {
                document.lessons.push(lesson.clone());
            }
        }
        self.desk.save(files::name_from(&document.title, "html"), make(&document), self.post());
    }
}
