//! Draws a swarm of tiny members on the CPU, by stamping a ready-made picture of one for each.
//!
//! A software rasteriser spends far longer setting up so small a triangle than filling it. A member lies on one of 64
//! places within a pixel (see [`Swarm::drawn_at`]), so 64 stamps give just what the triangles would.

use std::ops::Range;

use glam::{IVec2, UVec2, Vec2, Vec4, ivec2, uvec2};

use super::{PixelGrid, Swarm, swarm::PLACES_ACROSS};

/// Four pixels, which is what one vector instruction takes.
type Run<T> = [T; 16];
/// Members this close in the order differ by under half a level of tint.
const TINTED_ALIKE: usize = 16;

#[derive(Clone, Copy)]
struct StampRun {
    color: Run<u16>,
    /// How much of what lies beneath is left, in 256ths.
    kept: Run<u16>,
}

/// Premultiplied pixels, with a margin so that no stamp need be cut.
#[derive(Default)]
pub struct Stamped {
    pixels: Vec<u8>,
    width: usize,
    margin: UVec2,
    /// The least and the greatest corner of what was stamped, margin included.
    touched: [UVec2; 2],
    /// Kept until the members' picture or size changes.
    stamps: Option<Stamps>,
}

/// One member at each place within a pixel.
struct Stamps {
    /// The image's id, and the side in pixels.
    made_for: (u64, f32),
    runs: Vec<StampRun>,
    /// Runs across, and rows down.
    size: UVec2,
    /// From a member's centre back to the start of its stamp, in places.
    lead: i32,
}

impl Stamps {
    fn of(swarm: &Swarm, side: f32) -> Self {
        let reach = (side / 2.0 * PLACES_ACROSS as f32) as i32;
        let (rows, lead) = ((2 * reach / PLACES_ACROSS + 1) as u32, reach - PLACES_ACROSS / 2 + 1);
        let size = uvec2(rows.div_ceil(4), rows);
        let mut runs = Vec::new();
        for place in (0..PLACES_ACROSS.pow(2)).map(|place| ivec2(place % PLACES_ACROSS, place / PLACES_ACROSS)) {
            let center = (place + lead).as_vec2() / PLACES_ACROSS as f32;
            for run in 0..size.element_product() {
                let first = uvec2(run % size.x * 4, run / size.x).as_vec2() + 0.5 - center;
                let pixels = [0.0, 1.0, 2.0, 3.0].map(|along| swarm.color_at((first + Vec2::X * along) / side));
                let channels =
                    |of: fn(Vec4) -> Vec4| std::array::from_fn(|at| (of(pixels[at / 4])[at % 4] + 0.5) as u16);
                let kept = channels(|color| Vec4::splat(256.0 - (color.w + 0.5).floor() * 256.0 / 255.0));
                runs.push(StampRun { color: channels(|color| color), kept });
            }
        }
        Self { made_for: (swarm.image.id, side), runs, size, lead }
    }
}

impl Stamped {
    /// Draws the `size` pixels of the screen from `corner` on.
    pub fn stamp(&mut self, swarm: &Swarm, grid: PixelGrid, [corner, size]: [UVec2; 2]) {
        let side = swarm.side * grid.scale.x;
        let kept = self.stamps.take().filter(|stamps| stamps.made_for == (swarm.image.id, side));
        let stamps = kept.unwrap_or_else(|| Stamps::of(swarm, side));
        let old_rows = self.rows_bytes(self.touched[0].y..self.touched[1].y);
        self.pixels[old_rows].fill(0);
        self.margin = stamps.size * uvec2(4, 1);
        let whole = size + 2 * self.margin;
        self.width = whole.x as usize;
        self.pixels.resize(4 * whole.element_product() as usize, 0);

        let first_place = (corner.as_ivec2() - self.margin.as_ivec2()) * PLACES_ACROSS + stamps.lead;
        let (start, end) =
            (first_place.as_vec2(), (first_place + (size + self.margin).as_ivec2() * PLACES_ACROSS).as_vec2());
        let (mut least, mut most) = (IVec2::MAX, IVec2::ZERO);
        let [runs_across, rows] = stamps.size.to_array().map(|count| count as usize);
        for (block, centers) in swarm.centers.chunks(TINTED_ALIKE).enumerate() {
            let tint = swarm.tint_of(block * TINTED_ALIKE + centers.len() / 2).extend(1.0);
            let tint = (tint.clamp(Vec4::ZERO, Vec4::ONE) * 256.0 + 0.5).to_array().map(|channel| channel as u16);
            let tint: Run<u16> = bytemuck::cast([tint; 4]);
            for &center in centers {
                let at = grid.place_of(center);
                if !(at.x >= start.x && at.y >= start.y && at.x < end.x - 1.0 && at.y < end.y - 1.0) {
                    continue;
                }
                let at = (at - start).as_uvec2();
                let (corner, place) = (at / PLACES_ACROSS as u32, at % PLACES_ACROSS as u32);
                (least, most) = (least.min(corner.as_ivec2()), most.max(corner.as_ivec2()));
                let first = (place.y * PLACES_ACROSS as u32 + place.x) as usize * runs_across * rows;
                let start = 4 * (corner.y as usize * self.width + corner.x as usize);
                press(
                    &stamps.runs[first..][..runs_across * rows],
                    runs_across,
                    &tint,
                    &mut self.pixels[start..],
                    4 * self.width,
                );
            }
        }
        self.touched = [least.min(most).as_uvec2(), most.as_uvec2() + self.margin];
        self.stamps = Some(stamps);
    }

    /// The part of the picture that was stamped: its corner, its size, and its bytes, which are [`Self::row_bytes`] a row.
    pub fn touched(&self) -> Option<(UVec2, UVec2, &[u8])> {
        let height = self.pixels.len() / self.row_bytes();
        let inner_end = uvec2(self.width as u32, height as u32) - self.margin;
        let (start, end) = (self.touched[0].max(self.margin), self.touched[1].min(inner_end));
        let bytes = &self.pixels[start.y as usize * self.row_bytes() + 4 * start.x as usize..];
        start.cmplt(end).all().then(|| (start - self.margin, end - start, bytes))
    }

    pub fn row_bytes(&self) -> usize {
        4 * self.width
    }

    fn rows_bytes(&self, rows: Range<u32>) -> Range<usize> {
        rows.start as usize * self.row_bytes()..rows.end as usize * self.row_bytes()
    }
}

/// As a function of its own, it tells the compiler that the stamp and the pixels are apart, so that it can vectorise.
#[inline(never)]
fn press(stamp: &[StampRun], runs_across: usize, tint: &Run<u16>, pixels: &mut [u8], row_bytes: usize) {
    let (mut row_start, mut across) = (0, 0);
    for StampRun { color, kept } in stamp {
        let Some(under) = pixels[row_start + 16 * across..].first_chunk_mut::<16>() else { return };
        for at in 0..16 {
            under[at] = ((color[at] * tint[at] + u16::from(under[at]) * kept[at] + 128) >> 8) as u8;
        }
        across += 1;
        if across == runs_across {
            (row_start, across) = (row_start + row_bytes, 0);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use glam::{vec2, vec3};

    use super::*;
    use crate::draw::Image;

    /// The probe works each pixel out from the sprites that lie on it, with no stamps.
    #[test]
    fn every_pixel_is_what_the_probe_says() {
        let (mut random, mut stamped) = (fastrand::Rng::with_seed(3), Stamped::default());
        let lopsided = |at: UVec2| Vec4::new(255.0, at.x as f32 * 80.0, at.y as f32 * 80.0, 200.0);
        let image = Image::painted("lopsided", UVec2::splat(4), lopsided);
        for round in 0..12 {
            let (corner, size) =
                (uvec2(random.u32(..30), random.u32(..30)), uvec2(random.u32(20..40), random.u32(20..40)));
            let grid =
                PixelGrid { scale: vec2(2.0, [2.0, -2.0][round % 2]), offset: corner.as_vec2() + random.f32() * 30.0 };
            let mut centers: Vec<Vec2> = (0..40).map(|_| vec2(random.f32(), random.f32()) * 30.0 - 15.0).collect();
            centers.extend([Vec2::NAN, Vec2::INFINITY, Vec2::splat(-1e30)]);
            let (centers, tints) = (Arc::new(centers), [vec3(1.0, 0.5, 0.8); 2]);
            let swarm =
                Swarm { image: image.clone(), centers, side: 0.75 + random.f32() * 4.7, tints, dust_on: Some(grid) };
            // The second time reuses the stamps.
            (0..=round % 2).for_each(|_| stamped.stamp(&swarm, grid, [corner, size]));

            let (start, touched, bytes) = stamped.touched().expect("some are in sight");
            for pixel in (0..size.element_product()).map(|index| uvec2(index % size.x, index / size.x)) {
                let inside = pixel.wrapping_sub(start);
                let found = if inside.cmplt(touched).all() {
                    let at = inside.y as usize * stamped.row_bytes() + 4 * inside.x as usize;
                    Vec4::from_array(std::array::from_fn(|channel| bytes[at + channel].into()))
                } else {
                    Vec4::ZERO
                };
                let point = ((corner + pixel).as_vec2() + 0.5 - grid.offset) / grid.scale;
                let layers = swarm.explain(&[point], grid.scale.y > 0.0).remove(0);
                let expected =
                    layers.iter().fold(Vec4::ZERO, |under, layer| layer.color + under * (1.0 - layer.color.w / 255.0));
                assert!(found.abs_diff_eq(expected, 2.0), "round {round} at {pixel}: {found} and not {expected}");
            }
        }
    }
}
