//! One model whose rule reads maps, with each map beside it to paint on.

mod dabs;
mod models;
mod wall;

use std::sync::Arc;

use dabs::Dab;
use glam::{Mat3, UVec2, Vec2, Vec3, camera::rh, vec2, vec3};
use wall::WALL;

use super::kept::Kept;
use crate::{
    draw::{Area, Drag, Drawing, Grip, Handle, Image, Ink, Item, Method, Pane, Solid, Sprite, circle},
    import::art,
    rule::{Interface, Map, Problem, Rule, UNIFORM_SLOTS, Values},
    sim::{Assets, Run, Scene, Sight},
    tr,
};

const EYE: Vec3 = vec3(0.0, 0.0, 6.0);
/// The lamp's handle slides over a sheet that is this far in front of the model's centre.
const LAMP_DEPTH: f32 = 1.0;
/// A bigger image is read from a smaller mipmap level, since a map has no others to fall back on.
const LARGEST_MAP: u32 = 1024;
const SLICE_SIDE: u32 = 96;

const MAPS: [Map; 7] = [
    Map { takes: 1, repeats: false, ..Map::image("ramp", 3) },
    Map::image("image", 3),
    Map::image("height", 1),
    Map::image("opacity", 1),
    Map { is_blank_white: false, ..Map::image("gloss", 1) },
    Map { is_blank_white: false, repeats: false, ..Map::image("sky", 3) },
    Map { is_blank_white: false, ..Map::image("baked", 3) },
];
const MAP_INKS: [Ink; 7] = [Ink::Orange, Ink::Orange, Ink::Green, Ink::Purple, Ink::Teal, Ink::Blue, Ink::Pink];

/// The id of a map's own image, and the dabs on it.
type Painting = (u64, Vec<Dab>);

/// It has no state. These only save work.
#[derive(Clone, Debug, Default)]
pub struct Mapping {
    painted: [Kept<Painting, Arc<Image>>; MAPS.len()],
    slice: Kept<(String, [[f32; 4]; UNIFORM_SLOTS]), Arc<Image>>,
}

impl Scene for Mapping {
    fn narrow(&self, interface: &mut Interface) {
        Solid::narrow(interface);
        interface.functions.push(("wood".into(), Values::default().with("local", Vec3::ZERO)));
        interface.maps = &MAPS;
    }

    fn prepare(&self, values: &mut Values, _: &Assets) {
        values.set("eye", EYE);
        values.set("to_lamp", values.vec2("lamp").extend(LAMP_DEPTH));
    }

    /// The rule only colours things, so it has no part in moving them.
    fn tick(&mut self, _: &mut Run<'_>) -> Result<(), Problem> {
        Ok(())
    }

    /// Traces the rule where the spot lies on the model.
    fn observe(&self, run: &mut Run<'_>) -> Result<(), Problem> {
        let Some(solid) = self.solid(run.values, run.rule, run.assets) else { return Ok(()) };
        run.values.set("triangles", solid.mesh.triangles.len() as i64);
        run.values.set_all(&solid.inputs(solid.hit_near(run.values.vec2("spot")))?[0]);
        solid.mapped().call("shade", run.values, run.trace.as_deref_mut())
    }

    fn draw(&self, sight: &Sight<'_>, drawing: &mut Drawing) -> Result<(), Problem> {
        let values = sight.values;
        let Some(solid) = self.solid(values, sight.rule, sight.assets) else { return Ok(()) };
        let solid = Arc::new(Solid { has_wireframe: sight.shows("wireframe"), ..solid });
        draw_model(&mut drawing.panes[0], &solid, sight);

        let reads = if sight.shows("spot") { solid.mapped().reads("shade", values)? } else { Vec::new() };
        let switches =
            ["bump", "transparency", "specularity", "environment", "light_map"].map(|name| values.flag(name));
        let are_on = [values.is("texture", "RAMP"), values.is("texture", "IMAGE")].into_iter().chain(switches);
        let maps = are_on.enumerate().filter(|(_, is_on)| *is_on).map(|(index, _)| {
            let read = reads.iter().find(|(map, _)| *map == index).map(|(_, uv)| *uv);
            map_pane(index, &solid.maps[index], read, values)
        });
        let slice = values.is("texture", "WOOD").then(|| self.slice_pane(&solid));
        if sight.shows("maps") {
            lay_out_beside(drawing, slice.into_iter().chain(maps).collect());
        }
        // The GPU cannot say that it stopped a loop, so the CPU tries the rule across the model.
        let steps = [-0.6, -0.3, 0.0, 0.3, 0.6];
        solid.colors_where_hit(&solid.hits_over(&steps, &steps)).map(drop)
    }
}

impl Mapping {
    fn solid(&self, values: &Values, rule: &Arc<Rule>, assets: &Assets) -> Option<Solid> {
        let mesh = models::find(values.text("mesh")).or_else(|| assets.mesh(values.text("mesh")))?;
        // A model's own texture stands in for the bricks, but not for an image that was chosen.
        let image = assets.image(values.text("image")).or_else(|| mesh.base_color.clone());
        let image = image.unwrap_or_else(|| WALL.image.clone());
        let image = image.levels().find(|level| level.resolution().max_element() <= LARGEST_MAP)?;
        let bases =
            [&WALL.ramp, image, &WALL.height, &WALL.opacity, &WALL.gloss, &art::get("surroundings"), &WALL.baked];
        let all_dabs = dabs::read(values);
        let painted = |(index, base): (usize, &Arc<Image>)| {
            let own: Vec<Dab> = all_dabs.iter().copied().filter(|dab| dab.map == index).collect();
            if own.is_empty() {
                return base.clone();
            }
            self.painted[index].get((base.id, own.clone()), || dabs::painted(base, &own, MAPS[index].gives == 1))
        };
        let [tilt, turn] = ["tilt_deg", "turn_deg"].map(|name| values.number(name).to_radians());
        Some(Solid {
            mesh,
            method: Method::Phong,
            rule: rule.clone(),
            values: values.pick(rule.interface().names()),
            maps: bases.into_iter().enumerate().map(painted).collect(),
            stretch: Vec3::ONE,
            world_from_stretched: Mat3::from_rotation_x(tilt) * Mat3::from_rotation_y(turn),
            pane_from_world: Solid::pane_from_view(EYE.z) * rh::view::look_at_mat4(EYE, Vec3::ZERO, Vec3::Y),
            has_wireframe: false,
            has_normals: false,
        })
    }

    /// The rule's 3D function, cut across at y = 0.
    fn slice_pane(&self, solid: &Solid) -> Pane {
        let recipe = (solid.rule.source().to_owned(), solid.rule.pack_uniforms(&solid.values));
        let image = self.slice.get(recipe, || {
            let across = |step: u32| (step as f32 + 0.5) / SLICE_SIDE as f32 * 2.0 - 1.0;
            let point = |index: u32| vec3(across(index % SLICE_SIDE), 0.0, across(index / SLICE_SIDE));
            let mut points: Vec<Vec3> = (0..SLICE_SIDE * SLICE_SIDE).map(point).collect();
            let (count, mut paints) = (points.len(), vec![Vec3::ZERO; points.len()]);
            let columns = &mut [
                ("local", bytemuck::cast_slice_mut(&mut points)),
                ("paint", bytemuck::cast_slice_mut(&mut paints)),
            ];
            // Where the rule runs out of budget the slice stays black, and the model reports it.
            _ = solid.rule.call_lanes_reading(
                &|map, uv| solid.mapped().read(map, uv),
                "wood",
                &solid.values,
                count,
                columns,
            );
            wall::opaque("wood", UVec2::splat(SLICE_SIDE), |at| paints[(at.y * SLICE_SIDE + at.x) as usize])
        });
        framed("wood", &image, Vec2::ONE, Ink::Orange)
    }
}

fn draw_model(pane: &mut Pane, solid: &Arc<Solid>, sight: &Sight<'_>) {
    let (turn_deg, lamp, spot) =
        (sight.values.number("turn_deg"), sight.values.vec2("lamp"), sight.values.vec2("spot"));
    let turn = move |drag: Drag| (turn_deg + drag.by.x * 70.0).rem_euclid(360.0);
    pane.handle(Handle::knob("turn_deg", Vec2::ZERO, Ink::Neutral, turn).gripped(Grip::Background));
    pane.items.push(Item::Solid(solid.clone()));

    let glow = Sprite::quad(art::get("glow"), Area::around(lamp, Vec2::splat(0.3)).corners());
    pane.sprite(glow.tinted(glam::vec3(1.0, 0.9, 0.5)));
    pane.handle(Handle::knob("lamp", lamp, Ink::Yellow, |drag| drag.snapped(1.0, 0.01)));
    pane.label(lamp, lamp, tr!("mapping-lamp"), Ink::Yellow);
    if sight.shows("spot") {
        ring(pane, spot, 0.06);
        // The ring alone shows where it is, since a knob would hide the pixel.
        let handle = Handle::knob("spot", spot, Ink::White, |drag| drag.snapped(1.0, 0.005));
        pane.handle(handle.gripped(Grip::Body(Vec2::splat(0.2))));
    }
}

fn ring(pane: &mut Pane, at: Vec2, radius: f32) {
    pane.line(circle(at, radius), Ink::Black.pen(5.0));
    pane.line(circle(at, radius), Ink::White.pen(2.5));
}

fn framed(name: &str, image: &Arc<Image>, size: Vec2, ink: Ink) -> Pane {
    let area = Area { min: Vec2::ZERO, max: size };
    let frame = Area::around(area.center(), size + vec2(0.14, 0.06));
    let mut pane = Pane { is_fixed: true, ..Pane::page(Area::UNIT, frame, tr!(format!("mapping-map-{name}"))) };
    pane.sprite(Sprite::quad(image.clone(), area.corners_y_down()));
    pane.outline(&area.corners(), ink.pen(2.0));
    pane
}

/// `read` is where the rule read this map for the spot.
fn map_pane(index: usize, image: &Arc<Image>, read: Option<Vec2>, values: &Values) -> Pane {
    let (map, resolution) = (&MAPS[index], image.resolution().as_vec2());
    let size = if map.takes == 1 { vec2(2.0, 0.4) } else { resolution / resolution.y };
    let mut pane = framed(map.name, image, size, MAP_INKS[index]);
    if let Some(uv) = read {
        let uv = if map.repeats { uv.fract_gl() } else { uv.saturate() };
        ring(&mut pane, if map.takes == 1 { uv.with_y(0.5) } else { uv } * size, 0.05);
    }
    if map.takes == 2 {
        let brush = Handle::knob("dabs", Vec2::ZERO, MAP_INKS[index], dabs::brush(values, index, size));
        pane.handle(brush.gripped(Grip::Background));
    }
    pane
}

/// Puts the maps in one or two columns on the right.
fn lay_out_beside(drawing: &mut Drawing, maps: Vec<Pane>) {
    let columns = if maps.len() > 3 { 2 } else { 1 };
    let (rows, left) = (maps.len().div_ceil(columns) as f32, if columns == 1 { 0.54 } else { 0.46 });
    let cell = vec2((0.99 - left) / columns as f32, (0.88 / rows).min(0.54 / columns as f32));
    for (index, map) in maps.into_iter().enumerate() {
        let min =
            vec2(left, 0.53 - cell.y * rows / 2.0) + cell * vec2((index % columns) as f32, (index / columns) as f32);
        drawing.panes[0].place.max.x = left;
        drawing.panes.push(Pane { place: Area { min, max: min + cell }, ..map });
    }
}
