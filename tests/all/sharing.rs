//! Links, saved scenes and playlists.

use std::{fs, path::Path, sync::Arc};

use base64::Engine as _;
use glam::vec2;
use sudut::{
    draw::{Camera, Item},
    lesson::Lesson,
    rule::Value,
    sandbox::{
        FREE_PLAY, Hidden, Page, Sandbox, Snapshot,
        document::Document,
        link,
        progress::{Change, Store},
    },
    sim::Keys,
};

use crate::{
    desk::TestDesk,
    support::{LESSONS, Window, at_challenge, at_step, between, choose, lesson, open, replace, values},
};

pub fn reopen(link: &str) -> Sandbox {
    let snapshot = link::read(link).unwrap();
    Sandbox::restore(lesson(&snapshot.lesson), &snapshot, &[]).unwrap().finish()
}

/// The readouts to the last bit, the editor's text, and every mark of the picture that is plain numbers or words.
fn all_of(sandbox: &mut Sandbox) -> String {
    let picture = sandbox.picture(None);
    let marks = picture.drawing.panes.iter().flat_map(|pane| &pane.items).map(|item| match item {
        Item::Line { points, .. } | Item::Fill { points, .. } => format!("{points:?}"),
        Item::Arrow { from, to, .. } => format!("{from}{to}"),
        Item::Label { at, text, .. } | Item::Text { at, text, .. } => format!("{at}{text}"),
        Item::Sprite(sprite) => format!("{:?}", sprite.vertices),
        _ => String::from("."),
    });
    let verdict = sandbox.attempt().map(|attempt| &attempt.verdict);
    let (text, marks) = (&sandbox.draft().text, marks.collect::<String>());
    format!("{:?} {text} {:?} {:?} {verdict:?} {marks}", sandbox.readouts(), sandbox.cameras, sandbox.page())
}

#[track_caller]
fn assert_survives_a_link(sandbox: &mut Sandbox) -> usize {
    let link = link::write(sandbox, "https://school.example/sudut/").unwrap();
    let mut copy = reopen(&link);
    assert!(all_of(&mut copy) == all_of(sandbox), "{} {:?}", sandbox.lesson().id, sandbox.page());
    assert_eq!(copy.snapshot(), sandbox.snapshot());
    link.len()
}

/// A short, seeded spell of sliding, pressing keys and playing.
pub fn played(lesson: &Arc<Lesson>, random: &mut fastrand::Rng) -> Sandbox {
    let mut sandbox = Sandbox::new(lesson.clone());
    sandbox.enter_step(random.usize(..lesson.spec.steps.len()));
    let sliders: Vec<_> =
        lesson.spec.params.iter().filter_map(|(name, param)| Some((name, param.range?, param.step?))).collect();
    for key in ["Left", "Up"] {
        let (name, [low, high], step) = *random.choice(&sliders).unwrap();
        let slid = (between(random, low, low.midpoint(high)) / step).round() * step;
        sandbox.set(name, slid.clamp(low, high).into()).unwrap();
        sandbox.hold(Keys::named(key).unwrap());
        sandbox.run(random.u32(1..20));
    }
    sandbox
}

#[test]
fn every_lesson_comes_back_whole_from_a_short_link() {
    let mut random = fastrand::Rng::with_seed(6);
    for lesson in LESSONS.iter() {
        assert_survives_a_link(&mut Sandbox::new(lesson.clone()));
        let mut sandbox = played(lesson, &mut random);
        let length = assert_survives_a_link(&mut sandbox);
        assert!(length < 300, "{}: {length}", lesson.id);

        // An edit in mid-flight, a rewind to before it, and then a text that does not compile.
        sandbox.edit(sandbox.draft().text.replacen(";\n", " * 1.01;\n", 1));
        sandbox.run(5);
        sandbox.switch_overlay(&lesson.spec.overlays[0], random.bool()).unwrap();
        sandbox.cameras = vec![Camera { pan: vec2(0.3, -7.0), zoom: 1.4 }];
        sandbox.hide(Hidden::Value(lesson.spec.params.keys()[0].clone()), true);
        assert_survives_a_link(&mut sandbox);
        sandbox.seek(sandbox.timeline().tick() - 6);
        assert_survives_a_link(&mut sandbox);
        sandbox.edit(sandbox.draft().text.clone() + " oops");
        assert_survives_a_link(&mut sandbox);
    }
}

#[test]
fn every_bug_and_challenge_comes_back_with_its_verdict() {
    for lesson in LESSONS.iter() {
        let bugs = lesson.spec.bugs.keys().flat_map(|id| [Page::Bug(id.clone()), Page::BugOff(id.clone())]);
        let challenges = lesson.spec.challenges.keys().map(|id| Page::Challenge(id.clone(), 1));
        for page in bugs.chain(challenges).chain([Page::Engines]) {
            let mut sandbox = Sandbox::new(lesson.clone());
            sandbox.enter(&page).unwrap();
            sandbox.guess(Some(Value::Number(0.0)));
            sandbox.submit();
            assert_survives_a_link(&mut sandbox);
        }
    }
}

#[test]
fn a_link_that_is_cut_or_changed_anywhere_is_refused() {
    let link = link::write(&played(&lesson("cannon"), &mut fastrand::Rng::with_seed(1)), "").unwrap();
    let payload = link.find("#1.").unwrap() + 3;
    for place in payload..link.len() {
        assert_eq!(link::read(&link[..place]).unwrap_err().id, "link-damaged");
        for other in ["A", "z", "_", ""].into_iter().filter(|other| **other != link[place..=place]) {
            let changed = format!("{}{other}{}", &link[..place], &link[place + 1..]);
            assert_eq!(link::read(&changed).unwrap_err().id, "link-damaged");
        }
    }
    assert_eq!(link::read(&link.replace("#1.", "#2.")).unwrap_err().id, "link-newer");
    let wrapped = format!(" {}\r\n{}\n", &link[..40], &link[40..]);
    assert_eq!(link::read(&wrapped), link::read(&link));
}

#[test]
fn a_link_that_unpacks_to_too_much_is_refused() {
    use std::io::Write as _;
    let mut packer = flate2::write::DeflateEncoder::new(Vec::new(), flate2::Compression::best());
    write!(packer, r#"{{"lesson":"cannon","draft":"{}"}}"#, " ".repeat(1 << 20)).unwrap();
    let (mut bytes, mut crc) = (packer.finish().unwrap(), flate2::Crc::new());
    crc.update(&bytes);
    bytes.extend(crc.sum().to_be_bytes());
    let link = format!("#1.{}", base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(bytes));
    assert!(link.len() < link::MAX_LENGTH && link::read(&link).is_err());
}

fn picture_in(folder: &Path, name: &str, width: u32) -> std::path::PathBuf {
    let path = folder.join(name);
    image::RgbaImage::from_pixel(width, 7, image::Rgba([200, 30, 90, 255])).save(&path).unwrap();
    path
}

#[test]
fn a_state_that_names_a_file_does_not_read_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = picture_in(folder.path(), "private.png", 9);
    let set = sudut::rule::Values::default().with("image", Value::Text(path.to_str().unwrap().into()));
    let refusal = Sandbox::restore(lesson("sprite-uv"), &Snapshot { set, ..Snapshot::default() }, &[]).err().unwrap();
    assert_eq!(refusal.id, "state-lacks-file");
}

#[test]
fn what_a_link_cannot_carry_goes_in_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut own_picture = open("sprite-uv");
    choose(&mut own_picture, "image", picture_in(folder.path(), "ship.png", 9).to_str().unwrap());
    let (mut long_drag, mut random) = (open("cannon"), fastrand::Rng::with_seed(2));
    for _ in 0..600 {
        long_drag.drag("target", vec2(random.f32() * 900.0, random.f32() * 700.0).into());
        long_drag.run(1);
    }
    drop(folder);
    for (mut sandbox, why) in [(own_picture, "link-needs-file"), (long_drag, "link-too-long")] {
        assert_eq!(link::write(&sandbox, "").unwrap_err().id, why);
        let bytes = Document::of_scene(&sandbox, "Mine").unwrap().to_bytes();
        assert!(!String::from_utf8_lossy(&bytes).contains(std::env::temp_dir().to_str().unwrap()));
        let document = Document::from_bytes(Path::new("mine.sudut"), &bytes).unwrap();
        assert_eq!(all_of(&mut document.replay(&document.slides[0]).unwrap().finish()), all_of(&mut sandbox));
    }
}

#[test]
fn a_pasted_link_leaves_the_learners_own_edit_alone_and_keeps_a_new_one_beside_it() {
    let mut theirs = at_step("unit-circle", "free-play");
    theirs.edit(theirs.draft().text.clone() + "// theirs");
    let (mut store, mine) = (Store::default(), theirs.starting_text() + "// mine");
    store.change(Change::Step { lesson: "unit-circle".into(), step: "free-play".into() });
    store.change(Change::Edit {
        lesson: "unit-circle".into(),
        slot: FREE_PLAY.into(),
        from: None,
        to: Some(mine.clone()),
    });
    let mut window = Window::with_store([1440.0, 900.0], store);
    window.0.event(egui::Event::Paste(link::write(&theirs, "").unwrap()));
    window.catch_up();
    assert!(window.sandbox().draft().text.ends_with("// theirs"));
    replace(window.sandbox(), "// theirs", "// theirs, changed");
    window.settle();
    window.click("Shared scene · back to my own");
    assert_eq!(window.sandbox().draft().text, mine);
    window.click("Other versions");
    window.click("Use version 1");
    assert!(window.sandbox().draft().text.ends_with("// theirs, changed"));
}

#[test]
fn the_share_dialog_gives_the_link_and_the_file() {
    let mut window = Window::showing(at_challenge("vector-angle", &lesson("vector-angle").spec.challenges.keys()[0]));
    let (desk, link) = (TestDesk::of(&mut window), link::write(window.sandbox(), "https://a.example/s/").unwrap());
    window.click("Share");
    window.fill_in("Address of your web app, if you have one", "https://a.example/s/");
    assert!(window.says(&link) && window.says("QR code of the link"));
    window.fill_in("Name of the scene", "Week 2: angles");
    window.click("Save the scene");
    let (name, bytes) = desk.last_saved();
    assert_eq!(name, "Week-2-angles.sudut");
    assert_eq!(Document::from_bytes(Path::new(&name), &bytes).unwrap().slides[0].state, link::read(&link).unwrap());
}

#[test]
fn a_save_that_gets_no_answer_writes_nothing_until_that_is_asked_for() {
    let mut window = Window::showing(at_step("unit-circle", "free-play"));
    let desk = TestDesk::of(&mut window);
    desk.0.borrow_mut().gives_no_answer = true;
    window.click("Share");
    window.fill_in("Name of the scene", "Mine");
    for way_out in ["Dismiss", "Copy the link", "Save in Downloads"] {
        window.click("Save the scene");
        window.0.run_steps(300);
        assert!(window.says("Mine.sudut was not saved") && desk.0.borrow().saved.is_empty(), "{way_out}");
        window.click(way_out);
        assert!(!window.says("was not saved"), "{way_out}");
    }
    let (name, bytes) = desk.last_saved();
    assert_eq!(Document::from_bytes(Path::new(&name), &bytes).unwrap().title, "Mine");

    window.click("Close");
    window.click("All lessons");
    window.click("Open…");
    window.click("Choose a file…");
    assert!(window.says("drop the file on the window") && !window.says("Save in Downloads"));
}

#[test]
fn a_link_that_is_still_replaying_gives_way_to_whatever_is_opened_next() {
    let mut window = Window::with_store([1440.0, 900.0], Store::default());
    let scene = Document::of_scene(&open("cannon"), "Aim").unwrap();
    window.0.state_mut().open_document(scene).unwrap();
    window.show(open("snake"));
    window.catch_up();
    assert_eq!(window.sandbox().lesson().id, "snake");
}

#[test]
fn a_playlist_is_put_together_kept_saved_and_presented() {
    let home = tempfile::tempdir().unwrap();
    let mut window = Window::with_store([1440.0, 900.0], Store::open(home.path().to_owned(), || {}));
    let desk = TestDesk::of(&mut window);
    window.click("Playlist");
    window.fill_in("Title of the playlist", "Monday");
    for (id, name, value) in [("unit-circle", "angle_deg", 150.0), ("cannon", "turn_deg", 4.0)] {
        window.show(open(id));
        window.sandbox().set(name, value.into()).unwrap();
        window.click("Add this scene");
        window.fill_in("Caption for the projector", &format!("Look at {name}"));
    }
    window.click("Move earlier");
    window.click("Save as a file");
    let (name, bytes) = desk.last_saved();
    fs::write(home.path().join(&name).with_extension("SUDUT"), bytes).unwrap();
    drop(window);

    let mut dropped = Window::with_store([1024.0, 768.0], Store::default());
    dropped.drop_files([home.path().join("Monday.SUDUT")]);
    let mut kept = Window::with_store([1024.0, 768.0], Store::open(home.path().to_owned(), || {}));
    kept.click("Open…");
    kept.click("Monday (scenes: 2)");
    for mut window in [dropped, kept] {
        window.catch_up();
        window.click("Present all");
        assert!(window.says("Look at turn_deg") && window.values().number("turn_deg") == 4.0);
        window.press(egui::Key::PageDown);
        assert!(window.says("Look at angle_deg") && window.values().number("angle_deg") == 150.0);
    }
}

#[test]
fn two_windows_that_change_one_playlist_both_keep_theirs() {
    let home = tempfile::tempdir().unwrap();
    let shelf = Store::open(home.path().to_owned(), || {}).shelf.clone();
    let titled = |title: &str| Document::of_scene(&open("cannon"), title).unwrap();
    shelf.keep(&titled("first"), &mut None).unwrap();
    let [mut one, mut other] = [(); 2].map(|()| Some(shelf.take(&shelf.list()[0].0).unwrap().1));
    shelf.keep(&titled("one"), &mut one).unwrap();
    shelf.keep(&titled("other"), &mut other).unwrap();
    shelf.keep(&titled("one again"), &mut one).unwrap();
    let labels: Vec<_> = shelf.list().iter().map(|(_, heading)| heading.label()).collect();
    assert_eq!(labels, ["other (scenes: 1)", "one again (scenes: 1)"]);
}

#[test]
fn a_dropped_or_picked_picture_goes_to_the_lesson_and_a_bad_one_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::showing(open("sprite-uv"));
    window.drop_files([picture_in(folder.path(), "kapal saya.png", 9)]);
    assert_eq!(window.values().vec2("image_size"), vec2(9.0, 7.0));
    TestDesk::of(&mut window).will_pick([picture_in(folder.path(), "سفينة.png", 11)]);
    window.click("Your own…");
    assert_eq!(window.values().vec2("image_size"), vec2(11.0, 7.0));

    fs::write(folder.path().join("broken.png"), "not a picture").unwrap();
    window.drop_files([folder.path().join("broken.png")]);
    assert!(window.says("broken.png") && window.values().vec2("image_size") == vec2(11.0, 7.0));
    window.drop_files([folder.path().join("teapot.obj")]);
    assert!(window.says("This lesson has no use for teapot.obj"));
}

#[test]
fn a_damaged_or_newer_file_says_which_it_is() {
    let whole = Document::of_scene(&open("cannon"), "Aim").unwrap().to_bytes();
    let newer = br#"{"format": 2, "hologram": true}"#;
    for (bytes, words) in
        [(&whole[..whole.len() / 2], "cut off"), (newer, "newer Sudut"), (b"hello", "not a Sudut file")]
    {
        let refusal = Document::from_bytes(Path::new("aim.sudut"), bytes).err().unwrap().to_string();
        assert!(refusal.contains("aim.sudut") && refusal.contains(words), "{refusal}");
    }
}

#[test]
fn a_link_in_format_1_opens_whole() {
    let mut sandbox = reopen(include_str!("../stored/link-1.txt"));
    let values = values(&sandbox);
    assert_eq!((values.number("tick"), values.number("turn_deg")), (20.0, 3.0));
    // Ten ticks of flying left at 25.
    assert_eq!(values.vec2("target"), vec2(250.0, 200.0));
    assert!(sandbox.draft().text.ends_with("// Mine.") && !sandbox.is_overlay_on("grid"));
    assert!(sandbox.hidden().contains(&Hidden::Value("barrel_deg".into())) && sandbox.cameras[0].zoom == 1.5);
    assert_eq!(sandbox.picture(None).seen.values.text("barrel_deg"), "?");
}

#[test]
fn a_playlist_in_format_1_opens_whole() {
    let document =
        Document::from_bytes(Path::new("playlist-1.sudut"), include_bytes!("../stored/playlist-1.sudut")).unwrap();
    let [picture, own_lesson] = &document.slides[..] else { panic!("it has two scenes") };
    assert_eq!((document.title.as_str(), picture.caption.as_str()), ("Monday", "Where is (0, 0)?"));
    assert_eq!(values(&document.replay(picture).unwrap().finish()).vec2("image_size"), vec2(3.0, 2.0));
    let sandbox = document.replay(own_lesson).unwrap().finish();
    assert_eq!((sandbox.lesson().id.as_str(), sandbox.timeline().tick()), ("lesson-1", 12));
}
