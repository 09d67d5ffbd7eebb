//! The fighter's data beside the field: its frames, its file and its table.

use glam::{Vec2, vec2};

use super::{loaded, picture, quad};
use crate::{
    draw::{Area, Ink, Pane, Sprite, Table},
    import::{
        objects::{GameObject, Kind},
        sheet,
    },
    rule::{Value, Values},
    text::number,
    tr,
};

/// How much of the scene's width a column beside the field takes.
pub(super) const COLUMN: f32 = 0.17;
const COLUMN_ROWS: usize = 6;
const ROW: f32 = 1.45;

fn column(left: f32, title: String) -> Pane {
    let frame = Area::new([-1.0, -1.0], [1.0, COLUMN_ROWS as f32 * ROW - 0.5]);
    Pane { is_fixed: true, ..Pane::page(Area::new([left, 0.0], [left + COLUMN, 0.88]), frame, title) }
}

fn cell(row: usize) -> Area {
    Area::around(vec2(0.15, row as f32 * ROW), Vec2::splat(1.15))
}

fn number_cell(pane: &mut Pane, row: usize, number: usize, ink: Ink) {
    pane.text(vec2(-0.75, cell(row).center().y), 0.42, number.to_string(), ink);
}

/// The six pictures. The one on show has a bar under it that fills as the counter rises.
pub(super) fn frames_pane(values: &Values) -> Pane {
    let (mut pane, sheet) = (column(1.0 - COLUMN, tr!("fighter-frames")), sheet::get("fighter-frames"));
    for frame in 0..sheet.frames.len() {
        let (area, is_shown) = (cell(frame), frame == values.number("frame") as usize);
        pane.fill(area.corners(), if is_shown { Ink::Yellow } else { Ink::Neutral }, 0.12);
        pane.sprite(Sprite { opacity: if is_shown { 1.0 } else { 0.6 }, ..sheet.sprite(frame, area.corners_y_down()) });
        number_cell(&mut pane, frame, frame, if is_shown { Ink::Yellow } else { Ink::Neutral });
        if is_shown {
            pane.outline(&area.corners(), Ink::Yellow.pen(2.0));
            let share = (values.number("frame_counter") + 1.0) / (values.number("frame_delay").floor() + 1.0);
            let bar = Area::new([area.min.x, area.max.y + 0.07], [area.max.x, area.max.y + 0.19]);
            pane.fill(bar.filled_to(share).corners(), Ink::Teal, 1.0);
        }
    }
    pane
}

/// The last few objects that were loaded, and a line where the file ends.
pub(super) fn file_pane(file: &[GameObject], values: &Values) -> Pane {
    let objects: Vec<_> = loaded(file, values).enumerate().collect();
    let mut pane = column(0.0, tr!("fighter-loaded", count = objects.len()));
    let last_few = &objects[objects.len().saturating_sub(COLUMN_ROWS - 1)..];
    for (row, &(slot, object)) in last_few.iter().enumerate() {
        let is_phantom = slot >= file.len();
        // The end of the file has a row to itself.
        let row = row + usize::from(is_phantom);
        let (area, size) = (cell(row), object.bounds().size().max(Vec2::ONE));
        let ink = if is_phantom { Ink::Red } else { Ink::Neutral };
        pane.fill(area.corners(), ink, 0.12);
        pane.sprite(picture(object, Area::around(area.center(), size / size.max_element()).corners_y_down()));
        number_cell(&mut pane, row, slot + 1, ink);
        if is_phantom {
            pane.outline(&area.corners(), ink.pen(2.0).dashed());
        }
    }
    if objects.len() >= file.len() {
        let y = cell(last_few.iter().filter(|(slot, _)| *slot < file.len()).count()).center().y;
        pane.line([vec2(-0.9, y - 0.3), vec2(0.9, y - 0.3)], Ink::Strong.pen(1.5).dashed());
        pane.text(vec2(0.0, y), 0.34, tr!("fighter-end-of-file"), Ink::Strong);
    }
    pane
}

/// Fields go by their names in an object file.
pub(super) fn table(values: &Values) -> Table {
    let field = |name: &str| [name.to_owned(), number::format(values.number(name), 1)];
    let corner = |(index, at): (usize, Vec2)| [format!("x{0} y{0}", index + 1), Value::from(at).show(Some(0))];
    let corners = quad(values).corners().into_iter().enumerate().map(corner);
    let left = [["type".to_owned(), (Kind::Fighter as u32).to_string()]].into_iter().chain(corners);
    let left = left.chain([field("x_step")]);
    let right = ["frame", "frame_delay", "frame_counter", "power", "destruct", "y_step"].map(field);
    let header = [tr!("fighter-field"), tr!("fighter-value"), tr!("fighter-field"), tr!("fighter-value")];
    Table {
        title: tr!("fighter-table"),
        header: header.map(|name| (name, Ink::Neutral)).to_vec(),
        rows: left.zip(right).map(|(left, right)| [left, right].concat()).collect(),
        caption: tr!("fighter-table-caption"),
    }
}
