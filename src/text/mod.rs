//! Everything about words that needs no screen: interface strings, numbers, Markdown, maths and reading order.

pub mod cause;
pub mod direction;
pub mod flow;
pub mod fonts;
mod language;
pub mod markdown;
pub mod math;
mod message;
pub mod number;
pub mod strings;

pub use language::{Language, Translated, Version, version};
pub use message::{Argument, AsText, Given, Message, has_message};

const MOST_LISTED: usize = 40;

/// The candidate that `typed` is most likely a slip for, if any is close.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let allowed = (typed.chars().count() / 3).max(1);
    let distance = |candidate: &str| strsim::damerau_levenshtein(&typed, &candidate.to_lowercase());
    candidates
        .into_iter()
        .map(|candidate| (distance(candidate), candidate))
        .filter(|&(distance, candidate)| distance <= allowed || (typed.len() > 2 && candidate.starts_with(&typed)))
        // Between equals, a stray last letter is the likelier slip: `sing` is for `sin` and not `sign`.
        .min_by_key(|&(distance, candidate)| (distance, !typed.starts_with(candidate)))
        .map(|(_, candidate)| candidate)
}

/// Says that `typed` is not a known `kind` of thing, with the nearest name or else all of them.
pub fn unknown<'a>(kind: Message, typed: &str, known: impl IntoIterator<Item = &'a str>) -> Message {
    let known: Vec<&str> = known.into_iter().collect();
    match nearest(typed, known.iter().copied()) {
        Some(near) => crate::msg!("unknown-near", kind = kind, name = typed, near = near),
        None if known.is_empty() => crate::msg!("unknown-none", kind = kind, name = typed),
        None if known.len() > MOST_LISTED => crate::msg!("unknown", kind = kind, name = typed),
        None => crate::msg!("unknown-listed", kind = kind, name = typed, known = known.join(", ")),
    }
}

/// The line, counted from 1, that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
