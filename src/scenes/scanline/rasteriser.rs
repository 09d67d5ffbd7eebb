//! The loops round the rule: which edges bound a scanline, and which pixel comes next.

use glam::{UVec2, Vec2, Vec3, vec2};

use crate::rule::{Event, Problem, Rule, Values};

/// In pixels. y runs down, and the first pixel's centre is (0.5, 0.5).
pub const SCREEN: UVec2 = UVec2::new(16, 12);

#[derive(Clone, Copy)]
pub struct Triangle {
    /// Which of the two it is, whatever order they are drawn in.
    pub id: usize,
    pub corners: [Vec2; 3],
    pub shades: Vec3,
    pub depths: Vec3,
}

/// The top corner and the bottom one, each with its shade.
type Edge = [(Vec2, f32); 2];

/// Where an edge meets a row of pixel centres.
#[derive(Clone, Copy)]
pub struct Crossing {
    pub edge: Edge,
    pub at: Vec2,
    pub shade: f32,
}

/// The pixels of one scanline that a triangle covers.
#[derive(Clone, Copy)]
pub struct Span {
    pub triangle: Triangle,
    pub left: Crossing,
    pub right: Crossing,
    first_x: f32,
    pub length: usize,
}

impl Span {
    pub fn row(&self) -> u32 {
        self.left.at.y as u32
    }

    pub fn center(&self, place: usize) -> Vec2 {
        vec2(self.first_x + place as f32, self.left.at.y)
    }

    pub fn ends(&self) -> [(&'static str, f32); 4] {
        let Self { left, right, .. } = self;
        [("left_x", left.at.x), ("left_shade", left.shade), ("right_x", right.at.x), ("right_shade", right.shade)]
    }
}

/// One triangle's offer for one pixel, and how it fared.
pub struct Fragment {
    pub span: Span,
    pub center: Vec2,
    pub shade_per_pixel: f32,
    pub shade: f32,
    pub weights: Vec3,
    pub weighed_shade: f32,
    pub depth: f32,
    pub was_stored: f32,
    pub is_drawn: bool,
}

pub struct DepthBuffer([f32; (SCREEN.x * SCREEN.y) as usize]);

impl DepthBuffer {
    pub fn cleared_to(depth: f32) -> Self {
        Self([depth; _])
    }

    pub fn at(&self, pixel: UVec2) -> f32 {
        self.0[index_of(pixel)]
    }
}

/// Row by row from the top-left.
pub fn index_of(pixel: UVec2) -> usize {
    (pixel.y * SCREEN.x + pixel.x) as usize
}

pub struct Rasteriser<'a> {
    rule: &'a Rule,
    /// What the rule was last given and last worked out.
    pub values: Values,
    pub trace: Option<&'a mut Vec<Event>>,
}

impl<'a> Rasteriser<'a> {
    pub fn new(rule: &'a Rule) -> Self {
        Self { rule, values: rule.interface().globals.clone(), trace: None }
    }

    fn call(&mut self, function: &str) -> Result<(), Problem> {
        self.rule.call(function, &mut self.values, self.trace.as_deref_mut())
    }

    /// Follows an edge down, but not as far as `end_row`. A centre level with its top counts and one level with its
    /// bottom does not, so two edges that meet never share a row.
    pub fn walk(&mut self, edge: Edge, end_row: u32) -> Result<Vec<Crossing>, Problem> {
        let [(top, top_shade), (bottom, bottom_shade)] = edge;
        let inputs = Values::default().with("top", top).with("top_shade", top_shade);
        self.values.set_all(&inputs.with("bottom", bottom).with("bottom_shade", bottom_shade));
        let rows = (0..end_row).map(|row| row as f32 + 0.5).filter(|y| (top.y..bottom.y).contains(y));
        let cross = |(nth, y)| {
            self.call(if nth == 0 { "start_edge" } else { "next_row" })?;
            Ok(Crossing { edge, at: vec2(self.values.number("edge_x"), y), shade: self.values.number("edge_shade") })
        };
        rows.enumerate().map(cross).collect()
    }

    /// Each triangle's spans from the top down, leaving out the empty ones.
    pub fn spans(&mut self, triangles: &[Triangle]) -> Result<Vec<Span>, Problem> {
        let mut spans = Vec::new();
        for &triangle in triangles {
            let mut corners = [0, 1, 2].map(|index| (triangle.corners[index], triangle.shades[index]));
            corners.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
            // One side is a single long edge, and the other bends at the middle corner.
            let [top, middle, bottom] = corners;
            let long = self.walk([top, bottom], SCREEN.y)?;
            let bent = [self.walk([top, middle], SCREEN.y)?, self.walk([middle, bottom], SCREEN.y)?].concat();
            for (long, bent) in long.into_iter().zip(bent) {
                let (left, right) = if long.at.x < bent.at.x { (long, bent) } else { (bent, long) };
                let span = Span { triangle, left, right, first_x: 0.0, length: 0 };
                self.start(&span)?;
                // An edited rule may ask for any number of pixels.
                let (first_x, length) = (self.values.number("first_x"), self.values.number("span_pixels") as usize);
                spans.extend((length > 0).then_some(Span { first_x, length: length.min(SCREEN.x as usize), ..span }));
            }
        }
        Ok(spans)
    }

    fn start(&mut self, span: &Span) -> Result<(), Problem> {
        span.ends().into_iter().for_each(|(name, value)| self.values.set(name, value));
        self.call("start_span")
    }

    /// Offers the span's first `count` pixels to the depth buffer.
    pub fn fill(&mut self, span: &Span, count: usize, depths: &mut DepthBuffer) -> Result<Vec<Fragment>, Problem> {
        ["a", "b", "c"].into_iter().zip(span.triangle.corners).for_each(|(name, at)| self.values.set(name, at));
        self.values.set("shades", span.triangle.shades);
        self.values.set("depths", span.triangle.depths);
        let mut fragments = Vec::with_capacity(count);
        for place in 0..count {
            if place == 0 { self.start(span) } else { self.call("next_pixel") }?;
            let center = span.center(place);
            if !(0.0..SCREEN.x as f32).contains(&center.x) {
                continue;
            }
            let stored = &mut depths.0[index_of(center.as_uvec2())];
            self.values.set("p", center);
            self.values.set("was_stored", *stored);
            self.values.set("stored", *stored);
            self.values.set("is_drawn", false);
            self.call("weigh")?;
            self.call("test_depth")?;
            let values = &self.values;
            fragments.push(Fragment {
                span: *span,
                center,
                shade_per_pixel: values.number("shade_per_pixel"),
                shade: values.number("shade"),
                weights: values.vec3("weights"),
                weighed_shade: values.number("weighed_shade"),
                depth: values.number("depth"),
                was_stored: std::mem::replace(stored, values.number("stored")),
                is_drawn: values.flag("is_drawn"),
            });
        }
        Ok(fragments)
    }
}
