//! A scene's picture as data. Positions are in each pane's own units; widths and text sizes are in screen points.

mod area;
mod box_tree;
mod camera;
mod canvas;
mod cards;
mod handle;
mod image;
mod ink;
mod maps;
mod mesh;
mod pane;
mod projection;
mod report;
mod shot;
mod sites;
mod solid;
mod sprite;
mod sprite_sheet;
mod stamps;
mod swarm;

pub use area::Area;
pub use box_tree::{BoxTree, Hit, box_around};
pub use camera::Camera;
pub use canvas::{Canvas, Factor, Pass};
pub use cards::Cards;
use glam::Vec2;
pub use handle::{Drag, Grip, Handle};
pub use image::{Image, PIXEL_ART_SIDE};
pub use ink::{Ink, Pen};
pub use maps::{Mapped, pack_map};
pub use mesh::Mesh;
pub use pane::{Item, Pane, arc, circle};
pub use projection::Projection;
pub use report::{Layer, Report};
pub use shot::{Piece, Shot, Space};
pub use sites::Site;
pub use solid::{BASE_COLOR, Method, Solid};
pub use sprite::{Sampling, Sprite, SpriteVertex, Wrap, barycentric};
pub use sprite_sheet::{Frame, SpriteSheet, Tag};
pub use stamps::Stamped;
pub use swarm::{PixelGrid, Swarm};

use crate::rule::Name;

/// A named run of points, for a trail or a plot.
#[derive(Clone, Debug, Default)]
pub struct Path {
    pub name: Name,
    pub points: Vec<Vec2>,
    /// Where it will go if nothing is touched.
    pub ahead: Vec<Vec2>,
}

#[derive(Clone, Debug, Default)]
pub struct Table {
    pub title: String,
    pub header: Vec<(String, Ink)>,
    pub rows: Vec<Vec<String>>,
    pub caption: String,
}

#[derive(Clone, Default)]
pub struct Drawing {
    pub panes: Vec<Pane>,
    /// Sentences shown over the scene, such as why an angle is undefined.
    pub notices: Vec<String>,
    pub paths: Vec<Path>,
    pub table: Option<Table>,
    /// Whether it must be drawn again when the pointer moves.
    pub follows_pointer: bool,
    /// Not drawn, but made ready, so that a game does not stall when one first appears.
    pub in_the_wings: Vec<Sprite>,
}

impl Drawing {
    /// Puts instruments in a column to the right of `split`, each with its share of the height.
    pub fn set_beside(&mut self, split: f32, instruments: Vec<(Pane, f32)>) {
        let (total, mut top) = (instruments.iter().map(|(_, share)| share).sum::<f32>(), 0.06);
        for (pane, share) in instruments {
            let bottom = top + 0.92 * share / total;
            self.panes[0].place.max.x = split;
            self.panes.push(Pane { place: Area::new([split, top], [0.99, bottom]), is_fixed: true, ..pane });
            top = bottom;
        }
    }

    pub fn path(&self, name: &str) -> Option<&Path> {
        self.paths.iter().find(|path| path.name == name)
    }
}
