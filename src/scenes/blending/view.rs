//! Each pass laid out as a sum of pictures: its source, the back buffer before it, and the back buffer after.

use std::sync::Arc;

use glam::{UVec2, Vec2, Vec3, vec2};

use super::images::{CHEQUERS, Version, backdrop};
use super::{BUFFER, Stage, pass, probe, sprite_area};
use crate::{
    draw::{Area, Canvas, Drag, Factor, Grip, Handle, Image, Ink, Pane, Pass},
    rule::Value,
    sim::Sight,
    tr,
};

const PITCH: Vec2 = vec2(352.0, 326.0);
const MAGNIFICATION: u32 = 8;
/// Large enough to read on a phone.
const TEXT_HEIGHT: f32 = 30.0;
/// Where the source colour is drawn, so that the destination shows round it.
const PATCH: Area = Area::new([48.0, 32.0], [240.0, 176.0]);
const SOURCE_INK: Ink = Ink::Orange;
const DESTINATION_INK: Ink = Ink::Blue;
const RESULT_INK: Ink = Ink::Green;
const PROBE_INK: Ink = Ink::Yellow;
const COLUMN_INKS: [Ink; 3] = [SOURCE_INK, DESTINATION_INK, RESULT_INK];

fn whole_buffer() -> Area {
    Area { min: Vec2::ZERO, max: BUFFER.as_vec2() }
}

fn covering(image: &Arc<Image>) -> Pass {
    pass(image, whole_buffer(), Factor::OPAQUE)
}

fn tile(row: usize, column: usize) -> Area {
    let min = vec2(column as f32, row as f32) * PITCH;
    Area { min, max: min + BUFFER.as_vec2() }
}

fn page(rows: usize) -> Pane {
    let frame = Area { min: vec2(-24.0, -72.0), max: tile(rows - 1, 2).max + vec2(24.0, 44.0) };
    Pane { is_y_down: true, is_cropped: true, largest_lettering: 21.0, ..Pane::new(frame) }
}

/// Outlines a row's tiles, with a title over each and a sign between each two.
fn frame_row(pane: &mut Pane, row: usize, titles: [String; 3], signs: [&str; 2]) {
    for (column, (title, ink)) in titles.into_iter().zip(COLUMN_INKS).enumerate() {
        let area = tile(row, column);
        pane.outline(&area.corners(), ink.pen(1.5));
        for (above, line) in title_lines(&title).into_iter().rev().enumerate() {
            pane.text(vec2(area.center().x, area.min.y - (above as f32 + 0.7) * TEXT_HEIGHT), TEXT_HEIGHT, line, ink);
        }
    }
    for (column, sign) in signs.into_iter().enumerate() {
        let height = if sign.chars().count() == 1 { 40.0 } else { 24.0 };
        pane.text(tile(row, column).center() + Vec2::X * PITCH / 2.0, height, sign, Ink::Strong);
    }
}

/// A title that is wider than its tile breaks before its factor, or else near the middle.
fn title_lines(title: &str) -> Vec<&str> {
    const MOST_LETTERS: usize = 20;
    let middle = || title.match_indices(' ').map(|(at, _)| at).min_by_key(|at| at.abs_diff(title.len() / 2));
    match title.find(" × ").or_else(middle).filter(|_| title.chars().count() > MOST_LETTERS) {
        Some(at) => vec![&title[..at], &title[at + 1..]],
        None => vec![title],
    }
}

fn caption(pane: &mut Pane, area: Area, text: String) {
    pane.text(vec2(area.center().x, area.max.y + 22.0), TEXT_HEIGHT, text, Ink::Strong);
}

fn whole_numbers(color: impl Into<Value>) -> String {
    color.into().show(Some(0))
}

fn times(what: String, factor: Factor) -> String {
    let constant = Factor::ALL.iter().find(|(_, known)| *known == factor).map_or("", |(constant, _)| constant);
    let name = constant.to_lowercase().replace('_', "-");
    let factor = name.strip_prefix("one-minus-").map_or_else(|| name.clone(), |rest| format!("(1 − {rest})"));
    tr!("blending-times", what = what, factor = factor)
}

/// A flat colour, from 0 to 255.
fn swatch(area: Area, color: Vec3) -> Canvas {
    let clear = (color / 255.0).max(Vec3::ZERO).min(Vec3::ONE);
    Canvas { clear, ..Canvas::new(area, BUFFER, Vec::new()) }
}

/// The GPU's blend of the two colours, above the rule's working.
pub(super) fn pair_pane(sight: &Sight<'_>) -> Pane {
    let values = sight.values;
    let (source, destination) = (values.vec4("source"), values.vec4("destination").truncate());
    let factors = ["source_factor", "destination_factor"].map(|name| values.chosen(name, &Factor::ALL));
    let texel = Image::painted(&tr!("blending-source"), UVec2::ONE, |_| source);
    let mut pane = page(2);

    // The lower part lets the chequers through, to show the alpha.
    let upper = Area { max: vec2(PATCH.max.x, PATCH.center().y + 8.0), ..PATCH };
    let shown =
        vec![covering(&CHEQUERS), pass(&texel, PATCH, Factor::STRAIGHT_ALPHA), pass(&texel, upper, Factor::OPAQUE)];
    pane.canvas(Canvas::new(tile(0, 0), BUFFER, shown));
    pane.canvas(swatch(tile(0, 1), destination));
    pane.canvas(Canvas { passes: vec![pass(&texel, PATCH, factors)], ..swatch(tile(0, 2), destination) });
    caption(&mut pane, tile(0, 0), whole_numbers(source));
    caption(&mut pane, tile(0, 1), whole_numbers(destination));
    let titles = [tr!("blending-source"), tr!("blending-destination"), tr!("blending-by-gpu")];
    frame_row(&mut pane, 0, titles, [&tr!("blending-over"), "→"]);

    let [source_part, destination_part, result] =
        ["source_part", "destination_part", "result"].map(|name| values.vec3(name));
    let parts = [(source_part, SOURCE_INK), (destination_part, DESTINATION_INK)];
    let columns = [(source_part, &parts[..1]), (destination_part, &parts[1..]), (result, &parts[..])];
    for (column, (color, stacked)) in columns.into_iter().enumerate() {
        let area = tile(1, column);
        if sight.shows("numbers") {
            let (top, bottom) = (vec2(area.max.x, area.center().y), vec2(area.min.x, area.center().y));
            pane.canvas(swatch(Area { max: top, ..area }, color));
            draw_bars(&mut pane, Area { min: bottom, ..area }, stacked);
            caption(&mut pane, area, whole_numbers(color));
        } else {
            pane.canvas(swatch(area, color));
        }
    }
    let titles = [
        times(tr!("blending-source"), factors[0]),
        times(tr!("blending-destination"), factors[1]),
        tr!("blending-by-rule"),
    ];
    frame_row(&mut pane, 1, titles, ["+", "="]);
    pane
}

/// A bar for each channel with the parts end to end. Whatever passes 255 is lost, and is drawn faint.
fn draw_bars(pane: &mut Pane, area: Area, parts: &[(Vec3, Ink)]) {
    const UNITS_PER_LEVEL: f32 = 0.75;
    let (left, right) = (area.min.x + 36.0, area.max.x - 8.0);
    for (channel, letter) in tr!("blending-channels").split(' ').take(3).enumerate() {
        let y = area.min.y + area.size().y * (channel as f32 + 0.7) / 3.4;
        let span = |from: f32, to: f32| {
            let [from, to] = [from, to].map(|level| (left + level * UNITS_PER_LEVEL).clamp(left, right));
            Area::new([from, y - 9.0], [to, y + 9.0]).corners()
        };
        pane.text(vec2(area.min.x + 18.0, y), 27.0, letter, Ink::Neutral);
        pane.fill(span(0.0, 255.0), Ink::Neutral, 0.15);
        let mut level: f32 = 0.0;
        for &(part, ink) in parts {
            let end = level + part[channel];
            pane.fill(span(level.min(255.0), end.min(255.0)), ink, 1.0);
            pane.fill(span(level.max(255.0), end.max(255.0)), ink, 0.3);
            level = end;
        }
    }
    let full = left + 255.0 * UNITS_PER_LEVEL;
    pane.line([vec2(full, area.min.y + 7.0), vec2(full, area.max.y - 7.0)], Ink::Neutral.pen(1.5));
}

pub(super) fn passes_pane(sight: &Sight<'_>, stages: &[Stage]) -> Pane {
    let values = sight.values;
    let mut buffer = vec![covering(backdrop(values))];
    if stages.is_empty() {
        let mut pane = Pane { is_y_down: true, ..Pane::new(whole_buffer()) };
        pane.canvas(Canvas::new(whole_buffer(), BUFFER, buffer));
        return pane;
    }
    let has_close_up = sight.shows("close-up");
    let mut pane = page(stages.len() + usize::from(has_close_up));
    for (row, stage) in stages.iter().enumerate() {
        let as_stored = if stage.version == Version::WithAlpha { Factor::STRAIGHT_ALPHA } else { Factor::OPAQUE };
        let source = vec![covering(&CHEQUERS), Pass::new(stage.pass.sprite.clone(), as_stored)];
        let before = buffer.clone();
        buffer.extend(stage.is_drawn.then(|| stage.pass.clone()));
        let pictures = [source, before, buffer.clone()];
        if has_close_up && row + 1 == stages.len() {
            draw_close_ups(&mut pane, row, &pictures, probe(values));
        }
        draw_stage(&mut pane, sight, row, stage, pictures);
    }

    let corner = tile(stages.len() - 1, 2).min;
    let in_buffer = move |drag: Drag| (drag.to - corner).floor().clamp(Vec2::ZERO, (BUFFER - 1).as_vec2());
    let sprite = sprite_area(values);
    pane.handle(
        Handle::knob("position", corner + sprite.center(), SOURCE_INK, in_buffer).gripped(Grip::Body(sprite.size())),
    );
    if has_close_up || sight.shows("numbers") {
        pane.handle(Handle::knob("probe", corner + probe(values) + 0.5, PROBE_INK, in_buffer));
    }
    pane
}

fn draw_stage(pane: &mut Pane, sight: &Sight<'_>, row: usize, stage: &Stage, pictures: [Vec<Pass>; 3]) {
    let sprite = sprite_area(sight.values);
    let texel =
        stage.texel.map(|texel| if stage.is_dropped { whole_numbers(texel.truncate()) } else { whole_numbers(texel) });
    let numbers = [texel, Some(whole_numbers(stage.before)), Some(whole_numbers(stage.after))];
    for (column, (passes, numbers)) in pictures.into_iter().zip(numbers).enumerate() {
        let area = tile(row, column);
        pane.canvas(Canvas::new(area, BUFFER, passes));
        if sight.shows("bounds") {
            let corners = sprite.corners().map(|corner| (area.min + corner).clamp(area.min, area.max));
            pane.outline(&corners, Ink::Bounds.pen(1.5));
        }
        if let Some(numbers) = numbers.filter(|_| sight.shows("numbers")) {
            let at = area.min + probe(sight.values) + 0.5;
            pane.dot(at, 5.5, Ink::Black);
            pane.dot(at, 3.5, PROBE_INK);
            if column == 0 && stage.is_dropped {
                pane.label(vec2(area.center().x, area.max.y), Vec2::NEG_Y, tr!("blending-dropped"), Ink::Pink);
            }
            caption(pane, area, numbers);
        }
    }
    let (source, buffer) = (stage.version.title(), tr!("blending-buffer"));
    if stage.is_drawn {
        let [source_factor, destination_factor] = stage.pass.factors;
        let after = tr!("blending-after", number = row + 1);
        frame_row(pane, row, [times(source, source_factor), times(buffer, destination_factor), after], ["+", "="]);
    } else {
        frame_row(pane, row, [source, buffer, tr!("blending-waiting", number = row + 1)], ["", "="]);
    }
}

/// Under `row`, draws its passes again into back buffers that hold only the pixels round the probe.
fn draw_close_ups(pane: &mut Pane, row: usize, pictures: &[Vec<Pass>; 3], probe: Vec2) {
    let (size, scale) = (BUFFER / MAGNIFICATION, MAGNIFICATION as f32);
    let corner = (probe - (size / 2).as_vec2()).clamp(Vec2::ZERO, (BUFFER - size).as_vec2());
    for (column, passes) in pictures.iter().enumerate() {
        let area = tile(row + 1, column);
        pane.canvas(Canvas::close_up(area, corner, size, passes));
        let cell = Area::around(area.min + (probe - corner + 0.5) * scale, Vec2::splat(scale + 4.0)).corners();
        pane.outline(&cell, Ink::Black.pen(4.0));
        pane.outline(&cell, PROBE_INK.pen(2.0));
    }
    let title = tr!("blending-close-up", times = MAGNIFICATION);
    frame_row(pane, row + 1, std::array::from_fn(|_| title.clone()), ["+", "="]);
}
