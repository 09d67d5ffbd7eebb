//! The embedded fonts. System fonts are never used, so every machine shows the same page.

pub const SANS: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub const SANS_BOLD: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");
pub const MONO: &[u8] = include_bytes!("../../assets/fonts/JetBrainsMono-Regular.ttf");
pub const ARABIC: &[u8] = include_bytes!("../../assets/fonts/NotoSansArabic-Regular.ttf");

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
    ratex_katex_fonts::ttf_bytes(&format!("KaTeX_{name}.ttf")).expect("KaTeX ships this face").into_owned()
}
