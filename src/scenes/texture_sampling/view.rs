//! The sample under a magnifier, and the same picture drawn twice: by the GPU's sampler and by the rule.

use std::sync::Arc;

use glam::{UVec2, Vec2, Vec3, Vec4, vec2};

use super::{PICTURE, SIDE, TEXELS, TILE_PIXELS, cropped, fetch, is_inside, is_tiled, one_of_four, texel_at, working};
use crate::{
    draw::{Area, Canvas, Drag, Factor, Handle, Image, Ink, Pane, Pass, Sampling, Sprite, Wrap},
    rule::{Problem, Value, Values},
    sim::Sight,
    text::number,
    tr,
};

const SWATCH: Area = Area::new([70.0, 11.0], [92.0, 33.0]);
const BACKDROP: Vec3 = Vec3::splat(0.25);
/// A texture up to this size is shown whole. A larger one is shown a block at a time.
const WHOLE_SIDE: f32 = 16.0;
const BLOCK_SIDE: f32 = 8.0;
const TEXTURE_PLACE: Area = Area::new([0.0, 0.0], [0.5, 0.54]);
const DETAIL_PLACE: Area = Area::new([0.5, 0.0], [1.0, 0.54]);
const GPU_PLACE: Area = Area::new([0.0, 0.54], [0.5, 1.0]);
const RULE_PLACE: Area = Area::new([0.5, 0.54], [1.0, 1.0]);
const LARGEST_LETTERING: f32 = 18.0;
const UV_INK: Ink = Ink::Orange;
const TEXEL_INK: Ink = Ink::Teal;
const WEIGHT_INK: Ink = Ink::Yellow;
const SAMPLE_INK: Ink = Ink::Pink;
const LEVEL_INK: Ink = Ink::Purple;
const TILE_INK: Ink = Ink::Blue;

/// The point that lies in `to` as `point` does in `from`.
fn carried(point: Vec2, from: Area, to: Area) -> Vec2 {
    to.min + (point - from.min) / from.size() * to.size()
}

fn grown(area: Area, by: f32) -> Area {
    Area { min: area.min - by, max: area.max + by }
}

fn cell(at: Vec2) -> Area {
    Area { min: at, max: at + 1.0 }
}

/// An image with its texels kept square-edged.
fn crisp(image: Arc<Image>, area: Area) -> Sprite {
    Sprite { sampling: Sampling { wrap: Wrap::Clamp, is_nearest: true }, ..Sprite::quad(image, area.corners_y_down()) }
}

fn flat(color: Vec4, area: Area) -> Sprite {
    crisp(Image::painted("texel", UVec2::ONE, |_| color), area)
}

/// An outline that shows on any texture.
fn mark(pane: &mut Pane, area: Area, ink: Ink) {
    pane.outline(&area.corners(), Ink::Black.pen(5.0).faded(0.7));
    pane.outline(&area.corners(), ink.pen(2.5));
}

fn channels(color: Vec4) -> String {
    color.truncate().to_array().map(|channel| number::format(channel, 0)).join(", ")
}

/// A rectangle of a picture's pixels, and the UVs that it shows.
#[derive(Clone, Copy)]
struct Quad {
    pixels: Area,
    uvs: Area,
}

/// The sample is marked on the first.
fn quads(values: &Values, size: Vec2) -> Vec<Quad> {
    if is_tiled(values) {
        let steps = [0.0, -1.0, 1.0].into_iter().flat_map(|y| [0.0, -1.0, 1.0].map(|x| vec2(x, y)));
        let tile = |step: Vec2| Area::around(PICTURE.center() + step * TILE_PIXELS, Vec2::splat(TILE_PIXELS));
        return steps.map(|step| Quad { pixels: tile(step), uvs: cropped(values) }).collect();
    }
    let span = values.number("span") * vec2(1.0, size.x / size.y);
    vec![Quad { pixels: PICTURE, uvs: Area::around(Vec2::splat(0.5 + values.number("pan")), span) }]
}

fn uv_of(quads: &[Quad], pixel: Vec2) -> Vec2 {
    let quad = quads.iter().find(|quad| quad.pixels.contains(pixel));
    quad.map_or(Vec2::NAN, |quad| carried(pixel, quad.pixels, quad.uvs))
}

pub(super) struct View<'a> {
    sight: &'a Sight<'a>,
    /// The mipmap level that is being read.
    texture: Arc<Image>,
    level: usize,
    size: Vec2,
    uv: Vec2,
    sampling: Sampling,
    quads: Vec<Quad>,
}

impl<'a> View<'a> {
    pub(super) fn new(sight: &'a Sight<'a>, texture: Arc<Image>, level: usize) -> Self {
        let (values, size) = (sight.values, texture.resolution().as_vec2());
        let sampling = Sampling { wrap: values.chosen("wrap", &Wrap::ALL), is_nearest: values.is("filter", "NEAREST") };
        let uv = values.get("sampled_uv").and_then(Value::vec2).unwrap_or(values.vec2("uv"));
        Self { sight, texture, level, size, uv, sampling, quads: quads(values, size) }
    }

    /// The sample's handle in a pane measured in texels. It is kept `within` an area, because leaving that would move
    /// the view out from under the pointer. `steps` is the least number of stops across a texel.
    fn add_point(&self, pane: &mut Pane, within: Area, steps: f32) {
        let (size, side) = (self.size, self.size.max_element());
        let precision = 10_f32.powf((side * steps).log10().ceil()).recip();
        // A challenge may take the handle away, and the point must still show.
        pane.dot(self.uv * size, 7.0, Ink::Black);
        pane.dot(self.uv * size, 5.5, UV_INK);
        pane.handle(Handle::knob("uv", self.uv * size, UV_INK, move |drag| {
            let uv = Drag { to: drag.to / size, reach: drag.reach / side, ..drag }.snapped(0.5 / side, precision);
            uv.max(within.min / size).min(within.max / size - precision)
        }));
    }

    /// Each texel that counts: where it lies before wrapping, and which one it really is.
    fn touched(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        let values = self.sight.values;
        let weighted = TEXELS.into_iter().zip(values.vec4("weights").to_array()).filter(|&(_, weight)| weight != 0.0);
        weighted.map(|((_, step), _)| (values.vec2("corner") + step, texel_at(values, step)))
    }

    pub(super) fn texture_pane(&self) -> Pane {
        let (whole, point) = (Area { min: Vec2::ZERO, max: self.size }, self.uv * self.size);
        let around = grown(whole, (self.size.min_element() / 4.0).ceil());
        let (shown, reach) = if self.size.max_element() <= WHOLE_SIDE && around.contains(point) {
            (around, around)
        } else {
            let min = (point / BLOCK_SIDE).floor() * BLOCK_SIDE;
            let block = Area { min, max: min + BLOCK_SIDE };
            (grown(block, 2.0), block)
        };
        let (width, height) = (self.size.x, self.size.y);
        let title = match self.level {
            0 => tr!("texture-sampling-texture", width = width, height = height),
            level => tr!("texture-sampling-level", level = level, width = width, height = height),
        };
        let mut pane = Pane::page(TEXTURE_PLACE, grown(shown, shown.size().y * 0.04), title);

        let part = |area: Area| {
            let window = Area { min: area.min / self.size, max: area.max / self.size };
            crisp(self.texture.clone(), area).windowed(window, Sampling { is_nearest: true, ..self.sampling })
        };
        pane.sprite(Sprite { opacity: 0.4, ..part(shown) });
        if whole.overlaps(&shown) {
            pane.sprite(part(Area { min: whole.min.max(shown.min), max: whole.max.min(shown.max) }));
        }
        if self.sight.shows("texels") {
            let pen = Ink::Black.pen(1.0).faded(0.35);
            for x in shown.min.x as i32..=shown.max.x as i32 {
                pane.line([vec2(x as f32, shown.min.y), vec2(x as f32, shown.max.y)], pen);
            }
            for y in shown.min.y as i32..=shown.max.y as i32 {
                pane.line([vec2(shown.min.x, y as f32), vec2(shown.max.x, y as f32)], pen);
            }
        }
        if shown == around {
            pane.outline(&whole.corners(), Ink::Strong.pen(1.5));
            pane.label(whole.min, Vec2::NEG_Y, "(0, 0)", Ink::Strong);
            pane.label(whole.max, Vec2::Y, "(1, 1)", Ink::Strong);
        }
        if is_tiled(self.sight.values) {
            let crop = cropped(self.sight.values);
            mark(&mut pane, Area { min: crop.min * self.size, max: crop.max * self.size }, TILE_INK);
        }
        for (beside, texel) in self.touched() {
            if texel != beside {
                pane.outline(&cell(beside).corners(), TEXEL_INK.pen(2.0).dashed());
            }
            if shown.contains(texel + 0.5) {
                mark(&mut pane, cell(texel), TEXEL_INK);
            }
        }
        self.add_point(&mut pane, reach, 6.0);
        pane
    }

    pub(super) fn four_texels_pane(&self) -> Pane {
        let (values, point) = (self.sight.values, self.uv * self.size);
        let between = if self.sampling.is_nearest { point.floor() } else { (point - 0.5).floor() + 0.5 };
        let corner = Some(values.vec2("corner")).filter(|corner| corner.is_finite()).unwrap_or(between.floor());
        let is_missing = self.touched().any(|(_, texel)| !is_inside(&self.texture, texel));
        let title = if is_missing { tr!("texture-sampling-missing") } else { tr!("texture-sampling-close-up") };
        let frame = Area::around(corner + 1.0, vec2(3.9, 3.4));
        let mut pane =
            Pane { is_fixed: true, largest_lettering: LARGEST_LETTERING, ..Pane::page(DETAIL_PLACE, frame, title) };
        for ((name, step), weight) in TEXELS.into_iter().zip(values.vec4("weights").to_array()) {
            let (area, color) = (cell(corner + step), values.vec4(name));
            pane.sprite(Sprite { opacity: if weight == 0.0 { 0.25 } else { 1.0 }, ..flat(color, area) });
            pane.outline(&area.corners(), Ink::Black.pen(1.5));
            if self.sight.shows("texels") {
                pane.dot(area.center(), 4.5, Ink::Black);
                pane.dot(area.center(), 2.5, Ink::White);
            }
            // The words stand above and below the square, and the weights at its sides.
            let outwards = step * 2.0 - 1.0;
            let words = area.center() + outwards * vec2(0.36, 0.84);
            let index = Value::from(texel_at(values, step)).show(Some(0));
            let heading = if self.sight.shows("indices") { format!("{name}  {index}") } else { name.to_owned() };
            pane.text(words - Vec2::Y * 0.14, 0.26, heading, TEXEL_INK);
            pane.text(words + Vec2::Y * 0.14, 0.23, channels(color), Ink::Neutral);
            if self.sight.shows("weights") {
                let beside = area.center() + Vec2::X * outwards.x * 0.97;
                pane.text(beside, 0.26, format!("× {}", number::format(weight, 2)), WEIGHT_INK);
            }
        }
        if self.sight.shows("weights") {
            let footprint = if self.sampling.is_nearest { cell(corner) } else { Area::around(point, Vec2::ONE) };
            mark(&mut pane, footprint, WEIGHT_INK);
        }
        self.add_point(&mut pane, cell(between), 20.0);
        pane
    }

    /// A picture, and beside it the one sample at `uv`. The swatch is not blended, so it is the colour as sampled.
    fn picture_pane(&self, place: Area, title: String, picture: Vec<Sprite>, swatch: Sprite) -> Pane {
        let frame = Area::new([-4.0, -1.0], [98.0, 67.0]);
        let mut pane = Pane { largest_lettering: LARGEST_LETTERING, ..Pane::page(place, frame, title) };
        let passes = picture.into_iter().map(|sprite| Pass::new(sprite, Factor::STRAIGHT_ALPHA)).collect();
        pane.canvas(Canvas { clear: BACKDROP, ..Canvas::new(PICTURE, UVec2::splat(SIDE), passes) });
        pane.canvas(Canvas::new(SWATCH, UVec2::ONE, vec![Pass::new(swatch, Factor::OPAQUE)]));
        pane.outline(&grown(SWATCH, 0.6).corners(), SAMPLE_INK.pen(2.0));
        pane.text(vec2(SWATCH.center().x, SWATCH.min.y - 6.0), 6.6, tr!("texture-sampling-sample"), SAMPLE_INK);

        let Quad { pixels, uvs } = self.quads[0];
        let at = carried(self.uv, uvs, pixels);
        if grown(pixels, 1.0).contains(at) {
            pane.handle(Handle::knob("uv", at, UV_INK, move |drag| {
                let to = carried(drag.to.clamp(pixels.min, pixels.max), pixels, uvs);
                Drag { to, reach: 0.0, ..drag }.snapped(1.0, 0.01)
            }));
        }
        pane
    }

    pub(super) fn gpu_pane(&self) -> Pane {
        let sprite = |Quad { pixels, uvs }| crisp(self.texture.clone(), pixels).windowed(uvs, self.sampling);
        let swatch = sprite(Quad { pixels: Area::UNIT, uvs: Area::around(self.uv, Vec2::ZERO) });
        let picture = self.quads.iter().copied().map(sprite).collect();
        self.picture_pane(GPU_PLACE, tr!("texture-sampling-gpu"), picture, swatch)
    }

    pub(super) fn rule_pane(&self) -> Result<Pane, Problem> {
        let (rule, values) = (self.sight.rule.clone(), self.sight.values.clone());
        let (texture, quads, color) = (self.texture.clone(), self.quads.clone(), values.vec4("color"));
        let explain =
            move |at: Vec2| working(&rule, &values, &texture, uv_of(&quads, at * PICTURE.size())).unwrap_or_default();
        let picture = Sprite { painted_by: Some(Arc::new(explain)), ..crisp(self.painted()?, PICTURE) };
        let mut pane =
            self.picture_pane(RULE_PLACE, tr!("texture-sampling-rule"), vec![picture], flat(color, Area::UNIT));
        for (row, (letter, level)) in tr!("blending-channels").split(' ').zip(color.truncate().to_array()).enumerate() {
            let y = SWATCH.max.y + 8.0 + row as f32 * 9.0;
            pane.aligned_text(vec2(SWATCH.min.x, y), 6.6, 0.0, letter, Ink::Neutral);
            pane.aligned_text(vec2(SWATCH.max.x, y), 6.6, 1.0, number::format(level, 0), SAMPLE_INK);
        }
        Ok(pane)
    }

    /// Runs the rule once for each pixel of the picture.
    fn painted(&self) -> Result<Arc<Image>, Problem> {
        let (rule, values, lanes) = (self.sight.rule, self.sight.values, (SIDE * SIDE) as usize);
        let centers = (0..SIDE * SIDE).map(|lane| UVec2::new(lane % SIDE, lane / SIDE).as_vec2() + 0.5);
        let mut uvs: Vec<f32> = centers.flat_map(|pixel| uv_of(&self.quads, pixel).to_array()).collect();
        let [mut corners, mut firsts, mut lasts, mut weights, mut colors] =
            [2, 2, 2, 4, 4].map(|width| vec![0.0; lanes * width]);
        let mut columns = vec![
            ("first", &mut firsts[..]),
            ("last", &mut lasts),
            ("uv", &mut uvs),
            ("corner", &mut corners),
            ("weights", &mut weights),
            ("color", &mut colors),
        ];
        rule.call_lanes("locate", values, lanes, &mut columns)?;

        let mut fetched = TEXELS.map(|(name, step)| {
            let texel = |lane: usize| {
                let [first, last] = [0, 1].map(|column| Vec2::from_slice(&columns[column].1[lane * 2..]));
                fetch(&self.texture, one_of_four(first, last, step)).to_array()
            };
            (name, (0..lanes).map(texel).collect::<Vec<_>>())
        });
        columns.extend(fetched.iter_mut().map(|(name, texels)| (*name, texels.as_flattened_mut())));
        rule.call_lanes("blend", values, lanes, &mut columns)?;

        let color = |at: UVec2| Vec4::from_slice(&colors[(at.y * SIDE + at.x) as usize * 4..]);
        Ok(Image::painted("rule", UVec2::splat(SIDE), color))
    }
}

/// Six mipmap levels, all enlarged to one size, among which is the chosen one.
pub(super) fn levels_pane(image: &Arc<Image>, chosen: usize) -> Pane {
    let frame = Area::new([-0.15, -0.1], [3.55, 2.85]);
    let mut pane = Pane::page(DETAIL_PLACE, frame, tr!("texture-sampling-levels"));
    (pane.is_fixed, pane.largest_lettering) = (true, LARGEST_LETTERING);
    for (slot, (level, texture)) in image.levels().enumerate().skip(chosen.saturating_sub(5)).take(6).enumerate() {
        let (center, size) = (vec2((slot % 3) as f32 * 1.2, (slot / 3) as f32 * 1.4) + 0.5, texture.resolution());
        let area = Area::around(center, size.as_vec2() / size.max_element() as f32);
        pane.sprite(crisp(texture.clone(), area));
        if level == chosen {
            pane.outline(&grown(area, 0.04).corners(), LEVEL_INK.pen(3.0));
        }
        let ink = if level == chosen { LEVEL_INK } else { Ink::Neutral };
        pane.text(center + Vec2::Y * 0.68, 0.2, format!("{level}: {} × {}", size.x, size.y), ink);
    }
    pane
}
