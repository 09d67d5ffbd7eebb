//! The transport: play, pause, step, scrub, speed and restart.

use egui::{Align2, Role, Sense, Ui, vec2};

use super::widgets::{self, Button, Icon, Look};
use crate::{
    render::{Palette, typeset},
    sandbox::Sandbox,
    sim::TICKS_PER_SECOND,
    tr,
};

const SPEEDS: [f32; 6] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0];
/// The bar is never shorter than this, so there is a future to scrub into before anything has been played.
const LEAST_TICKS: u32 = 5 * TICKS_PER_SECOND;

/// Pauses at a tick, running on to it if it has not happened yet.
pub fn go_to(sandbox: &mut Sandbox, tick: u32) {
    sandbox.set_playing(false);
    sandbox.seek(tick);
    sandbox.run(tick.saturating_sub(sandbox.timeline().tick()));
}

pub fn show_ui(ui: &mut Ui, sandbox: &mut Sandbox, speed: &mut f32) {
    let palette = Palette::of(ui.ctx());
    let (tick, span) = (sandbox.timeline().tick(), sandbox.timeline().span());
    ui.horizontal_centered(|ui| {
        // Without room for the count of ticks beside the bar, it goes above.
        let is_narrow = ui.available_width() < 480.0;
        ui.spacing_mut().item_spacing.x = if is_narrow { 0.0 } else { 4.0 };
        if Button::icon(Icon::Restart, &tr!("restart"), Look::Quiet).clicked(ui) {
            sandbox.restart();
        }
        if Button::icon(Icon::StepBack, &tr!("step-back"), Look::Quiet).clicked(ui) {
            go_to(sandbox, tick.saturating_sub(1));
        }
        let (icon, action) = if sandbox.is_playing() { (Icon::Pause, tr!("pause")) } else { (Icon::Play, tr!("play")) };
        if Button::icon(icon, &action, Look::Primary).at_least(38.0).clicked(ui) {
            sandbox.set_playing(!sandbox.is_playing());
        }
        if Button::icon(Icon::StepForward, &tr!("step-forward"), Look::Quiet).clicked(ui) {
            go_to(sandbox, tick + 1);
        }
        ui.add_space(6.0);

        let range = [*span.start() as f32, LEAST_TICKS.max(*span.end()) as f32];
        let width = (ui.available_width() - if is_narrow { 58.0 } else { 152.0 }).max(40.0);
        let (bar, slid) = widgets::slider_ui(ui, &tr!("timeline"), tick as f32, range, 1.0, width, palette.accent_ink);
        slid.into_iter().for_each(|tick| go_to(sandbox, tick as u32));
        let count = tr!("tick", tick = tick);
        if is_narrow {
            let above = bar.rect.center() - vec2(0.0, 14.5);
            widgets::paint_text(ui, above, Align2::CENTER_CENTER, &count, typeset::mono(10.5), palette.text);
            ui.add_space(6.0);
        } else {
            let (rect, counter) = ui.allocate_exact_size(vec2(88.0, 24.0), Sense::hover());
            widgets::name(&counter, Role::Label, &count);
            widgets::paint_text(ui, rect.center(), Align2::CENTER_CENTER, &count, typeset::mono(12.5), palette.text);
        }

        let button = ui.add(Button::new(&format!("{speed}×"), Look::Plain).exactly(ui.available_width().max(40.0)));
        widgets::menu(&widgets::tooltip(button, &tr!("speed")), 72.0, |ui| {
            for option in SPEEDS {
                if widgets::link_row_ui(ui, &format!("{option}×"), option == *speed).clicked() {
                    *speed = option;
                }
            }
        });
    });
}
