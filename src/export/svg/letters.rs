//! Text as glyph outlines, so that the file needs no font. The words stay with them as a label.
//!
//! egui does not say which glyphs it chose, so each piece is shaped again here, by the same shaper and fonts.

use std::collections::HashMap;

use egui::{Context, FontData, FontDefinitions, FontId, Pos2, Rect, Shape, emath::GuiRounding as _, epaint::TextShape};
use skrifa::{
    FontRef, GlyphId, MetadataProvider as _,
    instance::{LocationRef, Size},
    outline::pen::SvgPen,
};

use super::{document::Document, flat};
use crate::export::markup::{escaped, short};

pub struct Letters<'a> {
    fonts: FontDefinitions,
    shapers: HashMap<String, Option<harfrust::Font>>,
    /// Each label's box and words. A label in Arabic is several pieces, which are painted from the left.
    labels: Vec<(Rect, &'a str)>,
    pixels_per_point: f32,
}

fn face(data: &FontData) -> FontRef<'_> {
    FontRef::new(data.bytes()).expect("the built-in fonts parse")
}

impl<'a> Letters<'a> {
    pub fn new(ctx: &Context, labels: Vec<(Rect, &'a str)>) -> Self {
        let fonts = ctx.fonts(|fonts| fonts.definitions().clone());
        Self { fonts, shapers: HashMap::new(), labels, pixels_per_point: ctx.pixels_per_point() }
    }

    /// Which label a piece of text is part of.
    pub fn label_of(&self, shape: &Shape) -> Option<usize> {
        let Shape::Text(TextShape { pos, galley, .. }) = shape else { return None };
        let center = *pos + galley.size() / 2.0;
        self.labels.iter().position(|(rect, words)| rect.contains(center) && words.contains(galley.text()))
    }

    pub fn outlines(&mut self, document: &mut Document, pieces: &[Shape], label: Option<usize>) -> String {
        let mut glyphs = String::new();
        for piece in pieces {
            let Shape::Text(TextShape { pos, galley, fallback_color, .. }) = piece else { continue };
            for (row, line) in galley.rows.iter().zip(galley.text().split('\n')) {
                let Some((first, section)) = row.glyphs.first().zip(galley.job.sections.first()) else { continue };
                let baseline =
                    pos.round_to_pixels(self.pixels_per_point) + row.pos.to_vec2() + egui::Vec2::Y * first.pos.y;
                let uses = self.line(document, line, &section.format.font_id, baseline);
                glyphs += &format!("<g {}>{uses}</g>", flat::paint("fill", *fallback_color));
            }
        }
        match label {
            Some(label) => format!(r#"<g role="img" aria-label="{}">{glyphs}</g>"#, escaped(self.labels[label].1)),
            None => glyphs,
        }
    }

    fn line(&mut self, document: &mut Document, text: &str, font: &FontId, mut pen: Pos2) -> String {
        let (family, all) = (&self.fonts.families[&font.family], &self.fonts.font_data);
        let first_to_have = |character: char| {
            family.iter().find(|name| face(&all[*name]).charmap().map(character).is_some()).unwrap_or(&family[0])
        };
        let characters: Vec<_> = text.chars().map(|character| (first_to_have(character), character)).collect();
        let mut uses = String::new();
        for run in characters.chunk_by(|(a, _), (b, _)| a == b) {
            let (name, data) = (run[0].0, &all[run[0].0]);
            let shaper = self.shapers.entry(name.clone());
            let Some(shaper) = shaper.or_insert_with(|| harfrust::Font::new(data.font.clone(), 0)) else { continue };
            let mut buffer = harfrust::Buffer::new();
            buffer.push_str(&run.iter().map(|(_, character)| character).collect::<String>());
            buffer.guess_segment_properties();
            if harfrust::shape(&harfrust::ShaperFont::new(shaper), &mut buffer, harfrust::ShapeOptions::new()).is_err()
            {
                continue;
            }
            let face = face(data);
            let scale = font.size * data.tweak.scale
                / f32::from(face.metrics(Size::unscaled(), LocationRef::default()).units_per_em);
            for (glyph, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
                let at = pen + egui::vec2(place.x_offset as f32, -place.y_offset as f32) * scale;
                pen.x += place.x_advance as f32 * scale;
                if let Some(outline) = outline(&face, GlyphId::new(glyph.glyph_id)) {
                    let (link, x, y) =
                        (document.define("path", format!(r#" d="{outline}"/>"#)), short(at.x), short(at.y));
                    uses += &format!(
                        r#"<use xlink:href="{link}" transform="matrix({scale:.5} 0 0 -{scale:.5} {x} {y})"/>"#
                    );
                }
            }
        }
        uses
    }
}

/// Path data in the font's own units, with y up. A space has none.
fn outline(face: &FontRef<'_>, glyph: GlyphId) -> Option<String> {
    let mut pen = SvgPen::with_precision(0);
    face.outline_glyphs().get(glyph)?.draw(Size::unscaled(), &mut pen).ok()?;
    Some(pen.to_string()).filter(|outline| !outline.is_empty())
}
