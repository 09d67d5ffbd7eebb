//! What one run of a rule did, line by line.

use super::{
    Problem, Value, Values,
    program::{Watch, WatchKind},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub line: usize,
    pub kind: WatchKind,
    pub value: Value,
}

impl Event {
    pub(super) fn of(watch: &Watch, mut bits: impl Iterator<Item = u32>) -> Self {
        Self { line: watch.line, kind: watch.kind.clone(), value: watch.layout.read(&mut bits) }
    }

    /// The variable that it declares or assigns.
    pub fn name(&self) -> Option<&str> {
        match &self.kind {
            WatchKind::Declared(name, _) | WatchKind::Assigned(name, _) => Some(name),
            WatchKind::Tested | WatchKind::Returned | WatchKind::PastTheEnd => None,
        }
    }
}

/// The bare bits that a run showed. It is far cheaper than events, of which a loop makes hundreds.
pub(super) struct Log {
    bits: Vec<u32>,
    /// Where each watch's latest bits start.
    latest: Vec<Option<usize>>,
}

impl Log {
    pub fn new(watches: &[Watch]) -> Self {
        Self { bits: Vec::with_capacity(256), latest: vec![None; watches.len()] }
    }

    pub fn note(&mut self, watch: usize, bits: impl Iterator<Item = u32>) {
        self.latest[watch] = Some(self.bits.len());
        self.bits.extend(bits);
    }

    /// The last event of each watch, in the order in which they happened.
    pub fn last_events(self, watches: &[Watch]) -> impl Iterator<Item = Event> {
        let mut seen: Vec<_> = self.latest.iter().zip(watches).filter_map(|(at, watch)| at.zip(Some(watch))).collect();
        seen.sort_by_key(|&(at, _)| at);
        seen.into_iter().map(move |(at, watch)| Event::of(watch, self.bits[at..].iter().copied()))
    }
}

/// Gives each `let` and `var` its last value as a named value. Of two with one name the outer wins, and the scene's
/// own values win over both.
pub fn name_locals(events: &[Event], values: &mut Values) {
    let mut locals: Vec<(&str, usize, &Value)> = Vec::new();
    for event in events {
        let (WatchKind::Declared(name, depth) | WatchKind::Assigned(name, depth)) = &event.kind else { continue };
        let is_declaration = matches!(event.kind, WatchKind::Declared(..));
        match locals.iter_mut().find(|(known, ..)| known == name) {
            Some(local) if *depth == local.1 || (is_declaration && *depth < local.1) => {
                *local = (name, *depth, &event.value)
            }
            None if is_declaration && values.get(name).is_none() => locals.push((name, *depth, &event.value)),
            _ => {}
        }
    }
    locals.into_iter().for_each(|(name, _, value)| values.set(name, value.clone()));
}

/// A warning about the first index that was past the end of its list.
pub fn first_past_the_end(events: &[Event], source: &str) -> Option<Problem> {
    let event = events.iter().find(|event| event.kind == WatchKind::PastTheEnd)?;
    Some(Problem::on_line(source, event.line, crate::msg!("rule-read-past-the-end", index = event.value.show(None))))
}

/// The first line that made a value undefined.
pub fn first_undefined(events: &[Event]) -> Option<&Event> {
    events.iter().find(|event| !event.value.is_defined())
}
