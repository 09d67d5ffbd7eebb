//! A classic bug's switch, and the line that it changes.

use egui::Ui;

use crate::{
    app::{prose, widgets},
    render::Palette,
    rule::Value,
    sandbox::{Activity, Sandbox},
    tr,
};

pub fn show_ui(ui: &mut Ui, sandbox: &mut Sandbox) {
    let Activity::Bug { index, is_on } = *sandbox.activity() else { return };
    let (palette, lesson) = (Palette::of(ui.ctx()), sandbox.lesson().clone());
    let bug = &lesson.spec.bugs[index];

    let (mut right, mut wrong) = (Vec::new(), Vec::new());
    if let Some(patch) = &bug.patch {
        let (own, changed) = (lesson.rule().source(), patch.applied_to(lesson.rule().source()));
        let only_in = |text: &str, other: &str| {
            text.lines()
                .filter(|line| !other.lines().any(|kept| kept == *line))
                .map(|line| line.trim().to_owned())
                .collect()
        };
        (right, wrong) = (only_in(own, &changed), only_in(&changed, own));
    }
    for (name, value) in bug.set.iter() {
        let usual = bug.setup.set.get(name).or(lesson.spec.params.get(name).map(|param| &param.default));
        let setting =
            |value: &Value| format!("{}: {}", lesson.prose.label(name), lesson.prose.choice(name, &value.show(None)));
        right.extend(usual.map(setting));
        wrong.push(setting(value));
    }

    let is_fixed = sandbox.is_bug_fixed();
    let (title, color) = match (is_on, is_fixed) {
        (true, true) => (tr!("bug-fixed"), palette.good),
        (true, false) => (tr!("bug-on"), palette.bad),
        (false, _) => (tr!("bug-off"), palette.accent_ink),
    };
    widgets::card_ui(ui, &title, color, |ui| {
        let marked = |lines: &[String], mark: char, color| {
            lines.iter().map(|line| (format!("{mark} {line}"), color)).collect::<Vec<_>>()
        };
        let lines = [marked(&right, '✓', palette.good), marked(&wrong, '✗', palette.bad)].concat();
        prose::code_ui(ui, lines.iter().map(|(line, color)| (line.as_str(), *color)));
        if widgets::switch_ui(ui, &tr!("bug-switch"), is_on).clicked() {
            sandbox.enter_bug(index, !is_on);
        }
    });
}
