//! One or two triangles filled pixel by pixel on a very small screen.
//!
//! Nothing is kept from tick to tick but how far the filling has got. The screen is filled afresh up to there, so it
//! follows a dragged corner or an edited rule at once.

mod rasteriser;
mod view;

use glam::{Vec2, Vec3, vec3};
use rasteriser::{DepthBuffer, Rasteriser, Span, Triangle};

use crate::{
    draw::Drawing,
    rule::{Interface, PIXEL_BUDGET, Problem, Value, Values},
    sim::{Run, Scene, Sight},
};

#[derive(Clone, Debug, Default)]
pub struct Scanline;

impl Scene for Scanline {
    fn narrow(&self, interface: &mut Interface) {
        let all =
            |names: &[&str], like: Value| -> Values { names.iter().map(|&name| (name.into(), like.clone())).collect() };
        let mut edge = all(&["top", "bottom"], Vec2::ZERO.into());
        edge.set_all(&all(&["top_shade", "bottom_shade"], 0.0.into()));
        let points = all(&["p", "a", "b", "c"], Vec2::ZERO.into());
        interface.budget = PIXEL_BUDGET;
        interface.functions = vec![
            ("start_edge".into(), edge),
            ("next_row".into(), Values::default()),
            ("start_span".into(), all(&["left_x", "left_shade", "right_x", "right_shade"], 0.0.into())),
            ("next_pixel".into(), Values::default()),
            ("weigh".into(), points.with("shades", Vec3::ZERO).with("depths", Vec3::ZERO)),
            ("test_depth".into(), Values::default()),
        ];
    }

    /// Only counts the pixels, so that the lesson knows when to start again.
    fn tick(&mut self, run: &mut Run<'_>) -> Result<(), Problem> {
        let spans = Rasteriser::new(run.rule).spans(&triangles(run.values))?;
        run.values.set("pixels", spans.iter().map(|span| span.length).sum::<usize>() as f32);
        Ok(())
    }

    /// Traces the way to the marked pixel: down its left edge, and then along its scanline.
    fn observe(&self, run: &mut Run<'_>) -> Result<(), Problem> {
        let mut quiet = Rasteriser::new(run.rule);
        let spans = quiet.spans(&triangles(run.values))?;
        run.values.set("pixels", spans.iter().map(|span| span.length).sum::<usize>() as f32);
        let Some((index, place)) = marked(&spans, run.values) else { return Ok(()) };
        let (span, mut depths) = (&spans[index], DepthBuffer::cleared_to(run.values.number("cleared_to")));
        for earlier in spans[..index].iter().filter(|earlier| earlier.row() == span.row()) {
            quiet.fill(earlier, earlier.length, &mut depths)?;
        }
        let mut traced = Rasteriser::new(run.rule);
        traced.trace = run.trace.as_deref_mut();
        traced.walk(span.left.edge, span.row() + 1)?;
        traced.fill(span, place + 1, &mut depths)?;
        run.values.set_all(&traced.values);
        run.values.set("steps_along", place as f32);
        Ok(())
    }

    fn draw(&self, sight: &Sight<'_>, drawing: &mut Drawing) -> Result<(), Problem> {
        let (mut rasteriser, triangles) = (Rasteriser::new(sight.rule), triangles(sight.values));
        let spans = rasteriser.spans(&triangles)?;
        let marked = marked(&spans, sight.values);
        let (mut depths, mut fragments) = (DepthBuffer::cleared_to(sight.values.number("cleared_to")), Vec::new());
        for (index, span) in spans.iter().enumerate() {
            let count = match marked.filter(|_| sight.values.flag("is_filling")) {
                Some((last, _)) if index > last => break,
                Some((last, place)) if index == last => place + 1,
                _ => span.length,
            };
            fragments.extend(rasteriser.fill(span, count, &mut depths)?);
        }
        let span = marked.map(|(index, _)| &spans[index]);
        view::View { sight, triangles: &triangles, fragments: fragments.into(), depths: &depths, span }.draw(drawing);
        Ok(())
    }
}

/// In the order that they are drawn.
fn triangles(values: &Values) -> Vec<Triangle> {
    let blue = Triangle {
        id: 0,
        corners: view::CORNERS[0].map(|name| values.vec2(name)),
        shades: vec3(values.number("shade_a"), values.number("shade_b"), values.number("shade_c")),
        depths: values.vec3("blue_depths"),
    };
    let orange = Triangle {
        id: 1,
        corners: view::CORNERS[1].map(|name| values.vec2(name)),
        shades: values.vec3("orange_shades"),
        depths: values.vec3("orange_depths") + values.number("push"),
    };
    match (values.flag("has_second"), values.is("first", "BLUE")) {
        (false, _) => vec![blue],
        (true, true) => vec![blue, orange],
        (true, false) => vec![orange, blue],
    }
}

/// The span and the place in it of the pixel on show: the latest to be filled, or else the nearest to the handle.
fn marked(spans: &[Span], values: &Values) -> Option<(usize, usize)> {
    let pixels = spans.iter().enumerate().flat_map(|(index, span)| (0..span.length).map(move |place| (index, place)));
    if values.flag("is_filling") {
        return pixels.take(values.number("done") as usize + 1).last();
    }
    let spot = values.vec2("spot");
    let distance = |&(index, place): &(usize, usize)| spans[index].center(place).distance_squared(spot);
    // Where two triangles share the pixel, the later one has the depth test that is worth seeing.
    pixels.rev().min_by(|a, b| distance(a).total_cmp(&distance(b)))
}
