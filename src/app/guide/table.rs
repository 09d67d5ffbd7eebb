//! A scene's live table, such as a vertex buffer.

use egui::{Align2, Rect, Role, Sense, Ui, pos2, vec2};

use crate::{
    app::{linked, widgets},
    draw::{Ink, Table},
    render::{Palette, typeset},
};

const ROW_HEIGHT: f32 = 19.0;

pub fn show_ui(ui: &mut Ui, table: &Table) {
    let palette = Palette::of(ui.ctx());
    widgets::maths_heading_ui(ui, &table.title);
    widgets::well(ui).inner_margin(8).show(ui, |ui| {
        let (rect, response) = ui.allocate_exact_size(
            vec2(ui.available_width(), ROW_HEIGHT * (table.rows.len() + 1) as f32),
            Sense::hover(),
        );
        widgets::name(
            &response,
            Role::Table,
            &table.rows.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join("; "),
        );
        let cells =
            |column: usize| [&table.header[column].0].into_iter().chain(table.rows.iter().map(move |row| &row[column]));
        let characters = |column| cells(column).map(|cell| cell.chars().count()).max().unwrap_or(0) as f32 + 1.0;
        let character_width = rect.width() / (0..table.header.len()).map(characters).sum::<f32>();
        let font = typeset::mono((character_width / 0.6).min(12.0).floor());

        let mut left = rect.left();
        for (column, &(_, ink)) in table.header.iter().enumerate() {
            let area = Rect::from_x_y_ranges(left..=left + characters(column) * character_width, rect.y_range());
            left = area.right();
            if linked::lit(ui.ctx()) == Some(ink) {
                ui.painter().rect_filled(area, 0.0, palette.ink(ink).gamma_multiply(0.14));
            }
            linked::hover(ui.ctx(), ui.rect_contains_pointer(area).then_some(ink));
            for (row, cell) in cells(column).enumerate() {
                let color = if ink == Ink::Neutral && row > 0 { palette.text } else { palette.ink(ink) };
                let at = pos2(area.right() - 3.0, rect.top() + (row as f32 + 0.5) * ROW_HEIGHT);
                widgets::paint_text(ui, at, Align2::RIGHT_CENTER, cell, font.clone(), color);
            }
        }
        ui.painter().hline(rect.x_range(), rect.top() + ROW_HEIGHT, (1.0, palette.faint));
    });
    widgets::sentence_ui(ui, &table.caption, palette.muted);
}
