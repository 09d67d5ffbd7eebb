//! Paints a laid-out formula with egui's own text and shapes.

use std::{collections::HashMap, sync::Arc};

use egui::{Color32, Context, FontFamily, FontId, Id, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::{
    Palette,
    typeset::{self, TextBlock, baseline_of},
};
use crate::{
    draw::Ink,
    text::{
        fonts::MATH_FACES,
        math::{self, Formula, Part},
    },
};

/// Live numbers make a new formula every frame of a drag, so old ones are dropped in batches.
const KEPT_LAYOUTS: usize = 64;

type Layouts = HashMap<String, Arc<Formula>>;

/// A formula at a size.
#[derive(Clone)]
pub struct Typeset {
    formula: Arc<Formula>,
    em: f32,
}

fn ink_of(color: Option<u8>) -> Option<Ink> {
    Ink::QUANTITIES.get(usize::from(color?)).copied()
}

/// A maths font's letters are small for their size, and words must match them.
fn words(ctx: &Context, text: &str, em: f32, color: Color32) -> TextBlock {
    TextBlock::line(ctx, text, typeset::regular(0.85 * em), color)
}

impl Typeset {
    /// It shrinks from `em` to fit `max_width`. TeX that does not parse is empty here, and `sudut check` reports it.
    pub fn new(ctx: &Context, tex: String, em: f32, max_width: f32) -> Self {
        let known = ctx.data_mut(|data| data.get_temp_mut_or_default::<Layouts>(Id::NULL).get(&tex).cloned());
        let formula = known.unwrap_or_else(|| {
            let measure = |text: &str| words(ctx, text, em, Color32::PLACEHOLDER).size.x / em;
            let formula = Arc::new(math::layout_measured(&tex, measure).unwrap_or_default());
            ctx.data_mut(|data| {
                let layouts = data.get_temp_mut_or_default::<Layouts>(Id::NULL);
                if layouts.len() > KEPT_LAYOUTS {
                    layouts.clear();
                }
                layouts.insert(tex, formula.clone());
            });
            formula
        });
        // Whole sizes only, since each size of each glyph takes room in the font atlas.
        Self { em: em.min((max_width / formula.width).floor()).max(6.0), formula }
    }

    pub fn size(&self) -> Vec2 {
        vec2(self.formula.width, self.formula.height) * self.em
    }

    pub fn baseline(&self) -> f32 {
        self.formula.baseline * self.em
    }

    /// Roughly the box of each coloured glyph.
    fn colored_boxes(&self) -> impl Iterator<Item = (Rect, Ink)> {
        self.formula.parts.iter().filter_map(|(part, color)| {
            let Part::Glyph { at_baseline, scale, .. } = part else { return None };
            let (origin, em) = (Pos2::from(*at_baseline) * self.em, self.em * scale);
            Some((Rect::from_min_max(origin + vec2(-0.05, -0.8) * em, origin + vec2(0.6, 0.25) * em), ink_of(*color)?))
        })
    }

    pub fn ink_at(&self, point: Vec2) -> Option<Ink> {
        self.colored_boxes().find(|(rect, _)| rect.expand(2.0).contains(point.to_pos2())).map(|(_, ink)| ink)
    }

    pub fn paint(&self, painter: &Painter, corner: Pos2, palette: &Palette, lit: Option<Ink>) {
        for (rect, ink) in self.colored_boxes().filter(|(_, ink)| Some(*ink) == lit) {
            // Opaque, so that neighbouring boxes merge into one.
            painter.rect_filled(
                rect.translate(corner.to_vec2()),
                3.0,
                palette.well.lerp_to_gamma(palette.ink(ink), 0.22),
            );
        }
        let place = |at: [f32; 2]| corner + Vec2::from(at) * self.em;
        for (part, color) in &self.formula.parts {
            let color = ink_of(*color).map_or(palette.text, |ink| palette.ink(ink));
            match part {
                Part::Glyph { character, face, at_baseline, scale } => {
                    let face = MATH_FACES.into_iter().find(|known| known == face).unwrap_or(MATH_FACES[0]);
                    let font = FontId::new(self.em * scale, FontFamily::Name(face.into()));
                    let galley = painter.layout_no_wrap(character.to_string(), font, Color32::PLACEHOLDER);
                    painter.galley(place(*at_baseline) - Vec2::Y * baseline_of(&galley), galley, color);
                }
                Part::Words { text, at_baseline, scale } => {
                    let block = words(painter.ctx(), text, self.em * scale, color);
                    block.paint(painter, place(*at_baseline) - Vec2::Y * block.baseline(), None);
                }
                Part::Bar { min, size } => {
                    painter.rect_filled(
                        Rect::from_min_size(place(*min), (Vec2::from(*size) * self.em).max(Vec2::splat(1.0))),
                        0.0,
                        color,
                    );
                }
                Part::Outline(corners) => {
                    // TeX's stretchy shapes are drawn overlong, to be cut to the formula.
                    painter
                        .with_clip_rect(Rect::from_min_size(corner, self.size()).expand(1.0))
                        .add(Shape::closed_line(corners.iter().copied().map(place).collect(), Stroke::new(0.7, color)));
                }
            }
        }
    }
}
