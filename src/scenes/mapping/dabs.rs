//! Painting on a map. Each dab of the brush is one whole number in the param `dabs`, so that it is input like any other.

use std::sync::Arc;

use glam::{UVec2, Vec2, Vec4, vec2, vec4};

use crate::{
    draw::{Drag, Image},
    rule::{Value, Values},
};

/// The places that a dab can have, across and down a map.
const GRID: Vec2 = vec2(256.0, 128.0);
/// The bits for x, y, the map, the paint, the size and the join. An `f32` holds whole numbers of 24 bits exactly.
const BITS: [u32; 6] = [8, 7, 3, 3, 2, 1];
/// How far the brush moves between dabs, in UV.
const SPACING: f32 = 0.03;
/// Each size's radius, as a share of the map's height.
const RADII: [f32; 4] = [0.018, 0.035, 0.06, 0.11];
/// The eraser has no colour: it brings the map's own back.
const PAINTS: [(&str, Option<Vec4>); 5] = [
    ("WHITE", Some(Vec4::splat(255.0))),
    ("BLACK", Some(vec4(0.0, 0.0, 0.0, 255.0))),
    ("RED", Some(vec4(230.0, 40.0, 60.0, 255.0))),
    ("GREEN", Some(vec4(60.0, 200.0, 90.0, 255.0))),
    ("ERASER", None),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dab {
    uv: Vec2,
    pub map: usize,
    paint: usize,
    size: usize,
    /// Whether a line runs to it from the dab before.
    is_joined: bool,
}

impl Dab {
    fn pack(self) -> f32 {
        let cell = (self.uv * GRID).min(GRID - 1.0).as_usizevec2();
        let fields = [cell.x, cell.y, self.map, self.paint + 1, self.size, usize::from(self.is_joined)];
        fields.into_iter().zip(BITS).rev().fold(0, |packed, (field, bits)| packed << bits | field) as f32
    }

    /// Zero is no dab, and nor is any other number without a paint.
    fn unpack(number: f32) -> Option<Self> {
        let mut rest = number as usize;
        let [x, y, map, paint, size, joined] = BITS.map(|bits| {
            let field = rest % (1 << bits);
            rest >>= bits;
            field
        });
        let paint = paint.checked_sub(1).filter(|&paint| paint < PAINTS.len())?;
        Some(Self { uv: (vec2(x as f32, y as f32) + 0.5) / GRID, map, paint, size, is_joined: joined == 1 })
    }
}

/// The oldest first.
pub fn read(values: &Values) -> Vec<Dab> {
    values.list("dabs").iter().filter_map(|number| Dab::unpack(number.number()?)).collect()
}

/// What dragging over a map of this size does to `dabs`. Once the list is full, each new dab pushes the oldest out.
pub fn brush(values: &Values, map: usize, map_size: Vec2) -> impl Fn(Drag) -> Value + use<> {
    let (numbers, last) = (values.list("dabs").to_vec(), read(values).pop());
    let paint = PAINTS.iter().position(|(name, _)| values.is("brush", name)).unwrap_or(0);
    let size = (values.number("brush_size") as usize).clamp(1, RADII.len()) - 1;
    move |drag| {
        let (uv, uv_before) = (drag.to / map_size, (drag.to - drag.by) / map_size);
        let same_brush = last.filter(|last| (last.map, last.paint, last.size) == (map, paint, size));
        let is_near = |uv: Vec2, reach: f32| same_brush.is_some_and(|last| last.uv.distance(uv) < reach);
        if uv != uv.saturate() || is_near(uv, SPACING) {
            return numbers.iter().cloned().collect();
        }
        let dab = Dab { uv, map, paint, size, is_joined: is_near(uv_before, SPACING * 1.5) };
        numbers.iter().skip(1).cloned().chain([dab.pack().into()]).collect()
    }
}

/// A copy of a map with its dabs on it. They have soft edges, which gives a height map slopes to catch the light.
pub fn painted(base: &Image, dabs: &[Dab], is_grey: bool) -> Arc<Image> {
    let (mut texels, size) = (base.texels.clone(), base.resolution().as_vec2());
    for (index, dab) in dabs.iter().enumerate() {
        let (from, to) = (dabs[index.saturating_sub(usize::from(dab.is_joined))].uv * size, dab.uv * size);
        let radius = RADII[dab.size] * size.y;
        let grey =
            |color: Vec4| vec4(0.0, 0.0, 0.0, 255.0) + vec4(1.0, 1.0, 1.0, 0.0) * color.truncate().element_sum() / 3.0;
        let paint = PAINTS[dab.paint].1.map(|color| if is_grey { grey(color) } else { color });
        let (low, high) = ((from.min(to) - radius).as_uvec2(), (from.max(to) + radius + 1.0).min(size).as_uvec2());
        for at in (low.y..high.y).flat_map(|y| (low.x..high.x).map(move |x| UVec2::new(x, y))) {
            let offset = at.as_vec2() + 0.5 - from;
            let along = (offset.dot(to - from) / (to - from).length_squared().max(1e-6)).clamp(0.0, 1.0);
            let cover = (2.0 - 2.0 * offset.distance((to - from) * along) / radius).clamp(0.0, 1.0);
            let texel = &mut texels.get_pixel_mut(at.x, at.y).0;
            let mixed = Vec4::from_array(texel.map(f32::from)).lerp(paint.unwrap_or_else(|| base.stored(at)), cover);
            *texel = mixed.to_array().map(|channel| (channel + 0.5) as u8);
        }
    }
    Image::new(base.name.clone(), base.size, texels)
}
