//! The dialogs. One is open at a time, over a scene that holds still.

mod export;
mod open;
mod share;

use egui::{Align, Frame, Id, Modal, ScrollArea, Ui};
pub use export::Export;
pub use open::Open;
pub use share::Share;

use super::{
    App,
    widgets::{self, Button, Icon, Look, direction},
};
use crate::{
    render::{Palette, typeset},
    tr,
};

pub enum Dialog {
    Share(Box<Share>),
    /// Its state is the app's, since a job cannot travel in a request.
    Export,
    Open(Open),
}

impl App {
    pub(super) fn dialog_ui(&mut self, ui: &Ui) {
        let Some(mut dialog) = self.dialog.take() else { return };
        let (title, width) = match dialog {
            Dialog::Share(_) => (tr!("share-title"), 680.0_f32),
            Dialog::Export => (tr!("export-title"), 680.0),
            Dialog::Open(_) => (tr!("open-title"), 460.0),
        };
        let (margin, gap) = if widgets::is_compact(ui.ctx()) { (12, 7.0) } else { (18, 12.0) };
        let room = ui.ctx().content_rect().shrink(f32::from(margin) + gap);
        let frame = Frame::popup(ui.style()).inner_margin(margin).corner_radius(12);
        let id = Id::unique(("dialog", &title));
        let modal = Modal::new(id).area(Modal::default_area(id).layout(direction::downwards())).frame(frame).show(
            ui.ctx(),
            |ui| {
                ui.set_width(width.min(room.width()));
                ui.horizontal(|ui| {
                    let heading = widgets::text_ui(ui, &title, typeset::bold(18.0), Palette::of(ui.ctx()).strong);
                    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| node.set_label(title.clone()));
                    widgets::name(&heading, egui::Role::Heading, &title);
                    ui.with_layout(direction::from_end(Align::Center), |ui| {
                        if Button::icon(Icon::Close, &tr!("close"), Look::Quiet).clicked(ui) {
                            ui.close();
                        }
                    });
                });
                let sandbox = self.open.as_mut().map(|view| &mut view.sandbox);
                let body =
                    ScrollArea::vertical().max_height(room.height() - 50.0).min_scrolled_height(room.height() - 50.0);
                // A dialog on a small screen scrolls, and the bar needs a strip of its own.
                let right = if widgets::is_compact(ui.ctx()) { 8 } else { 0 };
                body.content_margin(egui::Margin { right, ..Default::default() }).show(ui, |ui| {
                    match (&mut dialog, sandbox) {
                        (Dialog::Share(share), Some(sandbox)) => {
                            share.show_ui(ui, sandbox, &mut self.store, self.desk.address())
                        }
                        (Dialog::Export, Some(sandbox)) => {
                            self.export.show_ui(ui, sandbox, self.playlist.slide(), self.gpu.as_ref())
                        }
                        (Dialog::Open(open), _) => open.show_ui(ui, &self.store.shelf),
                        (_, None) => ui.close(),
                    }
                });
            },
        );
        // Asking uses up the press of Esc, so it can be asked only once.
        if modal.should_close() {
            self.export.close();
        } else {
            self.dialog = Some(dialog);
        }
    }
}
