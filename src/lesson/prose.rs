//! A lesson's words in one language, found by the ids that `lesson.toml` uses.

use std::collections::HashMap;

use crate::text::markdown::{self, Section};

#[derive(Clone, Debug, Default)]
pub struct Prose {
    /// The first is the lesson's title and summary.
    pub sections: Vec<Section>,
    words: HashMap<String, String>,
}

static MISSING: Section = Section { id: String::new(), title: String::new(), blocks: Vec::new() };

impl Prose {
    pub fn parse(markdown: &str) -> Self {
        let sections = markdown::parse(markdown);
        let entries = sections.iter().filter(|section| section.id == "words").flat_map(|section| &section.blocks);
        let words = entries.filter_map(|entry| {
            let entry = markdown::plain_text(entry.spans());
            entry.split_once(':').map(|(key, words)| (key.trim().to_owned(), words.trim().to_owned()))
        });
        Self { words: words.collect(), sections }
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
