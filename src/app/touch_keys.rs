//! Keys on the screen, for a scene that is driven by keys. Several fingers can hold them at once.

use std::collections::BTreeMap;

use egui::{Align2, Event, Pos2, Rect, Role, Sense, Stroke, StrokeKind, TouchId, TouchPhase, Ui, Vec2, vec2};

use super::widgets::{self, Icon};
use crate::{
    render::{Palette, typeset},
    sandbox::Sandbox,
    sim::Keys,
    tr,
};

const KEY: Vec2 = vec2(50.0, 40.0);
const GAP: f32 = 6.0;
/// In the order of [`Keys::ARROWS`], each with its cell in the pad.
const ARROWS: [(Icon, &str, Vec2); 4] = [
    (Icon::Left, "touch-key-left", vec2(-1.0, 0.0)),
    (Icon::Right, "touch-key-right", vec2(1.0, 0.0)),
    (Icon::Up, "touch-key-up", vec2(0.0, -1.0)),
    (Icon::Down, "touch-key-down", vec2(0.0, 1.0)),
];

struct Cap {
    key: Keys,
    name: String,
    icon: Option<Icon>,
    rect: Rect,
    /// An arrow reaches into the pad's corners, so that one thumb can hold two.
    reach: Rect,
}

#[derive(Default)]
pub struct TouchKeys {
    /// Where each finger that came down on a key is now.
    fingers: BTreeMap<TouchId, Pos2>,
    pub held: Keys,
}

fn keys_of(sandbox: &Sandbox) -> Keys {
    sandbox.lesson().spec.keys.iter().filter_map(|name| Keys::named(name).ok()).fold(Keys::default(), Keys::and)
}

/// The height that the keys need, if the scene is listening and there may be no keyboard.
pub fn wanted_height(ui: &Ui, sandbox: &Sandbox) -> Option<f32> {
    let (spec, keys) = (&sandbox.lesson().spec, keys_of(sandbox));
    let is_heard = if spec.is_game.is_some() { sandbox.is_game() } else { sandbox.attempt().is_none() };
    let height = if has_pad(keys) { 3.0 * KEY.y } else { 1.2 * KEY.y };
    (is_heard && !spec.keys.is_empty() && widgets::expects_fingers(ui.ctx())).then_some(height)
}

/// With other keys to press, all the arrows must be under one thumb.
fn has_pad(keys: Keys) -> bool {
    keys.newly(Keys::ARROWS.into_iter().fold(Keys::default(), Keys::and)) != Keys::default()
}

/// Arrows by themselves are shared between the thumbs, in one row.
fn in_a_row(keys: Keys, room: Rect) -> Vec<Cap> {
    let arrows: Vec<_> = Keys::ARROWS.into_iter().zip(ARROWS).filter(|&(key, _)| keys.has_any(key)).collect();
    let pitch = ((room.width() - 2.0 * GAP) / 4.0).min(1.5 * KEY.x) + GAP / 2.0;
    let cap = |(index, &(key, (icon, name, _))): (usize, &(Keys, (Icon, &'static str, Vec2)))| {
        let left = match arrows.len() - index {
            from_last if 2 * from_last <= arrows.len() => room.right() - from_last as f32 * pitch,
            _ => room.left() + index as f32 * pitch,
        };
        let reach = Rect::from_x_y_ranges(left..=left + pitch, room.y_range());
        Cap { key, name: tr!(name), icon: Some(icon), rect: reach.shrink2(vec2(GAP / 2.0, 0.0)), reach }
    };
    arrows.iter().enumerate().map(cap).collect()
}

/// The arrows go under the left thumb and the rest under the right, as on a gamepad in any language.
fn as_a_gamepad(sandbox: &Sandbox, keys: Keys, room: Rect) -> Vec<Cap> {
    let pad = room.with_max_x(room.left() + 3.0 * KEY.x);
    let arrows = Keys::ARROWS.into_iter().zip(ARROWS).filter(|&(key, _)| keys.has_any(key));
    let mut caps: Vec<Cap> = arrows
        .map(|(key, (icon, name, cell))| {
            let rect = Rect::from_center_size(pad.center() + cell * KEY, KEY);
            let reach = rect.expand2(cell.yx().abs() * KEY).intersect(pad);
            Cap { key, name: tr!(name), icon: Some(icon), rect, reach }
        })
        .collect();

    let others = sandbox.lesson().spec.keys.iter().filter_map(|name| Some((name, Keys::named(name).ok()?)));
    let mut corner = room.max;
    for (name, key) in others.filter(|(_, key)| !Keys::ARROWS.contains(key)) {
        let is_space = key == Keys::SPACE;
        let size = vec2(if is_space { 2.0 * KEY.x + GAP } else { KEY.x }, room.height().min(1.4 * KEY.y));
        let is_row_full = room.right() - corner.x > 2.0 * KEY.x && corner.y - room.top() > 2.0 * size.y;
        if is_row_full {
            corner = Pos2::new(room.right(), corner.y - size.y - GAP);
        }
        let rect = Align2::RIGHT_BOTTOM.anchor_size(corner, size);
        corner.x = rect.left() - GAP;
        let name = if is_space { tr!("touch-key-space") } else { name.to_uppercase() };
        caps.push(Cap { key, name, icon: None, rect, reach: rect });
    }
    caps
}

impl TouchKeys {
    pub fn is_touched(&self) -> bool {
        !self.fingers.is_empty()
    }

    /// `opacity` lets a scene show through.
    pub fn show_ui(&mut self, ui: &Ui, sandbox: &mut Sandbox, room: Rect, opacity: f32) {
        let keys = keys_of(sandbox);
        let caps = if has_pad(keys) { as_a_gamepad(sandbox, keys, room) } else { in_a_row(keys, room) };
        let under = |at: Pos2| caps.iter().filter(move |cap| cap.reach.contains(at)).map(|cap| cap.key);
        let (events, has_fingers) = ui.input(|input| (input.events.clone(), input.any_touches()));
        // A tap can begin and end between two frames.
        let mut pressed = Vec::new();
        for event in events {
            let Event::Touch { id, phase, pos, .. } = event else { continue };
            let is_covered = ui.ctx().layer_id_at(pos).is_some_and(|layer| layer != ui.layer_id());
            match phase {
                TouchPhase::Start if !is_covered && under(pos).next().is_some() => {
                    self.fingers.insert(id, pos);
                    pressed.push(pos);
                }
                TouchPhase::Start => {}
                TouchPhase::Move => _ = self.fingers.entry(id).and_modify(|at| *at = pos),
                TouchPhase::End | TouchPhase::Cancel => _ = self.fingers.remove(&id),
            }
        }
        for cap in &caps {
            // The corners of the pad must not pass a press on to the scene.
            let guard = ui.interact(cap.reach, ui.scope_id().with(("reach", &cap.name)), Sense::DRAG | Sense::CLICK);
            let face = ui.interact(cap.rect, ui.scope_id().with(("key", &cap.name)), Sense::hover());
            widgets::name(&face, Role::Button, &tr!("touch-key", name = cap.name));
            pressed.extend(guard.interact_pointer_pos().filter(|_| !has_fingers && guard.is_pointer_button_down_on()));
        }
        let held = pressed.iter().chain(self.fingers.values()).flat_map(|&at| under(at));
        let before = std::mem::replace(&mut self.held, held.fold(Keys::default(), Keys::and));
        if self.held != before {
            sandbox.set_playing(sandbox.is_playing() || self.held.newly(before) != Keys::default());
            ui.ctx().request_repaint();
        }
        caps.iter().for_each(|cap| cap.paint(ui, self.held.has_any(cap.key), opacity));
    }
}

impl Cap {
    fn paint(&self, ui: &Ui, is_held: bool, opacity: f32) {
        let palette = Palette::of(ui.ctx());
        let (fill, color) = if is_held {
            (palette.accent, palette.on_accent)
        } else {
            (palette.raised.gamma_multiply(opacity), palette.strong)
        };
        ui.painter().rect(self.rect, 10.0, fill, Stroke::new(1.0, palette.faint), StrokeKind::Inside);
        let center = self.rect.center();
        match self.icon {
            Some(icon) => icon.paint(ui.painter(), center, 1.4, color),
            None => _ = widgets::paint_text(ui, center, Align2::CENTER_CENTER, &self.name, typeset::bold(15.0), color),
        }
    }
}
