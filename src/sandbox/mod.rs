//! An open lesson: what the learner is doing, their settings and their rule. The window and the command line both
//! drive this.

mod activity;
mod attempt;
mod description;
pub mod document;
mod editing;
mod hiding;
pub mod homework;
pub mod link;
mod own_files;
mod picture;
mod playback;
pub mod progress;
mod scratchpad;
pub mod shelf;
mod snapshot;

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
    sync::Arc,
};

pub use activity::{Activity, Page};
pub use attempt::{Attempt, GUESS};
pub use editing::{Draft, FREE_PLAY};
pub use hiding::Hidden;
pub use picture::Picture;
pub use snapshot::{Replay, Snapshot};

use crate::{
    draw::Camera,
    files::Folder,
    import::Upload,
    lesson::{
        Lesson,
        format::{Panel, Setup},
    },
    msg,
    rule::{Name, Rule, Value, Values},
    sim::{Borrowed, Input, Keys, Timeline},
    text::{Message, unknown},
};

pub struct Sandbox {
    lesson: Arc<Lesson>,
    activity: Activity,
    setup: Setup,
    /// The learner's settings from before the last restart.
    carried: Values,
    /// What was last picked for each param that takes a file, on any page.
    chosen_files: Values,
    /// The rule that the timeline started with.
    first_rule: Arc<Rule>,
    /// Whether it is as [`Self::new`] left it, and not on a page of the lesson.
    is_at_defaults: bool,
    /// One a pane. Any that are missing are the starting view.
    pub cameras: Vec<Camera>,
    /// The pane and the place in it that the probe is explaining.
    pub probe: Option<(usize, [f32; 2])>,
    hidden: BTreeSet<Hidden>,
    is_bug_fixed: bool,
    overlays: Vec<Name>,
    draft: Draft,
    /// The learner's text for each version of the rule that they have changed.
    edits: BTreeMap<String, String>,
    timeline: Timeline,
    /// The solution, run beside a rule that failed a challenge.
    rival: Option<Timeline>,
    is_playing: bool,
    held: Keys,
    recorded_keys: Keys,
    picture: Option<Arc<Picture>>,
    visit: u64,
    /// Whose homework this is. It deals their numbers, and switches worked solutions off.
    student: Option<homework::Student>,
}

impl Sandbox {
    /// Opens with every param at its default, and the panels and overlays of free play.
    pub fn new(lesson: Arc<Lesson>) -> Self {
        Self::with_edits(lesson, BTreeMap::new())
    }

    pub fn with_edits(lesson: Arc<Lesson>, edits: BTreeMap<String, String>) -> Self {
        let mut sandbox = Self {
            activity: Activity::Step(0),
            setup: Setup::default(),
            carried: Values::default(),
            chosen_files: Values::default(),
            first_rule: lesson.rule().clone(),
            is_at_defaults: true,
            cameras: Vec::new(),
            probe: None,
            hidden: BTreeSet::new(),
            is_bug_fixed: false,
            overlays: Vec::new(),
            draft: Draft::of(lesson.rule()),
            edits,
            timeline: Timeline::new(lesson.start().clone(), lesson.model().clone(), Vec::new()),
            rival: None,
            is_playing: false,
            held: Keys::default(),
            recorded_keys: Keys::default(),
            picture: None,
            visit: 0,
            student: None,
            lesson,
        };
        sandbox.enter_defaults();
        sandbox
    }

    /// The scene as the gallery shows it.
    pub fn cover(lesson: Arc<Lesson>) -> Self {
        let mut sandbox = Self::new(lesson);
        sandbox.begin(sandbox.lesson.spec.cover.clone());
        sandbox
    }

    pub fn lesson(&self) -> &Arc<Lesson> {
        &self.lesson
    }

    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    /// Changes whenever a step, bug or challenge is entered, so that a view knows to start afresh.
    pub fn visit(&self) -> u64 {
        self.visit
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn shows(&self, panel: Panel) -> bool {
        self.setup.panels.contains(&panel) && !(panel == Panel::Timeline && self.is_still_scratchpad())
    }

    /// Sets a param. Where it takes a file, text that is not one of its choices is a path. If it is refused, nothing
    /// changes.
    pub fn set(&mut self, name: &str, value: Value) -> Result<(), Message> {
        let param = self.lesson.param(name)?;
        let (Some(kind), Value::Text(text)) = (param.kind.file(), &value) else { return self.set_known(name, &value) };
        let path = Path::new(text.as_str());
        if param.choices.contains(text) {
            self.set_known(name, &value)
        } else if path.extension().is_none() && !path.exists() {
            Err(unknown(msg!("kind-choice", name = name), text, param.choices.iter().map(Name::as_str)))
        } else {
            let (folder, file) = Folder::around(path);
            self.set_file(name, Upload::open(kind, &folder, &file)?)
        }
    }

    /// Sets a param to one of the user's files. It replaces any of the same name, in the past too.
    pub fn set_file(&mut self, name: &str, upload: Upload) -> Result<(), Message> {
        let (file, before) = (Name::from(&upload.name), self.timeline.model.assets.clone());
        let upload = Arc::new(upload);
        self.each_timeline(|timeline| drop(timeline.model.assets.uploads.insert(file.clone(), upload.clone())));
        self.set_known(name, &Value::Text(file))
            .inspect_err(|_| self.each_timeline(|timeline| timeline.model.assets = before.clone()))
    }

    /// As [`Self::set`], but it reads no file: text names a choice, or a file that is open already.
    pub fn set_known(&mut self, name: &str, value: &Value) -> Result<(), Message> {
        let lesson = self.lesson.clone();
        let mut admitted = lesson.admit(name, value)?;
        if let Value::Text(file) = value
            && lesson.param(name)?.kind.takes_files()
        {
            let in_file = self.timeline.world().scene.settings_in_file(name, file, &self.timeline.model.assets);
            for (name, value) in in_file.iter() {
                admitted.set_all(&lesson.admit(name, value)?);
            }
        }
        admitted.iter().for_each(|(name, value)| self.record(&Input::Set(name.into(), value.clone())));
        if self.has_goal() && self.judged_at() > Some(0) {
            self.restart();
            self.is_playing = true;
        }
        self.judge_bug();
        Ok(())
    }

    /// Offers a game the learner's own versions of the rules that it borrows. One that does not compile is left out.
    pub fn offer_edits<'a>(&mut self, edit_of: impl Fn(&str) -> Option<&'a String>) {
        for (id, borrowed) in &mut self.timeline.model.assets.rules {
            let edited = edit_of(id).and_then(|text| Rule::compile(text, borrowed.own.interface()).ok()).map(Arc::new);
            *borrowed = Arc::new(Borrowed { edited, ..Borrowed::clone(borrowed) });
        }
        self.picture = None;
    }

    /// Sets what a handle stands for. Taking hold of something that moves by itself stops the clock.
    pub fn drag(&mut self, name: &str, value: Value) {
        if name == attempt::GUESS {
            return self.guess(Some(value));
        }
        if self.lesson.is_scratchpad() {
            return self.rewrite_constant(name, &value);
        }
        self.is_playing &= !self.lesson.spec.each_tick.contains_key(name);
        if let Ok(value) = self.lesson.param(name).map(|param| param.limit(value))
            && self.timeline.world().values.get(name) != Some(&value)
        {
            // A drag that has no value, such as an angle about its own centre, leaves the param as it was.
            self.set(name, value).ok();
        }
    }

    pub fn is_overlay_on(&self, id: &str) -> bool {
        self.overlays.iter().any(|on| on == id)
    }

    pub fn switch_overlay(&mut self, id: &str, is_on: bool) -> Result<(), Message> {
        let known = &self.lesson.spec.overlays;
        if !known.iter().any(|known| known == id) {
            return Err(unknown(msg!("kind-overlay"), id, known.iter().map(Name::as_str)));
        }
        self.overlays.retain(|on| on != id);
        self.overlays.extend(is_on.then(|| id.into()));
        self.picture = None;
        Ok(())
    }

    /// The named values as programs read them: choices by name, and no constants.
    pub fn readouts(&self) -> Result<Values, Message> {
        let seen = self.timeline.world().observe(&self.timeline.model);
        if let Some(problem) = seen.fault {
            return Err(problem.into());
        }
        let constants = &self.lesson.rule().interface().constants;
        let published =
            self.lesson.publish(&seen.values.pick(seen.values.names().filter(|name| constants.get(name).is_none())));
        Ok(published.with("tick", i64::from(self.timeline.tick())))
    }
}
