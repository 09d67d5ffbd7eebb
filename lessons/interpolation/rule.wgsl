fn travel(t: f32, easing: i32, start: vec2f, end: vec2f) {
    share = t;
    if easing == EASE_IN { share = t * t; }
    if easing == EASE_OUT { share = 1.0 - (1.0 - t) * (1.0 - t); }
    if easing == IN_OUT { share = t * t * (3.0 - 2.0 * t); }
    position = start + (end - start) * share;
}

fn fade(start_color: vec3f, end_color: vec3f) {
    // mix(a, b, share) is a + (b - a) * share.
    let color = mix(start_color, end_color, share);
}

fn turn(start_deg: f32, end_deg: f32) {
    let gap_deg = end_deg - start_deg;
    let short_deg = gap_deg - 360.0 * round(gap_deg / 360.0);
    let raw_deg = start_deg + short_deg * share;
    let facing_deg = raw_deg - 360.0 * floor(raw_deg / 360.0);
}

fn follow(pull: f32) {
    camera = mix(camera, position, pull);
}
