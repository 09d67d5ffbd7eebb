//! The volley, the lines that it was aimed along, and a close-up of one bullet's first pixels.

use std::sync::Arc;

use glam::{Vec2, Vec3, vec2, vec3};

use super::{fly, launch, watched};
use crate::{
    draw::{Area, Drawing, Handle, Ink, Item, Pane, Path, Sprite, Swarm},
    import::art,
    rule::{Problem, Value, Values},
    sim::Sight,
    tr,
};

/// From the first bullet to the last.
const TINTS: [Vec3; 2] = [vec3(1.0, 0.74, 0.2), vec3(0.92, 0.2, 0.72)];
/// With more bullets than this, their numbers and their lines would hide them.
const MOST_NUMBERED: usize = 20;
const MOST_RAYS: usize = 72;
const DIAL_RADIUS: f32 = 70.0;
const CLOSE_UP_TICKS: u32 = 6;
/// A close-up any wider than this has no room to show its pixels.
const MOST_PIXELS: f32 = 48.0;

pub fn draw(positions: Arc<Vec<Vec2>>, sight: &Sight<'_>, drawing: &mut Drawing) -> Result<(), Problem> {
    let (values, pane, count) = (sight.values, &mut drawing.panes[0], positions.len());
    if sight.shows("aim") && count <= MOST_RAYS {
        let reach = values.number("speed") * values.number("life");
        for degrees in values.list("angles_deg").iter().filter_map(Value::number) {
            pane.line([Vec2::ZERO, Vec2::from_angle(degrees.to_radians()) * reach], Ink::Neutral.pen(1.0).faded(0.4));
        }
    }
    // A crowd would bury the emitter.
    if count <= MOST_RAYS {
        pane.sprite(Sprite::quad(art::get("beacon"), Area::around(Vec2::ZERO, Vec2::splat(48.0)).corners()));
    }
    // Bullets shrink as they crowd.
    let side = (400.0 / (count as f32).sqrt()).clamp(2.2, 34.0);
    let (image, tints, side) = if values.is("look", "AT_SIGN") {
        (art::get("at-sign"), [Vec3::ONE; 2], side * 0.8)
    } else {
        (art::get("orb"), TINTS, side)
    };
    if sight.shows("numbers") && count <= MOST_NUMBERED {
        // The watched bullet's arrow carries its number.
        let has_arrow = |i| sight.shows("vectors") && i == watched(values);
        for (i, &at) in positions.iter().enumerate().filter(|&(i, at)| at.length() > side && !has_arrow(i)) {
            pane.label(at + at.normalize() * side * 0.35, at, i.to_string(), Ink::Strong);
        }
    }
    pane.items.push(Item::Swarm(Swarm { image, centers: positions, side, tints, dust_on: None }));
    if sight.shows("angles") && count <= MOST_RAYS {
        draw_dial(pane, values);
    }
    if sight.shows("close-up") {
        pane.place = Area::new([0.0, 0.0], [0.6, 1.0]);
        let close_up = close_up(sight, pane.is_y_down)?;
        drawing.panes.push(close_up);
    }
    drawing.paths.extend(directions(sight)?);
    Ok(())
}

/// The angle from one bullet to the next, with a handle that sets it in the chosen unit.
fn draw_dial(pane: &mut Pane, values: &Values) {
    let per_degree = values.number("full_turn") / 360.0;
    let angle = (values.number("spacing") / per_degree).rem_euclid(360.0).to_radians();
    let (tip, pen) = (Vec2::from_angle(angle) * DIAL_RADIUS * 1.3, Ink::Yellow.pen(2.0));
    let label = values.get("spacing").map(|spacing| spacing.show(None)).unwrap_or_default();
    pane.angle(Vec2::ZERO, DIAL_RADIUS, 0.0, angle, pen, label);
    pane.line([Vec2::X * DIAL_RADIUS, Vec2::ZERO, tip], pen);
    pane.handle(Handle::knob("spacing", tip, Ink::Yellow, move |drag| {
        // Allegro's units are whole, and few of them fall on a whole degree.
        let steps_in_a_unit = if per_degree > 0.1 { 1.0 } else { 100.0 };
        (drag.snapped_degrees(Vec2::ZERO) * per_degree * steps_in_a_unit).round() / steps_in_a_unit
    }));
}

/// For each aim in a quarter turn: that aim, and the direction of the first step that is stored.
fn directions(sight: &Sight<'_>) -> Result<[Path; 2], Problem> {
    let half_a_degree = sight.values.number("full_turn") / 720.0;
    let fan = sight.values.clone().with("spacing", half_a_degree).with("lag", 0.0).with("age", 0.0);
    let mut steps = [Vec2::ZERO; 181];
    fly(sight.rule, &fan, 0, &mut steps)?;
    let flown =
        steps.iter().enumerate().map(|(i, step)| vec2(i as f32 / 2.0, step.normalize().to_angle().to_degrees()));
    let path = |name: &str, points| Path { name: name.into(), points, ahead: Vec::new() };
    Ok([path("aimed", vec![Vec2::ZERO, Vec2::splat(90.0)]), path("flown", flown.collect())])
}

fn close_up(sight: &Sight<'_>, is_y_down: bool) -> Result<Pane, Problem> {
    let (values, i) = (sight.values, watched(sight.values));
    let mut stored = vec![Vec2::ZERO];
    launch(sight.rule, values, i..i + 1, CLOSE_UP_TICKS, |positions| stored.extend(positions))?;
    stored.retain(|at| at.is_finite());
    let aimed = values.vec2("velocity") * CLOSE_UP_TICKS as f32;

    // A square of whole pixels, each centred on its coordinates.
    let held = Area::holding(stored.iter().copied().chain(aimed.is_finite().then_some(aimed)));
    let pixels = held.size().max_element().round() + 3.0;
    let min = (held.center() - (pixels - 1.0) / 2.0).round() - 0.5;
    let screen = Area { min, max: min + pixels };
    let mut pane = Pane {
        place: Area::new([0.6, 0.0], [0.98, 1.0]),
        is_y_down,
        is_fixed: true,
        title: Some(tr!("bullet-ring-close-up", bullet = i)),
        ..Pane::new(Area::around(screen.center(), screen.size() * 1.06))
    };
    if pixels <= MOST_PIXELS {
        for line in (0..=pixels as u32).map(|line| line as f32) {
            pane.line([min + vec2(line, 0.0), min + vec2(line, pixels)], Ink::Faint.pen(1.0));
            pane.line([min + vec2(0.0, line), min + vec2(pixels, line)], Ink::Faint.pen(1.0));
        }
        stored.iter().for_each(|at| pane.fill(Area::around(at.round(), Vec2::ONE).corners(), Ink::Blue, 0.2));
    }
    pane.arrow(Vec2::ZERO, aimed, Ink::Purple.pen(2.5), tr!("bullet-ring-aimed"));
    pane.line(stored.iter().copied(), Ink::Blue.pen(1.5).dashed());
    stored.iter().for_each(|&at| pane.dot(at, 4.5, Ink::Blue));
    let middle = stored[stored.len() / 2];
    let side = if aimed.perp_dot(middle) < 0.0 { -aimed.perp() } else { aimed.perp() };
    pane.label(middle, side, tr!("bullet-ring-flown"), Ink::Blue);
    Ok(pane)
}
