//! A user's own model or picture on its way through a lesson.

use std::{f32::consts::TAU, fmt::Write as _};

use sudut::{
    draw::Item,
    import::{Kind, Upload},
    sandbox::{Sandbox, document::Document},
};

use crate::{
    import::dropped,
    support::{Window, at_step, choose, values},
};

/// A ball with twice as many faces as vertices, near enough.
fn ball(rows: usize) -> Upload {
    let (mut obj, columns) = (String::new(), 2 * rows);
    for (row, column) in (0..=rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let [down, round] = [row, column].map(|step| step as f32 / columns as f32 * TAU);
        writeln!(obj, "v {} {} {}", down.sin() * round.sin(), down.cos(), down.sin() * round.cos()).unwrap();
        let at = |row: usize, column: usize| row * columns + column % columns + 1;
        if row > 0 && column + 1 == columns {
            for column in 0..columns {
                let [a, b, c, d] = [(row - 1, column), (row, column), (row, column + 1), (row - 1, column + 1)]
                    .map(|(row, column)| at(row, column));
                writeln!(obj, "f {a} {b} {c} {d}").unwrap();
            }
        }
    }
    dropped(Kind::Mesh, &[("ball.obj", obj.as_bytes())]).unwrap()
}

fn on_each_step(sandbox: &mut Sandbox, param: &str) -> Vec<String> {
    let on_step = |step| {
        sandbox.enter_step(step);
        values(sandbox).text(param).to_owned()
    };
    (0..6).map(on_step).collect()
}

#[test]
fn a_model_stays_on_every_step_and_out_of_challenges_until_another_is_picked() {
    let mut sandbox = at_step("shading", "gouraud");
    sandbox.set_file("mesh", ball(4)).unwrap();
    assert_eq!(on_each_step(&mut sandbox, "mesh"), ["ball.obj"; 6]);
    sandbox.enter_challenge(0, 0);
    assert_eq!(values(&sandbox).text("mesh"), "cube");
    sandbox.enter_bug(0, true);
    assert_eq!(values(&sandbox).text("mesh"), "sphere");

    sandbox.enter_step(3);
    let saved = Document::of_scene(&sandbox, "").unwrap();
    let mut reopened = saved.replay(&saved.slides[0]).unwrap().finish();
    assert_eq!(on_each_step(&mut reopened, "mesh"), ["ball.obj"; 6]);

    choose(&mut sandbox, "mesh", "cube");
    assert_eq!(on_each_step(&mut sandbox, "mesh"), ["sphere", "sphere", "sphere", "sphere", "knot", "torus"]);
}

#[test]
fn a_step_about_one_picture_keeps_it() {
    let mut png = std::io::Cursor::new(Vec::new());
    image::RgbaImage::new(4, 4).write_to(&mut png, image::ImageFormat::Png).unwrap();
    let mut sandbox = at_step("texture-sampling", "one-texel");
    sandbox.set_file("image", dropped(Kind::Image, &[("a.png", png.get_ref())]).unwrap()).unwrap();
    assert_eq!(on_each_step(&mut sandbox, "image"), ["a.png", "a.png", "a.png", "weave", "atlas", "a.png"]);
}

#[test]
fn a_step_with_no_choice_of_model_gains_one() {
    let mut window = Window::showing(at_step("shading", "gouraud"));
    assert!(!window.says("Your own…"));
    window.sandbox().set_file("mesh", ball(4)).unwrap();
    window.press(egui::Key::PageDown);
    assert!(window.says("ball.obj") && !window.says("Detail"));
    window.click("Torus");
    assert!(window.says("Detail"));
}

#[test]
fn the_dots_on_a_fine_model_are_in_proportion_and_the_pixels_have_most() {
    for rows in [20, 40, 100] {
        let mut sandbox = at_step("shading", "three-ways");
        sandbox.set_file("mesh", ball(rows)).unwrap();
        let panes = &sandbox.picture(None).drawing.panes;
        let [faces, vertices, pixels] = [1, 3, 5]
            .map(|pane| panes[pane].items.iter().filter(|item| matches!(item, Item::Dot { .. })).count() as f32);
        assert!((1.6..2.4).contains(&(faces / vertices)) && pixels > 2.0 * faces, "{faces} {vertices} {pixels}");
    }
}
