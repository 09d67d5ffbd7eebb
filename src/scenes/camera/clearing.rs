//! What the camera looks at: a floor, a crate and some trees.

use std::sync::{Arc, LazyLock};

use glam::{Vec2, Vec3, vec2, vec3};

use crate::{
    draw::{Mesh, Piece},
    import::art,
    rule::{Rule, Values},
};

/// From the middle of the floor to each edge.
pub const FLOOR_REACH: f32 = 4.0;
/// The crate's vertex that the lesson follows: the top right of its front.
pub const MARKED_VERTEX: usize = 2;
const TREES: [Vec2; 6] =
    [vec2(-2.7, 1.4), vec2(-1.5, -1.2), vec2(-3.0, -3.0), vec2(2.9, -2.4), vec2(0.6, -3.2), vec2(3.3, -0.6)];

static FLOOR: LazyLock<Arc<Mesh>> = LazyLock::new(|| {
    let mut floor = Mesh::from_panels([(Vec3::ZERO, Vec3::X * FLOOR_REACH, Vec3::NEG_Z * FLOOR_REACH)]);
    // v runs from 0 at the front edge to 1 at the back.
    floor.uvs.iter_mut().for_each(|uv| uv.y = 1.0 - uv.y);
    Arc::new(floor)
});

static CRATE: LazyLock<Arc<Mesh>> = LazyLock::new(|| {
    let sides = [Vec3::Z, Vec3::X, Vec3::NEG_Z, Vec3::NEG_X].map(|facing| (facing, Vec3::Y));
    let panel = |(facing, up): (Vec3, Vec3)| ((facing + Vec3::Y) * 0.6, up.cross(facing) * 0.6, up * 0.6);
    Arc::new(Mesh::from_panels(sides.into_iter().chain([(Vec3::Y, Vec3::NEG_Z)]).map(panel)))
});

static TREE: LazyLock<Arc<Mesh>> =
    LazyLock::new(|| Arc::new(Mesh::from_panels([(Vec3::Y * 1.2, Vec3::X * 0.9, Vec3::Y * 1.2)])));

/// The uniforms that say where one piece stands.
pub fn standing(base: Vec3, turn_deg: f32, is_billboard: bool) -> Values {
    Values::default().with("base", base).with("turn", turn_deg.to_radians()).with("is_billboard", is_billboard)
}

pub fn floor(values: &Values, rule: &Rule) -> Piece {
    piece(&FLOOR, "clearing-floor", values, rule, &standing(Vec3::ZERO, 0.0, false))
}

pub fn wooden_crate(values: &Values, rule: &Rule) -> Piece {
    piece(&CRATE, "clearing-crate", values, rule, &standing(values.vec3("crate_at"), values.number("turn_deg"), false))
}

pub fn pieces(values: &Values, rule: &Rule) -> Vec<Piece> {
    let tree = |at: Vec2| {
        piece(&TREE, "clearing-tree", values, rule, &standing(vec3(at.x, 0.0, at.y), 0.0, values.flag("billboards")))
    };
    [floor(values, rule), wooden_crate(values, rule)].into_iter().chain(TREES.map(tree)).collect()
}

fn piece(mesh: &Arc<Mesh>, image: &str, shared: &Values, rule: &Rule, own: &Values) -> Piece {
    let mut values = shared.pick(rule.interface().names());
    values.set_all(own);
    Piece { mesh: mesh.clone(), image: art::get(image), values }
}
