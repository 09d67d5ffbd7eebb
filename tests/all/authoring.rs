//! Writing a lesson with no compiler: `new`, pictures of one's own, reloading, packs, the tutorial and its examples.

use std::{
    cell::RefCell,
    fs,
    path::{Path, PathBuf},
    rc::Rc,
    sync::Arc,
};

use glam::{Vec2, vec2};
use sudut::{
    app::{Arrival, Desk, Post},
    draw::Item,
    files::Folder,
    lesson::{self, Lesson, Source},
    rule::Name,
    sandbox::{Sandbox, document::Document},
};

use crate::{
    command_line::{json_in, printed, refusal, sudut},
    support::{LESSONS, Window, assert_near, between, choose, values},
};

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn load(folder: &Path) -> Arc<Lesson> {
    Lesson::load(Source(Folder::Disk(folder.to_owned()))).unwrap()
}

fn example(id: &str) -> Sandbox {
    Sandbox::new(load(&in_project("docs/examples").join(id)))
}

fn started(options: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    printed(folder.path(), &format!("new . {options}"));
    folder
}

/// Returns the line of the change.
fn change(folder: &Path, file: &str, old: &str, new: &str) -> usize {
    let text = fs::read_to_string(folder.join(file)).unwrap();
    fs::write(folder.join(file), text.replacen(old, new, 1)).unwrap();
    text[..text.find(old).expect(old)].split('\n').count()
}

fn sprite_widths(sandbox: &mut Sandbox) -> Vec<u32> {
    let width = |item: &Item| if let Item::Sprite(sprite) = item { Some(sprite.image.size.x) } else { None };
    sandbox.picture(None).drawing.panes[0].items.iter().filter_map(width).collect()
}

#[test]
fn a_new_lesson_checks_flies_by_its_keys_and_is_never_overwritten() {
    let folder = started("");
    let folder = folder.path();
    assert!(printed(folder, "check .").contains(": ok"));
    // Half a second of thrust 6 against a second of gravity 2, and a fifth of a second of steering at 5.
    let velocity = &json_in(folder, "run . --ticks 60 --key Space@1..30 --key Right@1..12")["velocity"];
    (0..2).for_each(|axis| assert_near(velocity[axis].as_f64().unwrap() as f32, 1.0, 1e-4));

    let line = change(folder, "lesson.toml", "\"Space\"", "\"Spaec\"");
    assert!(refusal(sudut(folder, "new .")).contains("not empty"));
    assert!(refusal(sudut(folder, "check .")).contains(&format!("lesson.toml:{line}: ")));
    change(folder, "lesson.toml", "Spaec", "Space");
    change(folder, "lesson.toml", "is_game = true", "");
    assert!(refusal(sudut(folder, "check .")).contains("is_game"));
    assert!(refusal(sudut(folder, "new other --from canon")).contains("`cannon`") && !folder.join("other").exists());
}

#[test]
fn a_copy_of_any_built_in_lesson_loads_and_a_param_may_be_left_out_but_not_changed_in_type() {
    for lesson in LESSONS.iter() {
        let copy = load(started(&format!("--from {}", lesson.id)).path());
        assert_eq!(values(&Sandbox::new(copy)).names().count(), values(&Sandbox::new(lesson.clone())).names().count());
    }
    let folder = started("--from cannon");
    change(folder.path(), "lesson.toml", "\nbarrel_length =", "\n# ");
    assert_eq!(values(&Sandbox::new(load(folder.path()))).number("barrel_length"), 150.0);
    change(folder.path(), "lesson.toml", "[params]\n", "[params]\nbarrel_length = { default = true }\n");
    assert!(refusal(sudut(folder.path(), "run .")).contains("needs `barrel_length` in [params]"));
}

#[test]
fn lessons_that_reused_a_scene_before_it_had_its_later_params_open_whole() {
    for (id, name) in [("shading", "triangles"), ("sprite-animation", "frames")] {
        let old = load(&std::path::Path::new("tests/stored/scenes-1").join(id));
        assert_eq!(sudut::lesson::check(&old), []);
        assert_eq!(values(&Sandbox::new(old)).number(name), values(&crate::support::open(id)).number(name));
    }
}

#[test]
fn a_picture_in_the_folder_is_drawn_packed_and_blamed_by_line() {
    let (folder, elsewhere) = (started(""), tempfile::tempdir().unwrap());
    let folder = folder.path();
    change(folder, "lesson.toml", "\"ship.png\"", "\"art/ship.png\" (a comment, which must not be blamed)");
    let line = change(folder, "lesson.toml", "art = \"fighter\"", "art = \"art/ship.png\"");
    fs::create_dir(folder.join("art")).unwrap();
    for _ in ["missing", "not a picture"] {
        let said = refusal(sudut(folder, "check ."));
        assert!(said.contains(&format!("lesson.toml:{line}: ")) && said.contains("ship.png"), "{said}");
        fs::write(folder.join("art/ship.png"), "words").unwrap();
    }
    image::RgbaImage::new(7, 5).save(folder.join("art/ship.png")).unwrap();
    printed(folder, &format!("pack . --out {}/class.sudut", elsewhere.path().display()));
    fs::remove_dir_all(folder.join("art")).unwrap();
    let pack = Document::open(&Folder::Disk(elsewhere.path().to_owned()), "class.sudut").unwrap();
    assert_eq!(sprite_widths(&mut Sandbox::new(pack.lessons[0].clone())), [7]);
}

#[test]
fn a_pack_in_format_1_opens_whole() {
    let pack = Document::open(&Folder::Disk(in_project("tests/stored")), "pack-1.sudut").unwrap();
    assert!(pack.lessons.iter().all(|lesson| lesson::check(lesson).is_empty()));
    let mut curve = Sandbox::new(pack.lesson("bezier").unwrap());
    assert_eq!((pack.lessons.len(), sprite_widths(&mut curve)), (2, vec![128]));
    choose(&mut curve, "rider", "fighter");
    assert_ne!(sprite_widths(&mut curve), [128]);
}

/// Keeps what the app asks it to watch, so that a test can say when that has changed.
#[derive(Clone, Default)]
struct Watching(Rc<RefCell<Option<Watch>>>);

type Watch = (Vec<PathBuf>, Post);

impl Desk for Watching {
    fn save(&self, _: String, _: Vec<u8>, _: Post) {}

    fn pick(&self, _: Vec<&'static str>, _: Option<Name>, _: Post) {}

    fn watch(&mut self, paths: Vec<PathBuf>, post: Post) {
        self.0.replace(Some((paths, post)));
    }
}

#[test]
fn a_save_reloads_the_lesson_and_keeps_the_state_and_a_mistake_shows_until_it_is_mended() {
    let (folder, desk) = (started(""), Watching::default());
    let lesson = load(folder.path());
    let mut window = Window(egui_kittest::Harness::builder().with_step_dt(1.0 / 60.0).build_eframe(|context| {
        let mut app = sudut::app::App::new(&context.egui_ctx, vec![lesson.clone()], Default::default());
        app.desk = Box::new(desk.clone());
        app
    }));
    let mut sandbox = Sandbox::new(lesson);
    sandbox.set("gravity", 4.0.into()).unwrap();
    sandbox.run(60);
    window.show(sandbox);
    let save = |window: &mut Window, old, new| {
        let line = change(folder.path(), "rule.wgsl", old, new);
        let (paths, post) = desk.0.borrow().clone().unwrap();
        paths.into_iter().for_each(|path| post.send(Arrival::Changed(path)));
        window.0.run_steps(20);
        format!("rule.wgsl:{line}")
    };
    let place = save(&mut window, "lift - gravity", "lift - gravty");
    assert!(window.says(&place));
    assert_near(window.values().vec2("velocity").y, -4.0, 1e-4);
    save(&mut window, "gravty", "gravity / 2.0");
    assert!(!window.says(&place));
    assert_near(window.values().vec2("velocity").y, -2.0, 1e-4);
}

#[test]
fn following_the_tutorial_gives_a_lesson_that_checks() {
    let (folder, page) = (started(""), fs::read_to_string(in_project("docs/writing-lessons.md")).unwrap());
    let blocks = |language: &str| -> Vec<&str> {
        page.split("```").skip(1).step_by(2).filter_map(|block| block.strip_prefix(language)).collect()
    };
    let places = ["[params]", "[colors]", "\n# Each step has", "\n[steps.free-play]", "\n# Judged after"];
    assert_eq!(blocks("toml").len(), places.len());
    for (block, place) in blocks("toml").into_iter().zip(places) {
        let joined = if place.starts_with('\n') { [block, place] } else { [place, block] };
        change(folder.path(), "lesson.toml", place, &joined.concat());
    }
    change(folder.path(), "en.md", "by tick\n", &format!("by tick{}", blocks("md").concat()));
    change(folder.path(), "rule.wgsl", "fly(", "fly(wind: f32, ");
    change(folder.path(), "rule.wgsl", "keys.x * 5.0", "keys.x * 5.0 + wind");
    assert!(printed(folder.path(), "check .").contains("steps 4, challenges 2"));
}

#[test]
fn the_examples_check() {
    assert_eq!(printed(&in_project("docs"), "check examples").matches(": ok").count(), 2);
}

#[test]
fn the_projectile_follows_the_closed_forms_for_both_kinds_of_drag() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..20 {
        let (drag, gravity) = (between(&mut random, 0.1, 1.0), between(&mut random, 2.0, 10.0));
        let launch = vec2(between(&mut random, 0.0, 20.0), between(&mut random, 10.0, 20.0));
        let mut sandbox = example("projectile");
        for (name, value) in [("drag", drag.into()), ("gravity", gravity.into()), ("launch", launch.into())] {
            sandbox.set(name, value).unwrap();
        }
        sandbox.run(60);
        let terminal = vec2(0.0, -gravity / drag);
        let exact = terminal + (launch - terminal) * (1.0 - (-drag).exp()) / drag;
        // Steps of a sixtieth of a second are out by less than one step's travel.
        assert!(values(&sandbox).vec2("position").distance(exact) < launch.length() / 60.0);

        // Straight up against the square law, the speed falls along a tangent curve.
        choose(&mut sandbox, "law", "square");
        sandbox.set("launch", (Vec2::Y * launch.y).into()).unwrap();
        sandbox.restart();
        sandbox.run(30);
        let top = (gravity / 0.04).sqrt();
        let exact = top * ((launch.y / top).atan() - gravity * 0.5 / top).tan();
        assert_near(values(&sandbox).vec2("velocity").y, exact, 0.1);
        assert_near(values(&sandbox).number("top_speed"), top, 1e-4);
    }
}

#[test]
fn the_bezier_curve_is_the_bernstein_polynomial_and_its_velocity_is_the_derivative() {
    let (mut random, mut sandbox) = (fastrand::Rng::with_seed(2), example("bezier"));
    for _ in 0..50 {
        let points = [(); 4].map(|()| vec2(between(&mut random, -9.0, 9.0), between(&mut random, -9.0, 9.0)));
        let ([p0, p1, p2, p3], t) = (points, random.f32());
        (0..4).for_each(|index| sandbox.set(&format!("p{index}"), points[index].into()).unwrap());
        sandbox.set("t", t.into()).unwrap();
        let (cubic, square, linear) = (p3 - 3.0 * p2 + 3.0 * p1 - p0, 3.0 * (p2 - 2.0 * p1 + p0), 3.0 * (p1 - p0));
        let seen = values(&sandbox);
        let blend: Vec2 = (0..4).map(|index| points[index] * seen.number(&format!("w{index}"))).sum();
        for point in [seen.vec2("point"), blend] {
            assert!(point.abs_diff_eq(((cubic * t + square) * t + linear) * t + p0, 1e-4));
        }
        assert!(seen.vec2("velocity").abs_diff_eq((3.0 * cubic * t + 2.0 * square) * t + linear, 1e-3));
    }
}
