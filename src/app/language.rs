//! The choice of language, in the top bar.

use egui::Ui;

use super::{
    App,
    widgets::{self, Button, Icon, Look},
};
use crate::{
    sandbox::progress::Change,
    text::{Language, has_message},
    tr,
};

/// Our own words for something that a lesson names, such as a chapter or an overlay, if we have any.
pub fn wording(id: String) -> Option<String> {
    has_message(&id).then(|| tr!(id))
}

impl App {
    /// A lesson holds all its languages and a message is worded as it is shown, so no state is lost or rebuilt.
    fn choose_language(&mut self, language: Language) {
        language.set();
        self.store.change(Change::Language(language));
    }

    pub(super) fn language_ui(&mut self, ui: &mut Ui) {
        let button = ui.add(Button::icon(Icon::Globe, &tr!("language"), Look::Plain));
        widgets::menu(&button, 170.0, |ui| self.languages_ui(ui));
    }

    /// A row for each language, for a menu.
    pub(super) fn languages_ui(&mut self, ui: &mut Ui) {
        for language in Language::ALL {
            if widgets::link_row_ui(ui, language.own_name(), language == Language::current()).clicked() {
                self.choose_language(language);
                ui.ctx().request_repaint();
            }
        }
    }
}
