//! Textured triangles, and how one point on them gets its colour.

use std::sync::Arc;

use glam::{IVec2, UVec2, Vec2, Vec3, Vec4, vec2};

use super::{Area, Image, Layer};
use crate::{
    msg,
    rule::{Value, Values},
};

#[derive(Clone, Copy, Debug)]
pub struct SpriteVertex {
    pub at: Vec2,
    /// (0, 0) is the image's top-left.
    pub uv: Vec2,
    pub tint: Vec3,
}

/// What lies beyond UVs of 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Wrap {
    #[default]
    Clamp,
    Repeat,
    Mirror,
}

impl Wrap {
    /// With the constants that rules know them by.
    pub const ALL: [(&str, Self); 3] = [("REPEAT", Self::Repeat), ("MIRROR", Self::Mirror), ("CLAMP", Self::Clamp)];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sampling {
    pub wrap: Wrap,
    pub is_nearest: bool,
}

type Teller = dyn Fn(Vec2, Layer) -> Layer + Send + Sync;

#[derive(Clone)]
pub struct Sprite {
    pub image: Arc<Image>,
    pub vertices: Vec<SpriteVertex>,
    pub triangles: Vec<[usize; 3]>,
    pub sampling: Sampling,
    pub opacity: f32,
    /// In a game, the lesson that explains this thing.
    pub lesson: Option<&'static str>,
    /// For an image that a rule painted: the working behind the texel at a UV.
    pub painted_by: Option<Arc<dyn Fn(Vec2) -> Values + Send + Sync>>,
    /// For an image that stands for a screen: fills in the probe's layer at a UV, in place of the sampling.
    pub told_by: Option<Arc<Teller>>,
}

/// How much of each corner makes `point`, if it is inside the triangle.
pub fn barycentric(point: Vec2, [a, b, c]: [Vec2; 3]) -> Option<Vec3> {
    // A corner's weight is the share of the area that lies opposite it.
    let opposite = |from: Vec2, to: Vec2| (from - point).perp_dot(to - point);
    let weights = Vec3::new(opposite(b, c), opposite(c, a), opposite(a, b)) / (b - a).perp_dot(c - a);
    (weights.is_finite() && weights.min_element() >= -1e-6).then_some(weights)
}

impl Sprite {
    pub fn new(image: Arc<Image>, vertices: Vec<SpriteVertex>, triangles: Vec<[usize; 3]>) -> Self {
        Self {
            image,
            vertices,
            triangles,
            sampling: Sampling::default(),
            opacity: 1.0,
            lesson: None,
            painted_by: None,
            told_by: None,
        }
    }

    /// The whole image on four corners, given anticlockwise from the one that takes its bottom-left.
    pub fn quad(image: Arc<Image>, corners: [Vec2; 4]) -> Self {
        let vertex = |(at, uv): (Vec2, Vec2)| SpriteVertex { at, uv: vec2(uv.x, 1.0 - uv.y), tint: Vec3::ONE };
        Self::new(
            image,
            corners.into_iter().zip(Area::UNIT.corners()).map(vertex).collect(),
            vec![[0, 1, 2], [0, 2, 3]],
        )
    }

    /// Each triangle that covers `point`, with the corners' weights and their blend there.
    pub fn covering(&self, point: Vec2) -> impl Iterator<Item = ([usize; 3], Vec3, SpriteVertex)> {
        self.triangles.iter().filter_map(move |&triangle| {
            let [a, b, c] = triangle.map(|index| self.vertices[index]);
            let weights = barycentric(point, [a.at, b.at, c.at])?;
            let uv = a.uv * weights.x + b.uv * weights.y + c.uv * weights.z;
            let tint = a.tint * weights.x + b.tint * weights.y + c.tint * weights.z;
            Some((triangle, weights, SpriteVertex { at: point, uv, tint }))
        })
    }

    pub fn tinted(mut self, tint: Vec3) -> Self {
        self.vertices.iter_mut().for_each(|vertex| vertex.tint = tint);
        self
    }

    /// Shows only a window of the image, or with a window beyond 0 to 1, whatever `wrap` puts there.
    pub fn windowed(mut self, window: Area, sampling: Sampling) -> Self {
        self.vertices.iter_mut().for_each(|vertex| vertex.uv = window.min + vertex.uv * window.size());
        Self { sampling, ..self }
    }

    pub fn taught_in(self, lesson: &'static str) -> Self {
        Self { lesson: Some(lesson), ..self }
    }

    /// A layer for each triangle drawn at `point`. `texel` reads the image as the GPU holds it.
    pub fn explain(&self, point: Vec2, texel: fn(&Image, UVec2) -> Vec4) -> impl Iterator<Item = Layer> {
        // On a shared edge the GPU draws only one of the two triangles.
        let mut is_edge_taken = false;
        let drawn = self.covering(point).filter(move |(_, weights, _)| {
            weights.min_element() > 1e-6 || !std::mem::replace(&mut is_edge_taken, true)
        });
        drawn.map(move |(triangle, weights, here)| {
            let texels = self.sampling.texels_at(&self.image, here.uv);
            let sample: Vec4 = texels.iter().map(|&(at, weight)| texel(&self.image, at.as_uvec2()) * weight).sum();
            let color = sample * here.tint.extend(1.0) * self.opacity;
            let mut layer = Layer::new("sprite", msg!("probe-sprite", name = self.image.name), color);

            layer.lesson = self.lesson;
            if let Some(tell) = &self.told_by {
                return tell(here.uv, layer);
            }
            layer.corners = triangle.map(|index| (index, self.vertices[index].at)).to_vec();
            let corners: Value = triangle.into_iter().map(|index| index as i64).collect();
            let found = Values::default().with("vertices", corners).with("weights", weights).with("uv", here.uv);
            layer.working.push(("triangle", msg!("probe-triangle"), found));
            if let Some(working) = &self.painted_by {
                layer.working.push(("rule", msg!("probe-painted"), working(here.uv)));
            }
            for &(at, weight) in &texels {
                let read =
                    Values::default().with("texel", at.as_vec2()).with("rgba", texel(&self.image, at.as_uvec2()));
                layer.working.push(("texel", msg!("probe-texel"), read.with("weight", weight)));
            }
            let mixed =
                Values::default().with("texture_size", self.image.resolution().as_vec2()).with("sample", sample);
            layer.working.push(("sample", msg!("probe-sample"), mixed.with("tint", here.tint)));
            layer
        })
    }
}

impl Wrap {
    /// The texel that stands in for one that may lie outside a picture of this size.
    pub(super) fn inside(self, at: IVec2, size: IVec2) -> IVec2 {
        let twice = at.rem_euclid(size * 2);
        match self {
            Self::Clamp => at.clamp(IVec2::ZERO, size - 1),
            Self::Repeat => twice % size,
            Self::Mirror => twice.min(size * 2 - 1 - twice),
        }
    }
}

impl Sampling {
    /// The texels that a sample touches, and the weight of each.
    pub(super) fn texels_at(self, image: &Image, uv: Vec2) -> Vec<(IVec2, f32)> {
        let size = image.resolution().as_ivec2();
        let inside = |at: Vec2| self.wrap.inside(at.as_ivec2(), size);
        let position = uv * size.as_vec2();
        if self.is_nearest {
            return vec![(inside(position.floor()), 1.0)];
        }
        // A texel's colour belongs to its centre, half a texel in.
        let (first, past) = ((position - 0.5).floor(), (position - 0.5).fract_gl());
        let weighted = |step: Vec2| (inside(first + step), (1.0 - (step - past).abs()).element_product());
        [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(weighted).to_vec()
    }
}
