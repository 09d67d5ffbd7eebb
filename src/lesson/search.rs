//! Finding a lesson by what it teaches.

use super::Lesson;
use crate::text::markdown::{self, Section};

/// How well a lesson answers a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Found<'a> {
    /// It defines the term with this name.
    Teaches(&'a str),
    InTitle,
    InSummary,
    InText,
}

impl Found<'_> {
    /// The best is 0.
    pub fn rank(self) -> u8 {
        match self {
            Self::Teaches(_) => 0,
            Self::InTitle => 1,
            Self::InSummary => 2,
            Self::InText => 3,
        }
    }
}

/// In lower case, with no Arabic vowel marks, and with one spelling for the letters that people type either way.
fn folded(text: &str) -> String {
    let plain = |character| match character {
        '\u{64b}'..='\u{652}' | 'ـ' => None,
        'أ' | 'إ' | 'آ' => Some('ا'),
        'ى' => Some('ي'),
        'ة' => Some('ه'),
        other => Some(other),
    };
    text.to_lowercase().chars().filter_map(plain).collect()
}

/// Whether every word of the query starts some word of the text.
fn mentions(text: &str, query: &[String]) -> bool {
    let text = folded(text);
    // Arabic writes "the", "and" and "with" on to the front of a word.
    let has = |wanted: &String| match wanted.is_ascii() {
        true => text.split(|character: char| !character.is_alphanumeric()).any(|word| word.starts_with(wanted)),
        false => text.contains(wanted),
    };
    query.iter().all(has)
}

fn without_article(word: &str) -> &str {
    word.strip_prefix("ال").filter(|stem| stem.chars().count() > 2).unwrap_or(word)
}

fn words_of(section: &Section) -> impl Iterator<Item = String> {
    section.blocks.iter().map(|block| markdown::plain_text(block.spans())).chain([section.title.clone()])
}

impl Lesson {
    pub fn search(&self, query: &str) -> Option<Found<'_>> {
        let query = folded(query);
        let words = query.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
        let query: Vec<String> = words.map(without_article).map(str::to_owned).collect();
        let has = |text: &str| mentions(text, &query);
        // Ids are English in every language, as are the tutorials that a learner may have come from.
        if let Some((_, term)) = self.prose.terms().find(|(id, term)| has(id) || has(&term.title)) {
            Some(Found::Teaches(&term.title))
        } else if has(self.title()) || has(&self.id) {
            Some(Found::InTitle)
        } else if has(&self.summary()) {
            Some(Found::InSummary)
        } else {
            let mut code = self.spec.engines.values().map(String::as_str).chain([self.rule().source()]);
            let mut prose = self.prose.sections.iter().flat_map(words_of);
            (prose.any(|text| has(&text)) || code.any(has)).then_some(Found::InText)
        }
    }
}
