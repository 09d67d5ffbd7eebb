// Replays the jump from take-off up to now, a frame at a time.
fn jump(fps: f32, air_ticks: f32, run: f32) {
    let dt = 1.0 / fps;
    let frames = floor(air_ticks * fps / 60.0);
    let acceleration = vec2(0.0, -gravity);
    let take_off = vec2(run, launch);
    velocity = take_off;
    for (var frame = 0.0; frame < frames && !has_landed; frame += 1.0) {
        let was = position;
        let before = velocity;
        velocity += acceleration * dt;
        position += (before + velocity) / 2.0 * dt;
        land(was);
    }
}

// Runs first. It works back from the jump that the designer wants.
fn plan(is_planned: bool, height: f32, duration: f32) {
    if is_planned {
        launch = 4.0 * height / duration;
        gravity = 8.0 * height / (duration * duration);
    }
}

fn land(was: vec2f) {
    peak = max(peak, position.y);
    if was.y >= ledge.y && position.y < ledge.y {
        let touch = mix(was, position, (was.y - ledge.y) / (was.y - position.y));
        has_landed = abs(touch.x - ledge.x) <= 1.5;
        if has_landed { position = touch; }
    }
}
