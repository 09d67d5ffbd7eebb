//! The gallery's pictures. Making one compiles a rule and rasterises art, so a frame makes only a few.

use std::{collections::HashMap, sync::Arc, time::Duration};

use web_time::Instant;

use crate::{
    lesson::Lesson,
    sandbox::{Picture, Sandbox},
};

/// A frame starts no cover once it has spent this long on them.
const SLICE: Duration = Duration::from_millis(12);

#[derive(Default)]
pub struct Covers {
    /// By id, with the version of the lesson that it shows.
    made: HashMap<String, (Arc<Lesson>, Arc<Picture>)>,
    /// When this frame must stop. It is set by the frame's first cover.
    deadline: Option<Instant>,
}

impl Covers {
    /// The window's very first frame makes none, so that it opens at once.
    pub fn begin_frame(&mut self, ctx: &egui::Context) {
        self.deadline = (ctx.cumulative_frame_nr() == 0).then(Instant::now);
    }

    pub fn clear(&mut self) {
        self.made.clear();
    }

    /// `None` if it must wait for a later frame.
    pub fn of(&mut self, lesson: &Arc<Lesson>) -> Option<&Picture> {
        if !self.made.get(&lesson.id).is_some_and(|(shown, _)| Arc::ptr_eq(shown, lesson)) {
            let now = Instant::now();
            if now >= *self.deadline.get_or_insert(now + SLICE) {
                return None;
            }
            self.made.insert(lesson.id.clone(), (lesson.clone(), Sandbox::cover(lesson.clone()).picture(None)));
        }
        Some(&self.made[&lesson.id].1)
    }
}
