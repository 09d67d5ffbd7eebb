//! A closed model, drawn with no depth buffer: leaving out the back faces is all that makes it look solid.

use std::sync::{Arc, LazyLock};

use glam::{UVec2, Vec2, Vec3, Vec4, vec3};

use super::CORNERS;
use crate::{
    draw::{Area, Image, Ink, Pane, Projection, Sprite, SpriteVertex},
    rule::Problem,
    sim::Sight,
    tr,
};

const WALL: Vec3 = vec3(0.96, 0.89, 0.76);
const ROOF: Vec3 = vec3(0.86, 0.38, 0.28);
const FLOOR: Vec3 = vec3(0.55, 0.42, 0.32);
const DOOR: Vec3 = vec3(0.2, 0.5, 0.42);
const GLASS: Vec3 = vec3(0.42, 0.68, 0.92);

static PAINT: LazyLock<Arc<Image>> = LazyLock::new(|| Image::painted("paint", UVec2::ONE, |_| Vec4::splat(255.0)));

/// Each flat part's colour and outline, anticlockwise from outside. Doors and windows come last, to lie on the walls.
fn parts() -> Vec<(Vec3, Vec<Vec3>)> {
    let gable = [(-0.8, -0.9), (0.8, -0.9), (0.8, 0.25), (0.0, 1.0), (-0.8, 0.25)].map(Vec2::from);
    let mut parts = vec![
        (WALL, gable.iter().map(|at| at.extend(1.0)).collect()),
        (WALL, gable.iter().rev().map(|at| at.extend(-1.0)).collect()),
    ];
    for (index, color) in [FLOOR, WALL, ROOF, ROOF, WALL].into_iter().enumerate() {
        let (from, to) = (gable[index], gable[(index + 1) % gable.len()]);
        parts.push((color, vec![from.extend(1.0), from.extend(-1.0), to.extend(-1.0), to.extend(1.0)]));
    }
    let on_front = |area: Area| area.corners().map(|at| at.extend(1.0)).to_vec();
    let on_side = |area: Area, side: f32| area.corners().map(|at| vec3(0.8 * side, at.y, -at.x * side)).to_vec();
    parts.push((DOOR, on_front(Area::new([-0.58, -0.9], [-0.13, -0.05]))));
    parts.push((GLASS, on_front(Area::new([0.13, -0.48], [0.58, -0.05]))));
    parts.extend([1.0, -1.0].map(|side| (GLASS, on_side(Area::new([-0.5, -0.48], [0.5, -0.05]), side))));
    parts
}

pub fn pane(page: Projection, sight: &Sight<'_>) -> Result<Pane, Problem> {
    let mut values = sight.values.clone();
    let mut pane = Pane { is_fixed: true, ..Pane::new(Area::around(Vec2::ZERO, Vec2::splat(3.2))) };
    let (mut drawn, mut total) = (0, 0);
    for (color, mut outline) in parts() {
        for corner in &mut outline {
            values.set("point", *corner);
            sight.rule.call("turn", &mut values, None)?;
            *corner = values.vec3("turned");
        }
        for edge in outline[1..].windows(2) {
            let corners = [outline[0], edge[0], edge[1]];
            CORNERS.into_iter().zip(corners).for_each(|(name, corner)| values.set(name, corner));
            sight.rule.call("face", &mut values, None)?;
            total += 1;
            if values.flag("is_front") {
                drawn += 1;
                let tint = color * (0.55 + 0.45 * values.number("facing").abs());
                let vertices = page.points(corners).map(|at| SpriteVertex { at, uv: Vec2::ZERO, tint });
                pane.sprite(Sprite::new(PAINT.clone(), vertices.to_vec(), vec![[0, 1, 2]]));
                pane.outline(&page.points(corners), Ink::Black.pen(1.0).faded(0.3));
            }
        }
    }
    pane.title = Some(tr!("triangle-count", drawn = drawn, total = total));
    Ok(pane)
}
