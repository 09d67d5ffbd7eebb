//! Finding the way back: after a reload, to unfinished homework and to skipped challenges.

use egui::Key;
use sudut::sandbox::document::Document;
use tempfile::{TempDir, tempdir};

use crate::{
    homework::homework,
    packs::start,
    support::{Window, at_step},
};

impl Window {
    pub fn go(&mut self, fragment: &str) {
        self.0.state_mut().go(fragment);
        self.catch_up();
    }

    /// Another window at this one's address, as a browser would open it.
    pub fn reload(&mut self, home: &TempDir) -> Self {
        self.0.state_mut().keep_work().unwrap();
        let mut window = start(home);
        window.go(&self.0.state().fragment().unwrap());
        window
    }
}

fn playlist() -> Document {
    let mut document = Document { title: "Monday".into(), ..Document::default() };
    for step in ["the-sum", "the-shadow", "the-angle"] {
        let mut slide = document.capture(&at_step("vector-angle", step), step).unwrap();
        slide.caption = format!("Look at {step}");
        document.slides.push(slide);
    }
    document
}

fn page(window: &mut Window) -> String {
    window.sandbox().section_id().to_string()
}

#[test]
fn a_playlist_from_a_file_is_read_until_it_is_edited() {
    let home = tempdir().unwrap();
    let mut window = start(&home);
    window.drop_bytes("monday.sudut", &playlist().to_bytes());
    window.click("2 the-shadow");
    window.catch_up();
    assert!(window.says("Monday") && window.says("Look at the-shadow") && !window.says("Look at the-sum"));
    let tools = ["Homework", "Update", "Remove this scene", "Add this scene", "Save as a file", "Name of the scene"];
    assert_eq!(tools.map(|tool| window.says(tool)), [false; 6]);
    window.click("Edit");
    assert_eq!(tools.map(|tool| window.says(tool)), [true; 6]);
}

#[test]
fn a_reload_comes_back_to_the_slide() {
    let (home, elsewhere) = (tempdir().unwrap(), tempdir().unwrap());
    let packed_page = || {
        let mut window = start(&home);
        window.0.state_mut().open_document(playlist()).unwrap();
        window
    };
    let mut window = packed_page();
    window.catch_up();
    window.press(Key::PageDown);
    let mut again = packed_page();
    again.go(&window.0.state().fragment().unwrap());
    assert_eq!(page(&mut again), "the-shadow");
    assert!(window.reload(&home).says("Drop its file here"));

    window.click("Edit");
    window.fill_in("Title of the playlist", "Tuesday");
    let mut again = window.reload(&home);
    assert!(page(&mut again) == "the-shadow" && again.says("3 the-angle"));
    again.press(Key::PageDown);
    assert_eq!(page(&mut again.reload(&home)), "the-angle");
    assert!(again.reload(&elsewhere).says("Drop its file here"));
    again.go("cannon");
    assert_eq!(again.0.state().fragment().as_deref(), Some("cannon"));
}

#[test]
fn a_reload_comes_back_to_a_playlist_that_is_being_built() {
    let home = tempdir().unwrap();
    let mut window = start(&home);
    window.show(at_step("vector-angle", "the-shadow"));
    ["More", "Playlist", "Add this scene"].into_iter().for_each(|label| window.click(label));
    let mut again = window.reload(&home);
    assert!(again.says("Remove this scene") && page(&mut again) == "the-shadow");
}

fn started(home: &TempDir, name: &str, id: &str) -> Window {
    let mut window = start(home);
    window.drop_bytes("set.sudut", &homework().to_bytes());
    window.sign(name, id, "Start");
    window
}

#[test]
fn homework_is_found_again_by_a_reload_from_the_gallery_and_from_its_form() {
    let home = tempdir().unwrap();
    let mut first = started(&home, "Sari", "1");
    first.lock_in(1.0);
    first.click("3 Write the dot");
    let mut window = first.reload(&home);
    assert!(window.says("1 of 4") && page(&mut window) == "write-the-dot");

    let mut window = start(&home);
    assert!(window.says("Week 3: Sari · 1. Tasks left: 3."));
    window.click("Back to homework");
    assert!(window.says("1 of 4"));

    assert!(started(&home, "Budi", "2").says("0 of 4"));
    window.drop_bytes("set.sudut", &homework().to_bytes());
    window.click("Carry on as Budi · 2");
    assert!(window.says("0 of 4"));
    for label in ["All lessons", "Open…", "Delete this playlist", "Delete for good", "Close"] {
        window.click(label);
    }
    assert!(window.says("Week 3: Sari · 1") && !window.says("Budi"));
}

#[test]
fn finished_homework_is_not_brought_up_again() {
    let (home, mut one_task) = (tempdir().unwrap(), homework());
    one_task.slides.truncate(1);
    let mut window = start(&home);
    window.drop_bytes("set.sudut", &one_task.to_bytes());
    window.sign("Sari", "1", "Start");
    ["All lessons", "Back to homework"].into_iter().for_each(|label| window.click(label));
    window.lock_in(1.0);
    window.click("All lessons");
    assert!(window.says("lessons done") && !window.says("Back to homework"));
}

#[test]
fn whoever_pages_through_a_lesson_is_told_what_counts_as_done() {
    const RULE: &str = "A lesson is done when its challenges are solved.";
    let home = tempdir().unwrap();
    let mut window = start(&home);
    window.go("vector-angle");
    while !window.says("Next lesson") {
        assert!(!window.says(RULE));
        window.press(Key::PageDown);
    }
    assert!(window.says(RULE));
    window.click("Challenges left: 4");
    assert_eq!(page(&mut window), "work-it-out");
    window.lock_in(1.0);
    window.click("Your engine");
    window.click("Challenges left: 3");
    assert_eq!(page(&mut window), "square-to-the-left");
    window.click("All lessons");
    assert!(window.says("0 of 32 lessons done") && window.says(RULE));
}
