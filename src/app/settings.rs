//! How the app looks and sounds: the menu in the top bar, and the keys that change the size of the text.

use egui::{Context, Ui, gui_zoom::kb_shortcuts, vec2};

use super::{
    App,
    widgets::{self, Button, Icon, Look},
};
use crate::{
    sandbox::progress::{Change, TextSize},
    tr,
};

const MENU_WIDTH: f32 = 264.0;

impl App {
    /// Laid out from the end.
    pub(super) fn settings_ui(&mut self, ui: &mut Ui) {
        let button = ui.add(Button::icon(Icon::Settings, &tr!("settings"), Look::Plain));
        let is_compact = widgets::is_compact(ui.ctx());
        if !is_compact {
            self.theme_and_sound_ui(ui, |ui, icon, action| Button::icon(icon, action, Look::Plain).clicked(ui));
            self.language_ui(ui);
        }
        widgets::lasting_menu(&button, MENU_WIDTH, |ui| {
            if is_compact {
                widgets::heading_ui(ui, &tr!("language"));
                self.languages_ui(ui);
            }
            self.text_size_ui(ui);
            let is_reduced = self.is_motion_reduced();
            if widgets::switch_ui(ui, &tr!("reduce-motion"), is_reduced).clicked() {
                self.store.change(Change::ReduceMotion(!is_reduced));
            }
            if is_compact {
                self.theme_and_sound_ui(ui, |ui, _, action| {
                    Button::new(action, Look::Plain).at_least(ui.available_width()).clicked(ui)
                });
            }
        });
    }

    /// `button` shows one, and says whether it was clicked.
    fn theme_and_sound_ui(&mut self, ui: &mut Ui, button: impl Fn(&mut Ui, Icon, &str) -> bool) {
        let (is_dark, is_muted) = (ui.visuals().dark_mode, self.store.progress().is_muted);
        if button(ui, Icon::Theme, &tr!(if is_dark { "light-theme" } else { "dark-theme" })) {
            self.store.change(Change::Theme { is_dark: !is_dark });
        }
        let (icon, action) = if is_muted { (Icon::Muted, tr!("sound-on")) } else { (Icon::Sound, tr!("sound-off")) };
        if button(ui, icon, &action) {
            self.store.change(Change::Mute { is_muted: !is_muted });
        }
    }

    fn text_size_ui(&mut self, ui: &mut Ui) {
        widgets::heading_ui(ui, &tr!("text-size"));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            let third = ((ui.available_width() - 8.0) / 3.0).floor();
            for size in TextSize::ALL {
                let look = Look::Option(size == self.store.progress().text_size);
                if Button::new(&format!("{}%", size.percent()), look).at_least(third).clicked(ui) {
                    self.store.change(Change::TextSize(size));
                }
            }
        });
    }

    /// A browser has its own use for these keys, to the same effect.
    pub(super) fn take_text_size_keys(&mut self, ctx: &Context) {
        let is_pressed = |keys| !cfg!(target_arch = "wasm32") && ctx.input_mut(|input| input.consume_shortcut(&keys));
        let size = self.store.progress().text_size;
        let wanted = if is_pressed(kb_shortcuts::ZOOM_IN) || is_pressed(kb_shortcuts::ZOOM_IN_SECONDARY) {
            TextSize::ALL.into_iter().find(|other| *other > size)
        } else if is_pressed(kb_shortcuts::ZOOM_OUT) {
            TextSize::ALL.into_iter().rfind(|other| *other < size)
        } else {
            is_pressed(kb_shortcuts::ZOOM_RESET).then(TextSize::default)
        };
        wanted.into_iter().for_each(|size| self.store.change(Change::TextSize(size)));
    }
}
