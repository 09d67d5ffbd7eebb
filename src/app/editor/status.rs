//! The strip under the code, for the one thing that the learner most needs to know about their rule.

use egui::{Align, Panel, Ui};

use crate::{
    app::{
        theme::panel_frame,
        widgets::{self, Button, Look, direction},
    },
    render::{self, Palette},
    sandbox::{Picture, Sandbox},
    tr,
};

/// The mended text, if the learner takes a suggested fix.
pub fn show_ui(
    ui: &mut Ui,
    sandbox: &mut Sandbox,
    picture: &Picture,
    wanted_line: &mut Option<usize>,
) -> Option<String> {
    let (palette, draft) = (Palette::of(ui.ctx()), sandbox.draft());
    let is_old = sandbox.is_replaying_older_rule();
    let (sentence, color, line, mended) = if is_old {
        (tr!("rule-older"), palette.accent_ink, None, None)
    } else if let Some(problem) = draft.problem.as_ref().or(picture.seen.fault.as_ref()) {
        let color = if problem.message.id == "rule-blank" { palette.accent_ink } else { palette.bad };
        (problem.to_string(), color, Some(problem.line), problem.mend(&draft.text))
    } else if render::is_refused(ui.ctx(), &draft.rule) {
        (tr!("rule-refused"), palette.bad, None, None)
    } else if let Some(warning) = &picture.seen.warning {
        (warning.to_string(), palette.warning, Some(warning.line), warning.mend(&draft.text))
    } else {
        let event = picture.seen.undefined.as_ref()?;
        let sentence = event.name().map_or_else(
            || tr!("undefined-result", line = event.line),
            |name| tr!("undefined-name", line = event.line, name = name),
        );
        (sentence, palette.warning, Some(event.line), None)
    };

    let frame = panel_frame(12, 5).fill(palette.panel.lerp_to_gamma(color, 0.14));
    let strip = Panel::bottom("rule status").resizable(false).show_separator_line(false).frame(frame).show(ui, |ui| {
        let is_narrow = ui.available_width() < super::NARROW_WIDTH;
        if is_narrow {
            direction::column(ui, |ui| widgets::sentence_ui(ui, &sentence, palette.text));
            ui.add_space(-6.0);
        }
        let row = ui.with_layout(direction::from_end(Align::Min), |ui| {
            if is_old && Button::new(&tr!("rule-use-latest"), Look::Option(true)).clicked(ui) {
                sandbox.use_latest_rule();
            }
            let mended = mended.filter(|_| Button::new(&tr!("rule-fix"), Look::Option(true)).clicked(ui));
            if line.is_some() && Button::new(&tr!("rule-show-line"), Look::Quiet).clicked(ui) {
                *wanted_line = line;
            }
            if !is_narrow {
                direction::column(ui, |ui| {
                    ui.add_space(3.0);
                    widgets::sentence_ui(ui, &sentence, palette.text);
                });
            }
            mended
        });
        row.inner
    });
    let edge = strip.response.rect;
    ui.ctx().layer_painter(ui.layer_id()).rect_filled(direction::inset(edge, 0.0, edge.width() - 3.0), 0.0, color);
    strip.inner
}
