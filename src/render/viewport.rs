//! Between a pane's units and the screen. This is the only place where y is flipped.

use egui::{Painter, Pos2, Rect, emath::GuiRounding as _};
use glam::{Vec2, vec2};

use crate::draw::{Area, Camera, Pane, PixelGrid};

pub(super) const EDGE_GAP: f32 = 22.0;

impl Camera {
    /// Zooms, keeping the point under `anchor` still.
    pub fn zoom_about(&mut self, viewport: &Viewport, anchor: Pos2, factor: f32) {
        let zoom = (self.zoom * factor).clamp(*Self::ZOOMS.start(), *Self::ZOOMS.end());
        self.pan += (viewport.to_pane(anchor) - viewport.center) * (1.0 - self.zoom / zoom);
        self.zoom = zoom;
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub rect: Rect,
    /// Points for each of the pane's units. Its y is negative where y runs up.
    pub scale: Vec2,
    center: Vec2,
    screen_center: Vec2,
}

impl Viewport {
    /// The pane's frame is fitted into `room`, which is `rect` less any space for a title.
    pub(super) fn new(pane: &Pane, rect: Rect, room: Rect, camera: Camera) -> Self {
        let fit = (vec2(room.width(), room.height()).max(Vec2::ONE) / pane.frame.size()).min_element();
        let scale = vec2(1.0, if pane.is_y_down { 1.0 } else { -1.0 }) * fit * camera.zoom;
        Self { rect, scale, center: pane.frame.center() + camera.pan, screen_center: from_egui(room.center()) }
    }

    pub fn to_screen(&self, point: Vec2) -> Pos2 {
        to_egui((point - self.center) * self.scale + self.screen_center)
    }

    /// A knob that is out of view waits at the edge, so that it can still be found and dragged.
    pub fn knob_at(&self, point: Vec2) -> Pos2 {
        let position = self.to_screen(point);
        if self.rect.contains(position) {
            position
        } else {
            position.min(self.rect.max - egui::Vec2::splat(EDGE_GAP)).max(self.rect.min + egui::Vec2::splat(EDGE_GAP))
        }
    }

    /// The whole pixels of an area that a painter can reach, which is all that a GPU callback need draw.
    pub(super) fn painted_part(&self, area: Area, painter: &Painter) -> Rect {
        let whole = Rect::from_two_pos(self.to_screen(area.min), self.to_screen(area.max));
        let visible = whole.intersect(painter.clip_rect()).intersect(painter.ctx().content_rect());
        visible.round_to_pixels(painter.pixels_per_point())
    }

    pub(super) fn pixel_grid(&self, pixels_per_point: f32) -> PixelGrid {
        PixelGrid {
            scale: self.scale * pixels_per_point,
            offset: from_egui(self.to_screen(Vec2::ZERO)) * pixels_per_point,
        }
    }

    pub fn to_pane(&self, position: Pos2) -> Vec2 {
        (from_egui(position) - self.screen_center) / self.scale + self.center
    }

    /// A movement on the screen, in the pane's units.
    pub fn step_in_pane(&self, step: egui::Vec2) -> Vec2 {
        vec2(step.x, step.y) / self.scale
    }

    pub(super) fn visible(&self) -> Area {
        let (a, b) = (self.to_pane(self.rect.min), self.to_pane(self.rect.max));
        Area { min: a.min(b), max: a.max(b) }
    }
}

pub(super) fn from_egui(position: Pos2) -> Vec2 {
    vec2(position.x, position.y)
}

pub(super) fn to_egui(point: Vec2) -> Pos2 {
    Pos2::new(point.x, point.y)
}

/// How much to enlarge everything in a window of this size, so that a 4K screen is not a page of fine print.
pub fn zoom_for(size: egui::Vec2) -> f32 {
    zoom_to_show(egui::vec2(1500.0, 820.0), size)
}

pub fn zoom_to_show(least: egui::Vec2, size: egui::Vec2) -> f32 {
    // The small margin keeps a size that is exactly on a boundary from flickering across it.
    (((size / least).min_elem() * 4.0 + 0.01).floor() / 4.0).max(1.0)
}
