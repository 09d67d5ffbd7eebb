//! Sharing the scene as a link, a QR code or a file.

use egui::{Color32, ColorImage, Rect, Role, Sense, TextureHandle, TextureOptions, Ui, Vec2, emath::GuiRounding as _};
use qrcode::{EcLevel, QrCode};

use crate::{
    app::{
        requests::{self, Request},
        widgets::{self, Button, Field, Look, direction},
    },
    msg,
    render::{Palette, typeset},
    sandbox::{
        Sandbox,
        document::Document,
        link,
        progress::{Change, Store},
    },
    text::Message,
    tr,
};

/// The white border that a scanner needs, in the code's own squares.
const QUIET_ZONE: usize = 4;
const CODE_SIDE: f32 = 290.0;

pub struct Share {
    name: String,
    /// Taken as the dialog opened, since the scene may be playing behind it.
    scene: Result<Document, Message>,
    link: Result<String, Message>,
    /// With the link that it shows.
    code: Option<(String, TextureHandle)>,
    is_code_large: bool,
}

impl Share {
    pub fn of(sandbox: &Sandbox) -> Self {
        let name = sandbox.page_title().to_owned();
        let scene = Document::of_scene(sandbox, &name);
        let link = scene.as_ref().map_err(Message::clone).and_then(|scene| link::of_scene(scene, link::NO_BASE));
        Self { name, scene, link, code: None, is_code_large: false }
    }

    /// `own_address` is the web app's, when this is the web app.
    pub fn show_ui(&mut self, ui: &mut Ui, sandbox: &Sandbox, store: &mut Store, own_address: Option<String>) {
        let base = own_address.clone().unwrap_or_else(|| store.progress().web_address.clone());
        let link = self.link.clone().and_then(|link| link::rebase(&link, &base));
        if let Some(link) = link.as_ref().ok().filter(|_| self.is_code_large) {
            let side = ui.available_width().min(ui.ctx().content_rect().height() - 130.0);
            ui.vertical_centered(|ui| self.code_ui(ui, link, side));
            return;
        }
        let is_wide = ui.available_width() > 2.0 * CODE_SIDE;
        let layout = if is_wide { direction::from_start(egui::Align::Min) } else { *ui.layout() };
        ui.with_layout(layout, |ui| {
            if let Ok(link) = &link {
                let side = if is_wide { CODE_SIDE } else { ui.available_width() };
                self.code_ui(ui, link, side.min(ui.ctx().content_rect().height() - 100.0));
                ui.add_space(10.0);
            }
            direction::column(ui, |ui| {
                link_ui(ui, &link);
                if own_address.is_none() && self.link.is_ok() {
                    address_ui(ui, store);
                }
                self.file_ui(ui, sandbox);
            });
        });
    }

    fn code_ui(&mut self, ui: &mut Ui, link: &str, side: f32) {
        self.code.take_if(|(shown, _)| shown != link);
        let (_, texture) = self.code.get_or_insert_with(|| {
            (link.to_owned(), ui.ctx().load_texture("QR code", code_image(link), TextureOptions::NEAREST))
        });
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
        widgets::name(&response, Role::Button, &tr!("share-code"));
        // Each square is a whole number of pixels, or a camera would see some thin and some fat.
        let (squares, scale) = (texture.resolution_vec2(), ui.pixels_per_point());
        let even = Rect::from_center_size(rect.center(), squares * (side * scale / squares.x).floor() / scale);
        ui.painter().rect_filled(rect, 8.0, Color32::WHITE);
        let whole = Rect::from_min_size(egui::Pos2::ZERO, Vec2::splat(1.0));
        let placed = Rect::from_min_size(even.min.round_to_pixels(scale), even.size());
        ui.painter().image(texture.id(), placed, whole, Color32::WHITE);
        widgets::focus_ring(ui, &response, rect, 8.0);
        self.is_code_large ^= widgets::tooltip(response, &tr!("share-code")).clicked();
    }

    fn file_ui(&mut self, ui: &mut Ui, sandbox: &Sandbox) {
        let Ok(scene) = &mut self.scene else { return };
        widgets::heading_ui(ui, &tr!("share-file"));
        Field::new(&tr!("scene-name"), &mut self.name).show(ui);
        ui.horizontal_wrapped(|ui| {
            let mut chosen = None;
            if Button::new(&tr!("share-save"), if self.link.is_ok() { Look::Plain } else { Look::Primary }).clicked(ui)
            {
                (scene.title, scene.slides[0].name) = (self.name.clone(), self.name.clone());
                chosen = Some(scene.clone());
            }
            let lesson = sandbox.lesson();
            if !lesson.source.is_built_in() && Button::new(&tr!("share-pack"), Look::Plain).clicked(ui) {
                chosen = Some(Document::pack(lesson.title(), vec![lesson.clone()]));
            }
            if let Some(document) = chosen {
                requests::send(ui.ctx(), Request::save(&document));
            }
        });
    }
}

fn link_ui(ui: &mut Ui, link: &Result<String, Message>) {
    let palette = Palette::of(ui.ctx());
    widgets::heading_ui(ui, &tr!("share-link"));
    let link = match link {
        Ok(link) => link,
        Err(why_not) => return drop(widgets::sentence_ui(ui, &why_not.to_string(), palette.text)),
    };
    let (rect, response) = ui.allocate_exact_size(egui::vec2(ui.available_width(), 30.0), Sense::hover());
    widgets::name(&response, Role::Label, link);
    ui.painter().rect_filled(rect, 6.0, palette.well);
    widgets::paint_fitted(ui, rect.shrink2(egui::vec2(8.0, 0.0)), link, typeset::mono(12.0), palette.text);
    if Button::new(&tr!("share-copy"), Look::Primary).clicked(ui) {
        ui.ctx().copy_text(link.clone());
        requests::send(ui.ctx(), Request::Tell(msg!("share-copied")));
    }
}

fn address_ui(ui: &mut Ui, store: &mut Store) {
    let mut address = store.progress().web_address.clone();
    if Field::new(&tr!("share-address"), &mut address).show(ui).changed() {
        store.change(Change::WebAddress(address));
    }
    widgets::sentence_ui(ui, &tr!("share-address-help"), Palette::of(ui.ctx()).muted);
}

fn code_image(link: &str) -> ColorImage {
    let code = QrCode::with_error_correction_level(link, EcLevel::L).expect("the longest link fits in a QR code");
    let mut image = ColorImage::filled([code.width() + 2 * QUIET_ZONE; 2], Color32::WHITE);
    for (index, color) in code.to_colors().into_iter().enumerate() {
        image[(index % code.width() + QUIET_ZONE, index / code.width() + QUIET_ZONE)] =
            color.select(Color32::BLACK, Color32::WHITE);
    }
    image
}
