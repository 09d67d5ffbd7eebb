//! Where a lesson's panels go on each form of screen. The scene is always in view.

use std::sync::Arc;

use egui::{CentralPanel, Id, Panel, Ui, UiBuilder};

use super::LessonView;
use crate::{
    app::{
        editor::Editor,
        guide::{self, Telling},
        present::Presenter,
        scratchpad,
        theme::panel_frame,
        timeline, touch_keys,
        widgets::{
            self, Button, Form, Icon, Look,
            direction::{self, Mirrored as _},
        },
    },
    lesson::format,
    sandbox::{Hidden, Picture, progress::LessonProgress},
    tr,
};

const GUIDE_WIDTH: f32 = 344.0;
/// A tablet is wide enough for the rule and the words side by side.
const WIDTH_FOR_BOTH: f32 = 740.0;
const KEYS_MARGIN: f32 = 6.0;

/// What the learner has asked for on a small screen, which has one place for the words and the rule.
#[derive(Default)]
pub struct Drawer {
    /// The page on which the rule was asked for. Any other page starts with its words.
    rule_on: Option<usize>,
    is_shut: bool,
}

/// One frame's panels.
pub struct Panels<'a> {
    view: &'a mut LessonView,
    saved: &'a LessonProgress,
    presenter: Option<&'a Presenter>,
    /// Every panel reads the one picture, so a frame runs the rule once however many of them change things.
    picture: Arc<Picture>,
    visit: u64,
}

impl<'a> Panels<'a> {
    pub fn new(view: &'a mut LessonView, saved: &'a LessonProgress, presenter: Option<&'a Presenter>) -> Self {
        let (picture, visit) = (view.sandbox.picture(view.scene.pointer), view.sandbox.visit());
        Self { view, saved, presenter, picture, visit }
    }

    /// Returns the picture that was shown.
    pub fn show_ui(mut self, ui: &mut Ui) -> Arc<Picture> {
        let form = Form::of(ui.ctx());
        let is_scratchpad = self.view.sandbox.lesson().is_scratchpad();
        match form {
            _ if is_scratchpad => self.scratchpad_ui(ui),
            Form::Wide => self.wide_ui(ui),
            Form::Upright => self.upright_ui(ui),
            Form::Sideways => self.sideways_ui(ui),
        }
        let view = self.view;
        let keys_height = touch_keys::wanted_height(ui, &view.sandbox);
        match keys_height {
            Some(height) if form == Form::Upright => {
                strip("keys", height + 2.0 * KEYS_MARGIN).show(ui, |ui| {
                    let room = ui.max_rect().shrink2(egui::vec2(14.0, KEYS_MARGIN));
                    view.keyboard.on_screen.show_ui(ui, &mut view.sandbox, room, 1.0);
                });
            }
            Some(_) => {}
            None => view.keyboard.on_screen = Default::default(),
        }
        if view.sandbox.shows(format::Panel::Timeline) {
            let panel = strip("timeline", widgets::bar_height(ui, 44.0)).frame(panel_frame(10, 0));
            panel.show(ui, |ui| timeline::show_ui(ui, &mut view.sandbox, &mut view.speed));
        }
        CentralPanel::no_frame().show(ui, |ui| {
            view.scene.pinch.is_barred = view.keyboard.on_screen.is_touched();

            let shown = if is_scratchpad { view.steady_view.of(ui, &self.picture) } else { self.picture.clone() };
            view.scene.show_ui(ui, &mut view.sandbox, &shown);
            view.keyboard.game_ui(ui, &mut view.sandbox, ui.max_rect(), keys_height.is_some());
            if let Some(height) = keys_height.filter(|_| form != Form::Upright) {
                let room = ui.max_rect().shrink(KEYS_MARGIN);
                view.keyboard.on_screen.show_ui(ui, &mut view.sandbox, room.with_min_y(room.bottom() - height), 0.8);
            }
        });
        self.picture
    }

    fn wide_ui(&mut self, ui: &mut Ui) {
        let least_width = if self.presenter.is_some() { 300.0 } else { GUIDE_WIDTH };
        let width = (ui.ctx().content_rect().width() * 0.28).clamp(least_width, 440.0).round();
        if self.has_words() {
            guide_panel(width).show_mirrored(ui, |ui| self.words_ui(ui));
        }
        if self.has_rule() && self.is_rule_hidden() {
            self.hidden_rule_ui(ui);
        } else if self.has_rule() {
            let (sandbox, most) = (&self.view.sandbox, ui.available_height() - 200.0);
            let height = Editor::wanted_height(sandbox).min(ui.available_height() * 0.4).round();
            let panel = Panel::bottom(("rule", &sandbox.lesson().id, height as u32)).resizable(true);
            let panel = panel.default_size(height).size_range(96.0..=most.max(96.0));
            // The panel starts afresh at a new height, but the code in it must stay scrolled to the same line.
            let steady = UiBuilder::new().scope_id(Id::unique("rule panel"));
            panel.frame(panel_frame(0, 0)).show(ui, |ui| ui.scope_builder(steady, |ui| self.rule_ui(ui)));
        }
    }

    fn scratchpad_ui(&mut self, ui: &mut Ui) {
        if self.has_rule() && self.is_rule_hidden() {
            self.hidden_rule_ui(ui);
        } else if self.has_rule() {
            scratchpad::panel_ui(ui, &mut self.view.editor, &mut self.view.sandbox, &self.picture, self.saved);
        }
    }

    fn hidden_rule_ui(&mut self, ui: &mut Ui) {
        strip("hidden rule", widgets::target(ui, 30.0) + 16.0).show(ui, |ui| self.rule_ui(ui));
    }

    fn upright_ui(&mut self, ui: &mut Ui) {
        let has_room_for_both = ui.available_width() >= WIDTH_FOR_BOTH;
        self.pager_ui(ui, !has_room_for_both, true);
        if (self.view.drawer.is_shut && self.presenter.is_none()) || !(self.has_words() || self.has_rule()) {
            return;
        }
        let sandbox = &self.view.sandbox;
        let timeline = if sandbox.shows(format::Panel::Timeline) { widgets::bar_height(ui, 44.0) } else { 0.0 };
        let keys = touch_keys::wanted_height(ui, sandbox).unwrap_or(0.0);
        let needs_room = self.picture.drawing.panes.len() > 1 || sandbox.is_game();
        let share = if needs_room && !self.is_rule_in_front() { 0.4 } else { 0.5 };
        strip("drawer", ((ui.available_height() - timeline - keys) * share).max(0.0).round()).show(ui, |ui| {
            if has_room_for_both && self.has_words() && self.has_rule() {
                guide_panel(GUIDE_WIDTH).show_mirrored(ui, |ui| self.words_ui(ui));
                CentralPanel::no_frame().show(ui, |ui| self.rule_ui(ui));
            } else {
                self.words_or_rule_ui(ui);
            }
        });
    }

    fn sideways_ui(&mut self, ui: &mut Ui) {
        if self.has_words() || self.has_rule() {
            let share = if self.is_rule_in_front() { 0.54 } else { 0.4 };
            guide_panel((ui.available_width() * share).max(280.0).round()).show(ui, |ui| {
                self.pager_ui(ui, true, false);
                self.words_or_rule_ui(ui);
            });
        }
    }

    fn pager_ui(&mut self, ui: &mut Ui, offers_rule: bool, can_shut: bool) {
        if self.presenter.is_some() {
            return;
        }
        let (offers_rule, is_shut) = (offers_rule && self.has_rule(), can_shut && self.view.drawer.is_shut);
        let shows_rule = self.is_rule_in_front() && !is_shut;
        let LessonView { sandbox, drawer, .. } = self.view;
        let page = guide::place(sandbox).0;
        // A rule with a blank or a mistake in it is where the learner must go next.
        let look =
            if sandbox.draft().problem.is_some() && !shows_rule { Look::Primary } else { Look::Option(shows_rule) };
        strip("pager", widgets::bar_height(ui, 44.0) + 4.0).frame(panel_frame(8, 0)).show_mirrored(ui, |ui| {
            guide::pager::show_ui(ui, sandbox, self.saved, |ui| {
                let (icon, action) = if is_shut { (Icon::Up, "drawer-open") } else { (Icon::Down, "drawer-shut") };
                drawer.is_shut ^= can_shut && Button::icon(icon, &tr!(action), Look::Plain).clicked(ui);
                if offers_rule && Button::new(&tr!("drawer-rule"), look).clicked(ui) {
                    *drawer = Drawer { rule_on: (!shows_rule).then_some(page), is_shut: false };
                }
            });
        });
        self.follow_page();
    }

    fn words_or_rule_ui(&mut self, ui: &mut Ui) {
        if self.is_rule_in_front() { self.rule_ui(ui) } else { direction::column(ui, |ui| self.words_ui(ui)) }
    }

    fn words_ui(&mut self, ui: &mut Ui) {
        let LessonView { guide, sandbox, .. } = self.view;
        match self.presenter.map(|presenter| presenter.shows_words) {
            Some(with_words) => guide.page_ui(ui, sandbox, &self.picture, Telling::Projected { with_words }),
            None if widgets::is_compact(ui.ctx()) => guide.page_ui(ui, sandbox, &self.picture, Telling::Whole),
            None => guide.show_ui(ui, sandbox, &self.picture, self.saved),
        }
        self.follow_page();
    }

    fn rule_ui(&mut self, ui: &mut Ui) {
        if !self.is_rule_hidden() {
            return self.view.editor.show_ui(ui, &mut self.view.sandbox, &self.picture, self.saved);
        }
        panel_frame(12, 8).show(ui, |ui| {
            if Button::new(&tr!("reveal-rule"), Look::Plain).at_least(ui.available_width()).clicked(ui) {
                self.view.sandbox.hide(Hidden::Rule, false);
            }
        });
    }

    /// A page that was turned needs a picture of its own.
    fn follow_page(&mut self) {
        if std::mem::replace(&mut self.visit, self.view.sandbox.visit()) != self.visit {
            self.picture = self.view.sandbox.picture(None);
        }
    }

    fn has_words(&self) -> bool {
        self.presenter.is_none_or(|presenter| presenter.shows_words || presenter.shows_controls(&self.view.sandbox))
    }

    fn has_rule(&self) -> bool {
        let sandbox = &self.view.sandbox;
        self.presenter.map_or(sandbox.shows(format::Panel::Rule), |presenter| presenter.shows_rule(sandbox))
    }

    fn is_rule_hidden(&self) -> bool {
        self.view.sandbox.hidden().contains(&Hidden::Rule)
    }

    fn is_rule_in_front(&self) -> bool {
        let is_asked_for = self.view.drawer.rule_on == Some(guide::place(&self.view.sandbox).0);
        self.has_rule() && (is_asked_for || self.presenter.is_some())
    }
}

fn strip(id: &'static str, height: f32) -> Panel {
    Panel::bottom(id).exact_size(height).resizable(false).frame(panel_frame(0, 0))
}

fn guide_panel(width: f32) -> Panel {
    direction::end_panel("guide").exact_size(width).resizable(false).frame(panel_frame(0, 0))
}
