//! The window: a gallery, and one open lesson at a time.

mod editor;
mod gallery;
mod guide;
mod keyboard;
mod lesson_view;
mod linked;
mod navigation;
mod probe_card;
mod prose;
mod scene_view;
mod theme;
mod timeline;
mod widgets;

use std::sync::Arc;

use egui::{Context, Theme, Ui};
use gallery::Gallery;
use lesson_view::LessonView;
pub use theme::zoom_for;

use crate::{
    lesson::Lesson,
    render::{Palette, Sheet, backdrop},
    sandbox::{
        FREE_PLAY, Sandbox,
        progress::{Change, Store},
    },
    sound::Speaker,
};

/// Somewhere that a panel asks to go.
enum Destination {
    Gallery,
    Lesson(String),
}

pub struct App {
    lessons: Vec<Arc<Lesson>>,
    store: Store,
    /// Silent until it is replaced.
    pub speaker: Speaker,
    gallery: Gallery,
    open: Option<LessonView>,
    /// `None` until the learner chooses, which leaves it to the window's width and the step.
    wants_sidebar: Option<bool>,
    zoom: f32,
}

impl App {
    /// Starts on the gallery.
    pub fn new(ctx: &Context, lessons: Vec<Arc<Lesson>>, store: Store) -> Self {
        theme::install(ctx);
        Self {
            lessons,
            store,
            speaker: Speaker::default(),
            gallery: Gallery::default(),
            open: None,
            wants_sidebar: None,
            zoom: 1.0,
        }
    }

    /// Opens a lesson where the learner left it, with their edits.
    pub fn resume(&mut self, lesson: &Arc<Lesson>) {
        let step = self.store.progress().of(lesson).step.as_deref();
        let mut sandbox = self.with_saved_edits(lesson);
        sandbox.enter_step(step.and_then(|id| lesson.spec.steps.get_index_of(id)).unwrap_or(0));
        self.show(sandbox);
    }

    pub fn with_saved_edits(&self, lesson: &Arc<Lesson>) -> Sandbox {
        let progress = self.store.progress();
        let mut sandbox = Sandbox::with_edits(lesson.clone(), progress.of(lesson).edits.clone());
        sandbox.offer_edits(|id| progress.lessons.get(id)?.edits.get(FREE_PLAY));
        sandbox
    }

    pub fn show(&mut self, sandbox: Sandbox) {
        self.open = Some(LessonView::new(sandbox));
    }

    pub fn sandbox(&mut self) -> Option<&mut Sandbox> {
        self.open.as_mut().map(|view| &mut view.sandbox)
    }

    /// The scene as it was last laid out.
    pub fn sheet(&self) -> Option<&Sheet> {
        self.open.as_ref()?.scene.sheet.as_ref()
    }

    pub fn show_ui(&mut self, ui: &mut Ui) {
        self.fit_zoom(ui.ctx());
        self.store.poll();
        if let Some(is_dark) = self.store.progress().is_dark.filter(|&is_dark| is_dark != ui.visuals().dark_mode) {
            ui.ctx().set_theme(if is_dark { Theme::Dark } else { Theme::Light });
            ui.ctx().request_discard("the theme changed");
        }
        backdrop(ui.painter(), ui.max_rect(), Palette::of(ui.ctx()).panel);
        let place = self
            .open
            .as_ref()
            .and_then(|view| self.lessons.iter().position(|lesson| Arc::ptr_eq(lesson, view.sandbox.lesson())));
        let has_sidebar = self
            .open
            .as_ref()
            .is_some_and(|view| self.wants_sidebar.unwrap_or(ui.available_width() >= 1400.0 && !view.is_guided()));

        let is_muted = self.store.progress().is_muted;
        let bar = navigation::top_bar_ui(
            ui,
            self.open.as_ref().map(|view| view.sandbox.lesson().as_ref()),
            has_sidebar,
            is_muted,
        );
        navigation::troubles_ui(ui, &mut self.store.troubles);
        let mut destination = bar.wants_gallery.then_some(Destination::Gallery);
        if bar.toggles_sidebar {
            self.wants_sidebar = Some(!has_sidebar);
        }
        if bar.toggles_sound {
            self.store.change(Change::Mute { is_muted: !is_muted });
        }
        if bar.toggles_theme {
            self.store.change(Change::Theme { is_dark: !ui.visuals().dark_mode });
        }
        if has_sidebar {
            destination = navigation::sidebar_ui(ui, &self.lessons, place, self.store.progress()).or(destination);
        }
        let chosen = match &mut self.open {
            Some(view) => view.show_ui(ui, &mut self.store, &self.speaker),
            None => self.gallery.show_ui(ui, &self.lessons, self.store.progress()),
        };
        match chosen.or(destination) {
            Some(Destination::Gallery) => self.open = None,
            Some(Destination::Lesson(id)) => self
                .lessons
                .iter()
                .find(|lesson| lesson.id == id)
                .cloned()
                .iter()
                .for_each(|lesson| self.resume(lesson)),
            None => {}
        }
        linked::finish_frame(ui.ctx());
    }

    /// Acts only when the window's size class changes, so the learner's own Ctrl + and Ctrl − are left alone.
    fn fit_zoom(&mut self, ctx: &Context) {
        let zoom = zoom_for(ctx.content_rect().size() * ctx.zoom_factor());
        if zoom != self.zoom {
            self.zoom = zoom;
            ctx.set_zoom_factor(zoom);
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show_ui(ui);
    }
}
