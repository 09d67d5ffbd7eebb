//! The part of a lesson that runs: its compiled rule, and its first moment.

use std::sync::Arc;

use super::{Lesson, SPEC_FILE, Source, own_files, source::RULE_FILE};
use crate::{
    msg,
    rule::{Interface, Name, Rule, Values},
    scenes,
    sim::{Borrowed, Keys, Model, World},
    text::{Message, unknown},
};

#[derive(Clone, Debug)]
pub struct Workings {
    pub model: Model,
    pub start: World,
}

impl Workings {
    pub fn of(lesson: &Lesson) -> Result<Self, Message> {
        let Lesson { spec, source, constants, .. } = lesson;
        let in_spec = |needle: &str, fault: Message| source.fault_near(SPEC_FILE, needle, &fault);
        let scene = scenes::named(&spec.scene)?;

        let mut values = spec.state.clone();
        for (name, param) in &spec.params {
            values
                .set(name, param.admit(name, &param.default).map_err(|fault| in_spec(&format!("{name} = {{"), fault))?);
        }
        values.set_all(constants);

        let (outputs, each_tick, derived) = (spec.rule.outputs.clone(), spec.each_tick.clone(), spec.values.clone());
        let mut model = Model { outputs, each_tick, derived, ..Model::default() };
        model.assets.uploads = own_files::open(spec, source)?;
        for (name, key) in &spec.buttons {
            model.buttons.push((name.clone(), Keys::named(key).map_err(|fault| in_spec(key, fault))?));
        }
        for id in &spec.rule.borrows {
            let lender = Source::named(id).map_err(|fault| in_spec(id, fault)).and_then(Lesson::load)?;
            model.assets.rules.insert(id.clone(), Arc::new(lender.lend()));
        }
        let inputs = model.inputs(&values, scene.as_ref(), 0, Keys::default());
        if let Some(name) = spec.rule.writes.iter().chain(&spec.rule.uniforms).find(|name| inputs.get(name).is_none()) {
            return Err(in_spec(name, unknown(msg!("kind-value"), name, inputs.names())));
        }
        let globals = inputs
            .pick(spec.state.names().chain(model.outputs.names()).chain(spec.rule.writes.iter().map(Name::as_str)));
        let uniforms = inputs.pick(spec.rule.uniforms.iter().map(Name::as_str));
        let offered = inputs.pick(inputs.names().filter(|name| globals.get(name).or(constants.get(name)).is_none()));
        let functions = spec.rule.calls.iter().map(|name| (name.clone(), offered.clone())).collect();
        let mut interface =
            Interface { functions, globals, uniforms, constants: constants.clone(), ..Interface::default() };
        scene.narrow(&mut interface);

        let inherited = match &spec.rule.extends {
            Some(id) => Source::named(id).map_err(|fault| in_spec(id, fault))?.read(RULE_FILE)? + "\n",
            None => String::new(),
        };
        let text = inherited.clone() + source.read(RULE_FILE)?.trim_end();
        let rule = Rule::compile(&text, &Arc::new(interface)).map_err(|problem| {
            source.fault(RULE_FILE, problem.line.saturating_sub(inherited.lines().count()).max(1), &problem.message)
        })?;

        lesson.check_settings()?;
        Ok(Self { model, start: World::new(values, scene, Arc::new(rule)) })
    }
}

impl Lesson {
    /// Once this passes, no setup can be refused while the lesson is open.
    fn check_settings(&self) -> Result<(), Message> {
        let presets = self.spec.params.values().flat_map(|param| param.presets.values());
        let others = self.spec.bugs.values().map(|bug| &bug.set).chain(presets).chain([&self.spec.every_step]);
        for (name, value) in self.spec.setups().map(|setup| &setup.set).chain(others).flat_map(Values::iter) {
            self.admit(name, value).map_err(|fault| self.source.fault_near(SPEC_FILE, &format!("{name} ="), &fault))?;
        }
        Ok(())
    }

    fn lend(&self) -> Borrowed {
        let inputs = self.model().inputs(&self.start().values, self.start().scene.as_ref(), 0, Keys::default());
        Borrowed {
            title: self.prose.map(|prose| prose.opening().title.clone()),
            own: self.rule().clone(),
            edited: None,
            inputs,
        }
    }
}
