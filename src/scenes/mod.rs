//! The scenes, and the registry that lesson files name them by.

mod cannon;
pub mod figure;
mod lighting;
mod shading;
mod sprite_uv;

use crate::{
    msg,
    sim::Scene,
    text::{Message, unknown},
};

type Create = fn() -> Box<dyn Scene>;

const REGISTRY: &[(&str, Create)] = &[
    ("figure", create::<figure::Figure>),
    ("cannon", create::<cannon::Cannon>),
    ("lighting", create::<lighting::Lighting>),
    ("shading", create::<shading::Shading>),
    ("sprite-uv", create::<sprite_uv::SpriteUv>),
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
