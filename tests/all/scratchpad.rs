//! The scratchpad: bare lines in, a picture out, and drags written back into the text.

use egui::accesskit::Role;
use glam::{Vec2, vec2};
use sudut::{
    draw::{Ink, Item},
    lesson::{self, Lesson, Source},
    sandbox::{Hidden, Sandbox, link, progress::Store},
    text::markdown::Block,
};

use crate::support::{LESSONS, Window, assert_near, between, values};

const SUM: &str = "let a = vec2(4, 1);\nlet b = vec2(1, 2);\nlet c = a + b;\n";

fn pad(text: &str) -> Sandbox {
    let mut sandbox = Sandbox::new(Lesson::load(Source::named("scratchpad").unwrap()).unwrap());
    sandbox.edit(text.to_owned());
    sandbox
}

fn items(sandbox: &mut Sandbox) -> Vec<Item> {
    sandbox.picture(None).drawing.panes.iter().flat_map(|pane| pane.items.clone()).collect()
}

fn words(sandbox: &mut Sandbox) -> Vec<String> {
    let text = |item| if let Item::Label { text, .. } | Item::Text { text, .. } = item { Some(text) } else { None };
    items(sandbox).into_iter().filter_map(text).collect()
}

fn arrows(sandbox: &mut Sandbox) -> Vec<(Vec2, Vec2, Ink)> {
    let arrow = |item| if let Item::Arrow { from, to, pen } = item { Some((from, to, pen.ink)) } else { None };
    items(sandbox).into_iter().filter_map(arrow).collect()
}

#[test]
fn it_is_not_in_the_course_and_every_example_runs() {
    assert!(LESSONS.iter().all(|lesson| lesson.id != "scratchpad"));
    let lesson = pad("").lesson().clone();
    assert_eq!(lesson::check(&lesson), []);
    let blocks = lesson.prose.sections.iter().flat_map(|section| &section.blocks);
    let examples: Vec<_> =
        blocks.filter_map(|block| if let Block::Code(text) = block { Some(text) } else { None }).collect();
    assert!(examples.len() > 3);
    for text in examples {
        let mut sandbox = pad(text);
        assert_eq!(sandbox.draft().problem, None, "{text}");
        assert!(arrows(&mut sandbox).len() > 1, "{text}");
    }
}

#[test]
fn a_sum_is_drawn_tip_to_tail_in_the_colours_of_the_code() {
    let mut sandbox = pad(&format!("{SUM}let d = a - 2 * b;\nlet size = length(vec2(3, 4));"));
    let drawn = arrows(&mut sandbox);
    let [a, b, c, d] = ["a", "b", "c", "d"].map(|name| sandbox.lesson().ink_of(name).unwrap());
    assert_eq!(std::collections::HashSet::from([a, b, c, d]).len(), 4);
    for arrow in
        [(Vec2::ZERO, vec2(5.0, 3.0), c), (vec2(4.0, 1.0), vec2(5.0, 3.0), b), (vec2(4.0, 1.0), vec2(2.0, -3.0), b)]
    {
        assert!(drawn.contains(&arrow), "{arrow:?}");
    }
    for label in ["c = (5, 3)", "size = 5"] {
        assert!(words(&mut sandbox).contains(&label.to_owned()), "{label}");
    }
}

#[test]
fn helpers_loops_and_familiar_names_work_in_any_order() {
    let text = "let t = 1 / 4;\nfn twice(v: vec2f) -> vec2f { let a = v * K; return a; }\nconst K = 2.0;\n\
                let a = vec2(1, 2);\nlet b = twice(a) * t;\nlet distance = length(b * 2);\nlet p = array(a, b)[1];";
    let seen = values(&pad(text));
    assert_eq!((seen.number("t"), seen.vec2("a"), seen.vec2("p")), (0.25, vec2(1.0, 2.0), vec2(0.5, 1.0)));
    assert_near(seen.number("distance"), 5_f32.sqrt(), 1e-6);

    let mut counted = pad("let n = 3;\nvar p = vec2(0, 0);\nfor (var i = 0; i < n; i++) { p += vec2(1, 2); }");
    counted.drag("n", 4.0.into());
    assert_eq!(values(&counted).vec2("p"), vec2(4.0, 8.0));
}

#[test]
fn errors_and_line_values_keep_their_lines() {
    let good = "let a = vec2(1, 2);\n\nfn f(x: f32) -> f32 {\n    return x * 3.0;\n}\nlet k = f(2); let j = 1;\nlet b = a * k;";
    let lines: Vec<usize> = pad(good).picture(None).seen.trace.iter().map(|event| event.line).collect();
    assert_eq!(lines, [1, 4, 6, 6, 7]);
    let slips = [
        ("x * 3.0", "y * 3.0", 4),
        ("a * k", "a * kk", 7),
        ("a * k;", "a * k", 7),
        ("vec2(1, 2);", "vec2(1, 2)", 1),
        ("f(2)", "f(2", 6),
        ("let b = a * k;", "if k > 0.0 {", 7),
        ("let b = a * k;", "loop { if k < 0.0 { break; } }", 7),
    ];
    for (old, new, line) in slips {
        assert_eq!(
            pad(&good.replace(old, new)).draft().problem.as_ref().map(|problem| problem.line),
            Some(line),
            "{new}"
        );
    }
    let text = "let speed = 2;\nlet v = vec2(1, 2) * sped;";
    assert_eq!(pad(text).draft().problem.as_ref().unwrap().mend(text).unwrap(), text.replace("sped", "speed"));
}

#[test]
fn no_half_typed_text_breaks_it() {
    let text = "// é\nlet a = vec2(-1, 2); /* 0..1 */\nfn f() -> f32 { return t; }\nvar k = 40; // 1..\nlet b = -a + a * f() - a / k;";
    let mut sandbox = pad("");
    for (cut, character) in text.char_indices() {
        for broken in [text[..cut].to_owned(), format!("{}{}", &text[..cut], &text[cut + character.len_utf8()..])] {
            sandbox.edit(broken.clone());
            sandbox.drag("k", 1.0.into());
            assert!(sandbox.picture(None).drawing.panes[0].frame.size().min_element() > 0.0, "{broken}");
            assert!(sandbox.draft().problem.iter().all(|problem| problem.line <= 5), "{broken}");
        }
    }
}

#[test]
fn a_drag_changes_only_its_own_numbers_and_the_view_holds_the_result() {
    let mut random = fastrand::Rng::with_seed(6);
    let mut sandbox = pad("let a = vec2(4, -1); // mine\nlet b = a * 2;");
    for _ in 0..40 {
        let reach = 10_f32.powi(random.i32(-2..4));
        let to = vec2(between(&mut random, -reach, reach), between(&mut random, -reach, reach));
        sandbox.drag("a", to.into());
        assert!(values(&sandbox).vec2("b").abs_diff_eq(to * 2.0, reach * 2e-5));
        assert!(sandbox.draft().text.ends_with("); // mine\nlet b = a * 2;"));
        let frame = sandbox.picture(None).drawing.panes[0].frame;
        assert!(
            frame.contains(to * 2.0) && frame.contains(Vec2::ZERO) && frame.size().max_element() < 5.0 * to.length()
        );
    }
}

#[test]
fn a_slider_keeps_its_ends_however_far_it_goes() {
    let mut sandbox = pad("let speed = 60;\nlet k = 1.5;");
    sandbox.drag("speed", 2.0.into());
    sandbox.drag("speed", 3.0.into());
    sandbox.drag("k", (-2.0).into());
    assert_eq!(sandbox.draft().text, "let speed = 3; // 0..100\nlet k = -2.0;");
}

#[test]
fn time_plays_leaves_a_trail_and_a_long_drag_fits_a_short_link() {
    let mut sandbox = pad("let r = 2;\nlet p = direction(t) * r;");
    assert!(sandbox.is_playing() && !pad(SUM).is_playing());
    for frame in 1..=600 {
        sandbox.play(1);
        sandbox.drag("r", (frame as f32 / 200.0).into());
    }
    assert!(values(&sandbox).vec2("p").abs_diff_eq(Vec2::from_angle(10.0) * 3.0, 1e-4));
    let drawn = items(&mut sandbox);
    let Some(Item::Line { points, .. }) = drawn.first() else { panic!("there is no trail") };
    assert!(points.len() > 100 && points.iter().all(|point| (point.length() - 3.0).abs() < 1e-4));

    sandbox.hide(Hidden::Value("p".into()), true);
    let link = link::write(&sandbox, link::NO_BASE).unwrap();
    assert!(link.len() < 300, "{link}");
    let mut opened = Sandbox::restore(pad("").lesson().clone(), &link::read(&link).unwrap(), &[]).unwrap().finish();
    assert_eq!((values(&opened), arrows(&mut opened)), (values(&sandbox), arrows(&mut sandbox)));
    assert!(words(&mut opened).contains(&"p = (?, ?)".to_owned()));
    opened.seek(60);
    assert!(values(&opened).vec2("p").abs_diff_eq(Vec2::from_angle(1.0) * 3.0, 1e-4));
}

#[test]
fn a_teacher_opens_it_types_drags_and_finds_it_again() {
    let mut window = Window::with_store([1440.0, 900.0], Store::default());
    window.click("Scratchpad");
    window.type_text("let a = vec2(4, 2); let k = 1; let c = a * k;");
    window.0.run_steps(90);
    window.drag(window.on_screen(0, 4.0, 2.0), window.on_screen(0, 2.0, 1.0));
    window.drag_by(Role::Button, "Drag k", egui::vec2(400.0, 0.0));
    let text = window.sandbox().draft().text.clone();
    assert_eq!(window.values().vec2("c"), vec2(10.0, 5.0), "{text}");

    window.click("Orbit");
    assert!(window.sandbox().is_playing());
    window.click("Undo");
    window.click("All lessons");
    window.click("Scratchpad");
    assert_eq!(window.sandbox().draft().text, text);
}
