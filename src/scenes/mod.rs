//! The scenes, and the registry that lesson files name them by.

mod blending;
mod bullet_ring;
mod camera;
mod cannon;
mod fighter;
pub mod figure;
mod game_loop;
mod kept;
mod lighting;
mod mapping;
mod scanline;
pub mod scratchpad;
mod screen_sprites;
mod scrolling;
mod shading;
mod shoot_em_up;
mod snake;
mod sprite_animation;
mod sprite_uv;
mod texture_sampling;
mod transforms;
mod vectors_3d;

use crate::{
    draw::Area,
    msg,
    sim::Scene,
    text::{Message, unknown},
};

/// The playing field of the lessons that have one.
const FIELD: Area = Area::new([-1000.0, -800.0], [1000.0, 800.0]);

type Create = fn() -> Box<dyn Scene>;

const REGISTRY: &[(&str, Create)] = &[
    ("figure", create::<figure::Figure>),
    ("scratchpad", create::<scratchpad::Scratchpad>),
    ("game-loop", create::<game_loop::GameLoop>),
    ("transforms", create::<transforms::Transforms>),
    ("bullet-ring", create::<bullet_ring::BulletRing>),
    ("cannon", create::<cannon::Cannon>),
    ("vectors-3d", create::<vectors_3d::Vectors3d>),
    ("scanline", create::<scanline::Scanline>),
    ("lighting", create::<lighting::Lighting>),
    ("shading", create::<shading::Shading>),
    ("camera", create::<camera::Camera>),
    ("mapping", create::<mapping::Mapping>),
    ("sprite-uv", create::<sprite_uv::SpriteUv>),
    ("texture-sampling", create::<texture_sampling::TextureSampling>),
    ("blending", create::<blending::Blending>),
    ("sprite-animation", create::<sprite_animation::SpriteAnimation>),
    ("screen-sprites", create::<screen_sprites::ScreenSprites>),
    ("scrolling", create::<scrolling::Scrolling>),
    ("fighter", create::<fighter::Fighter>),
    ("snake", create::<snake::Snake>),
    ("shoot-em-up", create::<shoot_em_up::ShootEmUp>),
];

fn create<S: Scene + Default + 'static>() -> Box<dyn Scene> {
    Box::new(S::default())
}

pub fn named(name: &str) -> Result<Box<dyn Scene>, Message> {
    let found = REGISTRY.iter().find(|(id, _)| *id == name);
    found
        .map(|(_, create)| create())
        .ok_or_else(|| unknown(msg!("kind-scene"), name, REGISTRY.iter().map(|(id, _)| *id)))
}
