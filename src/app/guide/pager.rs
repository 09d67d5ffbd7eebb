//! On a small screen, one bar does the work of the tabs, the dots and the footer.

use egui::{Align, Ui};

use super::pages::{Page, Tab, all_pages, enter, go_on, next_label, page_of, previous_page};
use crate::{
    app::{
        homework,
        widgets::{self, Button, Icon, Look, direction},
    },
    lesson::Lesson,
    render::Palette,
    sandbox::{Sandbox, progress::LessonProgress},
    tr,
};

/// `more` adds buttons of its own, from the end.
pub fn show_ui(ui: &mut Ui, sandbox: &mut Sandbox, saved: &LessonProgress, more: impl FnOnce(&mut Ui)) {
    if sandbox.student().is_some() {
        return homework::pager_ui(ui, more);
    }
    let (lesson, page @ (tab, index)) = (sandbox.lesson().clone(), page_of(sandbox));
    let before = previous_page(sandbox);
    let mut chosen = None;
    ui.horizontal_centered(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        if ui.add_enabled(before.is_some(), Button::icon(Icon::back(), &tr!("back"), Look::Plain)).clicked() {
            chosen = before;
        }
        ui.with_layout(direction::from_end(Align::Center), |ui| {
            let (label, look) = next_label(sandbox);
            if Button::icon(Icon::on(), &label, look).at_least(48.0).clicked(ui) {
                chosen = go_on(ui, sandbox);
            }
            more(ui);
            let counter = tr!(format!("page-of-{}", tab.id()), page = index + 1, pages = tab.pages(&lesson).len());
            let button = ui.add(Button::new(&counter, Look::Option(false)).exactly(ui.available_width()));
            chosen = widgets::menu(&button, 300.0, |ui| pages_ui(ui, &lesson, page, saved)).flatten().or(chosen);
        });
    });
    chosen.into_iter().for_each(|page| enter(sandbox, page));
}

fn pages_ui(ui: &mut Ui, lesson: &Lesson, current: Page, saved: &LessonProgress) -> Option<Page> {
    let mut chosen = None;
    for page @ (tab, index) in all_pages(lesson) {
        if index == 0 {
            widgets::heading_ui(ui, &tab.label(lesson, saved));
            ui.add_space(6.0);
        }
        let id = if tab == Tab::Engines { crate::lesson::format::ENGINES } else { tab.pages(lesson)[index] };
        let row = widgets::link_row_ui(ui, &lesson.prose.section(id).title, page == current);
        if tab == Tab::Challenges && saved.solved.contains(id) {
            Icon::Tick.paint(ui.painter(), direction::at_end(row.rect, 14.0), 0.9, Palette::of(ui.ctx()).good);
        }
        chosen = row.clicked().then_some(page).or(chosen);
    }
    chosen.filter(|&page| page != current)
}
