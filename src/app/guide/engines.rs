//! "In your engine": the lesson's idea as each engine spells it.

use egui::{Id, Ui};

use crate::{
    app::{
        language::wording,
        prose,
        requests::{self, Request},
        widgets::{self, Button, Look},
    },
    lesson::Lesson,
    msg,
    render::Palette,
    rule::Name,
    tr,
};

pub fn show_ui(ui: &mut Ui, lesson: &Lesson) {
    // A learner has one engine, so the choice holds from lesson to lesson.
    let (id, engines) = (Id::unique("engine"), &lesson.spec.engines);
    let chosen = ui.data(|data| data.get_temp::<Name>(id)).and_then(|name| engines.get_index_of(&name)).unwrap_or(0);
    let Some((_, code)) = engines.get_index(chosen) else { return };
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (index, engine) in engines.keys().enumerate() {
            let name = wording(format!("engine-{engine}")).unwrap_or_else(|| engine.to_string());
            if Button::new(&name, Look::Option(index == chosen)).clicked(ui) {
                ui.data_mut(|data| data.insert_temp(id, engine.clone()));
            }
        }
        if Button::new(&tr!("copy-code"), Look::Quiet).clicked(ui) {
            ui.ctx().copy_text(code.clone());
            requests::send(ui.ctx(), Request::Tell(msg!("code-copied")));
        }
    });
    let color = Palette::of(ui.ctx()).strong;
    prose::code_ui(ui, code.lines().map(|line| (line, color)));
    widgets::heading_ui(ui, &tr!("engine-traps"));
}
