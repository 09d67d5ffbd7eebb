//! Interface strings. The wording lives in `assets/strings`; code names a string and fills in its blanks.

use std::{borrow::Cow, fmt, io, sync::OnceLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};

use super::{Language, cause};

/// A sentence not yet put into words. It is also the project's error type, since every error is for a person to read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub id: Cow<'static, str>,
    pub arguments: Vec<(&'static str, Argument)>,
}

/// What fills a blank. A message inside another is worded along with it, so both are in the reader's language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    Text(String),
    Message(Message),
}

/// Names a [`Message`]: `msg!("tick", tick = 12)`.
#[macro_export]
macro_rules! msg {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_imports)]
        use $crate::text::AsText as _;
        let arguments = vec![$((stringify!($name), $crate::text::Given(&$value).argument())),*];
        $crate::text::Message { id: $id.into(), arguments }
    }};
}

/// A [`Message`] put into words at once.
#[macro_export]
macro_rules! tr {
    ($($message:tt)*) => { $crate::msg!($($message)*).to_string() };
}

/// Lets [`msg!`] tell messages from plain text: a type's own method is chosen before that of [`AsText`].
pub struct Given<'a, T: ?Sized>(pub &'a T);

pub trait AsText {
    fn argument(&self) -> Argument;
}

impl<T: fmt::Display + ?Sized> AsText for Given<'_, T> {
    fn argument(&self) -> Argument {
        Argument::Text(self.0.to_string())
    }
}

impl Given<'_, Message> {
    pub fn argument(&self) -> Argument {
        Argument::Message(self.0.clone())
    }
}

impl Given<'_, &Message> {
    pub fn argument(&self) -> Argument {
        Given(*self.0).argument()
    }
}

impl Given<'_, io::Error> {
    pub fn argument(&self) -> Argument {
        Argument::Message(cause::of_system(self.0))
    }
}

static FOLDERS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/strings");

/// The name and the text of each of a language's files.
pub(super) fn files_of(language: Language) -> impl Iterator<Item = (&'static str, &'static str)> {
    let files = FOLDERS.get_dir(language.code()).into_iter().flat_map(Dir::files);
    files.filter_map(|file| Some((file.path().file_name()?.to_str()?, file.contents_utf8()?)))
}

fn bundle_of(language: Language) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] = [const { OnceLock::new() }; _];
    BUNDLES[language as usize].get_or_init(|| {
        let mut bundle = FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        // Isolation marks would end up in terminals and on clipboards.
        bundle.set_use_isolating(false);
        for (_, text) in files_of(language) {
            // `sudut check` reports a string that does not parse or is there twice.
            bundle.add_resource_overriding(FluentResource::try_new(text.to_owned()).unwrap_or_else(|(rest, _)| rest));
        }
        bundle
    })
}

pub fn has_message(id: &str) -> bool {
    bundle_of(Language::En).has_message(id)
}

impl Argument {
    fn value(&self) -> FluentValue<'_> {
        match self {
            // A count is passed as a number, which is what picks a plural.
            Self::Text(text) => match text.parse::<u32>() {
                Ok(count) if count.to_string() == *text => count.into(),
                _ => text.as_str().into(),
            },
            Self::Message(message) => message.to_string().into(),
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let worded = [Language::current(), Language::En]
            .into_iter()
            .map(bundle_of)
            .find_map(|bundle| Some((bundle, bundle.get_message(&self.id)?.value()?)));
        let Some((bundle, pattern)) = worded else { return out.write_str(&self.id) };
        let arguments: FluentArgs<'_> = self.arguments.iter().map(|(name, value)| (*name, value.value())).collect();
        bundle.write_pattern(out, pattern, Some(&arguments), &mut Vec::new())
    }
}

impl std::error::Error for Message {}
