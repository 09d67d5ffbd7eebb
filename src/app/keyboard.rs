//! Who gets the keys: a game, the scene, or the timeline's shortcuts.

use egui::{Align, EventFilter, Id, Key, Layout, Rect, Role, Sense, Ui, UiBuilder};

use super::{
    timeline,
    touch_keys::TouchKeys,
    widgets::{self, Button, Look},
};
use crate::{lesson::format::Panel, sandbox::Sandbox, sim::Keys, tr};

fn game_id() -> Id {
    Id::unique("the game has the keys")
}

fn game_has_keys(ui: &Ui) -> bool {
    ui.memory(|memory| memory.has_focus(game_id()))
}

#[derive(Default)]
pub struct Keyboard {
    pub on_screen: TouchKeys,
    /// Keys that were tapped since the last tick, and may already be up again.
    tapped: Keys,
    was_on_screen: Keys,
    last_tick: u32,
    was_playing: bool,
}

impl Keyboard {
    pub fn take_keys(&mut self, ui: &Ui, sandbox: &mut Sandbox) {
        let is_free = ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none());
        if std::mem::replace(&mut self.last_tick, sandbox.timeline().tick()) != self.last_tick || !sandbox.is_playing()
        {
            self.tapped = Keys::default();
        }
        let is_heard = if sandbox.is_game() { game_has_keys(ui) } else { is_free };
        let held = ui.input(|input| {
            // Outside a game, Space is the timeline's.
            let named = |key: &Key| Keys::named(key.name()).ok().filter(|_| *key != Key::Space || sandbox.is_game());
            let pressed = input.events.iter().filter_map(|event| match event {
                egui::Event::Key { key, pressed: true, repeat: false, .. } => named(key),
                _ => None,
            });
            let is_heard = is_heard && !input.modifiers.command;
            self.tapped = pressed.filter(|_| is_heard).fold(self.tapped, Keys::and);
            input.keys_down.iter().filter_map(named).filter(|_| is_heard).fold(self.tapped, Keys::and)
        });
        self.tapped = self.tapped.and(self.on_screen.held.newly(self.was_on_screen));
        self.was_on_screen = self.on_screen.held;
        sandbox.hold(held.and(self.tapped).and(self.on_screen.held));

        if is_free && sandbox.shows(Panel::Timeline) {
            let pressed = |key| ui.input(|input| input.key_pressed(key));
            sandbox.set_playing(sandbox.is_playing() != pressed(Key::Space));
            let steps = i32::from(pressed(Key::Period)) - i32::from(pressed(Key::Comma));
            if steps != 0 {
                timeline::go_to(sandbox, sandbox.timeline().tick().saturating_add_signed(steps));
            }
        }
    }

    /// Gives a game the focus while it plays and nothing else has it, or when asked. Esc or a pause takes it away.
    pub fn game_ui(&mut self, ui: &mut Ui, sandbox: &mut Sandbox, scene: Rect, has_touch_keys: bool) {
        if !sandbox.is_game() || ui.memory(|memory| memory.top_modal_layer().is_some()) {
            return;
        }
        let game = ui.interact(scene, game_id(), Sense::focusable_noninteractive());
        widgets::name(&game, Role::Application, &tr!("game"));
        if game.has_focus() && ui.input(|input| input.key_pressed(Key::Escape)) {
            sandbox.set_playing(false);
        }
        let is_free = ui.memory(|memory| memory.focused().is_none());
        let mut is_wanted = sandbox.is_playing() && (is_free || !self.was_playing);
        // On a phone the button would cover the game, which any of its keys will start.
        if !(game.has_focus() || has_touch_keys && widgets::is_compact(ui.ctx())) {
            let across = if has_touch_keys { Align::Center } else { Align::Max };
            let place = UiBuilder::new().max_rect(scene.shrink(10.0)).layout(Layout::bottom_up(across));
            is_wanted |=
                Button::new(&tr!("game-take-keys"), Look::Primary).at_least(120.0).clicked(&mut ui.new_child(place));
        }
        if is_wanted {
            sandbox.set_playing(true);
            game.request_focus();
        } else if !sandbox.is_playing() {
            game.surrender_focus();
        }
        let keeps = EventFilter { horizontal_arrows: true, vertical_arrows: true, escape: true, tab: false };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(game_id(), keeps));
        self.was_playing = sandbox.is_playing();
    }
}
