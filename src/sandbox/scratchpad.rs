//! What is different about the scratchpad: its text is its whole state.

use std::sync::Arc;

use super::Sandbox;
use crate::{
    rule::{Value, Values},
    scenes::scratchpad,
};

impl Sandbox {
    /// A drag changes the numbers in the text.
    pub(super) fn rewrite_constant(&mut self, name: &str, value: &Value) {
        if let Some(text) = scratchpad::rewritten(&self.draft.text, name, value).filter(|text| *text != self.draft.text)
        {
            self.edit(text);
        }
    }

    /// The past is worked out from the text too, so an edit is not recorded, and a long drag adds nothing to a link.
    pub(super) fn use_rule_throughout(&mut self) {
        let was_moving = scratchpad::reads_time(self.first_rule.source());
        self.first_rule = self.draft.rule.clone();
        self.timeline.change_rule_throughout(&self.first_rule);
        if was_moving == self.is_still_scratchpad() {
            self.restart();
            self.is_playing = !was_moving;
        }
    }

    pub(super) fn is_still_scratchpad(&self) -> bool {
        self.lesson.is_scratchpad() && !scratchpad::reads_time(self.draft.rule.source())
    }

    /// Every panel asks the lesson for a name's colour, and here the names come and go with the text.
    pub(super) fn color_names(&mut self, values: &Values) {
        let colors = scratchpad::colors(self.draft.rule.source(), values);
        if self.lesson.spec.colors != colors {
            Arc::make_mut(&mut self.lesson).spec.colors = colors;
        }
    }
}
