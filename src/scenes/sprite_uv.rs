//! A texture and the screen side by side, joined by the four vertices of a triangle strip.

use std::sync::Arc;

use glam::{Vec2, Vec3, vec2};

use crate::{
    draw::{
        Area, Drag, Drawing, Grip, Handle, Image, Ink, PIXEL_ART_SIDE, Pane, Sampling, Sprite, SpriteVertex, Table,
        Wrap, circle,
    },
    rule::{Problem, Value, Values},
    sim::{Assets, Scene, Sight},
    text::number,
    tr,
};

const STRIP: [[usize; 3]; 2] = [[0, 1, 2], [1, 2, 3]];
const SCREEN: Vec2 = vec2(640.0, 480.0);
const SCREEN_PANE: usize = 1;
const POSITION_INK: Ink = Ink::Blue;
const UV_INK: Ink = Ink::Orange;
/// x, y, z and rhw, a packed colour, then u and v.
const VERTEX_BYTES: usize = 4 * 4 + 4 + 2 * 4;
const BUFFER_BYTES: usize = 4 * VERTEX_BYTES;
const STAGES: [&str; 5] = ["create", "lock", "write", "draw", "release"];

#[derive(Clone, Debug, Default)]
pub struct SpriteUv;

impl Scene for SpriteUv {
    fn prepare(&self, values: &mut Values, assets: &Assets) {
        values.set("image_size", assets.image(values.text("image")).map_or(Vec2::ZERO, |image| image.size.as_vec2()));
    }

    fn draw(&self, sight: &Sight<'_>, drawing: &mut Drawing) -> Result<(), Problem> {
        let values = sight.values;
        let Some(image) = sight.assets.image(values.text("image")) else { return Ok(()) };
        let stage = STAGES.into_iter().find(|stage| values.is("buffer", &stage.to_uppercase())).unwrap_or("draw");
        let strip = Strip::new(values, image);

        drawing.panes = vec![strip.texture_pane(sight), strip.screen_pane(sight, stage)];
        drawing.follows_pointer = true;
        if let Some((pane, pointer)) = sight.pointer {
            strip.mark_matching_points(pane, pointer, &mut drawing.panes);
        }
        if stage != "draw" {
            drawing.notices.push(tr!(format!("sprite-stage-{stage}"), each = VERTEX_BYTES, all = BUFFER_BYTES));
        }
        drawing.table = Some(strip.table(stage));
        Ok(())
    }
}

struct Strip {
    image: Arc<Image>,
    /// With UVs as the rule gave them.
    vertices: Vec<SpriteVertex>,
    /// OpenGL's habit.
    is_v_up: bool,
}

fn four_points(values: &Values, name: &str) -> [Vec2; 4] {
    std::array::from_fn(|index| values.get(name).and_then(|list| list.items().get(index)?.vec2()).unwrap_or(Vec2::NAN))
}

/// Moves one corner by changing its entry in a list of offsets.
fn corner_handle(values: &Values, param: &str, index: usize, at: Vec2, ink: Ink, snap: fn(Drag) -> Vec2) -> Handle {
    let offsets = four_points(values, param);
    Handle::knob(param, at, ink, move |drag| {
        let mut moved = offsets;
        moved[index] += snap(drag) - at;
        moved.into_iter().collect::<Value>()
    })
}

impl Strip {
    fn new(values: &Values, image: Arc<Image>) -> Self {
        let (positions, uvs) = (four_points(values, "vertices"), four_points(values, "uvs"));
        let vertex = |index: usize| SpriteVertex {
            at: positions[index],
            uv: uvs[index],
            tint: values.vec3(&format!("tint_{index}")),
        };
        Self { image, vertices: (0..4).map(vertex).collect(), is_v_up: values.is("origin", "BOTTOM_LEFT") }
    }

    fn is_pixel_art(&self) -> bool {
        self.image.size.max_element() <= PIXEL_ART_SIDE
    }

    fn sprite(&self, vertices: impl Iterator<Item = SpriteVertex>) -> Sprite {
        let from_top = |vertex: SpriteVertex| SpriteVertex {
            uv: if self.is_v_up { vec2(vertex.uv.x, 1.0 - vertex.uv.y) } else { vertex.uv },
            ..vertex
        };
        let sampling = Sampling { wrap: Wrap::Repeat, is_nearest: self.is_pixel_art() };
        Sprite { sampling, ..Sprite::new(self.image.clone(), vertices.map(from_top).collect(), STRIP.to_vec()) }
    }

    /// The texture laid flat over an area of UV space.
    fn swatch(&self, area: Area) -> Sprite {
        let [a, b, c, d] = area.corners();
        self.sprite([a, b, d, c].into_iter().map(|uv| SpriteVertex { at: uv, uv, tint: Vec3::ONE }))
    }

    fn texture_pane(&self, sight: &Sight<'_>) -> Pane {
        let reach = sight.values.vec2("tiles").max(Vec2::ONE);
        let mut pane = Pane {
            place: Area::new([0.0, 0.0], [0.44, 1.0]),
            is_y_down: !self.is_v_up,
            has_grid: sight.shows("grid"),
            title: Some(tr!("sprite-texture", width = self.image.size.x, height = self.image.size.y)),
            ..Pane::new(Area { min: reach * -0.24, max: reach * 1.24 })
        };
        // Beyond 0 to 1 the texture repeats, which shows wherever the strip reaches.
        let reached = Area::holding(self.vertices.iter().map(|vertex| vertex.uv).chain([Vec2::ZERO, Vec2::ONE]));
        let covered = Area { min: reached.min.floor(), max: reached.max.ceil() };
        if covered != Area::UNIT {
            pane.sprite(Sprite { opacity: 0.45, ..self.swatch(covered) });
        }
        pane.sprite(self.swatch(Area::UNIT));
        let uvs = four_points(sight.values, "uvs");
        draw_strip(&mut pane, sight, uvs, UV_INK);
        for (index, uv) in uvs.into_iter().enumerate() {
            pane.handle(corner_handle(sight.values, "uv_drag", index, uv, UV_INK, |drag| drag.snapped(0.25, 0.01)));
        }
        pane
    }

    fn screen_pane(&self, sight: &Sight<'_>, stage: &str) -> Pane {
        let (size, position) =
            (self.image.size.as_vec2() * sight.values.number("scale").abs(), sight.values.vec2("position"));
        let seen = SCREEN.max(self.image.size.as_vec2() + SCREEN * 0.45);
        // On the whole screen, pixel art would be lost under its own handles. The view closes in and follows it.
        let close_up = (self.is_pixel_art() && size.max_element() > 0.0)
            .then(|| Area::around(position + size / 2.0, Vec2::splat(size.max_element() * 1.8)));
        let mut pane = Pane {
            place: Area::new([0.44, 0.0], [1.0, 1.0]),
            is_y_down: true,
            has_grid: sight.shows("grid"),
            title: Some(tr!("sprite-screen", width = SCREEN.x, height = SCREEN.y)),
            ..Pane::new(close_up.unwrap_or(Area { min: seen * -0.1, max: seen * 1.04 }))
        };
        let screen = Area { min: Vec2::ZERO, max: SCREEN }.corners();
        pane.fill(screen, Ink::Neutral, 0.08);
        pane.outline(&screen, Ink::Neutral.pen(1.5));
        if stage == "draw" {
            pane.sprite(self.sprite(self.vertices.iter().copied()));
        }
        if !matches!(stage, "write" | "draw") {
            return pane;
        }
        let corners = four_points(sight.values, "vertices");
        let bounds = Area::holding(corners);
        if sight.shows("bounds") {
            pane.outline(&bounds.corners(), Ink::Bounds.pen(1.5));
        }
        draw_strip(&mut pane, sight, corners, POSITION_INK);
        let to_corner = position - bounds.center();
        let carry = move |drag: Drag| Drag { to: drag.to + to_corner, ..drag }.snapped(50.0, 1.0);
        if close_up.is_none() {
            pane.handle(
                Handle::knob("position", bounds.center(), POSITION_INK, carry).gripped(Grip::Body(bounds.size())),
            );
        }
        for (index, at) in corners.into_iter().enumerate() {
            pane.handle(corner_handle(sight.values, "vertex_drag", index, at, POSITION_INK, |drag| {
                drag.snapped(50.0, 1.0)
            }));
        }
        pane
    }

    /// Rings the point under the pointer, and the point in the other pane with the same barycentric weights.
    fn mark_matching_points(&self, pointed_pane: usize, pointer: Vec2, panes: &mut [Pane]) {
        let is_on_screen = pointed_pane == SCREEN_PANE;
        let turned_round = |&vertex: &SpriteVertex| {
            if is_on_screen { vertex } else { SpriteVertex { at: vertex.uv, uv: vertex.at, ..vertex } }
        };
        let map = Sprite::new(self.image.clone(), self.vertices.iter().map(turned_round).collect(), STRIP.to_vec());
        let Some((_, _, found)) = map.covering(pointer).last() else { return };
        let SpriteVertex { at, uv, .. } = turned_round(&found);
        for (pane, (point, decimals)) in panes.iter_mut().zip([(uv, 2), (at, 0)]) {
            pane.line(circle(point, pane.frame.size().x * 0.02), Ink::Pink.pen(3.0));
            pane.label(
                point,
                vec2(1.0, if pane.is_y_down { -1.0 } else { 1.0 }),
                Value::from(point).show(Some(decimals)),
                Ink::Pink,
            );
        }
    }

    fn table(&self, stage: &str) -> Table {
        let plain = Ink::Neutral;
        let header = [
            ("", plain),
            ("x", POSITION_INK),
            ("y", POSITION_INK),
            ("z", plain),
            ("rhw", plain),
            ("ARGB", Ink::Purple),
            ("u", UV_INK),
            ("v", UV_INK),
        ];
        let row = |(index, vertex): (usize, &SpriteVertex)| {
            let [red, green, blue] = vertex.tint.to_array().map(|channel| (channel * 255.0).round() as u8);
            let [x, y] = vertex.at.to_array().map(|pixels| number::format(pixels, 0));
            let [u, v] = vertex.uv.to_array().map(|fraction| number::format(fraction, 2));
            let cells = [x, y, "0.9".into(), "1".into(), format!("FF{red:02X}{green:02X}{blue:02X}"), u, v];
            let shown = cells.map(|cell| match stage {
                "create" | "lock" => "?".to_owned(),
                "release" => "·".to_owned(),
                _ => cell,
            });
            [index.to_string()].into_iter().chain(shown).collect()
        };
        Table {
            title: tr!("sprite-buffer"),
            header: header.map(|(name, ink)| (name.to_owned(), ink)).to_vec(),
            rows: self.vertices.iter().enumerate().map(row).collect(),
            caption: tr!("sprite-layout", each = VERTEX_BYTES, all = BUFFER_BYTES),
        }
    }
}

fn draw_strip(pane: &mut Pane, sight: &Sight<'_>, corners: [Vec2; 4], ink: Ink) {
    if sight.shows("wireframe") {
        STRIP.iter().for_each(|triangle| pane.outline(&triangle.map(|index| corners[index]), ink.pen(2.0)));
    }
    let middle = corners.iter().sum::<Vec2>() / 4.0;
    for (index, corner) in corners.into_iter().enumerate() {
        let text = if sight.shows("coordinates") {
            format!("{index}  {}", Value::from(corner).show(Some(2)))
        } else {
            index.to_string()
        };
        pane.label(corner, vec2(0.0, (corner - middle).y), text, ink);
    }
}
