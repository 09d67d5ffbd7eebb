// Helpers that every rule may use. The constants are untyped, so they are folded at full precision.
const PI = 3.141592653589793;
const TAU = 6.283185307179586;

// Positive when b lies to the left of a.
fn cross2(a: vec2f, b: vec2f) -> f32 { return a.x * b.y - a.y * b.x; }

// The unit vector at an angle in radians.
fn direction(angle: f32) -> vec2f { return vec2(cos(angle), sin(angle)); }

// A vector turned anticlockwise by an angle in radians.
fn rotated(v: vec2f, angle: f32) -> vec2f { return v * cos(angle) + vec2(-v.y, v.x) * sin(angle); }

// A vector's angle from east in degrees, above -180 up to 180. A zero vector has none.
fn heading_deg(v: vec2f) -> f32 {
    let unit = normalize(v);
    let angle = degrees(atan2(unit.y, unit.x));
    return select(angle, 180.0, angle <= -180.0);
}
