//! A challenge's answer box, verdict and hints.

use egui::{Margin, TextEdit, Ui};

use crate::{
    app::{
        prose,
        widgets::{self, Button, Look},
    },
    lesson::{
        Moment,
        format::{Predict, Task},
        marking::{Counterexample, Verdict},
    },
    render::{Palette, typeset},
    rule::{Value, work_out},
    sandbox::{Attempt, Sandbox},
    text::number,
    tr,
};

pub fn show_ui(ui: &mut Ui, sandbox: &mut Sandbox, id: &str, now: Moment<'_>) {
    let Some(attempt) = sandbox.attempt().cloned() else { return };
    let (palette, lesson) = (Palette::of(ui.ctx()), now.lesson);
    let challenge = &lesson.spec.challenges[attempt.index];
    let solved = Moment { lesson, values: &attempt.solved_values };
    let part = |part: &str| lesson.prose.section(&format!("{id}/{part}"));
    let is_passed = attempt.verdict == Some(Verdict::Passed);
    let is_guess_spent = matches!(challenge.task, Task::Predict(_)) && attempt.verdict.is_some();

    match &challenge.task {
        Task::Predict(predict) if !is_guess_spent => guess_ui(ui, sandbox, id, predict, &attempt),
        Task::Code(_) => check_ui(ui, sandbox),
        Task::Predict(_) | Task::Reach(_) => {}
    }
    if let Some(verdict) = &attempt.verdict {
        let title = tr!(format!("verdict-{}-{}", challenge.task.kind(), if is_passed { "passed" } else { "failed" }));
        widgets::card_ui(ui, &title, if is_passed { palette.good } else { palette.warning }, |ui| {
            if let (Task::Predict(predict), Some(guess)) = (&challenge.task, &attempt.guess) {
                let show = |value: &Value| match predict.choices.get(value.number().unwrap_or(0.0) as usize) {
                    Some(choice) => lesson.prose.choice(id, choice).to_owned(),
                    None => value.show(None),
                };
                let truth = predict.answer.value(solved.values).as_ref().map(show).unwrap_or_default();
                widgets::sentence_ui(ui, &tr!("guess-and-truth", guess = show(guess), truth = truth), palette.text);
            }
            match verdict {
                Verdict::Passed => prose::blocks_ui(ui, part("explanation"), now),
                Verdict::Failed { mistake, counterexample } => {
                    counterexample
                        .iter()
                        .for_each(|case| counterexample_ui(ui, case, challenge.vary.keys().map(|name| name.as_str())));
                    mistake.iter().for_each(|mistake| prose::blocks_ui(ui, part(mistake), now));
                }
            }
            if is_passed && attempt.has_seen_solution {
                widgets::sentence_ui(ui, &tr!("passed-with-solution"), palette.muted);
            }
        });
    }

    let hints = lesson.prose.hints(id);
    for (index, hint) in hints.iter().take(attempt.hints_shown).enumerate().filter(|_| !is_passed) {
        widgets::card_ui(ui, &tr!("hint-title", hint = index + 1, hints = hints.len()), palette.accent_ink, |ui| {
            prose::blocks_ui(ui, hint, now)
        });
    }
    if attempt.has_seen_solution {
        widgets::card_ui(ui, &tr!("solution-title"), palette.accent_ink, |ui| {
            prose::blocks_ui(ui, part("solution"), solved)
        });
    }
    ui.horizontal_wrapped(|ui| {
        let is_homework = sandbox.student().is_some();
        let is_over = attempt.has_seen_solution || is_guess_spent || is_passed;
        let wants_retry = is_over && !(is_homework && is_passed);
        if wants_retry && !attempt.has_next_round {
            widgets::sentence_ui(ui, &tr!("homework-no-rounds"), palette.muted);
        } else if wants_retry
            && Button::new(&tr!("retry"), if sandbox.solved().is_some() { Look::Plain } else { Look::Primary })
                .clicked(ui)
        {
            sandbox.retry();
        }
        let has_hint = attempt.hints_shown < hints.len();
        let next_help = tr!(if has_hint { "hint" } else { "show-solution" });
        if !is_passed && !attempt.has_seen_solution && (has_hint || !is_homework) {
            let help = ui.add(Button::new(&next_help, Look::Plain));
            if help.clicked() {
                sandbox.take_hint();
                ui.scroll_to_rect(help.rect.translate(egui::vec2(0.0, 200.0)), None);
            }
        }
    });
}

fn guess_ui(ui: &mut Ui, sandbox: &mut Sandbox, id: &str, predict: &Predict, attempt: &Attempt) {
    let (palette, lesson) = (Palette::of(ui.ctx()), sandbox.lesson().clone());
    let mut is_submitted = false;
    for (index, choice) in predict.choices.iter().enumerate() {
        let option = Value::Number(index as f32);
        let look = Look::Option(attempt.guess.as_ref() == Some(&option));
        if Button::new(lesson.prose.choice(id, choice), look).at_least(ui.available_width()).clicked(ui) {
            sandbox.guess(Some(option));
        }
    }
    let field_id = ui.scope_id().with("guess");
    // What was typed may be left over from another visit, so it stays only while it means the current guess.
    let guessed = attempt.guess.as_ref().and_then(Value::float).filter(|_| predict.choices.is_empty());
    let typed = ui.data(|data| data.get_temp::<String>(field_id)).filter(|typed| work_out(typed).ok() == guessed);
    let mut typed = typed.or(guessed.map(|number| number.to_string())).unwrap_or_default();
    ui.horizontal_wrapped(|ui| {
        if predict.choices.is_empty() && predict.arrow_from.is_none() {
            widgets::take_any_digits(ui, field_id);
            let field = ui.add(
                TextEdit::singleline(&mut typed)
                    .id(field_id)
                    .font(typeset::mono(14.0))
                    .desired_width(150.0)
                    .margin(Margin::symmetric(8, 6)),
            );
            ui.ctx().accesskit_node_builder(field.id, |node| node.set_label(tr!("guess-yours")));
            if typed.is_empty() {
                let inside = field.rect.left_center() + egui::vec2(10.0, 0.0);
                widgets::paint_text(
                    ui,
                    inside,
                    egui::Align2::LEFT_CENTER,
                    &tr!("guess-number"),
                    typeset::regular(13.0),
                    palette.muted,
                );
            }
            if field.changed() {
                sandbox.guess(work_out(&typed).ok().map(Value::Number));
            }
            is_submitted = widgets::is_entered(&field);
        }
        is_submitted |=
            ui.add_enabled(attempt.guess.is_some(), Button::new(&tr!("guess-commit"), Look::Primary)).clicked();
    });
    let is_unfinished = typed.trim_end_matches(|character| "-−+*/(., ".contains(character)).len() < typed.len();
    match work_out(&typed) {
        Ok(sum) if number::read(&typed).is_err() => {
            widgets::sentence_ui(ui, &format!("`= {}`", number::format(sum, 4)), palette.text);
        }
        Err(fault) if !typed.is_empty() && !is_unfinished => {
            widgets::sentence_ui(ui, &fault.to_string(), palette.bad);
        }
        _ => {}
    }
    ui.data_mut(|data| data.insert_temp(field_id, typed));
    if is_submitted {
        sandbox.submit();
    }
}

fn check_ui(ui: &mut Ui, sandbox: &mut Sandbox) {
    let can_run = sandbox.draft().problem.is_none();
    ui.horizontal(|ui| {
        if ui.add_enabled(can_run, Button::new(&tr!("check-rule"), Look::Primary)).clicked() {
            sandbox.submit();
        }
        if !can_run {
            widgets::sentence_ui(ui, &tr!("check-needs-rule"), Palette::of(ui.ctx()).muted);
        }
    });
}

fn counterexample_ui<'a>(ui: &mut Ui, case: &Counterexample, varied: impl Iterator<Item = &'a str>) {
    let inputs: Vec<String> =
        case.numbers.pick(varied).iter().map(|(name, value)| format!("`{name} = {}`", value.show(None))).collect();
    let (inputs, right) = (inputs.join(", "), case.right.show(Some(3)));
    let sentence = match &case.theirs {
        Ok(theirs) => {
            let theirs = theirs.as_ref().map_or_else(|| "—".to_owned(), |value| value.show(Some(3)));
            let id = if case.ticks == 0 { "counterexample" } else { "counterexample-later" };
            tr!(id, inputs = inputs, ticks = case.ticks, name = case.name, theirs = theirs, right = right)
        }
        Err(problem) => tr!("counterexample-stopped", inputs = inputs, problem = problem),
    };
    widgets::sentence_ui(ui, &sentence, Palette::of(ui.ctx()).text);
}
