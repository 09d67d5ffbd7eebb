//! The plane: an arrow for each vector, sums tip to tail, trails behind what moves, and a view that holds them all.

use glam::Vec2;

use super::{Thing, reads_time, values_at};
use crate::{
    draw::{Area, Handle, Ink, Item, Pane},
    rule::{Expression, Problem, Value, Values},
    sim::Sight,
    text::number,
};

/// A little over 2π seconds, so that `direction(t)` closes its circle.
const TRAIL_TICKS: u32 = 384;
const TRAIL_STRIDE: u32 = 3;
/// A step this many times longer than the one before is a jump, as when `t % 3` starts again.
const JUMP_RATIO: f32 = 12.0;
const MAX_TERM_LABEL: usize = 16;
/// Anything further out is left out of view, so that the rest can still be seen.
const FURTHEST: f32 = 1e6;

pub fn draw(things: &[Thing<'_>], sight: &Sight<'_>, pane: &mut Pane) -> Result<(), Problem> {
    let (past, ahead) = other_moments(sight)?;
    for thing in things.iter().filter(|_| sight.shows("trail")) {
        trail(pane, thing, &past, sight.values);
    }
    for thing in things {
        if let Some(tip) = thing.value.vec2() {
            pane.arrow(Vec2::ZERO, tip, thing.ink.pen(3.5), thing.label());
        } else {
            chain(pane, thing);
        }
    }
    // These come last, so that the names have the first pick of places.
    for thing in things.iter().filter(|_| sight.shows("sums")) {
        tip_to_tail(pane, thing, things, sight.values);
    }
    let places = |moments: &[Values]| -> Vec<Vec2> {
        moments.iter().flat_map(|values| things.iter().map(|thing| values.vec2(thing.name()))).collect()
    };
    fit(pane, &places(&past), &places(&ahead));

    let extent = pane.frame.size().max_element();
    let (grid, precision) = (number::round_step(extent / 16.0), number::round_step(extent / 160.0));
    for thing in things.iter().filter(|thing| thing.can_be_dragged()) {
        let at = sight.values.vec2(thing.name());
        pane.handle(Handle::knob(thing.name(), at, thing.ink, move |drag| drag.snapped(grid, precision)));
    }
    Ok(())
}

/// The moments of the trail. Until that has its full length, the rest are the moments to come.
fn other_moments(sight: &Sight<'_>) -> Result<(Vec<Values>, Vec<Values>), Problem> {
    if !reads_time(sight.rule.source()) {
        return Ok(Default::default());
    }
    let now = sight.values.number("tick") as u32;
    let first = now.saturating_sub(TRAIL_TICKS).next_multiple_of(TRAIL_STRIDE);
    let ticks = (first..first + TRAIL_TICKS).step_by(TRAIL_STRIDE as usize);
    let mut past: Vec<Values> = ticks.map(|tick| values_at(sight.rule, tick as f32)).collect::<Result<_, _>>()?;
    let ahead = past.split_off(((now - first).div_ceil(TRAIL_STRIDE) as usize).min(past.len()));
    Ok((past, ahead))
}

fn trail(pane: &mut Pane, thing: &Thing<'_>, past: &[Values], now: &Values) {
    let mut points: Vec<Vec2> = past.iter().chain([now]).map(|values| values.vec2(thing.name())).collect();
    points.dedup();
    let mut last_step = f32::INFINITY;
    let stretches = points.chunk_by(|from, to| {
        let step = from.distance(*to);
        step < JUMP_RATIO * std::mem::replace(&mut last_step, step)
    });
    for stretch in stretches.filter(|stretch| stretch.len() > 1) {
        pane.line(stretch.iter().copied(), thing.ink.pen(2.0).faded(0.55));
    }
}

/// Each term starts where the last one ended, in the colour of the vector that it is made from.
fn tip_to_tail(pane: &mut Pane, sum: &Thing<'_>, things: &[Thing<'_>], values: &Values) {
    let (terms, Some(total)) = (sum.definition.terms(), sum.value.vec2()) else { return };
    if terms.len() < 2 {
        return;
    }
    let mut steps: Vec<Vec2> = terms.iter().map(|term| Expression::new(term.source).point(values)).collect();
    // An expression cannot call the text's own helpers, but one unknown term is whatever the others leave.
    let known: Vec2 = steps.iter().filter(|step| step.is_finite()).sum();
    steps.iter_mut().find(|step| !step.is_finite()).into_iter().for_each(|step| *step = total - known);
    if !steps.iter().sum::<Vec2>().abs_diff_eq(total, 1e-3 * known.length().max(1.0)) {
        return;
    }
    let mut tail = Vec2::ZERO;
    for (term, step) in terms.iter().zip(steps) {
        let made_from = term.words.iter().find_map(|word| things.iter().find(|thing| thing.name() == *word));
        let is_drawn_already = tail == Vec2::ZERO && made_from.is_some_and(|thing| thing.name() == term.source);
        if !is_drawn_already {
            let ink = made_from.map_or(Ink::Neutral, |thing| thing.ink);
            let outward = step.perp() * step.perp().dot(tail + step / 2.0 - total / 2.0).signum();
            let label = term.source.replacen("- ", "-", usize::from(term.source.starts_with('-'))).replace('-', "−");
            pane.arrow(tail, tail + step, ink.pen(2.0).dashed(), "");
            // A long term is easier to read in the text, and a short arrow has no room for one.
            if label.len() <= MAX_TERM_LABEL && step.length() > 0.35 * total.length() {
                pane.label(tail + step / 2.0, outward, label, ink);
            }
        }
        tail += step;
    }
}

/// An array of vectors is its points, joined in order.
fn chain(pane: &mut Pane, thing: &Thing<'_>) {
    let points: Vec<Vec2> = thing.value.items().iter().filter_map(Value::vec2).collect();
    pane.line(points.iter().copied(), thing.ink.pen(2.0));
    points.iter().for_each(|&point| pane.dot(point, 4.0, thing.ink));
    points.last().into_iter().for_each(|&last| pane.label(last, last, thing.name(), thing.ink));
}

/// The edges are round numbers, so that the view seldom changes. It makes room for what is ahead if that stays near.
fn fit(pane: &mut Pane, past: &[Vec2], ahead: &[Vec2]) {
    let drawn = pane.items.iter().filter_map(|item| match item {
        // A moving sum's joints would make the view swell and shrink.
        Item::Arrow { pen, .. } if pen.is_dashed && !(past.is_empty() && ahead.is_empty()) => None,
        Item::Arrow { to: at, .. } | Item::Dot { at, .. } => Some(at),
        _ => None,
    });
    let mut points: Vec<Vec2> = drawn.chain(past).copied().filter(|point| point.length() < FURTHEST).collect();
    let reach = points.iter().map(|point| point.length()).fold(0.0, f32::max);
    if reach < 1.0 / FURTHEST {
        return;
    }
    points.extend(ahead.iter().filter(|point| point.length() < 2.0 * reach));
    let held = Area::holding(points.into_iter().chain([Vec2::ZERO]));
    let extent = held.size().max_element();
    let (step, margin) = (number::round_step(extent / 8.0), extent * Vec2::new(0.26, 0.14));
    pane.frame =
        Area { min: ((held.min - margin) / step).floor() * step, max: ((held.max + margin) / step).ceil() * step };
}
