//! Normals for a model that came without them: smooth over gentle bends, and sharp at creases.

use glam::Vec3;

use super::Builder;
use crate::draw::Mesh;

/// Faces that differ by more than about 63° meet in a crease. A cube is then sharp, and a six-sided pipe is round.
const CREASE_COSINE: f32 = 0.45;

/// Gives every vertex a normal. One on a crease becomes a vertex for each side.
pub(super) fn fill_in(model: &mut Builder) {
    // A seam in the UVs repeats its vertices, so neighbours are found by place and not by index.
    let mut by_place: Vec<_> =
        (model.positions.iter().map(|at| (*at + 0.0).to_array().map(f32::to_bits))).zip(0_u32..).collect();
    by_place.sort_unstable();
    let mut place_of = vec![0; by_place.len()];
    for (same, place) in by_place.chunk_by(|a, b| a.0 == b.0).zip(0_u32..) {
        same.iter().for_each(|&(_, vertex)| place_of[vertex as usize] = place);
    }
    let mut corners: Vec<(u32, u32)> = (model.triangles.as_flattened().iter().zip(0..))
        .filter(|&(&vertex, _)| model.normals[vertex as usize] == Vec3::ZERO)
        .map(|(&vertex, corner)| (place_of[vertex as usize], corner))
        .collect();
    corners.sort_unstable();

    let (mut sides, mut members) = (Vec::new(), Vec::new());
    for meeting in corners.chunk_by(|a, b| a.0 == b.0) {
        sides.clear();
        members.clear();
        for corner in meeting.iter().map(|&(_, corner)| corner as usize) {
            let triangle = model.triangles[corner / 3];
            let share = Mesh::share_of_normal(triangle.map(|index| model.positions[index as usize]), corner % 3);
            if let Some(normal) = share.try_normalize() {
                members.push((triangle[corner % 3], join_side(&mut sides, normal, share), corner));
            }
        }
        members.sort_unstable();
        for same in members.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
            let vertex = vertex_facing(model, same[0].0 as usize, sides[same[0].1]);
            same.iter().for_each(|&(_, _, corner)| model.triangles[corner / 3][corner % 3] = vertex);
        }
    }
}

/// Adds a face's share to the first side that faces much the same way, or to a new one.
fn join_side(sides: &mut Vec<Vec3>, normal: Vec3, share: Vec3) -> usize {
    let side = sides.iter().position(|sum| sum.dot(normal) > CREASE_COSINE * sum.length()).unwrap_or_else(|| {
        sides.push(Vec3::ZERO);
        sides.len() - 1
    });
    sides[side] += share;
    side
}

/// The vertex itself if it has no normal yet, or else a copy of it.
fn vertex_facing(model: &mut Builder, vertex: usize, normal: Vec3) -> u32 {
    if model.normals[vertex] == Vec3::ZERO {
        model.normals[vertex] = normal;
        return vertex as u32;
    }
    model.positions.push(model.positions[vertex]);
    model.uvs.push(model.uvs[vertex]);
    model.colors.push(model.colors[vertex]);
    model.normals.push(normal);
    model.positions.len() as u32 - 1
}
