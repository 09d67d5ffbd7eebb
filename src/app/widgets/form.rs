//! The form of the screen, and what follows from it for a finger.

use egui::{Context, Panel, Response, Ui, style::ScrollAnimation, vec2};

use super::direction;

/// The least height of anything to press, for a mouse and for a finger.
const POINTER_TARGET: f32 = 24.0;
const FINGER_TARGET: f32 = 40.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// Room for every panel at once.
    Wide,
    /// A phone or a tablet: the scene is above the words.
    Upright,
    /// A phone on its side, or a laptop with large text: the scene is beside the words.
    Sideways,
}

impl Form {
    pub fn of(ctx: &Context) -> Self {
        let size = ctx.content_rect().size();
        if size.x < 560.0 || size.x < size.y.min(900.0) {
            Self::Upright
        } else if size.x < 780.0 || size.y < 500.0 {
            Self::Sideways
        } else {
            Self::Wide
        }
    }
}

pub fn is_compact(ctx: &Context) -> bool {
    Form::of(ctx) != Form::Wide
}

/// Whether a finger has been seen, or is likely. A laptop's window stays large however much its text is enlarged.
pub fn expects_fingers(ctx: &Context) -> bool {
    let unzoomed = ctx.content_rect().size() * ctx.zoom_factor();
    ctx.input(|input| input.has_touch_screen()) || (is_compact(ctx) && unzoomed.min_elem() < 500.0)
}

pub fn least_target(ctx: &Context) -> f32 {
    if expects_fingers(ctx) { (FINGER_TARGET / ctx.zoom_factor()).round().max(POINTER_TARGET) } else { POINTER_TARGET }
}

/// The height of something to press, which is `usual` unless a finger needs more.
pub fn target(ui: &Ui, usual: f32) -> f32 {
    usual.max(least_target(ui.ctx()))
}

/// The height of a bar that holds one row of buttons.
pub fn bar_height(ui: &Ui, usual: f32) -> f32 {
    target(ui, if is_compact(ui.ctx()) { 32.0 } else { usual - 6.0 }) + 6.0
}

/// A panel at the start of the window. A small screen has room for nothing else while it is open.
pub fn side_panel(ui: &Ui, id: &'static str, width: f32) -> Panel {
    let width = if is_compact(ui.ctx()) { ui.available_width() } else { width };
    direction::start_panel(id).exact_size(width).resizable(false)
}

/// For a control that is dragged sideways. A finger that sets off up or down scrolls the page instead, so this says
/// whether the control must stay as it is: while that goes on, and until it is known which way the finger will go.
pub fn yields_to_scrolling(ui: &Ui, control: &Response) -> bool {
    let (is_finger, moved) = ui.input(|input| (input.any_touches(), input.pointer.total_drag_delta()));
    let id = control.id.with("is scrolling");
    if !is_finger || !control.is_pointer_button_down_on() {
        return ui.data_mut(|data| data.remove_temp(id)).unwrap_or(false);
    }
    if !control.dragged() {
        return true;
    }
    let is_steep = moved.is_some_and(|moved| moved.y.abs() > moved.x.abs());
    let is_scrolling = ui.data_mut(|data| *data.get_temp_mut_or(id, is_steep));
    if is_scrolling {
        ui.scroll_with_delta_animation(vec2(0.0, control.drag_delta().y), ScrollAnimation::none());
    }
    is_scrolling
}
