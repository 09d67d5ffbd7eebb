//! Faults that show only when a job is done from start to end: a beginner's, a lecturer's and a teacher's.

use std::{fs, path::Path};

use egui::{Key, accesskit::Role};
use egui_kittest::kittest::Queryable as _;
use sudut::{
    export::{self, Format, Options, Step},
    files,
    lesson::{Lesson, Source},
    msg,
    sandbox::Sandbox,
    text::Language,
};

use crate::support::{Window, at_step, open, replace};

const TRIANGLE: &str = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

fn drop_model(window: &mut Window, folder: &Path, text: &str) {
    fs::write(folder.join("mine.obj"), text).unwrap();
    window.drop_files([folder.join("mine.obj")]);
}

#[test]
fn esc_closes_each_dialog() {
    let mut window = Window::showing(open("vector-angle"));
    for clicks in [&["Share"][..], &["More", "Export…"], &["More", "Open…"]] {
        clicks.iter().for_each(|label| window.click(label));
        assert!(window.0.query_by_label("Close").is_some(), "{clicks:?}");
        window.press(Key::Escape);
        assert!(window.0.query_by_label("Close").is_none(), "{clicks:?}");
    }
}

#[test]
fn a_complaint_about_a_file_goes_once_it_is_mended() {
    let (folder, mut window) = (tempfile::tempdir().unwrap(), Window::showing(open("shading")));
    window.0.state_mut().report(msg!("shelf-gone"));
    drop_model(&mut window, folder.path(), &format!("mtllib lost.mtl\n{TRIANGLE}"));
    assert!(window.says("lost.mtl"));
    drop_model(&mut window, folder.path(), "v 0 0 0");
    assert!(window.says("no faces"));
    drop_model(&mut window, folder.path(), TRIANGLE);
    assert!(window.says("no longer there"));
}

#[test]
fn an_own_model_is_one_click_away_on_another_step() {
    let (folder, mut window) = (tempfile::tempdir().unwrap(), Window::showing(open("shading")));
    drop_model(&mut window, folder.path(), TRIANGLE);
    drop(folder);
    window.sandbox().enter_step(1);
    window.settle();
    assert_eq!(window.values().text("mesh"), "mine.obj");
    window.click("Cube");
    window.press(egui::Key::PageDown);
    assert_ne!(window.values().text("mesh"), "mine.obj");
    window.click("mine.obj");
    assert_eq!(window.values().text("mesh"), "mine.obj");
}

#[test]
fn a_notice_leaves_the_rule_scrolled_to_its_line() {
    let mut window = Window::sized([1280.0, 800.0], at_step("shading", "free-play"));
    let scrolled = |window: &Window| {
        window.rect(Role::Button, "Undo").top() - window.rect(Role::MultilineTextInput, "The rule").top()
    };
    let before = scrolled(&window);
    window.0.state_mut().report(msg!("shelf-gone"));
    window.settle();
    assert!(before > 100.0 && (scrolled(&window) - before).abs() < 1.0, "{before} {}", scrolled(&window));
}

#[test]
fn a_strip_that_grows_asks_for_the_frame_that_shows_all_of_it() {
    let mut window = Window::showing(at_step("vector-angle", "the-shadow"));
    window.0.state_mut().report(msg!("shelf-gone"));
    window.0.run();
    window.0.state_mut().report(msg!("file-unknown", name = "a long name ".repeat(60)));
    assert!(window.0.run() > 1);
}

#[test]
fn the_playlists_buttons_fit_their_panel_in_indonesian() {
    let mut window = Window::showing(open("vector-angle"));
    window.click("More");
    window.click("Playlist");
    Language::Id.during(|| {
        window.settle();
        for last in ["playlist-present", "homework-mark-class"] {
            let edge = window.0.state().sheet().unwrap().rect.left();
            assert!(window.rect(Role::Button, &msg!(last).to_string()).right() < edge, "{last}");
            window.click(&msg!("homework").to_string());
        }
    });
}

#[test]
fn a_presenter_can_give_the_scene_the_whole_width() {
    let mut window = Window::sized([1024.0, 768.0], open("shading"));
    let share = |window: &Window| window.0.state().sheet().unwrap().rect.width() / window.0.ctx.content_rect().width();
    window.press(Key::F5);
    window.settle();
    window.click("Panel");
    assert!(share(&window) > 0.99);
    window.click("Panel");
    assert!(share(&window) < 0.7);
}

#[test]
fn a_figure_for_a_projector_has_less_in_view_and_a_white_ground() {
    let svg = |is_projected| {
        let options = Options { theme: egui::Theme::Light, is_projected, ..Options::default() };
        let mut job = export::start(Format::Svg, &mut open("vector-angle"), &options, None).unwrap();
        loop {
            if let Step::Done(bytes) = job.step() {
                break (String::from_utf8(bytes.unwrap()).unwrap(), options.screen().pixels_per_point);
            }
        }
    };
    let ((usual, usual_scale), (projected, scale)) = (svg(false), svg(true));
    let is_white = |svg: &str| svg.split("fill=\"").nth(1).unwrap().starts_with("#ffffff");
    assert!(scale >= 1.5 * usual_scale);
    assert!(is_white(&projected) && !is_white(&usual), "{}", &projected[..400]);
}

#[test]
fn a_saved_file_gets_its_extension_and_replaces_nothing_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let saved_as = |typed: &str| {
        let path = files::with_extension_of("offered.sudut", &folder.path().join(typed));
        fs::write(&path, "").unwrap();
        path.file_name().unwrap().to_str().unwrap().to_owned()
    };
    let names = ["week", "week", "week.sudut", "week 1.2", "week 1.2", "LOUD.SUDUT"].map(saved_as);
    assert_eq!(names, ["week.sudut", "week-2.sudut", "week.sudut", "week 1.2.sudut", "week 1.2-2.sudut", "LOUD.SUDUT"]);
}

#[test]
fn degrees_given_to_cos_are_pointed_out_and_mended() {
    let mut sandbox = at_step("tank-controls", "free-play");
    sandbox.set_playing(false);
    replace(&mut sandbox, "cos(angle)", "cos(tank_deg)");
    let mut window = Window::showing(sandbox);
    assert!(window.says("takes radians"));
    window.click("Fix it");
    assert!(window.sandbox().draft().text.contains("cos(radians(tank_deg))") && !window.says("takes radians"));
}

#[test]
fn a_new_lesson_in_indonesian_has_an_indonesian_chapter() {
    let starter = Lesson::load(Source::starter()).unwrap();
    let mut window = Window::showing(Sandbox::new(starter));
    assert!(window.says("My lessons"));
    Language::Id.during(|| {
        window.settle();
        assert!(window.says("Pelajaranku"));
    });
}
