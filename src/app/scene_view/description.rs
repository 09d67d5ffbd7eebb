//! The scene in words, for a screen reader. That starts again whenever they change, so they change seldom.

use std::{
    collections::BTreeSet,
    sync::{Arc, Weak},
};

use egui::{Role, Sense, Ui, accesskit::Live};

use crate::{
    app::widgets,
    sandbox::{Hidden, Picture, Sandbox},
};

/// The least time between two changes.
const GAP_AT_REST_S: f64 = 0.4;
const GAP_IN_PLAY_S: f64 = 5.0;

#[derive(Default)]
pub struct Description {
    text: String,
    /// When it was made, and what was hidden then.
    made: Option<(f64, BTreeSet<Hidden>)>,
    /// The last picture that it is known to be true of.
    true_of: Weak<Picture>,
}

impl Description {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn show_ui(&mut self, ui: &Ui, sandbox: &Sandbox, picture: &Arc<Picture>) {
        self.follow(ui, sandbox, picture);
        let region = ui.interact(ui.max_rect(), ui.scope_id().with("description"), Sense::hover());
        widgets::name(&region, Role::Status, &self.text);
        ui.ctx().accesskit_node_builder(region.id, |node| node.set_live(Live::Polite));
    }

    fn follow(&mut self, ui: &Ui, sandbox: &Sandbox, picture: &Arc<Picture>) {
        let (now, is_playing) = (ui.input(|input| input.time), sandbox.is_playing());
        let gap = if is_playing { GAP_IN_PLAY_S } else { GAP_AT_REST_S };
        // A value that has just been hidden must not be left to be read out.
        let must_wait = self.made.as_ref().is_some_and(|(when, hidden)| now - when < gap && hidden == sandbox.hidden());
        if self.true_of.ptr_eq(&Arc::downgrade(picture)) || (must_wait && is_playing) {
            return;
        }
        let text = sandbox.describe(picture);
        let is_changed = text != self.text;
        if is_changed && must_wait {
            return ui.ctx().request_repaint_after_secs(gap as f32);
        }
        self.true_of = Arc::downgrade(picture);
        if is_changed || is_playing {
            (self.text, self.made) = (text, Some((now, sandbox.hidden().clone())));
        }
    }
}
