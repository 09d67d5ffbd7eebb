//! Opening a file, a link, or a pack or a playlist that was kept, and starting a lesson of one's own.

use egui::{Align, Ui};

use crate::{
    app::{
        requests::{self, Request},
        widgets::{self, Button, Field, Icon, Look, direction},
    },
    export::starter,
    render::Palette,
    sandbox::{homework::ZIP, link, shelf::Shelf},
    tr,
};

#[derive(Default)]
pub struct Open {
    link: String,
    /// Read when the dialog opens, and again after a deletion.
    kept: Option<Vec<Kept>>,
    /// The one whose bin has been pressed once.
    awaiting_second_press: Option<String>,
}

struct Kept {
    /// In storage.
    name: String,
    label: String,
    is_pack: bool,
}

fn list(shelf: &Shelf) -> Vec<Kept> {
    let packs = shelf.packs().into_iter().map(|name| {
        // A damaged pack is listed too, so that it can be removed.
        let label = shelf.heading(&name).map_or_else(|| name.clone(), |heading| heading.pack_label());
        Kept { name, label, is_pack: true }
    });
    let playlists =
        shelf.list().into_iter().map(|(name, heading)| Kept { name, label: heading.label(), is_pack: false });
    playlists.chain(packs).collect()
}

fn leave_for(ui: &Ui, request: Request) {
    requests::send(ui.ctx(), request);
    ui.close();
}

impl Open {
    pub fn show_ui(&mut self, ui: &mut Ui, shelf: &Shelf) {
        let palette = Palette::of(ui.ctx());
        widgets::heading_ui(ui, &tr!("open-file"));
        widgets::sentence_ui(ui, &tr!("open-file-help"), palette.text);
        if Button::new(&tr!("choose-file"), Look::Primary).clicked(ui) {
            leave_for(ui, Request::Pick(None));
        }

        widgets::heading_ui(ui, &tr!("open-link"));
        let field = Field::new(&tr!("open-link-hint"), &mut self.link).show(ui);
        let is_entered = widgets::is_entered(&field);
        match link::read(&self.link) {
            Ok(_) if Button::new(&tr!("open-link-go"), Look::Primary).clicked(ui) || is_entered => {
                leave_for(ui, Request::Link(self.link.clone()));
            }
            Err(fault) if !self.link.is_empty() => _ = widgets::sentence_ui(ui, &fault.to_string(), palette.bad),
            _ => {}
        }

        let (kept, mut is_stale) = (self.kept.take().unwrap_or_else(|| list(shelf)), false);
        for group in kept.chunk_by(|a, b| a.is_pack == b.is_pack) {
            widgets::heading_ui(ui, &tr!(if group[0].is_pack { "open-packs" } else { "open-kept" }));
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                group.iter().for_each(|kept| is_stale |= self.kept_ui(ui, kept));
            });
        }
        self.kept = (!is_stale).then_some(kept);

        widgets::heading_ui(ui, &tr!("open-starter"));
        widgets::sentence_ui(ui, &tr!("open-starter-help"), palette.text);
        if Button::new(&tr!("open-starter-save"), Look::Plain).clicked(ui) {
            let save = |bytes| Request::Save { name: format!("{}.{ZIP}", starter::FOLDER), bytes };
            requests::send(ui.ctx(), starter::zipped().map_or_else(Request::Trouble, save));
        }
    }

    /// Says whether it was deleted.
    fn kept_ui(&mut self, ui: &mut Ui, Kept { name, label, is_pack }: &Kept) -> bool {
        let (bin, confirmation, removal): (_, _, fn(String) -> Request) = match is_pack {
            true => ("open-remove-pack", "open-remove-pack-sure", Request::RemovePack),
            false => ("open-delete", "open-delete-sure", Request::RemovePlaylist),
        };
        let size = egui::vec2(ui.available_width(), widgets::target(ui, 28.0));
        let row = ui.allocate_ui_with_layout(size, direction::from_end(Align::Center), |ui| {
            let mut is_deleted = false;
            if self.awaiting_second_press.as_ref() == Some(name) {
                is_deleted = Button::new(&tr!(confirmation), Look::Option(true)).clicked(ui);
            } else if Button::icon(Icon::Bin, &tr!(bin), Look::Quiet).clicked(ui) {
                self.awaiting_second_press = Some(name.clone());
            }
            if widgets::link_row_ui(ui, label, false).clicked() {
                leave_for(ui, Request::OpenKept(name.clone()));
            }
            is_deleted
        });
        if row.inner {
            requests::send(ui.ctx(), removal(name.clone()));
        }
        row.inner
    }
}
