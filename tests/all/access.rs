//! Keyboards, screen readers, contrast, colour blindness and reduced motion.

use egui::{Color32, Key, Modifiers, accesskit::Role};
use egui_kittest::kittest::{NodeT as _, Queryable as _};
use glam::{Mat3, Vec3};
use sudut::{
    draw::Ink,
    render::Palette,
    sandbox::{
        Hidden, Sandbox,
        progress::{Change, Store},
    },
};

use crate::support::{LESSONS, Window, at_step, open};

const PALETTES: [&Palette; 3] = [&Palette::DARK, &Palette::LIGHT, &Palette::PROJECTOR];

fn linear(color: Color32) -> Vec3 {
    let [red, green, blue, _] = egui::Rgba::from(color).to_array();
    Vec3::new(red, green, blue)
}

/// As WCAG 2 defines it.
fn contrast(a: Color32, b: Color32) -> f32 {
    let [a, b] = [a, b].map(|color| linear(color).dot(Vec3::new(0.2126, 0.7152, 0.0722)) + 0.05);
    a.max(b) / a.min(b)
}

#[test]
fn all_text_meets_wcag_aa_on_all_that_it_is_set_on() {
    assert!((contrast(Color32::from_gray(0x76), Color32::WHITE) - 4.54).abs() < 0.01);
    for palette in PALETTES {
        let &Palette { strong, text, muted, accent_ink, good, warning, bad, keyword, .. } = palette;
        let inks = Ink::QUANTITIES.into_iter().chain([Ink::Bounds]).map(|ink| palette.ink(ink));
        let card = palette.panel.lerp_to_gamma(accent_ink, 0.1);
        for color in [strong, text, muted, accent_ink, good, warning, bad, keyword].into_iter().chain(inks) {
            for behind in [palette.scene, palette.panel, palette.well, card] {
                assert!(contrast(color, behind) >= 4.5, "{color:?} on {behind:?}");
            }
        }
        for (color, behind) in
            [(palette.on_accent, palette.accent), (muted, palette.raised), (muted, palette.accent_wash)]
        {
            assert!(contrast(color, behind) >= 4.5, "{color:?} on {behind:?}");
        }
        assert!(Ink::QUANTITIES.into_iter().all(|ink| contrast(palette.mark(ink), palette.scene) >= 3.0));
        assert!(contrast(palette.edge, palette.panel) >= 3.0 && contrast(palette.accent, palette.panel) >= 3.0);
    }
}

#[test]
fn every_two_quantities_look_different_under_each_kind_of_colour_blindness() {
    let by_rows = |rows: [[f32; 3]; 3]| Mat3::from_cols_array_2d(&rows).transpose();
    // Machado, Oliveira and Fernandes (2009): no red, no green and no blue cones.
    let eyes = [
        by_rows([[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]]),
        by_rows([[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]]),
        by_rows([[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]]),
    ];
    // In Ottosson's Oklab, a distance of 0.02 can just be noticed.
    let cones = by_rows([[0.41222, 0.53633, 0.05145], [0.2119, 0.6807, 0.1074], [0.0883, 0.28172, 0.62998]]);
    let opponents = by_rows([[0.21045, 0.79362, -0.00407], [1.978, -2.42859, 0.45059], [0.0259, 0.78277, -0.80868]]);
    for (palette, eye) in PALETTES.into_iter().flat_map(|palette| eyes.map(|eye| (palette, eye))) {
        let seen = |color| opponents * (cones * (eye * linear(color)).clamp(Vec3::ZERO, Vec3::ONE)).map(f32::cbrt);
        for (index, &ink) in Ink::QUANTITIES.iter().enumerate() {
            for &other in &Ink::QUANTITIES[..index] {
                for color in [Palette::ink, Palette::mark] {
                    let apart = seen(color(palette, ink)).distance(seen(color(palette, other)));
                    assert!(apart >= 2.0 * 0.02, "{ink:?} and {other:?}");
                }
            }
        }
    }
}

#[test]
fn in_every_lesson_tab_reaches_only_named_things_and_arrow_keys_move_every_handle() {
    let mut window = Window::with_store([1440.0, 1000.0], Store::default());
    for lesson in LESSONS.iter() {
        window.show(Sandbox::new(lesson.clone()));
        let focusable = window.0.query_all_by(|node| node.data().supports_action(egui::accesskit::Action::Focus));
        for node in focusable.map(|node| node.accesskit_node()) {
            assert!(node.label().is_some_and(|name| !name.is_empty()), "{}: {:?}", lesson.id, node.role());
        }
        let is_handle = |node: &egui_kittest::kittest::AccessKitNode<'_>| {
            node.label().is_some_and(|name| name.starts_with("Drag ") && !name.starts_with("Drag the number"))
        };
        // The first few stand for the rest of a list.
        for index in 0..window.0.query_all_by(is_handle).count().min(4) {
            let before = window.sandbox().timeline().world().values.clone();
            let Some(handle) = window.0.query_all_by(is_handle).nth(index) else { break };
            let name = handle.accesskit_node().label();
            handle.focus();
            window.0.run_steps(2);
            let moves = [Key::ArrowRight, Key::ArrowUp, Key::ArrowLeft, Key::ArrowDown].into_iter().any(|key| {
                window.0.key_press(key);
                window.0.step();
                window.sandbox().timeline().world().values != before
            });
            assert!(moves, "{}: {name:?}", lesson.id);
        }
    }
}

#[test]
fn a_handle_goes_the_way_of_the_arrow_key_and_keeps_the_focus() {
    let mut window = Window::showing(open("vector-angle"));
    let start = window.values().vec2("b");
    // The way there leads through the rule, which must let Tab go by.
    let is_reached = (0..150).any(|_| {
        window.0.key_press(Key::Tab);
        window.0.step();
        window.0.get_by_label("Drag Vector b").is_focused()
    });
    assert!(is_reached && !window.sandbox().is_edited());
    window.settle();
    [Key::ArrowUp, Key::ArrowUp, Key::ArrowLeft].into_iter().for_each(|key| window.press(key));
    let moved = window.values().vec2("b") - start;
    assert!(moved.x < 0.0 && moved.y > -moved.x && moved.length() < 1.0, "{moved}");
}

#[test]
fn the_keyboard_probes_a_pixel_and_turns_a_3d_view() {
    let mut window = Window::showing(open("shading"));
    window.0.get_all_by_role(Role::Canvas).next().unwrap().focus();
    window.settle();
    let orbit = window.values().vec2("orbit");
    window.0.key_press_modifiers(Modifiers::SHIFT, Key::ArrowRight);
    window.settle();
    assert!(window.values().vec2("orbit").x != orbit.x);
    window.press(Key::Enter);
    assert!(window.says("A mesh with flat shading"));
}

#[test]
fn the_description_follows_the_scene_and_keeps_a_teachers_secret() {
    let mut window = Window::showing(open("vector-angle"));
    window.sandbox().set("a", glam::vec2(17.0, 20.0).into()).unwrap();
    window.sandbox().set("b", glam::vec2(23.0, 17.0).into()).unwrap();
    window.0.run_steps(60);
    assert!(window.0.state().description().contains("dot is 731.") && window.says("dot is 731."));
    window.sandbox().hide(Hidden::Value("dot".into()), true);
    window.0.step();
    let description = window.0.state().description();
    assert!(description.contains("dot is hidden.") && description.contains("(17, 20)") && !description.contains("731"));
}

#[test]
fn with_reduced_motion_nothing_moves_until_play_is_pressed() {
    let mut store = Store::default();
    store.change(Change::ReduceMotion(true));
    let mut window = Window::with_store([1440.0, 900.0], store);
    let mut sandbox = at_step("cannon", &open("cannon").lesson().spec.steps.keys()[0]);
    sandbox.enter_step(0);
    assert!(sandbox.is_playing());
    window.show(sandbox);
    // `run` panics if the window keeps asking to be painted.
    assert!(window.0.run() < 5);
    let tick = window.sandbox().timeline().tick();
    window.click("Play");
    assert!(window.sandbox().timeline().tick() > tick);
}

#[test]
fn a_focused_pane_can_be_panned_right_out_of_sight() {
    for lesson in LESSONS.iter() {
        let mut window = Window::showing(Sandbox::new(lesson.clone()));
        window.0.get_all_by_role(Role::Canvas).next().unwrap().focus();
        window.0.step();
        window.sandbox().cameras.iter_mut().for_each(|camera| camera.pan.x = 1e5);
        window.press(Key::ArrowLeft);
        window.click("Reset the view");
        assert_eq!(window.sandbox().cameras[0].pan.x, 0.0, "{}", lesson.id);
    }
}
