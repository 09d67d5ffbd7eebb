//! A lesson's words in one language, found by the ids that `lesson.toml` uses.

use indexmap::IndexMap;

use super::Source;
use crate::{
    msg,
    text::{
        Language, Message, Translated, Version,
        markdown::{self, Section},
        version,
    },
};

#[derive(Clone, Debug, Default)]
pub struct Prose {
    /// The first is the lesson's title and summary.
    pub sections: Vec<Section>,
    words: IndexMap<String, String>,
}

static MISSING: Section = Section { id: String::new(), title: String::new(), blocks: Vec::new() };

pub(super) fn file_of(language: Language) -> String {
    format!("{}.md", language.code())
}

impl Source {
    pub fn languages(&self) -> impl Iterator<Item = Language> {
        Language::ALL.into_iter().filter(|&language| self.0.has(&file_of(language)))
    }

    /// The first language that it has is the original, and fills any gap in the others.
    pub fn prose(&self) -> Result<Translated<Prose>, Message> {
        let mut versions: Vec<(Language, Version<Prose>)> = Vec::new();
        for language in self.languages() {
            let (text, original) = (self.read(&file_of(language))?, versions.first().map(|(_, prose)| prose.clone()));
            let parse = move || {
                let mut prose = Prose::parse(&text);
                original.iter().for_each(|original| prose.fill_from(original));
                prose
            };
            versions.push((language, version(parse)));
        }
        Translated::new(versions).ok_or_else(|| msg!("no-prose", folder = self.0.path_of("").display()))
    }
}

impl Prose {
    pub fn parse(markdown: &str) -> Self {
        let sections = markdown::parse(markdown);
        let entries = sections.iter().filter(|section| section.id == "words").flat_map(|section| &section.blocks);
        let words = entries.filter_map(|entry| {
            let entry = markdown::plain_text(entry.spans());
            // A key may be a whole label, whose live values have colons of their own: `speed {speed:1}`.
            let is_outside_braces = |&(at, _): &(usize, &str)| entry[..at].rfind('{') <= entry[..at].rfind('}');
            let (colon, _) = entry.match_indices(':').find(is_outside_braces)?;
            Some((entry[..colon].trim().to_owned(), entry[colon + 1..].trim().to_owned()))
        });
        Self { words: words.collect(), sections }
    }

    fn fill_from(&mut self, original: &Self) {
        for section in &original.sections {
            if self.find(&section.id).is_none() {
                // The title has no id, and comes first.
                self.sections.insert(if section.id.is_empty() { 0 } else { self.sections.len() }, section.clone());
            }
        }
        for (key, words) in &original.words {
            if !self.words.contains_key(key) {
                self.words.insert(key.clone(), words.clone());
            }
        }
    }

    pub fn opening(&self) -> &Section {
        self.sections.first().unwrap_or(&MISSING)
    }

    pub fn find(&self, id: &str) -> Option<&Section> {
        self.sections.iter().find(|section| section.id == id)
    }

    /// An empty section if there is none, which `sudut check` reports.
    pub fn section(&self, id: &str) -> &Section {
        self.find(id).unwrap_or(&MISSING)
    }

    /// Each term that the lesson defines, with its id.
    pub fn terms(&self) -> impl Iterator<Item = (&str, &Section)> {
        self.sections.iter().filter_map(|section| Some((section.id.strip_prefix("term/")?, section)))
    }

    pub fn hints(&self, challenge: &str) -> Vec<&Section> {
        (1..).map_while(|number| self.find(&format!("{challenge}/hint-{number}"))).collect()
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = &str> {
        self.words.keys().map(String::as_str)
    }

    pub fn word(&self, key: &str) -> Option<&str> {
        self.words.get(key).map(String::as_str)
    }

    /// The words for `key`, or the key itself.
    pub fn label<'a>(&'a self, key: &'a str) -> &'a str {
        self.word(key).unwrap_or(key)
    }

    /// The words for one option of a param or a challenge.
    pub fn choice<'a>(&'a self, owner: &str, choice: &'a str) -> &'a str {
        self.word(&format!("{owner}/{choice}")).unwrap_or(choice)
    }
}
