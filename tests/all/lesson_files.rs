//! A lesson in a folder goes through the same loader, and `sudut check` finds what is wrong with it.

use std::{fs, path::Path};

use crate::command_line::{json_in, printed, refusal, sudut};

const FILES: [&str; 3] = ["lesson.toml", "rule.wgsl", "en.md"];

/// A copy of the lesson that is kept as an example of format 1.
fn copy() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for file in FILES {
        fs::copy(
            Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/lesson-1").join(file),
            folder.path().join(file),
        )
        .unwrap();
    }
    folder
}

#[test]
fn a_lesson_folder_in_format_1_checks_and_runs_however_it_was_saved() {
    let folder = copy();
    for _ in 0..2 {
        assert!(printed(folder.path(), "check .").contains(": ok"));
        assert_eq!(json_in(folder.path(), "run . --set speed=3 --ticks 10")["position"][0], 30.0);
        for path in FILES.map(|file| folder.path().join(file)) {
            fs::write(
                &path,
                format!(
                    "\u{feff}{}",
                    fs::read_to_string(&path)
                        .unwrap()
                        .trim_end()
                        .replace("    position +=", "\tposition  +=")
                        .replace('\n', "\r\n")
                ),
            )
            .unwrap();
        }
    }
}

#[test]
fn each_kind_of_fault_is_reported_with_its_file_and_line() {
    // The file to change, the change, the text on the line that should be blamed, and what should be said.
    let cases = [
        ("lesson.toml", ", range =", ", rnage =", "rnage", "unknown field `rnage`"),
        ("lesson.toml", "format = 1", "format = 2\nnew = 1", "format", "format 2"),
        (
            "lesson.toml",
            "to = \"position + velocity",
            "to = \"position + velocty",
            "velocty",
            "Did you mean `velocity`?",
        ),
        ("lesson.toml", "controls = [\"speed\"]", "controls = [\"sped\"]", "sped", "Did you mean `speed`?"),
        (
            "lesson.toml",
            "replace = \"position -= velocity\"",
            "replace = \"position += velocity * 1.0\"",
            "[bugs.",
            "does not change the value",
        ),
        ("lesson.toml", "abs(position.x - 300.0) < 5.0", "position.x > 0.0", "[challenges.arrive", "solved before"),
        ("lesson.toml", "solution = { speed = 5 }", "solution = { speed = 4 }", "[challenges.arrive", "does not pass"),
        (
            "lesson.toml",
            "upwards = \"vec2(0.0, speed)\"",
            "upwards = \"vec2(speed, 0.0)\"",
            "[challenges.write",
            "known wrong answer",
        ),
        ("lesson.toml", "max = [450, 150]", "max = [-50, 150]", "frame", "must be above"),
        ("lesson.toml", "within = 10", "within = 4000000000", "within", "3600 ticks at most"),
        ("lesson.toml", "position = [0, 0]", "position = [0, 0]\ntarget = 1", "target", "cannot use the name"),
        ("lesson.toml", "default = 2", "default = \"2\"", "default", "no quotes"),
        ("lesson.toml", "range = [0, 10]", "range = [10, 0]", "default", "low to high"),
        ("lesson.toml", "[\"position\"]", "[\"positio\"]", "positio\"", "Did you mean `position`?"),
        ("lesson.toml", "overlay = \"trail\"", "overlay = \"trai\"", "trai\"", "Did you mean `trail`?"),
        ("lesson.toml", "size = 60", "size = \"velocity * 2.0\"", "size", "must be a number"),
        ("rule.wgsl", "0.0);", "0.0); let half = 1/2;", "1/2", "drops the remainder"),
        ("en.md", "second}$$", "second}", "second}", "looks like a formula"),
        ("rule.wgsl", "vec2(speed", "vec2(spede", "spede", "Did you mean `speed`?"),
        ("en.md", "`=position.x`", "`=positon.x`", "positon", "Did you mean `position`?"),
        ("en.md", "\\times", "\\tims", "tims", "cannot be typeset"),
    ];
    for (file, old, new, blamed, words) in cases {
        let folder = copy();
        let text = fs::read_to_string(folder.path().join(file)).unwrap();
        assert!(text.contains(old), "{old}");
        let changed = text.replacen(old, new, 1);
        fs::write(folder.path().join(file), &changed).unwrap();
        let line = 1 + changed.lines().position(|line| line.contains(blamed)).unwrap();
        let said = refusal(sudut(folder.path(), "check ."));
        assert!(said.contains(&format!("{file}:{line}: ")) && said.contains(words), "{new}: {said}");
    }
}

#[test]
fn a_solution_can_name_a_choice() {
    let folder = copy();
    let replace = |file: &str, old: &str, new: &str| {
        let path = folder.path().join(file);
        fs::write(&path, fs::read_to_string(&path).unwrap().replace(old, new)).unwrap();
    };
    let gear = "[params]\ngear = { kind = \"choice\", default = \"low\", choices = [\"low\", \"high\"] }";
    replace("lesson.toml", "[params]", gear);
    replace("lesson.toml", "< 5.0\", solution = {", "< 5.0 && gear == HIGH\", solution = { gear = \"HIGH\",");
    replace("en.md", "- speed: Speed", "- speed: Speed\n- gear: Gear\n- gear/low: Low\n- gear/high: High");
    assert!(printed(folder.path(), "check .").contains(": ok"));
}
