//! A drawing laid out on the screen: its panes placed, and the marks in each.

use std::sync::Arc;

use egui::{Align2, Context, Pos2, Rect, vec2};

use super::{
    Palette, Viewport, arrange, pane,
    strokes::distance_to_line,
    typeset::{self, Run, TextBlock},
};
use crate::draw::{Camera, Canvas, Drawing, Handle, Ink, Pane, Pen, Shot, Solid, Sprite, Swarm};

/// A scene narrower than this is on a phone, or as good as.
const SMALL_WIDTH: f32 = 560.0;

/// Something to paint, in screen points.
pub(super) enum Mark {
    Stroke {
        points: Vec<Pos2>,
        pen: Pen,
    },
    Fill {
        points: Vec<Pos2>,
        ink: Ink,
        opacity: f32,
    },
    Disc {
        center: Pos2,
        radius: f32,
        ink: Ink,
        opacity: f32,
    },
    /// On a patch of the background, so that a line behind it cannot spoil it.
    Text {
        rect: Rect,
        block: TextBlock,
        ink: Ink,
    },
    Lettering {
        rect: Rect,
        block: TextBlock,
    },
    Sprite(Sprite),
    Swarm(Swarm),
    Canvas(Arc<Canvas>),
    Solid(Arc<Solid>),
    Shot(Arc<Shot>),
}

pub struct LaidPane {
    pub viewport: Viewport,
    pub is_fixed: bool,
    pub handles: Vec<Handle>,
    pub(super) is_dark: bool,
    pub(super) marks: Vec<Mark>,
    pub(super) title: Option<(Rect, TextBlock)>,
}

pub struct Sheet {
    pub rect: Rect,
    pub panes: Vec<LaidPane>,
    pub(super) notices: Vec<(Rect, TextBlock)>,
    pub(super) in_the_wings: Vec<Sprite>,
}

/// Where a drawing goes and how it is looked at.
#[derive(Clone, Copy)]
pub struct Framing<'a> {
    pub rect: Rect,
    /// One a pane; any that are missing are the starting view.
    pub cameras: &'a [Camera],
    /// The height of the toolbar that floats along the top.
    pub toolbar: f32,
    /// Leaves out handles, titles and the grid's numbers.
    pub is_thumbnail: bool,
}

impl Framing<'_> {
    pub fn plain(rect: Rect) -> Self {
        Self { rect, cameras: &[], toolbar: 0.0, is_thumbnail: false }
    }

    pub(super) fn is_small(&self) -> bool {
        !self.is_thumbnail && self.rect.width() < SMALL_WIDTH
    }

    /// On a small screen even an instrument may need a closer look.
    pub(super) fn holds_still(&self, pane: &Pane) -> bool {
        pane.is_fixed && !self.is_small()
    }
}

impl Sheet {
    pub fn lay_out(ctx: &Context, drawing: &Drawing, framing: Framing<'_>) -> Self {
        let (rect, palette) = (framing.rect, Palette::of(ctx));
        let mut bottom = rect.bottom() - 14.0;
        let notices: Vec<(Rect, TextBlock)> = (drawing.notices.iter())
            .map(|notice| {
                let block = TextBlock::paragraph(
                    ctx,
                    &[Run::new(notice, typeset::regular(14.0), palette.strong)],
                    rect.width() - 72.0,
                );
                let placed = Align2::CENTER_BOTTOM
                    .anchor_size(Pos2::new(rect.center().x, bottom), block.size + vec2(28.0, 14.0));
                bottom = placed.top() - 6.0;
                (placed, block)
            })
            .collect();

        let is_odd = framing.is_small() || !(1.0..arrange::LOW).contains(&rect.aspect_ratio());
        let places = if is_odd {
            arrange::to_suit(&drawing.panes, rect, framing.toolbar)
        } else {
            arrange::as_placed(&drawing.panes, rect)
        };
        let toolbar = Rect::from_min_size(rect.min, vec2(rect.width(), framing.toolbar));
        let panes = drawing.panes.iter().enumerate().map(|(index, pane)| {
            let insets = places[index + 1..].iter().map(|later| later.shrink(1.0));
            let taken = notices.iter().map(|(rect, _)| *rect).chain(insets).chain([toolbar]).collect();
            let camera = framing.cameras.get(index).copied().filter(|_| !framing.holds_still(pane)).unwrap_or_default();
            pane::lay_out(ctx, pane, places[index], camera, framing, taken)
        });
        let in_the_wings = if framing.is_thumbnail { Vec::new() } else { drawing.in_the_wings.clone() };
        Self { rect, panes: panes.collect(), notices, in_the_wings }
    }

    /// The topmost pane at a position.
    pub fn pane_at(&self, position: Pos2) -> Option<usize> {
        self.panes.iter().rposition(|pane| pane.viewport.rect.contains(position))
    }

    /// The quantity that is drawn at a position.
    pub fn ink_at(&self, position: Pos2) -> Option<Ink> {
        self.panes[self.pane_at(position)?].marks.iter().rev().find_map(|mark| {
            let (ink, is_near) = match mark {
                Mark::Stroke { points, pen } => {
                    (pen.ink, pen.ink.is_quantity() && distance_to_line(position, points) < 6.0)
                }
                Mark::Fill { points, ink, opacity } => {
                    (*ink, *opacity == 1.0 && Rect::from_points(points).contains(position))
                }
                Mark::Disc { center, radius, ink, .. } => (*ink, center.distance(position) < radius + 3.0),
                Mark::Text { rect, ink, .. } => (*ink, rect.contains(position)),
                Mark::Lettering { .. }
                | Mark::Sprite(_)
                | Mark::Swarm(_)
                | Mark::Canvas(_)
                | Mark::Solid(_)
                | Mark::Shot(_) => {
                    return None;
                }
            };
            (is_near && ink.is_quantity()).then_some(ink)
        })
    }

    /// All the words, each piece in reading order and with its box.
    pub fn words(&self) -> impl Iterator<Item = (Rect, &str)> {
        let marked = self.panes.iter().flat_map(|pane| &pane.marks).filter_map(|mark| match mark {
            Mark::Text { rect, block, .. } | Mark::Lettering { rect, block } => Some((rect, block)),
            _ => None,
        });
        let others = self.panes.iter().flat_map(|pane| &pane.title).chain(&self.notices);
        marked.chain(others.map(|(rect, block)| (rect, block))).map(|(rect, block)| (*rect, block.words.as_str()))
    }

    /// The box of every piece of text.
    pub fn text_boxes(&self) -> impl Iterator<Item = Rect> {
        let marks = self.panes.iter().flat_map(|pane| &pane.marks);
        marks
            .filter_map(|mark| if let Mark::Text { rect, .. } = mark { Some(*rect) } else { None })
            .chain(self.panes.iter().filter_map(|pane| Some(pane.title.as_ref()?.0)))
    }
}
