//! One lit point seen from the side, the ball that it is a pixel of, and its three terms as a bar.

use std::{f32::consts::TAU, sync::Arc};

use glam::{Mat3, UVec2, Vec2, Vec3, vec2, vec3};

use crate::{
    draw::{Area, Drawing, Image, Ink, Pane, Projection, Sprite, SpriteVertex, circle},
    import::art,
    rule::{Interface, PIXEL_BUDGET, Problem, Rule, Values, name_locals},
    sim::{Scene, Sight},
    text::number,
    tr,
};

/// The diagram has x to the right and z up, both true to scale. y runs into the page and is foreshortened.
const PAGE: Projection = Projection { right: Vec3::X, up: vec3(0.0, 0.24, 1.0) };
/// However far off the light or the eye is, it is drawn no further out than this.
const FURTHEST: f32 = 1.65;
const BALL_TEXELS: usize = 112;
const TERMS: [(&str, Ink); 3] = [("ambient", Ink::Purple), ("diffuse", Ink::Orange), ("specular", Ink::Teal)];

#[derive(Clone, Debug, Default)]
pub struct Lighting;

impl Scene for Lighting {
    fn narrow(&self, interface: &mut Interface) {
        interface.budget = PIXEL_BUDGET;
    }

    fn draw(&self, sight: &Sight<'_>, drawing: &mut Drawing) -> Result<(), Problem> {
        drawing.panes[0].place = Area::new([0.0, 0.0], [0.68, 1.0]);
        draw_diagram(&mut drawing.panes[0], sight)?;
        drawing.panes.push(ball_pane(sight)?);
        drawing.panes.extend(sight.shows("terms").then(|| terms_pane(sight.values)));
        Ok(())
    }
}

fn draw_diagram(pane: &mut Pane, sight: &Sight<'_>) -> Result<(), Problem> {
    let values = sight.values;
    let [normal, to_light, to_viewer] = ["normal", "to_light", "to_viewer"].map(|name| values.vec3(name));
    draw_surface(pane, normal.try_normalize().unwrap_or(Vec3::Z));
    if sight.shows("lobe") {
        draw_lobe(pane, sight)?;
    }

    let [lamp, eye] = [to_light, to_viewer].map(|vector| vector.clamp_length_max(FURTHEST));
    for (name, place, ink) in [("lamp", lamp, Ink::Yellow), ("eye", eye, Ink::Blue)] {
        pane.line([Vec2::ZERO, PAGE.point(place)], ink.pen(1.0).dashed().faded(0.6));
        pane.sprite(Sprite::quad(art::get(name), Area::around(PAGE.point(place), Vec2::splat(0.46)).corners()));
    }

    let is_blinn = values.is("specular_model", "BLINN");
    if sight.shows("angles") {
        draw_angle(pane, normal, to_light, 0.4, Ink::Orange);
        if sight.shows("reflection") {
            let (from, to) = if is_blinn { (normal, values.vec3("h")) } else { (values.vec3("reflected"), to_viewer) };
            draw_angle(pane, from, to, 0.68, Ink::Teal);
        }
    }
    let mut arrows = vec![("n", "N", Ink::Green), ("l", "L", Ink::Yellow), ("v", "V", Ink::Blue)];
    if sight.shows("reflection") {
        arrows.extend([("reflected", "R", Ink::Pink), ("h", "H", Ink::Red)]);
    }
    for (name, letter, ink) in arrows.into_iter().filter(|_| sight.shows("vectors")) {
        PAGE.arrow(pane, Vec3::ZERO, values.vec3(name), ink.pen(3.0), letter);
    }
    pane.dot(Vec2::ZERO, 5.0, Ink::Strong);

    let tip = normal.normalize_or_zero() * 1.1;
    for (param, at, ink) in
        [("normal", tip, Ink::Green), ("to_light", lamp, Ink::Yellow), ("to_viewer", eye, Ink::Blue)]
    {
        pane.handle(PAGE.handle(param, at, ink, 0.5, 0.01));
    }
    Ok(())
}

/// A round patch at right angles to the normal, with the solid's side shaded below it.
fn draw_surface(pane: &mut Pane, normal: Vec3) {
    let rim = |radius: f32, below: f32| PAGE.ring(-normal * below, normal, radius);
    pane.fill(rim(1.5, 0.07), Ink::Neutral, 0.12);
    pane.fill(rim(1.5, 0.0), Ink::Neutral, 0.16);
    pane.line(rim(1.5, 0.0), Ink::Neutral.pen(1.5).faded(0.7));
    for radius in [0.5, 1.0] {
        pane.line(rim(radius, 0.0), Ink::Neutral.pen(1.0).faded(0.22));
    }
}

fn draw_angle(pane: &mut Pane, from: Vec3, to: Vec3, radius: f32, ink: Ink) {
    let label = format!("{}°", number::format(from.angle_between(to).to_degrees(), 0));
    PAGE.angle(pane, Vec3::ZERO, [from, to], radius, ink.pen(2.0), label);
}

/// How strong the highlight would be for an eye in each direction on the page.
fn draw_lobe(pane: &mut Pane, sight: &Sight<'_>) -> Result<(), Problem> {
    const DIRECTIONS: usize = 360;
    let around = (0..=DIRECTIONS).map(|index| Vec2::from_angle(index as f32 / DIRECTIONS as f32 * TAU));
    let mut eyes: Vec<Vec3> = around.map(|way| vec3(way.x, 0.0, way.y)).collect();
    let mut specular = vec![0.0; eyes.len()];
    let mut columns = [("to_viewer", bytemuck::cast_slice_mut(&mut eyes)), ("specular", &mut specular[..])];
    sight.rule.call_lanes("light", sight.values, DIRECTIONS + 1, &mut columns)?;
    // Scaled so that a highlight of 0.5 reaches the tip of R.
    let outline: Vec<Vec2> =
        eyes.iter().zip(specular).map(|(&eye, strength)| PAGE.point(eye) * strength * 2.0).collect();
    pane.fill([Vec2::ZERO].into_iter().chain(outline.iter().copied()), Ink::Teal, 0.2);
    pane.line(outline, Ink::Teal.pen(1.5));
    Ok(())
}

/// The normal of a unit ball at a point of its picture, seen along z.
fn ball_normal(at: Vec2) -> Vec3 {
    let at = at.clamp_length_max(1.0);
    at.extend((1.0 - at.length_squared()).max(0.0).sqrt())
}

fn ball_point(uv: Vec2) -> Vec2 {
    (uv * 2.0 - 1.0) * vec2(1.0, -1.0)
}

/// What the eye sees: the same rule for every normal at once.
fn ball_pane(sight: &Sight<'_>) -> Result<Pane, Problem> {
    let mut pane = Pane {
        place: Area::new([0.68, 0.0], [1.0, if sight.shows("terms") { 0.58 } else { 1.0 }]),
        is_fixed: true,
        title: Some(tr!("lighting-ball")),
        ..Pane::new(Area::around(Vec2::ZERO, Vec2::splat(2.4)))
    };
    let toward_eye = sight.values.vec3("to_viewer").try_normalize().unwrap_or(Vec3::Z);
    let right = Vec3::Y.cross(toward_eye).try_normalize().unwrap_or(Vec3::X);
    let world_from_ball = Mat3::from_cols(right, toward_eye.cross(right), toward_eye);

    let rim = circle(Vec2::ZERO, 1.0);
    let vertex = |at: Vec2| SpriteVertex { at, uv: vec2(at.x + 1.0, 1.0 - at.y) / 2.0, tint: Vec3::ONE };
    let vertices = [Vec2::ZERO].iter().chain(&rim).copied().map(vertex).collect();
    let fan = (1..rim.len()).map(|index| [0, index, index + 1]).collect();
    let (rule, values) = (sight.rule.clone(), sight.values.clone());
    let painted_by = Arc::new(move |uv| working_at(&rule, &values, world_from_ball * ball_normal(ball_point(uv))));
    pane.sprite(Sprite {
        painted_by: Some(painted_by),
        ..Sprite::new(paint_ball(sight, world_from_ball)?, vertices, fan)
    });
    pane.line(rim, Ink::Faint.pen(1.5));

    let here = world_from_ball.transpose() * sight.values.vec3("normal").normalize();
    if here.z >= 0.0 {
        pane.line(circle(here.truncate(), 0.07), Ink::Green.pen(2.5));
    } else if here.is_finite() {
        pane.label(Vec2::NEG_Y, Vec2::NEG_Y, tr!("lighting-point-hidden"), Ink::Green);
    }
    Ok(pane)
}

fn paint_ball(sight: &Sight<'_>, world_from_ball: Mat3) -> Result<Arc<Image>, Problem> {
    let texel_uv =
        |index: usize| (vec2((index % BALL_TEXELS) as f32, (index / BALL_TEXELS) as f32) + 0.5) / BALL_TEXELS as f32;
    let count = BALL_TEXELS * BALL_TEXELS;
    let mut normals: Vec<Vec3> =
        (0..count).map(|index| world_from_ball * ball_normal(ball_point(texel_uv(index)))).collect();
    let mut intensity = vec![0.0; count];
    let mut columns = [("normal", bytemuck::cast_slice_mut(&mut normals)), ("intensity", &mut intensity[..])];
    sight.rule.call_lanes("light", sight.values, count, &mut columns)?;

    let grey = |at: UVec2| Vec3::splat(intensity[at.y as usize * BALL_TEXELS + at.x as usize] * 255.0).extend(255.0);
    Ok(Image::painted("ball", UVec2::splat(BALL_TEXELS as u32), grey))
}

fn working_at(rule: &Rule, scene_values: &Values, normal: Vec3) -> Values {
    let inputs = rule.interface().functions.iter().flat_map(|(_, inputs)| inputs.names());
    let (mut values, mut trace) = (scene_values.pick(inputs).with("normal", normal), Vec::new());
    if rule.call("light", &mut values, Some(&mut trace)).is_err() {
        return Values::default();
    }
    name_locals(&trace, &mut values);
    values.pick(["normal", "facing", "ambient", "diffuse", "specular", "intensity"])
}

fn terms_pane(values: &Values) -> Pane {
    let total = values.number("intensity");
    let mut pane = Pane {
        place: Area::new([0.68, 0.58], [1.0, 1.0]),
        is_fixed: true,
        title: Some(tr!("lighting-intensity", intensity = number::format(total, 3))),
        ..Pane::new(Area::new([-0.45, -0.12], [1.35, 1.14]))
    };
    // The bar shrinks to fit when the sum passes 1, the brightest that a screen can show.
    let scale = 1.0 / total.max(1.0);
    pane.fill(Area::new([0.0, 0.0], [0.24, scale]).corners(), Ink::Neutral, 0.14);
    let mut base = 0.0;
    for (row, (name, ink)) in TERMS.into_iter().enumerate() {
        let top = base + values.number(name) * scale;
        let block = Area::new([0.0, base], [0.24, top]).corners();
        if top < base {
            // Negative light takes a bite out of what is below it.
            pane.fill(block, Ink::Faint, 1.0);
            pane.outline(&block, ink.pen(2.0).dashed());
        } else {
            pane.fill(block, ink, 1.0);
        }
        let label_at = vec2(0.42, 0.16 + 0.32 * row as f32);
        pane.line([vec2(0.24, base.midpoint(top)), label_at], ink.pen(1.0).faded(0.6));
        pane.label(label_at, Vec2::X, format!("{name} {}", number::format(values.number(name), 3)), ink);
        base = top;
    }
    for (level, text) in [(0.0, "0"), (scale, "1")] {
        pane.line([vec2(-0.05, level), vec2(0.24, level)], Ink::Neutral.pen(1.0));
        pane.label(vec2(-0.05, level), Vec2::NEG_X, text, Ink::Neutral);
    }
    pane
}
