//! SVG from the very shapes that a sheet hands to egui, so the file and the window cannot be laid out differently.
//!
//! What SVG has no way to say, such as a shaded solid or a canvas with its own blend factors, the GPU draws, and it
//! goes in as a picture in its place among the rest.

mod document;
mod flat;
mod letters;
mod meshes;

use document::Document;
use egui::{Rect, Shape, epaint::ClippedShape};
use letters::Letters;

use super::studio::{Still, Studio};
use crate::{
    render::{Palette, Typeset},
    text::Message,
};

/// In points. Slanted letters lean a little out of their boxes.
pub const FORMULA_MARGIN: f32 = 2.0;

pub async fn of_scene(studio: &mut Studio, still: &Still, title: &str) -> Result<String, Message> {
    let (shapes, sheet) = studio.shapes(|ui| {
        let sheet = still.lay_out(ui);
        sheet.paint_marks(ui.painter(), ui.scope_id(), None);
        sheet
    });
    let mut document = Document::new(studio.rect());
    document.add(&flat::ground(studio.rect(), Palette::of(studio.ctx()).scene));
    write(&mut document, studio, shapes, sheet.words().collect()).await?;
    Ok(document.finish(studio.screen.pixels.map(|side| side as f32), title))
}

/// A formula on a clear ground, and how it was set.
pub async fn of_formula(studio: &mut Studio, tex: &str, em: f32) -> Result<(String, Typeset), Message> {
    let margin = egui::Vec2::splat(FORMULA_MARGIN);
    let (shapes, formula) = studio.shapes(|ui| {
        let formula = Typeset::new(ui.ctx(), tex.to_owned(), em, ui.available_width() - 2.0 * margin.x);
        formula.paint(ui.painter(), margin.to_pos2(), Palette::of(ui.ctx()), None);
        formula
    });
    let size = formula.size() + 2.0 * margin;
    let mut document = Document::new(Rect::from_min_size(egui::Pos2::ZERO, size));
    write(&mut document, studio, shapes, Vec::new()).await?;
    Ok((document.finish(size.into(), tex), formula))
}

async fn write(
    document: &mut Document,
    studio: &Studio,
    shapes: Vec<ClippedShape>,
    words: Vec<(Rect, &str)>,
) -> Result<(), Message> {
    let (mut letters, mut images) = (Letters::new(studio.ctx(), words), meshes::Images::new());
    let mut pending: Vec<ClippedShape> = shapes.into_iter().rev().collect();
    while let Some(clipped) = pending.pop() {
        let (clip_rect, shape) = (clipped.clip_rect, &clipped.shape);
        let seen = shape.visual_bounding_rect().intersect(clip_rect);
        if !seen.is_positive() {
            continue;
        }
        let mut take_next = |is_wanted: &dyn Fn(&Shape) -> bool| {
            pending.pop_if(|next| next.clip_rect == clip_rect && is_wanted(&next.shape)).map(|next| next.shape)
        };
        document.clip_to(clip_rect);
        let element = match shape {
            Shape::Vec(parts) => {
                pending.extend(parts.iter().rev().map(|shape| ClippedShape { shape: shape.clone(), ..clipped }));
                continue;
            }
            Shape::LineSegment { stroke, .. } => {
                let is_dash = |next: &Shape| matches!(next, Shape::LineSegment { stroke: same, .. } if same == stroke);
                let dashes = std::iter::successors(Some(shape.clone()), |_| take_next(&is_dash));
                Some(flat::dashes(dashes, *stroke))
            }
            Shape::Text(_) => {
                let label = letters.label_of(shape);
                let is_more = |next: &Shape| label.is_some() && letters.label_of(next) == label;
                let pieces: Vec<Shape> = std::iter::successors(Some(shape.clone()), |_| take_next(&is_more)).collect();
                Some(letters.outlines(document, &pieces, label))
            }
            Shape::Mesh(mesh) => meshes::element(document, &mut images, studio, mesh),
            other => flat::element(other),
        };
        if let Some(element) = element {
            document.add(&element);
        } else if let Some((rect, image)) = studio.cut_out(vec![clipped], seen).await? {
            document.add(&flat::picture(rect, image, ""));
        }
    }
    Ok(())
}
