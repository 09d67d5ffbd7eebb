//! Menus that fit any screen.

use egui::{Popup, PopupCloseBehavior, RectAlign, Response, ScrollArea, Ui};

use super::direction;

/// What a menu's frame and its gap from the button take up.
const TRIM: f32 = 30.0;

/// A list of rows, which closes when one is chosen.
pub fn menu<R>(button: &Response, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> Option<R> {
    show(button, width, PopupCloseBehavior::CloseOnClick, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        contents(ui)
    })
}

/// It stays open while the things in it are changed.
pub fn lasting_menu<R>(button: &Response, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> Option<R> {
    show(button, width, PopupCloseBehavior::CloseOnClickOutside, contents)
}

fn show<R>(
    button: &Response,
    width: f32,
    closes: PopupCloseBehavior,
    contents: impl FnOnce(&mut Ui) -> R,
) -> Option<R> {
    let screen = button.ctx.content_rect();
    let (above, below) = (button.rect.top() - screen.top(), screen.bottom() - button.rect.bottom());
    let side = match (above > below, button.rect.center().x > screen.center().x) {
        (true, true) => RectAlign::TOP_END,
        (true, false) => RectAlign::TOP_START,
        (false, true) => RectAlign::BOTTOM_END,
        (false, false) => RectAlign::BOTTOM_START,
    };
    let popup = Popup::menu(button).close_behavior(closes).align(side).align_alternatives(&[]).gap(4.0);
    let shown = popup.show(|ui| {
        ui.set_width(width.min(screen.width() - TRIM));
        let height = above.max(below) - TRIM;
        let list = ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink([false, true]);
        let clear_of_bar = egui::Margin { right: 6, ..Default::default() };
        list.content_margin(clear_of_bar).show(ui, |ui| direction::column(ui, contents)).inner
    });
    shown.map(|shown| shown.inner)
}
