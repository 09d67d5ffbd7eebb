//! Dragging a number in the code to change it.

use egui::{CursorIcon, Role, Sense, Shape, Stroke, Ui};

use super::{code::Code, text_state::TextState};
use crate::{
    app::widgets,
    render::Palette,
    rule::lexer::{Token, TokenKind},
    tr,
};

const POINTS_PER_STEP: f32 = 5.0;

#[derive(Default)]
pub struct NumberDrag {
    held: Option<Held>,
}

struct Held {
    /// The text on either side of the number.
    around: (String, String),
    value: f64,
    decimals: usize,
}

impl NumberDrag {
    pub fn show_ui(&mut self, ui: &Ui, state: TextState, code: &Code<'_>, text: &mut String) {
        let palette = Palette::of(ui.ctx());
        let is_plain_number = |token: &Token<'_>| {
            token.kind == TokenKind::Number && token.text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
        };
        for (ordinal, (index, token)) in
            code.tokens.iter().enumerate().filter(|(_, token)| is_plain_number(token)).enumerate()
        {
            let rect = code.rect_of(&token.span());
            if !ui.is_rect_visible(rect) {
                continue;
            }
            let response = ui.interact(rect, state.0.with(("number", ordinal)), Sense::CLICK | Sense::DRAG);
            widgets::name(&response, Role::Button, &tr!("drag-number", number = token.text));
            let color = if response.hovered() || response.dragged() { palette.accent_ink } else { palette.faint };
            ui.painter().extend(Shape::dashed_line(
                &[rect.left_bottom(), rect.right_bottom()].map(|end| end - egui::vec2(0.0, 2.0)),
                Stroke::new(1.0, color),
                2.0,
                2.0,
            ));

            if response.clicked() && code.text == text {
                state.select(ui.ctx(), text, token.span());
            }
            if response.drag_started() {
                state.remember(ui.ctx(), code.text);
                self.held = Held::new(code, index);
            }
            let is_scrolling = widgets::yields_to_scrolling(ui, &response);
            if let Some((held, moved)) = self.held.as_ref().zip(response.total_drag_delta()).filter(|_| !is_scrolling) {
                *text = held.moved_by(moved.x);
            }
            widgets::tooltip(response.on_hover_and_drag_cursor(CursorIcon::ResizeHorizontal), &tr!("drag-number-help"));
        }
    }
}

impl Held {
    fn new(code: &Code<'_>, index: usize) -> Option<Self> {
        let token = &code.tokens[index];
        // A minus sign belongs to the number unless it has something on its left to subtract from.
        let start = match &code.tokens[..index] {
            [.., before, minus]
                if minus.text == "-"
                    && minus.end() == token.start
                    && before.kind == TokenKind::Symbol
                    && !matches!(before.text, ")" | "]") =>
            {
                minus.start
            }
            _ => token.start,
        };
        Some(Self {
            around: (code.text[..start].to_owned(), code.text[token.end()..].to_owned()),
            value: code.text[start..token.end()].parse().ok()?,
            decimals: token.text.split_once('.').map_or(0, |(_, fraction)| fraction.len().max(1)),
        })
    }

    /// It keeps its decimals, so a whole number stays whole and a float stays a float.
    fn moved_by(&self, points: f32) -> String {
        let Self { around: (before, after), decimals, .. } = self;
        let scale = 10_f64.powi(*decimals as i32);
        let value = ((self.value * scale).round() + f64::from((points / POINTS_PER_STEP).round())) / scale + 0.0;
        let gap = if value < 0.0 && before.ends_with('-') { " " } else { "" };
        format!("{before}{gap}{value:.decimals$}{after}")
    }
}
