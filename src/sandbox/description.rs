//! The scene in words, for someone who cannot see it.

use indexmap::IndexSet;

use super::{Picture, Sandbox};
use crate::{draw::Item, lesson::UNKNOWN, rule::Value, tr};

/// More would take longer to hear than to ask for again.
const MOST_OF_EACH: usize = 12;

impl Sandbox {
    /// It is made from the picture's own labels and values, so whatever is hidden there is hidden here.
    pub fn describe(&self, picture: &Picture) -> String {
        let (lesson, drawing) = (&self.lesson, &picture.drawing);
        let mut sentences = vec![tr!("describe-scene", lesson = lesson.title(), summary = lesson.summary())];
        sentences.extend(drawing.notices.iter().cloned());
        for pane in &drawing.panes {
            let labels = pane.items.iter().filter_map(|item| match item {
                Item::Label { text, .. } | Item::Text { text, .. } => Some(text.as_str()),
                _ => None,
            });
            let labels: Vec<&str> = labels.collect::<IndexSet<_>>().into_iter().take(MOST_OF_EACH).collect();
            let title = pane.title.clone().unwrap_or_else(|| tr!("scene"));
            if !labels.is_empty() {
                sentences.push(tr!("describe-labels", pane = title, labels = labels.join("; ")));
            }
        }
        // While a guess is open, the values that the scene does not show are the answer.
        let values = picture.seen.values.iter().filter(|_| !self.is_guessing());
        let is_told = |&(name, value): &(&str, &Value)| {
            lesson.ink_of(name).is_some()
                && !matches!(value, Value::List(_))
                && self.lesson.spec.params.get(name).is_none_or(|param| param.choices.is_empty())
        };
        let told = values.filter(is_told).take(MOST_OF_EACH).map(|(name, value)| match value.show(None) {
            hidden if hidden == UNKNOWN => tr!("describe-hidden", name = lesson.prose.label(name)),
            shown => tr!("describe-value", name = lesson.prose.label(name), value = shown),
        });
        sentences.extend(told);
        sentences.join(" ")
    }
}
