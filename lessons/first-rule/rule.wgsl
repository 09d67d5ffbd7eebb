// This runs once every tick, 60 times a second.
fn fly(climb: f32, fog: f32) {
    var speed = 4.0;
    if position.x >= fog {
        speed *= 1.0 / 2.0;
    }
    let velocity = vec2(speed, climb);
    position += velocity;
}
