//! The sheet with its moving window, the sprite on a stage, and a bar of how long each frame lasts.

use std::{
    collections::HashSet,
    sync::{Arc, LazyLock},
};

use glam::{UVec2, Vec2, Vec3, Vec4, vec2, vec3};

use super::Clip;
use crate::{
    draw::{Area, Image, Ink, Pane, Sprite, Tag},
    import::art,
    rule::{Problem, Value},
    sim::Sight,
    text::number,
    tr,
};

const STAGE: Area = Area::new([0.0, 0.0], [480.0, 400.0]);
const BAR: Area = Area::new([0.0, 46.0], [1000.0, 122.0]);
const LETTER_HEIGHT: f32 = 28.0;
/// As a share of the sheet's longer side. A cell's number could not be read below this.
const SMALLEST_NUMBER: f32 = 0.012;
const FRAME_INK: Ink = Ink::Orange;
const CLOCK_INK: Ink = Ink::Blue;
const TAG_INK: Ink = Ink::Purple;

/// An evening sky, against which both pale and dark art show.
fn sky(area: Area) -> Sprite {
    static WHITE: LazyLock<Arc<Image>> = LazyLock::new(|| Image::painted("sky", UVec2::ONE, |_| Vec4::splat(255.0)));
    let mut sprite = Sprite::quad(WHITE.clone(), area.corners_y_down());
    for vertex in &mut sprite.vertices {
        vertex.tint = vec3(0.13, 0.2, 0.42).lerp(vec3(0.42, 0.52, 0.74), vertex.uv.y);
    }
    sprite
}

pub(super) fn sheet_pane(clip: &Clip, shown: Option<usize>, sight: &Sight<'_>) -> Pane {
    let image = &clip.sheet.image;
    let whole = Area { min: Vec2::ZERO, max: image.size.as_vec2() };
    let margin = whole.max * 0.04 + Vec2::Y * whole.max.x * 0.05;
    let title = tr!("sprite-animation-sheet", width = image.size.x, height = image.size.y);
    let frame = Area { min: -margin, max: whole.max + margin };
    let mut pane = Pane::page(Area::new([0.0, 0.0], [0.56, 0.7]), frame, title);
    pane.sprite(sky(whole));
    pane.sprite(Sprite { sampling: clip.sampling(), ..Sprite::quad(image.clone(), whole.corners_y_down()) });
    // Frames that look alike may be stored once. That cell is drawn for the first of them that plays.
    let mut drawn = HashSet::new();
    for (index, frame) in clip.played().chain(clip.all()).map(|index| (index, clip.sheet.frame(index))) {
        if !drawn.insert(frame.stored.min.to_array().map(f32::to_bits)) {
            continue;
        }
        if !clip.played().contains(&index) {
            pane.fill(frame.stored.corners(), Ink::Black, 0.55);
        }
        if sight.shows("cells") {
            let height = (frame.stored.size().min_element() * 0.22).min(whole.max.max_element() * 0.045);
            pane.outline(&frame.stored.corners(), Ink::White.pen(1.0).faded(0.4));
            if height > whole.max.max_element() * SMALLEST_NUMBER {
                pane.text(frame.stored.min + height * 0.8, height, index.to_string(), Ink::White);
            }
        }
    }
    if let Some(index) = shown {
        let (stored, window) = (clip.sheet.frame(index).stored, clip.sheet.uv_window(index));
        pane.outline(&stored.corners(), FRAME_INK.pen(3.5));
        if sight.shows("coordinates") {
            // Outside the sheet, where they hide no art.
            let ends = [(stored.min, window.min, 0.0, -1.0), (stored.max, window.max, whole.max.y, 1.0)];
            for (corner, uv, edge, outwards) in ends {
                pane.line([corner, vec2(corner.x, edge)], FRAME_INK.pen(1.5).dashed());
                pane.dot(corner, 5.0, FRAME_INK);
                pane.label(vec2(corner.x, edge), Vec2::Y * outwards, Value::from(uv).show(Some(2)), FRAME_INK);
            }
        }
    }
    pane
}

pub(super) fn stage_pane(clip: &Clip, shown: Option<usize>, sight: &Sight<'_>) -> Result<Pane, Problem> {
    let title = tr!("sprite-animation-stage", frame = number::format(sight.values.number("frame"), 0));
    let mut pane = Pane { is_cropped: true, ..Pane::page(Area::new([0.57, 0.0], [0.98, 0.68]), STAGE, title) };
    pane.sprite(sky(STAGE));
    for (start, y, width) in [(90.0, 70.0, 130.0), (520.0, 180.0, 170.0), (250.0, 350.0, 260.0)] {
        let x = (start - sight.values.number("tick") * width / 300.0).rem_euclid(STAGE.max.x + width) - width / 2.0;
        let area = Area::around(vec2(x, y), vec2(width, width / 2.0));
        pane.sprite(Sprite { opacity: 0.35, ..Sprite::quad(art::get("cloud"), area.corners_y_down()) });
    }
    let Some(index) = shown else { return Ok(pane) };

    let players = sight.values.number("players") as usize;
    let grid = vec2(players.min(2) as f32, players.div_ceil(2) as f32);
    let (cell, frame_size) = (STAGE.size() / grid, clip.sheet.frame(index).size);
    let name_room = if players > 1 { LETTER_HEIGHT } else { 0.0 };
    let size = frame_size * (cell * 0.8 / frame_size).min_element();
    for player in 0..players {
        let mut look = sight.values.clone().with("player", player as i64);
        sight.rule.call("dress", &mut look, None)?;
        let center = cell * (vec2((player % 2) as f32, (player / 2) as f32) + 0.5) - Vec2::Y * name_room / 2.0;
        let skewed = |corner: Vec2| center + corner - Vec2::X * corner.y * look.number("lean");
        let corners = Area::around(Vec2::ZERO, size).corners_y_down().map(skewed);
        let sprite = clip.sheet.sprite(index, corners).tinted(look.vec3("tint").clamp(Vec3::ZERO, Vec3::ONE));
        pane.sprite(Sprite { sampling: clip.sampling(), opacity: look.number("alpha").clamp(0.0, 1.0), ..sprite });
        if sight.shows("quad") {
            pane.outline(&corners, FRAME_INK.pen(2.0));
        }
        if players > 1 {
            let name = tr!("sprite-animation-player", number = player + 1);
            pane.text(center + Vec2::Y * (size.y / 2.0 + 4.0), LETTER_HEIGHT, name, Ink::White);
        }
    }
    Ok(pane)
}

fn fits(text: &str, stretch: Area) -> bool {
    text.chars().count() as f32 * LETTER_HEIGHT * 0.55 + 8.0 < stretch.size().x
}

/// Writes `text` in the middle of a stretch of the bar, if it is likely to fit.
fn caption(pane: &mut Pane, stretch: Area, y: f32, text: String, ink: Ink) {
    if fits(&text, stretch) {
        pane.text(vec2(stretch.center().x, y), LETTER_HEIGHT, text, ink);
    }
}

pub(super) fn bar_pane(clip: &Clip, shown: Option<usize>, sight: &Sight<'_>) -> Pane {
    let total_ms = clip.total_ms(clip.all());
    let title = tr!("sprite-animation-times", total = number::format(total_ms, 0));
    let frame = Area::new([-30.0, -8.0], [1030.0, 176.0]);
    let mut pane = Pane::page(Area::new([0.0, 0.7], [1.0, 1.0]), frame, title);
    (pane.is_fixed, pane.largest_lettering) = (true, 18.0);
    let mut right = BAR.min.x;
    let next_block = |index: usize| {
        let left = right;
        right += clip.ms(index) / total_ms * BAR.size().x;
        Area::new([left, BAR.min.y], [right, BAR.max.y])
    };
    let blocks: Vec<Area> = clip.all().map(next_block).collect();

    for (index, &block) in blocks.iter().enumerate() {
        let is_played = clip.played().contains(&index);
        let (fill, letters) = if is_played { (0.18, Ink::Strong) } else { (0.04, Ink::Neutral) };
        pane.fill(block.corners(), Ink::Neutral, fill);
        pane.outline(&block.corners(), Ink::Faint.pen(1.5));
        caption(&mut pane, block, BAR.center().y - 17.0, index.to_string(), letters);
        caption(&mut pane, block, BAR.center().y + 17.0, number::format(clip.ms(index), 0), Ink::Neutral);
    }
    draw_tags(&mut pane, clip, &blocks);
    let Some(index) = shown else { return pane };

    let (block, clock_ms) = (blocks[index], sight.values.number("clock_ms"));
    let x = block.min.x + block.size().x * (clock_ms / clip.ms(index)).clamp(0.0, 1.0);
    pane.fill(Area { max: vec2(x, BAR.max.y), ..block }.corners(), CLOCK_INK, 0.35);
    pane.outline(&block.corners(), FRAME_INK.pen(3.0));
    pane.line([vec2(x, BAR.min.y), vec2(x, BAR.max.y + 10.0)], CLOCK_INK.pen(2.5));
    // The readings keep still, since they could not be read while following the clock's hand.
    let below = BAR.max.y + 32.0;
    let clock = tr!("sprite-animation-clock", ms = number::format(clock_ms, 0));
    pane.text(vec2(BAR.center().x, below), LETTER_HEIGHT, clock, CLOCK_INK);
    let lost_ms = sight.values.number("lost_ms");
    if lost_ms >= 1.0 {
        let lost = tr!("sprite-animation-lost", ms = number::format(lost_ms, 0));
        pane.text(vec2(BAR.max.x * 0.85, below), LETTER_HEIGHT, lost, Ink::Red);
    }
    pane
}

/// Tags may share frames. The one that plays goes first, and any that would cover another is left out.
fn draw_tags(pane: &mut Pane, clip: &Clip, blocks: &[Area]) {
    let mut drawn: Vec<Area> = Vec::new();
    for index in clip.tag.into_iter().chain(0..clip.sheet.tags.len()) {
        let Tag { name, frames, .. } = &clip.sheet.tags[index];
        let span = Area::new([blocks[*frames.start()].min.x + 3.0, 32.0], [blocks[*frames.end()].max.x - 3.0, 40.0]);
        if drawn.iter().any(|other| other.overlaps(&span)) {
            continue;
        }
        let ink = if clip.tag == Some(index) { TAG_INK } else { Ink::Neutral };
        let [top_left, top_right, bottom_right, bottom_left] = span.corners();
        pane.line([bottom_left, top_left, top_right, bottom_right], ink.pen(2.0));
        let named = tr!("sprite-animation-tag", number = index + 1, name = name);
        let text = if fits(&named, span) { named } else { (index + 1).to_string() };
        caption(pane, span, 15.0, text, ink);
        drawn.push(span);
    }
}
