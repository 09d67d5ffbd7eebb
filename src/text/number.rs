//! Numbers as people read and type them.

use super::{Language, Message};
use crate::msg;

/// How many decimals say enough about a number of this size.
pub fn usual_decimals(number: f32) -> usize {
    match number.abs() {
        100.0.. => 1,
        1.0.. => 2,
        _ => 3,
    }
}

/// Rounded to at most `decimals`, with a true minus sign. NaN and infinity are "undefined".
pub fn format(number: f32, decimals: usize) -> String {
    if !number.is_finite() {
        return crate::tr!("undefined");
    }
    let digits = if number.abs() >= 1e9 {
        format!("{:.2e}", number.abs())
    } else {
        // A lesson may ask for any number of decimals, and an `f32` has no more to give.
        let padded = format!("{:.*}", decimals.min(8), number.abs());
        if decimals > 0 { padded.trim_end_matches('0').trim_end_matches('.').to_owned() } else { padded }
    };
    if number < 0.0 && digits != "0" { format!("−{digits}") } else { digits }
}

/// Reads back what [`format`] writes, and what a keyboard types. Only finite numbers count.
pub fn parse(text: &str) -> Option<f32> {
    let plain = latin_digits(text.trim().trim_end_matches('°')).replace('−', "-");
    plain.parse().ok().filter(|number: &f32| number.is_finite())
}

/// Arabic-Indic and Persian digits as 0 to 9, and Arabic separators as a point or a comma.
pub fn latin_digits(text: &str) -> String {
    let latin = |character: char| match character {
        // Both runs of digits start at a multiple of 16.
        '٠'..='٩' | '۰'..='۹' => char::from(b'0' + (u32::from(character) % 16) as u8),
        '٫' => '.',
        '،' | '٬' => ',',
        other => other,
    };
    text.chars().filter(|character| !"\u{200e}\u{200f}\u{61c}".contains(*character)).map(latin).collect()
}

/// Reads a field that holds one number, where a comma can be a decimal one. `1,000` could be either, so it is refused.
pub fn read(typed: &str) -> Result<f32, Message> {
    let plain = latin_digits(typed.trim().trim_end_matches('°'));
    let number = parse(&plain.replace(',', ".")).ok_or_else(|| msg!("not-a-number", typed = typed))?;
    let is_group = |(before, after): (&str, &str)| {
        let before = before.trim_start_matches(['-', '−', '+']);
        (1..=3).contains(&before.len()) && !before.starts_with('0') && after.len() == 3 && !after.contains(['e', 'E'])
    };
    // Indonesian has a decimal comma and a point in a thousand, but a point is also how Sudut shows a decimal.
    let separator: &[char] = match Language::current() {
        Language::Id if plain.ends_with("00") => &[',', '.'],
        Language::Id => &[],
        Language::En | Language::Ar => &[','],
    };
    if plain.split_once(separator).is_some_and(is_group) {
        let whole = plain.replace(separator, "");
        return Err(msg!("number-unclear", typed = typed, whole = whole, decimal = format(number, 3)));
    }
    Ok(number)
}

/// The smallest 1, 2 or 5 times a power of ten that is at least `least`.
pub fn round_step(least: f32) -> f32 {
    let decade = 10_f32.powf(least.log10().floor());
    [1.0, 2.0, 5.0].into_iter().map(|factor| factor * decade).find(|&step| step >= least).unwrap_or(10.0 * decade)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_a_person_writes_them() {
        assert_eq!(format(100.0, 0), "100");
        assert_eq!(format(100.0, 2), "100");
        assert_eq!(format(0.5, 65_536), "0.5");
        assert_eq!(format(-2.5, 2), "−2.5");
        assert_eq!(format(-0.0001, 2), "0");
        assert_eq!(format(f32::NAN, 2), "undefined");
        assert_eq!(parse(" −2.5° "), Some(-2.5));
        assert_eq!(parse("NaN"), None);
        assert_eq!(parse("1e99"), None);
    }
}
