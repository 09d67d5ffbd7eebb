//! A class's marks as CSV.

use super::table::{self, text_cell};
use crate::{
    sandbox::homework::{Marks, Row, Standing},
    tr,
};

/// Excel shows a longer number with an exponent, and saves it that way.
const MOST_PLAIN_DIGITS: usize = 11;

/// An ID or a name. A spreadsheet would turn `007` into 7, `1e5` into 100000 and `3-4` into a date.
fn exact_cell(text: &str) -> String {
    let is_plain_number =
        text.len() <= MOST_PLAIN_DIGITS && !text.starts_with('0') && text.bytes().all(|byte| byte.is_ascii_digit());
    let looks_numeric = text.contains(char::is_numeric)
        && text.chars().all(|character| character.is_numeric() || " .,:/%$()+-eE".contains(character));
    if looks_numeric && !is_plain_number { format!("'{text}") } else { text_cell(text).into_owned() }
}

/// A task's cell is 1 or 0. A file that could not be marked has empty cells, so that it is not taken for a zero.
pub fn csv(marks: &Marks) -> Vec<u8> {
    let tasks = (1..).zip(&marks.tasks).map(|(number, task)| tr!("marks-task", number = number, name = task.name));
    let columns = ["column-id", "column-name", "column-total", "column-out-of", "column-feedback"];
    let header = columns.into_iter().map(|id| tr!(id)).chain(tasks).chain([tr!("column-file")]).collect();
    let cells = |row: &Row| -> Vec<String> {
        let [total, out_of] =
            row.total().map(|it| [it, marks.tasks.len()].map(|it| it.to_string())).unwrap_or_default();
        let score = |task: usize| {
            let outcome = row.outcomes.as_ref().map(|outcomes| &outcomes[task]);
            outcome.map(|outcome| u8::from(outcome.standing == Standing::Passed).to_string()).unwrap_or_default()
        };
        let first = [exact_cell(&row.id), exact_cell(&row.name), total, out_of, text_cell(&marks.feedback(row)).into()];
        first.into_iter().chain((0..marks.tasks.len()).map(score)).chain([text_cell(&row.file).into()]).collect()
    };
    table::csv([header].into_iter().chain(marks.rows.iter().map(cells)))
}
