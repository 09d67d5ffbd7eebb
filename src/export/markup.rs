//! Putting words, numbers and files into SVG and HTML.

use base64::{Engine as _, prelude::BASE64_STANDARD};

/// Safe between tags and in a double-quoted attribute. What XML cannot hold at all is left out.
pub fn escaped(text: &str) -> String {
    let is_allowed = |&character: &char| matches!(character, '\n' | '\t' | ' '..='\u{fffd}' | '\u{10000}'..);
    let allowed: String = text.chars().filter(is_allowed).collect();
    allowed.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

pub fn data_url(media_type: &str, bytes: &[u8]) -> String {
    format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes))
}

/// To a hundredth, which keeps the file short.
pub fn short(number: f32) -> f32 {
    (number * 100.0).round() / 100.0 + 0.0
}

/// Without its alpha.
pub fn hex(color: egui::Color32) -> String {
    let [red, green, blue, _] = color.to_srgba_unmultiplied();
    format!("#{red:02x}{green:02x}{blue:02x}")
}
