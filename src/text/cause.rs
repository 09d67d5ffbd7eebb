//! Our own words for what the system and the TOML and JSON parsers report, which they do only in English.

use std::io::{self, ErrorKind};

use super::Message;
use crate::msg;

pub fn of_system(error: &io::Error) -> Message {
    msg!(match error.kind() {
        ErrorKind::NotFound => "system-not-found",
        ErrorKind::PermissionDenied => "system-not-allowed",
        ErrorKind::IsADirectory => "system-is-folder",
        ErrorKind::NotADirectory => "system-not-folder",
        ErrorKind::AlreadyExists => "system-exists",
        ErrorKind::ReadOnlyFilesystem => "system-read-only",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => "system-full",
        ErrorKind::InvalidFilename => "system-bad-name",
        ErrorKind::ResourceBusy | ErrorKind::WouldBlock => "system-busy",
        // A system's own error can name our temporary file, which the user never asked for.
        kind if error.raw_os_error().is_some() => return msg!("verbatim", text = kind),
        _ => return msg!("verbatim", text = error.to_string()),
    })
}

/// Each is some words of a parser's, and the string that says the same.
const SLIPS: [(&str, &str); 19] = [
    ("a param such as", "parser-wants-param"),
    ("a number, a vector such as", "parser-wants-value"),
    ("`{ min, max }` with", "parser-wants-spread"),
    ("duplicate key", "parser-twice"),
    ("must be quoted", "parser-needs-quotes"),
    ("missing opening quote", "parser-open-quote"),
    ("invalid basic string", "parser-open-quote"),
    ("invalid literal string", "parser-open-quote"),
    ("invalid multi-line", "parser-open-quote"),
    ("unclosed", "parser-open-bracket"),
    ("missing comma", "parser-needs-comma"),
    ("expected `,` or", "parser-needs-comma"),
    ("trailing comma", "parser-extra-comma"),
    ("extra comma", "parser-extra-comma"),
    ("key with no value", "parser-needs-equals"),
    ("missing assignment", "parser-needs-equals"),
    ("invalid float", "parser-bad-number"),
    ("invalid mantissa", "parser-bad-number"),
    ("EOF while parsing", "parser-cut-short"),
];

/// What is not known here is left in the parser's words.
pub fn of_parser(said: &str) -> Message {
    let name = said.split('`').nth(1).unwrap_or_default();
    let (found, wanted) = said.rsplit_once(", expected ").unwrap_or((said, ""));
    let known = || wanted.split('`').skip(1).step_by(2).collect::<Vec<_>>().join(", ");
    if said.starts_with("missing field") {
        msg!("parser-missing-field", name = name)
    } else if said.starts_with("unknown field") && !wanted.is_empty() {
        msg!("parser-unknown-field", name = name, known = known())
    } else if said.starts_with("unknown variant") && !wanted.is_empty() {
        msg!("parser-unknown-choice", name = name, known = known())
    } else if let Some(kind) = kind_called(wanted).filter(|_| found.starts_with("invalid ")) {
        msg!("parser-wrong-kind", wanted = msg!(kind))
    } else if let Some((_, id)) = SLIPS.iter().find(|(words, _)| said.contains(words)) {
        msg!(*id)
    } else {
        msg!("verbatim", text = said)
    }
}

pub fn of_json(error: &serde_json::Error) -> Message {
    let said = error.to_string();
    let cause = of_parser(said.split(" at line ").next().unwrap_or_default());
    msg!("problem-at-line", line = error.line(), problem = cause)
}

fn kind_called(wanted: &str) -> Option<&'static str> {
    Some(match wanted {
        "f32" | "f64" => "type-number",
        "u8" | "u16" | "u32" | "u64" | "usize" => "object-wants-whole",
        "a boolean" => "form-flag",
        "a string" => "parser-wants-text",
        "a sequence" => "parser-wants-list",
        _ if wanted == "a map" || wanted.starts_with("struct ") => "parser-wants-table",
        _ => return None,
    })
}
