//! Triangles as SVG: a plain mesh is its outline, and a sprite is an image under a transform.
//!
//! SVG has no texture coordinates. But across one triangle they are an affine map, which it does have, so triangles
//! that share a map become one clipped image. The image is the window of texels that they reach, already wrapped and
//! tinted, because viewers disagree about patterns and filters.

use std::collections::{BTreeSet, HashMap};

use egui::{Color32, Mesh, Rect, TextureFilter, TextureId, TextureWrapMode, pos2};
use glam::{Affine2, IVec2, Vec2};
use image::RgbaImage;

use super::{document::Document, flat};
use crate::{
    draw::Area,
    export::studio::{Studio, Texture},
};

/// Past either of these, one picture of the mesh makes the smaller file.
const MOST_PATCHES: usize = 32;
const MOST_TEXELS: f32 = 8e6;

/// The link to each window that has been written, with its tint.
pub type Images = HashMap<(TextureId, Window, Color32), String>;

/// Triangles that lay a texture on the screen in the same way.
struct Patch {
    screen_from_texels: Affine2,
    triangles: Vec<[u32; 3]>,
}

/// `None` where SVG cannot say it, as when the colour changes from corner to corner.
pub fn element(document: &mut Document, images: &mut Images, studio: &Studio, mesh: &Mesh) -> Option<String> {
    let color = mesh.vertices.first()?.color;
    if mesh.vertices.iter().any(|vertex| vertex.color != color) {
        return None;
    }
    if color.a() == 0 {
        return Some(String::new());
    }
    if mesh.texture_id == TextureId::default() {
        let outline = outline(mesh.triangles(), |index| on_screen(mesh, index));
        return Some(format!(r#"<path d="{outline}" {}/>"#, flat::paint("fill", color)));
    }
    let texture = studio.textures.get(&mesh.texture_id)?;
    let size = Vec2::from(texture.0.resolution().map(|side| side as f32));
    let in_texels = |index: u32| Vec2::from(<[f32; 2]>::from(mesh.vertices[index as usize].uv)) * size;
    let patches = patches(mesh, in_texels)?;
    let windows = patches.iter().map(|patch| Window::of(patch, in_texels, texture, studio.screen.pixels_per_point));
    let windows: Vec<Window> = windows.collect::<Option<_>>()?;

    let opacity =
        if color.is_opaque() { String::new() } else { format!(r#" opacity="{:.3}""#, f32::from(color.a()) / 255.0) };
    let [red, green, blue, _] = color.to_srgba_unmultiplied();
    let tint = Color32::from_rgb(red, green, blue);
    let uses = patches.iter().zip(windows).map(|(patch, window)| {
        // Smoothing the edge would open a hairline between neighbours.
        let outline = outline(patch.triangles.iter().copied(), in_texels);
        let clip = document.define_clip(&format!(r#"<path d="{outline}" shape-rendering="crispEdges"/>"#));
        let image = (images.entry((mesh.texture_id, window, tint)))
            .or_insert_with(|| document.define("g", format!(">{}</g>", window.image(texture, tint))));
        let link = document.define("use", format!(r#" xlink:href="{image}" {clip}/>"#));
        let matrix = patch.screen_from_texels.to_cols_array().map(|number| number.to_string()).join(" ");
        format!(r#"<use xlink:href="{link}" transform="matrix({matrix})"{opacity}/>"#)
    });
    Some(uses.collect())
}

fn on_screen(mesh: &Mesh, index: u32) -> Vec2 {
    <[f32; 2]>::from(mesh.vertices[index as usize].pos).into()
}

/// The map that takes (0, 0), (1, 0) and (0, 1) to three corners.
fn spanning([a, b, c]: [Vec2; 3]) -> Affine2 {
    Affine2::from_cols(b - a, c - a, a)
}

fn patches(mesh: &Mesh, in_texels: impl Fn(u32) -> Vec2 + Copy) -> Option<Vec<Patch>> {
    let mut patches: Vec<Patch> = Vec::new();
    for triangle in mesh.triangles() {
        let corners = triangle.map(|index| on_screen(mesh, index));
        if spanning(corners).matrix2.determinant().abs() < 1e-4 {
            continue;
        }
        let fits = |patch: &&mut Patch| {
            let placed = triangle.map(|index| patch.screen_from_texels.transform_point2(in_texels(index)));
            placed.iter().zip(corners).all(|(placed, corner)| placed.distance(corner) < 0.02)
        };
        if let Some(patch) = patches.last_mut().filter(fits) {
            patch.triangles.push(triangle);
            continue;
        }
        // Corners whose UVs are in a line smear one row of texels, and no transform of an image does that.
        let texels =
            Some(spanning(triangle.map(in_texels))).filter(|texels| texels.matrix2.determinant().abs() > 1e-3)?;
        patches.push(Patch { screen_from_texels: spanning(corners) * texels.inverse(), triangles: vec![triangle] });
    }
    (patches.len() <= MOST_PATCHES).then_some(patches)
}

/// Path data round some triangles. An edge that two of them share is run both ways, and drops out.
fn outline(triangles: impl Iterator<Item = [u32; 3]>, place: impl Fn(u32) -> Vec2) -> String {
    let mut edges = BTreeSet::new();
    for [a, b, c] in triangles {
        let is_clockwise = spanning([a, b, c].map(&place)).matrix2.determinant() < 0.0;
        for (from, to) in if is_clockwise { [(a, c), (c, b), (b, a)] } else { [(a, b), (b, c), (c, a)] } {
            if !edges.remove(&(to, from)) {
                edges.insert((from, to));
            }
        }
    }
    let mut data = String::new();
    while let Some((start, mut end)) = edges.pop_first() {
        let mut corners = vec![start];
        while let Some(&edge) = edges.range((end, 0)..=(end, u32::MAX)).next().filter(|_| end != start) {
            edges.remove(&edge);
            corners.push(std::mem::replace(&mut end, edge.1));
        }
        data += &flat::through(corners.into_iter().map(|index| place(index).to_array().into()));
        data.push('z');
    }
    data
}

/// The part of an endlessly wrapped texture that a patch shows.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Window {
    corner: IVec2,
    size: IVec2,
    /// How many times each texel is repeated. Some viewers blur every image, and pixel art must stay square.
    enlargement: i32,
}

impl Window {
    fn of(patch: &Patch, in_texels: impl Fn(u32) -> Vec2, texture: &Texture, pixels_per_point: f32) -> Option<Self> {
        let reach = Area::holding(patch.triangles.iter().flatten().map(|&index| in_texels(index)));
        // A sample at the edge blends in the texel beyond it.
        let (min, max) = ((reach.min - 0.5).floor(), (reach.max + 0.5).ceil());
        let room = (MOST_TEXELS / (max - min).element_product()).sqrt();
        let axes = patch.screen_from_texels.matrix2;
        let pixels_per_texel = axes.x_axis.length().max(axes.y_axis.length()) * pixels_per_point;
        let wanted = if texture.1.magnification == TextureFilter::Nearest { pixels_per_texel.ceil() } else { 1.0 };
        let window =
            Self { corner: min.as_ivec2(), size: (max - min).as_ivec2(), enlargement: wanted.min(room) as i32 };
        (window.enlargement >= 1 && min.abs().max_element() < MOST_TEXELS).then_some(window)
    }

    fn image(self, (texels, options): &Texture, tint: Color32) -> String {
        let wrapped = |at: i32, side: usize| {
            let (side, twice) = (side as i32, at.rem_euclid(2 * side as i32));
            (match options.wrap_mode {
                TextureWrapMode::ClampToEdge => at.clamp(0, side - 1),
                TextureWrapMode::Repeat => twice % side,
                TextureWrapMode::MirroredRepeat => twice.min(2 * side - 1 - twice),
            }) as usize
        };
        let [width, height] = texels.resolution();
        let size = (self.size * self.enlargement).as_uvec2();
        let image = RgbaImage::from_fn(size.x, size.y, |x, y| {
            let at = self.corner + IVec2::new(x as i32, y as i32) / self.enlargement;
            (texels[(wrapped(at.x, width), wrapped(at.y, height))] * tint).to_srgba_unmultiplied().into()
        });
        let [min, max] = [self.corner, self.corner + self.size].map(|at| pos2(at.x as f32, at.y as f32));
        let is_nearest = options.magnification == TextureFilter::Nearest;
        flat::picture(
            Rect::from_min_max(min, max),
            image,
            if is_nearest { r#" style="image-rendering:pixelated""# } else { "" },
        )
    }
}
