//! Holds each translation of the interface against the English.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentResource;

use super::{Language, Message, fonts, line_at, message::files_of};
use crate::msg;

/// A file's name and its text.
type File<'a> = (&'a str, &'a str);

struct Entry<'a> {
    id: &'a str,
    file: &'a str,
    line: usize,
    blanks: BTreeSet<&'a str>,
}

fn entries<'a>(files: &[File<'a>]) -> Vec<Entry<'a>> {
    let mut entries: Vec<Entry<'a>> = Vec::new();
    for &(file, text) in files {
        for (index, line) in text.lines().enumerate().filter(|(_, line)| !line.starts_with('#')) {
            if let Some((id, _)) = line.split_once('=').filter(|_| line.starts_with(char::is_alphabetic)) {
                entries.push(Entry { id: id.trim(), file, line: index + 1, blanks: BTreeSet::new() });
            }
            let names = line.split('{').skip(1).filter_map(|inside| {
                inside.trim_start().strip_prefix('$')?.split(|it: char| !it.is_alphanumeric() && it != '_').next()
            });
            if let Some(entry) = entries.last_mut() {
                entry.blanks.extend(names);
            }
        }
    }
    entries
}

/// Every fault in the built-in strings. A file with no translation at all is not one: see [`untranslated_files`].
pub fn check() -> Vec<Message> {
    let english: Vec<File<'_>> = files_of(Language::En).collect();
    let faults_in = |language| compare(&english, language, &files_of(language).collect::<Vec<_>>());
    Language::ALL.into_iter().flat_map(faults_in).collect()
}

/// The English files that a language does not have.
pub fn untranslated_files(language: Language) -> Vec<&'static str> {
    let is_missing = |name: &&str| files_of(language).all(|(other, _)| other != *name);
    files_of(Language::En).map(|(name, _)| name).filter(is_missing).collect()
}

pub fn compare(english: &[File<'_>], language: Language, files: &[File<'_>]) -> Vec<Message> {
    let mut faults = Vec::new();
    let mut report = |file: &str, line: usize, fault: Message| {
        let file = format!("assets/strings/{}/{file}", language.code());
        faults.push(msg!("fault-in-file", file = file, line = line, fault = fault));
    };
    for &(file, text) in files {
        for error in FluentResource::try_new(text.to_owned()).err().into_iter().flat_map(|(_, errors)| errors) {
            report(file, line_at(text, error.slice.unwrap_or(error.pos).start), msg!("translation-unreadable"));
        }
        fonts::missing_glyphs(text).into_iter().for_each(|(line, fault)| report(file, line, fault));
    }
    let mut wanted: BTreeMap<&str, Entry<'_>> = entries(english).into_iter().map(|entry| (entry.id, entry)).collect();
    for Entry { id, file, line, blanks } in entries(files) {
        let Some(original) = wanted.remove(id) else {
            report(file, line, msg!("translation-surplus", name = id, original = "assets/strings/en"));
            continue;
        };
        for blank in original.blanks.difference(&blanks) {
            report(file, line, msg!("translation-lacks-part", name = id, part = format!("${blank}")));
        }
        for blank in blanks.difference(&original.blanks) {
            report(file, line, msg!("translation-adds-part", name = id, part = format!("${blank}")));
        }
    }
    for entry in wanted.values().filter(|entry| files.iter().any(|(name, _)| *name == entry.file)) {
        report(entry.file, entry.line, msg!("translation-missing", name = entry.id, original = "assets/strings/en"));
    }
    faults
}
