//! `lesson.toml`, field for field. `docs/lessons.md` describes it for authors.

use std::ops::Range;

use indexmap::IndexMap;
use serde::Deserialize;

use crate::{
    draw::{Area, Ink},
    rule::{Expression, Name, Value, Values, lexer},
    scenes::figure::Shape,
    sim::{Param, PathSpec, Sweep},
};

pub const FORMAT: u32 = 1;
/// The id of the prose that goes with `engines`.
pub const ENGINES: &str = "engine";

/// Things by id, in the order of the file.
pub type ById<T> = IndexMap<Name, T>;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spec {
    pub format: u32,
    pub chapter: Name,
    /// Its place in the course.
    pub order: u32,
    /// The earlier lessons that it leans on.
    #[serde(default)]
    pub builds_on: Vec<Name>,
    pub scene: Name,
    pub frame: Area,
    pub y_down: Option<Expression>,
    #[serde(default)]
    pub overlays: Vec<Name>,
    /// Settings that all steps start from.
    #[serde(default)]
    pub every_step: Values,
    /// When playing should start over, as once a ship has left the picture.
    pub restart_when: Option<Expression>,
    /// While this holds, the scene takes the keyboard, Space included, and must be given it.
    pub is_game: Option<Expression>,
    /// The keys that drive the scene, which a touch screen shows.
    #[serde(default)]
    pub keys: Vec<Name>,
    /// How the scene is set for the gallery.
    #[serde(default)]
    pub cover: Setup,
    /// The names that each colour stands for: one quantity, in whatever forms it takes.
    #[serde(default)]
    pub colors: IndexMap<Ink, Vec<Name>>,
    pub rule: RuleSpec,
    #[serde(default)]
    pub params: ById<Param>,
    #[serde(default)]
    pub state: Values,
    /// Flags that are true while a key is held, each with its key.
    #[serde(default)]
    pub buttons: ById<Name>,
    #[serde(default)]
    pub each_tick: ById<Expression>,
    #[serde(default)]
    pub values: ById<Expression>,
    #[serde(default)]
    pub sweeps: ById<Sweep>,
    #[serde(default)]
    pub paths: ById<PathSpec>,
    #[serde(default)]
    pub shapes: Vec<Shape>,
    #[serde(default)]
    pub plots: ById<Plot>,
    pub steps: ById<Setup>,
    #[serde(default)]
    pub bugs: ById<Bug>,
    #[serde(default)]
    pub challenges: ById<Challenge>,
    /// The same idea as code for each game engine.
    #[serde(default)]
    pub engines: ById<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RuleSpec {
    pub calls: Vec<Name>,
    /// A built-in lesson whose rule comes first in this one.
    pub extends: Option<Name>,
    #[serde(default)]
    pub outputs: Values,
    /// Built-in lessons whose rules the scene also runs.
    #[serde(default)]
    pub borrows: Vec<Name>,
    /// Names for the rule to use as constants, besides the choices.
    #[serde(default)]
    pub constants: Vec<Name>,
    /// Params that the rule may change, as it may the state.
    #[serde(default)]
    pub writes: Vec<Name>,
    #[serde(default)]
    pub uniforms: Vec<Name>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plot {
    /// Each path and its colour.
    pub lines: ById<Ink>,
    /// Where along x to mark the lines.
    pub at: Option<Expression>,
    pub x: Option<[f32; 2]>,
    pub y: Option<[f32; 2]>,
    /// For a plot against time: how many ticks it shows on each side of now.
    pub ticks: Option<f32>,
    pub x_step: Option<f32>,
    #[serde(default)]
    pub x_unit: String,
    #[serde(default)]
    pub y_unit: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Panel {
    Rule,
    Timeline,
    Switches,
    Table,
}

/// How the scene starts and what is shown with it, in a step, a bug or a challenge.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Setup {
    pub set: Values,
    pub overlays: Vec<Name>,
    pub controls: Vec<Name>,
    pub plots: Vec<Name>,
    pub panels: Vec<Panel>,
    pub frame: Option<Area>,
    pub play: bool,
    /// Ticks to run before it is shown.
    pub ticks: u32,
    pub patch: Option<Patch>,
    /// Some text of the rule to bring into view.
    pub scroll_to: Option<String>,
}

/// A change to the lesson's rule.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Patch {
    pub find: String,
    pub replace: String,
    /// What runs in place of `replace` for as long as that does not compile, as with a blank.
    pub meanwhile: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bug {
    #[serde(default)]
    pub setup: Setup,
    /// The mistake: a change to the rule, to settings, or both.
    pub patch: Option<Patch>,
    #[serde(default)]
    pub set: Values,
    /// A value that comes out wrong within `within` ticks.
    pub spoils: Expression,
    #[serde(default)]
    pub within: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Challenge {
    #[serde(default)]
    pub setup: Setup,
    /// The params that get new numbers on a retry, and that code is tested on.
    #[serde(default)]
    pub vary: ById<Spread>,
    /// How long the scene runs before it is judged.
    #[serde(default)]
    pub ticks: u32,
    pub task: Task,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "`{ min, max }` with an optional `step`, or `{ any = [...] }`")]
pub enum Spread {
    Between { min: Value, max: Value, step: Option<f32> },
    Among { any: Vec<Value> },
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Task {
    Predict(Predict),
    Reach(Reach),
    Code(Code),
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Predict {
    /// A number; with `choices`, the index of the right one; with `arrow_from`, a vector.
    pub answer: Expression,
    #[serde(default)]
    pub tolerance: f32,
    #[serde(default)]
    pub choices: Vec<Name>,
    pub arrow_from: Option<Expression>,
    /// Overlays that come on with the truth.
    #[serde(default)]
    pub reveal: Vec<Name>,
    #[serde(default)]
    pub wrong: ById<Expression>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reach {
    pub goal: Expression,
    pub solution: ById<Expression>,
    #[serde(default)]
    pub wrong: ById<Miss>,
}

/// A known way to miss a goal.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Miss {
    /// Holds once the scene has run, if the learner made this mistake.
    pub when: Expression,
    /// Settings that make it, for `sudut check` to try.
    pub example: ById<Expression>,
}

/// The setup's patch gives the starting text, and the lesson's own rule is the solution.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Code {
    pub compare: Vec<Name>,
    pub tolerance: Option<f32>,
    #[serde(default)]
    pub edge_cases: Vec<Values>,
    /// Other things that learners write in the patch's place.
    #[serde(default)]
    pub wrong: ById<String>,
    /// Other right answers, which `sudut check` proves are accepted.
    #[serde(default)]
    pub also_right: Vec<String>,
}

impl Spec {
    pub fn setups(&self) -> impl Iterator<Item = &Setup> {
        let bugs = self.bugs.values().map(|bug| &bug.setup);
        let challenges = self.challenges.values().map(|challenge| &challenge.setup);
        self.steps.values().chain(bugs).chain(challenges).chain([&self.cover])
    }
}

impl Patch {
    /// Where `find` is in a rule, token for token, however the rule is spaced.
    pub fn places(&self, rule: &str) -> Vec<Range<usize>> {
        let (wanted, tokens) = (lexer::code(&self.find), lexer::code(rule));
        let matches = tokens
            .windows(wanted.len().max(1))
            .filter(|found| found.iter().map(|token| token.text).eq(wanted.iter().map(|token| token.text)));
        matches.map(|found| found[0].start..found[found.len() - 1].end()).collect()
    }

    pub fn applied_to(&self, rule: &str) -> String {
        self.with(&self.replace, rule)
    }

    pub fn with(&self, replacement: &str, rule: &str) -> String {
        let mut patched = rule.to_owned();
        if let Some(place) = self.places(rule).into_iter().next() {
            patched.replace_range(place, replacement.trim());
        }
        patched
    }
}

impl Task {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Predict(_) => "predict",
            Self::Reach(_) => "reach",
            Self::Code(_) => "code",
        }
    }

    pub fn wrong_answers(&self) -> Vec<&Name> {
        match self {
            Self::Predict(predict) => predict.wrong.keys().collect(),
            Self::Reach(reach) => reach.wrong.keys().collect(),
            Self::Code(code) => code.wrong.keys().collect(),
        }
    }
}
