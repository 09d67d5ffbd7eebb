//! One sample of a texture. The rule says which texels to fetch, and blends them.

mod view;

use std::sync::Arc;

use glam::{Vec2, Vec4};

use self::view::{View, levels_pane};
use crate::{
    draw::{Area, Drawing, Image},
    rule::{Interface, PIXEL_BUDGET, Problem, Rule, Value, Values},
    sim::{Assets, Run, Scene, Sight},
};

/// The side of each picture, in pixels.
const SIDE: u32 = 64;
const PICTURE: Area = Area::new([0.0; 2], [SIDE as f32; 2]);
/// The left half of the image.
const TILE: Area = Area::new([0.0, 0.0], [0.5, 1.0]);
const TILE_PIXELS: f32 = 48.0;
/// What a rule gets for a texel that does not exist.
const MISSING: Vec4 = Vec4::new(255.0, 0.0, 255.0, 255.0);
/// The rule's names for the four texels, and where each lies from the first.
const TEXELS: [(&str, Vec2); 4] = [("a", Vec2::ZERO), ("b", Vec2::X), ("c", Vec2::Y), ("d", Vec2::ONE)];

#[derive(Clone, Debug, Default)]
pub struct TextureSampling;

impl Scene for TextureSampling {
    fn narrow(&self, interface: &mut Interface) {
        interface.budget = PIXEL_BUDGET;
    }

    fn prepare(&self, values: &mut Values, assets: &Assets) {
        let size = assets.image(values.text("image")).map_or(Vec2::ONE, |image| image.resolution().as_vec2());
        let uv_per_pixel =
            if is_tiled(values) { TILE.size().x / TILE_PIXELS } else { values.number("span") / SIDE as f32 };
        values.set("size", size);
        values.set("texels_per_pixel", uv_per_pixel * size.x);
        values.set("tile_min", TILE.min);
        values.set("tile_max", TILE.max);
        // WGSL reserves `filter`.
        values.set("filtering", Value::Integer(values.number("filter") as i64));
        TEXELS.iter().for_each(|(name, _)| values.set(name, Vec4::ZERO));
    }

    fn tick(&mut self, run: &mut Run<'_>) -> Result<(), Problem> {
        run.call("pick_level")?;
        let Some(image) = run.assets.image(run.values.text("image")) else { return Ok(()) };
        let (_, texture) = chosen_level(&image, run.values);
        run.values.set("size", texture.resolution().as_vec2());
        run.call("crop")?;

        // A tile never asks for a UV beyond its own corners.
        let wanted = run.values.vec2("uv");
        let crop = cropped(run.values);
        let uv = if is_tiled(run.values) { wanted.max(crop.min).min(crop.max) } else { wanted };
        run.values.set("sampled_uv", uv);
        run.values.set("uv", uv);
        let located = run.call("locate");
        run.values.set("uv", wanted);
        located?;

        fetch_four(&texture, run.values);
        run.call("blend")
    }

    fn draw(&self, sight: &Sight<'_>, drawing: &mut Drawing) -> Result<(), Problem> {
        let Some(image) = sight.assets.image(sight.values.text("image")) else { return Ok(()) };
        let (level, texture) = chosen_level(&image, sight.values);
        let view = View::new(sight, texture, level);
        let detail = if sight.shows("levels") { levels_pane(&image, level) } else { view.four_texels_pane() };
        drawing.panes = vec![view.texture_pane(), detail, view.gpu_pane()];
        drawing.panes.push(view.rule_pane()?);
        Ok(())
    }
}

fn is_tiled(values: &Values) -> bool {
    values.is("picture", "TILES")
}

fn cropped(values: &Values) -> Area {
    Area { min: values.vec2("uv_min"), max: values.vec2("uv_max") }
}

fn chosen_level(image: &Arc<Image>, values: &Values) -> (usize, Arc<Image>) {
    let wanted = values.number("level").round() as usize;
    let (level, texture) = image.levels().enumerate().take(wanted.saturating_add(1)).last().unwrap_or((0, image));
    (level, texture.clone())
}

fn is_inside(texture: &Image, texel: Vec2) -> bool {
    texel.cmpge(Vec2::ZERO).all() && texel.cmplt(texture.resolution().as_vec2()).all()
}

fn fetch(texture: &Image, texel: Vec2) -> Vec4 {
    if is_inside(texture, texel) { texture.stored(texel.as_uvec2()) } else { MISSING }
}

fn one_of_four(first: Vec2, last: Vec2, step: Vec2) -> Vec2 {
    Vec2::select(step.cmpeq(Vec2::ZERO), first, last)
}

fn texel_at(values: &Values, step: Vec2) -> Vec2 {
    one_of_four(values.vec2("first"), values.vec2("last"), step)
}

fn fetch_four(texture: &Image, values: &mut Values) {
    for (name, step) in TEXELS {
        values.set(name, fetch(texture, texel_at(values, step)));
    }
}

/// The rule's working for one sample, for the probe.
fn working(rule: &Rule, values: &Values, texture: &Image, uv: Vec2) -> Result<Values, Problem> {
    let mut values = values.clone().with("uv", uv);
    rule.call("locate", &mut values, None)?;
    fetch_four(texture, &mut values);
    rule.call("blend", &mut values, None)?;
    Ok(values.pick(["uv", "first", "last", "weights", "color"]))
}
