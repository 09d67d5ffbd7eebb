//! A sea and two layers of cloud on three quads that never move, beside the texture that each one's window slides over.

use glam::{Vec2, Vec3, vec2, vec3};

use crate::{
    draw::{Area, Drawing, Grip, Handle, Ink, Pane, Sampling, Sprite, Wrap},
    import::art,
    rule::{Problem, Values},
    sim::{Assets, Scene, Sight},
    text::number,
    tr,
};

const SCREEN: Area = Area::new([0.0, 0.0], [1024.0, 768.0]);
const CLOUD_TILE: f32 = 512.0;
/// A speed arrow is as long as its layer moves in this many ticks.
const ARROW_TICKS: f32 = 30.0;

struct Layer {
    art: &'static str,
    /// The side of its tile, in pixels.
    tile: f32,
    ink: Ink,
}

/// From the back to the front, as the rule's vectors list them.
const LAYERS: [Layer; 3] = [
    Layer { art: "sea", tile: 1024.0, ink: Ink::Orange },
    Layer { art: "clouds-far", tile: CLOUD_TILE, ink: Ink::Purple },
    Layer { art: "clouds-near", tile: CLOUD_TILE, ink: Ink::Pink },
];

impl Layer {
    fn window(&self, cloud_tiles: Vec2, offset: f32) -> Area {
        let min = Vec2::Y * offset;
        Area { min, max: min + cloud_tiles * CLOUD_TILE / self.tile }
    }

    fn sprite(&self, corners: [Vec2; 4], window: Area, wrap: Wrap) -> Sprite {
        Sprite::quad(art::get(self.art), corners).windowed(window, Sampling { wrap, is_nearest: false })
    }
}

/// The sea, the far clouds and the near clouds, in drawing order. `corners` are as for [`Sprite::quad`], and `tiles`
/// is how many cloud tiles fit across and down them. A sea tile is twice as wide.
pub(super) fn sky_layers(corners: [Vec2; 4], tiles: Vec2, offsets: Vec3, wrap: Wrap) -> [Sprite; 3] {
    std::array::from_fn(|index| LAYERS[index].sprite(corners, LAYERS[index].window(tiles, offsets[index]), wrap))
}

#[derive(Clone, Debug, Default)]
pub struct Scrolling;

impl Scene for Scrolling {
    fn prepare(&self, values: &mut Values, _: &Assets) {
        let depths = vec3(values.number("sea_depth"), values.number("far_depth"), values.number("near_depth"));
        values.set("depths", depths);
    }

    fn draw(&self, sight: &Sight<'_>, drawing: &mut Drawing) -> Result<(), Problem> {
        let sky = Sky {
            offsets: sight.values.vec3("offsets"),
            tiles: SCREEN.size() / CLOUD_TILE,
            wrap: sight.values.chosen("wrap", &Wrap::ALL),
            inspected: sight.values.chosen("layer", &[("SEA", 0), ("FAR", 1), ("NEAR", 2)]),
        };
        drawing.panes = vec![sky.texture_pane(sight), sky.screen_pane(sight)?];
        Ok(())
    }
}

struct Sky {
    offsets: Vec3,
    tiles: Vec2,
    wrap: Wrap,
    /// The layer whose texture is shown.
    inspected: usize,
}

impl Sky {
    fn window(&self) -> Area {
        LAYERS[self.inspected].window(self.tiles, self.offsets[self.inspected])
    }

    fn texture_pane(&self, sight: &Sight<'_>) -> Pane {
        let (layer, window) = (&LAYERS[self.inspected], self.window());
        // All that the window can reach from an offset between 0 and 1.
        let reach = Area { min: Vec2::ZERO, max: layer.window(self.tiles, 1.0).max };
        let frame = Area { min: reach.max * vec2(-0.32, -0.04), max: reach.max * 1.04 };
        let title = tr!("scrolling-texture", side = layer.tile);
        let mut pane = Pane::page(Area::new([0.0, 0.0], [0.38, 1.0]), frame, title);
        let swatch = |area: Area| layer.sprite(area.corners_y_down(), area, self.wrap);

        pane.fill(reach.corners(), Ink::Black, 0.8);
        pane.sprite(Sprite { opacity: if sight.shows("window") { 0.45 } else { 1.0 }, ..swatch(reach) });
        if sight.shows("window") {
            pane.sprite(swatch(window));
        }
        for seam in seams(reach) {
            pane.line(seam, Ink::White.pen(1.0).dashed().faded(0.7));
        }
        pane.outline(&Area::UNIT.corners(), Ink::White.pen(1.5));
        if sight.shows("window") {
            pane.outline(&window.corners(), layer.ink.pen(3.5));
            pane.label(window.min, Vec2::NEG_X, number::format(window.min.y, 2), layer.ink);
            let travelled = sight.values.number("travelled");
            let pixels = layer.tile * sight.values.vec3("depths")[self.inspected];
            let slide = Handle::knob("travelled", window.center(), layer.ink, move |drag| {
                (travelled - drag.by.y * pixels).round()
            });
            pane.handle(slide.gripped(Grip::Body(window.size())));
        }
        for v in (0..=reach.max.y as u8).map(f32::from) {
            if !sight.shows("window") || (v - window.min.y).abs() > reach.max.y * 0.07 {
                pane.label(vec2(0.0, v), Vec2::NEG_X, format!("v = {v}"), Ink::Neutral);
            }
        }
        pane
    }

    fn screen_pane(&self, sight: &Sight<'_>) -> Result<Pane, Problem> {
        let title = tr!("sprite-screen", width = SCREEN.max.x, height = SCREEN.max.y);
        let mut pane = Pane { is_cropped: true, ..Pane::page(Area::new([0.39, 0.0], [0.985, 0.98]), SCREEN, title) };
        let count = sight.values.number("layers") as usize;
        for sprite in sky_layers(SCREEN.corners_y_down(), self.tiles, self.offsets, self.wrap).into_iter().take(count) {
            pane.sprite(sprite);
        }
        draw_fighter(&mut pane, sight.values.number("tick"));

        let window = self.window();
        if sight.shows("seams") {
            for seam in seams(window) {
                pane.line(seam.map(|uv| (uv - window.min) / window.size() * SCREEN.max), Ink::White.pen(1.5).dashed());
            }
        }
        if sight.shows("window") {
            pane.outline(&SCREEN.corners(), LAYERS[self.inspected].ink.pen(7.0));
        }
        if sight.shows("speeds") {
            draw_speeds(&mut pane, self.speeds(sight)?, count);
        }
        Ok(pane)
    }

    /// How many pixels each layer moves down in the coming tick, found by running the rule one tick on.
    fn speeds(&self, sight: &Sight<'_>) -> Result<Vec3, Problem> {
        let travelled = sight.values.number("travelled") + sight.values.number("speed");
        let mut next = sight.values.clone().with("travelled", travelled);
        sight.rule.call("scroll", &mut next, None)?;
        let change = self.offsets - next.vec3("offsets");
        // A whole tile of change cannot be seen.
        Ok((change - change.round()) * Vec3::from_array(LAYERS.map(|layer| layer.tile)))
    }
}

/// The lines inside an area of UV space where one tile meets the next.
fn seams(area: Area) -> Vec<[Vec2; 2]> {
    let wholes = |from: f32, to: f32| {
        (1..=area.size().max_element().ceil() as u8)
            .map(move |step| from.floor() + f32::from(step))
            .filter(move |&whole| whole < to)
    };
    let across = wholes(area.min.y, area.max.y).map(|v| [vec2(area.min.x, v), vec2(area.max.x, v)]);
    let down = wholes(area.min.x, area.max.x).map(|u| [vec2(u, area.min.y), vec2(u, area.max.y)]);
    across.chain(down).collect()
}

fn draw_fighter(pane: &mut Pane, tick: f32) {
    let center = SCREEN.max * vec2(0.5, 0.72);
    let quad = |name: &str, offset: Vec2, size: Vec2| {
        Sprite::quad(art::get(name), Area::around(center + offset, size).corners_y_down())
    };
    let flame = 48.0 + 9.0 * libm::sinf(tick * 0.9);
    pane.sprite(Sprite { opacity: 0.25, ..quad("fighter", vec2(60.0, 80.0), Vec2::splat(100.0)).tinted(Vec3::ZERO) });
    pane.sprite(quad("flame", Vec2::Y * (66.0 + flame / 2.0), vec2(42.0, flame)));
    pane.sprite(quad("fighter", Vec2::ZERO, Vec2::splat(160.0)));
}

fn draw_speeds(pane: &mut Pane, speeds: Vec3, count: usize) {
    const COLUMN: f32 = 110.0;
    const LONGEST: f32 = 230.0;
    let card = Area::new([24.0, 24.0], [44.0 + COLUMN * count as f32, 150.0 + LONGEST]);
    pane.fill(card.corners(), Ink::Black, 0.7);
    // The arrows shrink together, so that their ratios stay true.
    let scale = ARROW_TICKS.min(LONGEST / speeds.abs().max_element());
    let names = [tr!("scrolling-sea"), tr!("scrolling-far"), tr!("scrolling-near")];
    for (index, (layer, name)) in LAYERS.iter().zip(names).take(count).enumerate() {
        let (x, length) = (34.0 + COLUMN * (index as f32 + 0.5), speeds[index] * scale);
        pane.text(vec2(x, 56.0), 30.0, name, Ink::White);
        pane.text(vec2(x, 96.0), 30.0, number::format(speeds[index], 1), Ink::White);
        let from = vec2(x, 128.0 - length.min(0.0));
        pane.arrow(from, from + Vec2::Y * length, layer.ink.pen(4.0), "");
    }
}
