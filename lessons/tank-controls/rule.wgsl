fn drive(turn_deg: f32, speed: f32) {
    tank_deg += steer * turn_deg;
    let angle = radians(tank_deg);
    let forward = vec2(cos(angle), sin(angle));
    position += forward * throttle * speed;
}

// `keys` points the way the arrow keys do, and has length 1.
// `held` is the same for the keys that the autopilot holds.
fn read_keys(keys: vec2f, held: vec2f) {
    let pressed = keys + held;
    steer = -sign(pressed.x);
    throttle = sign(pressed.y);
}
