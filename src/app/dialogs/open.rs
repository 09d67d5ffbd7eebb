//! Opening a file, a link or a playlist that was kept.

use egui::{Align, Ui};

use crate::{
    app::{
        requests::{self, Request},
        widgets::{self, Button, Field, Icon, Look, direction},
    },
    render::Palette,
    sandbox::{document::Heading, link, shelf::Shelf},
    tr,
};

#[derive(Default)]
pub struct Open {
    link: String,
    /// Read when the dialog opens.
    kept: Option<Vec<(String, Heading)>>,
    /// The playlist whose bin has been pressed once.
    doomed: Option<String>,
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

        let kept = self.kept.take().unwrap_or_else(|| shelf.list());
        if !kept.is_empty() {
            widgets::heading_ui(ui, &tr!("open-kept"));
        }
        ui.spacing_mut().item_spacing.y = 1.0;
        let is_removed = kept.iter().filter(|(name, heading)| self.kept_ui(ui, name, heading, shelf)).count() > 0;
        self.kept = (!is_removed).then_some(kept);
    }

    /// Says whether it was deleted.
    fn kept_ui(&mut self, ui: &mut Ui, name: &str, heading: &Heading, shelf: &Shelf) -> bool {
        let size = egui::vec2(ui.available_width(), widgets::target(ui, 28.0));
        let row = ui.allocate_ui_with_layout(size, direction::from_end(Align::Center), |ui| {
            let mut is_removed = false;
            if self.doomed.as_deref() == Some(name) {
                is_removed = Button::new(&tr!("open-delete-sure"), Look::Option(true)).clicked(ui);
            } else if Button::icon(Icon::Bin, &tr!("open-delete"), Look::Quiet).clicked(ui) {
                self.doomed = Some(name.to_owned());
            }
            if widgets::link_row_ui(ui, &heading.label(), false).clicked() {
                leave_for(ui, Request::Kept(name.to_owned()));
            }
            is_removed
        });
        if row.inner {
            shelf.remove(name).unwrap_or_else(|trouble| requests::send(ui.ctx(), Request::Trouble(trouble)));
        }
        row.inner
    }
}
