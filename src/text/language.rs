//! Which language the words are in.

use std::{
    cell::Cell,
    ops::Deref,
    sync::{Arc, LazyLock},
};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    En,
    Id,
    Ar,
}

thread_local! {
    /// Each thread has its own, so that tests can differ. Work for another thread takes it along with `during`.
    static CURRENT: Cell<Language> = const { Cell::new(Language::En) };
}

impl Language {
    pub const ALL: [Self; 3] = [Self::En, Self::Id, Self::Ar];

    pub fn current() -> Self {
        CURRENT.get()
    }

    pub fn set(self) {
        CURRENT.set(self);
    }

    /// Does some work in this language, and goes back to the one before.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self);
        let result = work();
        before.set();
        result
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Id => "id",
            Self::Ar => "ar",
        }
    }

    /// Never translated, so that a learner can find their own language from any other.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::En => "English",
            Self::Id => "Bahasa Indonesia",
            Self::Ar => "العربية",
        }
    }

    pub fn is_right_to_left(self) -> bool {
        self == Self::Ar
    }

    /// From a code or a whole locale: `id`, `ar-EG`, `en_GB.UTF-8`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.', '@']).next()?.to_ascii_lowercase();
        // Some Android browsers still give Indonesian its old code.
        Self::ALL.into_iter().find(|language| language.code() == code).or((code == "in").then_some(Self::Id))
    }

    /// The first that we have among those that the system or the browser prefers.
    pub fn of_system() -> Self {
        sys_locale::get_locales().find_map(|locale| Self::of_locale(&locale)).unwrap_or_default()
    }
}

/// One language's version of something. Most are never read, so each is made on first use.
pub type Version<T> = Arc<LazyLock<T, Box<dyn FnOnce() -> T + Send>>>;

pub fn version<T>(make: impl FnOnce() -> T + Send + 'static) -> Version<T> {
    Arc::new(LazyLock::new(Box::new(make)))
}

/// One thing in at least one language. It dereferences to the current language's, or else to the original.
#[derive(Clone, Debug)]
pub struct Translated<T>(Vec<(Language, Version<T>)>);

impl<T> Translated<T> {
    /// The first version is the original. `None` if there are no versions.
    pub fn new(versions: Vec<(Language, Version<T>)>) -> Option<Self> {
        (!versions.is_empty()).then_some(Self(versions))
    }

    pub fn languages(&self) -> impl Iterator<Item = Language> {
        self.0.iter().map(|(language, _)| *language)
    }

    pub fn map<U: 'static>(&self, change: fn(&T) -> U) -> Translated<U>
    where
        T: Send + Sync + 'static,
    {
        Translated(
            self.0
                .iter()
                .map(|(language, old)| (*language, old.clone()))
                .map(|(language, old)| (language, version(move || change(&old))))
                .collect(),
        )
    }

    /// The language that a reader of the current one gets.
    pub fn language(&self) -> Language {
        self.shown().0
    }

    fn shown(&self) -> &(Language, Version<T>) {
        self.0.iter().find(|(language, _)| *language == Language::current()).unwrap_or(&self.0[0])
    }
}

impl<T> Deref for Translated<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.shown().1
    }
}
