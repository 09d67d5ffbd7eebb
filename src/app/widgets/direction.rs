//! Start and end, in place of left and right. A panel that is laid out with these is mirrored in Arabic.
//!
//! Inside a [`column`], egui's own `horizontal` rows already run from the start.

use egui::{Align, Align2, AsIdSalt, InnerResponse, Layout, Panel, Pos2, Rect, Ui, UiBuilder, pos2};

use crate::text::Language;

pub fn is_mirrored() -> bool {
    Language::current().is_right_to_left()
}

/// The first of these in English, and the second in Arabic.
pub fn either<T>(usual: T, mirrored: T) -> T {
    if is_mirrored() { mirrored } else { usual }
}

pub fn start_center() -> Align2 {
    either(Align2::LEFT_CENTER, Align2::RIGHT_CENTER)
}

pub fn end_center() -> Align2 {
    either(Align2::RIGHT_CENTER, Align2::LEFT_CENTER)
}

/// Halfway down `rect`, and so far in from its start.
pub fn at_start(rect: Rect, inset: f32) -> Pos2 {
    pos2(either(rect.left() + inset, rect.right() - inset), rect.center().y)
}

pub fn at_end(rect: Rect, inset: f32) -> Pos2 {
    at_start(rect, rect.width() - inset)
}

/// `rect`, less so much at each side.
pub fn inset(rect: Rect, start: f32, end: f32) -> Rect {
    rect.with_min_x(rect.left() + either(start, end)).with_max_x(rect.right() - either(end, start))
}

pub fn downwards() -> Layout {
    Layout::top_down(either(Align::Min, Align::Max))
}

pub fn from_start(align: Align) -> Layout {
    either(Layout::left_to_right(align), Layout::right_to_left(align))
}

pub fn from_end(align: Align) -> Layout {
    either(Layout::right_to_left(align), Layout::left_to_right(align))
}

/// In place of `Ui::vertical`.
pub fn column<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.scope_builder(UiBuilder::new().layout(downwards()), contents).inner
}

/// A column that is never mirrored, for code, plots and numbers.
pub fn unmirrored<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.vertical(contents).inner
}

pub fn start_panel(id: impl AsIdSalt) -> Panel {
    if is_mirrored() { Panel::right(id) } else { Panel::left(id) }
}

pub fn end_panel(id: impl AsIdSalt) -> Panel {
    if is_mirrored() { Panel::left(id) } else { Panel::right(id) }
}

pub trait Mirrored {
    /// In place of `show`, which starts every panel from the left.
    fn show_mirrored<R>(self, ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> InnerResponse<R>;
}

impl Mirrored for Panel {
    fn show_mirrored<R>(self, ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> InnerResponse<R> {
        self.show(ui, |ui| column(ui, contents))
    }
}
