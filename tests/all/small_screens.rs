//! Phones, tablets, large text and Arabic: everything fits, and is on the side where its reader expects it.

use egui::{Key, Modifiers, Rect, accesskit::Role};
use egui_kittest::kittest::{NodeT as _, Queryable as _};
use sudut::{
    sandbox::{Activity, progress::Store},
    text::Language,
    tr,
};

use crate::{
    homework::homework,
    homework_marks::handed_in,
    support::{LESSONS, PHONE, Window, assert_near, at_step, open},
};

const SIDEWAYS: [f32; 2] = [844.0, 390.0];
const TABLET: [f32; 2] = [820.0, 1180.0];
const LAPTOP: [f32; 2] = [1440.0, 900.0];

/// Each named widget: its name, its whole box, the part that scrolling leaves in view, and its layer.
fn widgets(window: &Window) -> Vec<(String, Rect, Rect, egui::LayerId)> {
    let laid: Vec<egui::WidgetRect> = window
        .0
        .ctx
        .viewport(|viewport| viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets).copied().collect());
    // These lie over other things on purpose.
    let overlays = [Role::Canvas, Role::Application, Role::Status, Role::Term];
    let nodes = window.0.query_all_by(|node| !overlays.contains(&node.role()) && node.children().next().is_none());
    let zoom = window.0.ctx.pixels_per_point();
    let placed = nodes.filter_map(|node| {
        let node = node.accesskit_node();
        let (name, bounds) = (node.label().or(node.value())?, node.bounding_box()?);
        let corner = |x: f64, y: f64| egui::pos2(x as f32, y as f32) / zoom;
        let rect = Rect::from_min_max(corner(bounds.x0, bounds.y0), corner(bounds.x1, bounds.y1));
        let is_it =
            |widget: &&egui::WidgetRect| widget.rect.min.distance(rect.min) + widget.rect.max.distance(rect.max) < 0.1;
        let widget = laid.iter().rfind(is_it)?;
        let is_handle = node.role() == Role::Button && widget.sense.senses_drag();
        (!is_handle).then_some((name, rect, widget.interact_rect, widget.layer_id))
    });
    placed.collect()
}

fn misfits(window: &Window, place: &str) -> Vec<String> {
    let (screen, widgets) = (window.0.ctx.content_rect().expand(0.6), widgets(window));
    assert!(widgets.len() > 3, "{place} is all but empty");
    let mut faults = Vec::new();
    for (index, (name, whole, seen, layer)) in widgets.iter().enumerate() {
        let is_cut = seen.is_positive() && (seen.width() < whole.width() - 0.6 || !screen.contains_rect(*seen));
        if is_cut || whole.left() < screen.left() || whole.right() > screen.right() {
            faults.push(format!("{place}: “{name:.30}” is cut off at {whole}"));
        }
        let under = widgets[..index]
            .iter()
            .filter(|other| other.3 == *layer && other.2.intersect(*seen).size().min_elem() > 1.0);
        faults.extend(under.map(|other| format!("{place}: “{name:.30}” overlaps “{:.30}”", other.0)));
    }
    faults
}

/// The words and then the rule, on every page of these lessons.
fn misfits_on_every_page(window: &mut Window, ids: &[&str]) -> Vec<String> {
    let mut faults = Vec::new();
    for lesson in LESSONS.iter().filter(|lesson| ids.is_empty() || ids.contains(&lesson.id.as_str())) {
        window.show(open(&lesson.id));
        let spec = &lesson.spec;
        let steps = (0..spec.steps.len()).map(|index| ("step", index));
        let challenges = (0..spec.challenges.len()).map(|index| ("challenge", index));
        for (kind, index) in
            steps.chain(challenges).chain((0..spec.bugs.len()).map(|index| ("bug", index))).chain([("engines", 0)])
        {
            let sandbox = window.sandbox();
            match kind {
                "step" => sandbox.enter_step(index),
                "challenge" => sandbox.enter_challenge(index, 0),
                "bug" => sandbox.enter_bug(index, true),
                _ => sandbox.enter_engines(),
            }
            sandbox.set_playing(false);
            window.0.run_steps(2);
            let place = format!("{} {kind} {index}", lesson.id);
            faults.extend(misfits(window, &place));
            let scene = window.0.state().sheet().unwrap().rect;
            assert!(
                scene.size().min_elem() * window.0.ctx.zoom_factor() >= 250.0
                    && window.0.ctx.content_rect().contains_rect(scene),
                "{place}: {scene}"
            );
            if window.0.query_by_role_and_label(Role::Button, &tr!("drawer-rule")).is_some() {
                window.click(&tr!("drawer-rule"));
                assert!(window.0.query_by_role(Role::MultilineTextInput).is_some(), "{place} has no rule");
                faults.extend(misfits(window, &format!("{place}, rule")));
            }
        }
    }
    faults
}

fn misfits_in_menus_and_dialogs(window: &mut Window) -> Vec<String> {
    let mut faults = misfits(window, "gallery");
    window.show(open("cannon"));
    let routes: [&[&str]; 8] = [
        &["settings"],
        &["view-menu"],
        &["more"],
        &["more", "share"],
        &["close", "more", "export"],
        &["close", "more", "open"],
        &["close", "more", "playlist", "playlist-add"],
        &["playlist-close", "more", "present", "hide"],
    ];
    for route in routes {
        for id in route {
            window.click(&tr!(*id));
            window.settle();
        }
        faults.extend(misfits(window, &route.join(" › ")));
        if route.len() == 1 {
            window.press(Key::Escape);
        }
    }
    faults
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults[..faults.len().min(25)].join("\n"));
}

const VARIED: [&str; 5] = ["cannon", "lighting", "shoot-em-up", "sprite-uv", "transforms"];

#[test]
fn on_a_phone_nothing_on_any_page_of_any_lesson_is_cut_off_or_overlaps() {
    for language in Language::ALL {
        language.during(|| assert_none(&misfits_on_every_page(&mut Window::with_store(PHONE, Store::default()), &[])));
    }
}

#[test]
fn everything_fits_a_phone_either_way_up_and_a_tablet_in_every_language() {
    for (size, language) in
        [(PHONE, Language::Ar), (PHONE, Language::Id), (SIDEWAYS, Language::Ar), (TABLET, Language::En)]
    {
        language.during(|| {
            let mut faults = misfits_in_menus_and_dialogs(&mut Window::with_store(size, Store::default()));
            faults.extend(misfits_on_every_page(&mut Window::with_store(size, Store::default()), &VARIED));
            faults.iter_mut().for_each(|fault| *fault = format!("{size:?} {language:?} {fault}"));
            assert_none(&faults);
        });
    }
}

#[test]
fn homework_and_the_scratchpad_fit_a_phone_either_way_up() {
    for (size, language) in [(PHONE, Language::En), (PHONE, Language::Ar), (SIDEWAYS, Language::Id)] {
        language.during(|| {
            let mut window = Window::with_store(size, Store::default());
            let check = |window: &Window, place: &str| assert_none(&misfits(window, &format!("{language:?} {place}")));
            window.click(&tr!("more"));
            window.click(&tr!("scratchpad"));
            check(&window, "scratchpad");
            window.drop_bytes("set.sudut", &homework().to_bytes());
            check(&window, "signing");
            window.drop_bytes("mine.sudut", &handed_in("Sari", "12", 1.0, "a.y * b.y"));
            check(&window, "task");
            window.click(&tr!("homework-tasks"));
            check(&window, "tasks");
        });
    }
}

/// A real window keeps its pixels when the zoom changes, and the pretend one keeps its points.
fn keep_pixels(window: &mut Window, pixels: [f32; 2]) {
    for _ in 0..6 {
        let zoom = window.0.ctx.zoom_factor();
        window.0.set_size(egui::Vec2::from(pixels) / zoom);
        window.0.step();
    }
}

fn press_with_control(window: &mut Window, key: Key, pixels: [f32; 2]) {
    window.0.key_press_modifiers(Modifiers::COMMAND, key);
    keep_pixels(window, pixels);
}

fn at_double_size(pixels: [f32; 2]) -> Window {
    let mut window = Window::with_store(pixels, Store::default());
    (0..6).for_each(|_| press_with_control(&mut window, Key::Plus, pixels));
    window
}

#[test]
fn at_double_size_a_laptop_takes_the_narrow_layout_and_nothing_is_cut_off() {
    let mut window = at_double_size([1280.0, 720.0]);
    assert_eq!(window.0.ctx.zoom_factor(), 2.0);
    assert_none(&misfits_on_every_page(&mut window, &VARIED));
    assert_none(&misfits_in_menus_and_dialogs(&mut at_double_size([1280.0, 720.0])));
}

#[test]
fn on_a_phone_double_size_doubles_the_words_and_still_leaves_room_for_the_controls() {
    let line_height = |window: &mut Window| {
        window.show(open("vector-angle"));
        let rows = window.0.get_by_label_contains("Everything is unlocked").rect().height();
        assert_none(&misfits(window, "free play"));
        rows
    };
    let usual = line_height(&mut Window::with_store(PHONE, Store::default()));
    let mut window = at_double_size(PHONE);
    assert!(line_height(&mut window) >= 2.0 * usual);
    assert_none(&misfits_on_every_page(&mut window, &VARIED));
}

#[test]
fn the_text_size_is_saved_and_the_menu_and_the_keys_agree() {
    let (folder, pixels) = (tempfile::tempdir().unwrap(), [1280.0, 720.0]);
    let start = || {
        let mut window = Window::with_store(pixels, crate::progress::store(folder.path()));
        keep_pixels(&mut window, pixels);
        window
    };
    let mut window = start();
    window.click("Settings");
    window.click("150%");
    keep_pixels(&mut window, pixels);
    assert_eq!(window.0.ctx.zoom_factor(), 1.5);
    press_with_control(&mut window, Key::Minus, pixels);
    assert_eq!(window.0.get_by_label("125%").accesskit_node().toggled(), Some(true.into()));
    drop(window);

    let mut window = start();
    assert_eq!(window.0.ctx.zoom_factor(), 1.25);
    press_with_control(&mut window, Key::Num0, pixels);
    assert_eq!(window.0.ctx.zoom_factor(), 1.0);
}

#[test]
fn a_phone_reaches_any_page_from_one_menu_and_can_give_the_scene_the_screen() {
    let mut window = Window::sized(PHONE, at_step("cannon", "free-play"));
    window.click("Step 6 of 6");
    let lesson = window.sandbox().lesson().clone();
    window.click(&lesson.prose.section(lesson.spec.challenges.keys().nth(1).unwrap()).title);
    assert!(matches!(window.sandbox().activity(), Activity::Challenge(attempt) if attempt.index == 1));
    window.click("Give the scene the whole screen");
    assert!(window.0.state().sheet().unwrap().rect.height() > 680.0);
}

#[test]
fn panes_that_are_side_by_side_on_a_laptop_are_stacked_on_a_phone() {
    let panes = |size| {
        let window = Window::sized(size, open("sprite-uv"));
        let panes = &window.0.state().sheet().unwrap().panes;
        (panes[0].viewport.rect, panes[1].viewport.rect)
    };
    let ((left, right), (upper, lower)) = (panes(LAPTOP), panes(PHONE));
    assert!(left.right() <= right.left() && left.y_range() == right.y_range());
    assert!(upper.bottom() <= lower.top() && upper.width() == PHONE[0] && lower.width() == PHONE[0]);
}

#[test]
fn arabic_mirrors_the_panels_but_not_the_scene_the_timeline_the_sliders_or_the_code() {
    let edges = |language: Language| {
        language.during(|| {
            let mut window = Window::sized(LAPTOP, open("cannon"));
            let label = window.sandbox().lesson().prose.label("turn_deg").to_owned();
            let [home, settings, back, restart, play] =
                ["all-lessons", "settings", "back", "restart", "play"].map(|id| window.rect(Role::Button, &tr!(id)));
            let (slider, field) = (window.rect(Role::Slider, &label), window.rect(Role::SpinButton, &label));
            let title = window.sandbox().lesson().prose.section("free-play").title.clone();
            let (title, scene) = (window.rect(Role::Label, &title), window.0.state().sheet().unwrap().rect);

            assert!(
                restart.right() <= play.left() && play.right() < window.rect(Role::Slider, &tr!("timeline")).left()
            );
            assert!(window.on_screen(0, 0.0, 0.0).x < window.on_screen(0, 100.0, 0.0).x);
            assert_near(window.0.get_by_role(Role::MultilineTextInput).rect().left(), scene.left() + 42.0, 1.0);
            window.click_at(slider.lerp_inside([0.9, 0.5]));
            assert!(window.values().number("turn_deg") > 8.0);
            // Each is measured at the edge that the length of its words does not move.
            let start = |rect: Rect| if language.is_right_to_left() { LAPTOP[0] - rect.right() } else { rect.left() };
            [home, settings, back, slider, field, title, scene].map(start)
        })
    };
    for (english, arabic) in edges(Language::En).into_iter().zip(edges(Language::Ar)) {
        assert_near(arabic, english, 1.0);
    }
}
