//! Hands a sheet's marks to egui.

use egui::{Color32, Context, Id, Mesh, Painter, Pos2, Shape, Stroke, epaint::Vertex};

use super::{Palette, Sheet, canvas_pass, sheet::Mark, solid_pass, swarm_pass, textures, viewport::to_egui};
use crate::draw::{Ink, Sprite};

/// How much of the background shows behind text.
pub(super) const TEXT_BACKING: f32 = 0.72;
/// While one quantity is lit, the others fade to this.
const UNLIT: f32 = 0.4;

impl Sheet {
    /// `id` tells this sheet's GPU targets from any other's. `lit` is the quantity to bring forward.
    pub fn paint(&self, painter: &Painter, id: Id, lit: Option<Ink>) {
        painter.rect_filled(self.rect, 0.0, Palette::of(painter.ctx()).scene);
        textures::make_ready(painter.ctx(), &self.in_the_wings);
        self.paint_marks(painter, id, lit);
    }

    /// All but the background.
    pub fn paint_marks(&self, painter: &Painter, id: Id, lit: Option<Ink>) {
        let palette = Palette::of(painter.ctx());
        for (index, pane) in self.panes.iter().enumerate() {
            let inside = painter.with_clip_rect(pane.viewport.rect);
            let mut canvases = 0..;
            for mark in &pane.marks {
                match mark {
                    Mark::Solid(solid) => {
                        inside.extend(solid_pass::solid(&inside, id.with(index), solid, &pane.viewport))
                    }
                    Mark::Shot(shot) => inside.extend(solid_pass::shot(&inside, id.with(index), shot, &pane.viewport)),
                    Mark::Canvas(canvas) => inside.extend(canvas_pass::callback(
                        &inside,
                        id.with((index, canvases.next())),
                        canvas,
                        &pane.viewport,
                    )),
                    Mark::Swarm(swarm) => inside.extend(swarm_pass::callback(
                        &inside,
                        id.with((index, canvases.next())),
                        swarm,
                        &pane.viewport,
                    )),
                    flat => paint_mark(&inside, flat, palette.over(pane.is_dark), lit),
                }
            }
            if let Some((rect, block)) = &pane.title {
                painter.rect_filled(*rect, 4.0, palette.scene.gamma_multiply(TEXT_BACKING));
                block.paint_aligned(painter, rect.center(), egui::Align2::CENTER_CENTER);
            }
        }
        for (rect, block) in &self.notices {
            painter.rect(*rect, 8.0, palette.panel, Stroke::new(1.0, palette.warning), egui::StrokeKind::Inside);
            block.paint_aligned(painter, rect.center(), egui::Align2::CENTER_CENTER);
        }
    }
}

fn paint_mark(painter: &Painter, mark: &Mark, palette: &Palette, lit: Option<Ink>) {
    let color = |ink: Ink, opacity: f32| {
        let is_unlit = ink.is_quantity() && lit.is_some_and(|lit| lit != ink);
        let opacity = if opacity.is_nan() { 0.0 } else { opacity.clamp(0.0, 1.0) };
        palette.mark(ink).gamma_multiply(opacity * if is_unlit { UNLIT } else { 1.0 })
    };
    match mark {
        Mark::Stroke { points, pen } => {
            if lit == Some(pen.ink) {
                painter.line(points.clone(), Stroke::new(pen.width + 7.0, color(pen.ink, pen.opacity * 0.22)));
            }
            let stroke = Stroke::new(pen.width, color(pen.ink, pen.opacity));
            if pen.is_dashed {
                painter.extend(Shape::dashed_line(points, stroke, 6.0, 5.0));
            } else if let [from, to] = points[..]
                && (from.x == to.x || from.y == to.y)
                && pen.ink == Ink::Faint
            {
                // Grid lines lie on whole pixels, and smoothing them would treble what a software rasteriser fills.
                let mut line = Mesh::default();
                line.add_colored_rect(egui::Rect::from_two_pos(from, to).expand(pen.width / 2.0), stroke.color);
                painter.add(line);
            } else {
                painter.line(points.clone(), stroke);
            }
        }
        // egui smooths only convex outlines, and a translucent shape's edge is soft enough without.
        Mark::Fill { points, ink, opacity } if points.len() > 4 || is_sliver(points) => {
            _ = painter.add(fan(points, color(*ink, *opacity)))
        }
        Mark::Fill { points, ink, opacity } => {
            _ = painter.add(Shape::convex_polygon(points.clone(), color(*ink, *opacity), Stroke::NONE))
        }
        Mark::Disc { center, radius, ink, opacity } => {
            _ = painter.circle_filled(*center, *radius, color(*ink, *opacity))
        }
        Mark::Text { rect, block, ink } => {
            painter.rect_filled(*rect, 4.0, palette.scene.gamma_multiply(TEXT_BACKING));
            if lit == Some(*ink) {
                painter.rect_filled(*rect, 4.0, color(*ink, 0.2));
            }
            block.paint_aligned(painter, rect.center(), egui::Align2::CENTER_CENTER);
        }
        Mark::Sprite(sprite) => _ = painter.add(sprite_mesh(painter.ctx(), sprite)),
        Mark::Lettering { rect, block } => block.paint(painter, rect.min, None),
        Mark::Swarm(_) | Mark::Canvas(_) | Mark::Solid(_) | Mark::Shot(_) => {}
    }
}

/// Smoothing a corner pushes it outwards, and a very sharp one would be pushed across the whole pane.
fn is_sliver(points: &[Pos2]) -> bool {
    let edge = |index: usize| (points[(index + 1) % points.len()] - points[index % points.len()]).normalized();
    (0..points.len()).any(|index| edge(index).dot(edge(index + 1)) < -0.995)
}

fn fan(points: &[Pos2], color: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    points.iter().for_each(|&point| mesh.colored_vertex(point, color));
    (2..points.len() as u32).for_each(|index| mesh.add_triangle(0, index - 1, index));
    mesh
}

fn sprite_mesh(ctx: &Context, sprite: &Sprite) -> Mesh {
    let vertices = sprite.vertices.iter().map(|vertex| {
        let [red, green, blue, alpha] =
            (vertex.tint.extend(1.0) * sprite.opacity * 255.0).round().to_array().map(|channel| channel as u8);
        Vertex {
            pos: to_egui(vertex.at),
            uv: to_egui(vertex.uv),
            color: Color32::from_rgba_premultiplied(red, green, blue, alpha),
        }
    });
    let indices = sprite.triangles.iter().flatten().map(|&index| index as u32).collect();
    Mesh { indices, vertices: vertices.collect(), texture_id: textures::of(ctx, sprite) }
}
