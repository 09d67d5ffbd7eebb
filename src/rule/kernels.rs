//! Sine, cosine and rounding with no branch in them, so that a loop over lanes becomes vector instructions.
//!
//! They only add, multiply and move bits, which IEEE 754 defines exactly, so every platform gives the same answer.

use std::f64::consts::FRAC_1_PI;

/// Up to this angle, taking off the half turns loses nothing that an `f32` could show.
pub const LARGEST_ANGLE: f32 = 1e7;

/// π in two parts. The first has 24 bits, so multiplying it by a count of half turns is exact.
const PI_HEAD: f64 = 3.141_592_502_593_994;
const PI_TAIL: f64 = 1.509_957_990_978_376_5e-7;

/// A sum with this has no room for a fraction, so it is rounded, and its lowest bit says whether it is odd.
const ROUNDER: f64 = 1.5 / f64::EPSILON;
/// From here up, every `f32` is a whole number.
const ALL_WHOLE: f32 = 1.0 / f32::EPSILON;

#[inline(always)]
pub fn sin(angle: f32) -> f32 {
    wave(angle, 0.0)
}

#[inline(always)]
pub fn cos(angle: f32) -> f32 {
    wave(angle, 0.5)
}

/// sin(angle + ahead × π). Each half turn that is taken off the angle flips the sign.
#[inline(always)]
fn wave(angle: f32, ahead: f64) -> f32 {
    let angle = f64::from(angle);
    let rounded = angle * FRAC_1_PI + ahead + ROUNDER;
    let half_turns = rounded - ROUNDER - ahead;
    let x = angle - half_turns * PI_HEAD - half_turns * PI_TAIL;

    // Taylor's series to x¹⁵, which within a quarter turn is out by less than 10⁻¹¹. Its terms are summed in pairs,
    // which a processor can work on side by side.
    let x2 = x * x;
    let x4 = x2 * x2;
    let pair = |first: f64, second: f64| 1.0 / first - x2 * (1.0 / second);
    let early = pair(1.0, 6.0) + x4 * pair(120.0, 5_040.0);
    let late = pair(362_880.0, 39_916_800.0) + x4 * pair(6_227_020_800.0, 1_307_674_368_000.0);
    let sine = x * (early + x4 * x4 * late);
    f64::from_bits(sine.to_bits() ^ (rounded.to_bits() << 63)) as f32
}

/// A half goes to the even neighbour.
#[inline(always)]
pub fn round(x: f32) -> f32 {
    if x.abs() < ALL_WHOLE { (x.abs() + ALL_WHOLE - ALL_WHOLE).copysign(x) } else { x }
}

#[inline(always)]
pub fn floor(x: f32) -> f32 {
    let nearest = round(x);
    nearest - if nearest > x { 1.0 } else { 0.0 }
}

#[inline(always)]
pub fn trunc(x: f32) -> f32 {
    floor(x.abs()).copysign(x)
}
