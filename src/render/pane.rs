//! Turns one pane's items into marks: lines clipped, arrowheads made and labels kept apart.

use egui::{Context, Pos2, Rect, Vec2, vec2};

use super::{
    Framing, Palette, Viewport,
    grid::{self, Grid},
    labels::Placer,
    sheet::{LaidPane, Mark},
    strokes::visible_runs,
    typeset::{self, Run, TextBlock},
    viewport::{EDGE_GAP, from_egui, to_egui},
};
use crate::draw::{Camera, Grip, Ink, Item, Pane, Pen, Sprite};

pub const KNOB_RADIUS: f32 = 6.5;
const TITLE_HEIGHT: f32 = 30.0;
/// In a narrower thumbnail, labels would hide the picture.
const LEAST_LABELLED_WIDTH: f32 = 190.0;

pub(super) fn lay_out(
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
    grid.iter().for_each(|grid| laid.add_grid_lines(grid, ctx.pixels_per_point()));
    if pane.has_grid && rect.min != framing.rect.min {
        let edge = if rect.left() > framing.rect.left() { rect.left_bottom() } else { rect.right_top() };
        laid.marks.push(Mark::Stroke { points: vec![rect.left_top(), edge], pen: Ink::Faint.pen(4.0) });
    }
    let below_items = laid.marks.len();
    pane.items.iter().for_each(|item| laid.add(ctx, item, pane, palette, &mut placer));
    if !framing.is_thumbnail {
        laid.add_knobs(&mut placer);
    }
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
    let label_size = label_size(framing, palette.weight);
    if !(framing.is_thumbnail && (pane.is_fixed || framing.rect.width() < LEAST_LABELLED_WIDTH)) {
        laid.add_labels(ctx, pane, rect, label_size, &mut placer);
    }
    if let Some(grid) = grid.filter(|_| !framing.is_thumbnail) {
        laid.marks.splice(below_items..below_items, grid_numbers(ctx, pane, &grid, label_size, &mut placer));
    }
    laid
}

fn label_size(framing: Framing<'_>, weight: f32) -> f32 {
    match framing {
        _ if framing.is_thumbnail => 11.0,
        _ if framing.is_small() => (12.0 * weight.sqrt()).round(),
        _ => ((framing.rect.height() / 34.0).clamp(14.0, 17.0) * weight).round(),
    }
}

/// Those that the labels have left room for.
fn grid_numbers(ctx: &Context, pane: &Pane, grid: &Grid, label_size: f32, placer: &mut Placer) -> Vec<Mark> {
    let (palette, ink) = (Palette::of(ctx), Ink::Neutral);
    let font = typeset::regular((11.0 * palette.weight).round().min(label_size - 1.0));
    let numbers = grid.labels.iter().filter_map(|(number, at, align)| {
        let block = TextBlock::line(ctx, number, font.clone(), palette.over(pane.is_dark).ink(ink));
        let rect = Some(align.anchor_size(*at, block.size))
            .filter(|&rect| placer.is_free(rect) && placer.share_on_sprites(rect) == 0.0)?;
        placer.taken.push(rect);
        Some(Mark::Text { rect, block, ink })
    });
    numbers.collect()
}

impl LaidPane {
    fn add_grid_lines(&mut self, grid: &Grid, pixels_per_point: f32) {
        let crisp = |at: Pos2| ((at * pixels_per_point).floor() + Vec2::splat(0.5)) / pixels_per_point;
        self.marks.extend(grid.lines.iter().map(|&(ends, is_axis)| Mark::Stroke {
            points: ends.map(crisp).to_vec(),
            pen: Ink::Faint.pen(1.0).faded(if is_axis { 1.0 } else { 0.3 }),
        }));
    }

    fn add_knobs(&mut self, placer: &mut Placer) {
        for handle in self.handles.iter().filter(|handle| handle.grip == Grip::Knob) {
            let center = self.viewport.knob_at(handle.at);
            if let Some(way) = Some(self.viewport.to_screen(handle.at) - center)
                .filter(|way| way.length() > EDGE_GAP)
                .map(Vec2::normalized)
            {
                let points = vec![
                    center + way * 20.0,
                    center + way * 11.0 + way.rot90() * 6.0,
                    center + way * 11.0 - way.rot90() * 6.0,
                ];
                self.marks.push(Mark::Fill { points, ink: handle.ink, opacity: 1.0 });
            }
            let rings = [
                (13.0, handle.ink, 0.22),
                (KNOB_RADIUS + 2.0, handle.ink, 1.0),
                (KNOB_RADIUS + 1.0, Ink::White, 1.0),
                (KNOB_RADIUS - 1.0, handle.ink, 1.0),
            ];
            self.marks.extend(rings.map(|(radius, ink, opacity)| Mark::Disc { center, radius, ink, opacity }));
            placer.taken.push(Rect::from_center_size(center, Vec2::splat(19.0)));
        }
    }

    fn add_labels(&mut self, ctx: &Context, pane: &Pane, within: Rect, size: f32, placer: &mut Placer) {
        let palette = Palette::of(ctx);
        let size = if pane.is_fixed { size.min((13.0 * palette.weight).round()) } else { size };
        for item in &pane.items {
            let Item::Label { at, toward, text, ink } = item else { continue };
            let (anchor, toward) = (self.viewport.to_screen(*at), to_egui(*toward * self.viewport.scale).to_vec2());
            if within.contains(anchor) {
                let block = TextBlock::line(ctx, text, typeset::bold(size), palette.over(pane.is_dark).ink(*ink));
                let placed = placer.place(anchor, toward, block.size + vec2(6.0, 0.0));
                self.marks.extend(placed.map(|rect| Mark::Text { rect, block, ink: *ink }));
            }
        }
    }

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
            Item::Swarm(swarm) => self.marks.push(Mark::Swarm(swarm.fitted(viewport.pixel_grid(pixels_per_point)))),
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
