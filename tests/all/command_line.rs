//! The built program, run as a teacher would run it.

use std::{fs, path::Path, process::Command};

use serde_json::{Value, json};

pub fn sudut(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(binary());
    command
        .current_dir(folder)
        .args(arguments.split_whitespace())
        .env("XDG_RUNTIME_DIR", folder)
        .env("SUDUT_HOME", folder);
    command
}

#[track_caller]
pub fn printed(folder: &Path, arguments: &str) -> String {
    let output = sudut(folder, arguments).output().unwrap();
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
pub fn json_in(folder: &Path, arguments: &str) -> Value {
    serde_json::from_str(&printed(folder, arguments)).unwrap()
}

/// `SUDUT_BINARY` points the tests at another build, such as an installed one.
pub fn binary() -> std::ffi::OsString {
    std::env::var_os("SUDUT_BINARY").unwrap_or_else(|| env!("CARGO_BIN_EXE_sudut").into())
}

fn json(arguments: &str) -> Value {
    json_in(&std::env::temp_dir(), arguments)
}

#[track_caller]
pub fn refusal(mut command: Command) -> String {
    let output = command.output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(matches!(output.status.code(), Some(1 | 2)) && !said.contains("panicked"), "{command:?}: {said}");
    said
}

#[test]
fn list_describes_each_lesson() {
    let lessons = json("list --json");
    let cannon = lessons.as_array().unwrap().iter().find(|lesson| lesson["id"] == "cannon").unwrap();
    assert_eq!((&cannon["chapter"], &cannon["languages"]), (&json!("vectors"), &json!(["en", "id", "ar"])));
    assert_eq!(
        cannon["params"][0],
        json!({ "id": "turn_deg", "title": "Turn step", "default": 1.5, "min": 0.0, "max": 10.0 })
    );
    for list in ["overlays", "steps", "challenges", "bugs"] {
        assert!(cannon[list][2]["id"].is_string(), "{list}");
    }
}

#[test]
fn run_prints_vectors_as_arrays_choices_by_name_and_undefined_as_null() {
    let got = json("run vector-angle --set a=0,0 --set b=0.1,-4");
    assert_eq!(
        (&got["b"], &got["angle_deg"], &got["signed_angle_deg"], &got["dot"]),
        (&json!([0.1, -4.0]), &json!(null), &json!(null), &json!(0.0))
    );
    assert_eq!(json("run cannon --set method=east-west")["method"], "east-west");
    assert_eq!(
        json("run cos-sin-motion --set speed=500 --set angle_deg=0 --ticks 2")["position"],
        json!([1000.0, 0.0])
    );
}

#[test]
fn keys_are_held_for_exactly_the_ticks_given() {
    assert_eq!(json("run cannon --ticks 10 --key Left@1 --key down@4..6")["target"], json!([475.0, 125.0]));
}

#[test]
fn csv_has_a_row_for_each_tick() {
    let text = printed(&std::env::temp_dir(), "run first-rule --ticks 3 --csv");
    let rows: Vec<Vec<&str>> = text.lines().map(|row| row.split(',').collect()).collect();
    let column = rows[0].iter().position(|name| *name == "position.x").unwrap();
    assert_eq!(
        rows[1..].iter().map(|row| (row[0], row[column])).collect::<Vec<_>>(),
        [("0", "0"), ("1", "4"), ("2", "8"), ("3", "12")]
    );
}

#[test]
fn a_bug_sets_its_scene_up_and_fails() {
    assert_eq!(json("run vector-angle --bug no-clamp")["angle_deg"], json!(null));
    assert_eq!(json("run cannon --bug shaking --ticks 300")["shots"], 0);
    assert_eq!(json("run first-rule --bug half-is-zero --ticks 200")["position"][0], 400.0);
}

#[test]
fn a_rule_file_gives_the_same_result_however_it_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let rule = "// café\nfn fly() {\n\tposition.x += 3.0;\n}";
    let windows = format!("\u{feff}{}", rule.replace('\n', "\r\n"));
    for bytes in [
        rule.as_bytes().to_vec(),
        windows.as_bytes().to_vec(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        fs::write(folder.path().join("mine.wgsl"), bytes).unwrap();
        assert_eq!(json_in(folder.path(), "run first-rule --code mine.wgsl --ticks 2")["position"], json!([6.0, 0.0]));
    }
}

#[test]
fn a_users_png_sets_the_sprites_size_even_when_it_is_too_big_for_a_texture() {
    let folder = tempfile::tempdir().unwrap();
    image::GrayImage::new(5000, 3).save(folder.path().join("wide.png")).unwrap();
    let got = json_in(folder.path(), "run sprite-uv --set image=wide.png --set position=10,20");
    assert_eq!((&got["image_size"], &got["vertices"][2]), (&json!([5000.0, 3.0]), &json!([5010.0, 23.0])));
}

#[test]
fn bad_input_gets_one_message_that_names_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("typo.wgsl"), "fn fly() {\n    position.x += sing(1.0);\n}").unwrap();
    fs::write(
        folder.path().join("endless.wgsl"),
        "fn fly() {\n    position.x += 1.0;\n    while position.x > 5.0 {}\n}",
    )
    .unwrap();
    fs::write(folder.path().join("cut.png"), b"\x89PNG\r\n\x1a\n\0\0").unwrap();
    let cases = [
        ("rnu cannon", "Did you mean `run`?"),
        ("run sprite-uv --set image=harbor", "Did you mean `harbour`?"),
        ("run first-rule --bug half-is-zero --code endless.wgsl", "which endless.wgsl does not have"),
        ("run canon", "Did you mean `cannon`?"),
        ("run cannon --set turn_dge=2", "Did you mean `turn_deg`?"),
        ("run cannon --set method=east", "Did you mean `east-west`?"),
        ("run cannon --set turn_deg=NaN", "takes a number"),
        ("run cannon --set turn_deg=1,5", "with a point for decimals"),
        ("run cannon --set turn_deg=-1", "must be from 0 to 360"),
        ("run cannon --set target=5", "takes 2 numbers"),
        ("run cannon --set pool_size=2.5", "a whole number"),
        ("run cannon --set turn_deg", "is written like"),
        ("run cannon --key Lfet@1", "Did you mean `Left`?"),
        ("run cannon --key Left@0", "is written like"),
        ("run cannon --step fier", "Did you mean `fire`?"),
        ("run cannon --bug nope", "mirror-image, shaking, the-long-way"),
        ("run cannon --overlay grid=maybe", "grid=off"),
        ("run first-rule --code typo.wgsl", "typo.wgsl:2: Nothing is called `sing`"),
        ("run first-rule --code endless.wgsl --ticks 9", "Line 3: This loop was stopped"),
        ("run first-rule --code missing.wgsl", "Cannot read missing.wgsl"),
        ("run sprite-uv --set image=cut.png", "damaged"),
        ("run sprite-uv --set image=typo.wgsl", "not a PNG"),
        ("render cannon --out a.png --size 0x5", "each side from 16"),
        ("render cannon --out a.bmp", "should end in `.png`"),
        ("probe cannon --pixel 1280,0", "to `1279,719`"),
    ];
    for (arguments, cause) in cases {
        let said = refusal(sudut(folder.path(), arguments));
        assert!(said.contains(cause) && said.lines().count() == 1, "{arguments}: {said}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_or_no_driver_it_says_what_to_do() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = sudut(folder.path(), "");
    window.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    assert!(refusal(window).contains("sudut render"));
    let mut render = sudut(folder.path(), "render cannon --out a.png");
    // Linux has no Metal.
    render.env("WGPU_BACKEND", "metal");
    assert!(refusal(render).contains("mesa-vulkan-drivers"));
}

#[test]
fn probe_gives_a_sprites_texels_weights_and_blend_with_no_gpu() {
    let folder = tempfile::tempdir().unwrap();
    image::RgbaImage::from_pixel(200, 200, image::Rgba([200, 100, 0, 128]))
        .save(folder.path().join("glass.png"))
        .unwrap();
    let got = json_in(folder.path(), "probe sprite-uv --set image=glass.png --overlay grid=off --pixel 900,390");
    let working = got["layers"].as_array().unwrap().last().unwrap()["working"].as_array().unwrap().clone();
    let weights: f64 = working
        .iter()
        .filter(|step| step["id"] == "texel")
        .map(|step| step["values"]["weight"].as_f64().unwrap())
        .sum();
    assert!((weights - 1.0).abs() < 1e-5);
    let behind = &working.last().unwrap()["values"]["behind"];
    for (channel, source) in [200.0, 100.0, 0.0].into_iter().enumerate() {
        let expected = (source * 128.0 + behind[channel].as_f64().unwrap() * 127.0) / 255.0;
        assert!((got["color"][channel].as_f64().unwrap() - expected).abs() <= 1.0);
    }
}
