//! Writing a lesson and setting it with only a browser, which brings files as bytes and never looks at them again.

use std::{
    io::{Cursor, Read as _},
    path::Path,
    sync::Arc,
};

use sudut::{
    app::Arrival,
    files::{Files, Folder},
    lesson::Source,
    sandbox::{Page, document::Document},
};
use tempfile::tempdir;

use crate::{
    desk::TestDesk,
    packs::{start, stored, write_lesson},
    support::Window,
};

/// The stored lesson, with each change made in whichever file has that text.
fn lesson_with(changes: &[(&str, &str)]) -> Files {
    let changed = |bytes: &[u8]| {
        changes.iter().fold(String::from_utf8(bytes.to_vec()).unwrap(), |text, (old, new)| text.replace(old, new))
    };
    let files = Source(Folder::Disk(stored("lesson-1"))).texts().unwrap();
    files.into_iter().map(|(name, bytes)| (name, changed(&bytes).into_bytes().into())).collect()
}

/// With no name, the files come without their folder.
fn bring(window: &mut Window, name: &str, files: Files) {
    let folder = Folder::Memory { name: name.to_owned(), files: Arc::new(files.clone()) };
    window.0.state().post().send(Arrival::Files(files.into_keys().map(|name| (folder.clone(), name)).collect(), None));
    window.settle();
}

fn set_homework(window: &mut Window) {
    bring(window, "ship", lesson_with(&[]));
    ["More", "Playlist", "Homework", "Add this lesson's challenges"].into_iter().for_each(|label| window.click(label));
}

fn saved(window: &mut Window) -> Document {
    let desk = TestDesk::of(window);
    window.click("Save as a file");
    Document::from_bytes(Path::new(""), &desk.last_saved().1).unwrap()
}

const REWORDED: [(&str, &str); 2] = [("Reach x = 300", "Get to x = 300"), ("Arrive on time", "Be punctual")];

#[test]
fn a_corrected_lesson_replaces_the_old_one_on_screen_in_the_homework_and_on_the_shelf() {
    let home = tempdir().unwrap();
    let mut window = start(&home);
    set_homework(&mut window);
    window.click("1 Arrive on time");
    window.catch_up();
    bring(&mut window, "ship", lesson_with(&REWORDED));
    assert!(window.says("Get to x = 300") && !window.says("Arrive on time"));
    let homework = saved(&mut window);
    assert_eq!(homework.lessons[0].source.texts().unwrap(), lesson_with(&REWORDED));
    assert_eq!(homework.slides[0].name, "Be punctual");
    drop(window);

    let mut window = start(&home);
    ["Open…", "Untitled (scenes: 2)"].into_iter().for_each(|label| window.click(label));
    window.catch_up();
    assert!(window.says("Get to x = 300") && !window.says("another version"));
}

#[test]
fn a_kept_playlist_says_when_its_lesson_is_not_the_one_in_the_gallery() {
    let home = tempdir().unwrap();
    set_homework(&mut start(&home));
    let mut window = start(&home);
    bring(&mut window, "ship", lesson_with(&REWORDED));
    ["More", "Open…", "Untitled (scenes: 2)"].into_iter().for_each(|label| window.click(label));
    window.catch_up();
    assert!(window.says("Reach x = 300") && window.says("holds another version of “A steady speed”"));
    bring(&mut window, "ship", lesson_with(&REWORDED));
    assert!(window.says("Get to x = 300") && !window.says("another version"));
}

#[test]
fn a_task_whose_challenge_has_gone_is_reported_and_can_be_removed() {
    let home = tempdir().unwrap();
    let mut window = start(&home);
    set_homework(&mut window);
    bring(&mut window, "ship", lesson_with(&[("challenges.arrive", "challenges.land"), ("#arrive", "#land")]));
    assert!(window.says("Scene 1 of the playlist does not fit"));
    ["1 Arrive on time", "Remove this scene"].into_iter().for_each(|label| window.click(label));
    let pages: Vec<Page> = saved(&mut window).slides.into_iter().map(|slide| slide.state.page).collect();
    assert_eq!(pages, [Page::Challenge("write".into(), 0)]);
}

#[test]
fn a_dropped_lesson_is_checked_and_each_mistake_goes_when_it_is_mended() {
    let home = tempdir().unwrap();
    let mut window = start(&home);
    bring(&mut window, "ship", lesson_with(&[("+= velocity;", "+= velocty;")]));
    assert!(window.says("rule.wgsl:3"));
    let unpassable = || lesson_with(&[("{ speed = 5 }", "{ speed = 9 }")]);
    bring(&mut window, "ship", unpassable());
    assert!(window.says("lesson.toml:") && !window.says("rule.wgsl:3"));
    bring(&mut window, "ship", lesson_with(&[]));
    assert!(!window.says("lesson.toml:") && !window.says("Dismiss"));

    // A student who was given the folder can do nothing about it.
    bring(&mut window, "ship", unpassable());
    window.click("Dismiss");
    assert!(!window.says("lesson.toml:"));
}

#[test]
fn a_reload_finds_a_dropped_lesson_and_another_browser_is_told_to_bring_it() {
    let (home, elsewhere) = (tempdir().unwrap(), tempdir().unwrap());
    let mut window = start(&home);
    bring(&mut window, "2-ships", lesson_with(&[]));
    assert_eq!(window.reload(&home).sandbox().lesson().id, "2-ships");

    let mut window = window.reload(&elsewhere);
    assert!(window.says("2-ships is not built into Sudut") && !window.says("Choose from"));
    bring(&mut window, "2-ships", lesson_with(&[]));
    assert!(!window.says("not built into"));
    window.go("canon");
    assert!(window.says("Did you mean cannon?"));
}

#[test]
fn the_starter_is_saved_as_a_zip_whose_files_open_together_but_not_alone() {
    let home = tempdir().unwrap();
    let mut window = start(&home);
    let desk = TestDesk::of(&mut window);
    ["Open…", "Save a starter lesson", "Close"].into_iter().for_each(|label| window.click(label));
    let (name, bytes) = desk.last_saved();
    let (mut zip, mut files) = (zip::ZipArchive::new(Cursor::new(&bytes)).unwrap(), Files::new());
    for name in ["en.md", "lesson.toml", "rule.wgsl"] {
        let mut text = Vec::new();
        zip.by_name(&format!("my-lesson/{name}")).unwrap().read_to_end(&mut text).unwrap();
        files.insert(name.to_owned(), text.into());
    }
    assert_eq!((name.as_str(), zip.len()), ("my-lesson.zip", 3));

    window.drop_bytes(&name, &bytes);
    assert!(window.says("it holds a lesson. Unzip it"));
    for (name, bytes) in files.clone() {
        bring(&mut window, "", [(name.clone(), bytes)].into());
        assert!(window.says(&format!("{name} is only part of a lesson")));
    }
    bring(&mut window, "", files);
    assert!(window.sandbox().lesson().id == "own-lesson" && !window.says("Dismiss"));
}

#[test]
fn on_a_disk_any_of_a_lessons_files_stands_for_its_folder() {
    let (home, stick) = (tempdir().unwrap(), tempdir().unwrap());
    let mut window = start(&home);
    for (id, file) in [("a", "en.md"), ("b", "rule.wgsl"), ("c", "lesson.toml")] {
        window.drop_files([write_lesson(stick.path(), id, id).join(file)]);
        assert_eq!(window.sandbox().lesson().id, id);
    }
}
