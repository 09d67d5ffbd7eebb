//! What must hold before a lesson can be opened at all. Anything that only makes it a poor lesson is left to `check`.

use super::format::Spec;
use crate::{
    msg,
    rule::{Expression, Name, Value, lexer},
    sim::{Keys, MAX_TICKS, Param, ParamKind},
    text::Message,
};

/// A challenge or a bug is run again and again as the learner works, so it is held to a minute.
const MAX_JUDGED_TICKS: u32 = MAX_TICKS / 60;

/// Some text to find the line by, and what is wrong there.
type Fault = (String, Message);

pub fn validate(spec: &Spec) -> Result<(), Fault> {
    if spec.steps.is_empty() {
        return Err(("steps".into(), msg!("check-steps", count = 0)));
    }
    let mut frames = spec.setups().filter_map(|setup| setup.frame).chain([spec.frame]);
    if let Some(frame) = frames.find(|frame| !(frame.size().is_finite() && frame.size().min_element() > 1e-6)) {
        return Err((format!("min = [{}, {}]", frame.min.x, frame.min.y), msg!("bad-frame")));
    }
    let judged =
        spec.challenges.values().map(|challenge| challenge.ticks).chain(spec.bugs.values().map(|bug| bug.within));
    if let Some(ticks) = spec.setups().map(|setup| setup.ticks).chain(judged).find(|&ticks| ticks > MAX_JUDGED_TICKS) {
        return Err((format!("= {ticks}"), msg!("too-many-ticks", limit = MAX_JUDGED_TICKS)));
    }
    let mut globals = spec
        .state
        .names()
        .chain(spec.rule.outputs.names())
        .chain(spec.buttons.keys().map(Name::as_str))
        .chain(spec.rule.uniforms.iter().chain(&spec.rule.writes).map(Name::as_str));
    if let Some(name) = globals.find(|name| !is_usable_in_a_rule(name)) {
        return Err((format!("{name} ="), msg!("bad-name", name = name)));
    }
    for name in &spec.keys {
        Keys::named(name).map_err(|unknown| (format!("\"{name}\""), unknown))?;
    }
    for (name, param) in &spec.params {
        param_fault(param).map_or(Ok(()), |id| Err((format!("{name} = {{"), msg!(id, name = name))))?;
    }
    Ok(())
}

/// A scene written in Rust reads whatever its `original` lesson declares. A lesson that reuses it may leave any of that
/// out, and then has the original's default, with no control.
pub fn fill_in(spec: &mut Spec, original: &Spec) {
    for (name, wanted) in &original.params {
        let inherited = || Param { when: Some(Expression::new("false")), is_inherited: true, ..wanted.clone() };
        let own = spec.params.entry(name.clone()).or_insert_with(inherited);
        // Where the scene takes a file, any list of choices is a list of built-in files.
        if own.kind == ParamKind::Choice && wanted.kind.takes_files() {
            own.kind = wanted.kind;
        }
    }
    for (own, wanted) in [(&mut spec.state, &original.state), (&mut spec.rule.outputs, &original.rule.outputs)] {
        own.set_all(&wanted.pick(wanted.names().filter(|name| own.get(name).is_none())));
    }
}

/// With anything of another type, or a call missing, the scene would draw nothing.
pub fn serves_scene(spec: &Spec, original: &Spec) -> Result<(), Fault> {
    let is_kept = |name: &str, wanted: &Param| {
        spec.params.get(name).is_some_and(|own| own.kind == wanted.kind && own.default.has_type_of(&wanted.default))
    };
    let params = original.params.iter().filter(|(name, wanted)| !is_kept(name, wanted));
    let mut lacking: Vec<(&str, &str)> = params.map(|(name, _)| (name.as_str(), "[params]")).collect();
    let (rule, wanted) = (&spec.rule, &original.rule);
    for (own, wanted, table) in [(&spec.state, &original.state, "[state]"), (&rule.outputs, &wanted.outputs, "[rule]")]
    {
        let missing = wanted.iter().filter(|(name, value)| !own.get(name).is_some_and(|own| own.has_type_of(value)));
        lacking.extend(missing.map(|(name, _)| (name, table)));
    }
    for (own, wanted) in [(&rule.calls, &wanted.calls), (&rule.borrows, &wanted.borrows)] {
        lacking.extend(wanted.iter().filter(|name| !own.contains(name)).map(|name| (name.as_str(), "[rule]")));
    }
    lacking.first().map_or(Ok(()), |&(name, table)| {
        let needle = if spec.params.contains_key(name) { format!("{name} = {{") } else { table.to_owned() };
        Err((needle, msg!("scene-needs", scene = spec.scene, name = name, table = table)))
    })
}

fn is_usable_in_a_rule(name: &str) -> bool {
    use naga::keywords::wgsl::{BUILTIN_IDENTIFIERS, RESERVED};
    matches!(lexer::code(name)[..], [only] if only.is_word())
        && !RESERVED.contains(&name)
        && !BUILTIN_IDENTIFIERS.contains(&name)
}

fn param_fault(param: &Param) -> Option<&'static str> {
    let is_ascending = |[low, high]: [f32; 2]| low < high;
    let fits_kind = match (&param.default, param.kind) {
        (Value::Text(_), kind) => kind == ParamKind::Choice || kind.takes_files(),
        (default, ParamKind::Plain) => default.wgsl_type().is_some() && default.is_defined(),
        (default, kind) => {
            matches!((default, kind), (Value::Number(_), ParamKind::Whole) | (Value::Vec3(_), ParamKind::Color))
        }
    };
    if !fits_kind {
        Some("bad-default")
    } else if !param.range.into_iter().chain(param.limits).all(is_ascending)
        || param.step.is_some_and(|step| !step.is_normal() || step < 0.0)
    {
        Some("bad-range")
    } else {
        None
    }
}
