//! Finds each label a place that is clear of the others, of handles and, if it can, of lines and sprites.

use egui::{Pos2, Rect, Vec2, emath::Rot2};

use super::{strokes::clip_segment, viewport::to_egui};
use crate::draw::{Area, Sprite};

/// Eighths of a turn from the side that was asked for, nearest first.
const TURNS: [f32; 8] = [0.0, 1.0, -1.0, 2.0, -2.0, 3.0, -3.0, 4.0];
const GAPS: [f32; 4] = [7.0, 15.0, 30.0, 52.0];
/// What it costs to cross a line, and to lie wholly on a sprite, in eighths of a turn.
const LINE_COST: f32 = 3.5;
const SPRITE_COST: f32 = 9.0;
/// In points. A label could not step off a wider sprite, which is scenery.
const WIDEST_SPRITE: f32 = 170.0;
/// How much of its box's width and height a sprite usually fills.
const SOLID_SHARE: f32 = 0.75;

pub struct Placer {
    bounds: Rect,
    pub taken: Vec<Rect>,
    pub lines: Vec<[Pos2; 2]>,
    sprites: Vec<Rect>,
}

impl Placer {
    pub fn new(bounds: Rect, taken: Vec<Rect>) -> Self {
        Self { bounds, taken, lines: Vec::new(), sprites: Vec::new() }
    }

    /// Its corners are on the screen already.
    pub fn note_sprite(&mut self, sprite: &Sprite) {
        let area = Area::holding(sprite.vertices.iter().map(|vertex| vertex.at));
        let rect = Rect::from_min_max(to_egui(area.min), to_egui(area.max));
        if sprite.opacity > 0.5 && rect.is_positive() && rect.size().max_elem() < WIDEST_SPRITE {
            self.sprites.push(rect.scale_from_center(SOLID_SHARE));
        }
    }

    /// The most of `rect` that any one sprite lies under, from 0 to 1.
    pub fn share_on_sprites(&self, rect: Rect) -> f32 {
        let under = self.sprites.iter().filter(|sprite| sprite.intersects(rect));
        under.map(|sprite| sprite.intersect(rect).area() / rect.area()).fold(0.0, f32::max)
    }

    pub fn is_free(&self, rect: Rect) -> bool {
        self.bounds.contains_rect(rect) && !self.taken.iter().any(|taken| taken.intersects(rect))
    }

    /// With no `toward`, the first try is centred on the anchor. `None` if everywhere nearby is taken.
    pub fn place(&mut self, anchor: Pos2, toward: Vec2, size: Vec2) -> Option<Rect> {
        let side = if toward.length() > 0.0 { toward.normalized() } else { Vec2::UP };
        let around = GAPS.iter().flat_map(|gap| {
            TURNS.iter().map(move |turn| {
                let way = Rot2::from_angle(turn * std::f32::consts::FRAC_PI_4) * side;
                // Far enough along `way` for the box's own edge to clear the anchor.
                let to_edge = (size / 2.0 / way.abs()).min_elem();
                (anchor + way * (gap + to_edge), turn.abs() + gap / 10.0)
            })
        });
        let mut best: Option<(f32, Rect)> = None;
        for (center, detour) in (toward == Vec2::ZERO).then_some((anchor, 0.0)).into_iter().chain(around) {
            let rect = Rect::from_center_size(center, size);
            if best.is_some_and(|(cost, _)| cost <= detour) || !self.is_free(rect) {
                continue;
            }
            let is_crossed = self.lines.iter().any(|&[from, to]| {
                Rect::from_two_pos(from, to).intersects(rect) && clip_segment(from, to, rect).is_some()
            });
            let cost = detour + LINE_COST * f32::from(is_crossed) + SPRITE_COST * self.share_on_sprites(rect).sqrt();
            if best.is_none_or(|(least, _)| cost < least) {
                best = Some((cost, rect));
            }
        }
        let (_, rect) = best?;
        self.taken.push(rect);
        Some(rect)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_steps_off_a_ship_but_not_off_the_sea() {
        let (bounds, image) = (Rect::from_center_size(Pos2::ZERO, Vec2::splat(600.0)), crate::import::art::get("orb"));
        let placed_on = |side: f32| {
            let (mut placer, area) =
                (Placer::new(bounds, Vec::new()), Area::around(glam::Vec2::ZERO, glam::Vec2::splat(side)));
            placer.note_sprite(&Sprite::quad(image.clone(), area.corners()));
            placer.place(Pos2::ZERO, Vec2::UP, Vec2::new(60.0, 16.0)).unwrap()
        };
        assert!(placed_on(80.0).bottom() <= -30.0);
        assert!(placed_on(500.0).bottom() > -10.0);
    }

    #[test]
    fn crowded_labels_never_overlap_or_leave_the_pane() {
        let mut random = fastrand::Rng::with_seed(7);
        let bounds = Rect::from_min_size(Pos2::ZERO, Vec2::new(400.0, 300.0));
        for _ in 0..200 {
            let mut placer = Placer::new(bounds, Vec::new());
            let anchor = Pos2::new(random.f32() * 400.0, random.f32() * 300.0);
            let placed: Vec<Rect> = (0..5)
                .filter_map(|_| placer.place(anchor, Vec2::angled(random.f32() * 7.0), Vec2::new(40.0, 16.0)))
                .collect();
            assert!(placed.len() >= 2, "even a corner has room for two");
            for (index, rect) in placed.iter().enumerate() {
                assert!(bounds.contains_rect(*rect) && placed[..index].iter().all(|other| !other.intersects(*rect)));
            }
        }
    }
}
