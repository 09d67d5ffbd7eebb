//! A class's marks: students against tasks, and what went wrong most in each task.

use std::time::Duration;

use egui::{Align, Align2, CentralPanel, CursorIcon, Panel, Rect, Role, ScrollArea, Sense, Stroke, Ui, vec2};
use web_time::Instant;

use super::answers::Answers;
use crate::{
    app::{
        requests::{self, Request},
        theme::panel_frame,
        widgets::{
            self, Button, Icon, Look,
            direction::{self, Mirrored as _},
        },
    },
    export, files,
    render::{Palette, typeset},
    sandbox::homework::{Class, Marks, Row, Standing, Tally},
    tr,
};

/// How much of each frame marking may take. Only a progress bar is moving meanwhile.
const SLICE: Duration = Duration::from_millis(50);
const ROW_HEIGHT: f32 = 30.0;
const ID_WIDTH: f32 = 120.0;
const NAME_WIDTH: f32 = 180.0;
const TASK_WIDTH: f32 = 30.0;
const TOTAL_WIDTH: f32 = 64.0;
const LEAST_FEEDBACK_WIDTH: f32 = 220.0;
const MOST_MISTAKES_SHOWN: usize = 3;

pub struct MarksView {
    pub class: Class,
    /// One a task, worked out when marking ends.
    tallies: Vec<Tally>,
    /// Those of the row that was clicked, which take the tallies' place.
    answers: Option<Answers>,
}

/// Where the columns fall in one row of the table.
struct Cells {
    id: Rect,
    name: Rect,
    tasks: Vec<Rect>,
    total: Rect,
    feedback: Rect,
}

impl Cells {
    fn least_width(tasks: usize) -> f32 {
        ID_WIDTH + NAME_WIDTH + tasks as f32 * TASK_WIDTH + TOTAL_WIDTH + LEAST_FEEDBACK_WIDTH
    }

    fn of(row: Rect, tasks: usize) -> Self {
        let mut rest = row;
        let mut take = |width: f32| {
            let cell = direction::inset(rest, 0.0, rest.width() - width);
            rest = direction::inset(rest, width, 0.0);
            cell
        };
        let padded = |cell: Rect| cell.shrink2(vec2(8.0, 0.0));
        let (id, name) = (padded(take(ID_WIDTH)), padded(take(NAME_WIDTH)));
        let tasks = (0..tasks).map(|_| take(TASK_WIDTH)).collect();
        Self { id, name, tasks, total: take(TOTAL_WIDTH), feedback: padded(rest) }
    }
}

impl MarksView {
    pub fn of(class: Class) -> Self {
        Self { class, tallies: Vec::new(), answers: None }
    }

    pub fn show_ui(&mut self, ui: &mut Ui) {
        let started = Instant::now();
        while started.elapsed() < SLICE && self.class.step() {
            (self.tallies, self.answers) = (Vec::new(), None);
        }
        let marks = self.class.marks();
        Panel::top("marks bar").frame(panel_frame(16, 10)).show_mirrored(ui, |ui| bar_ui(ui, marks));
        if let Some(marks) = marks.filter(|marks| marks.students() > 0 || self.answers.is_some()) {
            if self.tallies.is_empty() {
                self.tallies = (0..marks.tasks.len()).map(|task| marks.tally(task)).collect();
            }
            // A line of a rule needs more room than a tally.
            let (share, most) = if self.answers.is_some() { (0.36, 520.0) } else { (0.24, 340.0) };
            let width = (ui.available_width() * share).clamp(220.0, most).round();
            let panel = match ui.available_width() < Cells::least_width(0) {
                true => Panel::bottom("marks by task").exact_size((ui.available_height() * 0.4).round()),
                false => direction::end_panel("marks by task").exact_size(width),
            };
            panel.resizable(false).frame(panel_frame(14, 8)).show_mirrored(ui, |ui| {
                let clear_of_bar = egui::Margin { right: 6, ..Default::default() };
                let area = ScrollArea::vertical().id_salt(self.answers.is_some()).auto_shrink(false);
                area.content_margin(clear_of_bar).show(ui, |ui| match &self.answers {
                    Some(answers) if answers.show_ui(ui, marks) => self.answers = None,
                    Some(_) => {}
                    None => tallies_ui(ui, marks, &self.tallies),
                });
            });
        }
        CentralPanel::default().frame(panel_frame(12, 8)).show(ui, |ui| match marks {
            Some(marks) if !marks.rows.is_empty() => {
                let chosen = self.answers.as_ref().map(|answers| answers.row);
                if let Some(row) = table_ui(ui, marks, chosen) {
                    self.answers = (chosen != Some(row)).then(|| Answers::of(marks, row));
                    ui.ctx().request_repaint();
                }
            }
            Some(_) => {
                widgets::card_ui(ui, &tr!("marks-empty"), Palette::of(ui.ctx()).accent_ink, |ui| {
                    widgets::sentence_ui(ui, &tr!("marks-empty-help"), Palette::of(ui.ctx()).text)
                });
            }
            None => {
                widgets::sentence_ui(ui, &tr!("marks-busy"), Palette::of(ui.ctx()).text);
                widgets::progress_ui(ui, &tr!("marks-busy"), Some(self.class.progress()));
                ui.ctx().request_repaint();
            }
        });
    }
}

fn bar_ui(ui: &mut Ui, marks: Option<&Marks>) {
    let title = tr!("marks-title", title = super::title_or_default(marks.map_or("", |marks| &marks.title)));
    let (marks, is_compact) = (marks.filter(|marks| marks.students() > 0), widgets::is_compact(ui.ctx()));
    ui.with_layout(direction::from_end(Align::Min), |ui| {
        if Button::icon(Icon::Close, &tr!("marks-close"), Look::Plain).clicked(ui) {
            requests::send(ui.ctx(), Request::Gallery);
        }
        if let Some(marks) = marks
            && Button::new(&tr!("marks-save"), Look::Primary).clicked(ui)
        {
            let (name, bytes) = (files::name_from(&title, "csv"), export::marks::csv(marks));
            requests::send(ui.ctx(), Request::Save { name, bytes });
        }
        if Button::new(&tr!("marks-add"), if marks.is_some() { Look::Plain } else { Look::Primary }).clicked(ui) {
            requests::send(ui.ctx(), Request::Pick(None));
        }
        if !is_compact {
            direction::column(ui, |ui| heading_ui(ui, &title, marks));
        }
    });
    if is_compact {
        heading_ui(ui, &title, marks);
    }
}

fn heading_ui(ui: &mut Ui, title: &str, marks: Option<&Marks>) {
    let palette = Palette::of(ui.ctx());
    ui.spacing_mut().item_spacing.y = 2.0;
    widgets::text_ui(ui, title, typeset::bold(18.0), palette.strong);
    let Some(marks) = marks else { return };
    let against = match &marks.teachers_file {
        Some(file) => tr!("marks-against-teacher", file = file),
        None => tr!("marks-against-most"),
    };
    let flagged = marks.rows.iter().filter(|row| !row.notes.is_empty()).count();
    let counts = tr!("marks-counts", students = marks.students(), flagged = flagged);
    widgets::sentence_ui(ui, &format!("{counts} {against}"), palette.muted);
}

fn tallies_ui(ui: &mut Ui, marks: &Marks, tallies: &[Tally]) {
    let (palette, students) = (Palette::of(ui.ctx()), marks.students());
    widgets::heading_ui(ui, &tr!("marks-by-task"));
    ui.add_space(2.0);
    for (number, (task, tally)) in (1..).zip(marks.tasks.iter().zip(tallies)) {
        widgets::well(ui).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            let title = tr!("marks-task", number = number, name = task.name);
            widgets::text_ui(ui, &title, typeset::bold(13.5), palette.strong);
            let passed = tr!("marks-passed", passed = tally.passed, students = students);
            widgets::progress_ui(ui, &title, Some(tally.passed as f32 / students as f32));
            widgets::sentence_ui(ui, &passed, palette.text);
            for (mistake, count) in tally.mistakes.iter().take(MOST_MISTAKES_SHOWN) {
                widgets::sentence_ui(ui, &tr!("marks-mistake", mistake = mistake, count = count), palette.warning);
            }
        });
    }
}

/// Returns the row that was clicked.
fn table_ui(ui: &mut Ui, marks: &Marks, chosen: Option<usize>) -> Option<usize> {
    let width = ui.available_width().max(Cells::least_width(marks.tasks.len()));
    // What needs the teacher's eye comes first.
    let (mut rows, mut clicked): (Vec<usize>, _) = ((0..marks.rows.len()).collect(), None);
    rows.sort_by_key(|&row| marks.rows[row].notes.is_empty());
    ScrollArea::horizontal().auto_shrink(false).stick_to_right(direction::is_mirrored()).show(ui, |ui| {
        ui.set_width(width);
        ui.spacing_mut().item_spacing.y = 0.0;
        header_ui(ui, marks);
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, rows.len(), |ui, shown| {
            for (place, row) in shown.map(|place| (place, rows[place])) {
                if row_ui(ui, marks, &marks.rows[row], place % 2 == 0, chosen == Some(row)) {
                    clicked = Some(row);
                }
            }
        });
    });
    clicked
}

fn header_ui(ui: &mut Ui, marks: &Marks) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
    let (cells, font, color) = (Cells::of(rect, marks.tasks.len()), typeset::bold(12.0), Palette::of(ui.ctx()).muted);
    for (cell, id) in [(cells.id, "column-id"), (cells.name, "column-name"), (cells.feedback, "column-feedback")] {
        widgets::paint_fitted(ui, cell, &tr!(id), font.clone(), color);
    }
    for (number, (cell, task)) in (1_u32..).zip(cells.tasks.iter().zip(&marks.tasks)) {
        widgets::paint_text(ui, cell.center(), Align2::CENTER_CENTER, &number.to_string(), font.clone(), color);
        widgets::tooltip(ui.interact(*cell, ui.scope_id().with(("task", number)), Sense::hover()), &task.name);
    }
    widgets::paint_text(ui, cells.total.center(), Align2::CENTER_CENTER, &tr!("column-total"), font, color);
}

/// Says whether it was clicked.
fn row_ui(ui: &mut Ui, marks: &Marks, row: &Row, is_shaded: bool, is_chosen: bool) -> bool {
    let palette = Palette::of(ui.ctx());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    let fills = [(is_chosen, palette.accent_wash), (response.hovered(), palette.raised), (is_shaded, palette.well)];
    if let Some((_, fill)) = fills.into_iter().find(|(applies, _)| *applies) {
        ui.painter().rect_filled(rect, 5.0, fill);
    }
    let (cells, font, feedback) = (Cells::of(rect, marks.tasks.len()), typeset::regular(13.0), marks.feedback(row));
    let name = if row.name.is_empty() { &row.file } else { &row.name };
    widgets::paint_fitted(ui, cells.id, &row.id, font.clone(), palette.text);
    widgets::paint_fitted(ui, cells.name, name, font.clone(), palette.strong);
    for (cell, outcome) in cells.tasks.iter().zip(row.outcomes.iter().flatten()) {
        match outcome.standing {
            Standing::Passed => Icon::Tick.paint(ui.painter(), cell.center(), 0.95, palette.good),
            Standing::Wrong => Icon::Close.paint(ui.painter(), cell.center(), 0.9, palette.bad),
            Standing::Unanswered => {
                _ = ui.painter().circle_stroke(cell.center(), 3.5, Stroke::new(1.3, palette.muted));
            }
        }
    }
    let total = row.total().map(|done| tr!("homework-score", done = done, all = marks.tasks.len())).unwrap_or_default();
    widgets::paint_text(ui, cells.total.center(), Align2::CENTER_CENTER, &total, typeset::bold(13.0), palette.strong);
    let room =
        if row.outcomes.is_some() { cells.feedback } else { direction::inset(rect, ID_WIDTH + NAME_WIDTH + 8.0, 8.0) };
    let color = if row.notes.is_empty() { palette.muted } else { palette.warning };
    widgets::paint_fitted(ui, room, &feedback, font, color);
    widgets::name(&response, Role::Row, &[row.id.as_str(), name, &total, &feedback].join(" · "));
    widgets::focus_ring(ui, &response, rect.shrink(2.0), 5.0);
    let help = tr!("marks-row-help", feedback = feedback, file = row.file);
    widgets::tooltip(response.on_hover_cursor(CursorIcon::PointingHand), &help).clicked()
}
