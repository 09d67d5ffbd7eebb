//! Keeps typed lines in step with their braces.
//!
//! A slow frame brings many keys at once, so spaces go in among the key events and not into the text afterwards.

use egui::{Event, Key, Modifiers, Ui};

use super::text_state::TextState;

const STEP: &str = "    ";

/// A new line starts as far in as the one above, and further after a `{`. So does the first letter on an empty line.
/// A `}` steps back out. Called before the field sees the keys.
pub fn add_to_input(ui: &Ui, state: TextState, text: &str) {
    let Some(selection) = state.selection(ui.ctx(), text) else { return };
    let mut typist = Typist {
        before: text[..selection.start].to_owned(),
        is_at_line_end: text[selection.end..].chars().next().is_none_or(|next| next == '\n'),
        has_selection: !selection.is_empty(),
        events: Vec::new(),
    };
    ui.input_mut(|input| {
        let mut is_followed = true;
        for event in std::mem::take(&mut input.events) {
            is_followed = is_followed && typist.follow(&event);
            typist.events.extend((!is_followed).then_some(event));
        }
        input.events = typist.events;
    });
}

/// Follows the text as the field will change it.
struct Typist {
    /// All that is before the cursor.
    before: String,
    is_at_line_end: bool,
    has_selection: bool,
    events: Vec<Event>,
}

impl Typist {
    /// Takes the event, unless it would leave the cursor somewhere unknown.
    fn follow(&mut self, event: &Event) -> bool {
        match event {
            Event::Text(typed) => {
                if self.line().is_empty() && self.is_at_line_end && !typed.starts_with(' ') {
                    self.type_in(&indent_after(self.before.trim_end()));
                }
                if typed == "}" && !self.has_selection && self.line().ends_with(STEP) && self.line().trim().is_empty() {
                    STEP.chars().for_each(|_| self.rub_out());
                }
                self.type_in(typed);
            }
            Event::Key { key: Key::Enter, pressed: true, modifiers, .. } if modifiers.is_none() => {
                let indent = indent_after(&self.before);
                self.events.push(event.clone());
                self.before.push('\n');
                self.has_selection = false;
                self.type_in(&indent);
            }
            Event::Key { key: Key::Backspace, pressed: true, modifiers, .. } if modifiers.is_none() => self.rub_out(),
            _ if edits_or_moves(event) => return false,
            _ => self.events.push(event.clone()),
        }
        true
    }

    fn line(&self) -> &str {
        self.before.rsplit('\n').next().unwrap_or_default()
    }

    fn type_in(&mut self, typed: &str) {
        self.before += typed;
        self.has_selection &= typed.is_empty();
        self.events.extend((!typed.is_empty()).then(|| Event::Text(typed.to_owned())));
    }

    fn rub_out(&mut self) {
        if !std::mem::take(&mut self.has_selection) {
            self.before.pop();
        }
        let (key, modifiers) = (Key::Backspace, Modifiers::NONE);
        self.events.push(Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers });
    }
}

fn indent_after(text: &str) -> String {
    let line = text.rsplit('\n').next().unwrap_or_default();
    let own = &line[..line.len() - line.trim_start().len()];
    [own, if line.trim_end().ends_with('{') { STEP } else { "" }].concat()
}

/// A letter's own key does neither: the `Text` that comes with it does.
pub fn edits_or_moves(event: &Event) -> bool {
    use Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Backspace, Delete, End, Enter, Escape, Home, Tab};
    match event {
        Event::Key { key, pressed: true, modifiers, .. } => {
            // AltGr, which types a brace on many keyboards, is Ctrl and Alt.
            (!modifiers.alt && (modifiers.command || modifiers.ctrl))
                || [ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Backspace, Delete, End, Enter, Escape, Home, Tab]
                    .contains(key)
        }
        Event::Text(_) | Event::Paste(_) | Event::Cut | Event::Ime(_) => true,
        Event::PointerButton { pressed, .. } => *pressed,
        _ => false,
    }
}
