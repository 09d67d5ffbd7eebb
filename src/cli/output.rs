//! JSON, CSV and tables for standard output.

use std::{
    io::{self, Write},
    sync::Arc,
};

use serde_json::{Value as Json, json};

use super::{Failure, state::State};
use crate::{
    draw::Report,
    lesson::{Lesson, format::Challenge},
    rule::{Name, Value, Values},
    sandbox::Sandbox,
    sim::Param,
    text::Message,
};

pub fn json(out: &mut impl Write, json: &Json) -> io::Result<()> {
    writeln!(out, "{json}")
}

/// Goes through text, which gives an `f32` its shortest form: 0.1, not 0.10000000149.
fn to_json(value: &impl serde::Serialize) -> Json {
    serde_json::to_string(value).and_then(|text| serde_json::from_str(&text)).expect("values are plain data")
}

pub fn object(values: &Values) -> Json {
    values.iter().map(|(name, value)| (name, to_json(value))).collect()
}

pub fn list(out: &mut impl Write, lessons: &[Arc<Lesson>], as_json: bool) -> io::Result<()> {
    if as_json {
        return json(out, &lessons.iter().map(|lesson| describe(lesson)).collect());
    }
    let width = lessons.iter().map(|lesson| lesson.id.len()).max().unwrap_or(0);
    lessons.iter().try_for_each(|lesson| writeln!(out, "{:width$}  {}", lesson.id, lesson.title()))
}

fn describe(lesson: &Lesson) -> Json {
    let spec = &lesson.spec;
    let titled = |id: &Name| json!({ "id": id, "title": lesson.prose.section(id).title });
    let param = |(id, param): (&Name, &Param)| {
        let mut described = json!({ "id": id, "title": lesson.prose.label(id), "default": to_json(&param.default) });
        if let Some([min, max]) = param.range {
            (described["min"], described["max"]) = (to_json(&min), to_json(&max));
        }
        if !param.choices.is_empty() {
            described["choices"] = json!(param.choices);
        }
        described
    };
    let challenge = |(id, challenge): (&Name, &Challenge)| {
        let mut described = titled(id);
        described["kind"] = challenge.task.kind().into();
        described
    };
    json!({
        "id": lesson.id,
        "chapter": spec.chapter,
        "title": lesson.title(),
        "languages": ["en"],
        "params": spec.params.iter().map(param).collect::<Json>(),
        "overlays": spec.overlays.iter().map(|id| json!({ "id": id })).collect::<Json>(),
        "steps": spec.steps.keys().map(titled).collect::<Json>(),
        "challenges": spec.challenges.iter().map(challenge).collect::<Json>(),
        "bugs": spec.bugs.keys().map(titled).collect::<Json>(),
    })
}

pub fn report(report: &Report) -> Json {
    let step = |(id, title, numbers): &(&str, Message, Values)| json!({ "id": id, "title": title.to_string(), "values": object(numbers) });
    let layers = report.layers.iter().map(|layer| {
        let (title, working): (_, Json) = (layer.title.to_string(), layer.working.iter().map(step).collect());
        json!({ "kind": layer.kind, "title": title, "color": to_json(&layer.color), "working": working })
    });
    json!({ "color": report.rgba(), "layers": layers.collect::<Json>() })
}

/// A column for each number in a value. An undefined number is an empty cell.
fn cells(name: &str, value: &Value) -> Vec<(String, String)> {
    let number = |number: f32| if number.is_finite() { number.to_string() } else { String::new() };
    match value {
        Value::List(items) => {
            items.iter().enumerate().flat_map(|(index, item)| cells(&format!("{name}[{index}]"), item)).collect()
        }
        Value::Vec2(_) | Value::Vec3(_) | Value::Vec4(_) => "xyzw"
            .chars()
            .zip(value.components())
            .map(|(axis, part)| (format!("{name}.{axis}"), number(part)))
            .collect(),
        Value::Number(single) => vec![(name.to_owned(), number(*single))],
        Value::Integer(whole) => vec![(name.to_owned(), whole.to_string())],
        // The apostrophe keeps a spreadsheet from running a file's name as a formula.
        Value::Text(text) if text.starts_with(['=', '+', '-', '@', '\t', '\r']) => {
            vec![(name.to_owned(), format!("'{text}"))]
        }
        other => vec![(name.to_owned(), other.show(None))],
    }
}

pub fn csv(out: &mut impl Write, state: &State, subject: &str) -> Result<(), Failure> {
    let row_of = |sandbox: &Sandbox| -> Result<indexmap::IndexMap<String, String>, Failure> {
        Ok(sandbox.readouts()?.iter().flat_map(|(name, value)| cells(name, value)).collect())
    };
    // A `let` in a branch exists on some ticks only, so a first run finds every column.
    let mut columns = indexmap::IndexSet::from(["tick".to_owned()]);
    state.reach(state.open(subject)?, |sandbox| row_of(sandbox).map(|row| columns.extend(row.into_keys())))?;

    let mut writer = csv::Writer::from_writer(out);
    let mut write = |cells: Vec<&str>| {
        writer.write_record(cells).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => Failure::Output(error),
            _ => unreachable!("every row has the same columns"),
        })
    };
    write(columns.iter().map(String::as_str).collect())?;
    state.reach(state.open(subject)?, |sandbox| {
        let row = row_of(sandbox)?;
        write(columns.iter().map(|column| row.get(column).map_or("", String::as_str)).collect())
    })?;
    Ok(writer.flush()?)
}
