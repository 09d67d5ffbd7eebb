//! The rule panel, driven with a pointer and keys.

use egui::{Key, Modifiers, accesskit::Role, vec2};
use egui_kittest::kittest::Queryable as _;

use crate::support::{Window, at_step, open, replace};

/// The first lesson, with its speed of `4.0` selected.
fn editing_the_speed() -> Window {
    let mut window = Window::showing(open("first-rule"));
    window.click("Drag the number 4.0");
    window
}

fn text(window: &mut Window) -> String {
    window.sandbox().draft().text.clone()
}

#[test]
fn typing_changes_the_scene_on_the_next_frame() {
    let mut window = editing_the_speed();
    window.0.event(egui::Event::Text("9.5".into()));
    window.0.run_steps(2);
    assert!(window.says("Line 7 gives (9.5, 0.5)"));
}

#[test]
fn a_number_is_dragged_through_zero_and_stays_a_float() {
    let mut window = Window::showing(open("first-rule"));
    window.drag_by(Role::Button, "Drag the number 4.0", vec2(100.0, 0.0));
    assert!(text(&mut window).contains("speed = 6.0;"));
    replace(window.sandbox(), "6.0", "0.5");
    window.settle();
    window.drag_by(Role::Button, "Drag the number 0.5", vec2(-75.0, 0.0));
    assert_eq!(window.values().number("speed"), -1.0);
}

#[test]
fn an_error_is_explained_and_mended_with_one_click() {
    let mut window = Window::showing(at_step("first-rule", "fix-an-error"));
    assert!(window.says("Line 5: Nothing is called sped. Did you mean speed?"));
    window.click("Fix it");
    assert_eq!(text(&mut window), open("first-rule").draft().text);
}

#[test]
fn undo_takes_back_typing_and_a_reset() {
    let mut window = editing_the_speed();
    let original = text(&mut window);
    window.type_text("8.0");
    let edited = text(&mut window);
    window.click("Reset");
    assert_eq!(text(&mut window), original);
    window.click("Undo");
    assert_eq!(text(&mut window), edited);
    window.0.get_by_role(Role::MultilineTextInput).focus();
    window.settle();
    window.0.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    window.settle();
    assert_eq!(text(&mut window), original);
}

#[test]
fn two_visits_to_the_field_are_two_things_to_undo() {
    let mut window = editing_the_speed();
    window.type_text("8.0");
    window.click("Restart");
    window.click("Drag the number 2.0");
    window.type_text("3.0");
    window.click("Undo");
    assert!(text(&mut window).contains("8.0") && text(&mut window).contains("1.0 / 2.0"));
}

#[test]
fn a_name_is_completed_with_tab() {
    let mut window = editing_the_speed();
    window.type_text("cl");
    assert_eq!(window.0.query_all_by_role(Role::ListBoxOption).count(), 2);
    window.press(Key::Tab);
    window.type_text(" * 2.0");
    assert!(text(&mut window).contains("speed = climb * 2.0;"));
}

#[test]
fn a_new_line_starts_as_far_in_as_the_last() {
    let mut window = editing_the_speed();
    window.press(Key::End);
    window.press(Key::Enter);
    window.type_text("speed += 1.0;");
    assert!(text(&mut window).contains("4.0;\n    speed += 1.0;\n"));
}

/// Types all of it in one frame, as on a machine that has stalled.
fn type_at_once(window: &mut Window, typed: &str) {
    let enter = egui::Event::Key {
        key: Key::Enter,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    let event = |character: char| if character == '\n' { enter.clone() } else { egui::Event::Text(character.into()) };
    window.0.input_mut().events.extend(typed.chars().map(event));
    window.settle();
}

#[test]
fn typing_gives_the_same_text_however_it_falls_into_frames() {
    let typed = "\nif speed > climb {\nspeed = climb;\nif true {\n}\n}";
    let wanted = "4.0;\n    if speed > climb {\n        speed = climb;\n        if true {\n        }\n    }\n";
    for split in [0, 1, 13, 14, 19, 20, 30, 35, typed.len() - 1] {
        let mut window = editing_the_speed();
        window.press(Key::End);
        type_at_once(&mut window, &typed[..split]);
        type_at_once(&mut window, &typed[split..]);
        assert!(text(&mut window).contains(wanted), "{split}: {}", text(&mut window));
    }
}

#[test]
fn enter_takes_an_offer_before_the_typing_that_follows_it() {
    let mut window = editing_the_speed();
    window.type_text("cli");
    type_at_once(&mut window, "\n;\nspeed += 1.0");
    assert!(text(&mut window).contains("speed = climb;\n    speed += 1.0;\n"));
}

#[test]
fn an_empty_line_is_indented_by_its_first_letter() {
    let mut window = Window::showing(at_step("tank-controls", "against-the-clock"));
    window.click_at(window.rect(Role::MultilineTextInput, "The rule").left_top() + vec2(2.0, 4.0));
    [Key::ArrowDown; 2].into_iter().for_each(|key| window.press(key));
    window.type_text("tank_deg += 1.0;");
    assert!(text(&mut window).contains("`.\n    tank_deg += 1.0;\n"), "{}", text(&mut window));
}

#[test]
fn hovering_a_word_explains_it() {
    let mut window = Window::showing(open("first-rule"));
    // `var` is ten characters to the left of the number.
    window.0.hover_at(window.rect(Role::Button, "Drag the number 4.0").left_center() - vec2(10.5 * 7.5, 0.0));
    window.0.run_steps(60);
    assert!(window.says("makes a variable"));
}

#[test]
fn line_stepping_reveals_values_in_order_and_shows_the_branch_not_taken() {
    let mut window = Window::showing(open("first-rule"));
    window.click("Line by line");
    assert!(window.says("Line 3 gives 4") && !window.says("Line 4 gives"));
    window.click("Next line");
    window.click("Next line");
    assert!(
        window.says("Line 4 gives false")
            && window.says("Line 5 gives not run")
            && window.says("Line 7 gives")
            && !window.says("Line 8 gives")
    );
}

#[test]
fn removing_a_let_leaves_a_dash_where_it_was_used() {
    let mut sandbox = at_step("vector-angle", "the-shadow");
    replace(&mut sandbox, "let shadow = a_dot_b / length(a);", "");
    assert!(Window::showing(sandbox).says(r"\text{---}"));
}
