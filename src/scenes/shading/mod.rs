//! One model lit by one rule, run once a face, once a vertex or once a pixel.

mod sites;

use std::sync::Arc;

use glam::{Mat3, Mat4, Vec2, Vec3, camera::rh, vec2, vec3};

use super::kept::Kept;
use crate::{
    draw::{Area, Drawing, Handle, Hit, Ink, Item, Mesh, Method, Pane, Path, Solid, Sprite, circle},
    import::{art, models},
    rule::{Interface, Name, Problem, Rule, Value, Values},
    sim::{Assets, Run, Scene, Sight},
    tr,
};

const EYE_DISTANCE: f32 = 6.0;
/// Lamps are drawn this far out, in the direction that they really lie in.
const LAMP_ORBIT: f32 = 1.3;
const LAMPS: [&str; 4] = ["lamp_1", "lamp_2", "lamp_3", "lamp_4"];
const LINE_SAMPLES: usize = 128;
const LINE_REACH: f32 = 1.1;
const METHOD_INKS: [Ink; 3] = [Ink::Pink, Ink::Green, Ink::Blue];

#[derive(Clone, Debug, Default)]
pub struct Shading {
    /// A built-in model, by its name and detail.
    built: Kept<(Name, u32), Option<Arc<Mesh>>>,
}

impl Scene for Shading {
    fn narrow(&self, interface: &mut Interface) {
        Solid::narrow(interface);
    }

    fn settings_in_file(&self, _: &str, file: &str, assets: &Assets) -> Values {
        let mut settings = Values::default();
        let Some(mesh) = assets.mesh(file) else { return settings };
        if mesh.base_color.is_some() || !mesh.colors.is_empty() {
            settings.set("surface", Vec3::ONE);
        }
        // A flat model could be edge on, or show its unseen back, so it is turned to face the eye.
        let facing = mesh.face_normals.iter().sum::<Vec3>() / mesh.triangles.len() as f32;
        if facing.with_y(0.0).length() > 0.7 {
            settings.set("turn_deg", libm::atan2f(-facing.x, facing.z).to_degrees().round().rem_euclid(360.0));
        }
        settings
    }

    fn prepare(&self, values: &mut Values, assets: &Assets) {
        values.set("is_built_in", !assets.uploads.contains_key(values.text("mesh")));
        let orbit = values.vec2("orbit").map(f32::to_radians);
        let eye = Mat3::from_rotation_y(orbit.x)
            * Mat3::from_rotation_x(-orbit.y.clamp(-1.55, 1.55))
            * Vec3::Z
            * EYE_DISTANCE;
        values.set("eye", eye);
        values.set("lamp_place", LAMPS.map(|lamp| values.vec3(lamp)).into_iter().collect::<Value>());
        values.set(
            "lamp_color",
            ["color_1", "color_2", "color_3", "color_4"].map(|color| values.vec3(color)).into_iter().collect::<Value>(),
        );
        let is_shown = |term| f32::from(values.is("term", "ALL") || values.is("term", term));
        values.set("shown", Vec3::from_array(["AMBIENT", "DIFFUSE", "SPECULAR"].map(is_shown)));
    }

    /// The rule only colours things, so it has no part in moving them.
    fn tick(&mut self, _: &mut Run<'_>) -> Result<(), Problem> {
        Ok(())
    }

    /// Traces the rule where the spot lies on the last picture, or on the nearest triangle if it misses.
    fn observe(&self, run: &mut Run<'_>) -> Result<(), Problem> {
        let method = methods(run.values).pop().unwrap_or(Method::Phong);
        let Some(mesh) = self.mesh(run.values, run.assets) else { return Ok(()) };
        let (solid, spot) = (solid(&mesh, method, run.values, run.rule), run.values.vec2("spot"));
        run.values.set("triangles", solid.mesh.triangles.len() as i64);
        let hit = solid.hit_near(spot);
        let first_corner = solid.mesh.vertex_normals[solid.mesh.triangles[hit.triangle][0] as usize];
        run.values.set(
            "model_normal",
            if method == Method::Flat { solid.mesh.face_normals[hit.triangle] } else { first_corner },
        );
        run.call("stretch_normal")?;
        run.values.set_all(&solid.inputs(hit)?[0]);
        run.call("shade")
    }

    fn draw(&self, sight: &Sight<'_>, drawing: &mut Drawing) -> Result<(), Problem> {
        let Some(mesh) = self.mesh(sight.values, sight.assets) else { return Ok(()) };
        let methods = methods(sight.values);
        let frame = drawing.panes[0].frame;
        drawing.panes.clear();
        let xs = across(LINE_SAMPLES, LINE_REACH);
        let (mut hits, mut seen) = (None, None);
        let mut outcome = Ok(());
        for (index, &method) in methods.iter().enumerate() {
            let (has_wireframe, has_normals) = (sight.shows("wireframe"), sight.shows("normals"));
            let solid =
                Arc::new(Solid { has_wireframe, has_normals, ..solid(&mesh, method, sight.values, sight.rule) });
            let share = |index: usize| index as f32 / methods.len() as f32;
            let split = if sight.shows("sites") { 0.54 } else { 1.0 };
            let mut pane = Pane {
                place: Area::new([share(index), 0.0], [share(index + 1), split]),
                title: Some(tr!(format!("shading-{}", method.id()))),
                ..Pane::new(frame)
            };
            draw_pane(&mut pane, &solid, sight);
            drawing.panes.push(pane);
            if sight.shows("sites") {
                let mut below = Pane {
                    place: Area::new([share(index), split], [share(index + 1), 1.0]),
                    is_fixed: true,
                    ..Pane::new(Area::around(Vec2::ZERO, frame.size() * 0.85))
                };
                seen.get_or_insert_with(|| sites::Seen::of(&solid)).draw(&mut below, &solid);
                drawing.panes.push(below);
            }
            if index + 1 == methods.len() {
                // The GPU cannot say that it stopped a loop, so the CPU tries the rule across the model.
                let steps = across(9, LINE_REACH * solid.stretch.max_element());
                outcome = outcome.and(solid.colors_where_hit(&solid.hits_over(&steps, &steps)).map(drop));
            }
            let hits = hits.get_or_insert_with(|| solid.hits_over(&xs, &[sight.values.vec2("spot").y]));
            outcome = outcome.and(brightness_along(&solid, &xs, hits).map(|path| drawing.paths.push(path)));
        }
        outcome
    }
}

/// Evenly spaced from `-reach` to `reach`.
fn across(count: usize, reach: f32) -> Vec<f32> {
    (0..count).map(|index| (index as f32 / (count - 1) as f32 * 2.0 - 1.0) * reach).collect()
}

fn methods(values: &Values) -> Vec<Method> {
    let is_chosen =
        |method: &Method| values.is("method", "COMPARE") || values.is("method", &method.id().to_uppercase());
    Method::ALL.into_iter().filter(is_chosen).collect()
}

fn view_from_world(values: &Values) -> Mat4 {
    rh::view::look_at_mat4(values.vec3("eye"), Vec3::ZERO, Vec3::Y)
}

fn solid(mesh: &Arc<Mesh>, method: Method, values: &Values, rule: &Arc<Rule>) -> Solid {
    Solid {
        mesh: mesh.clone(),
        method,
        rule: rule.clone(),
        values: values.pick(rule.interface().names()),
        maps: Vec::new(),
        stretch: values.vec3("stretch"),
        world_from_stretched: Mat3::from_rotation_y(values.number("turn_deg").to_radians()),
        pane_from_world: Solid::pane_from_view(EYE_DISTANCE) * view_from_world(values),
        has_wireframe: false,
        has_normals: false,
    }
}

impl Shading {
    fn mesh(&self, values: &Values, assets: &Assets) -> Option<Arc<Mesh>> {
        let name = values.text("mesh");
        if assets.uploads.contains_key(name) {
            return assets.mesh(name);
        }
        let detail = (values.number("detail") as u32).clamp(3, 256);
        self.built.get((name.into(), detail), || models::build(name, detail).map(Arc::new))
    }
}

fn draw_pane(pane: &mut Pane, solid: &Arc<Solid>, sight: &Sight<'_>) {
    let values = sight.values;
    pane.handle(Handle::orbit("orbit", values.vec2("orbit"), 60.0));

    let turned_to_view = Mat3::from_mat4(view_from_world(values));
    let mut lamps_in_front = Pane::new(pane.frame);
    for (index, name) in LAMPS.into_iter().enumerate().take(values.number("lamps") as usize) {
        let is_behind = (turned_to_view * values.vec3(name)).z < 0.0;
        let color = values.vec3(&format!("color_{}", index + 1));
        draw_lamp(
            if is_behind { &mut *pane } else { &mut lamps_in_front },
            name,
            values.vec3(name),
            color,
            turned_to_view,
        );
    }
    pane.items.push(Item::Solid(solid.clone()));
    pane.items.append(&mut lamps_in_front.items);

    if sight.shows("line") {
        let (spot, ink) = (values.vec2("spot"), METHOD_INKS[solid.method as usize]);
        pane.line([vec2(-LINE_REACH, spot.y), vec2(LINE_REACH, spot.y)], ink.pen(1.5).dashed());
        pane.line(circle(spot, 0.06), Ink::White.pen(2.5));
        let limit = Vec2::splat(LINE_REACH);
        pane.handle(Handle::knob("spot", spot, ink, move |drag| drag.snapped(0.5, 0.01).clamp(-limit, limit)));
    }
}

/// A lamp slides over an unseen ball around the model. Pulled past the rim, it goes round the back.
fn draw_lamp(pane: &mut Pane, param: &str, place: Vec3, color: Vec3, turned_to_view: Mat3) {
    let seen = (turned_to_view * place).normalize_or(Vec3::Z);
    let tilt = libm::acosf(seen.z.clamp(-1.0, 1.0));
    let at = seen.truncate().normalize_or_zero() * LAMP_ORBIT * lamp_radius(tilt);
    pane.sprite(Sprite::quad(art::get("glow"), Area::around(at, Vec2::splat(0.4)).corners()).tinted(color));

    let distance = if place == Vec3::ZERO { 4.0 } else { place.length() };
    pane.handle(Handle::knob(param, at, Ink::Yellow, move |drag| {
        let tilt = Vec2::from_angle(lamp_tilt(drag.to.length() / LAMP_ORBIT));
        let toward = (drag.to.normalize_or_zero() * tilt.y).extend(tilt.x);
        (turned_to_view.transpose() * toward * distance * 100.0).round() / 100.0
    }));
}

/// The steepest lamp, almost straight behind the model, is drawn this much further out than one at its side.
const BEHIND_SPREAD: f32 = 0.12;

/// How far from the middle a lamp is drawn, by its angle from the line of sight. It rises fast at first, so that
/// a lamp in the usual places sits clear of the highlight that it makes.
fn lamp_radius(tilt: f32) -> f32 {
    let quarter_turns = tilt / std::f32::consts::FRAC_PI_2;
    if quarter_turns <= 1.0 { 1.0 - (1.0 - quarter_turns).powi(3) } else { 1.0 + (quarter_turns - 1.0) * BEHIND_SPREAD }
}

fn lamp_tilt(radius: f32) -> f32 {
    let quarter_turns =
        if radius <= 1.0 { 1.0 - libm::cbrtf(1.0 - radius) } else { 1.0 + (radius - 1.0) / BEHIND_SPREAD };
    quarter_turns.min(1.9) * std::f32::consts::FRAC_PI_2
}

fn brightness_along(solid: &Solid, xs: &[f32], hits: &[Option<Hit>]) -> Result<Path, Problem> {
    const LUMA: Vec3 = vec3(0.2126, 0.7152, 0.0722);
    let brightness = |(&x, color): (&f32, Option<Vec3>)| color.map_or(Vec2::NAN, |color| vec2(x, color.dot(LUMA)));
    let points = xs.iter().zip(solid.colors_where_hit(hits)?).map(brightness).collect();
    Ok(Path { name: solid.method.id().into(), points, ahead: Vec::new() })
}
