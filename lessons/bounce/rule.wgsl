fn bounce(bounciness: f32) {
    let along = wall_end - wall_start;
    let normal = normalize(vec2(-along.y, along.x));
    let into = dot(velocity, normal);
    let slide = velocity - into * normal;
    let reflected = velocity - 2.0 * into * normal;
    if wait <= 1.0 / 60.0 {
        velocity = mix(slide, reflected, bounciness);
    }
}

// Runs last. In a corner, the next wall may be less than a tick away.
fn roll(corners: array<vec2f, 4>, radius: f32) {
    var seconds = 1.0 / 60.0;
    for (var i = 0; i < 4; i++) {
        seconds = min(seconds, time_to(corners[i], corners[(i + 1) % 4], radius));
    }
    ball += velocity * seconds;
}

// Runs first. It finds the next wall, and the seconds to wait for it.
fn look_ahead(corners: array<vec2f, 4>, radius: f32) {
    wall_start = corners[0];
    wall_end = corners[1];
    for (var i = 0; i < 4; i++) {
        let time = time_to(corners[i], corners[(i + 1) % 4], radius);
        if time < wait {
            wait = time;
            wall_start = corners[i];
            wall_end = corners[(i + 1) % 4];
        }
    }
}

// A ray cast at one wall. 1000 stands for never.
fn time_to(start: vec2f, end: vec2f, radius: f32) -> f32 {
    let room = cross2(end - start, ball - start) - radius * distance(start, end);
    let closing = cross2(velocity, end - start);
    if closing <= 0.001 { return 1000.0; }
    return max(room / closing, 0.0);
}
