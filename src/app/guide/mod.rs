//! The lesson panel. Steps, challenges and classic bugs are three tabs, each a short run of pages.

mod bug;
mod challenge;
mod controls;
mod plots;
mod table;

use egui::{Align, CursorIcon, Frame, Layout, Margin, Panel, Role, ScrollArea, Sense, Stroke, Ui, Vec2};

use super::{
    prose,
    theme::panel_frame,
    widgets::{self, Button, Icon, Look},
};
use crate::{
    lesson::{Lesson, Moment, format},
    render::{Palette, typeset},
    rule::Name,
    sandbox::{Activity, Picture, Sandbox, progress::LessonProgress},
    text::Message,
    tr,
};

const MARGIN: i8 = 18;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Steps,
    Challenges,
    Bugs,
}

impl Tab {
    const ALL: [Self; 3] = [Self::Steps, Self::Challenges, Self::Bugs];

    fn id(self) -> &'static str {
        ["steps", "challenges", "bugs"][self as usize]
    }

    fn pages(self, lesson: &Lesson) -> Vec<&Name> {
        match self {
            Self::Steps => lesson.spec.steps.keys().collect(),
            Self::Challenges => lesson.spec.challenges.keys().collect(),
            Self::Bugs => lesson.spec.bugs.keys().collect(),
        }
    }
}

type Page = (Tab, usize);

#[derive(Default)]
pub struct Guide {
    /// The page that each tab was last on.
    last_pages: [usize; 3],
    /// Why the last typed value was not taken, and on which visit.
    refusal: Option<(u64, Message)>,
}

impl Guide {
    /// Says whether the learner has paged past the end of the lesson.
    pub fn show_ui(&mut self, ui: &mut Ui, sandbox: &mut Sandbox, picture: &Picture, saved: &LessonProgress) -> bool {
        let lesson = sandbox.lesson().clone();
        let page @ (tab, index) = match sandbox.activity() {
            Activity::Step(index) => (Tab::Steps, *index),
            Activity::Challenge(attempt) => (Tab::Challenges, attempt.index),
            Activity::Bug { index, .. } => (Tab::Bugs, *index),
        };
        self.last_pages[tab as usize] = index;

        let header = Panel::top("guide header")
            .show_separator_line(false)
            .frame(panel_frame(MARGIN, 0).inner_margin(Margin { left: MARGIN, right: MARGIN, top: 10, bottom: 2 }));
        let mut chosen =
            header.show(ui, |ui| self.tabs_ui(ui, &lesson, tab, saved).or(dots_ui(ui, &lesson, page, saved))).inner;
        let mut is_finished = false;
        Panel::bottom("guide footer").exact_size(44.0).frame(panel_frame(MARGIN, 0)).show(ui, |ui| {
            let is_waiting = sandbox.attempt().is_some() && sandbox.solved().is_none();
            match footer_ui(ui, &lesson, page, is_waiting) {
                Some(Some(page)) => chosen = Some(page),
                Some(None) => is_finished = true,
                None => {}
            }
        });
        ScrollArea::vertical().id_salt((&lesson.id, tab.id(), index)).auto_shrink(false).show(ui, |ui| {
            Frame::NONE.inner_margin(Margin { left: MARGIN, right: MARGIN, top: 0, bottom: 14 }).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = if ui.ctx().content_rect().height() < 780.0 { 8.0 } else { 11.0 };
                self.page_ui(ui, sandbox, picture, tab.pages(&lesson)[index]);
                if page == (Tab::Steps, 0) {
                    chosen = contents_ui(ui, &lesson).or(chosen);
                }
            });
        });

        match chosen {
            Some((Tab::Steps, index)) => sandbox.enter_step(index),
            Some((Tab::Challenges, index)) => sandbox.enter_challenge(index, 0),
            Some((Tab::Bugs, index)) => sandbox.enter_bug(index, true),
            None => {}
        }
        is_finished
    }

    fn page_ui(&mut self, ui: &mut Ui, sandbox: &mut Sandbox, picture: &Picture, id: &str) {
        let (palette, lesson) = (Palette::of(ui.ctx()), sandbox.lesson().clone());
        let moment = Moment { lesson: &lesson, values: &picture.seen.values };
        prose::title_ui(ui, lesson.prose.section(id));
        prose::blocks_ui(ui, lesson.prose.section(id), moment);
        bug::show_ui(ui, sandbox);

        // A long list of controls would push what they change out of sight.
        let has_many_controls = sandbox.setup().controls.len() > 5;
        if has_many_controls {
            readings_ui(ui, sandbox, picture);
        }
        if let Some(outcome) =
            controls::show_ui(ui, sandbox, &picture.seen.values).or_else(|| controls::take_dropped_file(ui, sandbox))
        {
            self.refusal = outcome.err().map(|refusal| (sandbox.visit(), refusal));
        }
        if let Some((_, refusal)) = self.refusal.as_ref().filter(|(visit, _)| *visit == sandbox.visit()) {
            widgets::sentence_ui(ui, &refusal.to_string(), palette.bad);
        }
        challenge::show_ui(ui, sandbox, id, moment);
        if !has_many_controls {
            readings_ui(ui, sandbox, picture);
        }
    }

    fn tabs_ui(&self, ui: &mut Ui, lesson: &Lesson, current: Tab, saved: &LessonProgress) -> Option<Page> {
        let tabs: Vec<Tab> = Tab::ALL.into_iter().filter(|tab| !tab.pages(lesson).is_empty()).collect();
        let solved = saved.solved_count(lesson);
        let row = ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let is_picked = |tab: &Tab| {
                let label = tr!(format!("tab-{}", tab.id()), solved = solved, all = lesson.spec.challenges.len());
                Button::new(&label, if *tab == current { Look::Option(true) } else { Look::Quiet }).clicked(ui)
            };
            tabs.into_iter().filter(is_picked).last()
        });
        row.inner.filter(|&tab| tab != current).map(|tab| (tab, self.last_pages[tab as usize]))
    }
}

/// The table and the plots.
fn readings_ui(ui: &mut Ui, sandbox: &Sandbox, picture: &Picture) {
    let lesson = sandbox.lesson();
    let moment = Moment { lesson, values: &picture.seen.values };
    if let Some(table) = picture.drawing.table.as_ref().filter(|_| sandbox.shows(format::Panel::Table)) {
        table::show_ui(ui, table);
    }
    for (id, plot) in sandbox.setup().plots.iter().filter_map(|id| lesson.spec.plots.get_key_value(id)) {
        plots::show_ui(ui, id, plot, &picture.drawing, moment);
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
        for (other, id) in pages.iter().enumerate() {
            let (rect, dot) = ui.allocate_exact_size(Vec2::splat(20.0), Sense::click());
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

/// The first step has room to say what is coming.
fn contents_ui(ui: &mut Ui, lesson: &Lesson) -> Option<Page> {
    widgets::heading_ui(ui, &tr!("coming-up"));
    ui.spacing_mut().item_spacing.y = 0.0;
    let is_picked = |(index, id): &(usize, &Name)| {
        widgets::link_row_ui(ui, &format!("{}   {}", index + 1, lesson.prose.section(id).title), false).clicked()
    };
    lesson.spec.steps.keys().enumerate().skip(1).filter(is_picked).last().map(|(index, _)| (Tab::Steps, index))
}

/// Back and Next run through all three tabs. `Some(None)` is Next on the very last page.
fn footer_ui(ui: &mut Ui, lesson: &Lesson, page: Page, is_waiting: bool) -> Option<Option<Page>> {
    let all: Vec<Page> =
        Tab::ALL.into_iter().flat_map(|tab| (0..tab.pages(lesson).len()).map(move |index| (tab, index))).collect();
    let place = all.iter().position(|&other| other == page).unwrap_or(0);
    let next = all.get(place + 1).copied();
    let label = match next {
        Some((tab, 0)) => tr!(format!("next-{}", tab.id())),
        Some(_) => tr!(if is_waiting { "skip" } else { "next" }),
        None => tr!("next-lesson"),
    };
    let mut chosen = None;
    ui.horizontal_centered(|ui| {
        if place > 0 && Button::new(&tr!("back"), Look::Plain).clicked(ui) {
            chosen = Some(Some(all[place - 1]));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if Button::new(&label, if is_waiting { Look::Plain } else { Look::Primary }).at_least(64.0).clicked(ui) {
                chosen = Some(next);
            }
        });
    });
    chosen
}
