//! "Why is this pixel this colour?": a magnifier, and the working for the pixel in its middle.

use egui::{
    Align, Align2, Area, Color32, Frame, Pos2, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, vec2,
};

use super::{
    requests::{self, Request},
    widgets::{self, Button, Form, Icon, Look, direction},
};
use crate::{
    draw::{Layer, Report},
    lesson::Lesson,
    render::{
        Palette, Sheet,
        probe::{Probe, pixel_center},
        typeset,
    },
    rule::{Value, Values},
    tr,
};

const WIDTH: f32 = 276.0;
/// Pixels on each side of the middle one.
const RADIUS: i32 = 4;
const CELL: f32 = 11.0;

fn color_of([red, green, blue, _]: [u8; 4]) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// Says whether it stays open.
pub fn show_ui(ui: &Ui, sheet: &Sheet, at: Pos2, lesson: &Lesson) -> bool {
    let (ctx, palette) = (ui.ctx(), Palette::of(ui.ctx()));
    let probe = Probe { sheet, palette, pixels_per_point: ctx.pixels_per_point() };
    let pixel = [at.x, at.y].map(|points| (points * probe.pixels_per_point) as i32);
    // A rule that is over its budget has no colour to explain, and the rule panel says why.
    let Ok(report) = probe.explain(pixel) else { return false };

    if let Some(layer) = report.layers.iter().rfind(|layer| !layer.corners.is_empty()) {
        outline_triangle(ui, layer);
    }
    let center = pixel_center(pixel, probe.pixels_per_point);
    for (width, color) in [(4.0, palette.scene), (2.0, palette.strong)] {
        ui.painter().rect_stroke(
            Rect::from_center_size(center, Vec2::splat(15.0)),
            2.0,
            Stroke::new(width, color),
            StrokeKind::Middle,
        );
    }
    let (room, width) = room_for_card(ctx, sheet.rect, at);
    let (pivot, corner) = if at.x > room.center().x {
        (Align2::LEFT_TOP, room.left_top())
    } else {
        (Align2::RIGHT_TOP, room.right_top())
    };
    let mut is_open = true;
    Area::new(ui.scope_id().with(("probe", pivot, corner.x as i32, corner.y as i32)))
        .layout(direction::downwards())
        .pivot(pivot)
        .default_pos(corner)
        .constrain_to(room)
        .fade_in(false)
        .show(ctx, |ui| {
            Frame::popup(ui.style()).show(ui, |ui| {
                ui.set_width(width);
                ui.set_max_height(room.height() - 22.0);
                ui.horizontal(|ui| {
                    widgets::text_ui(ui, &tr!("probe-title"), typeset::bold(14.0), palette.strong);
                    ui.with_layout(direction::from_end(Align::Center), |ui| {
                        is_open = !Button::icon(Icon::Close, &tr!("probe-close"), Look::Quiet).clicked(ui)
                    });
                });
                // The scroll bar is on the right in every language.
                ScrollArea::vertical().content_margin(egui::Margin { right: 8, ..Default::default() }).show(ui, |ui| {
                    ui.horizontal_top(|ui| {
                        magnifier_ui(ui, &probe, pixel);
                        direction::column(ui, |ui| {
                            summary_ui(
                                ui,
                                &report,
                                [at.x - sheet.rect.left(), at.y - sheet.rect.top()]
                                    .map(|points| (points * probe.pixels_per_point) as i32),
                            )
                        });
                    });
                    let taught_in = report.layers.iter().rev().find_map(|layer| layer.lesson);
                    if let Some((id, lender)) =
                        taught_in.and_then(|id| Some((id, lesson.model().assets.rules.get(id)?)))
                        && Button::new(&tr!("probe-open-lesson", title = *lender.title), Look::Primary)
                            .at_least(ui.available_width())
                            .clicked(ui)
                    {
                        requests::send(ui.ctx(), Request::Lesson(id.to_owned()));
                    }
                    // Whatever lies under an opaque layer has no part in the answer.
                    let first_seen = report.layers.iter().rposition(Layer::is_opaque).unwrap_or(0);
                    report.layers[first_seen..].iter().for_each(|layer| layer_ui(ui, layer, lesson));
                });
            });
        });
    is_open
}

/// Where the card may go, and how wide its contents are. Beside a small scene it covers the words instead.
fn room_for_card(ctx: &egui::Context, scene: Rect, at: Pos2) -> (Rect, f32) {
    let screen = ctx.content_rect();
    let beside = screen.with_min_y(scene.top());
    // The tabs above and the buttons below stay in reach.
    let words = direction::either(beside.with_min_x(scene.right()), beside.with_max_x(scene.left()));
    let words = words.shrink2(vec2(0.0, 44.0));
    let room = match Form::of(ctx) {
        Form::Wide if scene.width() < 3.0 * WIDTH && words.width() > WIDTH => words,
        Form::Wide => return (scene.shrink(10.0), WIDTH),
        Form::Upright if screen.bottom() - scene.bottom() > screen.height() / 3.0 => screen.with_min_y(scene.bottom()),
        Form::Upright if at.y > screen.center().y => beside.with_max_y(screen.center().y - 10.0),
        Form::Upright => screen.with_min_y(screen.center().y + 10.0),
        Form::Sideways if at.x > screen.right() - WIDTH - 40.0 => beside.with_max_x(screen.left() + WIDTH + 30.0),
        Form::Sideways => beside.with_min_x(screen.right() - WIDTH - 30.0),
    };
    (room.shrink(4.0), (room.width() - 30.0).min(1.5 * WIDTH))
}

fn outline_triangle(ui: &Ui, layer: &Layer) {
    let palette = Palette::of(ui.ctx());
    let corners: Vec<Pos2> = layer.corners.iter().map(|(_, at)| Pos2::from(at.to_array())).collect();
    for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        ui.painter().line_segment([*from, *to], Stroke::new(1.5, palette.on_accent));
    }
    // A mesh's corners have no numbers in the scene, as a sprite's have.
    for (&(number, _), &at) in layer.corners.iter().zip(&corners).filter(|_| layer.kind == "mesh") {
        let outside = at + (at - Rect::from_points(&corners).center()).normalized() * 10.0;
        ui.painter().circle_filled(outside, 8.0, palette.panel);
        widgets::paint_text(
            ui,
            outside,
            Align2::CENTER_CENTER,
            &number.to_string(),
            typeset::bold(11.0),
            palette.strong,
        );
    }
}

fn magnifier_ui(ui: &mut Ui, probe: &Probe<'_>, [x, y]: [i32; 2]) {
    let side = 2 * RADIUS + 1;
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(side as f32 * CELL), Sense::hover());
    let cell = |column: i32, row: i32| {
        Rect::from_min_size(rect.min + vec2(column as f32, row as f32) * CELL, Vec2::splat(CELL))
    };
    for row in 0..side {
        for (column, color) in
            (0..).zip(probe.colors([x - RADIUS, y - RADIUS + row], side as usize).unwrap_or_default())
        {
            ui.painter().rect_filled(cell(column, row).shrink(0.25), 0.0, color_of(color));
        }
    }
    ui.painter().rect_stroke(rect, 0.0, Stroke::new(1.0, probe.palette.faint), StrokeKind::Inside);
    ui.painter().rect_stroke(cell(RADIUS, RADIUS), 0.0, Stroke::new(3.0, Color32::BLACK), StrokeKind::Outside);
    ui.painter().rect_stroke(cell(RADIUS, RADIUS), 0.0, Stroke::new(1.5, Color32::WHITE), StrokeKind::Outside);
}

fn summary_ui(ui: &mut Ui, report: &Report, [x, y]: [i32; 2]) {
    let palette = Palette::of(ui.ctx());
    let [red, green, blue, _] = report.rgba();
    ui.spacing_mut().item_spacing.y = 4.0;
    widgets::text_ui(ui, &tr!("probe-pixel", x = x, y = y), typeset::regular(13.0), palette.muted);
    let (swatch, _) = ui.allocate_exact_size(vec2(ui.available_width(), 48.0), Sense::hover());
    ui.painter().rect(swatch, 6.0, color_of(report.rgba()), Stroke::new(1.0, palette.faint), StrokeKind::Inside);
    widgets::text_ui(
        ui,
        &tr!("probe-color", red = red, green = green, blue = blue),
        typeset::mono(12.5),
        palette.strong,
    );
}

fn layer_ui(ui: &mut Ui, layer: &Layer, lesson: &Lesson) {
    let palette = Palette::of(ui.ctx());
    ui.separator();
    widgets::text_ui(ui, &layer.title.to_string(), typeset::bold(13.0), palette.strong);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, (id, title, numbers)) in layer.working.iter().enumerate() {
            let follows_its_like = index > 0 && layer.working[index - 1].1 == *title;
            if !follows_its_like {
                ui.add_space(4.0);
                widgets::text_ui(ui, &title.to_string(), typeset::regular(12.0), palette.accent_ink);
            }
            if *id == "texel" { texel_ui(ui, numbers) } else { numbers_ui(ui, numbers, lesson) }
        }
    });
}

fn row_ui(ui: &mut Ui, indent: f32, name: &str, color: Color32, value: &str) -> Rect {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 17.0), Sense::hover());
    widgets::name(&response, Role::Label, &format!("{name} {value}"));
    widgets::paint_text(
        ui,
        rect.left_center() + vec2(indent, 0.0),
        Align2::LEFT_CENTER,
        name,
        typeset::mono(11.0),
        color,
    );
    widgets::paint_text(
        ui,
        rect.right_center(),
        Align2::RIGHT_CENTER,
        value,
        typeset::mono(11.0),
        Palette::of(ui.ctx()).text,
    );
    rect
}

fn numbers_ui(ui: &mut Ui, numbers: &Values, lesson: &Lesson) {
    let palette = Palette::of(ui.ctx());
    for (name, value) in numbers.iter() {
        row_ui(ui, 0.0, name, lesson.ink_of(name).map_or(palette.muted, |ink| palette.ink(ink)), &value.show(None));
    }
}

/// A texel fits on one row, with its colour as a swatch.
fn texel_ui(ui: &mut Ui, texel: &Values) {
    let shown =
        |name, decimals| texel.get(name).map(|value| value.show(Some(decimals)).replace(' ', "")).unwrap_or_default();
    let row = row_ui(
        ui,
        16.0,
        &shown("texel", 0),
        Palette::of(ui.ctx()).muted,
        &format!("{} × {:<4}", shown("rgba", 0), shown("weight", 2)),
    );
    let rgba = texel.get("rgba").and_then(Value::vec4).unwrap_or_default();
    ui.painter().rect_filled(
        Rect::from_min_size(row.min + vec2(0.0, 3.0), Vec2::splat(11.0)),
        2.0,
        color_of(rgba.to_array().map(|channel| channel as u8)),
    );
}
