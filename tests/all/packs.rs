//! A teacher's own lessons in the window: kept from one start to the next, replaced and removed.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use egui::accesskit::Role;
use egui_kittest::{Harness, kittest::Queryable as _};
use sudut::{
    app::{App, Arrival},
    files::Folder,
    lesson::{Lesson, Source},
    sandbox::{Sandbox, document::Document, homework::Class, progress::Store},
};
use tempfile::{TempDir, tempdir};

use crate::{
    desk::TestDesk,
    support::{LESSONS, Window, lesson, open},
};

const SEARCH: &str = "Search: dot product, UV, gravity…";

pub fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored").join(name)
}

pub fn start(home: &TempDir) -> Window {
    Window::with_store([1440.0, 900.0], Store::open(home.path().to_owned(), || {}))
}

fn copy_files(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for file in from.read_dir().unwrap().map(Result::unwrap) {
        fs::copy(file.path(), to.join(file.file_name())).unwrap();
    }
}

/// A lesson's folder, inside another.
pub fn write_lesson(inside: &Path, id: &str, title: &str) -> PathBuf {
    let folder = inside.join(id);
    copy_files(&stored("lesson-1"), &folder);
    let words = fs::read_to_string(folder.join("en.md")).unwrap();
    fs::write(folder.join("en.md"), words.replacen("A steady speed", title, 1)).unwrap();
    folder
}

fn load(folder: PathBuf) -> Arc<Lesson> {
    Lesson::load(Source(Folder::Disk(folder))).unwrap()
}

/// The gallery's titles, in order.
fn cards(window: &Window) -> Vec<String> {
    use egui_kittest::kittest::NodeT as _;
    window.0.query_all_by_role(Role::Link).map(|card| card.accesskit_node().label().unwrap()).collect()
}

fn course_after(own: &[&str]) -> Vec<String> {
    own.iter().copied().chain(LESSONS.iter().map(|lesson| lesson.title())).map(str::to_owned).collect()
}

fn remove_first_pack(window: &mut Window) {
    for label in ["Open…", "Remove this pack", "Remove from the gallery", "Close"] {
        window.click(label);
    }
}

#[test]
fn a_pack_stays_in_the_gallery_until_it_is_removed() {
    let home = tempdir().unwrap();
    let pack = Document::open(&Folder::Disk(stored("")), "pack-1.sudut").unwrap();
    let titles: Vec<&str> = pack.lessons.iter().map(|lesson| lesson.title()).collect();
    for _twice in 0..2 {
        let mut window = start(&home);
        window.fill_in(SEARCH, "snake");
        window.drop_files([stored("pack-1.sudut")]);
        assert_eq!(cards(&window), course_after(&titles));
    }

    let mut window = start(&home);
    assert_eq!(cards(&window), course_after(&titles));
    window.click("Open…");
    assert_eq!(window.0.query_all_by_label("examples (lessons: 2)").count(), 1);
    assert!(!window.says("YOUR PLAYLISTS"));
    window.click("examples (lessons: 2)");
    remove_first_pack(&mut window);
    assert_eq!(cards(&window), course_after(&[]));
    assert_eq!(cards(&start(&home)), course_after(&[]));
}

#[test]
fn a_folder_is_kept_as_last_saved_and_outlives_its_files() {
    let (home, stick) = (tempdir().unwrap(), tempdir().unwrap());
    let folder = write_lesson(stick.path(), "week-1", "First draft");
    let mut window = start(&home);
    window.drop_files([folder.clone()]);
    write_lesson(stick.path(), "week-1", "Second draft");
    window.0.state().post().send(Arrival::Changed(folder));
    window.0.run_steps(20);
    drop((window, stick));

    let mut window = start(&home);
    assert_eq!(cards(&window), course_after(&["Second draft"]));
    window.click("Second draft");
    assert_eq!(window.sandbox().lesson().id, "week-1");
}

#[test]
fn a_newer_pack_takes_over_only_the_lessons_that_it_has() {
    let (home, old, new) = (tempdir().unwrap(), tempdir().unwrap(), tempdir().unwrap());
    for (pack, id, title) in [(&old, "a", "Old a"), (&old, "b", "Old b"), (&new, "b", "New b"), (&new, "c", "New c")] {
        write_lesson(pack.path(), id, title);
    }
    [&old, &new].into_iter().for_each(|pack| start(&home).drop_files([pack.path().to_owned()]));
    let mut window = start(&home);
    assert_eq!(cards(&window), course_after(&["New b", "New c", "Old a"]));
    remove_first_pack(&mut window);
    assert_eq!(cards(&window), course_after(&["Old a"]));
    assert_eq!(cards(&start(&home)), course_after(&["Old a"]));
}

#[test]
fn removing_a_pack_brings_back_the_lesson_that_it_stood_in_for() {
    let (home, stick) = (tempdir().unwrap(), tempdir().unwrap());
    start(&home).drop_files([write_lesson(stick.path(), "cannon", "My cannon")]);
    let mut window = start(&home);
    assert!(cards(&window)[0] == "My cannon" && !cards(&window).contains(&lesson("cannon").title().to_owned()));
    remove_first_pack(&mut window);
    assert_eq!(cards(&window), course_after(&[]));
}

#[test]
fn a_folder_that_is_being_written_is_not_hidden_by_its_kept_copy() {
    let (home, stick) = (tempdir().unwrap(), tempdir().unwrap());
    start(&home).drop_files([write_lesson(stick.path(), "week-1", "First draft")]);
    let lessons = vec![load(write_lesson(stick.path(), "week-1", "Second draft"))];
    let store = Store::open(home.path().to_owned(), || {});
    let window = Window(Harness::builder().build_eframe(|context| App::new(&context.egui_ctx, lessons, store)));
    assert_eq!(cards(&window), ["Second draft"]);
}

#[test]
fn a_kept_pack_in_format_1_opens_and_a_damaged_one_is_reported_and_can_be_removed() {
    let home = tempdir().unwrap();
    copy_files(&stored("shelf-1"), home.path());
    fs::write(home.path().join("pack-0002.json"), "{\"format\": 1, \"tit").unwrap();
    let mut window = start(&home);
    assert!(window.says("A lesson pack is missing from the gallery") && window.says("pack-0002.json"));
    remove_first_pack(&mut window);
    let mut window = start(&home);
    assert!(!window.says("is missing"));
    assert_eq!(cards(&window), course_after(&["A steady speed"]));
    window.click("A steady speed");
    assert_eq!(sudut::lesson::check(window.sandbox().lesson()), []);
}

#[test]
fn a_pack_that_cannot_be_kept_still_opens_and_says_so() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("a file"), "").unwrap();
    let mut window = Window::with_store([1440.0, 900.0], Store::open(home.path().join("a file/sudut"), || {}));
    window.drop_files([stored("pack-1.sudut")]);
    assert!(window.says("will not be in the gallery next time") && window.says("A Bézier curve"));
}

#[test]
fn a_lesson_leaves_a_playlist_with_its_last_scene() {
    let mut window = Window::showing(open("cannon"));
    let desk = TestDesk::of(&mut window);
    ["More", "Playlist", "Add this scene"].into_iter().for_each(|label| window.click(label));
    window.show(Sandbox::new(load(stored("lesson-1"))));
    let second_row = format!("2 {}", window.sandbox().page_title());
    let mut lessons_after = |labels: &[&str]| {
        labels.iter().chain(&["Save as a file"]).for_each(|label| window.click(label));
        Document::from_bytes(Path::new(""), &desk.last_saved().1).unwrap().lessons.len()
    };
    assert_eq!(lessons_after(&["Add this scene", "Add this scene", "Remove this scene"]), 1);
    assert_eq!(lessons_after(&[&second_row, "Remove this scene"]), 0);
}

#[test]
fn the_chosen_engine_holds_in_a_lesson_that_lists_the_engines_in_another_order() {
    let stick = tempdir().unwrap();
    let folder = write_lesson(stick.path(), "week-1", "Week 1");
    let spec = fs::read_to_string(folder.join("lesson.toml")).unwrap();
    fs::write(folder.join("lesson.toml"), spec + "\n[engines]\nunity = 'in_unity'\ngodot = 'in_godot'\n").unwrap();
    let mut window = Window::showing(open("vector-angle"));
    ["Your engine", "Unity"].into_iter().for_each(|label| window.click(label));
    window.show(Sandbox::new(load(folder)));
    window.click("Your engine");
    assert!(window.says("in_unity") && !window.says("in_godot"));
}

#[test]
fn a_stray_picture_does_not_close_the_marks() {
    let stick = tempdir().unwrap();
    image::RgbaImage::new(2, 2).save(stick.path().join("me.png")).unwrap();
    let mut window = Window::with_store([1440.0, 900.0], Store::default());
    window.0.state_mut().show_marks(Class::default()).unwrap();
    window.drop_files([stick.path().join("me.png")]);
    assert!(window.0.state_mut().sandbox().is_none() && window.says("no use for me.png"));
}

#[test]
fn a_web_page_holds_the_lesson_just_dropped_and_none_that_was_kept_from_before() {
    let (home, stick) = (tempdir().unwrap(), tempdir().unwrap());
    start(&home).drop_files([write_lesson(stick.path(), "exam", "Next week's test")]);
    let mut window = start(&home);
    let desk = TestDesk::of(&mut window);
    desk.0.borrow_mut().makes_pages = true;
    window.drop_files([write_lesson(stick.path(), "week-1", "This week")]);
    for label in ["More", "Playlist", "Save as a web page"] {
        window.click(label);
    }
    let page = Document::from_bytes(Path::new("page.sudut"), &desk.last_saved().1).unwrap();
    assert_eq!(page.lessons.iter().map(|lesson| lesson.title()).collect::<Vec<_>>(), ["This week"]);
}
