//! A drawing laid out on the screen: panes placed, lines clipped, arrowheads made and labels kept apart.

use std::sync::Arc;

use egui::{Align2, Context, Pos2, Rect, Vec2, vec2};

use super::{
    Palette, Viewport, arrange, grid,
    labels::Placer,
    strokes::{distance_to_line, visible_runs},
    typeset::{self, Run, TextBlock},
    viewport::{EDGE_GAP, from_egui, to_egui},
};
use crate::draw::{Camera, Canvas, Drawing, Grip, Handle, Ink, Item, Pane, Pen, Shot, Solid, Sprite, Swarm};

pub const KNOB_RADIUS: f32 = 6.5;
const TITLE_HEIGHT: f32 = 30.0;
/// A scene narrower than this is on a phone, or as good as.
const SMALL_WIDTH: f32 = 560.0;
/// In a narrower thumbnail, labels would hide the picture.
const LEAST_LABELLED_WIDTH: f32 = 190.0;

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

    fn is_small(&self) -> bool {
        !self.is_thumbnail && self.rect.width() < SMALL_WIDTH
    }

    /// On a small screen even an instrument may need a closer look.
    fn holds_still(&self, pane: &Pane) -> bool {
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
        let places = if is_odd { arrange::to_suit } else { arrange::as_placed }(&drawing.panes, rect);
        let toolbar = Rect::from_min_size(rect.min, vec2(rect.width(), framing.toolbar));
        let panes = drawing.panes.iter().enumerate().map(|(index, pane)| {
            let insets = places[index + 1..].iter().map(|later| later.shrink(1.0));
            let taken = notices.iter().map(|(rect, _)| *rect).chain(insets).chain([toolbar]).collect();
            let camera = framing.cameras.get(index).copied().filter(|_| !framing.holds_still(pane)).unwrap_or_default();
            lay_out_pane(ctx, pane, places[index], camera, framing, taken)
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

fn lay_out_pane(
    ctx: &Context,
    pane: &Pane,
    rect: Rect,
    camera: Camera,
    framing: Framing<'_>,
    taken: Vec<Rect>,
) -> LaidPane {
    let palette = Palette::of(ctx);
    let title = pane.title.as_ref().filter(|_| !framing.is_thumbnail).map(|title| {
        let font = typeset::bold(if framing.is_small() { 11.0 } else { (13.0 * palette.weight).round() });
        TextBlock::paragraph(ctx, &[Run::new(title, font, palette.ink(Ink::Neutral))], rect.width() - 10.0)
    });
    let title_height = title.as_ref().map_or(0.0, |title| title.size.y);
    let title_height = (title_height + 8.0).max(if framing.is_small() { 0.0 } else { TITLE_HEIGHT });
    let title_top = rect.top().max(framing.rect.top() + framing.toolbar);
    // An open world may run on under the toolbar, but a screen or an instrument has things to read along its top.
    let untitled_top = if pane.is_cropped || pane.is_fixed { title_top } else { rect.top().midpoint(title_top) };
    let room = rect.with_min_y(if title.is_some() { title_top + title_height } else { untitled_top });
    let mut viewport = Viewport::new(pane, rect, room, camera);
    if pane.is_cropped {
        viewport.rect =
            rect.intersect(Rect::from_two_pos(viewport.to_screen(pane.frame.min), viewport.to_screen(pane.frame.max)));
    }
    let is_fixed = framing.holds_still(pane);
    let mut laid =
        LaidPane { viewport, is_fixed, is_dark: pane.is_dark, handles: Vec::new(), marks: Vec::new(), title: None };
    let mut placer = Placer::new(viewport.rect.shrink(2.0), taken);

    let grid = pane.has_grid.then(|| grid::grid(&viewport));
    for &(ends, is_axis) in grid.iter().flat_map(|grid| &grid.lines) {
        let crisp = |at: Pos2| ((at * ctx.pixels_per_point()).floor() + Vec2::splat(0.5)) / ctx.pixels_per_point();
        laid.marks.push(Mark::Stroke {
            points: ends.map(crisp).to_vec(),
            pen: Ink::Faint.pen(1.0).faded(if is_axis { 1.0 } else { 0.3 }),
        });
    }
    if pane.has_grid && rect.min != framing.rect.min {
        let edge = if rect.left() > framing.rect.left() { rect.left_bottom() } else { rect.right_top() };
        laid.marks.push(Mark::Stroke { points: vec![rect.left_top(), edge], pen: Ink::Faint.pen(4.0) });
    }
    let below_items = laid.marks.len();
    pane.items.iter().for_each(|item| laid.add(ctx, item, pane, palette, &mut placer));

    for handle in laid.handles.iter().filter(|handle| handle.grip == Grip::Knob && !framing.is_thumbnail) {
        let center = viewport.knob_at(handle.at);
        if let Some(way) =
            Some(viewport.to_screen(handle.at) - center).filter(|way| way.length() > EDGE_GAP).map(Vec2::normalized)
        {
            let points = vec![
                center + way * 20.0,
                center + way * 11.0 + way.rot90() * 6.0,
                center + way * 11.0 - way.rot90() * 6.0,
            ];
            laid.marks.push(Mark::Fill { points, ink: handle.ink, opacity: 1.0 });
        }
        let rings = [
            (13.0, handle.ink, 0.22),
            (KNOB_RADIUS + 2.0, handle.ink, 1.0),
            (KNOB_RADIUS + 1.0, Ink::White, 1.0),
            (KNOB_RADIUS - 1.0, handle.ink, 1.0),
        ];
        laid.marks.extend(rings.map(|(radius, ink, opacity)| Mark::Disc { center, radius, ink, opacity }));
        placer.taken.push(Rect::from_center_size(center, Vec2::splat(19.0)));
    }

    let text = |text: &str, font, ink| TextBlock::line(ctx, text, font, palette.over(pane.is_dark).ink(ink));
    if let Some(block) = title {
        // It sits on the frame, which in a tall pane is well below the top.
        let frame_top = room.center().y - pane.frame.size().y * viewport.scale.x / camera.zoom / 2.0;
        let rect = Rect::from_center_size(
            Pos2::new(rect.center().x, frame_top - block.size.y / 2.0 - 2.5),
            block.size + vec2(10.0, 0.0),
        );
        placer.taken.push(rect);
        laid.title = Some((rect, block));
    }
    let label_size = if framing.is_thumbnail {
        11.0
    } else if framing.is_small() {
        (12.0 * palette.weight.sqrt()).round()
    } else {
        ((framing.rect.height() / 34.0).clamp(14.0, 17.0) * palette.weight).round()
    };
    for item in &pane.items {
        let Item::Label { at, toward, text: words, ink } = item else { continue };
        let anchor = viewport.to_screen(*at);
        if rect.contains(anchor)
            && !(framing.is_thumbnail && (pane.is_fixed || framing.rect.width() < LEAST_LABELLED_WIDTH))
        {
            let block = text(
                words,
                typeset::bold(if pane.is_fixed { label_size.min((13.0 * palette.weight).round()) } else { label_size }),
                *ink,
            );
            let placed = placer.place(anchor, to_egui(*toward * viewport.scale).to_vec2(), block.size + vec2(6.0, 0.0));
            laid.marks.extend(placed.map(|rect| Mark::Text { rect, block, ink: *ink }));
        }
    }

    let numbers = grid.iter().flat_map(|grid| &grid.labels).filter(|_| !framing.is_thumbnail).filter_map(
        |(number, at, align)| {
            let block =
                text(number, typeset::regular((11.0 * palette.weight).round().min(label_size - 1.0)), Ink::Neutral);
            let rect = align.anchor_size(*at, block.size);
            (placer.is_free(rect) && placer.share_on_sprites(rect) == 0.0).then(|| {
                placer.taken.push(rect);
                Mark::Text { rect, block, ink: Ink::Neutral }
            })
        },
    );
    laid.marks.splice(below_items..below_items, numbers);
    laid
}

impl LaidPane {
    fn add(&mut self, ctx: &Context, item: &Item, pane: &Pane, palette: &Palette, placer: &mut Placer) {
        let (viewport, pixels_per_point) = (self.viewport, ctx.pixels_per_point());
        let on_screen =
            |points: &[glam::Vec2]| points.iter().map(|&point| viewport.to_screen(point)).collect::<Vec<_>>();
        let weighted = |pen: &Pen| Pen { width: pen.width * palette.weight, ..*pen };
        match item {
            Item::Line { points, pen } => self.stroke(&on_screen(points), weighted(pen), placer),
            Item::Arrow { from, to, pen } => {
                self.arrow(viewport.to_screen(*from), viewport.to_screen(*to), weighted(pen), placer)
            }
            Item::Fill { points, ink, opacity } => {
                let points: Vec<Pos2> = on_screen(points).into_iter().filter(|point| point.is_finite()).collect();
                self.marks.extend((points.len() > 2).then_some(Mark::Fill { points, ink: *ink, opacity: *opacity }));
            }
            &Item::Dot { at, radius, ink } if at.is_finite() => {
                self.marks.push(Mark::Disc { center: viewport.to_screen(at), radius, ink, opacity: 1.0 });
            }
            Item::Sprite(sprite) => {
                let mut sprite = sprite.clone();
                sprite.vertices.iter_mut().for_each(|vertex| vertex.at = from_egui(viewport.to_screen(vertex.at)));
                let is_defined =
                    |index: &usize| sprite.vertices[*index].at.is_finite() && sprite.vertices[*index].uv.is_finite();
                sprite.triangles =
                    sprite.triangles.iter().copied().filter(|triangle| triangle.iter().all(is_defined)).collect();
                while !sprite.sampling.is_nearest
                    && texels_per_point(&sprite) > 2.0 * pixels_per_point
                    && sprite.image.resolution().min_element() > 1
                {
                    sprite.image = sprite.image.halved().clone();
                }
                placer.note_sprite(&sprite);
                self.marks.push(Mark::Sprite(sprite));
            }
            Item::Text { at, height, align, text, ink } => {
                // Whole sizes only, since each size of each glyph takes room in the font atlas.
                let size = (height * viewport.scale.x).min(pane.largest_lettering * palette.weight).round();
                if size >= 5.0 && at.is_finite() {
                    let block = TextBlock::line(ctx, text, typeset::bold(size), palette.over(pane.is_dark).ink(*ink));
                    let rect =
                        Rect::from_min_size(viewport.to_screen(*at) - block.size * vec2(*align, 0.5), block.size);
                    self.marks.push(Mark::Lettering { rect, block });
                }
            }
            Item::Swarm(swarm) => self.marks.push(Mark::Swarm(swarm.fitted(viewport.scale.x * pixels_per_point))),
            Item::Canvas(canvas) => self.marks.push(Mark::Canvas(canvas.clone())),
            Item::Shot(shot) => self.marks.push(Mark::Shot(shot.clone())),
            Item::Solid(solid) => self.marks.push(Mark::Solid(solid.clone())),
            Item::Handle(handle) if handle.at.is_finite() => self.handles.push(handle.clone()),
            Item::Label { .. } | Item::Dot { .. } | Item::Handle(_) => {}
        }
    }

    fn stroke(&mut self, points: &[Pos2], pen: Pen, placer: &mut Placer) {
        for points in visible_runs(points, self.viewport.rect.expand(8.0)) {
            if pen.opacity > 0.5 && pen.ink != Ink::Faint {
                // A curve is followed coarsely, which is enough to keep a label off it.
                let stride = (points.len() / 24).max(1);
                let coarse = (0..points.len() - 1).step_by(stride);
                placer
                    .lines
                    .extend(coarse.map(|index| [points[index], points[(index + stride).min(points.len() - 1)]]));
            }
            self.marks.push(Mark::Stroke { points, pen });
        }
    }

    fn arrow(&mut self, from: Pos2, tip: Pos2, pen: Pen, placer: &mut Placer) {
        let length = from.distance(tip);
        if !length.is_normal() {
            return;
        }
        let head = (tip - from) / length * (7.0 + pen.width * 2.8).min(length * 0.7);
        self.stroke(&[from, tip - head * 0.9], pen, placer);
        let points = vec![tip, tip - head + head.rot90() * 0.4, tip - head - head.rot90() * 0.4];
        self.marks.push(Mark::Fill { points, ink: pen.ink, opacity: pen.opacity });
    }
}

/// Judged by the first triangle, whose corners are on the screen already.
fn texels_per_point(sprite: &Sprite) -> f32 {
    let Some([a, b, c]) = sprite.triangles.first().map(|triangle| triangle.map(|index| sprite.vertices[index])) else {
        return 0.0;
    };
    let texels = (b.uv - a.uv).perp_dot(c.uv - a.uv) * sprite.image.resolution().as_vec2().element_product();
    (texels / (b.at - a.at).perp_dot(c.at - a.at)).abs().sqrt()
}
