//! Saved work: across restarts, between two windows, and when the file is not what it should be.

use std::{fs, path::Path, sync::Arc};

use sudut::{
    files::Disk,
    sandbox::{
        Activity,
        progress::{Change, FILE, Progress, Store},
    },
};

use crate::support::{Window, lesson, replace};

pub fn store(folder: &Path) -> Store {
    Store::open(folder.to_owned(), || {})
}

fn saved(folder: &Path) -> Progress {
    store(folder).progress().clone()
}

fn edit(from: Option<&str>, to: &str) -> Change {
    Change::Edit { lesson: "cannon".into(), slot: "rule".into(), from: from.map(Into::into), to: Some(to.into()) }
}

#[test]
fn the_step_the_theme_and_even_a_broken_edit_are_there_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::with_store([1440.0, 810.0], store(folder.path()));
    window.click("Light theme");
    window.seek_and_click("Vector angle");
    (0..3).for_each(|_| window.click("Next"));
    replace(window.sandbox(), "length(a);", "length(a) +");
    window.settle();
    drop(window);

    let mut window = Window::with_store([1440.0, 810.0], store(folder.path()));
    assert!(window.says("Dark theme"));
    window.seek_and_click("Vector angle");
    assert!(matches!(window.sandbox().activity(), Activity::Step(3)));
    assert!(window.sandbox().draft().text.contains("length(a) +\n") && window.values().number("dot") == 12.0);
}

#[test]
fn a_change_is_on_disk_without_the_app_closing() {
    let folder = tempfile::tempdir().unwrap();
    let (wake, woken) = std::sync::mpsc::channel();
    let mut running = Store::open(folder.path().to_owned(), move || wake.send(()).unwrap());
    running.change(edit(None, "typed"));
    woken.recv().unwrap();
    // As in a crash, it never gets to finish.
    std::mem::forget(running);
    assert_eq!(saved(folder.path()).lessons["cannon"].edits["rule"], "typed");
}

#[test]
fn two_windows_keep_each_others_work_and_both_edits_of_one_rule() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, mut second) = (store(folder.path()), store(folder.path()));
    for (window, name) in [(&mut first, "one"), (&mut second, "two")] {
        window.change(Change::Solved { lesson: "cannon".into(), challenge: name.into() });
    }
    first.change(edit(None, "draft"));
    first.change(edit(Some("draft"), "first"));
    drop(first);
    second.change(edit(None, "second"));
    drop(second);

    let cannon = &saved(folder.path()).lessons["cannon"];
    assert_eq!(cannon.solved.iter().collect::<Vec<_>>(), ["one", "two"]);
    assert_eq!((cannon.edits["rule"].as_str(), &cannon.displaced["rule"][..]), ("second", &["first".to_owned()][..]));
}

#[test]
fn a_damaged_or_newer_file_is_set_aside_whole_and_reported() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("{\"format\": 1, \"progr", "could not be read"),
        ("", "could not be read"),
        ("{\"format\": 3, \"something\": []}", "newer"),
    ];
    for (number, (contents, report)) in (1..).zip(files) {
        fs::write(folder.path().join(FILE), contents).unwrap();
        let mut window = Window::with_store([1024.0, 640.0], store(folder.path()));
        assert!(window.says(report), "{contents}");
        window.click("Light theme");
        drop(window);
        assert_eq!(
            fs::read_to_string(folder.path().join(format!("progress-set-aside-{number}.json"))).unwrap(),
            contents
        );
        assert_eq!(saved(folder.path()).is_dark, Some(false));
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_the_work_is_saved_once_it_can_be() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path().join("home");
    fs::write(&home, "a file in the way").unwrap();
    let (wake, woken) = std::sync::mpsc::channel();
    let mut blocked = Store::open(home.clone(), move || wake.send(()).unwrap());
    assert!(blocked.troubles[0].to_string().contains("cannot be saved"));
    blocked.change(edit(None, "kept"));
    woken.recv().unwrap();
    fs::remove_file(&home).unwrap();
    drop(blocked);
    assert_eq!(saved(&home).lessons["cannon"].edits["rule"], "kept");
}

#[test]
fn a_file_in_format_1_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(FILE), include_str!("../stored/progress-1.json")).unwrap();
    let mut window = Window::with_store([1440.0, 810.0], store(folder.path()));
    window.0.state_mut().resume(&lesson("first-rule"));
    window.settle();
    assert!(
        window.says("Challenges 1/4")
            && window.says("Step 6 of 6")
            && window.says("Other versions")
            && window.says("Dark theme")
    );
    assert_eq!(window.values().number("velocity_x"), 9.0);

    ["Other versions", "Use version 1"].into_iter().for_each(|button| window.click(button));
    assert_eq!(window.sandbox().draft().text, "fn fly() {}");
    ["Other versions", "Keep only this one"].into_iter().for_each(|button| window.click(button));
    assert!(!window.says("Other versions"));
}

#[test]
fn a_file_in_format_2_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let frozen = include_str!("../stored/progress-2.json");
    fs::write(folder.path().join(FILE), frozen).unwrap();
    let (read, frozen) = (
        serde_json::to_value(saved(folder.path())).unwrap(),
        serde_json::from_str::<serde_json::Value>(frozen).unwrap(),
    );
    frozen["progress"].as_object().unwrap().iter().for_each(|(name, value)| assert_eq!(&read[name], value));
}

#[test]
fn with_no_thread_a_change_is_written_at_once_and_one_that_failed_is_tried_again() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path().join("home");
    fs::write(&home, "a file where the folder should be").unwrap();
    let mut store = Store::without_thread(Arc::new(Disk(home.clone())));
    store.troubles.clear();
    store.change(edit(None, "one"));
    assert_eq!(store.troubles[0].id, "progress-not-saved");

    fs::remove_file(&home).unwrap();
    store.retry();
    assert_eq!(saved(&home).lessons["cannon"].edits["rule"], "one");
    store.change(edit(Some("one"), "two"));
    assert_eq!(saved(&home).lessons["cannon"].edits["rule"], "two");
}
