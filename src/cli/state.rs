//! The options that put a lesson into a state.

use std::{
    num::NonZeroUsize,
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use clap::Args;

use crate::{
    files::{self, Folder},
    lesson::{Lesson, Source},
    msg,
    rule::Problem,
    sandbox::{
        Page, Sandbox,
        document::{self, Document},
        link,
    },
    sim::{Keys, MAX_TICKS},
    text::Message,
};

#[derive(Args, Default, PartialEq)]
pub struct State {
    /// Set a param, as in speed=2.5, a=3,-4, method=east-west or image=ship.png
    #[arg(long, value_name = "NAME=VALUE")]
    set: Vec<String>,
    /// Ticks to run first, at 60 a second. The default is 0, or where the step or bug opens
    #[arg(long, allow_negative_numbers = true, value_parser = tick_count())]
    ticks: Option<u32>,
    /// Hold a key during a tick or a run of them, as in Left@1..30. The first tick is 1
    #[arg(long, value_name = "KEY@A..B")]
    key: Vec<String>,
    /// Start from one of the lesson's steps
    #[arg(long, value_name = "ID", group = "activity")]
    step: Option<String>,
    /// Switch on a classic bug
    #[arg(long, value_name = "ID", conflicts_with = "challenge")]
    bug: Option<String>,
    /// Start from one of the lesson's challenges
    #[arg(long, value_name = "ID", group = "activity")]
    challenge: Option<String>,
    /// Switch an overlay
    #[arg(long, value_name = "ID=on|off")]
    overlay: Vec<String>,
    /// Replace the lesson's rule with this file
    #[arg(long, value_name = "FILE")]
    code: Option<PathBuf>,
    /// Which scene of a playlist, counted from 1
    #[arg(long, value_name = "N")]
    pub scene: Option<NonZeroUsize>,
}

pub fn tick_count() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(..=i64::from(MAX_TICKS))
}

/// A built-in id wins over a folder of the same name, which can still be given as `./name`.
pub fn sources(name: &str) -> Result<Vec<Source>, Message> {
    match Source::named(name) {
        Ok(source) => Ok(vec![source]),
        Err(_) if Path::new(name).is_dir() => Source::in_folder(Path::new(name)),
        Err(_) if document::is_named(name) => {
            Ok(read_document(name)?.lessons.iter().map(|lesson| lesson.source.clone()).collect())
        }
        Err(refusal) => Err(refusal),
    }
}

pub fn read_document(path: &str) -> Result<Document, Message> {
    let (folder, name) = Folder::around(Path::new(path));
    Document::open(&folder, &name)
}

/// A lesson as it opens, or a state that someone saved.
pub enum Start {
    Fresh(Sandbox),
    Saved(Sandbox),
}

fn split<'a>(option: &str, given: &'a str, example: &str) -> Result<(&'a str, &'a str), Message> {
    let (name, value) =
        given.split_once('=').ok_or_else(|| msg!("option-form", option = option, given = given, example = example))?;
    Ok((name.trim(), value))
}

fn held_key(given: &str) -> Result<(Keys, RangeInclusive<u32>), Message> {
    let malformed = || msg!("option-form", option = "--key", given = given, example = "Left@1..30");
    let (key, ticks) = given.split_once('@').ok_or_else(malformed)?;
    let (first, last) = ticks.split_once("..").unwrap_or((ticks, ticks));
    match (first.parse(), last.parse()) {
        (Ok(first), Ok(last)) if 1 <= first && first <= last => Ok((Keys::named(key)?, first..=last)),
        _ => Err(malformed()),
    }
}

impl State {
    /// `name` is a lesson, a folder, a file or a link.
    pub fn open(&self, name: &str) -> Result<Start, Message> {
        if link::is_link(name) {
            let snapshot = link::read(name)?;
            return Ok(Start::Saved(
                Sandbox::restore(Lesson::load(Source::named(&snapshot.lesson)?)?, &snapshot, &[])?.finish(),
            ));
        }
        let document = document::is_named(name).then(|| read_document(name)).transpose()?.unwrap_or_default();
        if !document.slides.is_empty() || self.scene.is_some() {
            let number = self.scene.map_or(1, NonZeroUsize::get);
            let slide = document
                .slides
                .get(number - 1)
                .ok_or_else(|| msg!("document-no-scene", path = name, number = number))?;
            return Ok(Start::Saved(document.replay(slide)?.finish()));
        }
        let [source] = sources(name)?.try_into().map_err(|_| msg!("several-lessons", folder = name))?;
        Ok(Start::Fresh(Sandbox::new(Lesson::load(source)?)))
    }

    /// Applies the options and runs on from there.
    pub fn reach(&self, start: Start) -> Result<Sandbox, Message> {
        let keys = self.key.iter().map(|key| held_key(key)).collect::<Result<Vec<_>, _>>()?;
        let (mut sandbox, usual_ticks) = match start {
            Start::Fresh(sandbox) => {
                let mut sandbox = self.change(self.enter(sandbox)?)?;
                // `--ticks` counts from tick 0, even in a step that opens part-way through.
                sandbox.restart();
                let ticks = sandbox.setup().ticks;
                (sandbox, ticks)
            }
            Start::Saved(_) if self.page().is_some() => return Err(msg!("link-has-own-page")),
            Start::Saved(sandbox) => (self.change(sandbox)?, 0),
        };
        for tick in 1..=self.ticks.unwrap_or(usual_ticks) {
            sandbox.hold(
                keys.iter()
                    .filter(|(_, ticks)| ticks.contains(&tick))
                    .fold(Keys::default(), |all, (key, _)| all.and(*key)),
            );
            sandbox.run(1);
            if let Some(problem) = sandbox.timeline().world().fault.clone() {
                return Err(problem.into());
            }
        }
        Ok(sandbox)
    }

    fn page(&self) -> Option<Page> {
        let challenge = self.challenge.as_ref().map(|id| Page::Challenge(id.into(), 0));
        challenge
            .or(self.bug.as_ref().map(|id| Page::Bug(id.into())))
            .or(self.step.as_ref().map(|id| Page::Step(id.into())))
    }

    fn enter(&self, mut sandbox: Sandbox) -> Result<Sandbox, Message> {
        self.page().map_or(Ok(()), |page| sandbox.enter(&page)).map(|()| sandbox)
    }

    fn change(&self, mut sandbox: Sandbox) -> Result<Sandbox, Message> {
        let lesson = sandbox.lesson().clone();
        let spec = &lesson.spec;
        for setting in &self.set {
            let (name, typed) = split("--set", setting, "speed=2.5")?;
            sandbox.set(name, lesson.param(name)?.parse(name, typed)?)?;
        }
        for switch in &self.overlay {
            match split("--overlay", switch, "grid=off")? {
                (id, state @ ("on" | "off")) => sandbox.switch_overlay(id, state == "on")?,
                _ => return Err(msg!("option-form", option = "--overlay", given = switch, example = "grid=off")),
            }
        }
        if let Some(path) = &self.code {
            let in_file = |problem: &Problem| files::fault_on_line(path, problem.line, &problem.message);
            sandbox.slot().ok_or_else(|| msg!("rule-locked"))?;
            let mut text = files::read_text(path)?;
            if let Some((id, patch)) =
                self.bug.as_ref().and_then(|id| Some((id, spec.bugs.get(id.as_str())?.patch.as_ref()?)))
            {
                if patch.places(&text).is_empty() {
                    return Err(msg!(
                        "bug-needs-line",
                        id = id,
                        find = patch.find.lines().next().unwrap_or_default(),
                        file = path.display()
                    ));
                }
                text = patch.applied_to(&text);
            }
            sandbox.edit(text);
            sandbox.draft().problem.as_ref().map_or(Ok(()), |problem| Err(in_file(problem)))?;
            sandbox.picture(None).seen.warning.iter().for_each(|warning| eprintln!("sudut: {}", in_file(warning)));
        }
        Ok(sandbox)
    }
}
