fn fly(speed: f32) {
    let velocity = vec2(speed, 0.0);
    position += velocity;
}
