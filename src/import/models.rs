//! The built-in models. Each fits in a ball of radius about 1, with y up.

use std::{
    collections::HashMap,
    f32::consts::{PI, TAU},
    sync::{Arc, LazyLock},
};

use glam::{Vec2, Vec3, vec3};

use crate::draw::Mesh;

const NAMES: [&str; 4] = ["sphere", "cube", "torus", "knot"];
const USUAL_DETAIL: u32 = 16;

/// `detail` is about the number of faces around the model's narrowest girth.
pub fn build(name: &str, detail: u32) -> Option<Mesh> {
    let ring = |turn| vec3(libm::cosf(turn), libm::sinf(turn), 0.0) * 0.71;
    Some(match name {
        "sphere" => sphere(detail),
        "cube" => cube(detail.div_ceil(6)),
        "torus" => tube(detail * 3 / 2, (detail * 3 / 4).max(3), 0.31, ring),
        "knot" => tube(detail * 5, (detail / 2).max(3), 0.19, trefoil),
        _ => return None,
    })
}

pub fn find(name: &str) -> Option<Arc<Mesh>> {
    static MESHES: LazyLock<HashMap<&str, Arc<Mesh>>> = LazyLock::new(|| {
        NAMES.into_iter().filter_map(|name| Some((name, Arc::new(build(name, USUAL_DETAIL)?)))).collect()
    });
    MESHES.get(name).cloned()
}

/// Winds twice around a ring and three times through it.
fn trefoil(turn: f32) -> Vec3 {
    let (around, through) = (Vec2::from_angle(2.0 * turn), Vec2::from_angle(3.0 * turn));
    (around * (0.58 + 0.27 * through.x)).extend(0.29 * through.y)
}

/// Two triangles for each cell of a grid, whose crossings `vertex` numbers.
fn grid(columns: u32, rows: u32, vertex: impl Fn(u32, u32) -> u32) -> impl Iterator<Item = [u32; 3]> {
    (0..columns * rows).flat_map(move |cell| {
        let [a, b, c, d] =
            [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(right, up)| vertex(cell % columns + right, cell / columns + up));
        [[a, b, c], [a, c, d]]
    })
}

fn sphere(around: u32) -> Mesh {
    let rows = (around / 2).max(2);
    let position = |index: u32| {
        let longitude = Vec2::from_angle((index % around) as f32 / around as f32 * TAU);
        let from_south = Vec2::from_angle((index / around) as f32 / rows as f32 * PI);
        vec3(from_south.y * longitude.y, -from_south.x, from_south.y * longitude.x)
    };
    // The seam and each pole share their vertices, or the averaged normals would show a crease there.
    let vertex = |column: u32, row: u32| row * around + if row.is_multiple_of(rows) { 0 } else { column % around };
    Mesh::new((0..=around * rows).map(position).collect(), grid(around, rows, vertex))
}

fn tube(along: u32, around: u32, radius: f32, path: impl Fn(f32) -> Vec3) -> Mesh {
    let position = |index: u32| {
        let turn = (index / around) as f32 / along as f32 * TAU;
        let forward = (path(turn + 0.01) - path(turn - 0.01)).normalize();
        let outward = forward.cross(Vec3::Z).normalize();
        let spoke = Vec2::from_angle((index % around) as f32 / around as f32 * TAU);
        path(turn) + (outward * spoke.x + forward.cross(outward) * spoke.y) * radius
    };
    let vertex = |column: u32, row: u32| row % along * around + column % around;
    Mesh::new((0..along * around).map(position).collect(), grid(around, along, vertex))
}

/// Each side has vertices of its own, which keeps the edges sharp.
fn cube(cuts: u32) -> Mesh {
    let (mut positions, mut triangles) = (Vec::new(), Vec::new());
    for facing in [Vec3::X, Vec3::Y, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Y, Vec3::NEG_Z] {
        let right = vec3(facing.z, facing.x, facing.y);
        let first = positions.len() as u32;
        let across = |step: u32| step as f32 / cuts as f32 * 2.0 - 1.0;
        let position = |index: u32| {
            (facing + right * across(index % (cuts + 1)) + facing.cross(right) * across(index / (cuts + 1))) * 0.62
        };
        positions.extend((0..(cuts + 1).pow(2)).map(position));
        triangles.extend(grid(cuts, cuts, |column, row| first + row * (cuts + 1) + column));
    }
    Mesh::new(positions, triangles)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// By the divergence theorem, which gives a positive answer only for a closed mesh that faces outwards.
    fn volume(mesh: &Mesh) -> f32 {
        (0..mesh.triangles.len()).map(|triangle| mesh.corners(triangle)).map(|[a, b, c]| a.dot(b.cross(c)) / 6.0).sum()
    }

    #[test]
    fn the_models_have_the_volumes_that_geometry_gives() {
        let torus = 2.0 * PI * PI * 0.71 * 0.31 * 0.31;
        let knot_length: f32 =
            (0..1000).map(|i| trefoil(i as f32 * TAU / 1e3).distance(trefoil((i + 1) as f32 * TAU / 1e3))).sum();
        let knot = PI * 0.19 * 0.19 * knot_length;
        for (model, expected) in
            [("sphere", 4.0 / 3.0 * PI), ("cube", 1.24_f32.powi(3)), ("torus", torus), ("knot", knot)]
        {
            assert!((volume(&build(model, 96).unwrap()) / expected - 1.0).abs() < 0.01, "{model:?}");
        }
    }

    #[test]
    fn a_spheres_vertex_normals_point_away_from_its_centre_at_the_seam_and_poles_too() {
        let mesh = sphere(16);
        for index in mesh.triangles.iter().flatten().map(|&index| index as usize) {
            assert!(mesh.vertex_normals[index].dot(mesh.positions[index]) > 0.999);
        }
    }
}
