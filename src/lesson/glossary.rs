//! The course's terms. Each is defined in the lesson that teaches it, and any lesson may point at it.

use std::{collections::HashMap, sync::LazyLock};

use super::{Lesson, Prose, Source};
use crate::text::{Translated, markdown::Section};

pub struct Term<'a> {
    pub definition: &'a Section,
    /// The id and the title of the lesson that teaches it.
    pub lesson: (&'a str, &'a str),
}

/// Only the words are read, and only once a term is asked for, since loading a lesson compiles its rule.
static BUILT_IN: LazyLock<HashMap<String, Translated<Prose>>> =
    LazyLock::new(|| Source::built_in().filter_map(|source| Some((source.id(), source.prose().ok()?))).collect());

impl Lesson {
    /// Its own definition, or else the course's.
    pub fn term(&self, id: &str) -> Option<Term<'_>> {
        [(&self.id, &self.prose)].into_iter().chain(BUILT_IN.iter()).find_map(|(lesson, prose)| {
            let (_, definition) = prose.terms().find(|(term, _)| *term == id)?;
            Some(Term { definition, lesson: (lesson, &prose.opening().title) })
        })
    }
}

/// Of a built-in lesson.
pub fn title_of(id: &str) -> Option<&'static str> {
    Some(&BUILT_IN.get(id)?.opening().title)
}
