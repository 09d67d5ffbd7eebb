fn advance(step_ms: f32, frame_ms: f32) {
    clock_ms += step_ms;
    while clock_ms >= frame_ms {
        clock_ms -= frame_ms;
        advanced += 1.0;
    }
}

// A tag is `count` frames, starting at `first`.
fn pick(first: f32, count: f32, mode: i32) {
    var place = advanced % count;
    if mode == PING_PONG {
        let lap = max(2.0 * count - 2.0, 1.0);
        place = min(advanced % lap, lap - advanced % lap);
    } else if mode == ONCE {
        place = min(advanced, count - 1.0);
    }
    frame = first + place;
}

fn dress(player: i32, first: f32, count: f32) {
    let tints = array(vec3(1.0), vec3(1.0, 0.5, 0.4),
        vec3(0.5, 1.0, 0.5), vec3(1.0, 0.9, 0.3));
    tint = tints[player];
    lean = tan(radians(skew_deg));
    alpha = 1.0 - fade * (frame - first + 1.0) / count;
    if blink && (frame < show_from || frame > show_to) {
        alpha = 0.0;
    }
}
