//! Makes up rules for property tests.
//!
//! Floats stay small and smooth, and branches depend only on whole numbers, so that two right evaluators can differ
//! by rounding alone.

use fastrand::Rng;
use glam::{Vec3, Vec4};
use sudut::rule::{Rule, TICK_BUDGET, Values};

use crate::support::{any_vec3, compile};

/// `walk` leaves on `>=`. Given `i == n` with a clamped `n`, Mesa 22 drops the loop's own `i < 6` and never stops.
const HELPERS: &str = "
struct beam { start: vec3f, reach: f32 }
fn walk(ray: beam, n: i32) -> vec3f {
    var at = ray.start;
    for (var i = 0; i < 6; i++) {
        if i >= n { return at; }
        at = sin(at.yzx + ray.reach);
    }
    return -at;
}
fn nudge(place: ptr<function, f32>, by: f32) { *place = sin(*place + by); }
";

const FLOATS: &[&str] = &[
    "F + F",
    "F - F",
    "F * F",
    "F / (2.0 + abs(F))",
    "-F",
    "sin(F)",
    "cos(F)",
    "tan(F * 0.3)",
    "atan(F)",
    "atan2(F, 2.5 + F)",
    "asin(F * 0.4)",
    "acos(F * 0.4)",
    "sinh(F)",
    "cosh(F)",
    "tanh(F)",
    "exp(F)",
    "exp2(F)",
    "log(3.0 + F)",
    "log2(3.0 + F)",
    "sqrt(3.0 + F)",
    "inverseSqrt(3.0 + F)",
    "pow(2.5 + F, F)",
    "min(F, F)",
    "max(F, F)",
    "clamp(F, -0.4, 0.6)",
    "saturate(F)",
    "mix(F, F, F)",
    "smoothstep(-1.0, 1.5, F)",
    "fma(F, F, F)",
    "radians(F)",
    "degrees(F) * 0.01",
    "dot(V, V)",
    "length(V)",
    "distance(V, V)",
    "V.y",
    "V[abs(I) % 3]",
    "list[abs(I) % 4]",
    "f32(I)",
    "select(F, F, B)",
    "f32(B)",
    "determinant(mat3x3(V, V, V))",
    "determinant(mat2x2(F, F, F, F))",
    "cross2(V.xy, V.zx)",
    "floor(f32(I) * 0.25)",
    "ceil(f32(I) * 0.25)",
    "round(f32(I) * 0.5)",
    "trunc(f32(I) * 0.25)",
    "fract(f32(I) * 0.25)",
    "sign(f32(I))",
    "step(0.5, f32(I))",
    "f32(I) % 4.0",
];
const VECTORS: &[&str] = &[
    "V + V",
    "V * V",
    "V * F",
    "F - V",
    "V.zxy",
    "vec3(F)",
    "vec3(V.xy, F)",
    "vec3(F, F, F)",
    "cross(V, V)",
    "abs(V)",
    "normalize(V + vec3(3.0, 0.0, 0.0))",
    "reflect(V, V)",
    "refract(normalize(V + 3.0), vec3(0.0, -1.0, 0.0), 0.7)",
    "mix(V, V, F)",
    "max(V, V)",
    "mat3x3(V, V, V) * V",
    "V * mat3x3(V, V, V)",
    "mat2x3(V, V) * V.xy",
    "(mat3x3(V, V, V) * transpose(mat3x3(V, V, V)))[1]",
    "select(V, V, vec3(B, B, B))",
    "walk(beam(V, F), I)",
];
const INTEGERS: &[&str] = &[
    "I + I",
    "I - I",
    "I * I",
    "I / (abs(I) + 1)",
    "abs(I) % 3",
    "-I",
    "min(I, I)",
    "max(I, I)",
    "clamp(I, -1, 2)",
    "sign(I)",
    "I & I",
    "I | I",
    "I ^ I",
    "~I",
    "I >> 1u",
    "I << 1u",
    "select(I, I, B)",
    "(select(vec2(I, I), vec2(I), vec2(B, B))).y",
    "i32(select(vec3(1u), vec3(2u, 3u, 4u), vec3(B, B, B)).x)",
    "i32(f32(I) * 0.5)",
    "i32(u32(abs(I)) / 2u)",
];
const FLAGS: &[&str] = &[
    "I < I",
    "I <= I",
    "I > I",
    "I >= I",
    "I == I",
    "I != I",
    "!B",
    "B && B",
    "B || B",
    "any(vec2(B, B))",
    "all(select(vec2(B), vec2(B, B), vec2(B, B)))",
    "all(vec2(I, I) > vec2(0))",
];
const STATEMENTS: &[&str] = &[
    "x = F;",
    "v = V;",
    "v.z = F;",
    "v[abs(I) % 3] = F;",
    "n = I;",
    "list[abs(I) % 4] = F;",
    "nudge(&x, F);",
    "result += vec4(V, F);",
    "{ let x = F; result.w += x; }",
    "if B { S }",
    "if B { S } else { S }",
    "if B { S } else if B { S } else { S }",
    "if B { result.x += x; return; }",
    "for (var i = 0; i < I; i++) { S if B { continue; } S }",
    "{ var j = 0; while j < 3 { j++; S if B { break; } } }",
    "{ var j = 0; loop { S continuing { j += 2; break if j > I; } } }",
    "switch I { case 0, 2 { S } default { S } case -1 { S if B { break; } S } }",
    "for (var i = 0; i < 3; i++) { switch I { case 1 { continue; } default { S } } S }",
];

/// Fills in each capital letter of a pattern with something of that kind.
fn expand(pattern: &str, random: &mut Rng, depth: u32) -> String {
    let mut text = String::new();
    for (at, character) in pattern.char_indices() {
        let (leaves, patterns, wrapper): (&[&str], _, _) = match character {
            'F' => (&["x", "p.x", "v.z", "(p.y * 0.7)"], FLOATS, ("sin(", ")")),
            'V' => (&["p", "v", "p.yzx"], VECTORS, ("sin(", ")")),
            'I' => (&["n", "i32(k)", "(n + 1)"], INTEGERS, ("clamp((", "), -5, 5)")),
            'B' => (&["(n > 0)", "(k < 1.0)"], FLAGS, ("(", ")")),
            // `inverseSqrt` has a capital of its own.
            'S' if !pattern[..at].ends_with("inverse") => {
                (&["x = sin(x + 0.5);", "n = (n + 3) & 3;"], STATEMENTS, ("", "\n"))
            }
            other => {
                text.push(other);
                continue;
            }
        };
        if depth == 0 || text.len() > 300 {
            text += random.choice(leaves).unwrap();
        } else {
            let pattern = random.choice(patterns).unwrap();
            text += &[wrapper.0, &expand(pattern, random, depth - 1), wrapper.1].concat();
        }
    }
    text
}

pub fn inputs() -> Values {
    Values::default().with("p", Vec3::ZERO).with("k", 0.0)
}

pub fn outputs() -> Values {
    Values::default().with("result", Vec4::ZERO)
}

pub fn rule(seed: u64) -> Rule {
    let mut random = Rng::with_seed(seed);
    let body: String = (0..7).map(|_| expand("S", &mut random, 3)).collect();
    let source = format!(
        "fn main(p: vec3f, k: f32) {{ var x = p.y; var v = p; var n = i32(k); var list = array(p.x, p.y, p.z, 0.5);
        {body} result += vec4(v + list[1], x + f32(n)); }} {HELPERS}"
    );
    compile(&source, &inputs(), &outputs(), TICK_BUDGET).unwrap_or_else(|problem| panic!("{problem}\n{source}"))
}

/// Each lane's `p`, and in `w` its `k`, which is whole.
pub fn lanes(seed: u64, count: usize) -> Vec<Vec4> {
    let mut random = Rng::with_seed(seed);
    (0..count).map(|_| any_vec3(&mut random, 1.0).extend(random.i32(-3..5) as f32)).collect()
}

pub fn run_lanes(rule: &Rule, lanes: &[Vec4]) -> Vec<Vec4> {
    let (mut p, mut k): (Vec<Vec3>, Vec<f32>) = lanes.iter().map(|lane| (lane.truncate(), lane.w)).unzip();
    let mut results = vec![Vec4::ZERO; lanes.len()];
    let mut columns = [
        ("p", bytemuck::cast_slice_mut(&mut p)),
        ("k", &mut k[..]),
        ("result", bytemuck::cast_slice_mut(&mut results)),
    ];
    rule.call_lanes("main", &Values::default(), lanes.len(), &mut columns).unwrap();
    results
}

pub fn run_alone(rule: &Rule, lane: Vec4) -> Result<Vec4, sudut::rule::Problem> {
    let mut values = outputs().with("p", lane.truncate()).with("k", lane.w);
    rule.call("main", &mut values, None).map(|()| values.get("result").unwrap().vec4().unwrap())
}

#[test]
fn a_lane_in_a_block_gets_the_same_bits_as_it_does_alone() {
    for seed in 0..40 {
        let (rule, lanes) = (rule(seed), lanes(seed, 140));
        let alone: Vec<Vec4> = lanes.iter().map(|&lane| run_alone(&rule, lane).unwrap()).collect();
        // More than one block of each width, with the last one part full.
        for count in [20, 140] {
            assert_eq!(run_lanes(&rule, &lanes[..count]), alone[..count], "{}", rule.source());
        }
    }
}
