//! The lesson panel. Steps, challenges, classic bugs and the engine card are tabs, each a short run of pages.

mod bug;
mod challenge;
mod controls;
mod engines;
pub mod pager;
mod pages;
mod plots;
mod table;

use std::ops::Range;

use egui::{Align, CursorIcon, Frame, Margin, Panel, Role, ScrollArea, Sense, Stroke, Ui, Vec2};
use pages::{Page, Tab, enter, go_on, next_label, page_of, previous_page};
pub use pages::{place, turn};

use super::{
    prose,
    requests::{self, Request},
    theme::panel_frame,
    widgets::{
        self, Button, Icon, Look,
        direction::{self, Mirrored as _},
    },
};
use crate::{
    lesson::{self, Lesson, Moment, format},
    render::{Palette, typeset},
    rule::Name,
    sandbox::{Hidden, Picture, Sandbox, progress::LessonProgress},
    text::{Message, markdown::Block},
    tr,
};

const MARGIN: i8 = 18;

#[derive(Default)]
pub struct Guide {
    /// The page that each tab was last on.
    last_pages: [usize; 4],
    /// Why the last typed value was not taken, and on which visit.
    refusal: Option<(u64, Message)>,
}

/// How much of a page is put into words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Telling {
    Whole,
    /// Its title is elsewhere, and a step's sentences may be left to the teacher.
    Projected {
        with_words: bool,
    },
}

/// Whether the panel would have anything in it without a step's sentences.
pub fn has_more_than_words(sandbox: &Sandbox) -> bool {
    let (setup, blocks) = (sandbox.setup(), &sandbox.lesson().prose.section(&sandbox.section_id()).blocks);
    page_of(sandbox).0 != Tab::Steps
        || !setup.controls.is_empty()
        || !setup.plots.is_empty()
        || sandbox.shows(format::Panel::Table)
        || blocks.iter().any(|block| matches!(block, Block::Formula(_)))
}

impl Guide {
    pub fn show_ui(&mut self, ui: &mut Ui, sandbox: &mut Sandbox, picture: &Picture, saved: &LessonProgress) {
        let (lesson, page @ (tab, index)) = (sandbox.lesson().clone(), page_of(sandbox));
        // Homework has no way to the other pages, which would work its answers out.
        if sandbox.student().is_some() {
            ui.add_space(14.0);
            return self.page_ui(ui, sandbox, picture, Telling::Whole);
        }
        self.last_pages[tab as usize] = index;
        let margin = Margin { left: MARGIN, right: MARGIN, top: 10, bottom: 2 };
        let header = Panel::top("guide header").show_separator_line(false).frame(Frame::NONE.inner_margin(margin));
        let chosen = header
            .show_mirrored(ui, |ui| self.tabs_ui(ui, &lesson, tab, saved).or(dots_ui(ui, &lesson, page, saved)))
            .inner;
        let footer =
            Panel::bottom("guide footer").exact_size(widgets::bar_height(ui, 44.0)).frame(panel_frame(MARGIN, 0));
        let turned = footer.show_mirrored(ui, |ui| footer_ui(ui, sandbox)).inner;
        let unsolved = unsolved_ui(ui, sandbox, saved);
        self.page_ui(ui, sandbox, picture, Telling::Whole);
        chosen.or(turned).or(unsolved).into_iter().for_each(|page| enter(sandbox, page));
    }

    pub fn page_ui(&mut self, ui: &mut Ui, sandbox: &mut Sandbox, picture: &Picture, telling: Telling) {
        let (lesson, id) = (sandbox.lesson().clone(), sandbox.section_id());
        let top = if telling == Telling::Whole && !widgets::is_compact(ui.ctx()) { 0 } else { 12 };
        ScrollArea::vertical().id_salt((&lesson.id, &id)).auto_shrink(false).show(ui, |ui| {
            Frame::NONE.inner_margin(Margin { left: MARGIN, right: MARGIN, top, bottom: 14 }).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = if ui.ctx().content_rect().height() < 780.0 { 8.0 } else { 11.0 };
                words_ui(ui, sandbox, picture, telling);
                self.things_to_do_ui(ui, sandbox, picture, &id, telling);
                if page_of(sandbox) == (Tab::Steps, 0) && telling == Telling::Whole && sandbox.student().is_none() {
                    contents_ui(ui, &lesson).into_iter().for_each(|page| enter(sandbox, page));
                }
            });
        });
    }

    fn things_to_do_ui(&mut self, ui: &mut Ui, sandbox: &mut Sandbox, picture: &Picture, id: &str, telling: Telling) {
        let (palette, lesson) = (Palette::of(ui.ctx()), sandbox.lesson().clone());
        let moment = Moment { lesson: &lesson, values: &picture.seen.values };
        bug::show_ui(ui, sandbox);
        // A long list of controls would push what they change out of sight, and so would several plots the controls.
        let above_controls = usize::from(sandbox.setup().controls.len() > 5);
        readings_ui(ui, sandbox, picture, 0..above_controls, false);
        if let Some(outcome) = controls::show_ui(ui, sandbox, &picture.seen.values) {
            self.refusal = outcome.err().map(|refusal| (sandbox.visit(), refusal));
        }
        if let Some((_, refusal)) = self.refusal.as_ref().filter(|(visit, _)| *visit == sandbox.visit()) {
            widgets::sentence_ui(ui, &refusal.to_string(), palette.bad);
        }
        challenge::show_ui(ui, sandbox, id, moment);
        readings_ui(ui, sandbox, picture, above_controls..usize::MAX, telling != Telling::Whole);
    }

    fn tabs_ui(&self, ui: &mut Ui, lesson: &Lesson, current: Tab, saved: &LessonProgress) -> Option<Page> {
        let tabs: Vec<Tab> = Tab::ALL.into_iter().filter(|tab| !tab.pages(lesson).is_empty()).collect();
        let row = ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(1.0);
            let is_picked = |tab: &Tab| {
                let label = tab.label(lesson, saved);
                Button::new(&label, if *tab == current { Look::Option(true) } else { Look::Quiet }).clicked(ui)
            };
            tabs.into_iter().filter(is_picked).last()
        });
        row.inner.filter(|&tab| tab != current).map(|tab| (tab, self.last_pages[tab as usize]))
    }
}

fn words_ui(ui: &mut Ui, sandbox: &mut Sandbox, picture: &Picture, telling: Telling) {
    let lesson = sandbox.lesson().clone();
    let (section, tab) = (lesson.prose.section(&sandbox.section_id()), page_of(sandbox).0);
    if telling == Telling::Whole {
        prose::title_ui(ui, section);
    }
    if tab == Tab::Engines {
        engines::show_ui(ui, &lesson);
    }
    let mut formulas = (0..).map(Hidden::Formula);
    for block in &section.blocks {
        let formula = matches!(block, Block::Formula(_)).then(|| formulas.next()).flatten();
        match formula {
            Some(formula) if sandbox.hidden().contains(&formula) => {
                if Button::new(&tr!("reveal-formula"), Look::Plain).at_least(ui.available_width()).clicked(ui) {
                    sandbox.hide(formula, false);
                }
            }
            None if tab == Tab::Steps && telling == (Telling::Projected { with_words: false }) => {}
            _ => prose::block_ui(ui, block, Moment { lesson: &lesson, values: &picture.seen.values }),
        }
    }
}

/// Some of the table and the plots, which are counted in that order. On a projector the last plots fill the panel.
fn readings_ui(ui: &mut Ui, sandbox: &Sandbox, picture: &Picture, wanted: Range<usize>, fills_panel: bool) {
    let lesson = sandbox.lesson();
    let moment = Moment { lesson, values: &picture.seen.values };
    let table = picture.drawing.table.as_ref().filter(|_| sandbox.shows(format::Panel::Table));
    if let Some(table) = table.filter(|_| wanted.contains(&0)) {
        table::show_ui(ui, table);
    }
    let plots = sandbox.setup().plots.iter().filter_map(|id| lesson.spec.plots.get_key_value(id));
    let shown: Vec<_> =
        (usize::from(table.is_some())..).zip(plots).filter(|(place, _)| wanted.contains(place)).collect();
    let height = if fills_panel { plots::height_to_fill(ui, shown.len()) } else { plots::HEIGHT };
    for (_, (id, plot)) in shown {
        plots::show_ui(ui, id, plot, &picture.drawing, moment, height);
    }
}

/// "Step 2 of 5", and a dot for each page to jump to.
fn dots_ui(ui: &mut Ui, lesson: &Lesson, (tab, index): Page, saved: &LessonProgress) -> Option<Page> {
    let (palette, pages) = (Palette::of(ui.ctx()), tab.pages(lesson));
    let counter = |index: usize| tr!(format!("page-of-{}", tab.id()), page = index + 1, pages = pages.len());
    let mut chosen = None;
    ui.horizontal(|ui| {
        widgets::text_ui(ui, &counter(index), typeset::regular(12.5), palette.muted);
        ui.spacing_mut().item_spacing.x = 0.0;
        let widest_dot = ui.available_width() / pages.len() as f32;
        for (other, id) in pages.iter().enumerate().filter(|_| tab != Tab::Engines) {
            let (rect, dot) = ui.allocate_exact_size(
                Vec2::new(widgets::target(ui, 0.0).min(widest_dot), widgets::target(ui, 0.0)),
                Sense::click(),
            );
            let title = &lesson.prose.section(id).title;
            widgets::name(&dot, Role::Button, &format!("{}: {title}", counter(other)));
            if tab == Tab::Challenges && saved.solved.contains(id.as_str()) {
                Icon::Tick.paint(ui.painter(), rect.center(), 0.85, palette.good);
            } else if other == index || (tab == Tab::Steps && saved.steps_seen.contains(id.as_str())) {
                ui.painter().circle_filled(rect.center(), 4.5, palette.accent_ink);
            } else {
                ui.painter().circle_stroke(rect.center(), 3.75, Stroke::new(1.5, palette.muted));
            }
            if other == index {
                ui.painter().circle_stroke(rect.center(), 7.5, Stroke::new(1.5, palette.accent_ink));
            }
            widgets::focus_ring(ui, &dot, rect, 10.0);
            if widgets::tooltip(dot.on_hover_cursor(CursorIcon::PointingHand), title).clicked() {
                chosen = Some((tab, other));
            }
        }
    });
    chosen
}

/// The first step has room to say what is coming, and what came before.
fn contents_ui(ui: &mut Ui, lesson: &Lesson) -> Option<Page> {
    widgets::heading_ui(ui, &tr!("coming-up"));
    ui.spacing_mut().item_spacing.y = 0.0;
    let is_picked = |(index, id): &(usize, &Name)| {
        widgets::link_row_ui(ui, &format!("{}   {}", index + 1, lesson.prose.section(id).title), false).clicked()
    };
    let chosen = lesson.spec.steps.keys().enumerate().skip(1).filter(is_picked).last();
    for (index, id) in lesson.spec.builds_on.iter().enumerate() {
        if index == 0 {
            ui.add_space(8.0);
            widgets::heading_ui(ui, &tr!("builds-on"));
            ui.add_space(8.0);
        }
        let row = widgets::link_row_ui(ui, lesson::title_of(id).unwrap_or(id), false);
        Icon::back().paint(ui.painter(), direction::at_start(row.rect, -2.0), 0.7, Palette::of(ui.ctx()).muted);
        if row.clicked() {
            requests::send(ui.ctx(), Request::Lesson(id.to_string()));
        }
    }
    chosen.map(|(index, _)| (Tab::Steps, index))
}

/// On the last page, a way back to the challenges that were skipped.
fn unsolved_ui(ui: &mut Ui, sandbox: &Sandbox, saved: &LessonProgress) -> Option<Page> {
    let (lesson, (page, pages)) = (sandbox.lesson(), place(sandbox));
    let is_at_end = page + 1 == pages && sandbox.attempt().is_none();
    let first = lesson.spec.challenges.keys().position(|id| is_at_end && !saved.solved.contains(id.as_str()))?;
    let label = tr!("lesson-to-unsolved", count = lesson.spec.challenges.len() - saved.solved_count(lesson));
    let note = Panel::bottom("guide unsolved").frame(panel_frame(MARGIN, 8)).show_mirrored(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        widgets::sentence_ui(ui, &tr!("lesson-done-when"), Palette::of(ui.ctx()).text);
        Button::new(&label, Look::Option(false)).clicked(ui)
    });
    note.inner.then_some((Tab::Challenges, first))
}

fn footer_ui(ui: &mut Ui, sandbox: &Sandbox) -> Option<Page> {
    let (before, (label, look)) = (previous_page(sandbox), next_label(sandbox));
    let mut chosen = None;
    ui.horizontal_centered(|ui| {
        if before.is_some() && Button::new(&tr!("back"), Look::Plain).clicked(ui) {
            chosen = before;
        }
        ui.with_layout(direction::from_end(Align::Center), |ui| {
            if Button::new(&label, look).at_least(64.0).clicked(ui) {
                chosen = go_on(ui, sandbox);
            }
        });
    });
    chosen
}
