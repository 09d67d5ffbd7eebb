//! The scene, the controls and the timeline, driven with a pointer and keys.

use egui::{Key, Modifiers, accesskit::Role, vec2};
use egui_kittest::kittest::Queryable as _;
use sudut::{
    draw::Item,
    sandbox::{Activity, progress::Store},
};

use crate::support::{LESSONS, Window, assert_near, at_step, open};

#[test]
fn the_gallery_opens_a_lesson_on_a_first_step_that_is_little_but_the_scene() {
    let mut window = Window::with_store([1440.0, 810.0], Store::default());
    assert!(LESSONS.iter().all(|lesson| window.says(lesson.title())));
    window.seek_and_click("Aim a cannon");
    assert!(matches!(window.sandbox().activity(), Activity::Step(0)) && window.sandbox().is_playing());
    assert!(!window.says("The rule") && !window.says("Timeline") && !window.says("Turn step"));
    (0..5).for_each(|_| window.click("Next"));
    assert!(
        window.says("The rule") && window.says("Timeline") && window.says("Turn step") && window.says("Vector angle")
    );
}

#[test]
fn dragging_a_handle_snaps_to_the_grid_and_changes_every_number() {
    let mut window = Window::showing(open("vector-angle"));
    // Taken hold of off-centre, and let go a little off the crossing.
    window.drag(window.on_screen(0, 1.0, 3.0) + vec2(12.0, 0.0), window.on_screen(0, -1.0, 4.0) + vec2(15.0, 3.0));
    assert_eq!((window.values().vec2("b"), window.values().number("dot")), (glam::vec2(-1.0, 4.0), 0.0));
    assert!(window.says("Line 5 gives 90"));
    window.drag(window.on_screen(0, -1.0, 4.0), window.on_screen(0, 2.4, 1.6));
    assert_eq!(window.values().vec2("b"), glam::vec2(2.4, 1.6));
}

#[test]
fn a_dial_snaps_to_the_angles_from_school() {
    let mut window = Window::showing(open("unit-circle"));
    let near_sixty = glam::Vec2::from_angle(61.2_f32.to_radians()) * 1.25;
    window.drag(window.rect(Role::Button, "Drag Angle").center(), window.on_screen(0, near_sixty.x, near_sixty.y));
    assert_near(window.values().number("cos"), 0.5, 1e-6);
}

#[test]
fn a_slider_slides_and_its_field_takes_a_typed_value_past_its_end() {
    let mut window = Window::showing(open("cannon"));
    let slider = window.rect(Role::Slider, "Turn step");
    window.drag(slider.left_center() + vec2(20.0, 0.0), slider.center());
    assert_eq!(window.values().number("turn_deg"), 5.0);

    let type_in = |window: &mut Window, text| {
        window.click_at(window.rect(Role::SpinButton, "Turn step").center());
        window.type_text(text);
        window.press(Key::Enter);
    };
    type_in(&mut window, "12.25");
    window.click("One tick on");
    assert_eq!(window.values().number("barrel_deg"), 90.0 - 12.25);
    type_in(&mut window, "-3");
    assert!(window.values().number("turn_deg") == 12.25 && window.says("must be from 0 to 360"));
    type_in(&mut window, "fast");
    assert!(window.values().number("turn_deg") == 12.25 && window.says("is not a number"));
}

#[test]
fn an_overlay_switch_adds_and_removes_its_shapes() {
    let mut window = Window::showing(open("cannon"));
    let red_outlines = |window: &mut Window| {
        let is_bounds = |item: &&Item| matches!(item, Item::Line { pen, .. } if pen.ink == sudut::draw::Ink::Bounds);
        window.sandbox().picture(None).drawing.panes[0].items.iter().filter(is_bounds).count()
    };
    assert_eq!(red_outlines(&mut window), 3);
    window.click("Bounds");
    assert_eq!(red_outlines(&mut window), 0);
}

#[test]
fn the_timeline_plays_scrubs_steps_and_restarts() {
    let mut window = Window::showing(open("cos-sin-motion"));
    let bar = window.rect(Role::Slider, "Timeline").shrink2(vec2(7.0, 0.0));
    window.drag(bar.left_center(), bar.lerp_inside([0.2, 0.5]));
    assert!(window.says("tick 60"));
    assert_near(window.values().vec2("position").x, 300.0 / 2_f32.sqrt(), 0.01);
    window.drag(bar.lerp_inside([0.2, 0.5]), bar.lerp_inside([0.1, 0.5]));
    window.click("One tick back");
    assert_near(window.values().vec2("position").x, 145.0 / 2_f32.sqrt(), 0.01);

    window.click("Restart");
    window.click("1×");
    window.click("0.25×");
    window.sandbox().set_playing(true);
    window.0.run_steps(40);
    assert_eq!(window.sandbox().timeline().tick(), 10);
}

#[test]
fn the_view_pans_zooms_and_resets_without_touching_the_numbers() {
    let mut window = Window::showing(open("vector-angle"));
    let (before, origin, unit) = (window.values(), window.on_screen(0, 0.0, 0.0), window.on_screen(0, 1.0, 0.0));
    let empty = window.on_screen(0, -3.0, -2.0);
    window.drag(empty, empty + vec2(80.0, -40.0));
    assert_near(window.on_screen(0, 0.0, 0.0).distance(origin + vec2(80.0, -40.0)), 0.0, 0.01);
    window.click("Zoom in");
    assert_near(
        window.on_screen(0, 1.0, 0.0).distance(window.on_screen(0, 0.0, 0.0)),
        unit.distance(origin) * 1.4,
        0.01,
    );
    window.click("Reset the view");
    assert_eq!((window.on_screen(0, 1.0, 0.0), window.values()), (unit, before));
}

#[test]
fn arrow_keys_fly_the_fighter_except_while_typing() {
    let mut window = Window::showing(open("cannon"));
    let hold_left = |window: &mut Window| {
        window.0.key_down(Key::ArrowLeft);
        window.0.step();
        window.sandbox().run(4);
        window.0.key_up(Key::ArrowLeft);
        window.settle();
        window.values().vec2("target").x
    };
    assert_eq!(hold_left(&mut window), 400.0);
    window.0.get_by_role(Role::MultilineTextInput).focus();
    window.settle();
    assert_eq!(hold_left(&mut window), 400.0);
}

#[test]
fn a_handle_that_has_left_the_view_waits_at_its_edge() {
    let mut sandbox = open("vector-angle");
    sandbox.set("b", glam::vec2(0.0, -500.0).into()).unwrap();
    let mut window = Window::showing(sandbox);
    window.drag(window.rect(Role::Button, "Drag Vector b").center(), window.on_screen(0, 2.0, -1.0));
    assert_eq!(window.values().vec2("b"), glam::vec2(2.0, -1.0));
}

#[test]
fn a_vertex_and_its_uv_are_dragged_apart_and_the_buffer_follows() {
    let mut window = Window::showing(open("sprite-uv"));
    window.drag(window.on_screen(1, 448.0, 112.0), window.on_screen(1, 550.0, 50.0));
    window.drag(window.on_screen(0, 1.0, 0.0), window.on_screen(0, 0.5, 0.25));
    assert!(window.says("3 550 50 0.9 1 FFFFFFFF 0.5 0.25"));
}

#[test]
fn pointing_at_a_sprite_marks_the_matching_point_of_its_texture() {
    let mut sandbox = open("sprite-uv");
    sandbox.set("crop_from", glam::vec2(0.5, 0.0).into()).unwrap();
    let mut window = Window::showing(sandbox);
    window.0.hover_at(window.on_screen(1, 192.0 + 128.0, 112.0 + 64.0));
    window.settle();
    let is_the_label = |clipped: &egui::epaint::ClippedShape| match &clipped.shape {
        egui::Shape::Text(text) => text.galley.text() == "(0.75, 0.25)",
        _ => false,
    };
    assert!(window.0.output().shapes.iter().any(is_the_label));
}

#[test]
fn dragging_a_model_orbits_the_camera_and_a_lamp_follows_the_pointer() {
    let mut window = Window::showing(at_step("shading", "flat"));
    window.drag(window.on_screen(0, 0.0, 0.0), window.on_screen(0, 0.5, 0.0));
    assert_near(window.values().vec2("orbit").x, -30.0, 0.01);
    let (distance, to) = (window.values().vec3("lamp_1").length(), window.on_screen(0, 0.9, -0.6));
    window.drag(window.rect(Role::Button, "Drag Lamp 1").center(), to);
    assert_near(window.rect(Role::Button, "Drag Lamp 1").center().distance(to), 0.0, 2.0);
    assert_near(window.values().vec3("lamp_1").length(), distance, 0.03);
}

#[test]
fn hovering_a_quantity_in_the_scene_lights_it_in_the_rule() {
    let mut window = Window::showing(open("vector-angle"));
    let lit_words = |window: &Window| -> Vec<String> {
        let galleys =
            window.0.output().shapes.iter().filter_map(|clipped| {
                if let egui::Shape::Text(text) = &clipped.shape { Some(&text.galley) } else { None }
            });
        let code = &galleys.into_iter().find(|galley| galley.text().starts_with("fn measure")).unwrap().job;
        let lit = code.sections.iter().filter(|section| section.format.background != egui::Color32::TRANSPARENT);
        lit.map(|section| code.text[section.byte_range.start.0..section.byte_range.end.0].to_owned()).collect()
    };
    assert!(lit_words(&window).is_empty());
    window.0.hover_at(window.on_screen(0, 3.0, 0.75));
    window.settle();
    assert_eq!(lit_words(&window), ["a"; 7]);
}

#[test]
fn clicking_a_pixel_shows_its_working() {
    let mut window = Window::showing(at_step("shading", "gouraud"));
    window.click_at(window.on_screen(0, -0.3, 0.3));
    assert!(
        window.says("A mesh with Gouraud shading")
            && window.says("The rule ran at corner 3")
            && window.says("diffuse 0.")
    );
    window.press(Key::Escape);
    assert!(!window.says("Why this colour?"));
}

#[test]
fn a_paused_window_stops_repainting_even_with_the_cursor_in_the_rule() {
    for lesson in LESSONS.iter() {
        let mut window = Window::showing(open(&lesson.id));
        window.0.get_by_role(Role::MultilineTextInput).focus();
        window.0.key_press_modifiers(Modifiers::NONE, Key::ArrowDown);
        window.0.run_steps(120);
        let output = window.0.output();
        assert_eq!(
            output.viewport_output[&egui::ViewportId::ROOT].repaint_delay,
            std::time::Duration::MAX,
            "{}",
            lesson.id
        );
    }
}

#[test]
fn a_mark_whose_opacity_is_undefined_is_not_painted() {
    let mut pane = sudut::draw::Pane::new(sudut::draw::Area::UNIT);
    pane.fill(sudut::draw::Area::UNIT.corners(), sudut::draw::Ink::Red, f32::NAN);
    let drawing = sudut::draw::Drawing { panes: vec![pane], ..Default::default() };
    let mut output = sudut::render::headless::Screen::new([100, 100], 1.0).frame(Vec::new(), |ui| {
        let sheet = sudut::render::Sheet::lay_out(ui.ctx(), &drawing, sudut::render::Framing::plain(ui.max_rect()));
        sheet.paint(ui.painter(), ui.scope_id(), None);
    });
    let shapes = std::mem::take(&mut output.shapes);
    output.drop_without_applying_deltas();
    let fills =
        shapes.iter().filter_map(|it| if let egui::Shape::Path(path) = &it.shape { Some(path.fill) } else { None });
    assert_eq!(fills.collect::<Vec<_>>(), [egui::Color32::TRANSPARENT]);
}
