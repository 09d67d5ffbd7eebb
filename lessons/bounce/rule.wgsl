fn bounce(bounciness: f32) {
    let along = wall_end - wall_start;
    let normal = normalize(vec2(-along.y, along.x));
    let into = dot(velocity, normal);
    let slide = velocity - into * normal;
    let reflected = velocity - 2.0 * into * normal;
    if wait <= 1.0 / 60.0 {
        velocity = mix(slide, reflected, bounciness);
    }
    ball += velocity / 60.0;
}

// Runs first. A ray cast finds the next wall, and the seconds to wait for it.
fn look_ahead(corners: array<vec2f, 4>, radius: f32) {
    wall_start = corners[0];
    wall_end = corners[1];
    for (var i = 0; i < 4; i++) {
        let edge = corners[(i + 1) % 4] - corners[i];
        let room = cross2(edge, ball - corners[i]) - radius * length(edge);
        let closing = cross2(velocity, edge);
        if closing > 0.001 && room / closing < wait {
            wait = room / closing;
            wall_start = corners[i];
            wall_end = corners[i] + edge;
        }
    }
}
