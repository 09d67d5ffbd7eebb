//! Lessons as files: loading them, marking their challenges and checking that they hold together.

mod check;
pub mod format;
mod glossary;
pub mod marking;
mod moment;
mod own_files;
mod prose;
mod search;
mod source;
mod translation;
mod validate;
mod workings;

use std::sync::{Arc, OnceLock};

pub use check::check;
use format::{FORMAT, Spec};
pub use glossary::{Term, title_of};
pub use moment::{HIDDEN_VALUES, Moment, UNKNOWN};
pub use prose::Prose;
pub use search::Found;
pub use source::{RULE_FILE, SCRATCHPAD, SPEC_FILE, Source};
use workings::Workings;

use crate::{
    draw::Ink,
    files::Files,
    msg,
    rule::{Name, Problem, Rule, Value, Values},
    scenes,
    sim::{Model, Param, ParamKind, World, constant_name},
    text::{Message, Translated, cause, line_at, markdown, unknown},
};

#[derive(Clone, Debug)]
pub struct Lesson {
    pub id: String,
    pub source: Source,
    /// All that it was loaded from, for a pack or a saved scene to carry. A built-in lesson needs none.
    pub files: Files,
    pub spec: Spec,
    pub prose: Translated<Prose>,
    /// The names of the params' choices, each with its number.
    constants: Values,
    workings: OnceLock<Workings>,
}

/// Loads them all, in the order of the course.
pub fn load_all(sources: impl IntoIterator<Item = Source>) -> Result<Vec<Arc<Lesson>>, Message> {
    let mut lessons = sources.into_iter().map(Lesson::load).collect::<Result<Vec<_>, _>>()?;
    lessons.sort_by_key(|lesson| lesson.spec.order);
    Ok(lessons)
}

impl Lesson {
    pub fn load(source: Source) -> Result<Arc<Self>, Message> {
        let mut spec = read_spec(&source)?;

        let in_spec = |needle: &str, fault: Message| source.fault_near(SPEC_FILE, needle, &fault);
        validate::validate(&spec).map_err(|(needle, fault)| in_spec(&needle, fault))?;
        scenes::named(&spec.scene).map_err(|fault| in_spec(&spec.scene, fault))?;
        if !source.is_built_in()
            && let Ok(original) = Source::named(&spec.scene)
        {
            let original = read_spec(&original)?;
            validate::fill_in(&mut spec, &original);
            validate::serves_scene(&spec, &original).map_err(|(needle, fault)| in_spec(&needle, fault))?;
        }
        let constants = number_choices(&mut spec);

        let (id, prose, workings) = (source.id(), source.prose()?, OnceLock::new());
        let mut lesson = Self { id, source, files: Files::new(), spec, prose, constants, workings };
        // The tests have checked the built-in lessons, so each can wait until it is wanted.
        if !lesson.source.is_built_in() {
            let workings = Workings::of(&lesson)?;
            lesson.files = lesson.source.texts()?;
            lesson.files.extend(workings.model.assets.uploads.values().flat_map(|upload| upload.files.clone()));
            lesson.workings = workings.into();
        }
        Ok(Arc::new(lesson))
    }

    fn workings(&self) -> &Workings {
        self.workings.get_or_init(|| Workings::of(self).unwrap_or_else(|fault| panic!("{fault}")))
    }

    pub fn model(&self) -> &Model {
        &self.workings().model
    }

    /// Tick 0, with every param at its default and the lesson's own rule.
    pub fn start(&self) -> &World {
        &self.workings().start
    }

    pub fn is_scratchpad(&self) -> bool {
        self.spec.scene == SCRATCHPAD
    }

    pub fn title(&self) -> &str {
        &self.prose.opening().title
    }

    pub fn summary(&self) -> String {
        self.prose.opening().blocks.first().map(|block| markdown::plain_text(block.spans())).unwrap_or_default()
    }

    pub fn rule(&self) -> &Arc<Rule> {
        &self.start().rule
    }

    pub fn param(&self, name: &str) -> Result<&Param, Message> {
        self.spec
            .params
            .get(name)
            .ok_or_else(|| unknown(msg!("kind-param"), name, self.spec.params.keys().map(Name::as_str)))
    }

    /// All that setting a param sets, as the rule sees it: itself, and whatever its choice presets.
    pub fn admit(&self, name: &str, value: &Value) -> Result<Values, Message> {
        let param = self.param(name)?;
        let mut admitted = Values::default().with(name, param.admit(name, value)?);
        if let Value::Text(choice) = value {
            for (name, value) in param.presets.get(choice).into_iter().flat_map(Values::iter) {
                admitted.set(name, self.param(name)?.admit(name, value)?);
            }
        }
        Ok(admitted)
    }

    /// The reverse of [`Self::admit`]: choices by their names.
    pub fn publish(&self, values: &Values) -> Values {
        let published = |name, value: &Value| {
            self.spec.params.get(name).map_or_else(|| value.clone(), |param| param.publish(value))
        };
        values.iter().map(|(name, value)| (name.into(), published(name, value))).collect()
    }

    /// Tick 0 with these settings, applied in order. Any that a param refuses are left at their defaults.
    pub fn world<'a>(&self, settings: impl IntoIterator<Item = &'a Values>, rule: &Arc<Rule>) -> World {
        let mut world = self.start().clone();
        world.change_rule(rule.clone());
        for settings in settings {
            // Presets go first, so that a value which is also given by itself keeps that.
            let admitted: Vec<Values> =
                settings.iter().filter_map(|(name, value)| self.admit(name, value).ok()).collect();
            admitted.iter().for_each(|with_presets| world.values.set_all(with_presets));
            admitted
                .iter()
                .filter_map(|with_presets| with_presets.iter().next())
                .for_each(|(name, value)| world.values.set(name, value.clone()));
        }
        world
    }

    pub fn compile(&self, text: &str) -> Result<Arc<Rule>, Problem> {
        Rule::compile(text, self.rule().interface()).map(Arc::new)
    }

    /// The colour of a quantity, or of a part or the length of one: `a`, `a.x`, `length(a)`.
    pub fn ink_of(&self, expression: &str) -> Option<Ink> {
        let exactly = |name: &str| self.spec.colors.iter().find(|(_, names)| names.iter().any(|known| known == name));
        let whole = || expression.trim_start_matches("length(").trim_end_matches(')').split(['.', '[']).next();
        let is_compound = expression.contains(' ');
        exactly(expression).or_else(|| exactly(whole().filter(|_| !is_compound)?)).map(|(&ink, _)| ink)
    }
}

/// Gives each choice's name one integer, and returns them as the rule's constants.
fn number_choices(spec: &mut Spec) -> Values {
    let mut names: indexmap::IndexSet<Name> = spec.rule.constants.iter().map(|name| constant_name(name)).collect();
    for param in spec.params.values_mut().filter(|param| param.kind == ParamKind::Choice) {
        param.codes = param.choices.iter().map(|choice| names.insert_full(constant_name(choice)).0 as i64).collect();
    }
    names.into_iter().zip(0..).map(|(name, code)| (name, Value::Integer(code))).collect()
}

fn read_spec(source: &Source) -> Result<Spec, Message> {
    #[derive(serde::Deserialize)]
    struct Version {
        format: u32,
    }
    let text = source.read(SPEC_FILE)?;
    let parsed = toml::from_str::<Spec>(&text);
    // A newer format probably has fields that we do not know, and the version is the better thing to say.
    let format = parsed
        .as_ref()
        .map_or_else(|_| toml::from_str(&text).map_or(FORMAT, |Version { format }| format), |spec| spec.format);
    if format != FORMAT {
        return Err(source.fault_near(SPEC_FILE, "format", &msg!("lesson-format", found = format, known = FORMAT)));
    }
    parsed.map_err(|error| {
        let line = line_at(&text, error.span().map_or(0, |span| span.start));
        source.fault(SPEC_FILE, line, &cause::of_parser(error.message()))
    })
}
