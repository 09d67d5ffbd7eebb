//! Lays out text that is being edited, Arabic included.
//!
//! egui's caret needs one glyph for each character, in the order typed, and its Arabic has neither. So egui wraps a
//! Latin stand-in of the same length, and each row that holds Arabic is then set again.

use std::{ops::Range, sync::Arc};

use egui::{
    Context, Galley, Rect, Vec2,
    epaint::text::{Row, RowVisuals},
    text::{CCursor, LayoutJob},
    vec2,
};

use super::typeset::{baseline_of, exact_width};
use crate::text::{direction, flow};

/// About as wide as an Arabic letter.
const STAND_IN: &str = "n";

pub fn lay_out(ctx: &Context, job: LayoutJob, from_right: bool) -> Arc<Galley> {
    if !job.text.contains(direction::is_arabic) {
        return ctx.fonts_mut(|fonts| fonts.layout_job(job));
    }
    let mut latin = LayoutJob { text: String::new(), sections: Vec::new(), ..job.clone() };
    for section in &job.sections {
        let text =
            job.text[section.byte_range.start.0..section.byte_range.end.0].replace(direction::is_arabic, STAND_IN);
        let start = latin.text.len();
        latin.text += &text;
        let byte_range = start.into()..latin.text.len().into();
        latin.sections.push(egui::text::LayoutSection { byte_range, ..section.clone() });
    }
    let mut galley = Galley::clone(&ctx.fonts_mut(|fonts| fonts.layout_job(latin)));

    let (mut start, mut widths) = (0, Vec::new());
    for placed in &mut galley.rows {
        let end = start + job.text[start..].chars().take(placed.glyphs.len()).map(char::len_utf8).sum::<usize>();
        let is_set_again = job.text[start..end].contains(direction::is_arabic);
        let row = Arc::make_mut(&mut placed.row);
        widths.push(if is_set_again { set_row(ctx, row, &job, start..end, from_right) } else { row.size.x });
        start = end + usize::from(placed.ends_with_newline);
    }
    let widest = galley.rows.iter().zip(&widths).map(|(row, width)| row.pos.x + width).fold(0.0, f32::max);
    if from_right {
        galley.rows.iter_mut().zip(widths).for_each(|(row, width)| row.pos.x = (widest - width).round());
    }
    let bounds = galley.rows.iter().map(|row| row.visuals.mesh_bounds.translate(row.pos.to_vec2()));
    galley.mesh_bounds = bounds.fold(Rect::NOTHING, Rect::union);
    (galley.rect.max.x, galley.job) = (widest, Arc::new(job));
    Arc::new(galley)
}

/// Gives the row new glyphs to paint, and puts each character where the caret goes before it. Returns its width.
fn set_row(ctx: &Context, row: &mut Row, job: &LayoutJob, bytes: Range<usize>, from_right: bool) -> f32 {
    let text = &job.text[bytes.clone()];
    let ends: Vec<usize> = job.sections.iter().map(|it| it.byte_range.end.0.saturating_sub(bytes.start)).collect();
    let shape = |section: usize, text: &str| {
        let piece = LayoutJob::single_section(text.to_owned(), job.sections[section].format.clone());
        ctx.fonts_mut(|fonts| fonts.layout_job(piece))
    };
    let paragraph = flow::Paragraph { text, span_ends: &ends, literal: &[], from_right };
    let flow = paragraph.flow(f32::INFINITY, |section, text| exact_width(&shape(section, text)));

    let (indent, baseline) = row.glyphs.first().map(|glyph| glyph.pos).unwrap_or_default().into();
    let mut mesh = egui::Mesh::default();
    for piece in &flow.pieces {
        let shaped = shape(piece.span, &piece.shown(text));
        let mut own_mesh = shaped.rows[0].visuals.mesh.clone();
        let to_place = vec2(indent + piece.left, baseline - baseline_of(&shaped)) * ctx.pixels_per_point();
        own_mesh.translate(to_place.round() / ctx.pixels_per_point());
        mesh.append(own_mesh);

        let mut drawn: Vec<_> = shaped.rows[0].glyphs.iter().filter(|glyph| glyph.advance_width > 0.0).collect();
        let (mut caret, way) = if piece.is_reversed() { (piece.left + piece.width, -1.0) } else { (piece.left, 1.0) };
        if !piece.is_reversed() {
            drawn.reverse();
        }
        let glyphs = &mut row.glyphs[text[..piece.bytes.start].chars().count()..];
        for (glyph, character) in glyphs.iter_mut().zip(text[piece.bytes.clone()].chars()) {
            // A vowel mark, or the second letter of a ligature, has no width of its own.
            let own = drawn.pop_if(|drawn| [character, direction::mirrored(character)].contains(&drawn.chr));
            (glyph.chr, glyph.pos.x, glyph.first_vertex) = (character, indent + caret, 0);
            glyph.advance_width = way * own.map_or(0.0, |drawn| drawn.advance_width);
            caret += glyph.advance_width;
        }
    }
    // egui puts the caret at the row's width when it is after the last character.
    row.size.x = row.glyphs.last().map_or(0.0, |glyph| glyph.max_x());
    row.visuals = RowVisuals { mesh_bounds: mesh.calc_bounds(), mesh, ..RowVisuals::default() };
    indent + flow.width
}

/// The caret's place nearest to a point. egui's own search takes every row to run from the left.
pub fn caret_at(galley: &Galley, point: Vec2) -> CCursor {
    let in_row = galley.cursor_from_pos(point);
    let (first, last) = (galley.cursor_begin_of_row(&in_row), galley.cursor_end_of_row(&in_row));
    let places = (first.index.0..last.index.0).map(|index| CCursor { prefer_next_row: true, ..CCursor::new(index) });
    let distance = |caret: &CCursor| (galley.pos_from_cursor(*caret).left() - point.x).abs();
    places.chain([last]).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(in_row)
}
