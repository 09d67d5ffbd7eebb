//! WGSL's types in a beginner's words.

use naga::{ScalarKind, TypeInner};

use crate::{msg, text::Message};

/// The commonest cause by far is a variable that was started with `0` where `0.0` was meant.
pub fn wrong_type(wanted: Message, got: Message) -> Message {
    let is_whole = |kind: &Message| matches!(kind.id.as_ref(), "type-whole" | "type-whole-vector");
    let is_decimal = |kind: &Message| matches!(kind.id.as_ref(), "type-number" | "type-vector");
    if wanted.arguments == got.arguments
        && ((is_whole(&wanted) && is_decimal(&got)) || (is_decimal(&wanted) && is_whole(&got)))
    {
        msg!("rule-whole-with-float")
    } else {
        msg!("rule-wrong-type", wanted = wanted, got = got)
    }
}

pub fn describe_expression(
    module: &naga::Module,
    function: &naga::Function,
    handle: naga::Handle<naga::Expression>,
) -> Message {
    let context = naga::proc::ResolveContext::with_locals(module, &function.local_variables, &function.arguments);
    let mut types = naga::front::Typifier::new();
    match types.grow(handle, &function.expressions, &context).map(|()| types.get(handle, &module.types)) {
        Ok(TypeInner::Pointer { base, .. }) => describe(&module.types[*base].inner),
        Ok(inner) => describe(inner),
        Err(_) => msg!("type-other"),
    }
}

pub fn describe(inner: &TypeInner) -> Message {
    match *inner {
        TypeInner::Vector { size, scalar } | TypeInner::ValuePointer { size: Some(size), scalar, .. } => {
            let is_whole = matches!(scalar.kind, ScalarKind::Sint | ScalarKind::Uint);
            msg!(if is_whole { "type-whole-vector" } else { "type-vector" }, size = size as u8)
        }
        TypeInner::Scalar(scalar) | TypeInner::ValuePointer { scalar, .. } => match scalar.kind {
            ScalarKind::Float | ScalarKind::AbstractFloat => msg!("type-number"),
            ScalarKind::Bool => msg!("type-flag"),
            _ => msg!("type-whole"),
        },
        TypeInner::Matrix { .. } => msg!("type-matrix"),
        TypeInner::Array { .. } => msg!("type-array"),
        _ => msg!("type-other"),
    }
}

/// The same, for a type as naga prints it.
pub fn describe_written(written: &str) -> Message {
    match written.get(..3).unwrap_or_default() {
        "vec" => {
            let is_whole = written.contains("i32") || written.contains("u32");
            msg!(
                if is_whole { "type-whole-vector" } else { "type-vector" },
                size = written.get(3..4).unwrap_or_default()
            )
        }
        "mat" => msg!("type-matrix"),
        "arr" => msg!("type-array"),
        "boo" => msg!("type-flag"),
        _ if written == "f32" || written.contains("Float") => msg!("type-number"),
        _ if written.ends_with("32") || written.contains("Int") => msg!("type-whole"),
        _ => msg!("type-other"),
    }
}
