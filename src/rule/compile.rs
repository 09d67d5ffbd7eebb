//! From a rule's text to a program for each function that the scene calls.

use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};

use super::{
    Interface, Name, Problem, Values,
    explain::Explainer,
    habits, instrument,
    lexer::{self, Token},
    lower::{Checked, lower},
    mistakes,
    program::Program,
    warnings,
};
use crate::{msg, text::nearest};

pub struct Compiled {
    pub functions: Vec<Function>,
    pub warnings: Vec<Problem>,
}

#[derive(Debug)]
pub struct Function {
    pub name: Name,
    pub arguments: Vec<Name>,
    pub program: Program,
}

pub fn compile(source: &str, interface: &Interface) -> Result<Compiled, Problem> {
    if source.len() > mistakes::MAX_SOURCE_BYTES {
        return Err(Problem::on_line(source, 1, msg!("rule-too-long", limit = mistakes::MAX_SOURCE_BYTES / 1024)));
    }
    let tokens = lexer::code(source);
    mistakes::screen(source, &tokens, interface)?;

    // The watched text is what runs. Only if it fails is the text as typed checked too, for the exact place.
    let watched = interface.complete(&instrument::with_watches(source));
    let Some((module, info)) = check(&watched) else {
        let problem = diagnose(source, &tokens, interface);
        return Err(habits::near(source, &tokens, interface, problem.line).unwrap_or(problem));
    };

    let checked = Checked { module: &module, info: &info, text: &watched, last_line: source.split('\n').count() };
    let functions = interface.functions.iter().map(|(name, inputs)| {
        let found = module.functions.iter().find(|(_, function)| function.name.as_deref() == Some(name));
        let (handle, function) = found.ok_or_else(|| missing_function(source, &tokens, name))?;
        let arguments = check_arguments(source, &tokens, &module, function, inputs)?;
        let program =
            lower(&checked, interface, handle).map_err(|(message, line)| Problem::on_line(source, line, message))?;
        Ok(Function { name: name.clone(), arguments, program })
    });
    Ok(Compiled {
        functions: functions.collect::<Result<_, Problem>>()?,
        warnings: [warnings::in_tokens(source, &tokens), warnings::missing_directions(source, &tokens, &checked)]
            .concat(),
    })
}

fn missing_function(source: &str, tokens: &[Token<'_>], name: &str) -> Problem {
    let mut defined = tokens.windows(2).filter(|pair| pair[0].text == "fn").map(|pair| pair[1]);
    let message = msg!("rule-missing-function", name = name);
    match defined.find(|token| nearest(token.text, [name]).is_some()) {
        Some(slip) => Problem::new(source, slip.span(), message).fixed_by(name),
        None => Problem::on_line(source, 1, message),
    }
}

/// `None` unless it parses and is valid.
pub fn check(wgsl: &str) -> Option<(naga::Module, ModuleInfo)> {
    let module = naga::front::wgsl::parse_str(wgsl).ok()?;
    let info = validate(&module).ok()?;
    Some((module, info))
}

fn validate(module: &naga::Module) -> Result<ModuleInfo, Box<naga::WithSpan<naga::valid::ValidationError>>> {
    Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(module).map_err(Into::into)
}

fn diagnose(source: &str, tokens: &[Token<'_>], interface: &Interface) -> Problem {
    let explainer = Explainer { source, tokens, interface };
    let problem = match naga::front::wgsl::parse_str(&interface.complete(source)) {
        Err(error) => explainer.parse_error(&error),
        Ok(module) => match validate(&module) {
            Err(error) => explainer.validation_error(&error, &module),
            // Only a value that no variable can hold, such as a pointer, fails once it is watched.
            Ok(_) => Problem::on_line(source, 1, msg!("rule-unsupported-type")),
        },
    };
    explainer.decimal_comma(&problem).unwrap_or(problem)
}

/// The scene passes arguments by name, so each must be one of its inputs, with that input's type.
fn check_arguments(
    source: &str,
    tokens: &[Token<'_>],
    module: &naga::Module,
    function: &naga::Function,
    inputs: &Values,
) -> Result<Vec<Name>, Problem> {
    use naga::common::wgsl::TypeContext as _;
    let header =
        tokens.windows(2).position(|pair| pair[0].text == "fn" && Some(pair[1].text) == function.name.as_deref());
    let check = |argument: &naga::FunctionArgument| {
        let name = argument.name.as_deref().unwrap_or_default();
        let token = tokens.iter().skip(header.unwrap_or(0) + 2).find(|token| token.text == name);
        let here = |message| Problem::new(source, token.map_or(0..0, Token::span), message);
        let Some(wanted) = inputs.get(name).and_then(super::Value::wgsl_type) else {
            let usable = || inputs.iter().filter(|(_, value)| value.wgsl_type().is_some()).map(|(name, _)| name);
            let known = nearest(name, usable()).map_or_else(|| usable().collect::<Vec<_>>().join(", "), Into::into);
            return Err(here(msg!("rule-unknown-input", name = name, known = known)));
        };
        let written = module.to_ctx().type_to_string(argument.ty).replace("<f32>", "f");
        if written == wanted {
            Ok(name.into())
        } else {
            Err(here(msg!("rule-input-type", name = name, wgsl_type = wanted)))
        }
    };
    function.arguments.iter().map(check).collect()
}
