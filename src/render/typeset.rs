//! Sets styled text in reading order. All words go through here, because egui alone lays Arabic out backwards.

use std::sync::Arc;

use egui::{Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Galley, Painter, Pos2, Rect, Vec2, vec2};

use super::{Palette, Typeset};
use crate::{
    draw::Ink,
    text::{direction, flow, fonts},
};

const LINE_SPACING: f32 = 1.48;
/// From the top of a row to its baseline, as a share of the row.
const BASELINE: f32 = 0.74;

pub fn install_fonts(ctx: &Context) {
    let mut definitions = FontDefinitions::empty();
    for (name, bytes) in [
        ("sans", fonts::SANS),
        ("bold", fonts::SANS_BOLD),
        ("mono", fonts::MONO),
        ("arabic", fonts::ARABIC),
        ("arabic bold", fonts::ARABIC_BOLD),
    ] {
        // The code font's hinting bytecode is slow enough that a few new glyphs would take a whole frame's budget.
        let hinting = Some(name != "mono");
        // Arabic letters are small beside Inter's of the same size.
        let tweak = egui::FontTweak {
            hinting,
            scale: if name.starts_with("arabic") { 1.06 } else { 1.0 },
            ..Default::default()
        };
        definitions.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes).tweak(tweak)));
    }
    let mut family =
        |family, first: &str| definitions.families.insert(family, [first, "sans", "arabic"].map(Into::into).to_vec());
    family(FontFamily::Proportional, "sans");
    family(FontFamily::Monospace, "mono");
    for face in fonts::MATH_FACES {
        family(FontFamily::Name(face.into()), face);
    }
    let bold_faces = ["bold", "arabic bold", "arabic"];
    definitions.families.insert(FontFamily::Name("bold".into()), bold_faces.map(Into::into).to_vec());
    definitions
        .font_data
        .extend(fonts::MATH_FACES.map(|face| (face.into(), Arc::new(FontData::from_owned(fonts::math_face(face))))));
    ctx.set_fonts(definitions);
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub fn mono(size: f32) -> FontId {
    FontId::monospace(size)
}

/// The height of a galley's first baseline.
pub(super) fn baseline_of(galley: &Galley) -> f32 {
    galley.rows.first().and_then(|row| Some(row.pos.y + row.glyphs.first()?.pos.y)).unwrap_or(0.0)
}

/// A galley's own width is rounded, and the errors would add up along a row.
pub(super) fn exact_width(galley: &Galley) -> f32 {
    galley.rows.iter().flat_map(|row| &row.glyphs).map(|glyph| glyph.advance_width).sum()
}

/// A stretch of a paragraph in one style.
#[derive(Clone)]
pub struct Run {
    pub text: String,
    pub font: FontId,
    pub color: Color32,
    /// The quantity that it lights up with.
    pub ink: Option<Ink>,
    /// Shown in place of the text.
    pub formula: Option<Typeset>,
    /// Code, a value or a formula, which runs from the left in any language.
    pub is_literal: bool,
}

impl Run {
    pub fn new(text: impl Into<String>, font: FontId, color: Color32) -> Self {
        let text: String = text.into();
        let is_literal = font.family == FontFamily::Monospace && !text.starts_with(direction::is_right_to_left);
        Self { text, font, color, ink: None, formula: None, is_literal }
    }
}

#[derive(Clone)]
enum Content {
    Word(Arc<Galley>),
    Formula(Typeset),
}

#[derive(Clone)]
struct Placed {
    /// Which run it is part of.
    run: usize,
    row: usize,
    rect: Rect,
    content: Content,
    color: Color32,
    ink: Option<Ink>,
}

#[derive(Clone)]
pub struct TextBlock {
    pub size: Vec2,
    /// In reading order, which the pieces are not.
    pub words: String,
    pieces: Vec<Placed>,
}

fn shape(ctx: &Context, text: &str, font: &FontId) -> Arc<Galley> {
    ctx.fonts_mut(|fonts| fonts.layout_no_wrap(text.to_owned(), font.clone(), Color32::PLACEHOLDER))
}

impl TextBlock {
    /// One unwrapped line.
    pub fn line(ctx: &Context, text: &str, font: FontId, color: Color32) -> Self {
        if !text.is_ascii() && text.contains(direction::is_arabic) {
            return Self::paragraph(ctx, &[Run::new(text, font, color)], f32::INFINITY);
        }
        let galley = shape(ctx, text, &font);
        let rect = Rect::from_min_size(Pos2::ZERO, galley.size());
        let pieces = vec![Placed { run: 0, row: 0, rect, content: Content::Word(galley), color, ink: None }];
        Self { size: rect.size(), words: text.to_owned(), pieces }
    }

    pub fn paragraph(ctx: &Context, runs: &[Run], max_width: f32) -> Self {
        let (mut text, mut ends, mut literal) = (String::new(), Vec::new(), Vec::new());
        for run in runs {
            let start = text.len();
            text += if run.formula.is_some() { flow::OBJECT } else { &run.text };
            ends.push(text.len());
            literal.extend(run.is_literal.then_some(start..text.len()));
        }
        let from_right = direction::has_right_to_left(&text) && {
            let words: String = runs.iter().filter(|run| !run.is_literal).map(|run| run.text.as_str()).collect();
            direction::starts_from_right(&words)
        };
        let content = |run: &Run, word: &str| {
            run.formula.clone().map_or_else(|| Content::Word(shape(ctx, word, &run.font)), Content::Formula)
        };
        let measure = |content: &Content| match content {
            Content::Word(galley) => (vec2(exact_width(galley), galley.size().y), baseline_of(galley)),
            Content::Formula(formula) => (formula.size(), formula.baseline()),
        };
        let flow = flow::Paragraph { text: &text, span_ends: &ends, literal: &literal, from_right }
            .flow(max_width, |run, word| measure(&content(&runs[run], word)).0.x);

        let row_height = (runs.iter().map(|run| run.font.size).fold(0.0, f32::max) * LINE_SPACING).round();
        let pieces = flow.pieces.iter().filter(|piece| !piece.is_space).map(|piece| {
            let run = &runs[piece.span];
            let content = content(run, &piece.shown(&text));
            let (size, baseline) = measure(&content);
            let top = ((piece.row as f32 + BASELINE) * row_height).round() - baseline;
            Placed {
                run: piece.span,
                row: piece.row,
                rect: Rect::from_min_size(Pos2::new(piece.left, top), size),
                content,
                color: run.color,
                ink: run.ink,
            }
        });
        let rows = flow.pieces.last().map_or(0, |piece| piece.row + 1);
        Self { size: vec2(flow.width, rows as f32 * row_height), pieces: pieces.collect(), words: text }
    }

    /// With each row in the middle.
    pub fn centered(mut self) -> Self {
        for row in self.pieces.chunk_by_mut(|a, b| a.row == b.row) {
            let whole = row.iter().fold(Rect::NOTHING, |whole, piece| whole.union(piece.rect));
            let shift = vec2((self.size.x / 2.0 - whole.center().x).round(), 0.0);
            row.iter_mut().for_each(|piece| piece.rect = piece.rect.translate(shift));
        }
        self
    }

    /// Of a block that is one row.
    pub(super) fn baseline(&self) -> f32 {
        (BASELINE * self.size.y).round()
    }

    /// `lit` is the quantity to highlight.
    pub fn paint(&self, painter: &Painter, at: Pos2, lit: Option<Ink>) {
        for piece in &self.pieces {
            let rect = piece.rect.translate(at.to_vec2());
            if piece.ink.is_some() && piece.ink == lit {
                painter.rect_filled(rect.expand2(vec2(2.0, 1.0)), 3.0, piece.color.gamma_multiply(0.2));
            }
            match &piece.content {
                Content::Word(galley) => painter.galley(rect.min, galley.clone(), piece.color),
                Content::Formula(formula) => formula.paint(painter, rect.min, Palette::of(painter.ctx()), lit),
            }
        }
    }

    pub fn paint_aligned(&self, painter: &Painter, at: Pos2, align: egui::Align2) {
        self.paint(painter, align.anchor_size(at, self.size).min, None);
    }

    /// Where each stretch of a run is, measured from the block's corner.
    pub fn boxes_of(&self, run: usize) -> impl Iterator<Item = Rect> {
        self.pieces.iter().filter(move |piece| piece.run == run).map(|piece| piece.rect)
    }

    /// The quantity at a point, measured from the block's corner.
    pub fn ink_at(&self, point: Vec2) -> Option<Ink> {
        let piece = self.pieces.iter().find(|piece| piece.rect.expand(2.0).contains(point.to_pos2()))?;
        match &piece.content {
            Content::Word(_) => piece.ink,
            Content::Formula(formula) => formula.ink_at(point - piece.rect.min.to_vec2()),
        }
    }
}
