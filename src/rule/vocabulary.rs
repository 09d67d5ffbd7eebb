//! The words of the rule language, for highlighting, completion, help and suggestions.

use crate::{
    msg,
    text::{Message, has_message},
};

/// What a lesson leaves for the learner to fill in.
pub const BLANK: &str = "___";

pub const KEYWORDS: &[&str] = &[
    "fn",
    "let",
    "var",
    "const",
    "if",
    "else",
    "for",
    "while",
    "loop",
    "continuing",
    "break",
    "continue",
    "return",
    "switch",
    "case",
    "default",
    "struct",
    "alias",
    "true",
    "false",
];

pub const TYPES: &[&str] = &[
    "f32", "i32", "u32", "bool", "vec2", "vec3", "vec4", "vec2f", "vec3f", "vec4f", "vec2i", "vec3i", "vec4i",
    "mat2x2", "mat3x3", "mat4x4", "mat2x2f", "mat3x3f", "mat4x4f", "array",
];

pub const BUILT_INS: &[&str] = &[
    "abs",
    "acos",
    "acosh",
    "all",
    "any",
    "asin",
    "asinh",
    "atan",
    "atan2",
    "atanh",
    "ceil",
    "clamp",
    "cos",
    "cosh",
    "cross",
    "degrees",
    "determinant",
    "distance",
    "dot",
    "exp",
    "exp2",
    "faceForward",
    "floor",
    "fma",
    "fract",
    "inverseSqrt",
    "length",
    "log",
    "log2",
    "max",
    "min",
    "mix",
    "normalize",
    "pow",
    "radians",
    "reflect",
    "refract",
    "round",
    "saturate",
    "select",
    "sign",
    "sin",
    "sinh",
    "smoothstep",
    "sqrt",
    "step",
    "tan",
    "tanh",
    "transpose",
    "trunc",
];

/// What `prelude.wgsl` adds.
pub const HELPERS: &[&str] = &["PI", "TAU", "cross2", "direction", "rotated", "heading_deg"];

/// Names from other languages, and what WGSL calls the same thing.
pub const FOREIGN_NAMES: &[(&str, &str)] = &[
    ("lerp", "mix"),
    ("magnitude", "length"),
    ("len", "length"),
    ("number", "f32"),
    ("hypot", "length"),
    ("normalise", "normalize"),
    ("arccos", "acos"),
    ("arcsin", "asin"),
    ("arctan", "atan"),
    ("frac", "fract"),
    ("power", "pow"),
    ("M_PI", "PI"),
    ("π", "PI"),
    ("Vector2", "vec2"),
    ("Vector3", "vec3"),
    ("float", "f32"),
    ("int", "i32"),
];

pub fn all() -> impl Iterator<Item = &'static str> {
    [BUILT_INS, HELPERS, KEYWORDS, TYPES].into_iter().flatten().copied()
}

/// One sentence on a word of the language.
pub fn help(word: &str) -> Option<Message> {
    let id = format!("help-{word}");
    has_message(&id).then(|| msg!(id))
}
