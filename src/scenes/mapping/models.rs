//! Models whose UVs wrap a picture twice as wide as it is tall once around them. Each is convex, so drawing its inside
//! first is all the sorting that its glass needs.

use std::{
    f32::consts::{FRAC_PI_2, PI, TAU},
    sync::{Arc, LazyLock},
};

use glam::{Vec2, Vec3, vec2, vec3};

use crate::draw::Mesh;

/// A software rasteriser shades whole blocks of pixels for each triangle, so more and smaller ones cost a great deal.
const COLUMNS: u32 = 32;

static MODELS: LazyLock<[(&str, Arc<Mesh>); 3]> = LazyLock::new(|| {
    let globe = |v: f32| Vec2::from_angle(FRAC_PI_2 - v * PI);
    [("tower", turned(8, tower)), ("globe", turned(16, globe)), ("block", block())]
        .map(|(name, mesh)| (name, Arc::new(mesh)))
});

pub fn find(name: &str) -> Option<Arc<Mesh>> {
    MODELS.iter().find(|(known, _)| *known == name).map(|(_, mesh)| mesh.clone())
}

/// The tower's radius and height at `v`. It bulges like a barrel.
pub fn tower(v: f32) -> Vec2 {
    let y = 1.0 - 2.0 * v;
    vec2(0.72 - 0.16 * y * y, y * 0.98)
}

/// The point and the normal at a UV, on the surface that `outline` sweeps out about the y axis.
pub fn swept(outline: fn(f32) -> Vec2, uv: Vec2) -> (Vec3, Vec3) {
    let around = Vec2::from_angle((uv.x - 0.5) * TAU);
    let spin = |flat: Vec2| vec3(flat.x * around.y, flat.y, flat.x * around.x);
    let downwards = outline(uv.y + 0.01) - outline(uv.y - 0.01);
    (spin(outline(uv.y)), spin(downwards.perp().normalize()))
}

fn turned(rows: u32, outline: fn(f32) -> Vec2) -> Mesh {
    let stride = COLUMNS + 1;
    let uv = |index: u32| vec2((index % stride) as f32 / COLUMNS as f32, (index / stride) as f32 / rows as f32);
    let uvs: Vec<Vec2> = (0..stride * (rows + 1)).map(uv).collect();
    let top_lefts = (0..stride * rows).filter(|index| index % stride != COLUMNS);
    let triangles = top_lefts.flat_map(|a| [[a, a + stride, a + stride + 1], [a, a + stride + 1, a + 1]]);
    // The seam needs two vertices for its two UVs, and averaged normals would show a crease there.
    let (positions, normals): (_, Vec<Vec3>) = uvs.iter().map(|&uv| swept(outline, uv)).unzip();
    Mesh { uvs, ..Mesh::with_normals(positions, &normals, triangles.collect()) }
}

fn block() -> Mesh {
    let half = vec3(0.5, 0.9, 0.5);
    let sides = [Vec3::NEG_X, Vec3::Z, Vec3::X, Vec3::NEG_Z].map(|facing| (facing, Vec3::Y));
    let ends = [(Vec3::Y, Vec3::NEG_Z), (Vec3::NEG_Y, Vec3::Z)];
    let panel = |(facing, up): (Vec3, Vec3)| (facing * half, up.cross(facing) * half, up * half);
    let mut block = Mesh::from_panels(sides.into_iter().chain(ends).map(panel));
    for (vertex, uv) in block.uvs.iter_mut().enumerate() {
        // Each side takes a quarter of the picture. The ends take the bricks where its bottom repeats into its top.
        let v = if vertex / 4 < sides.len() { uv.y } else { 0.75 + uv.y / 2.0 };
        *uv = vec2((uv.x + (vertex / 4) as f32) / 4.0, v);
    }
    block
}
