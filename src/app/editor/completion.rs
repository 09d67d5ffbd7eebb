//! Offers the rest of a name while it is being typed.

use std::ops::Range;

use egui::{Align2, Event, Key, Modifiers, Popup, PopupAnchor, Role, Sense, Ui, vec2};
use indexmap::IndexSet;

use super::{
    code::{Code, FONT_SIZE},
    indenting::edits_or_moves,
    text_state::TextState,
};
use crate::{
    app::widgets,
    render::{Palette, typeset},
    rule::{Interface, lexer::text_at, vocabulary},
};

const MOST_OFFERS: usize = 6;

#[derive(Default)]
pub struct Completion {
    offers: Vec<String>,
    chosen: usize,
    /// The part of the name that is typed already.
    typed: Range<usize>,
}

impl Completion {
    pub fn is_open(&self) -> bool {
        !self.offers.is_empty()
    }

    /// Called before the field sees the keys, so that Tab and Enter accept an offer rather than type.
    pub fn take_keys(&mut self, ui: &Ui, state: TextState, text: &mut String) {
        if !self.is_open() || state.cursor(ui.ctx(), text) != Some(self.typed.end) {
            return;
        }
        // In a slow frame, a key that comes after more typing was not meant for the offers on show.
        while let Some(index) = ui.input(|input| input.events.iter().position(edits_or_moves)) {
            let Event::Key { key, modifiers: Modifiers::NONE, .. } = ui.input(|input| input.events[index].clone())
            else {
                return;
            };
            match (key, self.offers.len()) {
                (_, 0) => return,
                (Key::ArrowDown, count) => self.chosen = (self.chosen + 1) % count,
                (Key::ArrowUp, count) => self.chosen = (self.chosen + count - 1) % count,
                (Key::Tab | Key::Enter, _) => self.accept(ui, state, text),
                (Key::Escape, _) => self.offers.clear(),
                _ => return,
            }
            ui.input_mut(|input| input.events.remove(index));
        }
    }

    fn accept(&mut self, ui: &Ui, state: TextState, text: &mut String) {
        if text.get(self.typed.clone()).is_some() {
            state.replace(ui.ctx(), text, self.typed.clone(), &self.offers[self.chosen]);
        }
        self.offers.clear();
    }

    pub fn show_ui(
        &mut self,
        ui: &Ui,
        state: TextState,
        code: &Code<'_>,
        is_typed: bool,
        interface: &Interface,
        text: &mut String,
    ) {
        let cursor = state.cursor(ui.ctx(), code.text);
        if is_typed {
            *self = cursor.and_then(|cursor| Self::at(cursor, code, interface)).unwrap_or_default();
        } else if cursor != Some(self.typed.end)
            && !ui.input(|input| input.pointer.any_down() || input.pointer.any_released())
        {
            // A click on an offer takes the focus from the field before it counts as a click.
            self.offers.clear();
        }
        if !self.is_open() {
            return;
        }
        let (palette, anchor) = (Palette::of(ui.ctx()), PopupAnchor::ParentRect(code.rect_of(&self.typed)));
        let popup = Popup::new(state.0.with("completion"), ui.ctx().clone(), anchor, ui.layer_id()).show(|ui| {
            ui.set_width(260.0);
            ui.spacing_mut().item_spacing.y = 0.0;
            let is_clicked = |&(index, offer): &(usize, &String)| {
                let (rect, response) =
                    ui.allocate_exact_size(vec2(ui.available_width(), widgets::target(ui, 22.0)), Sense::CLICK);
                widgets::name(&response, Role::ListBoxOption, offer);
                if index == self.chosen || response.hovered() {
                    ui.painter().rect_filled(rect, 4.0, palette.accent_wash);
                }
                widgets::paint_text(
                    ui,
                    rect.left_center() + vec2(6.0, 0.0),
                    Align2::LEFT_CENTER,
                    offer,
                    typeset::mono(FONT_SIZE),
                    palette.strong,
                );
                response.clicked()
            };
            let clicked = self.offers.iter().enumerate().filter(is_clicked).last().map(|(index, _)| index);
            if let Some(help) = vocabulary::help(&self.offers[self.chosen]) {
                ui.add_space(6.0);
                widgets::sentence_ui(ui, &help.to_string(), palette.muted);
            }
            clicked
        });
        if let Some(index) = popup.and_then(|popup| popup.inner) {
            self.chosen = index;
            self.accept(ui, state, text);
        }
    }

    fn at(cursor: usize, code: &Code<'_>, interface: &Interface) -> Option<Self> {
        let index = code.tokens.iter().position(|token| token.end() == cursor && token.is_word())?;
        let typed = code.tokens[index].text;
        // A new name, or a vector's part, is the learner's to choose.
        if matches!(text_at(&code.tokens, index.wrapping_sub(1)), "let" | "var" | "fn" | "const" | ".") {
            return None;
        }
        let declared = code.tokens.windows(3).filter(|around| {
            around[1].is_word() && (matches!(around[0].text, "let" | "var" | "fn" | "const") || around[2].text == ":")
        });
        let mut names: IndexSet<&str> = declared.map(|around| around[1].text).chain(interface.names()).collect();
        names.extend(vocabulary::all().map(|word| word as &str));
        let offers = names.iter().filter(|name| name.starts_with(typed)).take(MOST_OFFERS);
        let offers = offers.map(|&name| name.to_owned()).collect();
        (!names.contains(typed)).then_some(Self { offers, chosen: 0, typed: code.tokens[index].span() })
    }
}
