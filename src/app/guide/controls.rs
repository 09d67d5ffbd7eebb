//! A control for each param, chosen by its declaration.

use egui::{Align2, Color32, CursorIcon, Role, Sense, Stroke, StrokeKind, Ui, vec2};
use glam::Vec3;

use crate::{
    app::{
        linked,
        requests::{self, Request},
        widgets::{self, Button, Look, direction},
    },
    draw::Ink,
    lesson::{Lesson, UNKNOWN},
    render::{
        Palette,
        typeset::{self, Run, TextBlock},
    },
    rule::{Name, Value, Values},
    sandbox::Sandbox,
    sim::{Param, ParamKind},
    text::Message,
    tr,
};

const LABEL_WIDTH: f32 = 104.0;
const FIELD_WIDTH: f32 = 62.0;

/// Whether a change was taken, if one was made.
pub fn show_ui(ui: &mut Ui, sandbox: &mut Sandbox, values: &Values) -> Option<Result<(), Message>> {
    let (lesson, controls) = (sandbox.lesson().clone(), sandbox.controls());
    let params = controls.iter().filter_map(|name| lesson.spec.params.get_key_value(name));
    let offered: Vec<_> = params
        .filter(|(_, param)| {
            !matches!(param.default, Value::List(_)) && param.when.as_ref().is_none_or(|when| when.holds(values))
        })
        .collect();
    if offered.is_empty() {
        return None;
    }
    widgets::heading_ui(ui, &tr!("controls"));
    let mut change = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(5.0, 6.0);
        for (name, param) in offered {
            let (label, ink, own_files) = (lesson.prose.label(name), lesson.ink_of(name), sandbox.own_files(param));
            let control = Control { lesson: &lesson, name, label, param, ink, own_files };
            let row = ui.push_id(name, |ui| control.show_ui(ui, values));
            change = row.inner.map(|value| (name, value)).or(change.take());
        }
    });
    change.map(|(name, value)| sandbox.set_known(name, &value?))
}

struct Control<'a> {
    lesson: &'a Lesson,
    name: &'a str,
    label: &'a str,
    param: &'a Param,
    ink: Option<Ink>,
    own_files: Vec<Name>,
}

impl Control<'_> {
    fn show_ui(&self, ui: &mut Ui, values: &Values) -> Option<Result<Value, Message>> {
        let value = self.param.publish(values.get(self.name)?);
        if let Value::Flag(is_on) = value {
            return widgets::switch_ui(ui, self.label, is_on).clicked().then_some(Ok(Value::Flag(!is_on)));
        }
        let row = ui.horizontal_top(|ui| {
            self.label_ui(ui, self.label_width(ui));
            match (&value, self.param.kind) {
                (Value::Text(hidden), _) if hidden == UNKNOWN => {
                    widgets::text_ui(ui, UNKNOWN, typeset::bold(15.0), Palette::of(ui.ctx()).strong);
                    None
                }
                (Value::Text(chosen), _) => self.choices_ui(ui, chosen, values).map(Ok),
                (Value::Vec3(color), ParamKind::Color) => self.color_ui(ui, *color).map(|color| Ok(color.into())),
                _ => self.numbers_ui(ui, value.components()),
            }
        });
        row.inner
    }

    /// The usual column, narrowed if that lets a row of choices fit on one line.
    fn label_width(&self, ui: &Ui) -> f32 {
        let width = |text: &str| TextBlock::line(ui.ctx(), text, typeset::regular(13.0), Color32::PLACEHOLDER).size.x;
        let choices: f32 =
            self.param.choices.iter().map(|choice| width(self.lesson.prose.choice(self.name, choice)) + 20.0).sum();
        let spare = ui.available_width() - choices - 2.0;
        if spare > width(self.label) { spare.min(LABEL_WIDTH) } else { LABEL_WIDTH }
    }

    fn label_ui(&self, ui: &mut Ui, width: f32) {
        let palette = Palette::of(ui.ctx());
        let color = self.ink.map_or(palette.text, |ink| palette.ink(ink));
        let label = TextBlock::paragraph(ui.ctx(), &[Run::new(self.label, typeset::regular(13.0), color)], width + 2.0);
        let size = vec2(width.max(label.size.x - 2.0), widgets::target(ui, label.size.y));
        let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
        let text = direction::start_center().anchor_size(direction::at_start(rect, 0.0), label.size);
        label.paint(ui.painter(), text.min, None);
        if self.ink.is_some() && self.ink == linked::lit(ui.ctx()) {
            ui.painter().rect_filled(text.expand(3.0), 4.0, color.gamma_multiply(0.2));
        }
        linked::hover(ui.ctx(), self.ink.filter(|_| response.hovered()));
    }

    fn numbers_ui(&self, ui: &mut Ui, mut components: Vec<f32>) -> Option<Result<Value, Message>> {
        let (palette, step, unit) = (Palette::of(ui.ctx()), self.param.step(), self.param.unit.as_str());
        let mut change = None;
        if let (&[value], Some(range)) = (&components[..], self.param.range) {
            let (width, color) = (
                (ui.available_width() - FIELD_WIDTH - 5.0).max(0.0),
                self.ink.map_or(palette.accent_ink, |ink| palette.ink(ink)),
            );
            change = widgets::slider_ui(ui, self.label, value, range, step, width, color).1.map(|slid| (0, Ok(slid)));
        }
        let width = ((ui.available_width() + 5.0) / components.len() as f32 - 5.0).floor().max(0.0);
        // x stays to the left of y.
        for place in 0..components.len() {
            let index = direction::either(place, components.len() - 1 - place);
            let component = components[index];
            let name = if components.len() == 1 {
                self.label.to_owned()
            } else {
                format!("{} {}", self.label, &"xyzw"[index..=index])
            };
            change = widgets::number_ui(ui, &name, component, step, unit, width).map(|typed| (index, typed)).or(change);
        }
        let (index, number) = match change? {
            (index, Ok(number)) => (index, number),
            (_, Err(refusal)) => return Some(Err(refusal)),
        };
        let is_dragged = ui.ctx().dragged_id().is_some();
        components[index] = if is_dragged && self.param.kind == ParamKind::Whole { number.round() } else { number };
        // A drag stops at the limit, while a typed value past it is refused in words.
        let value = Value::from_components(&components);
        Some(Ok(if is_dragged { self.param.limit(value) } else { value }))
    }

    fn choices_ui(&self, ui: &mut Ui, chosen: &str, values: &Values) -> Option<Value> {
        let options = ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            let is_picked = |choice: &&Name| {
                // A preset stops being the chosen one as soon as one of its values is changed.
                let preset = self.lesson.admit(self.name, &Value::Text((*choice).clone())).unwrap_or_default();
                let is_intact = preset.iter().all(|(name, value)| values.get(name) == Some(value));
                Button::new(self.lesson.prose.choice(self.name, choice), Look::Option(*choice == chosen && is_intact))
                    .clicked(ui)
            };
            let mut picked = self.param.choices.iter().filter(is_picked).last().cloned();
            for file in &self.own_files {
                let label: String = file.chars().take(24).collect();
                if Button::new(&label, Look::Option(*file == chosen)).clicked(ui) {
                    picked = Some(file.clone());
                }
            }
            if self.param.kind.takes_files() && Button::new(&tr!("own-file"), Look::Option(false)).clicked(ui) {
                requests::send(ui.ctx(), Request::Pick(Some(self.name.into())));
            }
            picked
        });
        options.inner.map(Value::Text)
    }

    fn color_ui(&self, ui: &mut Ui, color: Vec3) -> Option<Vec3> {
        let palette = Palette::of(ui.ctx());
        let (rect, swatch) =
            ui.allocate_exact_size(vec2(ui.available_width(), widgets::target(ui, 24.0)), Sense::click());
        widgets::name(&swatch, Role::ColorWell, self.label);
        let [red, green, blue] = color.to_array().map(|channel| (channel * 255.0).round() as u8);
        ui.painter().rect(rect, 5.0, palette.well, Stroke::new(1.0, palette.border), StrokeKind::Inside);
        ui.painter().rect(
            rect.shrink(3.0).with_max_x(rect.left() + 48.0),
            3.0,
            Color32::from_rgb(red, green, blue),
            Stroke::new(1.0, palette.border),
            StrokeKind::Inside,
        );
        let numbers = Value::Vec3(color).show(Some(2));
        widgets::paint_text(
            ui,
            rect.right_center() - vec2(8.0, 0.0),
            Align2::RIGHT_CENTER,
            &numbers,
            typeset::mono(11.5),
            palette.text,
        );
        widgets::focus_ring(ui, &swatch, rect, 5.0);

        let mut edited = color;
        widgets::lasting_menu(&swatch.on_hover_cursor(CursorIcon::PointingHand), 270.0, |ui| {
            for (channel, (name, ink)) in
                [(tr!("red"), Ink::Red), (tr!("green"), Ink::Green), (tr!("blue"), Ink::Blue)].into_iter().enumerate()
            {
                ui.horizontal(|ui| {
                    let (label, _) = ui.allocate_exact_size(vec2(56.0, 24.0), Sense::hover());
                    widgets::paint_fitted(ui, label, &name, typeset::regular(13.0), palette.text);
                    let slid =
                        widgets::slider_ui(ui, &name, color[channel], [0.0, 1.0], 0.01, 130.0, palette.ink(ink)).1;
                    edited[channel] = widgets::number_ui(ui, &name, color[channel], 0.01, "", FIELD_WIDTH)
                        .and_then(Result::ok)
                        .or(slid)
                        .unwrap_or(color[channel]);
                });
            }
        });
        (edited != color).then_some(edited)
    }
}
