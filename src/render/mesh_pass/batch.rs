//! Sorts a frame's triangles into draws that need a texture and draws that do not, without changing their order.

use std::ops::Range;

use egui::{
    Mesh, Rect, TextureId,
    epaint::{Vertex, WHITE_UV},
};

/// In square points. A change of shader costs about as much as texturing this area.
const LEAST_PLAIN_AREA: f32 = 4000.0;
/// Rasterisers shade whole blocks of pixels, so even a hairline costs as much as a band this wide.
const BLOCK_SIDE: f32 = 4.0;

#[derive(Debug, PartialEq)]
pub struct Draw {
    pub clip_rect: Rect,
    /// `None` where the vertices' colours are all that there is.
    pub texture: Option<TextureId>,
    pub indices: Range<u32>,
}

/// The whole frame's. Indices count from the first vertex, since WebGL2 cannot add an offset to them.
#[derive(Default)]
pub struct Triangles {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
}

impl Triangles {
    pub fn add(&mut self, mesh: &Mesh, clip_rect: Rect, draws: &mut Vec<Draw>) {
        let corners = |triangle: &[u32; 3]| triangle.map(|index| &mesh.vertices[index as usize]);
        let is_plain = |triangle: &[u32; 3]| {
            mesh.texture_id == TextureId::default() && corners(triangle).iter().all(|corner| corner.uv == WHITE_UV)
        };
        let (mut rest, mut start) = (mesh.indices.as_chunks::<3>().0, self.indices.len() as u32);
        while let Some(starts_plain) = rest.first().map(is_plain) {
            let run = &rest[..rest.iter().take_while(|triangle| is_plain(triangle) == starts_plain).count()];
            let mut area = 0.0;
            let is_worth_a_change = starts_plain
                && run.iter().any(|triangle| {
                    area += shaded_area(corners(triangle));
                    area >= LEAST_PLAIN_AREA
                });
            let (texture, end) = ((!is_worth_a_change).then_some(mesh.texture_id), start + 3 * run.len() as u32);
            match draws.last_mut().filter(|last| (last.clip_rect, last.texture) == (clip_rect, texture)) {
                Some(last) => last.indices.end = end,
                None => draws.push(Draw { clip_rect, texture, indices: start..end }),
            }
            (rest, start) = (&rest[run.len()..], end);
        }
        let first_vertex = self.vertices.len() as u32;
        self.indices.extend(mesh.indices.iter().map(|index| first_vertex + index));
        self.vertices.extend_from_slice(&mesh.vertices);
    }
}

fn shaded_area([a, b, c]: [&Vertex; 3]) -> f32 {
    let (ab, ac) = (b.pos - a.pos, c.pos - a.pos);
    ab.dot(ac.rot90()).abs() / 2.0 + BLOCK_SIDE * ab.abs().max(ac.abs()).max_elem()
}

#[cfg(test)]
mod tests {
    use egui::{Color32, Pos2, pos2, vec2};

    use super::*;

    #[test]
    fn only_large_plain_areas_leave_the_textured_shader() {
        let square = |side| Rect::from_min_size(Pos2::ZERO, vec2(side, side));
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(square(500.0), Color32::RED);
        mesh.add_rect_with_uv(square(500.0), Rect::from_min_max(pos2(0.1, 0.1), pos2(0.2, 0.2)), Color32::WHITE);
        mesh.add_colored_rect(square(5.0), Color32::RED);
        let (mut triangles, mut draws) = (Triangles::default(), Vec::new());
        (0..2).for_each(|_| triangles.add(&mesh, Rect::EVERYTHING, &mut draws));

        let found: Vec<_> = draws.into_iter().map(|draw| (draw.texture.is_some(), draw.indices)).collect();
        assert_eq!(found, [(false, 0..6), (true, 6..18), (false, 18..24), (true, 24..36)]);
        assert_eq!(triangles.indices[18], 12);
    }
}
