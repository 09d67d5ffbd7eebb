//! Interface strings. The wording lives in `assets/strings`; code names a string and fills in its blanks.

use std::{borrow::Cow, fmt, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};

/// A sentence not yet put into words. It is also the project's error type, since every error is for a person to read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub id: Cow<'static, str>,
    pub arguments: Vec<(&'static str, String)>,
}

/// Names a [`Message`]: `msg!("tick", tick = 12)`.
#[macro_export]
macro_rules! msg {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Message { id: $id.into(), arguments: vec![$((stringify!($name), $value.to_string())),*] }
    };
}

/// A [`Message`] put into words at once.
#[macro_export]
macro_rules! tr {
    ($($message:tt)*) => { $crate::msg!($($message)*).to_string() };
}

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/strings/en");

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec![unic_langid::LanguageIdentifier::default()]);
    // Isolation marks would end up in terminals and on clipboards.
    bundle.set_use_isolating(false);
    for file in FILES.files().filter_map(|file| file.contents_utf8()) {
        let resource = FluentResource::try_new(file.to_owned()).expect("the built-in strings parse");
        bundle.add_resource(resource).expect("each string is defined once");
    }
    bundle
});

pub fn has_message(id: &str) -> bool {
    ENGLISH.has_message(id)
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(pattern) = ENGLISH.get_message(&self.id).and_then(|message| message.value()) else {
            return out.write_str(&self.id);
        };
        let arguments: FluentArgs<'_> = self.arguments.iter().map(|(name, value)| (*name, value.as_str())).collect();
        ENGLISH.write_pattern(out, pattern, Some(&arguments), &mut Vec::new())
    }
}

impl std::error::Error for Message {}
