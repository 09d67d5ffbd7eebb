//! The menu of things that can be covered up for the class to guess.

use egui::{Ui, vec2};

use crate::{
    app::widgets::{self, Button, Look},
    rule::Value,
    sandbox::{Hidden, Sandbox},
    text::markdown::Block,
    tr,
};

pub fn menu_ui(ui: &mut Ui, sandbox: &mut Sandbox) {
    let button = ui.add(Button::new(&tr!("hide"), Look::Chip(!sandbox.hidden().is_empty())));
    widgets::lasting_menu(&button, 380.0, |ui| {
        let lesson = sandbox.lesson().clone();
        let blocks = &lesson.prose.section(&sandbox.section_id()).blocks;
        let formulas = 0..blocks.iter().filter(|block| matches!(block, Block::Formula(_))).count();
        let formulas = formulas.map(|index| (Hidden::Formula(index), tr!("hide-formula", number = index + 1)));
        let parts: Vec<_> = [(Hidden::Rule, tr!("hide-rule"))].into_iter().chain(formulas).collect();

        let (seen, constants) =
            (sandbox.timeline().world().observe(&sandbox.timeline().model), &lesson.rule().interface().constants);
        let is_offered = |&(name, value): &(&str, &Value)| {
            let is_choice = lesson.spec.params.get(name).is_some_and(|param| !param.choices.is_empty());
            !is_choice
                && !matches!(value, Value::Text(_))
                && constants.get(name).is_none()
                && !["tick", "keys"].contains(&name)
        };
        let mut names: Vec<&str> = seen.values.iter().filter(is_offered).map(|(name, _)| name).collect();
        // What has a colour is what the lesson is about.
        names.sort_by_key(|name| lesson.ink_of(name).is_none());
        let values: Vec<_> = names.into_iter().map(|name| (Hidden::Value(name.into()), name.to_owned())).collect();

        for (heading, things) in [(tr!("hide-parts"), parts), (tr!("hide-values"), values)] {
            widgets::heading_ui(ui, &heading);
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
                for (what, label) in things {
                    let is_hidden = sandbox.hidden().contains(&what);
                    if Button::new(&label, Look::Option(is_hidden)).clicked(ui) {
                        sandbox.hide(what, !is_hidden);
                    }
                }
            });
        }
    });
}
