// `elapsed` is the time since the last frame, in seconds.
fn update(speed: f32, elapsed: f32, longest_dt: f32) {
    let dt = min(elapsed, longest_dt);
    let stride = speed * dt;
    x += stride;
}

// Every frame runs these stages, in this order.
fn plan_frame() {
    stages = vec4(CLEAR, UPDATE, DRAW, PRESENT);
}
