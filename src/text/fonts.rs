//! The embedded fonts. System fonts are never used, so every machine shows the same page.

use skrifa::{FontRef, MetadataProvider as _};

use super::{Message, line_at};

use include_dir::{Dir, include_dir};

pub const SANS: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub const SANS_BOLD: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");
pub const MONO: &[u8] = include_bytes!("../../assets/fonts/JetBrainsMono-Regular.ttf");
pub const ARABIC: &[u8] = include_bytes!("../../assets/fonts/NotoSansArabic-Regular.ttf");
pub const ARABIC_BOLD: &[u8] = include_bytes!("../../assets/fonts/NotoSansArabic-Bold.ttf");

/// The KaTeX faces that formulas may use. The first stands in for any other.
pub const MATH_FACES: [&str; 11] = [
    "Main-Regular",
    "Main-Bold",
    "Main-Italic",
    "Math-Italic",
    "Math-BoldItalic",
    "AMS-Regular",
    "Typewriter-Regular",
    "Size1-Regular",
    "Size2-Regular",
    "Size3-Regular",
    "Size4-Regular",
];

pub fn math_face(name: &str) -> Vec<u8> {
    static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/fonts/katex");
    FILES.get_file(format!("KaTeX_{name}.ttf")).expect("each face has its file").contents().to_vec()
}

/// Each character that would be drawn as an empty box, with the line that it is first on.
pub fn missing_glyphs(text: &str) -> Vec<(usize, Message)> {
    let maps = [SANS, ARABIC].map(|bytes| FontRef::new(bytes).expect("the embedded fonts parse").charmap());
    let is_missing = |character: char| !character.is_ascii() && maps.iter().all(|map| map.map(character).is_none());
    let firsts = text.match_indices(is_missing).filter(|(at, character)| text.find(character) == Some(*at));
    let fault = |(at, character): (usize, &str)| {
        let code: String = character.chars().map(|it| format!("U+{:04X}", u32::from(it))).collect();
        (line_at(text, at), crate::msg!("translation-no-glyph", code = code))
    };
    firsts.map(fault).collect()
}
