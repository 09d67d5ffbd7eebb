//! The projector's view: paging, the pen and hiding.

use egui::{Key, accesskit::Role, vec2};
use egui_kittest::kittest::{NodeT as _, Queryable as _};
use sudut::{
    draw::Item,
    render::Palette,
    rule::Value,
    sandbox::{Activity, Hidden, Sandbox, link, progress::Store},
};

use crate::support::{LESSONS, Window, at_step, open};

fn presenting(sandbox: Sandbox) -> Window {
    let mut window = Window::with_store([1024.0, 768.0], Store::default());
    window.show(sandbox);
    window.press(Key::F5);
    window.settle();
    window
}

#[test]
fn one_key_gives_a_large_light_scene_and_esc_gives_the_desk_back() {
    let mut window = presenting(open("vector-angle"));
    assert!(window.0.ctx.zoom_factor() >= 1.25 && Palette::of(&window.0.ctx).scene == egui::Color32::WHITE);
    assert!(!window.says("All lessons") && !window.says("The rule"));
    let (scene, whole) = (window.0.state().sheet().unwrap().rect, window.0.ctx.content_rect());
    assert!(scene.area() > whole.area() * 0.5);
    window.press(Key::Escape);
    assert!(
        window.says("All lessons") && window.0.ctx.zoom_factor() == 1.0 && window.0.ctx.theme() == egui::Theme::Dark
    );
}

#[test]
fn a_clicker_walks_the_pages_and_reveals_before_it_moves_on() {
    let mut sandbox = open("vector-angle");
    sandbox.enter_step(0);
    let mut window = presenting(sandbox);
    [Key::PageDown, Key::PageDown, Key::PageUp].into_iter().for_each(|key| window.press(key));
    assert!(matches!(window.sandbox().activity(), Activity::Step(1)));
    window.click("Hide…");
    window.click("Formula 1");
    window.press(Key::Escape);
    assert!(window.says("Reveal the formula"));
    assert!(window.says("Stop presenting"));
    window.press(Key::PageDown);
    assert!(matches!(window.sandbox().activity(), Activity::Step(1)) && !window.says("Reveal the formula"));
}

#[test]
fn the_pen_draws_without_moving_what_is_under_it() {
    let mut window = presenting(open("vector-angle"));
    let (tip, before) = (window.on_screen(0, 1.0, 3.0), window.values());
    window.click("Pen");
    window.drag(tip, tip + vec2(60.0, 20.0));
    assert_eq!(window.values(), before);
    let is_ink = |shape: &egui::epaint::ClippedShape| matches!(&shape.shape, egui::Shape::Path(path) if !path.closed && path.points.first() == Some(&tip) && path.stroke.width == 4.0);
    assert!(window.0.output().shapes.iter().any(is_ink));
    window.click("Wipe the drawing");
    assert!(!window.0.output().shapes.iter().any(is_ink));
    window.click("Pen");
    window.drag(tip, tip + vec2(60.0, 20.0));
    assert_ne!(window.values(), before);
}

#[test]
fn a_hidden_value_is_on_no_page_in_any_panel_and_still_moves_the_scene() {
    for step in 0..open("vector-angle").lesson().spec.steps.len() {
        let mut sandbox = open("vector-angle");
        sandbox.enter_step(step);
        sandbox.set_playing(false);
        // The dot product is 731, which nothing else here comes to.
        sandbox.set("a", glam::vec2(17.0, 20.0).into()).unwrap();
        sandbox.set("b", glam::vec2(23.0, 17.0).into()).unwrap();
        sandbox.hide(Hidden::Value("dot".into()), true);
        let mut window = Window::showing(sandbox);
        assert!(!window.says("731"), "step {step}");
        assert_eq!(window.values().number("dot"), 731.0);
        if window.says("The rule") {
            window.click("Reveal");
            assert!(window.says("731"), "step {step}");
        }
    }
}

#[test]
fn no_lessons_labels_give_away_a_hidden_number() {
    let labels = |sandbox: &mut Sandbox| {
        let picture = sandbox.picture(None);
        let items = picture.drawing.panes.iter().flat_map(|pane| &pane.items);
        let texts = items.filter_map(|item| {
            if let Item::Label { text, .. } | Item::Text { text, .. } = item { Some(text) } else { None }
        });
        texts
            .flat_map(|text| text.split(|it: char| !it.is_ascii_digit() && it != '.'))
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    let mut covered = 0;
    for lesson in LESSONS.iter() {
        let mut sandbox = Sandbox::new(lesson.clone());
        let (values, shown) = (sandbox.readouts().unwrap(), labels(&mut sandbox));
        for (name, value) in values.iter().filter(|(_, value)| matches!(value, Value::Number(_))) {
            let digits = value.show(None).replace('−', "");
            if shown.contains(&digits) {
                sandbox.hide(Hidden::Value(name.into()), true);
                assert!(!labels(&mut sandbox).contains(&digits), "{} {name}", lesson.id);
                sandbox.reveal_all();
                covered += 1;
            }
        }
    }
    assert!(covered > 30);
}

#[test]
fn a_hidden_rule_is_covered_until_it_is_revealed() {
    let mut window = presenting(open("unit-circle"));
    window.click("Rule");
    assert!(window.rect(Role::MultilineTextInput, "The rule").is_positive());
    window.click("Hide…");
    window.click("The whole rule");
    window.press(Key::Escape);
    assert!(!window.says("Line 2 gives"));
    window.click("Reveal the rule");
    assert!(window.says("Line 2 gives"));
}

#[test]
fn a_720p_projector_is_enlarged_and_its_plot_fills_the_panel() {
    let mut window = Window::sized([1280.0, 720.0], at_step("shading", "lost-highlight"));
    let height = |window: &Window| window.rect(Role::Figure, "Brightness along the line").height();
    let at_desk = height(&window);
    window.press(Key::F5);
    window.settle();
    assert!(window.0.ctx.zoom_factor() >= 1.25 && height(&window) > 2.0 * at_desk);
}

#[test]
fn hide_offers_what_the_page_shows_first_and_the_rest_on_request() {
    let mut window = presenting(at_step("shading", "lost-highlight"));
    window.click("Hide…");
    assert!(!window.says("along_u") && !window.says("shininess"));
    window.0.get_by_role_and_label(Role::Button, "Shininess n").click();
    window.settle();
    assert!(window.sandbox().hidden().contains(&Hidden::Value("shininess".into())));
    window.click("Values that are not on this page…");
    assert!(window.says("along_u"));
}

#[test]
fn a_saved_scene_keeps_the_probe_on_the_same_triangle_at_another_size() {
    let mut window = Window::showing(at_step("shading", "gouraud"));
    window.click_at(window.on_screen(0, -0.3, 0.3));
    let triangle = |window: &Window| window.0.get_by_label_contains("corner_1 ").accesskit_node().value();
    let before = triangle(&window);
    let snapshot = link::read(&link::write(window.sandbox(), "").unwrap()).unwrap();
    let reopened = Sandbox::restore(window.sandbox().lesson().clone(), &snapshot, &[]).unwrap().finish();
    let mut small = Window::sized([1000.0, 720.0], reopened);
    assert!(before.is_some() && triangle(&small) == before);
    // There is no room for the card beside the model, so it is over the words.
    assert!(small.rect(Role::Button, "Close the probe").left() > small.0.state().sheet().unwrap().rect.right());
    small.press(Key::PageDown);
    assert!(!small.says("Why this colour?"));
}
