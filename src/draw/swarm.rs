//! Very many copies of one small round picture, drawn in one batch.

use std::sync::Arc;

use glam::{Vec2, Vec3, Vec4};

use super::{Area, Image, Layer, Sampling, Sprite};
use crate::{msg, rule::Values};

/// Any smaller, and a member could fall between the pixels.
const LEAST_SIDE_PIXELS: f32 = 1.5;
/// What all the members may cover between them, so that zooming in on a heap of them cannot stall the screen.
const MOST_PIXELS: f32 = 8e6;
/// The probe reads no further down a heap than this.
const DEEPEST: usize = 64;
/// So many members, each this small, are dust.
const LEAST_DUST: usize = 4000;
const MOST_DUST_PIXELS: f32 = 11.0;
/// A speck of dust is drawn at the nearest eighth of a pixel.
pub(super) const PLACES_ACROSS: i32 = 8;

/// A point in the pane times `scale`, plus `offset`, is its place on the screen in pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct PixelGrid {
    pub scale: Vec2,
    pub offset: Vec2,
}

impl PixelGrid {
    /// Its whole part is the nearest place, counted from the screen's corner.
    pub(super) fn place_of(&self, point: Vec2) -> Vec2 {
        (point * self.scale + self.offset) * PLACES_ACROSS as f32 + 0.5
    }
}

#[derive(Clone)]
pub struct Swarm {
    /// Only the disc that fits inside it is drawn.
    pub image: Arc<Image>,
    /// Later members are drawn over earlier ones.
    pub centers: Arc<Vec<Vec2>>,
    /// The width and height of each, in the pane's units.
    pub side: f32,
    /// The first member's and the last's. Those between get a blend.
    pub tints: [Vec3; 2],
    /// Where the members are dust, the pixels that they are drawn among. [`Self::fitted`] decides.
    pub dust_on: Option<PixelGrid>,
}

impl Swarm {
    /// With the size and the mipmap level that it is drawn at.
    pub fn fitted(&self, grid: PixelGrid) -> Self {
        let pixels_per_unit = grid.scale.x;
        let most = (MOST_PIXELS / self.centers.len() as f32).sqrt();
        let pixels = (self.side * pixels_per_unit).min(most).max(LEAST_SIDE_PIXELS);
        let level = self.image.levels().find(|level| level.resolution().max_element() as f32 <= 2.0 * pixels);
        let dust_on = (self.centers.len() >= LEAST_DUST && pixels <= MOST_DUST_PIXELS).then_some(grid);
        Self { image: level.unwrap_or(&self.image).clone(), side: pixels / pixels_per_unit, dust_on, ..self.clone() }
    }

    pub fn drawn_at(&self, center: Vec2) -> Vec2 {
        self.dust_on
            .map_or(center, |grid| (grid.place_of(center).floor() / PLACES_ACROSS as f32 - grid.offset) / grid.scale)
    }

    pub(super) fn tint_of(&self, index: usize) -> Vec3 {
        self.tints[0] + self.tint_step() * index as f32
    }

    /// Premultiplied, from 0 to 255, and not yet tinted. `from_center` is in sides, with y down.
    pub(super) fn color_at(&self, from_center: Vec2) -> Vec4 {
        if from_center.length() > 0.5 {
            return Vec4::ZERO;
        }
        let texels = Sampling::default().texels_at(&self.image, from_center + 0.5);
        texels.iter().map(|&(at, weight)| self.image.premultiplied(at.as_uvec2()) * weight).sum()
    }

    /// How the tint changes from one member to the next.
    pub fn tint_step(&self) -> Vec3 {
        (self.tints[1] - self.tints[0]) / (self.centers.len().max(2) - 1) as f32
    }

    /// One member by itself, upright in a pane whose y runs that way.
    pub fn sprite(&self, index: usize, is_y_down: bool) -> Sprite {
        let area = Area::around(self.drawn_at(self.centers[index]), Vec2::splat(self.side));
        let corners = if is_y_down { area.corners_y_down() } else { area.corners() };
        Sprite::quad(self.image.clone(), corners).tinted(self.tint_of(index))
    }

    /// For each of a few points that lie close together, a layer for each member drawn there, from the back.
    pub fn explain(&self, points: &[Vec2], is_y_down: bool) -> Vec<Vec<Layer>> {
        let held = Area::holding(points.iter().copied());
        let reach = Area::around(held.center(), held.size() + 2.0 * self.side);
        let near: Vec<usize> = (0..self.centers.len()).filter(|&index| reach.contains(self.centers[index])).collect();
        let layers_at = |&point: &Vec2| {
            let from_the_top = near
                .iter()
                .rev()
                .filter(|&&index| self.drawn_at(self.centers[index]).distance(point) <= self.side / 2.0);
            let mut layers = Vec::new();
            for layer in from_the_top.take(DEEPEST).filter_map(|&index| self.layer(index, point, is_y_down)) {
                layers.push(layer);
                if layers.last().is_some_and(Layer::is_opaque) {
                    break;
                }
            }
            layers.reverse();
            layers
        };
        points.iter().map(layers_at).collect()
    }

    fn layer(&self, index: usize, point: Vec2, is_y_down: bool) -> Option<Layer> {
        let mut layer = self.sprite(index, is_y_down).explain(point, Image::premultiplied).next()?;
        // The batch does not use the quad's two triangles, so they are no part of the story.
        let uv = layer.working.remove(0).2.pick(["uv"]);
        let mut member = Values::default().with("i", index as i64).with("position", self.centers[index]);
        member.set_all(&uv);
        layer.working.insert(0, ("member", msg!("probe-swarm-member"), member));
        let title = msg!("probe-swarm", name = self.image.name, count = self.centers.len());
        Some(Layer { title, corners: Vec::new(), ..layer })
    }
}
