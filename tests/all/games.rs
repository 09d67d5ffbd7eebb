//! The three games: their rules, their object files, rewinding, and who has the keys.

use std::{collections::BTreeMap, fs};

use egui::{Key, accesskit::Role};
use glam::{Vec2, vec2};
use sudut::{
    rule::Value,
    sandbox::Sandbox,
    sim::Keys,
    sound::{self, Speaker},
};

use crate::support::{Window, assert_near, at_step, choose, lesson, open, replace, values};

const MINUTE: u32 = 3600;
const FIGHTER_TEXT: &str = "0\n-50 -450 50 -450 50 -350 -50 -350\n2 10 0 6\n7 7 0 0\n1500 100\n0000 0 1\n\
                            n 0 0 1 0 0 0 0 0 0 0 0 0 0\n";

fn keys(names: &str) -> Keys {
    names.split_whitespace().map(|name| Keys::named(name).unwrap()).fold(Keys::default(), Keys::and)
}

fn hold(sandbox: &mut Sandbox, names: &str, ticks: u32) {
    sandbox.hold(keys(names));
    sandbox.run(ticks);
}

fn shooter(pilot: &str, begin_s: f32) -> Sandbox {
    let mut sandbox = open("shoot-em-up");
    choose(&mut sandbox, "pilot", pilot);
    sandbox.set("begin_s", begin_s.into()).unwrap();
    sandbox
}

/// The keys that a person would have to hold, tick by tick, to fly the mission as the autopilot does.
fn winning_keys() -> Vec<Keys> {
    let (mut sandbox, mut held) = (shooter("autopilot", 0.0), Vec::new());
    while held.len() < 5 * MINUTE as usize {
        sandbox.run(1);
        let now = values(&sandbox);
        let (Vec2 { x, y }, buttons) = (now.vec2("heading"), now.vec3("buttons"));
        let named = [(-x, "Left"), (x, "Right"), (y, "Up"), (-y, "Down"), (buttons.x, "Space"), (buttons.y, "X")];
        let down = named.into_iter().chain([(buttons.z, "C")]).filter(|(amount, _)| *amount > 0.0);
        held.push(down.map(|(_, name)| keys(name)).fold(Keys::default(), Keys::and));
        if now.flag("won") {
            break;
        }
    }
    // This press leaves the splash screen.
    held[0] = held[0].and(Keys::SPACE);
    held
}

#[test]
fn a_recorded_play_through_beats_the_boss_and_replays_to_the_same_score() {
    let (mut sandbox, mut has_met_boss) = (open("shoot-em-up"), false);
    for (tick, held) in winning_keys().into_iter().enumerate() {
        sandbox.hold(held);
        sandbox.run(1);
        has_met_boss |= tick % 60 == 0 && values(&sandbox).number("boss_power") > 0.0;
    }
    let (end, ticks) = (values(&sandbox), sandbox.timeline().tick());
    assert!(has_met_boss && end.flag("won") && end.number("score") > 10_000.0, "{end:?}");
    assert!((3 * MINUTE..=5 * MINUTE).contains(&ticks), "{ticks}");

    sandbox.seek(0);
    assert_eq!(values(&sandbox).number("score"), 0.0);
    sandbox.run(ticks);
    assert_eq!(values(&sandbox), end);
}

#[test]
fn holding_still_and_firing_loses_and_space_starts_again() {
    let mut sandbox = open("shoot-em-up");
    hold(&mut sandbox, "Space", 4 * MINUTE);
    assert!(values(&sandbox).flag("lost"));
    hold(&mut sandbox, "", 1);
    hold(&mut sandbox, "Space", 1);
    let fresh = values(&sandbox);
    assert_eq!((fresh.flag("lost"), fresh.number("power"), fresh.number("score")), (false, 2000.0, 0.0));
}

#[test]
fn a_death_can_be_rewound_and_dodged_in_both_games() {
    let mut shooter = at_step("shoot-em-up", "what-hit-me");
    let end = shooter.timeline().tick();
    assert!(values(&shooter).flag("lost"));
    shooter.seek(100);
    hold(&mut shooter, "Left", end - 100);
    assert!(!values(&shooter).flag("lost"));

    let mut snake = open("snake");
    ["Up", "Left", "Down"].into_iter().for_each(|key| hold(&mut snake, key, 18));
    assert!(!values(&snake).flag("alive"));
    snake.seek(36);
    hold(&mut snake, "Up", 18);
    assert_eq!((values(&snake).flag("alive"), values(&snake).vec2("head")), (true, vec2(19.0, 13.0)));
}

#[test]
fn an_edit_to_any_borrowed_rule_changes_the_game_only_while_the_switch_is_on() {
    let edits = [
        ("cos-sin-motion", "position += vec2(across, up)", "position += vec2(across, up) * 0.5"),
        ("hit-test", "boxes_touch = ", "boxes_touch = false && "),
        ("cannon", "cross2(barrel, to_target)", "cross2(to_target, barrel)"),
        ("homing-missile", "missile_deg += allowed_deg", "missile_deg -= allowed_deg"),
        ("sprite-animation", "clock_ms += step_ms", "clock_ms += step_ms * 0.5"),
        ("scrolling", "travelled / depths", "travelled * depths"),
        ("fighter", "unit * steps", "unit * steps * 0.5"),
    ];
    let stage_after = |edits: &BTreeMap<&str, String>, my_rules: bool| {
        let mut sandbox = shooter("autopilot", 175.0);
        sandbox.offer_edits(|id| edits.get(id));
        sandbox.set("my_rules", my_rules.into()).unwrap();
        sandbox.run(480);
        format!("{:?}", sandbox.timeline().world().scene)
    };
    let unedited = stage_after(&BTreeMap::new(), true);
    for (id, old, new) in edits {
        let edited = BTreeMap::from([(id, lesson(id).rule().source().replacen(old, new, 1))]);
        assert!(stage_after(&edited, true) != unedited, "{id}");
        assert!(stage_after(&edited, false) == unedited, "{id}");
    }
}

#[test]
fn one_bullet_destroys_one_enemy_until_the_bug_is_written_in() {
    let mut sandbox = shooter("gunner", 0.0);
    choose(&mut sandbox, "data", "pairs");
    sandbox.set("reload_ticks", 100.0.into()).unwrap();
    let tally = |sandbox: &mut Sandbox| {
        sandbox.restart();
        sandbox.run(60);
        ["hits", "kills"].map(|name| values(sandbox).number(name))
    };
    assert_eq!(tally(&mut sandbox), [1.0, 1.0]);
    replace(&mut sandbox, " && !is_spent", "");
    assert_eq!(tally(&mut sandbox), [1.0, 2.0]);
}

#[test]
fn the_fighter_covers_its_step_in_every_direction_and_stays_in_the_field() {
    let mut random = fastrand::Rng::with_seed(4);
    let mut sandbox = open("fighter");
    choose(&mut sandbox, "data", "solo");
    hold(&mut sandbox, "J I", 10);
    assert_near(values(&sandbox).vec2("position").distance(vec2(0.0, -600.0)), 70.0, 1e-3);
    for _ in 0..60 {
        let held = [(); 2].map(|()| random.choice(["Left", "Right", "Up", "Down", "E", "S", "D", "F"]).unwrap());
        hold(&mut sandbox, &held.join(" "), random.u32(1..150));
        assert!(values(&sandbox).vec2("position").abs().cmple(vec2(900.0, 700.0)).all());
    }
}

#[test]
fn no_run_of_quick_keys_turns_the_snake_back_on_itself() {
    for seed in 0..40 {
        let (mut random, mut sandbox) = (fastrand::Rng::with_seed(seed), open("snake"));
        (0..17).for_each(|_| hold(&mut sandbox, random.choice(["Left", "Right", "Up", "Down", ""]).unwrap(), 1));
        hold(&mut sandbox, "", 19);
        // Two moves are too few to bite the body fairly.
        assert!(values(&sandbox).flag("alive"), "seed {seed}");
    }
}

#[test]
fn a_malformed_object_file_names_the_line_and_the_field_and_the_scene_keeps_what_it_had() {
    let folder = tempfile::tempdir().unwrap();
    let load = |sandbox: &mut Sandbox, name: &str, text: &str| {
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        sandbox.set("data", Value::Text(path.to_str().unwrap().into())).map_err(|fault| fault.to_string())
    };
    let faults = [
        ("a.txt", FIGHTER_TEXT.replace("7 7", "7 fast"), "a.txt:4: `y_step`"),
        (
            "b.txt",
            FIGHTER_TEXT[..FIGHTER_TEXT.find("1500").unwrap()].to_owned(),
            "b.txt:4: The file ends before `power`",
        ),
        ("c.toml", "[[object]]\ntype = 0\npower = \"lots\"".to_owned(), "c.toml:3: `power`"),
        ("d.toml", "[[object]]\ntype = 0\n\nleft_turn = nan".to_owned(), "d.toml:4: `left_turn`"),
        ("e.toml", "[[object]]\npwer = 1".to_owned(), "e.toml:2: `pwer`"),
        ("f.toml", "[[object]]\ncopies = 1001".to_owned(), "f.toml:1:"),
    ];
    for id in ["fighter", "shoot-em-up"] {
        let mut sandbox = open(id);
        let as_saved_on_windows = format!("\u{feff}{}\r\n\r\n", FIGHTER_TEXT.replace('\n', "\r\n"));
        load(&mut sandbox, "good.txt", &as_saved_on_windows).unwrap();
        let before = values(&sandbox);
        assert_eq!((before.number("power"), before.vec2("position")), (1500.0, vec2(0.0, -400.0)), "{id}");
        for (name, text, expected) in &faults {
            let said = load(&mut sandbox, name, text).unwrap_err();
            assert!(said.contains(expected), "{said}");
            assert_eq!(values(&sandbox), before);
        }
    }
}

fn tap_and_wait(window: &mut Window, key: Key) {
    window.press(key);
    window.0.run_steps(20);
}

#[test]
fn keys_reach_a_game_only_while_it_has_the_focus() {
    let mut window = Window::showing(at_step("fighter", "free-play"));
    window.click("Take the keys");
    tap_and_wait(&mut window, Key::F);
    let flown_to = window.values().vec2("position");
    assert!(flown_to.x > 0.0 && window.sandbox().is_playing());

    window.press(Key::Escape);
    assert!(!window.sandbox().is_playing() && window.says("Take the keys"));

    window.click("Take the keys");
    let editor = window.rect(Role::MultilineTextInput, "The rule");
    window.click_at(editor.min + egui::vec2(200.0, 12.0));
    tap_and_wait(&mut window, Key::F);
    tap_and_wait(&mut window, Key::ArrowUp);
    assert!(window.sandbox().is_playing());
    assert_eq!(window.values().vec2("position"), flown_to);
}

#[test]
fn clicking_a_thing_pauses_the_game_and_leads_to_its_lesson() {
    let mut window = Window::showing(at_step("shoot-em-up", "your-rules"));
    window.click("Take the keys");
    window.click_at(window.on_screen(0, 0.0, -560.0));
    assert!(!window.sandbox().is_playing());
    window.click(&sudut::tr!("probe-open-lesson", title = lesson("fighter").title()));
    assert_eq!(window.sandbox().lesson().id, "fighter");
}

#[test]
fn the_cannon_is_heard_in_live_play_but_not_while_scrubbing_or_muted() {
    let mut window = Window::showing(at_step("cannon", "free-play"));
    let (speaker, heard) = Speaker::recording();
    window.0.state_mut().speaker = speaker;
    let play = |window: &mut Window| {
        window.sandbox().set_playing(true);
        window.0.run_steps(70);
        window.sandbox().set_playing(false);
    };
    play(&mut window);
    assert!(heard.try_iter().filter(|&sound| sound == "cannon").count() > 0);
    window.sandbox().seek(50);
    window.settle();
    window.click("Mute");
    play(&mut window);
    assert_eq!(heard.try_iter().count(), 0);
}

#[test]
fn every_sound_that_a_mission_asks_for_is_audible_and_unclipped() {
    let mut sandbox = shooter("autopilot", 165.0);
    sandbox.set_playing(true);
    let heard: std::collections::BTreeSet<_> = sandbox.play(2 * MINUTE).into_iter().collect();
    assert!(heard.len() >= 8, "{heard:?}");
    for name in heard {
        let peak = sound::samples(name).unwrap().iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
        assert!((0.03..=1.0).contains(&peak), "{name} peaks at {peak}");
    }
}

#[test]
fn a_playing_game_keeps_the_keys_from_one_step_to_the_next() {
    let mut window = Window::showing(at_step("fighter", "a-row-of-numbers"));
    window.click("Take the keys");
    window.click("Next");
    tap_and_wait(&mut window, Key::ArrowLeft);
    assert!(window.values().vec2("position").x < 0.0);
}

#[test]
fn the_corner_knob_resizes_the_fighter_though_it_lies_on_its_body() {
    let mut window = Window::showing(at_step("fighter", "easy-to-miss"));
    let corner = window.on_screen(0, 100.0, -500.0) + egui::vec2(-3.0, 3.0);
    window.drag(corner, corner + (window.on_screen(0, 50.0, -550.0) - window.on_screen(0, 100.0, -500.0)));
    let now = window.values();
    assert_eq!((now.vec2("size"), now.vec2("position")), (Vec2::splat(100.0), vec2(0.0, -600.0)));
}
