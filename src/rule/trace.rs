//! What one run of a rule did, line by line.

use super::{Value, Values, program::WatchKind};

#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub line: usize,
    pub kind: WatchKind,
    pub value: Value,
}

impl Event {
    /// The variable that it declares or assigns.
    pub fn name(&self) -> Option<&str> {
        match &self.kind {
            WatchKind::Declared(name) | WatchKind::Assigned(name) => Some(name),
            WatchKind::Tested | WatchKind::Returned => None,
        }
    }
}

/// Gives each `let` and `var` its last value as a named value. A rule's local never hides a value of the scene.
pub fn name_locals(events: &[Event], values: &mut Values) {
    let mut locals = Values::default();
    for event in events {
        match &event.kind {
            WatchKind::Declared(name) if values.get(name).is_none() => locals.set(name, event.value.clone()),
            WatchKind::Assigned(name) if locals.get(name).is_some_and(|old| old.has_type_of(&event.value)) => {
                locals.set(name, event.value.clone());
            }
            _ => {}
        }
    }
    values.set_all(&locals);
}

/// The first line that made a value undefined.
pub fn first_undefined(events: &[Event]) -> Option<&Event> {
    events.iter().find(|event| !event.value.is_defined())
}
