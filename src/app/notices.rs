//! What the app has to say by itself: troubles, faults in a lesson's files, good news and work in hand.

use std::collections::BTreeMap;

use egui::{Align, Align2, Area, Color32, Frame, Id, Order, Panel, Response, Ui, vec2};

use super::{
    Unanswered,
    opening::Busy,
    requests::{self, Request},
    theme::panel_frame,
    widgets::{
        self, Button, Icon, Look,
        direction::{self, Mirrored as _},
    },
};
use crate::{render::Palette, text::Message, tr};

const NEWS_S: f64 = 3.0;
const MOST_FAULTS_SHOWN: usize = 3;

#[derive(Default)]
pub struct Notices {
    /// By lesson. They stay until the files are mended, or they are dismissed.
    pub faults: BTreeMap<String, Vec<Message>>,
    /// The troubles that came of the last file opened. They go when the next one arrives.
    pub of_last_file: Vec<Message>,
    pub unanswered: Option<Unanswered>,
    /// With the time at which it was first shown.
    news: Option<(String, Option<f64>)>,
}

/// Says whether it was dismissed.
fn strip_ui(ui: &mut Ui, id: &str, color: Color32, lines: &[String]) -> bool {
    let fill = Palette::of(ui.ctx()).panel.lerp_to_gamma(color, 0.16);
    let strip = Panel::top(id.to_owned()).frame(panel_frame(16, 8).fill(fill)).show_mirrored(ui, |ui| {
        let row = ui.with_layout(direction::from_end(Align::Min), |ui| {
            let is_dismissed = Button::icon(Icon::Close, &tr!("dismiss"), Look::Quiet).clicked(ui);
            direction::column(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.add_space(3.0);
                lines.iter().for_each(|line| drop(widgets::sentence_ui(ui, line, Palette::of(ui.ctx()).strong)));
            });
            is_dismissed
        });
        row.inner
    });
    // egui clips a panel to its height of a frame ago, and a saved file wakes the window for only one frame.
    let (height, key) = (strip.response.rect.height(), Id::unique(("strip height", id)));
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(key, 0.0), height)) != height {
        ui.ctx().request_repaint();
    }
    strip.inner
}

impl Notices {
    pub fn tell(&mut self, news: &Message) {
        (self.news, self.unanswered) = (Some((news.to_string(), None)), None);
    }

    /// A trouble stays in view until it is dismissed.
    pub fn strips_ui(&mut self, ui: &mut Ui, troubles: &mut Vec<Message>) {
        let palette = Palette::of(ui.ctx());
        if troubles.last().is_some_and(|trouble| strip_ui(ui, "trouble", palette.warning, &[trouble.to_string()])) {
            troubles.pop();
        }
        let mut faults = self.faults.values().flatten();
        let mut lines: Vec<String> = faults.by_ref().take(MOST_FAULTS_SHOWN).map(Message::to_string).collect();
        lines.extend(Some(faults.count()).filter(|&more| more > 0).map(|more| tr!("more-faults", count = more)));
        if !lines.is_empty() && strip_ui(ui, "faults", palette.bad, &lines) {
            self.faults.clear();
        }
    }

    /// One card floats over the foot of the window, and over any dialog.
    pub fn floating_ui(&mut self, ui: &Ui, busy: &mut Option<Busy>) {
        let (ctx, now) = (ui.ctx(), ui.input(|input| input.time));
        self.news.take_if(|(_, since)| now - *since.get_or_insert(now) >= NEWS_S);
        let (words, share) = match (&busy, &self.news) {
            (Some(Busy::Replaying(replay)), _) => (tr!("replaying"), Some(replay.progress())),
            (Some(Busy::Loading(name)), _) => (tr!("loading", name = name), None),
            (None, _) if self.unanswered.is_some() => return self.unanswered_ui(ui),
            (None, Some((news, _))) => (news.clone(), None),
            (None, None) => return,
        };
        ctx.request_repaint_after_secs(if busy.is_some() { 0.0 } else { 0.5 });
        card_ui(ui, &words, |ui| {
            if busy.is_some() {
                widgets::progress_ui(ui, &words, share);
            }
            if share.is_some() && Button::new(&tr!("cancel"), Look::Plain).clicked(ui) {
                *busy = None;
            }
        });
    }

    /// Whoever did cancel need not answer it, since it goes at their next click.
    fn unanswered_ui(&mut self, ui: &Ui) {
        let (words, can_save) = match &self.unanswered {
            Some(Unanswered::Save { name, .. }) => (tr!("no-dialog-save", name = name), true),
            _ => (tr!("no-dialog"), false),
        };
        let card = card_ui(ui, &words, |ui| {
            ui.horizontal_wrapped(|ui| {
                if can_save
                    && Button::new(&tr!("no-dialog-save-anyway"), Look::Primary).clicked(ui)
                    && let Some(Unanswered::Save { name, bytes }) = self.unanswered.take()
                {
                    requests::send(ui.ctx(), Request::SaveWithoutAsking { name, bytes });
                }
                if Button::new(&tr!("dismiss"), Look::Plain).clicked(ui) {
                    self.unanswered = None;
                }
            });
        });
        if card.clicked_elsewhere() {
            self.unanswered = None;
        }
    }
}

fn card_ui(ui: &Ui, words: &str, below: impl FnOnce(&mut Ui)) -> Response {
    let area = Area::new(Id::unique("news")).order(Order::Tooltip).anchor(Align2::CENTER_BOTTOM, vec2(0.0, -64.0));
    let shown = area.layout(direction::downwards()).fade_in(false).show(ui.ctx(), |ui| {
        Frame::popup(ui.style()).show(ui, |ui| {
            ui.set_width(280.0);
            widgets::sentence_ui(ui, words, Palette::of(ui.ctx()).strong);
            below(ui);
        });
    });
    shown.response
}
