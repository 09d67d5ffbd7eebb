//! The playlist that is open, and the panel in which a teacher puts it together.

use egui::{Align, Align2, Context, CursorIcon, Panel, Role, ScrollArea, Sense, Ui, vec2};

use super::{
    homework::Wish,
    requests::{self, Request},
    theme::panel_frame,
    widgets::{
        self, Button, Field, Icon, Look,
        direction::{self, Mirrored as _},
    },
};
use crate::{
    lesson,
    render::{Palette, typeset},
    sandbox::{
        Sandbox,
        document::{Document, Slide},
        shelf::{Place, Shelf},
    },
    text::Message,
    tr,
};

pub const WIDTH: f32 = 252.0;
/// A playlist may carry a large model, so it is not written at every key.
const QUIET_S: f64 = 1.0;

#[derive(Default)]
pub struct Playlist {
    pub document: Document,
    pub is_shown: bool,
    /// The slide that the open lesson came from.
    pub current: Option<usize>,
    place: Option<Place>,
    /// When it was last changed, if that is not on the shelf yet.
    changed_at: Option<f64>,
}

impl Playlist {
    /// The one before goes on the shelf first, or else it stays.
    pub fn replace(&mut self, document: Document, place: Option<Place>, shelf: &Shelf) -> Result<(), Message> {
        self.keep(shelf)?;
        *self = Self::of(document, place);
        Ok(())
    }

    pub fn of(document: Document, place: Option<Place>) -> Self {
        Self { document, place, is_shown: true, ..Self::default() }
    }

    pub fn slide(&self) -> Option<&Slide> {
        self.document.slides.get(self.current?)
    }

    pub fn note_change(&mut self, ctx: &Context) {
        self.changed_at = Some(ctx.input(|input| input.time));
        ctx.request_repaint_after_secs(QUIET_S as f32 + 0.1);
    }

    /// Has it kept at the next chance.
    pub fn note_unkept(&mut self) {
        self.changed_at = Some(f64::NEG_INFINITY);
    }

    pub fn keep(&mut self, shelf: &Shelf) -> Result<(), Message> {
        if self.changed_at.is_some() {
            // After a failure it is tried again only when there is a new reason to.
            self.changed_at = Some(f64::INFINITY);
            shelf.keep(&self.document, &mut self.place)?;
            self.changed_at = None;
        }
        Ok(())
    }

    pub fn keep_when_quiet(&mut self, ctx: &Context, shelf: &Shelf) -> Result<(), Message> {
        let now = ctx.input(|input| input.time);
        if self.changed_at.is_some_and(|changed| now - changed >= QUIET_S) { self.keep(shelf) } else { Ok(()) }
    }

    pub fn show_ui(&mut self, ui: &mut Ui, sandbox: Option<&Sandbox>, shelf: &Shelf, offers_page: bool) {
        let mut outcome = Ok(());
        widgets::side_panel(ui, "playlist", WIDTH).frame(panel_frame(12, 8)).show_mirrored(ui, |ui| {
            ui.horizontal(|ui| {
                widgets::text_ui(ui, &tr!("playlist"), typeset::bold(15.0), Palette::of(ui.ctx()).strong);
                ui.with_layout(direction::from_end(Align::Center), |ui| {
                    ui.spacing_mut().item_spacing.x = 2.0;
                    self.is_shown &= !Button::icon(Icon::Close, &tr!("playlist-close"), Look::Quiet).clicked(ui);
                    if !self.document.slides.is_empty() && Button::new(&tr!("playlist-new"), Look::Quiet).clicked(ui) {
                        outcome = self.replace(Document::default(), None, shelf);
                    }
                });
            });
            if Field::new(&tr!("playlist-title"), &mut self.document.title).show(ui).changed() {
                self.note_change(ui.ctx());
            }
            let switch = widgets::switch_ui(ui, &tr!("homework"), self.document.is_homework);
            if widgets::tooltip(switch, &tr!("homework-help")).clicked() {
                self.document.is_homework ^= true;
                self.note_change(ui.ctx());
            }
            let footer = Panel::bottom("playlist footer").show_separator_line(false).frame(panel_frame(0, 4));
            footer.show_mirrored(ui, |ui| self.footer_ui(ui, offers_page));
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                outcome = outcome.clone().and(self.slides_ui(ui, sandbox));
            });
        });
        outcome.unwrap_or_else(|trouble| requests::send(ui.ctx(), Request::Trouble(trouble)));
    }

    fn slides_ui(&mut self, ui: &mut Ui, sandbox: Option<&Sandbox>) -> Result<(), Message> {
        ui.spacing_mut().item_spacing.y = 5.0;
        for index in 0..self.document.slides.len() {
            let Some(slide) = self.document.slides.get(index) else { break };
            if row_ui(ui, Badge::Number(index + 1), &slide.name, self.lesson_title(slide), self.current == Some(index))
            {
                requests::send(ui.ctx(), Request::Slide(index));
                // On a small screen the panel would hide the scene.
                self.is_shown &= !widgets::is_compact(ui.ctx());
            }
            if self.current == Some(index) {
                ui.push_id(index, |ui| self.slide_ui(ui, index, sandbox)).inner?;
            }
        }
        if self.document.slides.is_empty() {
            let advice = tr!(if self.document.is_homework { "homework-empty" } else { "playlist-empty" });
            widgets::sentence_ui(ui, &advice, Palette::of(ui.ctx()).muted);
        }
        let label = tr!("playlist-add");
        let add = ui.add_enabled(sandbox.is_some(), Button::new(&label, Look::Plain).at_least(ui.available_width()));
        if let Some(sandbox) = sandbox.filter(|_| add.clicked()) {
            let slide = self.document.capture(sandbox, sandbox.page_title())?;
            self.document.slides.push(slide);
            self.current = Some(self.document.slides.len() - 1);
            self.note_change(ui.ctx());
        }
        let lesson = sandbox.map(Sandbox::lesson).filter(|lesson| !self.document.missing_challenges(lesson).is_empty());
        let label = tr!("homework-add-challenges");
        if self.document.is_homework
            && ui
                .add_enabled(lesson.is_some(), Button::new(&label, Look::Plain).at_least(ui.available_width()))
                .clicked()
            && let Some(lesson) = lesson
        {
            self.note_change(ui.ctx());
            self.document.add_challenges(lesson)?;
        }
        if self.document.is_homework && sandbox.is_some_and(|it| self.document.gives_rule_away(it.lesson())) {
            widgets::sentence_ui(ui, &tr!("homework-shared-rule"), Palette::of(ui.ctx()).warning);
        }
        Ok(())
    }

    pub fn lesson_title(&self, slide: &Slide) -> &str {
        let own = self.document.lessons.iter().find(|lesson| lesson.id == slide.state.lesson);
        own.map(|lesson| lesson.title()).or_else(|| lesson::title_of(&slide.state.lesson)).unwrap_or_default()
    }

    fn slide_ui(&mut self, ui: &mut Ui, index: usize, sandbox: Option<&Sandbox>) -> Result<(), Message> {
        let caption = tr!(if self.document.is_homework { "homework-note" } else { "playlist-caption" });
        let slide = &mut self.document.slides[index];
        let mut is_changed = Field::new(&tr!("scene-name"), &mut slide.name).show(ui).changed();
        is_changed |= Field::new(&caption, &mut slide.caption).rows(2).show(ui).changed();
        let row = ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let update = widgets::tooltip(
                ui.add(Button::new(&tr!("playlist-update"), Look::Option(false))),
                &tr!("playlist-update-help"),
            );
            if let Some(sandbox) = sandbox.filter(|_| update.clicked()) {
                let Slide { state, uploads, .. } = self.document.capture(sandbox, "")?;
                let slide = &mut self.document.slides[index];
                (slide.state, slide.uploads, is_changed) = (state, uploads, true);
                requests::send(ui.ctx(), Request::Tell(crate::msg!("playlist-updated")));
            }
            ui.with_layout(direction::from_end(Align::Center), |ui| is_changed |= self.order_ui(ui, index));
            Ok(())
        });
        ui.add_space(4.0);
        if is_changed {
            self.note_change(ui.ctx());
        }
        row.inner
    }

    /// Says whether the order changed.
    fn order_ui(&mut self, ui: &mut Ui, index: usize) -> bool {
        let slides = &mut self.document.slides;
        let is_removed = Button::icon(Icon::Bin, &tr!("playlist-remove"), Look::Quiet).clicked(ui);
        let moves = [
            (Icon::Down, tr!("playlist-later"), index + 1),
            (Icon::Up, tr!("playlist-earlier"), index.wrapping_sub(1)),
        ];
        for (icon, action, to) in moves {
            if ui.add_enabled(to < slides.len(), Button::icon(icon, &action, Look::Quiet)).clicked() {
                slides.swap(index, to);
                self.current = Some(to);
            }
        }
        if is_removed {
            slides.remove(index);
            self.current = None;
        }
        self.current != Some(index)
    }

    fn footer_ui(&mut self, ui: &mut Ui, offers_page: bool) {
        let has_tasks = self.document.slides.iter().any(|slide| slide.task_key().is_some());
        if offers_page && (has_tasks || !self.document.is_homework) {
            let save = ui.add(Button::new(&tr!("web-save-page"), Look::Plain).at_least(ui.available_width()));
            if widgets::tooltip(save, &tr!("web-save-page-help")).clicked() {
                requests::send(ui.ctx(), Request::SavePage);
            }
        }
        // One above the other, since two side by side do not fit in every language.
        let width = ui.available_width();
        if self.document.is_homework {
            return self.homework_footer_ui(ui, width, has_tasks);
        }
        ui.add_enabled_ui(!self.document.slides.is_empty(), |ui| {
            if Button::new(&tr!("save-file"), Look::Plain).at_least(width).clicked(ui) {
                let (name, bytes) = (self.document.file_name(), self.document.to_bytes());
                requests::send(ui.ctx(), Request::Save { name, bytes });
            }
            if Button::new(&tr!("playlist-present"), Look::Primary).at_least(width).clicked(ui) {
                requests::send(ui.ctx(), Request::Slide(0));
                requests::send(ui.ctx(), Request::Present(true));
            }
        });
    }

    fn homework_footer_ui(&self, ui: &mut Ui, width: f32, has_tasks: bool) {
        if !has_tasks && !self.document.slides.is_empty() {
            widgets::sentence_ui(ui, &tr!("homework-no-tasks"), Palette::of(ui.ctx()).warning);
        }
        ui.add_enabled_ui(has_tasks, |ui| {
            if Button::new(&tr!("save-file"), Look::Primary).at_least(width).clicked(ui) {
                let (name, bytes) = (self.document.file_name(), self.document.for_students().to_bytes());
                requests::send(ui.ctx(), Request::Save { name, bytes });
            }
            if Button::new(&tr!("homework-mark-class"), Look::Plain).at_least(width).clicked(ui) {
                requests::send(ui.ctx(), Request::Homework(Wish::Mark(Box::new(self.document.clone()))));
            }
        });
    }
}

/// What a row starts with.
#[derive(Clone, Copy)]
pub enum Badge {
    Number(usize),
    Done(usize),
    /// A scene in homework that is only to be looked at.
    Scene,
}

/// Says whether it was clicked.
pub fn row_ui(ui: &mut Ui, badge: Badge, name: &str, lesson: &str, is_current: bool) -> bool {
    let palette = Palette::of(ui.ctx());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 44.0), Sense::click());
    let label = match badge {
        Badge::Number(number) => format!("{number} {name}"),
        Badge::Done(number) => tr!("homework-task-done", number = number, name = name),
        Badge::Scene => name.to_owned(),
    };
    widgets::name(&response, Role::Link, &label);
    let resting = if response.hovered() { palette.raised } else { palette.well };
    ui.painter().rect_filled(rect, 7.0, if is_current { palette.accent_wash } else { resting });
    widgets::focus_ring(ui, &response, rect, 7.0);
    let (at, font) = (direction::at_start(rect, 16.0), typeset::bold(14.0));
    match badge {
        Badge::Number(number) => {
            _ = widgets::paint_text(ui, at, Align2::CENTER_CENTER, &number.to_string(), font, palette.accent_ink)
        }
        Badge::Done(_) => Icon::Tick.paint(ui.painter(), at, 1.1, palette.good),
        Badge::Scene => Icon::Play.paint(ui.painter(), at, 0.8, palette.muted),
    }
    let words = direction::inset(rect.shrink2(vec2(0.0, 5.0)), 32.0, 8.0);
    let (upper, lower) = words.split_top_bottom_at_fraction(0.55);
    widgets::paint_fitted(ui, upper, name, typeset::regular(13.5), palette.strong);
    widgets::paint_fitted(ui, lower, lesson, typeset::regular(11.5), palette.muted);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}
