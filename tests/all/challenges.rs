//! Challenges and classic bugs, done in the window as a learner would.

use egui::{Key, accesskit::Role};
use sudut::{lesson::marking::Verdict, sandbox::Sandbox};

use crate::support::{Window, at_challenge, at_step, replace, values};

fn verdict_on(sandbox: &mut Sandbox, old: &str, new: &str) -> Verdict {
    sandbox.edit(sandbox.starting_text());
    replace(sandbox, old, new);
    assert_eq!(sandbox.draft().problem, None);
    sandbox.submit();
    sandbox.attempt().unwrap().verdict.clone().unwrap()
}

#[test]
fn a_wrong_number_gets_its_own_hint_and_a_retry_has_new_numbers() {
    let mut window = Window::showing(at_challenge("vector-angle", "work-it-out"));
    assert!(!window.says("Drag Vector a") && !window.sandbox().is_overlay_on("shadow"));
    let guess = |window: &mut Window, number: f32| {
        window.click_at(window.rect(Role::TextInput, "your guess").center());
        window.type_text(&number.to_string());
        window.press(Key::Enter);
    };
    guess(&mut window, 17.0);
    assert!(window.says("You said 17. The answer is 6.") && window.says("which is the cross product"));
    assert!(window.sandbox().is_overlay_on("shadow") && window.sandbox().solved().is_none());

    window.click("Try with new numbers");
    let (a, b) = (window.values().vec2("a"), window.values().vec2("b"));
    assert!(a != glam::vec2(3.0, -2.0) || b != glam::vec2(4.0, 3.0));
    guess(&mut window, a.dot(b));
    assert!(window.says("You called it") && window.says("The sign alone tells a lot") && window.says("Challenges 1/4"));
}

#[test]
fn a_choice_is_committed_before_the_scene_moves() {
    let mut window = Window::showing(at_challenge("unit-circle", "which-signs"));
    window.press(Key::Space);
    window.click("Both are negative");
    assert_eq!(window.values().number("angle_deg"), 0.0);
    window.click("Lock in my guess");
    window.0.run_steps(90);
    assert_eq!(window.values().number("angle_deg"), 210.0);
    assert!(window.says("You called it"));
}

#[test]
fn an_arrow_is_guessed_by_dragging() {
    let mut window = Window::showing(at_challenge("cos-sin-motion", "where-will-it-be"));
    window.drag(window.on_screen(0, 0.0, 0.0), window.on_screen(0, -300.0, 190.0));
    window.click("Lock in my guess");
    assert!(window.says("You called it"));
}

#[test]
fn a_goal_is_reached_by_dragging_only_what_the_challenge_allows() {
    let mut window = Window::showing(at_challenge("vector-angle", "square-to-the-left"));
    assert!(!window.says("Drag Vector a"));
    window.drag(window.on_screen(0, 1.0, 3.0), window.on_screen(0, 1.0, -2.0));
    assert!(window.says("on the right-hand side"));
    window.drag(window.on_screen(0, 1.0, -2.0), window.on_screen(0, -1.0, 2.0));
    assert!(window.says("Goal reached"));
}

#[test]
fn a_goal_in_time_is_judged_when_its_run_ends() {
    let mut window = Window::showing(at_challenge("cannon", "never-fires"));
    window.sandbox().set("turn_deg", 6.0.into()).unwrap();
    window.0.run_steps(100);
    assert!(!window.says("Goal reached"));
    window.0.run_steps(30);
    assert!(window.says("Goal reached"));
}

#[test]
fn the_worked_solution_comes_last_and_must_be_followed_by_a_retry() {
    let mut window = Window::showing(at_challenge("vector-angle", "any-length"));
    for (button, shown) in [("Hint", "Hint 1 of 2"), ("Hint", "Hint 2 of 2"), ("Show the solution", "Worked solution")]
    {
        assert!(!window.says(shown));
        window.click(button);
        assert!(window.says(shown));
    }
    let mend = |window: &mut Window| {
        replace(window.sandbox(), "cosine = a_dot_b", "cosine = dot(normalize(a), normalize(b))");
        window.settle();
        window.click("Check my rule");
    };
    mend(&mut window);
    assert!(window.says("It passes every test") && window.says("Challenges 0/4"));
    window.click("Try with new numbers");
    mend(&mut window);
    assert!(window.says("Challenges 1/4"));
}

#[test]
fn any_right_rule_passes_and_one_fitted_to_the_screen_fails() {
    let mut sandbox = at_challenge("vector-angle", "write-the-dot");
    let long_way = "(pow(length(a + b), 2.0) - pow(length(a - b), 2.0)) / 4.0";
    assert_eq!(verdict_on(&mut sandbox, "a.x * b.x + ___", long_way), Verdict::Passed);
    for fitted in ["7.0", "a.x * b.x + a.y * 3.0", "round(dot(a, b))"] {
        assert_ne!(verdict_on(&mut sandbox, "a.x * b.x + ___", fitted), Verdict::Passed, "{fitted}");
    }
}

#[test]
fn a_rule_that_passes_is_shown_from_the_start() {
    let mut sandbox = at_challenge("game-loop", "a-fair-race");
    sandbox.run(120);
    assert_eq!(verdict_on(&mut sandbox, "speed / 60.0", "speed * dt"), Verdict::Passed);
    sandbox.run(120);
    assert!((values(&sandbox).number("fast_x") - 300.0).abs() < 0.1);
}

#[test]
fn a_failing_input_is_loaded_and_drawn_beside_the_right_answer() {
    let mut sandbox = at_challenge("cos-sin-motion", "the-up-part");
    let Verdict::Failed { mistake, counterexample: Some(case) } =
        verdict_on(&mut sandbox, "___", "sin(heading) * speed")
    else {
        panic!()
    };
    assert_eq!(mistake.as_deref(), Some("degrees"));
    assert_eq!(Ok(values(&sandbox).get("position").cloned()), case.theirs);
    assert!(case.right.vec2().unwrap().abs_diff_eq(glam::Vec2::from_angle(30_f32.to_radians()) * 250.0, 0.01));
    let titles: Vec<_> = sandbox.picture(None).drawing.panes.iter().filter_map(|pane| pane.title.clone()).collect();
    assert_eq!(titles, ["Your rule", "The right answer"]);
}

#[test]
fn a_bug_is_a_switch_that_shows_its_line_and_leaves_the_learners_own_edit_alone() {
    let mut sandbox = at_step("vector-angle", "free-play");
    replace(&mut sandbox, "let shadow", "// mine\n    let shadow");
    let mut window = Window::showing(sandbox);
    window.click("Bugs");
    assert!(window.values().number("angle_deg").is_nan());
    assert!(
        window.says("✗ let angle_deg = degrees(acos(cosine));")
            && window.says("Line 4 gives 1.0000001")
            && window.says("Line 5: angle_deg becomes undefined")
    );
    window.click("Start with the bug");
    assert_eq!(window.values().number("angle_deg"), 0.0);

    window.click("Start with the bug");
    replace(window.sandbox(), "acos(cosine)", "acos(min(cosine, 1.0))");
    window.settle();
    assert!(window.says("You fixed it"));
    window.click("Steps");
    assert!(window.sandbox().draft().text.contains("// mine"));
}
