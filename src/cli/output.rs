//! JSON, CSV and tables for standard output.

use std::{
    io::{self, IsTerminal as _, Write},
    sync::Arc,
};

use serde_json::{Value as Json, json};

use super::Failure;
use crate::{
    draw::Report,
    export::{self, Format, Job, Options},
    lesson::{Lesson, format::Challenge},
    rule::{Name, Values},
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
        "languages": lesson.prose.languages().collect::<Vec<_>>(),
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

/// A row for each tick, from 0 to the end of what was run or recorded.
pub fn csv(out: &mut impl Write, mut sandbox: Sandbox) -> Result<(), Failure> {
    let options = Options { ticks: 0..=*sandbox.timeline().span().end(), ..Options::default() };
    Ok(out.write_all(&export::start(Format::Csv, &mut sandbox, &options, None)?.finish(|_| {})?)?)
}

/// Runs a job, with a progress bar on standard error if that is a terminal.
pub fn with_progress(job: Job) -> Result<Vec<u8>, Message> {
    const WIDTH: usize = 40;
    let (is_terminal, mut shown) = (io::stderr().is_terminal(), None);
    let outcome = job.finish(|progress| {
        let percent = (progress * 100.0) as usize;
        if is_terminal && shown.replace(percent) != Some(percent) {
            eprint!("\r{:░<WIDTH$} {percent:3}%", "█".repeat(percent * WIDTH / 100));
        }
    });
    if shown.is_some() {
        eprint!("\r{:1$}\r", "", WIDTH + 5);
    }
    outcome
}
