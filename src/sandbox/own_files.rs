//! The user's own pictures and models, which stay with them from step to step.

use std::collections::BTreeSet;

use super::{Activity, Sandbox};
use crate::{
    rule::{Name, Value, Values},
    sim::Param,
};

impl Sandbox {
    /// The files that were opened on any step and would suit a param, besides its choices. A challenge keeps its own.
    pub fn own_files(&self, param: &Param) -> Vec<Name> {
        let uploads = self.timeline.model.assets.uploads.iter().filter(|_| self.attempt().is_none());
        let suited =
            uploads.filter(|(file, upload)| param.kind.file() == Some(upload.kind) && !param.choices.contains(file));
        suited.map(|(file, _)| file.clone()).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// The params that have a control here. Once the user has opened a file, every step lets them take it or leave it.
    pub fn controls(&self) -> Vec<Name> {
        let has_files = |(name, param): &(&Name, &Param)| {
            matches!(self.activity, Activity::Step(_))
                && !self.setup.controls.contains(name)
                && self.own_files(param).iter().any(|file| self.is_users(file))
        };
        let for_files = self.lesson.spec.params.iter().filter(has_files).map(|(name, _)| name);
        self.setup.controls.iter().chain(for_files).cloned().collect()
    }

    fn is_users(&self, file: &str) -> bool {
        self.timeline.model.assets.uploads.contains_key(file) && !self.lesson.model().assets.uploads.contains_key(file)
    }

    /// Notes what was chosen on the page that is being left, and gives the settings that bring it to the new one.
    pub(super) fn carry_files(&mut self) -> Values {
        let (lesson, settings) = (self.lesson.clone(), self.settings());
        let takes_files = |name: &&str| lesson.spec.params.get(*name).is_some_and(|param| param.kind.takes_files());
        self.chosen_files.set_all(&settings.pick(settings.names().filter(takes_files)));

        let mut carried = Values::default();
        let Activity::Step(index) = self.activity else { return carried };
        for (name, value) in self.chosen_files.iter() {
            // A step that names a file and offers no other is about that one.
            let is_fixed =
                lesson.spec.steps[index].set.get(name).is_some() && !self.setup.controls.iter().any(|it| it == name);
            if let Value::Text(file) = value
                && self.is_users(file)
                && !is_fixed
            {
                carried.set(name, value.clone());
                carried.set_all(&self.timeline.world().scene.settings_in_file(name, file, &self.timeline.model.assets));
            }
        }
        carried
    }
}
