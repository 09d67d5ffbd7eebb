//! Turns a frame's shapes into triangles, and sorts them into as few draws as will give the same picture.
//!
//! A panel alternates between plain shapes and lettering, and in a browser each change of shader is some thirty calls.
//! A shape may join an earlier draw of its own kind, so long as it overlaps nothing that it would be moved behind.

use std::ops::Range;

use egui::{
    Context, Mesh, Rect, Shape, TextureId,
    emath::TSTransform,
    epaint::{ClippedShape, Tessellator, Vertex, WHITE_UV},
};

/// How many draws back a shape looks, which keeps the sorting of very many in proportion to their number.
const MOST_PASSED: usize = 8;

#[derive(Debug, PartialEq)]
pub struct Draw {
    pub clip_rect: Rect,
    /// `None` where the vertices' colours are all that there is.
    pub texture: Option<TextureId>,
    pub indices: Range<u32>,
}

pub enum Part {
    Draws(Vec<Draw>),
    /// A shape that is not triangles: a callback to one of our other passes.
    Other(ClippedShape),
}

/// A frame, ready for the GPU. Indices count from the first vertex, since WebGL2 cannot add an offset to them.
#[derive(Default)]
pub struct Batch {
    pub parts: Vec<Part>,
    pub indices: Vec<u32>,
    /// Its indices are in the order of the shapes.
    unsorted: Mesh,
    groups: Vec<Group>,
}

/// A draw that is still taking shapes.
struct Group {
    clip_rect: Rect,
    texture: Option<TextureId>,
    bounds: Rect,
    /// What each covers, and its place among the unsorted indices.
    shapes: Vec<(Rect, Range<usize>)>,
}

impl Group {
    fn overlaps(&self, area: Rect) -> bool {
        self.bounds.intersects(area) && self.shapes.iter().rev().any(|(covered, _)| covered.intersects(area))
    }
}

impl Batch {
    /// Replaces the last frame, and reuses its memory.
    pub fn fill(&mut self, ctx: &Context, shapes: Vec<ClippedShape>, pixels_per_point: f32) {
        let options = ctx.tessellation_options(|options| *options);
        // With no ready-made discs, a dot is a plain shape too.
        let atlas = ctx.fonts(|fonts| fonts.font_image_resolution());
        let mut tessellator = Tessellator::new(pixels_per_point, options, atlas, Vec::new());
        self.parts.clear();
        self.indices.clear();
        self.unsorted.clear();
        shapes.into_iter().for_each(|shape| self.add(shape, &mut tessellator));
        self.close_groups();
    }

    pub fn vertices(&self) -> &[Vertex] {
        &self.unsorted.vertices
    }

    fn add(&mut self, clipped: ClippedShape, tessellator: &mut Tessellator) {
        let ClippedShape { clip_rect, transform_after_tessellation: transform, .. } = clipped;
        match clipped.shape {
            _ if !clip_rect.is_positive() => {}
            Shape::Vec(shapes) => {
                shapes.into_iter().for_each(|shape| self.add(ClippedShape { shape, ..clipped }, tessellator));
            }
            Shape::Callback(_) | Shape::Clear(_) => {
                self.close_groups();
                self.parts.push(Part::Other(clipped));
            }
            shape => {
                let mesh = &mut self.unsorted;
                let (first_vertex, first_index) = (mesh.vertices.len(), mesh.indices.len());
                mesh.texture_id = shape.texture_id();
                tessellator.set_clip_rect(transform.inverse() * clip_rect);
                tessellator.tessellate_shape(shape, mesh);
                let vertices = &mut mesh.vertices[first_vertex..];
                if transform != TSTransform::IDENTITY {
                    vertices.iter_mut().for_each(|vertex| vertex.pos = transform * vertex.pos);
                }
                let is_plain = mesh.texture_id == TextureId::default() && vertices.iter().all(|it| it.uv == WHITE_UV);
                let (texture, indices) = ((!is_plain).then_some(mesh.texture_id), first_index..mesh.indices.len());
                let bounds = bounds_of(vertices);
                self.sort(clip_rect, texture, bounds, indices);
            }
        }
    }

    fn sort(&mut self, clip_rect: Rect, texture: Option<TextureId>, bounds: Rect, indices: Range<usize>) {
        // A scissor is rounded to whole pixels, so it may let through a little more than was asked.
        let covered = bounds.intersect(clip_rect.expand(1.0));
        if indices.is_empty() || !covered.is_positive() {
            return;
        }
        let is_whole = clip_rect.contains_rect(bounds);
        for group in self.groups.iter_mut().rev().take(MOST_PASSED) {
            let is_cut_alike = group.clip_rect == clip_rect || is_whole && group.clip_rect.contains_rect(bounds);
            if group.texture == texture && is_cut_alike {
                group.bounds |= covered;
                return group.shapes.push((covered, indices));
            } else if group.overlaps(covered) {
                break;
            }
        }
        let clip_rect = if is_whole { Rect::EVERYTHING } else { clip_rect };
        self.groups.push(Group { clip_rect, texture, bounds: covered, shapes: vec![(covered, indices)] });
    }

    fn close_groups(&mut self) {
        let close = |Group { clip_rect, texture, shapes, .. }| {
            let start = self.indices.len() as u32;
            shapes.into_iter().for_each(|(_, place)| self.indices.extend_from_slice(&self.unsorted.indices[place]));
            Draw { clip_rect, texture, indices: start..self.indices.len() as u32 }
        };
        let draws: Vec<Draw> = self.groups.drain(..).map(close).collect();
        self.parts.extend((!draws.is_empty()).then_some(Part::Draws(draws)));
    }
}

/// Plain comparisons pass over an undefined corner, and are much quicker than `f32::min` in WebAssembly.
fn bounds_of(vertices: &[Vertex]) -> Rect {
    let (least, most) = (|a: f32, b: f32| if b < a { b } else { a }, |a: f32, b: f32| if b > a { b } else { a });
    vertices.iter().fold(Rect::NOTHING, |Rect { min, max }, &Vertex { pos, .. }| Rect {
        min: egui::pos2(least(min.x, pos.x), least(min.y, pos.y)),
        max: egui::pos2(most(max.x, pos.x), most(max.y, pos.y)),
    })
}

#[cfg(test)]
mod tests {
    use egui::{Color32, Pos2, RawInput, pos2, vec2};

    use super::*;

    /// A rectangle that carries its number as its colour.
    fn numbered(number: u8, rect: Rect, texture: Option<u64>, clip_rect: Rect) -> ClippedShape {
        let mut mesh = Mesh::with_texture(texture.map_or(TextureId::default(), TextureId::User));
        mesh.add_rect_with_uv(rect, Rect::from_pos(WHITE_UV), Color32::from_gray(number));
        ClippedShape::new(clip_rect, Shape::mesh(mesh))
    }

    fn batch(shapes: &[ClippedShape]) -> Batch {
        let (ctx, mut batch) = (Context::default(), Batch::default());
        ctx.run_ui(RawInput::default(), |_| {}).drop_without_applying_deltas();
        batch.fill(&ctx, shapes.to_vec(), 1.0);
        batch
    }

    fn draws(batch: &Batch) -> &[Draw] {
        let [Part::Draws(draws)] = &batch.parts[..] else { panic!("there are only meshes") };
        draws
    }

    #[test]
    fn a_column_of_buttons_takes_two_draws() {
        let shapes = (0..40).map(|number| {
            let button = Rect::from_min_size(pos2(0.0, f32::from(number / 2) * 30.0), vec2(90.0, 24.0));
            numbered(number, button, (number % 2 == 1).then_some(1), button.expand(2.0))
        });
        assert_eq!(draws(&batch(&shapes.collect::<Vec<_>>())).len(), 2);
    }

    #[test]
    fn every_point_gets_the_same_shapes_in_the_same_order() {
        let mut random = fastrand::Rng::with_seed(9);
        let point = |random: &mut fastrand::Rng| pos2(random.f32() * 200.0, random.f32() * 200.0);
        for _ in 0..50 {
            let clips = [(); 3].map(|()| Rect::from_two_pos(point(&mut random), point(&mut random)).expand(40.0));
            let shape = |number| {
                let rect = Rect::from_min_size(point(&mut random), point(&mut random).to_vec2() / 4.0);
                numbered(number, rect, random.choice([None, Some(1), Some(2)]).unwrap(), random.choice(clips).unwrap())
            };
            let shapes: Vec<_> = (0..100).map(shape).collect();
            let batch = batch(&shapes);
            assert!(draws(&batch).len() < shapes.len() / 2);

            let drawn_at = |at: Pos2| {
                let quads = draws(&batch).iter().filter(|draw| draw.clip_rect.contains(at)).flat_map(|draw| {
                    let quads = batch.indices[draw.indices.start as usize..draw.indices.end as usize].chunks(6);
                    quads.map(|quad| (draw.texture, [quad[0], quad[5]].map(|index| batch.vertices()[index as usize])))
                });
                let covering = quads.filter(|(_, [a, b])| Rect::from_two_pos(a.pos, b.pos).contains(at));
                covering.map(|(texture, [corner, _])| (corner.color.r(), texture.unwrap_or_default())).collect()
            };
            for at in (0..200).map(|_| point(&mut random)) {
                let covers = |it: &ClippedShape| it.shape.visual_bounding_rect().intersect(it.clip_rect).contains(at);
                let asked = (0..).zip(&shapes).filter(|(_, it)| covers(it)).map(|(n, it)| (n, it.shape.texture_id()));
                let drawn: Vec<_> = drawn_at(at);
                assert_eq!(drawn, asked.collect::<Vec<_>>());
            }
        }
    }
}
