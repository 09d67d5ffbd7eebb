//! An open lesson's screen: it lays out the panels, drives the clock and saves what changes.

mod panels;

use std::collections::BTreeMap;

use egui::Ui;
use panels::{Drawer, Panels};

use super::{
    editor::Editor, guide::Guide, keyboard::Keyboard, present::Presenter, scene_view::SceneView,
    scratchpad::SteadyView, theme,
};
use crate::{
    sandbox::{
        Activity, Sandbox,
        progress::{Change, Store},
    },
    sim::TICKS_PER_SECOND,
    sound::Speaker,
};

/// After a stall, time skips no further than this, so a slow frame cannot make the next one slower.
const LONGEST_FRAME_S: f32 = 0.1;

pub struct LessonView {
    pub sandbox: Sandbox,
    pub scene: SceneView,
    guide: Guide,
    editor: Editor,
    keyboard: Keyboard,
    steady_view: SteadyView,
    drawer: Drawer,
    speed: f32,
    /// The part of a tick that has passed but not yet been run.
    owed_ticks: f32,
    saved_edits: BTreeMap<String, String>,
    saved_step: Option<usize>,
    /// The sandbox's, as of the last frame.
    visit: Option<u64>,
    /// It came from a link or a file, and must not take the place of the learner's own work.
    is_shared: bool,
}

impl LessonView {
    pub fn new(sandbox: Sandbox) -> Self {
        Self {
            saved_edits: sandbox.edits().clone(),
            saved_step: None,
            visit: None,
            is_shared: false,
            sandbox,
            scene: SceneView::default(),
            guide: Guide::default(),
            editor: Editor::default(),
            keyboard: Keyboard::default(),
            steady_view: SteadyView::default(),
            drawer: Drawer::default(),
            speed: 1.0,
            owed_ticks: 0.0,
        }
    }

    pub fn shared(sandbox: Sandbox) -> Self {
        Self { is_shared: true, ..Self::new(sandbox) }
    }

    pub fn is_shared(&self) -> bool {
        self.is_shared
    }

    /// Whether it is on a step before free play or on the scratchpad, where the screen is kept plain.
    pub fn is_guided(&self) -> bool {
        self.sandbox.lesson().is_scratchpad()
            || matches!(self.sandbox.activity(), Activity::Step(index) if index + 1 < self.sandbox.lesson().spec.steps.len())
    }

    pub fn show_ui(&mut self, ui: &mut Ui, store: &mut Store, speaker: &Speaker, presenter: Option<&Presenter>) {
        if self.visit.replace(self.sandbox.visit()) != Some(self.sandbox.visit()) && theme::is_still(ui.ctx()) {
            self.sandbox.wait_for_play();
        }
        self.keyboard.take_keys(ui, &mut self.sandbox);
        let mut sounds = self.run_clock(ui);
        sounds.sort_unstable();
        sounds.dedup();
        sounds.into_iter().filter(|_| !store.progress().is_muted).for_each(|sound| speaker.play(sound));
        // Homework neither reads the learner's own progress nor adds to it.
        let (is_homework, nothing) = (self.sandbox.student().is_some(), Default::default());
        let saved = if is_homework { &nothing } else { store.progress().of(self.sandbox.lesson()) };
        let picture = Panels::new(self, saved, presenter).show_ui(ui);

        if self.sandbox.is_goal_due() && !ui.input(|input| input.pointer.any_down()) {
            self.sandbox.submit();
        }
        if !is_homework {
            self.save(store);
        }
        if self.is_running(ui) || !self.sandbox.is_current(&picture, self.scene.pointer) {
            ui.ctx().request_repaint();
        }
    }

    /// Time holds still behind a dialog.
    fn is_running(&self, ui: &Ui) -> bool {
        self.sandbox.is_playing() && ui.memory(|memory| memory.top_modal_layer().is_none())
    }

    fn run_clock(&mut self, ui: &Ui) -> Vec<&'static str> {
        if !self.is_running(ui) {
            return Vec::new();
        }
        self.owed_ticks +=
            ui.input(|input| input.stable_dt).min(LONGEST_FRAME_S) * self.speed * TICKS_PER_SECOND as f32;
        // Rounding, so that a 60 Hz screen with a little jitter still gets one tick a frame.
        let ticks = self.owed_ticks.round().max(0.0);
        self.owed_ticks -= ticks;
        self.sandbox.play(ticks as u32)
    }

    fn save(&mut self, store: &mut Store) {
        let lesson = self.sandbox.lesson();
        if let Activity::Step(index) = *self.sandbox.activity()
            && !self.is_shared
            && self.saved_step.replace(index) != Some(index)
            && let Some(step) = lesson.spec.steps.keys().nth(index)
        {
            store.change(Change::Step { lesson: lesson.id.clone(), step: step.to_string() });
        }
        if let Some(challenge) = self.sandbox.solved()
            && !store.progress().of(lesson).solved.contains(challenge.as_str())
        {
            store.change(Change::Solved { lesson: lesson.id.clone(), challenge: challenge.to_string() });
        }
        if std::mem::take(&mut self.editor.forgets_displaced)
            && let Some(slot) = self.sandbox.slot()
        {
            store.change(Change::ForgetDisplaced { lesson: lesson.id.clone(), slot });
        }
        let edits = self.sandbox.edits();
        if *edits != self.saved_edits {
            let dropped = self.saved_edits.keys().filter(|slot| !edits.contains_key(*slot));
            for slot in edits.keys().chain(dropped).filter(|slot| edits.get(*slot) != self.saved_edits.get(*slot)) {
                let (from, to) = (self.saved_edits.get(slot).cloned(), edits.get(slot).cloned());
                let (lesson, slot) = (lesson.id.clone(), slot.clone());
                store.change(if self.is_shared {
                    Change::Aside { lesson, slot, from, to }
                } else {
                    Change::Edit { lesson, slot, from, to }
                });
            }
            self.saved_edits = edits.clone();
        }
    }
}
