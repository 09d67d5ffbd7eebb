//! The images behind a rule's maps, read on the CPU as the GPU reads them, and each one's part in a pixel.

use std::{cell::RefCell, sync::Arc};

use glam::{IVec2, Vec2, Vec3, Vec4};

use super::{Image, Layer, Sampling, Wrap};
use crate::{
    msg,
    rule::{Event, Map, Problem, Rule, Value, Values},
};

fn wrap_of(map: &Map) -> Wrap {
    if map.repeats { Wrap::Repeat } else { Wrap::Clamp }
}

/// The texture for a map that [is packed](Map::is_packed): top left, top right, bottom left and bottom right.
pub fn pack_map(map: &Map, image: &Image) -> image::RgbaImage {
    let size = image.resolution().as_ivec2();
    // Both axes at once: corner `n` lies between entries `n` and `n + 1`.
    let inside: Vec<_> = (-1..=size.max_element()).map(|n| wrap_of(map).inside(IVec2::splat(n), size)).collect();
    let red = |x: u32, y: u32| image.texels[(inside[x as usize].x as u32, inside[y as usize].y as u32)][0];
    let around = |x, y| image::Rgba([red(x, y), red(x + 1, y), red(x, y + 1), red(x + 1, y + 1)]);
    image::RgbaImage::from_fn(size.x as u32 + 1, size.y as u32 + 1, around)
}

/// From 0 to 1, with straight alpha.
pub fn read_map(map: &Map, image: &Image, uv: Vec2) -> Vec4 {
    let sampling = Sampling { wrap: wrap_of(map), is_nearest: false };
    let texels = sampling.texels_at(image, uv);
    texels.iter().map(|&(at, weight)| image.stored(at.as_uvec2()) * weight).sum::<Vec4>() / 255.0
}

/// A screen has nothing brighter than white, and shows an undefined channel as dark.
pub(super) fn on_screen(color: Vec4) -> Vec4 {
    color.map(|channel| if channel > 0.0 { channel.min(1.0) } else { 0.0 })
}

/// A rule, with an image for each of its interface's maps.
#[derive(Clone, Copy)]
pub struct Mapped<'a> {
    pub rule: &'a Rule,
    pub images: &'a [Arc<Image>],
}

impl Mapped<'_> {
    pub fn read(&self, map: usize, uv: Vec2) -> Vec4 {
        read_map(&self.rule.interface().maps[map], &self.images[map], uv)
    }

    pub fn call(&self, function: &str, values: &mut Values, trace: Option<&mut Vec<Event>>) -> Result<(), Problem> {
        self.rule.call_reading(&|map, uv| self.read(map, uv), function, values, trace)
    }

    /// Each read of a map that a call makes, in order: the map and the UV.
    pub fn reads(&self, function: &str, values: &Values) -> Result<Vec<(usize, Vec2)>, Problem> {
        let reads = RefCell::new(Vec::new());
        let noting = |map, uv| {
            reads.borrow_mut().push((map, uv));
            self.read(map, uv)
        };
        self.rule.call_reading(&noting, function, &mut values.clone(), None)?;
        Ok(reads.into_inner())
    }

    /// Adds what each map gave, and what the pixel would be without it, and then the rule's own working.
    pub(super) fn explain(&self, function: &str, values: &Values, layer: &mut Layer) -> Result<(), Problem> {
        let reads = self.reads(function, values)?;
        for (index, map) in self.rule.interface().maps.iter().enumerate() {
            let title = msg!("probe-map", name = map.name);
            let mut places = reads.iter().filter(|(read, _)| *read == index).peekable();
            if places.peek().is_none() {
                continue;
            }
            // A loop may read a map hundreds of times, and the first few tell the story.
            for &(_, uv) in places.take(4) {
                let at = Value::from_components(&uv.to_array()[..map.takes]);
                let gave = Value::from_components(&self.read(index, uv).to_array()[..map.gives]);
                layer.working.push(("map", title.clone(), Values::default().with("at", at).with(map.name, gave)));
            }
            let blank = Vec4::splat(f32::from(map.is_blank_white));
            let mut without = values.clone();
            let blanked = |read, uv| if read == index { blank } else { self.read(read, uv) };
            self.rule.call_reading(&blanked, function, &mut without, None)?;
            let blank = if map.is_blank_white { "white" } else { "black" };
            let title = msg!(format!("probe-without-{blank}"));
            layer.working.push(("without", title, without.pick(["color", "alpha"])));
        }
        let (mut after, mut events) = (values.clone(), Vec::new());
        self.call(function, &mut after, Some(&mut events))?;
        let mut named = Values::default();
        for event in &events {
            if let Some(name) = event.name() {
                named.set(name, event.value.clone());
            }
        }
        layer.working.push(("rule", msg!("probe-rule-values"), named));
        explain_undefined(after.vec3("color"), layer);
        Ok(())
    }
}

pub(super) fn explain_undefined(color: Vec3, layer: &mut Layer) {
    if !color.is_finite() {
        layer.working.push(("undefined", msg!("probe-undefined"), Values::default()));
    }
}
