//! The small screen and its depth buffer, the marked pixel's weights, and what the probe says of a pixel.

use std::sync::Arc;

use glam::{UVec2, Vec2, Vec3, Vec4, vec2, vec3};

use super::rasteriser::{DepthBuffer, Fragment, SCREEN, Span, Triangle, index_of};
use crate::{
    draw::{Area, Drawing, Grip, Handle, Image, Ink, Layer, Pane, Path, Sampling, Sprite},
    msg,
    rule::Values,
    sim::Sight,
    text::number,
    tr,
};

/// Each triangle's params, its ink, and its colour at a shade of 100.
pub const CORNERS: [[&str; 3]; 2] = [["a", "b", "c"], ["d", "e", "f"]];
const INKS: [Ink; 2] = [Ink::Blue, Ink::Orange];
const PAINTS: [Vec3; 2] = [vec3(110.0, 185.0, 255.0), vec3(255.0, 165.0, 70.0)];
const WEIGHT_INKS: [Ink; 3] = [Ink::Purple, Ink::Teal, Ink::Red];
const AREA: Area = Area::new([0.0, 0.0], [SCREEN.x as f32, SCREEN.y as f32]);

pub struct View<'a> {
    pub sight: &'a Sight<'a>,
    pub triangles: &'a [Triangle],
    /// All that has been offered so far, in order.
    pub fragments: Arc<[Fragment]>,
    pub depths: &'a DepthBuffer,
    /// The marked pixel's.
    pub span: Option<&'a Span>,
}

impl View<'_> {
    pub fn draw(&self, drawing: &mut Drawing) {
        self.screen(&mut drawing.panes[0]);
        let frame = drawing.panes[0].frame;
        let mut sides = Vec::new();
        sides.extend(self.sight.shows("depth").then(|| self.depth_pane(frame)));
        sides.extend(self.span.filter(|_| self.sight.shows("weights")).map(|span| self.weights_pane(span, frame)));
        let (split, count) = (if sides.len() > 1 { 0.64 } else { 0.5 }, sides.len() as f32);
        for (row, side) in (0u8..).map(f32::from).zip(sides) {
            drawing.panes[0].place = Area::new([0.0, 0.0], [split, 1.0]);
            drawing.panes[0].title = Some(tr!("scanline-screen"));
            drawing.panes.push(Pane { place: Area::new([split, row / count], [1.0, (row + 1.0) / count]), ..side });
        }
        drawing.paths.extend([self.depths_along(0, "blue_depth"), self.depths_along(1, "orange_depth")]);
        drawing.notices.extend(self.span.is_none().then(|| tr!("scanline-empty")));
    }

    fn screen(&self, pane: &mut Pane) {
        let mut shown = [None; (SCREEN.x * SCREEN.y) as usize];
        for fragment in self.fragments.iter().filter(|fragment| fragment.is_drawn) {
            shown[index_of(fragment.center.as_uvec2())] = Some(fragment);
        }
        pane.fill(AREA.corners(), Ink::Neutral, 0.06);
        let color = |at| shown[index_of(at)].map_or(Vec4::ZERO, |fragment| paint(fragment).extend(255.0));
        pane.sprite(self.buffer("screen", color));
        grid(pane);
        self.triangles.iter().for_each(|triangle| self.outline(pane, triangle));
        if let Some(span) = self.span.filter(|_| self.sight.shows("span")) {
            draw_span(pane, span, self.sight.shows("ends"));
        }
        for (center, fragment) in centers().zip(shown) {
            match fragment {
                Some(fragment) if self.sight.shows("numbers") => {
                    let ink = if fragment.shade > 62.0 { Ink::Black } else { Ink::White };
                    pane.text(center, 0.4, number::format(fragment.shade, 0), ink);
                }
                _ if self.sight.shows("centres") => {
                    pane.dot(center, 1.6, if fragment.is_some() { Ink::White } else { Ink::Neutral })
                }
                _ => {}
            }
        }
        self.mark_pixel(pane);
    }

    /// An image of one texel a pixel, which tells the probe what was offered to each.
    fn buffer(&self, name: &str, color: impl Fn(UVec2) -> Vec4) -> Sprite {
        let fragments = self.fragments.clone();
        Sprite {
            sampling: Sampling { is_nearest: true, ..Sampling::default() },
            told_by: Some(Arc::new(move |uv, layer| tell(&fragments, (uv * AREA.size()).as_uvec2(), layer))),
            ..Sprite::quad(Image::painted(name, SCREEN, color), AREA.corners_y_down())
        }
    }

    fn outline(&self, pane: &mut Pane, triangle: &Triangle) {
        let (ink, middle) = (INKS[triangle.id], triangle.corners.iter().sum::<Vec2>() / 3.0);
        pane.outline(&triangle.corners, Ink::Strong.pen(1.5).faded(0.7));
        for (index, (name, at)) in CORNERS[triangle.id].into_iter().zip(triangle.corners).enumerate() {
            let carried = if self.sight.shows("depth") { triangle.depths } else { triangle.shades };
            pane.dot(at, 4.0, ink);
            pane.label(at, at - middle, format!("{name}: {}", number::format(carried[index], 2)), ink);
            pane.handle(Handle::knob(name, at, ink, |drag| drag.snapped(0.5, 0.1)));
        }
    }

    fn mark_pixel(&self, pane: &mut Pane) {
        let center = self.sight.values.vec2("p");
        if !self.sight.shows("pixel") {
            return;
        }
        let corners = Area::around(center, Vec2::ONE).corners();
        pane.outline(&corners, Ink::Black.pen(6.0));
        pane.outline(&corners, Ink::Yellow.pen(3.0));
        if !self.sight.values.flag("is_filling") {
            let handle = Handle::knob("spot", center, Ink::Yellow, |drag| drag.to.floor() + 0.5);
            pane.handle(handle.gripped(Grip::Body(Vec2::splat(1.4))));
        }
    }

    /// Near is light and far is dark.
    fn depth_pane(&self, frame: Area) -> Pane {
        let mut pane = Pane::page(Area::UNIT, frame, tr!("scanline-depth-buffer"));
        pane.sprite(self.buffer("depth", |at| Vec3::splat(255.0 * (1.0 - self.depths.at(at))).extend(255.0)));
        grid(&mut pane);
        self.mark_pixel(&mut pane);
        pane
    }

    /// Each corner's weight is the share of the triangle that lies opposite it, so the two have one colour.
    fn weights_pane(&self, span: &Span, frame: Area) -> Pane {
        let mut pane = Pane::page(Area::UNIT, frame, tr!("scanline-weights"));
        let (values, corners) = (self.sight.values, span.triangle.corners);
        let (point, middle) = (values.vec2("p"), corners.iter().sum::<Vec2>() / 3.0);
        for (index, ink) in WEIGHT_INKS.into_iter().enumerate() {
            let [corner, from, to] = [0, 1, 2].map(|next| corners[(index + next) % 3]);
            pane.fill([point, from, to], ink, 0.35);
            pane.line([from, to], ink.pen(2.5));
            pane.line([point, corner], Ink::Neutral.pen(1.0));
            pane.label((point + from + to) / 3.0, Vec2::ZERO, number::format(values.vec3("weights")[index], 3), ink);
            pane.label(corner, corner - middle, CORNERS[span.triangle.id][index], ink);
        }
        corners.into_iter().zip(WEIGHT_INKS).for_each(|(corner, ink)| pane.dot(corner, 6.0, ink));
        pane.dot(point, 5.0, Ink::Yellow);
        if !values.flag("is_filling") {
            pane.handle(Handle::knob("spot", point, Ink::Yellow, |drag| drag.to.floor() + 0.5));
        }
        pane
    }

    /// One triangle's depths on the marked scanline: the scene as it would look from above.
    fn depths_along(&self, id: usize, name: &str) -> Path {
        let row = self.span.map(Span::row);
        let on_row =
            self.fragments.iter().filter(|offer| offer.span.triangle.id == id && Some(offer.span.row()) == row);
        Path {
            name: name.into(),
            points: on_row.map(|offer| vec2(offer.center.x, offer.depth)).collect(),
            ..Path::default()
        }
    }
}

fn paint(fragment: &Fragment) -> Vec3 {
    PAINTS[fragment.span.triangle.id] * fragment.shade / 100.0
}

fn centers() -> impl Iterator<Item = Vec2> {
    (0..SCREEN.y).flat_map(|y| (0..SCREEN.x).map(move |x| UVec2::new(x, y).as_vec2() + 0.5))
}

fn grid(pane: &mut Pane) {
    let pen = Ink::Faint.pen(1.0).faded(0.7);
    (0..=SCREEN.x).for_each(|x| pane.line([vec2(x as f32, 0.0), vec2(x as f32, AREA.max.y)], pen));
    (0..=SCREEN.y).for_each(|y| pane.line([vec2(0.0, y as f32), vec2(AREA.max.x, y as f32)], pen));
}

/// The scanline stops at the triangle, so as not to strike out the numbers inside.
fn draw_span(pane: &mut Pane, span: &Span, with_shades: bool) {
    for (end, ink, outward, rim) in [(span.left, Ink::Green, -1.0, 0.0), (span.right, Ink::Pink, 1.0, AREA.max.x)] {
        pane.line(end.edge.map(|(at, _)| at), ink.pen(3.0));
        pane.line([end.at, end.at.with_x(rim)], Ink::Yellow.pen(1.5).dashed().faded(0.5));
        pane.dot(end.at, 5.0, ink);
        if with_shades {
            pane.label(end.at + Vec2::X * outward * 0.3, Vec2::X * outward, number::format(end.shade, 2), ink);
        }
    }
}

/// The working of the triangle that holds a pixel, and then every depth test that was made there.
fn tell(fragments: &[Fragment], pixel: UVec2, mut layer: Layer) -> Layer {
    let offers = || fragments.iter().filter(|fragment| fragment.center.as_uvec2() == pixel);
    layer.kind = "pixel";
    layer.title = msg!("scanline-probe-pixel", x = pixel.x, y = pixel.y);
    if let Some(shown) = offers().rfind(|fragment| fragment.is_drawn) {
        let ends = shown.span.ends().into_iter().map(|(name, value)| (name.into(), value.into())).collect();
        let stepped = Values::default().with("p", shown.center).with("shade_per_pixel", shown.shade_per_pixel);
        let weighed = Values::default().with("weights", shown.weights).with("shades", shown.span.triangle.shades);
        layer.working.extend([
            ("edges", msg!("scanline-probe-edges"), ends),
            ("span", msg!("scanline-probe-span"), stepped.with("shade", shown.shade)),
            ("weights", msg!("scanline-probe-weights"), weighed.with("weighed_shade", shown.weighed_shade)),
        ]);
    }
    for offer in offers() {
        let title = ["scanline-probe-blue-depth", "scanline-probe-orange-depth"][offer.span.triangle.id];
        let test = Values::default().with("depth", offer.depth).with("was_stored", offer.was_stored);
        layer.working.push(("depth", msg!(title), test.with("is_drawn", offer.is_drawn)));
    }
    layer
}
