//! Setting a number by sliding or by typing.

use std::cell::RefCell;

use egui::{
    Color32, CursorIcon, DragValue, EventFilter, Key, Rect, Response, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2,
};

use super::{focus_ring, take_any_digits, target, yields_to_scrolling};
use crate::{
    render::Palette,
    rule::work_out,
    text::{Message, number},
};

const KNOB: f32 = 7.0;

/// The new value, if it was moved. A value outside `range` is kept, and shown at the nearer end.
pub fn slider_ui(
    ui: &mut Ui,
    name: &str,
    value: f32,
    [low, high]: [f32; 2],
    step: f32,
    width: f32,
    color: Color32,
) -> (Response, Option<f32>) {
    let palette = Palette::of(ui.ctx());
    let (rect, response) = ui.allocate_exact_size(vec2(width, target(ui, 24.0)), Sense::click_and_drag());
    let travel = rect.x_range().shrink(KNOB);
    let is_scrolling = yields_to_scrolling(ui, &response);
    let mut moved = response
        .interact_pointer_pos()
        .filter(|_| !is_scrolling)
        .map(|pointer| egui::remap_clamp(pointer.x, travel, low..=high));
    if response.has_focus() {
        ui.memory_mut(|memory| {
            memory.set_focus_lock_filter(response.id, EventFilter { horizontal_arrows: true, ..Default::default() })
        });
        let presses =
            ui.input(|input| input.num_presses(Key::ArrowRight) as f32 - input.num_presses(Key::ArrowLeft) as f32);
        moved = moved.or((presses != 0.0).then(|| (value + presses * step).clamp(low, high)));
    }
    // Dividing by the reciprocal lands on 0.3 exactly as typed, where multiplying by 0.1 would not.
    let moved = moved.map(|exact| (exact / step).round() / step.recip() + 0.0).filter(|&moved| moved != value);
    let shown = moved.unwrap_or(value);
    response.widget_info(|| WidgetInfo::slider(true, shown.into(), name));

    let knob = pos2(
        if shown.is_finite() { egui::remap_clamp(shown, low..=high, travel) } else { travel.min },
        rect.center().y,
    );
    let track = Rect::from_center_size(rect.center(), vec2(width, 4.0));
    ui.painter().rect_filled(track, 2.0, palette.raised.lerp_to_gamma(palette.faint, 0.5));
    ui.painter().rect_filled(track.with_max_x(knob.x), 2.0, color);
    let radius = KNOB + f32::from(response.hovered() || response.dragged());
    ui.painter().circle(knob, radius - 1.0, palette.on_accent, Stroke::new(1.5, color));
    focus_ring(ui, &response, Rect::from_center_size(knob, egui::Vec2::splat(2.0 * radius)), radius);
    (response.on_hover_cursor(CursorIcon::PointingHand), moved)
}

/// A field to click and type in, or to drag sideways. The new value, if it was changed, or why the text is not one.
pub fn number_ui(
    ui: &mut Ui,
    name: &str,
    value: f32,
    step: f32,
    unit: &str,
    width: f32,
) -> Option<Result<f32, Message>> {
    let unread = RefCell::new(None);
    let mut edited = f64::from(value);
    let digits = |number: f32| number::format(number, if number.abs() < 100.0 { 3 } else { 1 });
    // A field that outgrew its width would push the whole panel sideways, so the unit gives way.
    let font = ui.style().drag_value_text_style.resolve(ui.style());
    let needed = ui.painter().layout_no_wrap(format!("{}{unit}", digits(value)), font, Color32::PLACEHOLDER).size().x;
    let shown_unit = if needed + 2.0 * ui.spacing().button_padding.x > width { "" } else { unit };
    let field = DragValue::new(&mut edited)
        .speed(step)
        .update_while_editing(false)
        .custom_formatter(|number, _| format!("{}{shown_unit}", digits(number as f32)))
        .custom_parser(|text| {
            let parsed = work_out(text.trim().trim_end_matches(unit.trim()));
            unread.replace(parsed.clone().err());
            parsed.ok().map(f64::from)
        });
    let response = ui.add_sized([width, target(ui, 24.0)], |ui: &mut Ui| {
        take_any_digits(ui, ui.next_auto_id());
        ui.add(field)
    });
    let is_changed = !yields_to_scrolling(ui, &response) && response.changed();
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_role(Role::SpinButton);
        node.set_label(name);
    });
    unread.into_inner().map(Err).or((is_changed && edited.is_finite()).then_some(Ok(edited as f32)))
}
