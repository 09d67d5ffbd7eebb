//! The lines of a rule that a question is about.

use std::ops::Range;

use super::press::tag;
use crate::{
    export::markup::escaped,
    lesson::{Lesson, format::Patch},
    tr,
};

/// How many lines are shown on each side of the ones to be changed.
const CONTEXT: usize = 6;
const WITHHELD: &str = "…";

/// The stretches of the rule that answer a patch: the lines of its place that it does not leave as they are.
fn answers(patch: &Patch, rule: &str) -> Vec<Range<usize>> {
    let is_kept = |line: &str| patch.replace.lines().any(|kept| kept.trim() == line.trim());
    let mut found = Vec::new();
    for place in patch.places(rule) {
        let mut start = place.start;
        for line in rule[place].split_inclusive('\n') {
            let indent = line.len() - line.trim_start().len();
            found.extend((!is_kept(line)).then_some(start + indent..start + line.trim_end().len()));
            start += line.len();
        }
    }
    found
}

/// The lines keep their numbers, which the question's words may use.
pub fn listing(lesson: &Lesson, patch: &Patch) -> String {
    let rule = lesson.rule().source();
    let Some(own) = patch.places(rule).into_iter().next() else { return String::new() };
    // All the questions share one sheet, so what any of them asks for is left out of every listing.
    let asked = lesson.spec.challenges.values().filter_map(|challenge| challenge.setup.patch.as_ref());
    let others = asked.filter(|other| !std::ptr::eq(*other, patch));
    let mut secrets: Vec<_> = others.flat_map(|other| answers(other, rule)).collect();
    let within =
        secrets.iter().filter(|secret| own.start <= secret.start && secret.start < secret.end && secret.end <= own.end);
    let changed =
        within.fold(patch.replace.trim().to_owned(), |text, secret| text.replace(&rule[secret.clone()], WITHHELD));
    secrets.extend(answers(patch, rule));
    let shown_part = |part: Range<usize>| {
        let is_secret = |at: usize| secrets.iter().any(|secret| secret.contains(&(part.start + at)));
        let characters: Vec<_> =
            rule[part.clone()].char_indices().map(|(at, it)| (!is_secret(at)).then_some(it)).collect();
        let stretches = characters.chunk_by(|a, b| a.is_some() == b.is_some());
        stretches
            .map(|stretch| stretch.iter().copied().collect::<Option<String>>().unwrap_or(WITHHELD.into()))
            .collect::<String>()
    };

    let first = rule[..own.start].matches('\n').count();
    let shown = first.saturating_sub(CONTEXT)..=first + changed.matches('\n').count() + CONTEXT;
    let text = shown_part(0..own.start) + &changed + &shown_part(own.end..rule.len());
    let lines = text.lines().enumerate().filter(|(index, _)| shown.contains(index));
    let lines: String =
        lines.map(|(index, line)| tag(&format!("span data-line={}", index + 1), &escaped(line))).collect();
    let note = lines.contains(WITHHELD).then(|| tag("p class=aside", &escaped(&tr!("worksheet-withheld"))));
    tag("pre class=listing", &lines) + &note.unwrap_or_default()
}

/// A piece of code that starts part of the way along its first line, with the rest moved left to match.
pub fn excerpt(code: &str) -> String {
    let indent_of = |line: &str| line.bytes().take_while(|&byte| byte == b' ').count();
    let later = code.trim().lines().skip(1).filter(|line| !line.trim().is_empty());
    let indent = later.map(indent_of).min().unwrap_or(0);
    let lines: Vec<&str> = code.trim().lines().map(|line| &line[indent.min(indent_of(line))..]).collect();
    escaped(&lines.join("\n"))
}
