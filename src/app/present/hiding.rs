//! The menu of things that can be covered up for the class to guess.

use std::collections::BTreeSet;

use egui::{Ui, vec2};

use crate::{
    app::widgets::{self, Button, Look},
    draw::Item,
    lesson::UNKNOWN,
    rule::{Value, lexer},
    sandbox::{Hidden, Sandbox},
    text::{
        markdown::{Block, SpanKind},
        math,
    },
    tr,
};

pub fn menu_ui(ui: &mut Ui, sandbox: &mut Sandbox, shows_rule: bool) {
    let button = ui.add(Button::new(&tr!("hide"), Look::Chip(!sandbox.hidden().is_empty())));
    let more_id = button.id.with("more");
    let shown = widgets::lasting_menu(&button, 380.0, |ui| {
        let lesson = sandbox.lesson().clone();
        let blocks = &lesson.prose.section(&sandbox.section_id()).blocks;
        let formulas = 0..blocks.iter().filter(|block| matches!(block, Block::Formula(_))).count();
        let formulas = formulas.map(|index| (Hidden::Formula(index), tr!("hide-formula", number = index + 1)));
        widgets::heading_ui(ui, &tr!("hide-parts"));
        options_ui(ui, sandbox, [(Hidden::Rule, tr!("hide-rule"))].into_iter().chain(formulas));

        let (on_page, others) = values(sandbox, shows_rule);
        let worded = |name: &String| {
            let label = if lesson.spec.params.contains_key(name.as_str()) { lesson.prose.label(name) } else { name };
            (Hidden::Value(name.as_str().into()), label.to_owned())
        };
        let shows_more = ui.data(|data| data.get_temp(more_id)).unwrap_or(false)
            || others.iter().any(|name| sandbox.hidden().contains(&worded(name).0));
        widgets::heading_ui(ui, &tr!("hide-values"));
        options_ui(ui, sandbox, on_page.iter().chain(others.iter().filter(|_| shows_more)).map(worded));
        shows_more || (!others.is_empty() && Button::new(&tr!("hide-more"), Look::Quiet).clicked(ui))
    });
    ui.data_mut(|data| data.insert_temp(more_id, shown == Some(true)));
}

fn options_ui(ui: &mut Ui, sandbox: &mut Sandbox, things: impl Iterator<Item = (Hidden, String)>) {
    let mut things = things.peekable();
    if things.peek().is_none() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for (what, label) in things {
            let is_hidden = sandbox.hidden().contains(&what);
            if Button::new(&label, Look::Option(is_hidden)).clicked(ui) {
                sandbox.hide(what, !is_hidden);
            }
        }
    });
}

/// The names that can be hidden: those whose numbers the page shows, and the others.
fn values(sandbox: &mut Sandbox, shows_rule: bool) -> (Vec<String>, Vec<String>) {
    let (lesson, picture) = (sandbox.lesson().clone(), sandbox.picture(None));
    let seen = sandbox.timeline().world().observe(&sandbox.timeline().model);

    let mut live = Vec::new();
    for block in &lesson.prose.section(&sandbox.section_id()).blocks {
        if let Block::Formula(tex) = block {
            live.extend(math::live_numbers(tex));
        }
        for span in block.spans() {
            match span.kind {
                SpanKind::Math => live.extend(math::live_numbers(&span.text)),
                SpanKind::Live => live.push(span.text.clone()),
                _ => {}
            }
        }
    }
    let mut named: BTreeSet<&str> = live.iter().flat_map(|source| lexer::tokens(source)).map(|it| it.text).collect();
    named.extend(seen.trace.iter().filter(|_| shows_rule).filter_map(|event| event.name()));
    let controls = sandbox.setup().controls.iter().filter_map(|name| lesson.spec.params.get_key_value(name));
    let controls = controls.filter(|(_, param)| param.when.as_ref().is_none_or(|when| when.holds(&seen.values)));
    named.extend(controls.map(|(name, _)| name.as_str()));
    // A scene words its own labels, so they are known only by their colours.
    let has_number = |text: &str| text.contains(UNKNOWN) || text.contains(|it: char| it.is_ascii_digit());
    let labelled = picture.drawing.panes.iter().flat_map(|pane| &pane.items).filter_map(|item| match item {
        Item::Label { text, ink, .. } | Item::Text { text, ink, .. } if has_number(text) => Some(*ink),
        _ => None,
    });
    let labelled: Vec<_> = labelled.collect();

    let is_offered = |&(name, value): &(&str, &Value)| {
        let is_choice = lesson.spec.params.get(name).is_some_and(|param| !param.choices.is_empty());
        !is_choice
            && !matches!(value, Value::Text(_))
            && lesson.rule().interface().constants.get(name).is_none()
            && !["tick", "keys"].contains(&name)
    };
    let mut names: Vec<String> = seen.values.iter().filter(is_offered).map(|(name, _)| name.to_owned()).collect();
    // What has a colour is what the lesson is about.
    names.sort_by_key(|name| lesson.ink_of(name).is_none());
    names.into_iter().partition(|name| {
        lesson.is_scratchpad()
            || named.contains(name.as_str())
            || lesson.ink_of(name).is_some_and(|ink| labelled.contains(&ink))
    })
}
