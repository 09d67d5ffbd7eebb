//! The built-in maps. One description of a brick wall with leaded windows gives four of them, so they line up.

use std::sync::{Arc, LazyLock};

use glam::{FloatExt as _, UVec2, Vec2, Vec3, vec2, vec3};

use super::models;
use crate::draw::Image;

const SIZE: UVec2 = UVec2::new(512, 256);
/// In texels, as are all the sizes here.
const BRICK: UVec2 = UVec2::new(32, 16);
const BAY: u32 = 128;
const PANE: f32 = 22.0;
const FRAME: f32 = 9.0;

pub struct Wall {
    pub ramp: Arc<Image>,
    pub image: Arc<Image>,
    pub height: Arc<Image>,
    pub opacity: Arc<Image>,
    pub gloss: Arc<Image>,
    pub baked: Arc<Image>,
}

pub static WALL: LazyLock<Wall> = LazyLock::new(|| {
    let texels: Vec<Stuff> =
        (0..SIZE.element_product()).map(|index| stuff_at(UVec2::new(index % SIZE.x, index / SIZE.x))).collect();
    let map = |name, part: fn(&Stuff) -> Vec3| opaque(name, SIZE, |at| part(&texels[(at.y * SIZE.x + at.x) as usize]));
    Wall {
        ramp: opaque("ramp", UVec2::new(128, 1), |at| ramp(at.x as f32 / 127.0)),
        image: map("bricks", |stuff| stuff.color),
        height: map("height", |stuff| Vec3::splat(stuff.height)),
        opacity: map("opacity", |stuff| Vec3::splat(stuff.opacity)),
        gloss: map("gloss", |stuff| Vec3::splat(stuff.gloss)),
        baked: opaque("baked", SIZE / 4, |at| bake((at.as_vec2() + 0.5) / (SIZE / 4).as_vec2())),
    }
});

/// From colours of 0 to 1.
pub fn opaque(name: &str, size: UVec2, color: impl Fn(UVec2) -> Vec3) -> Arc<Image> {
    Image::painted(name, size, |at| color(at).extend(1.0) * 255.0)
}

#[derive(Clone, Copy)]
struct Stuff {
    color: Vec3,
    height: f32,
    opacity: f32,
    gloss: f32,
}

impl Stuff {
    /// Covered by `top` as far as `inside` texels are inside it, with an edge one texel soft.
    fn under(self, top: Self, inside: f32) -> Self {
        let share = (inside + 0.5).clamp(0.0, 1.0);
        Self {
            color: self.color.lerp(top.color, share),
            height: self.height.lerp(top.height, share),
            opacity: self.opacity.lerp(top.opacity, share),
            gloss: self.gloss.lerp(top.gloss, share),
        }
    }
}

/// The same number from 0 to 1 whenever it is asked about the same cell.
fn chance(cell: Vec2) -> f32 {
    fastrand::Rng::with_seed(u64::from(cell.x.to_bits()) << 32 | u64::from(cell.y.to_bits())).f32()
}

/// A rounded edge: 0 at the rim, and 1 from `width` inwards.
fn bevel(inside: f32, width: f32) -> f32 {
    1.0 - (1.0 - inside / width).clamp(0.0, 1.0).powi(2)
}

fn stuff_at(texel: UVec2) -> Stuff {
    let at = texel.as_vec2() + 0.5;
    // From the middle of the nearest window's arch.
    let in_bay = vec2((texel.x % BAY) as f32 + 0.5 - BAY as f32 / 2.0, at.y - 104.0);
    let outside = if in_bay.y < 0.0 { in_bay.length() - 30.0 } else { (in_bay.x.abs() - 30.0).max(in_bay.y - 76.0) };
    let in_frame = outside.min(FRAME - outside);
    let brass = Stuff {
        color: vec3(0.86, 0.66, 0.26),
        height: 0.3 + 0.7 * bevel(in_frame, FRAME / 2.0),
        opacity: 1.0,
        gloss: 0.8,
    };
    // Most texels are clear of any window and its frame.
    if in_frame <= -0.5 && outside > FRAME {
        return bricks(texel);
    }
    bricks(texel).under(window(in_bay), 1.0 - outside).under(brass, in_frame)
}

fn bricks(texel: UVec2) -> Stuff {
    let (shifted, half) = (texel.with_x((texel.x + texel.y / BRICK.y * BRICK.x / 2) % SIZE.x), BRICK.as_vec2() / 2.0);
    let inside = (half - ((shifted % BRICK).as_vec2() + 0.5 - half).abs()).min_element() - 1.0;
    let (shade, grit) = (chance((shifted / BRICK).as_vec2()), chance(texel.as_vec2() + 0.5) - 0.5);
    let color = vec3(0.62, 0.24, 0.17).lerp(vec3(0.84, 0.45, 0.28), shade) * (1.0 + grit * 0.1);
    let brick = Stuff {
        color,
        height: 0.2 + (0.4 + 0.15 * shade) * bevel(inside, 3.5) + grit * 0.025,
        opacity: 1.0,
        gloss: 0.06,
    };
    Stuff { color: vec3(0.66, 0.62, 0.56), height: 0.2, opacity: 1.0, gloss: 0.0 }.under(brick, inside)
}

fn window(at: Vec2) -> Stuff {
    const TINTS: [Vec3; 4] = [vec3(0.2, 0.55, 0.95), vec3(0.3, 0.8, 0.8), vec3(0.35, 0.45, 0.95), vec3(0.55, 0.8, 1.0)];
    let lattice = vec2(at.x + at.y * 0.7, at.x - at.y * 0.7) / PANE;
    let in_lead = 1.4 - (lattice - lattice.round()).abs().min_element() * PANE * 0.8;
    let color = TINTS[(chance(lattice.floor()) * 4.0) as usize];
    let lead =
        Stuff { color: vec3(0.2, 0.2, 0.24), height: 0.3 + 0.15 * bevel(in_lead, 1.4), opacity: 1.0, gloss: 0.35 };
    Stuff { color, height: 0.3, opacity: 0.3, gloss: 1.0 }.under(lead, in_lead)
}

/// From deep sea, through sand, grass and rock, to snow.
fn ramp(t: f32) -> Vec3 {
    const STOPS: [(f32, Vec3); 7] = [
        (0.0, vec3(0.05, 0.12, 0.45)),
        (0.34, vec3(0.15, 0.62, 0.85)),
        (0.38, vec3(0.95, 0.85, 0.55)),
        (0.48, vec3(0.35, 0.72, 0.25)),
        (0.68, vec3(0.12, 0.45, 0.22)),
        (0.82, vec3(0.52, 0.44, 0.4)),
        (0.88, Vec3::ONE),
    ];
    let towards = |color: Vec3, pair: &[(f32, Vec3)]| {
        color.lerp(pair[1].1, f32::inverse_lerp(pair[0].0, pair[1].0, t).clamp(0.0, 1.0))
    };
    STOPS.windows(2).fold(STOPS[0].1, towards)
}

/// The light that reaches the tower from three broad lamps behind slats, summed over many points on each lamp.
fn bake(uv: Vec2) -> Vec3 {
    const LAMPS: [(Vec3, Vec3); 3] = [
        (vec3(-1.2, -0.5, 2.4), vec3(2.1, 1.5, 0.8)),
        (vec3(2.6, 0.8, 0.2), vec3(0.7, 1.4, 2.1)),
        (vec3(-1.2, 0.2, -2.4), vec3(1.9, 0.9, 1.8)),
    ];
    const RAYS: u8 = 16;
    let (point, normal) = models::swept(models::tower, uv);
    let from_lamp = |(middle, color): (Vec3, Vec3)| {
        let from_part = |ray: u8| {
            let source = middle + Vec3::Y * 0.12 * (f32::from(ray) / f32::from(RAYS) - 0.5);
            let is_blocked = (point.lerp(source, 0.3).dot(vec3(1.2, 3.5, 0.0))).rem_euclid(1.0) < 0.3;
            let to_source = source - point;
            if is_blocked { 0.0 } else { normal.dot(to_source).max(0.0) / to_source.length_squared() }
        };
        color * (0..RAYS).map(from_part).sum::<f32>() / f32::from(RAYS)
    };
    LAMPS.map(from_lamp).into_iter().sum()
}
