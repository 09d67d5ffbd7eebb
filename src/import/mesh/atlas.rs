//! A mesh has one texture, so a model's colours and textures are painted into one, and its UVs are moved to match.

use std::{ops::Range, sync::Arc};

use glam::{UVec2, Vec2, Vec3, uvec2, vec2};
use image::{DynamicImage, Rgba, RgbaImage, imageops};

use crate::{
    draw::{Area, Image, Wrap},
    import::image::{MAX_TEXTURE_SIDE, decode},
    msg,
    text::Message,
};

/// The side of a plain colour's square. A row of them along the bottom has room for every material.
const SWATCH: u32 = MAX_TEXTURE_SIDE / super::MAX_MATERIALS as u32;
/// Texels round a tile, so that filtering does not reach its neighbour.
const GUTTER: f32 = 4.0;
/// The mesh's one texture is always filtered, so pixel art is enlarged towards this side to keep its edges.
const CRISP_SIDE: u32 = 512;

#[derive(Clone, PartialEq)]
pub(super) struct Paint {
    /// In sRGB, from 0 to 1. It multiplies the texture.
    pub color: Vec3,
    /// The surface is cut away where its alpha is below this.
    pub cutoff: Option<f32>,
    pub texture: Option<Texture>,
}

/// Still encoded, so that only one of a model's textures is ever unpacked at a time.
#[derive(Clone)]
pub(super) struct Texture {
    pub name: String,
    pub bytes: Arc<[u8]>,
    pub wrap: [Wrap; 2],
    pub is_nearest: bool,
}

impl PartialEq for Texture {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.bytes, &other.bytes) && (self.wrap, self.is_nearest) == (other.wrap, other.is_nearest)
    }
}

impl Paint {
    pub const NONE: Self = Self { color: Vec3::ONE, cutoff: None, texture: None };

    /// The texture times the colour, fitted to `room`. Its alpha is shifted so that the cutoff falls at a half.
    fn texels(&self, room: UVec2, notices: &mut Vec<Message>) -> RgbaImage {
        let fit = |picture: DynamicImage| {
            let own = uvec2(picture.width(), picture.height());
            let size = own.min(room).max(UVec2::ONE);
            let fitted = if size == own { picture } else { picture.thumbnail_exact(size.x, size.y) }.into_rgba8();
            let times = CRISP_SIDE / size.max_element();
            if times > 1 && self.texture.as_ref().is_some_and(|texture| texture.is_nearest) {
                RgbaImage::from_fn(size.x * times, size.y * times, |x, y| fitted[(x / times, y / times)])
            } else {
                fitted
            }
        };
        let decoded = self.texture.as_ref().and_then(|texture| {
            let say = |cause: Message| notices.push(msg!("mesh-bad-texture", file = texture.name, cause = cause));
            decode(&texture.bytes).map_err(say).ok()
        });
        let mut texels = decoded.map_or_else(|| RgbaImage::from_pixel(1, 1, Rgba([255; 4])), |(all, _)| fit(all));
        for Rgba([red, green, blue, alpha]) in texels.pixels_mut() {
            let tinted = Vec3::from_array([*red, *green, *blue].map(f32::from)) * self.color + 0.5;
            [*red, *green, *blue] = tinted.to_array().map(|channel| channel as u8);
            *alpha = self.cutoff.map_or(255, |cutoff| (f32::from(*alpha) - cutoff * 255.0 + 128.0) as u8);
        }
        texels
    }
}

pub(super) fn paint(
    paints: &[(Paint, Vec<Range<usize>>)],
    uvs: &mut [Vec2],
    notices: &mut Vec<Message>,
) -> Option<Arc<Image>> {
    let finish = |texels: RgbaImage| Some(Image::new("base-color", texels.dimensions().into(), texels));
    match paints {
        [] => return None,
        [(only, _)] if *only == Paint::NONE => return None,
        [(only, _)] if only.texture.as_ref().is_none_or(|texture| texture.wrap == [Wrap::Repeat; 2]) => {
            return finish(only.texels(UVec2::splat(MAX_TEXTURE_SIDE), notices));
        }
        _ => {}
    }
    let textured = paints.iter().filter(|(paint, _)| paint.texture.is_some()).count();
    let columns = (textured as f32).sqrt().ceil() as u32;
    let tile = (MAX_TEXTURE_SIDE - SWATCH).checked_div(columns).unwrap_or(0);
    let size = uvec2(MAX_TEXTURE_SIDE, if textured == 0 { SWATCH } else { MAX_TEXTURE_SIDE });
    let mut atlas = RgbaImage::from_pixel(size.x, size.y, Rgba([255; 4]));
    let (mut tiles, mut swatches) = (0, 0);
    for (paint, runs) in paints {
        let vertices = || runs.iter().cloned().flatten();
        let (corner, texels) = if let Some(texture) = &paint.texture {
            let corner = uvec2(tiles % columns, tiles / columns) * tile;
            tiles += 1;
            // The tile shows just the part of the texture that is used, with any repeats written out.
            let used = Area::holding(vertices().map(|vertex| uvs[vertex]));
            let per_uv = (tile as f32 - 2.0 * GUTTER) / used.size().max(Vec2::splat(1e-6));
            let source = paint.texels(per_uv.ceil().as_uvec2(), notices);
            for vertex in vertices() {
                uvs[vertex] = (corner.as_vec2() + GUTTER + (uvs[vertex] - used.min) * per_uv) / size.as_vec2();
            }
            let uv_at = |x, y| used.min + (vec2(x as f32, y as f32) + 0.5 - GUTTER) / per_uv;
            (corner, RgbaImage::from_fn(tile, tile, |x, y| sample(&source, uv_at(x, y), texture.wrap)))
        } else {
            let corner = uvec2(swatches * SWATCH, size.y - SWATCH);
            swatches += 1;
            vertices().for_each(|vertex| uvs[vertex] = (corner + SWATCH / 2).as_vec2() / size.as_vec2());
            (corner, RgbaImage::from_pixel(SWATCH, SWATCH, paint.texels(UVec2::ONE, notices)[(0, 0)]))
        };
        imageops::replace(&mut atlas, &texels, corner.x.into(), corner.y.into());
    }
    finish(atlas)
}

fn sample(source: &RgbaImage, uv: Vec2, wrap: [Wrap; 2]) -> Rgba<u8> {
    let [u, v] = [0, 1].map(|axis| match wrap[axis] {
        Wrap::Clamp => uv[axis].clamp(0.0, 1.0),
        Wrap::Repeat => uv[axis] - uv[axis].floor(),
        Wrap::Mirror => (uv[axis] - 2.0 * (uv[axis] / 2.0).round()).abs(),
    });
    imageops::sample_bilinear(source, u, v).unwrap_or(source[(0, 0)])
}
