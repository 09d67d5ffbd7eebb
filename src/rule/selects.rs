//! WebGL2 can `select` between two vectors, component by component, only where they hold floats. Any other `select`
//! is spelled out, on every platform, so that a rule draws the same everywhere.

use std::collections::BTreeMap;

use naga::{Expression, Handle, ScalarKind, TypeInner};

use super::{Interface, compile, instrument};

const SELECT: &str = "select";

/// The rule with each such `select` turned into a call. The functions that it calls go last, so line numbers hold.
pub fn spelled_out(source: &str, interface: &Interface) -> String {
    let checked = source.contains(SELECT).then(|| compile::check(&interface.complete(source))).flatten();
    let Some((module, info)) = checked else { return source.to_owned() };
    let (mut calls, mut functions) = (BTreeMap::new(), BTreeMap::new());
    for (handle, function) in module.functions.iter() {
        let type_of = |expression: Handle<Expression>| info[handle][expression].ty.inner_with(&module.types);
        for (expression, kind) in function.expressions.iter() {
            let Expression::Select { condition, .. } = *kind else { continue };
            let (&TypeInner::Vector { size, .. }, Some(item)) = (type_of(condition), name_of(type_of(expression)))
            else {
                continue;
            };
            let span = function.expressions.get_span(expression).to_range();
            let Some(start) = span.and_then(|at| Some(at.start + source.get(at)?.find(SELECT)?)) else {
                continue;
            };
            let name = format!("sudut_select_{}_{item}", size as usize);
            functions.insert(name.clone(), definition(&name, size as usize, item));
            calls.insert(start, name);
        }
    }
    let calls = calls.into_iter().map(|(start, name)| (start..start + SELECT.len(), name));
    instrument::rewrite(source, calls) + &functions.into_values().collect::<String>()
}

/// `None` for floats, which need no help.
fn name_of(vector: &TypeInner) -> Option<&'static str> {
    match vector.scalar_kind()? {
        ScalarKind::Sint => Some("i32"),
        ScalarKind::Uint => Some("u32"),
        ScalarKind::Bool => Some("bool"),
        _ => None,
    }
}

fn definition(name: &str, size: usize, item: &str) -> String {
    let vector = format!("vec{size}<{item}>");
    let components: String =
        (0..size).map(|index| format!("select(sudut_no[{index}], sudut_yes[{index}], sudut_if[{index}]),")).collect();
    format!(
        "\nfn {name}(sudut_no: {vector}, sudut_yes: {vector}, sudut_if: vec{size}<bool>) -> {vector} {{
            return {vector}({components});
        }}"
    )
}
