//! Teaching from a projector: one slim bar, and everything else given to the scene.

mod hiding;
mod pen;

use egui::{Align, Key, Panel, Popup, Rect, Ui};
use pen::Pen;

use super::{
    guide,
    playlist::Playlist,
    requests::{self, Request},
    theme::panel_frame,
    view_tools,
    widgets::{
        self, Button, Icon, Look,
        direction::{self, Mirrored as _},
    },
};
use crate::{
    lesson::format,
    render::{Palette, Sheet, typeset},
    sandbox::{Activity, Sandbox},
    tr,
};

#[derive(Default)]
pub struct Presenter {
    /// The teacher does the talking, so a step's sentences are off until asked for.
    pub shows_words: bool,
    /// Whether the teacher has put the controls, plots and formulas away, to give the scene the whole width.
    is_scene_alone: bool,
    /// `None` until the teacher chooses, which leaves it to the page.
    wants_rule: Option<bool>,
    pen: Pen,
    /// Whether Esc had something nearer to let go of when the last frame ended.
    was_escape_taken: bool,
}

impl Presenter {
    pub fn clear_drawing(&mut self) {
        self.pen.clear();
        self.wants_rule = None;
    }

    /// Free play has every panel, which would leave a projector little room for the scene.
    pub fn shows_rule(&self, sandbox: &Sandbox) -> bool {
        let last = sandbox.lesson().spec.steps.len() - 1;
        let is_free_play = last > 0 && matches!(sandbox.activity(), Activity::Step(step) if *step == last);
        self.wants_rule.unwrap_or(sandbox.shows(format::Panel::Rule) && (!is_free_play || sandbox.is_edited()))
    }

    pub fn shows_controls(&self, sandbox: &Sandbox) -> bool {
        !self.is_scene_alone && guide::has_more_than_words(sandbox)
    }

    pub fn bar_ui(&mut self, ui: &mut Ui, sandbox: &mut Sandbox, sheet: Option<&Sheet>, playlist: &Playlist) {
        let palette = Palette::of(ui.ctx());
        let (title, (place, count)) = match (playlist.slide(), playlist.current) {
            (Some(slide), Some(index)) => (slide.name.clone(), (index, playlist.document.slides.len())),
            _ => (sandbox.page_title().to_owned(), guide::place(sandbox)),
        };
        let (is_narrow, height) = (ui.available_width() < 720.0, widgets::bar_height(ui, 44.0));
        Panel::top("presenter").exact_size(height).frame(panel_frame(10, 0)).show_mirrored(ui, |ui| {
            ui.horizontal_centered(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                for (icon, action, by) in [(Icon::back(), tr!("present-back"), -1), (Icon::on(), tr!("present-on"), 1)]
                {
                    if Button::icon(icon, &action, Look::Plain).clicked(ui) {
                        requests::send(ui.ctx(), Request::Turn(by));
                    }
                }
                widgets::text_ui(ui, &format!("{}/{count}", place + 1), typeset::regular(13.0), palette.muted);
                ui.with_layout(direction::from_end(Align::Center), |ui| {
                    if Button::icon(Icon::Close, &tr!("present-stop"), Look::Quiet).clicked(ui) {
                        requests::send(ui.ctx(), Request::Present(false));
                    }
                    if !is_narrow {
                        self.tools_ui(ui, sandbox, sheet);
                    }
                    let room = ui.available_rect_before_wrap().shrink2(egui::vec2(6.0, 0.0));
                    widgets::paint_fitted(
                        ui,
                        room,
                        &title,
                        typeset::bold(if is_narrow { 16.0 } else { 21.0 }),
                        palette.strong,
                    );
                    widgets::name(&ui.allocate_rect(room, egui::Sense::hover()), egui::Role::Heading, &title);
                });
            });
        });
        if is_narrow {
            Panel::top("presenter's tools").frame(panel_frame(6, 3)).show(ui, |ui| {
                ui.spacing_mut().item_spacing = egui::vec2(3.0, 3.0);
                let (row, layout) =
                    (egui::vec2(ui.available_width(), height - 6.0), direction::from_end(Align::Center));
                ui.allocate_ui_with_layout(row, layout.with_main_wrap(true), |ui| self.tools_ui(ui, sandbox, sheet));
            });
        }
        if let Some(slide) = playlist.slide().filter(|slide| !slide.caption.is_empty()) {
            Panel::top("caption").frame(panel_frame(16, 6).fill(palette.accent_wash)).show_mirrored(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                for line in slide.caption.lines().take(4) {
                    widgets::text_ui(ui, line, typeset::regular(20.0), palette.strong);
                }
            });
        }
    }

    /// Laid out from the end.
    fn tools_ui(&mut self, ui: &mut Ui, sandbox: &mut Sandbox, sheet: Option<&Sheet>) {
        view_tools::menu_ui(ui, sandbox, sheet);
        self.pen.buttons_ui(ui);

        let shows_rule = self.shows_rule(sandbox);
        hiding::menu_ui(ui, sandbox, shows_rule);
        if Button::new(&tr!("present-rule"), Look::Chip(shows_rule)).clicked(ui) {
            self.wants_rule = Some(!shows_rule);
        }
        self.shows_words ^= Button::new(&tr!("present-words"), Look::Chip(self.shows_words)).clicked(ui);
        if guide::has_more_than_words(sandbox) && !sandbox.lesson().is_scratchpad() {
            let is_shown = self.shows_words || !self.is_scene_alone;
            if Button::new(&tr!("present-panel"), Look::Chip(is_shown)).clicked(ui) {
                (self.is_scene_alone, self.shows_words) = (is_shown, false);
            }
        }
        // It comes last, so that nothing moves when it appears.
        if !sandbox.hidden().is_empty() && Button::new(&tr!("reveal"), Look::Primary).clicked(ui) {
            sandbox.reveal_all();
        }
    }

    /// Goes over everything else. `stage` is all that can be drawn on.
    pub fn overlay_ui(&mut self, ui: &Ui, stage: Rect) {
        let ctx = ui.ctx();
        if ui.input(|input| input.key_pressed(Key::Escape)) && !self.was_escape_taken && !self.pen.put_down() {
            requests::send(ctx, Request::Present(false));
        }
        let has_window = ctx.memory(|memory| {
            memory.areas().top_layer_id(egui::Order::Middle).is_some_and(|layer| memory.areas().is_visible(&layer))
        });
        self.was_escape_taken =
            Popup::is_any_open(ctx) || has_window || ctx.memory(|memory| memory.focused().is_some());
        self.pen.show_ui(ctx, stage);
    }
}
