fn advance(angle_deg: f32, speed: f32) {
    let heading = angle_deg + turned_deg;
    let across = cos(radians(heading)) * speed;
    let up = sin(radians(heading)) * speed;
    position += vec2(across, up);
}

// Each curve comes from changing the angle in flight.
fn steer(path: i32, turn_deg: f32, tick: f32) {
    if path == ORBIT { turned_deg += turn_deg; }
    if path == WAVE { turned_deg = 60.0 * sin(radians(turn_deg * tick)); }
    if path == SPIRAL { turned_deg += turn_deg * 200.0 / (tick + 30.0); }
}
