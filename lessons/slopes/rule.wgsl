fn feel(probe: f32) {
    let behind = vec2(x - probe, ground(x - probe));
    let ahead = vec2(x + probe, ground(x + probe));
    tangent = normalize(ahead - behind);
    tilt_deg = degrees(atan2(tangent.y, tangent.x));
    position = vec2(x, ground(x));
}

fn roll(gravity: f32, friction: f32, engine: f32, keys: vec2f) {
    let down = vec2(0.0, -gravity);
    let normal = vec2(-tangent.y, tangent.x);
    let pull = dot(down, tangent);
    let press = -dot(down, normal);
    let kept = dot(velocity, tangent);
    var speed = kept + pull + engine * keys.x;
    let grip = friction * press;
    speed -= clamp(speed, -grip, grip);
    velocity = tangent * speed;
    x += velocity.x;
}

fn ground(at: f32) -> f32 {
    if terrain == RAMP { return at * tan(radians(ramp_deg)); }
    return hill_height * cos(at * TAU / 800.0);
}
