//! What pointing at a word of the rule does: it lights its quantity, and shows its value or what it means.

use egui::{Popup, PopupAnchor, PopupKind, Response, Tooltip, Ui};

use super::code::{self, Code};
use crate::{
    app::{linked, widgets},
    lesson::Lesson,
    render::Palette,
    rule::{Values, lexer::text_at, vocabulary},
};

pub fn show_ui(ui: &Ui, field: &Response, code: &Code<'_>, lesson: &Lesson, values: &Values) {
    let Some(index) = field.hover_pos().and_then(|pointer| code.token_at(pointer)) else { return };
    let (token, previous) = (&code.tokens[index], text_at(&code.tokens, index.wrapping_sub(1)));
    linked::hover(ui.ctx(), code::ink_of(token, previous, lesson));

    let is_value = previous != "." && text_at(&code.tokens, index + 1) != "(";
    let value = values.get(token.text).filter(|_| is_value).map(|value| {
        let shown = lesson.spec.params.get(token.text).map_or_else(|| value.clone(), |param| param.publish(value));
        format!("`{} = {}`", token.text, shown.show(None))
    });
    let Some(help) = value.or_else(|| vocabulary::help(token.text).map(|help| help.to_string())) else { return };
    if Tooltip::should_show_tooltip(field, false) {
        let anchor = PopupAnchor::ParentRect(code.rect_of(&token.span()));
        Popup::new(field.id.with(("help", index)), ui.ctx().clone(), anchor, ui.layer_id())
            .kind(PopupKind::Tooltip)
            .interactable(false)
            .gap(4.0)
            .show(|ui| {
                ui.set_max_width(340.0_f32.min(ui.ctx().content_rect().width() - 30.0));
                widgets::sentence_ui(ui, &help, Palette::of(ui.ctx()).text);
            });
    }
}
