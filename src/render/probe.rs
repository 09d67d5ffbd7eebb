//! Why is this pixel this colour? Walks the marks that the picture was painted from, on the CPU.

use egui::{Color32, Pos2, Rect};
use glam::Vec4;

use super::{
    Palette, Sheet, Viewport, paint::TEXT_BACKING, sheet::Mark, strokes::distance_to_line, viewport::from_egui,
};
use crate::{
    draw::{Area, Image, Ink, Layer, Report, barycentric},
    msg,
    rule::Problem,
};

fn channels(color: Color32, opacity: f32) -> Vec4 {
    Vec4::from_array(color.to_array().map(f32::from)) * opacity.clamp(0.0, 1.0)
}

/// The centre of a pixel, in points.
pub fn pixel_center(pixel: [i32; 2], pixels_per_point: f32) -> Pos2 {
    Pos2::from(pixel.map(|index| index as f32 + 0.5)) / pixels_per_point
}

pub struct Probe<'a> {
    pub sheet: &'a Sheet,
    pub palette: &'a Palette,
    pub pixels_per_point: f32,
}

impl Probe<'_> {
    pub fn explain(&self, pixel: [i32; 2]) -> Result<Report, Problem> {
        Ok(self.row(pixel, 1, true)?.remove(0))
    }

    /// The colours of `count` pixels to the right from `first`, for a magnifier.
    pub fn colors(&self, first: [i32; 2], count: usize) -> Result<Vec<[u8; 4]>, Problem> {
        Ok(self.row(first, count, false)?.iter().map(Report::rgba).collect())
    }

    fn row(&self, [x, y]: [i32; 2], count: usize, with_working: bool) -> Result<Vec<Report>, Problem> {
        let points: Vec<Pos2> = (x..).take(count).map(|x| pixel_center([x, y], self.pixels_per_point)).collect();
        let mut background = Report::default();
        background.cover_with(Layer::new("background", msg!("probe-background"), channels(self.palette.scene, 1.0)));
        let mut reports = vec![background; count];
        let reach = Rect::from_points(&points).expand(8.0);

        for pane in self.sheet.panes.iter().filter(|pane| pane.viewport.rect.intersects(reach)) {
            for mark in pane.marks.iter().filter(|mark| may_touch(mark, reach)) {
                let layers: Vec<Vec<Layer>> = match mark {
                    Mark::Solid(solid) => {
                        along_row(&pane.viewport, &points, |xs, y| solid.layers(xs, y, with_working))?
                    }
                    Mark::Shot(shot) => along_row(&pane.viewport, &points, |xs, y| shot.layers(xs, y, with_working))?,
                    Mark::Canvas(canvas) => {
                        points.iter().map(|&point| canvas.explain(pane.viewport.to_pane(point))).collect()
                    }
                    Mark::Swarm(swarm) => {
                        let in_pane: Vec<_> = points.iter().map(|&point| pane.viewport.to_pane(point)).collect();
                        swarm.explain(&in_pane, pane.viewport.scale.y > 0.0)
                    }
                    flat => points.iter().map(|&point| self.flat_layers(flat, point, pane.is_dark)).collect(),
                };
                let inside = reports
                    .iter_mut()
                    .zip(layers)
                    .zip(&points)
                    .filter(|(_, point)| pane.viewport.rect.contains(**point));
                for ((report, layers), _) in inside {
                    layers
                        .into_iter()
                        .filter(|layer: &Layer| !layer.is_invisible())
                        .for_each(|layer| report.cover_with(layer));
                }
            }
        }
        for (report, point) in reports.iter_mut().zip(&points) {
            if self.sheet.notices.iter().any(|(rect, _)| rect.contains(*point)) {
                report.cover_with(Layer::new("label", msg!("probe-label"), channels(self.palette.panel, 1.0)));
            }
        }
        Ok(reports)
    }

    fn flat_layers(&self, mark: &Mark, point: Pos2, is_dark: bool) -> Vec<Layer> {
        let palette = self.palette.over(is_dark);
        // An edge fades out over one pixel.
        let coverage = |distance_inside: f32| (distance_inside * self.pixels_per_point + 0.5).clamp(0.0, 1.0);
        let inked = |kind, title: &'static str, ink: Ink, opacity| {
            vec![Layer::new(kind, msg!(title), channels(palette.mark(ink), opacity))]
        };
        match mark {
            Mark::Sprite(sprite) => sprite.explain(from_egui(point), Image::premultiplied).collect(),
            Mark::Stroke { points, pen } => {
                let title = if pen.is_dashed { "probe-dashed-line" } else { "probe-line" };
                inked("line", title, pen.ink, pen.opacity * coverage(pen.width / 2.0 - distance_to_line(point, points)))
            }
            Mark::Disc { center, radius, ink, opacity } => {
                inked("shape", "probe-shape", *ink, opacity * coverage(radius - center.distance(point)))
            }
            Mark::Fill { points, ink, opacity } => {
                let covers = |edge: &[Pos2]| {
                    barycentric(from_egui(point), [points[0], edge[0], edge[1]].map(from_egui)).is_some()
                };
                inked("shape", "probe-shape", *ink, opacity * f32::from(points[1..].windows(2).any(covers)))
            }
            Mark::Text { rect, .. } if rect.contains(point) => {
                vec![Layer::new("label", msg!("probe-label"), channels(palette.scene, TEXT_BACKING))]
            }
            Mark::Text { .. }
            | Mark::Lettering { .. }
            | Mark::Swarm(_)
            | Mark::Canvas(_)
            | Mark::Solid(_)
            | Mark::Shot(_) => Vec::new(),
        }
    }
}

fn may_touch(mark: &Mark, reach: Rect) -> bool {
    match mark {
        Mark::Stroke { points, .. } | Mark::Fill { points, .. } => Rect::from_points(points).intersects(reach),
        Mark::Disc { center, radius, .. } => reach.expand(*radius).contains(*center),
        Mark::Text { rect, .. } | Mark::Lettering { rect, .. } => rect.intersects(reach),
        Mark::Sprite(sprite) => Area::holding(sprite.vertices.iter().map(|vertex| vertex.at))
            .overlaps(&Area { min: from_egui(reach.min), max: from_egui(reach.max) }),
        Mark::Swarm(_) | Mark::Canvas(_) | Mark::Solid(_) | Mark::Shot(_) => true,
    }
}

/// Asks something that knows only its pane's units about a row of points on the screen.
fn along_row(
    viewport: &Viewport,
    points: &[Pos2],
    layers: impl FnOnce(&[f32], f32) -> Result<Vec<Vec<Layer>>, Problem>,
) -> Result<Vec<Vec<Layer>>, Problem> {
    let xs: Vec<f32> = points.iter().map(|&point| viewport.to_pane(point).x).collect();
    let mut layers = layers(&xs, viewport.to_pane(points[0]).y)?;
    for (_, corner) in layers.iter_mut().flatten().flat_map(|layer| &mut layer.corners) {
        *corner = from_egui(viewport.to_screen(*corner));
    }
    Ok(layers)
}
