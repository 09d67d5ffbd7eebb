//! A lesson on paper: one HTML file that holds its own fonts, pictures and formulas.

mod listing;
mod press;
mod question;

use std::sync::Arc;

use press::{Press, tag};

use super::{
    Job,
    job::Pace,
    markup::{data_url, escaped, hex},
};
use crate::{
    draw::Ink,
    lesson::Lesson,
    render::{Palette, headless::Gpu},
    sandbox::Sandbox,
    text::{Language, Message, direction, fonts, markdown::Block},
    tr,
};

const STYLE: &str = include_str!("../../../assets/pages/worksheet.css");

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Edition {
    Questions,
    Answers,
}

pub fn start(lesson: Arc<Lesson>, edition: Edition, gpu: Option<Gpu>) -> Result<Job, Message> {
    let mut press = Press::new(lesson, gpu)?;
    Ok(Job::new(async move |pace| Ok(write(&mut press, edition, pace).await?.into_bytes())))
}

async fn write(press: &mut Press, edition: Edition, pace: &Pace) -> Result<String, Message> {
    let lesson = press.lesson.clone();
    let spec = &lesson.spec;
    // The last step is free play, which is nothing on paper.
    let steps = if edition == Edition::Questions { spec.steps.len() - 1 } else { 0 };
    let parts = steps + spec.challenges.len();
    let kind = tr!(if edition == Edition::Questions { "worksheet-kind" } else { "worksheet-key-kind" });

    let mut sandbox = Sandbox::new(lesson.clone());
    let summary = press.blocks(&lesson.prose.opening().blocks, &sandbox.picture(None).seen.values).await?;
    let mut header = tag("p class=kind", &escaped(&kind)) + &tag("h1", &escaped(lesson.title())) + &summary;
    if edition == Edition::Questions {
        let blanks = [tr!("worksheet-name"), tr!("worksheet-class"), tr!("worksheet-date")];
        header += &tag("div class=who", &blanks.map(|blank| tag("span", &escaped(&blank))).concat());
    }
    let mut body = tag("header", &header);
    for index in 0..steps {
        let heading = if index == 0 { tag("h2", &escaped(&tr!("worksheet-ideas"))) } else { String::new() };
        sandbox.enter_step(index);
        body += &tag("div class=whole", &(heading + &idea(press, &mut sandbox, index).await?));
        pace.pause(index + 1, parts).await;
    }
    for index in 0..spec.challenges.len() {
        let has_heading = index == 0 && steps > 0;
        let heading = if has_heading { tag("h2", &escaped(&tr!("worksheet-questions"))) } else { String::new() };
        sandbox.enter_challenge(index, 0);
        body += &tag("div class=whole", &(heading + &question::write(press, &mut sandbox, edition).await?));
        pace.pause(steps + index + 1, parts).await;
    }
    Ok(page(&tr!("worksheet-title", lesson = lesson.title(), kind = kind), &body))
}

async fn idea(press: &mut Press, sandbox: &mut Sandbox, index: usize) -> Result<String, Message> {
    let lesson = press.lesson.clone();
    let section = lesson.prose.section(lesson.spec.steps.keys().nth(index).expect("it is one of the steps"));
    // What there is to do needs the live scene, and a piece of the rule may be what a question asks for.
    let kept = section.blocks.iter().filter(|block| !matches!(block, Block::Task(_) | Block::Code(_)));
    let words = press.blocks(&kept.cloned().collect::<Vec<_>>(), &sandbox.picture(None).seen.values).await?;
    let words = tag("div", &(tag("h3", &escaped(&section.title)) + &words));
    Ok(tag("section", &(words + &press.figure(sandbox, &section.title, false).await?)))
}

fn page(title: &str, body: &str) -> String {
    let mut faces = vec![("Text", 400, fonts::SANS), ("Text", 600, fonts::SANS_BOLD), ("Code", 400, fonts::MONO)];
    if direction::has_right_to_left(body) {
        faces.extend([("Arabic", 400, fonts::ARABIC), ("Arabic", 600, fonts::ARABIC_BOLD)]);
    }
    let faces = faces.into_iter().map(|(family, weight, bytes)| {
        let url = data_url("font/otf", bytes);
        format!("@font-face {{ font-family: 'Sudut {family}'; font-weight: {weight}; src: url({url}); }}\n")
    });
    let palette = &Palette::LIGHT;
    let roles = [
        ("strong", palette.strong),
        ("text", palette.text),
        ("muted", palette.muted),
        ("faint", palette.faint),
        ("border", palette.border),
        ("well", palette.well),
        ("accent", palette.accent_ink),
        ("wash", palette.accent_wash),
        ("good", palette.ink(Ink::Green)),
    ];
    let colors = roles.map(|(role, color)| format!("--{role}: {}; ", hex(color))).concat();
    let direction = if Language::current().is_right_to_left() { "rtl" } else { "ltr" };
    format!(
        "<!doctype html>\n<html lang=\"{}\" dir=\"{direction}\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>{}</title>\n\
         <style>\n{}:root {{ {colors}}}\n{STYLE}</style>\n</head>\n<body>\n{body}</body>\n</html>\n",
        Language::current().code(),
        escaped(title),
        faces.collect::<String>(),
    )
}
