//! Work for a second core while the first opens the window and the graphics device.

use std::{
    sync::{Arc, mpsc},
    thread,
    time::Duration,
};

use crate::{
    draw::Item,
    import::art,
    lesson::{self, Lesson, Source},
    sandbox::Sandbox,
};

/// About how long the window needs both cores for, if it has no GPU.
const FIRST_FRAME: Duration = Duration::from_millis(120);

/// The gallery's lessons, on their way.
pub struct Lessons(mpsc::Receiver<Vec<Arc<Lesson>>>);

impl Lessons {
    /// Loads the course, unless there are lessons to take its place. It then makes the art and compiles the rules,
    /// soonest wanted first. Each is kept once it is made, so the window finds it ready or makes it itself.
    pub fn start(instead: Option<Vec<Arc<Lesson>>>, opening: Option<Arc<Lesson>>) -> Self {
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            let course = || lesson::load_all(Source::built_in()).expect("the built-in lessons load");
            let lessons = instead.unwrap_or_else(course);
            sender.send(lessons.clone()).ok();
            opening.into_iter().map(Sandbox::new).for_each(make_art_of);
            thread::sleep(FIRST_FRAME);
            lessons.iter().cloned().map(Sandbox::cover).for_each(make_art_of);
            art::make_all();
        });
        Self(receiver)
    }

    pub fn wait(self) -> Vec<Arc<Lesson>> {
        self.0.recv().expect("the lessons are sent")
    }
}

fn make_art_of(mut sandbox: Sandbox) {
    for item in sandbox.picture(None).drawing.panes.iter().flat_map(|pane| &pane.items) {
        if let Item::Sprite(sprite) = item {
            sprite.image.levels().for_each(drop);
        }
    }
}
