//! Graph paper: lines at round numbers, and their labels along the axes.

use egui::{Align2, Pos2, pos2, vec2};
use glam::Vec2;

use super::Viewport;
use crate::text::number;

const LEAST_LINE_GAP: f32 = 22.0;
const LEAST_LABEL_GAP: f32 = 48.0;

pub struct Grid {
    /// Each line, and whether it is an axis.
    pub lines: Vec<([Pos2; 2], bool)>,
    pub labels: Vec<(String, Pos2, Align2)>,
}

/// The distance between lines, and how many lines there are to a label. Both land on round numbers.
fn spacing(scale: f32) -> (f32, i64) {
    let between_labels = number::round_step(LEAST_LABEL_GAP / scale);
    let starts_with_five = format!("{between_labels:.0e}").starts_with('5');
    let lines = if starts_with_five { 5 } else { 2 };
    let lines = if between_labels * scale / lines as f32 >= LEAST_LINE_GAP { lines } else { 1 };
    (between_labels / lines as f32, lines)
}

pub fn grid(viewport: &Viewport) -> Grid {
    let (rect, visible, scale) = (viewport.rect, viewport.visible(), viewport.scale.x);
    let (spacing, labelled_every) = spacing(scale);
    let decimals = (-spacing.log10().floor()).max(0.0) as usize;
    // An axis that is off the pane leaves its labels at the edge.
    let origin = viewport.to_screen(Vec2::ZERO).max(rect.min + vec2(36.0, 0.0)).min(rect.max - vec2(0.0, 22.0));

    let mut grid = Grid { lines: Vec::new(), labels: Vec::new() };
    for axis in 0..2 {
        let (first, last) = ((visible.min[axis] / spacing).ceil() as i64, (visible.max[axis] / spacing).floor() as i64);
        for count in (first..=last).take(400) {
            let value = count as f32 * spacing;
            let at = viewport.to_screen(Vec2::splat(value));
            let (ends, label_at, align) = match axis {
                0 => (
                    [pos2(at.x, rect.top()), pos2(at.x, rect.bottom())],
                    pos2(at.x, origin.y + 5.0),
                    Align2::CENTER_TOP,
                ),
                _ => (
                    [pos2(rect.left(), at.y), pos2(rect.right(), at.y)],
                    pos2(origin.x - 6.0, at.y),
                    Align2::RIGHT_CENTER,
                ),
            };
            grid.lines.push((ends, count == 0));
            if count != 0 && count % labelled_every == 0 {
                grid.labels.push((number::format(value, decimals), label_at, align));
            }
        }
    }
    grid
}
