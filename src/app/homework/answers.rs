//! One student's answers, beside the marks.

use egui::{Align, Ui};

use crate::{
    app::{
        prose,
        widgets::{self, Button, Icon, Look, direction},
    },
    lesson::{format, marking::Puzzle},
    msg,
    render::{Palette, typeset},
    rule::{Name, Value, Values},
    sandbox::homework::{Answer, Marks, Outcome, Standing, Task},
    text::Message,
    tr,
};

pub struct Answers {
    /// Its place among the marks' rows.
    pub row: usize,
    /// One a task. Some take a run of the scene, so they are worked out once.
    accounts: Vec<Account>,
}

#[derive(Default)]
struct Account {
    sentences: Vec<Message>,
    /// The lines of a rule that the student wrote, each after its number.
    code: Vec<String>,
}

fn listed(values: &Values) -> String {
    values.iter().map(|(name, value)| format!("`{name} = {}`", value.show(Some(3)))).collect::<Vec<_>>().join(", ")
}

impl Account {
    fn of(task: &Task, outcome: &Outcome) -> Self {
        let (lesson, challenge, mut account) = (task.lesson.as_ref(), task.challenge(), Self::default());
        let Some((answer, numbers)) = &outcome.decider else { return account };
        let dealt = numbers.pick(challenge.vary.keys().map(Name::as_str));
        if !matches!(answer, Answer::Rule(_)) && dealt.iter().next().is_some() {
            account.sentences.push(msg!("answers-numbers", numbers = listed(&dealt)));
        }
        match (&challenge.task, answer) {
            (format::Task::Predict(predict), Answer::Guess(guess)) => {
                let show = |value: &Value| match predict.choices.get(value.number().unwrap_or(0.0) as usize) {
                    Some(choice) => lesson.prose.choice(&task.id, choice).to_owned(),
                    None => value.show(Some(3)),
                };
                let truth = predict.answer.value(&Puzzle { lesson, challenge, numbers }.solved_values());
                let truth = truth.as_ref().map(show).unwrap_or_default();
                account.sentences.push(msg!("answers-guess", guess = show(guess), truth = truth));
            }
            (format::Task::Reach(_), Answer::Settings(settings)) => {
                account.sentences.push(msg!("answers-settings", settings = listed(&challenge.allowed(settings))));
            }
            (format::Task::Code(_), Answer::Rule(text)) => {
                let (rule, problem) = (lesson.rule().source(), lesson.compile(text).err());
                let given = challenge.setup.patch.as_ref().map_or(rule.to_owned(), |patch| patch.applied_to(rule));
                let is_worth_showing = |(number, line): &(usize, &str)| {
                    given.lines().all(|given| given.trim() != line.trim())
                        || problem.as_ref().is_some_and(|problem| problem.line == *number)
                };
                let lines = (1..).zip(text.lines()).filter(is_worth_showing);
                account.code = lines.map(|(number, line)| format!("{number:>2}  {}", line.trim())).collect();
                account.sentences.extend(account.code.is_empty().then(|| msg!("answers-no-new-lines")));
                account.sentences.extend(problem.map(Message::from));
            }
            _ => {}
        }
        account
    }
}

impl Answers {
    pub fn of(marks: &Marks, row: usize) -> Self {
        let outcomes = marks.tasks.iter().zip(marks.rows[row].outcomes.iter().flatten());
        Self { row, accounts: outcomes.map(|(task, outcome)| Account::of(task, outcome)).collect() }
    }

    /// Says whether it was closed.
    pub fn show_ui(&self, ui: &mut Ui, marks: &Marks) -> bool {
        let (palette, row) = (Palette::of(ui.ctx()), &marks.rows[self.row]);
        let heading = ui.with_layout(direction::from_end(Align::Min), |ui| {
            let is_closed = Button::icon(Icon::Close, &tr!("answers-close"), Look::Quiet).clicked(ui);
            direction::column(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                if row.outcomes.is_some() {
                    let who = tr!("homework-who", name = row.name, id = row.id);
                    widgets::text_ui(ui, &who, typeset::bold(15.0), palette.strong);
                }
                widgets::text_ui(ui, &row.file, typeset::regular(12.5), palette.muted);
            });
            is_closed
        });
        row.notes.iter().for_each(|note| drop(widgets::sentence_ui(ui, &note.to_string(), palette.warning)));
        let tasks = marks.tasks.iter().zip(row.outcomes.iter().flatten()).zip(&self.accounts);
        for (number, ((task, outcome), account)) in (1..).zip(tasks) {
            let (standing, color) = match outcome.standing {
                Standing::Passed => ("answers-passed", palette.good),
                Standing::Wrong => ("answers-wrong", palette.bad),
                Standing::Unanswered => ("answers-unanswered", palette.muted),
            };
            let title = tr!(standing, task = tr!("marks-task", number = number, name = task.name));
            widgets::card_ui(ui, &title, color, |ui| {
                if !account.code.is_empty() {
                    prose::code_ui(ui, account.code.iter().map(|line| (line.as_str(), palette.strong)));
                }
                for sentence in &account.sentences {
                    widgets::sentence_ui(ui, &sentence.to_string(), palette.text);
                }
                if let (Standing::Wrong, Some(Some(mistake))) = (outcome.standing, outcome.misses.last()) {
                    widgets::sentence_ui(ui, mistake, palette.warning);
                }
            });
        }
        heading.inner
    }
}
