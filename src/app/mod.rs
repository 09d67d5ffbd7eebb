//! The window: a gallery, and one open lesson at a time.

mod covers;
mod desk;
mod dialogs;
mod editor;
mod gallery;
mod granting;
mod guide;
mod homework;
mod hosting;
mod keyboard;
mod language;
mod lesson_view;
mod linked;
mod notices;
mod opening;
mod packs;
mod playlist;
mod present;
mod probe_card;
mod prose;
mod reloading;
mod requests;
mod scene_view;
mod scratchpad;
mod settings;
mod sidebar;
mod theme;
mod timeline;
mod top_bar;
mod touch_keys;
mod view_tools;
mod widgets;

use std::{
    cell::OnceCell,
    collections::HashSet,
    sync::{Arc, mpsc},
};

pub use desk::{Arrival, Desk, Post, Unanswered};
use dialogs::Dialog;
use eframe::egui_wgpu::RenderState;
use egui::{Context, Ui};
use gallery::Gallery;
use lesson_view::LessonView;
use playlist::Playlist;
use present::Presenter;

use crate::{
    lesson::{self, Lesson},
    render::{self, Sheet},
    sandbox::{FREE_PLAY, Sandbox, progress::Store},
    sound::Speaker,
    text::{Language, Message},
};

pub struct App {
    lessons: Vec<Arc<Lesson>>,
    /// The ids of those that were opened in this visit, and not just kept from an earlier one.
    just_brought: HashSet<String>,
    store: Store,
    /// Silent until it is replaced.
    pub speaker: Speaker,
    /// Takes and gives no files until it is replaced.
    pub desk: Box<dyn Desk>,
    /// The window's graphics device, for exports.
    pub gpu: Option<RenderState>,
    /// Whether the system asks for reduced motion. The user's own setting comes first.
    pub prefers_stillness: bool,
    post: Post,
    inbox: mpsc::Receiver<Arrival>,
    busy: Option<opening::Busy>,
    changes: reloading::Changes,
    notices: notices::Notices,
    gallery: Gallery,
    open: Option<LessonView>,
    playlist: Playlist,
    homework: Option<homework::Screen>,
    /// Read from the shelf when the gallery first needs it.
    reminder: OnceCell<Option<homework::Reminder>>,
    presenter: Option<Presenter>,
    dialog: Option<Dialog>,
    export: dialogs::Export,
    /// `None` until the learner chooses, which leaves it to the window's width and the step.
    wants_sidebar: Option<bool>,
    dress: theme::Dress,
}

impl App {
    /// Starts on the gallery. The packs that were kept join the course, but not a folder that takes its place.
    pub fn new(ctx: &Context, lessons: Vec<Arc<Lesson>>, store: Store) -> Self {
        theme::install(ctx);
        store.progress().language.into_iter().for_each(Language::set);
        let (post, inbox) = Post::new(ctx);
        let mut notices = notices::Notices::default();
        let being_written = lessons.iter().filter(|lesson| lesson.source.0.on_disk().is_some());
        notices.faults.extend(being_written.map(|lesson| (lesson.id.clone(), lesson::check(lesson))));
        let is_course = lessons.iter().all(|lesson| lesson.source.is_built_in());
        let mut app = Self {
            lessons,
            just_brought: HashSet::new(),
            store,
            speaker: Speaker::default(),
            desk: Box::new(desk::NoDesk),
            gpu: None,
            prefers_stillness: false,
            post,
            inbox,
            busy: None,
            changes: reloading::Changes::default(),
            notices,
            gallery: Gallery::default(),
            open: None,
            playlist: Playlist::default(),
            homework: None,
            reminder: OnceCell::new(),
            presenter: None,
            dialog: None,
            export: Default::default(),
            wants_sidebar: None,
            dress: theme::Dress::default(),
        };
        if is_course {
            app.add_kept_packs();
        }
        app
    }

    /// Opens a lesson where the learner left it, with their edits.
    pub fn resume(&mut self, lesson: &Arc<Lesson>) {
        let step = self.store.progress().of(lesson).step.as_deref();
        let mut sandbox = self.with_saved_edits(lesson);
        sandbox.enter_step(step.and_then(|id| lesson.spec.steps.get_index_of(id)).unwrap_or(0));
        self.show(sandbox);
    }

    /// To its own rule, or to one that it borrows.
    pub fn has_saved_edits(&self, lesson: &Lesson) -> bool {
        let ids = lesson.spec.rule.borrows.iter().map(|id| id.as_str()).chain([lesson.id.as_str()]);
        ids.filter_map(|id| self.store.progress().lessons.get(id)).any(|saved| !saved.edits.is_empty())
    }

    pub fn with_saved_edits(&self, lesson: &Arc<Lesson>) -> Sandbox {
        let progress = self.store.progress();
        let mut sandbox = Sandbox::with_edits(lesson.clone(), progress.of(lesson).edits.clone());
        sandbox.offer_edits(|id| progress.lessons.get(id)?.edits.get(FREE_PLAY));
        sandbox
    }

    pub fn show(&mut self, sandbox: Sandbox) {
        self.leave_shared_scene();
        self.show_view(LessonView::new(sandbox));
    }

    fn show_gallery(&mut self) {
        self.leave_shared_scene();
        self.open = None;
    }

    /// A replay that was left running would take the screen back when it ended.
    fn leave_shared_scene(&mut self) {
        self.busy.take_if(|busy| matches!(busy, opening::Busy::Replaying(_)));
        self.playlist.current = None;
    }

    /// As a link opens: it leaves the learner's own edits alone.
    pub fn show_shared(&mut self, sandbox: Sandbox) {
        self.show_view(LessonView::shared(sandbox));
    }

    fn show_view(&mut self, view: LessonView) {
        if view.sandbox.student().is_none()
            && let Err(trouble) = self.leave_homework()
        {
            return self.report(trouble);
        }
        self.open = Some(view);
        self.presenter.iter_mut().for_each(Presenter::clear_drawing);
        self.watch();
    }

    pub fn present(&mut self, is_presenting: bool) {
        self.presenter = (is_presenting && self.homework.is_none()).then(Presenter::default);
    }

    pub fn sandbox(&mut self) -> Option<&mut Sandbox> {
        self.open.as_mut().map(|view| &mut view.sandbox)
    }

    /// The scene as it was last laid out.
    pub fn sheet(&self) -> Option<&Sheet> {
        self.open.as_ref()?.scene.sheet.as_ref()
    }

    /// The open scene in words. It changes slowly enough to be read aloud.
    pub fn description(&self) -> String {
        self.open.as_ref().map(|view| view.scene.description.text().to_owned()).unwrap_or_default()
    }

    fn is_motion_reduced(&self) -> bool {
        self.store.progress().is_motion_reduced.unwrap_or(self.prefers_stillness)
    }

    pub fn report(&mut self, trouble: Message) {
        self.store.troubles.retain(|known| *known != trouble);
        self.store.troubles.push(trouble);
    }

    pub fn show_ui(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        if ctx.cumulative_frame_nr() == 0 {
            self.watch();
        }
        self.store.poll();
        self.take_arrivals(ctx);
        self.take_text_size_keys(ctx);
        self.dress.fit(ctx, self.store.progress(), self.presenter.is_some(), self.is_motion_reduced());
        self.take_shortcuts(ctx);

        let is_presenting = self.presenter.is_some() && self.open.is_some();
        if let (Some(presenter), Some(view)) = (&mut self.presenter, &mut self.open) {
            presenter.bar_ui(ui, &mut view.sandbox, view.scene.sheet.as_ref(), &self.playlist);
        } else {
            self.top_bar_ui(ui);
        }
        self.notices.strips_ui(ui, &mut self.store.troubles);
        if self.homework.is_some() {
            self.homework_ui(ui);
        } else if !is_presenting {
            self.side_ui(ui);
        }
        let stage = ui.available_rect_before_wrap();
        match &mut self.open {
            // On a small screen, a side panel takes all the room.
            _ if stage.width() < 1.0 => {}
            Some(view) => view.show_ui(ui, &mut self.store, &self.speaker, self.presenter.as_ref()),
            None if self.homework.is_some() => {}
            None => {
                self.reminder_ui(ui);
                self.gallery.show_ui(ui, &self.lessons, &self.store);
            }
        }
        self.presenter.iter_mut().for_each(|presenter| presenter.overlay_ui(ui, stage));
        self.dialog_ui(ui);
        self.notices.floating_ui(ui, &mut self.busy);

        self.follow_homework(ctx).unwrap_or_else(|trouble| self.report(trouble));
        for request in requests::take(ctx) {
            self.grant(request).unwrap_or_else(|trouble| self.report(trouble));
        }
        self.playlist.keep_when_quiet(ctx, &self.store.shelf).unwrap_or_else(|trouble| self.report(trouble));
        linked::finish_frame(ctx);
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show_ui(ui);
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        render::background(visuals)
    }
}

/// The last chance for a playlist that was changed a moment ago. There is no window left to report to.
impl Drop for App {
    fn drop(&mut self) {
        self.playlist.keep(&self.store.shelf).ok();
        self.leave_homework().ok();
    }
}
