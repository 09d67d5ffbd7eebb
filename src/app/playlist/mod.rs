//! The playlist that is open, which goes on the shelf as it changes.

mod panel;
mod row;

use egui::Context;
pub use panel::WIDTH;
pub use row::{Badge, caption_ui, row_ui};

use crate::{
    lesson,
    sandbox::{
        document::{Document, Slide},
        shelf::{Place, Shelf},
    },
    text::Message,
};

/// A playlist may carry a large model, so it is not written at every key.
const QUIET_S: f64 = 1.0;

#[derive(Default)]
pub struct Playlist {
    pub document: Document,
    pub is_shown: bool,
    /// It came in a file, most likely to a student, so nothing can be changed until they ask to edit it.
    pub is_being_read: bool,
    /// The slide that the open lesson came from.
    pub current: Option<usize>,
    place: Option<Place>,
    /// When it was last changed, if that is not on the shelf yet.
    changed_at: Option<f64>,
}

impl Playlist {
    /// The one before goes on the shelf first, or else it stays.
    pub fn replace(&mut self, document: Document, place: Option<Place>, shelf: &Shelf) -> Result<(), Message> {
        self.keep(shelf)?;
        *self = Self::of(document, place);
        Ok(())
    }

    pub fn of(document: Document, place: Option<Place>) -> Self {
        Self { document, place, is_shown: true, ..Self::default() }
    }

    /// The stem of its name on the shelf.
    pub fn kept_as(&self) -> Option<&str> {
        self.place.as_ref()?.name.split('.').next()
    }

    pub fn slide(&self) -> Option<&Slide> {
        self.document.slides.get(self.current?)
    }

    pub fn note_change(&mut self, ctx: &Context) {
        self.changed_at = Some(ctx.input(|input| input.time));
        ctx.request_repaint_after_secs(QUIET_S as f32 + 0.1);
    }

    /// Has it kept at the next chance.
    pub fn note_unkept(&mut self) {
        self.changed_at = Some(f64::NEG_INFINITY);
    }

    pub fn keep(&mut self, shelf: &Shelf) -> Result<(), Message> {
        if self.changed_at.is_some() {
            // After a failure it is tried again only when there is a new reason to.
            self.changed_at = Some(f64::INFINITY);
            shelf.keep(&self.document, &mut self.place)?;
            self.changed_at = None;
        }
        Ok(())
    }

    pub fn keep_when_quiet(&mut self, ctx: &Context, shelf: &Shelf) -> Result<(), Message> {
        let now = ctx.input(|input| input.time);
        if self.changed_at.is_some_and(|changed| now - changed >= QUIET_S) { self.keep(shelf) } else { Ok(()) }
    }

    pub fn lesson_title(&self, slide: &Slide) -> &str {
        let own = self.document.lessons.iter().find(|lesson| lesson.id == slide.state.lesson);
        own.map(|lesson| lesson.title()).or_else(|| lesson::title_of(&slide.state.lesson)).unwrap_or_default()
    }
}
