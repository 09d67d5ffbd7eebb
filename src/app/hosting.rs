//! What a web page needs of the app, and a desktop window does not.

use std::sync::Arc;

use eframe::egui_wgpu::RenderState;
use egui::Context;

use super::{
    App, Post,
    homework::{Screen, Wish},
    opening::Busy,
    playlist::Playlist,
    requests::Request,
    theme,
};
use crate::{
    files,
    lesson::{Lesson, Source},
    msg,
    sandbox::shelf,
    text::{Message, nearest},
};

/// In a fragment, it stands for a playlist that is not on the shelf, such as the one inside the page.
const UNKEPT: &str = "scene";

/// The playlist and the slide in `playlist-0001.3` or `scene.3`.
fn slide_in(fragment: &str) -> Option<(&str, usize)> {
    let (playlist, number) = fragment.split_once('.')?;
    let index = number.parse::<usize>().ok()?.checked_sub(1)?;
    (playlist == UNKEPT || shelf::playlist_named(playlist).is_some()).then_some((playlist, index))
}

impl App {
    /// What belongs after the `#` in the address, so that a reload comes back here: a slide, a lesson's id, or nothing
    /// for the gallery. A shared scene, the homework's form and the marks leave the address as it is.
    pub fn fragment(&self) -> Option<String> {
        let is_shared =
            matches!(self.busy, Some(Busy::Replaying(_))) || self.open.as_ref().is_some_and(|view| view.is_shared());
        let is_building = self.playlist.is_shown && self.playlist.current.and(self.playlist.kept_as()).is_some();
        if self.homework.is_none() && !is_shared && !is_building {
            return Some(self.open.as_ref().map(|view| view.sandbox.lesson().id.clone()).unwrap_or_default());
        }
        let playlist = self.followed()?;
        Some(format!("{}.{}", playlist.kept_as().unwrap_or(UNKEPT), playlist.current? + 1))
    }

    fn followed(&self) -> Option<&Playlist> {
        match &self.homework {
            Some(Screen::Doing(doing)) => Some(&doing.playlist),
            Some(_) => None,
            None => Some(&self.playlist).filter(|playlist| !playlist.document.slides.is_empty()),
        }
    }

    /// Opens what a fragment names, which may also be a link.
    pub fn go(&mut self, fragment: &str) {
        (self.busy, self.dialog) = (None, None);
        self.export.close();
        self.open_next(|app| app.open_fragment(fragment));
    }

    fn open_fragment(&mut self, fragment: &str) -> Result<(), Message> {
        let ids = || self.lessons.iter().map(|lesson| lesson.id.as_str());
        if fragment.is_empty() {
            self.grant(Request::Gallery)
        } else if ids().any(|id| id == fragment) || Source::named(fragment).is_ok() {
            self.grant(Request::Lesson(fragment.to_owned()))
        } else if fragment.split('.').next().is_some_and(|version| version.parse::<u32>().is_ok()) {
            self.open_link(&format!("#{fragment}"))
        } else if let Some((playlist, index)) = slide_in(fragment) {
            self.go_to_slide(playlist, index)
        } else {
            Err(match nearest(fragment, ids()) {
                Some(near) => msg!("unknown-near", kind = msg!("kind-lesson"), name = fragment, near = near),
                None => msg!("web-lesson-not-here", name = fragment),
            })
        }
    }

    fn go_to_slide(&mut self, playlist: &str, index: usize) -> Result<(), Message> {
        let is_open = self.followed().is_some_and(|open| playlist == UNKEPT || open.kept_as() == Some(playlist));
        match shelf::playlist_named(playlist) {
            _ if is_open => {}
            Some(name) if self.store.shelf.heading(&name).is_some() => self.open_kept(&name)?,
            // The page's own homework is asking who this is.
            _ if matches!(self.homework, Some(Screen::Signing(_))) => return Ok(()),
            _ => return Err(msg!("web-playlist-not-here")),
        }
        if self.homework.is_some() { self.grant_wish(Wish::Slide(index)) } else { self.open_slide(index) }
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

    /// A playlist's page holds the lessons that the teacher has just brought, whether or not a scene uses them. One kept
    /// from an earlier visit may be next week's test, so it stays out. Homework holds just what its file would, so that
    /// work from either is marked alike.
    pub(super) fn save_page(&self) {
        let Some(make) = self.desk.page_maker() else { return };
        let own = &self.playlist.document;
        let mut document = if own.is_homework { own.for_students() } else { own.clone() };
        let is_wanted = |lesson: &&Arc<Lesson>| !lesson.source.is_built_in() && self.just_brought.contains(&lesson.id);
        for lesson in self.lessons.iter().filter(is_wanted).filter(|_| !own.is_homework) {
            if document.lessons.iter().all(|held| held.id != lesson.id) {
                document.lessons.push(lesson.clone());
            }
        }
        self.desk.save(files::name_from(&document.title, "html"), make(&document), self.post());
    }
}
