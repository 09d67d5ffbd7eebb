//! Opening a model of a million triangles in the real window.

use std::{f32::consts::TAU, fmt::Write as _, sync::Arc};

use sudut::lesson::Lesson;

use crate::{
    measure::{row, table},
    window::Window,
};

const RINGS: u32 = 1000;
const SIDES: u32 = 500;

fn torus_obj() -> String {
    let (mut text, grid) = (String::new(), || (0..RINGS).flat_map(|ring| (0..SIDES).map(move |side| (ring, side))));
    for (ring, side) in grid() {
        let (around, across) = (TAU * ring as f32 / RINGS as f32, TAU * side as f32 / SIDES as f32);
        let reach = 1.0 + 0.4 * across.cos();
        _ = writeln!(text, "v {:.6} {:.6} {:.6}", reach * around.cos(), reach * around.sin(), 0.4 * across.sin());
    }
    for (ring, side) in grid() {
        let [a, b, c, d] =
            [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(i, j)| (ring + i) % RINGS * SIDES + (side + j) % SIDES + 1);
        _ = writeln!(text, "f {a} {b} {c}\nf {a} {c} {d}");
    }
    text
}

pub fn report(_: &[Arc<Lesson>]) {
    let folder = tempfile::tempdir().expect("a folder");
    let path = folder.path().join("torus.obj");
    std::fs::write(&path, torus_obj()).expect("there is room");
    let Some(window) = Window::sudut(&["shading", "--set", &format!("mesh={}", path.display())]) else {
        return println!("\nSkipped the model: there is no display.");
    };
    table("An OBJ file of a million triangles", &["Lesson", "Start to first frame, ms", "Peak MB"]);
    row("`shading`", &[window.start_ms, window.peak_mb()]);
}
