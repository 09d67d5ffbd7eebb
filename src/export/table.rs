//! CSV that a spreadsheet opens as it was meant.

use std::borrow::Cow;

use indexmap::IndexSet;

use super::{job::Pace, reel::Reel};
use crate::{
    rule::{Value, Values},
    text::Message,
};

/// Someone's words as a cell. The apostrophe keeps a spreadsheet from running a name such as `=1+1` as a formula.
pub fn text_cell(text: &str) -> Cow<'_, str> {
    let is_formula = text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{text}").into() } else { text.into() }
}

/// Rows of equal length as a file. Where it is not all ASCII it has a byte-order mark, without which Excel garbles it.
pub fn csv<Cell: AsRef<str>>(rows: impl IntoIterator<Item = impl IntoIterator<Item = Cell>>) -> Vec<u8> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        let record: csv::StringRecord = row.into_iter().collect();
        writer.write_record(&record).expect("every row has the same columns");
    }
    let mut bytes = writer.into_inner().expect("memory takes any row");
    if !bytes.is_ascii() {
        bytes.splice(..0, "\u{feff}".bytes());
    }
    bytes
}

/// A column's name and its cell, for each number in the values. An undefined number is an empty cell.
pub fn cells(values: &Values) -> impl Iterator<Item = (String, String)> {
    values.iter().flat_map(|(name, value)| cells_of(name, value))
}

fn cells_of(name: &str, value: &Value) -> Vec<(String, String)> {
    let number = |number: f32| if number.is_finite() { number.to_string() } else { String::new() };
    match value {
        Value::List(items) => {
            items.iter().enumerate().flat_map(|(index, item)| cells_of(&format!("{name}[{index}]"), item)).collect()
        }
        Value::Vec2(_) | Value::Vec3(_) | Value::Vec4(_) => "xyzw"
            .chars()
            .zip(value.components())
            .map(|(axis, part)| (format!("{name}.{axis}"), number(part)))
            .collect(),
        Value::Number(single) => vec![(name.to_owned(), number(*single))],
        Value::Integer(whole) => vec![(name.to_owned(), whole.to_string())],
        other => vec![(name.to_owned(), text_cell(&other.show(None)).into_owned())],
    }
}

pub(super) async fn by_tick(mut reel: Reel, pace: &Pace) -> Result<Vec<u8>, Message> {
    // A `let` in a branch exists on some ticks only, so the columns are not all known until the end.
    let mut columns = IndexSet::from(["tick".to_owned()]);
    let mut rows = Vec::new();
    for tick in reel.ticks.clone() {
        let mut row = Vec::new();
        for (name, cell) in cells(&reel.wind_to(tick, pace).await?.readouts()?) {
            let column = columns.insert_full(name).0;
            row.resize(columns.len(), String::new());
            row[column] = cell;
        }
        // A record is one block of bytes, which is a fraction of the size of a string for each cell.
        rows.push(csv::StringRecord::from(row));
    }
    let header: csv::StringRecord = columns.iter().collect();
    let padded =
        [&header].into_iter().chain(&rows).map(|row| row.iter().chain(std::iter::repeat("")).take(header.len()));
    Ok(csv(padded))
}
