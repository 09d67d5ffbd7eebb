fn fly(heading: vec2f, steps: vec2f, size: vec2f) {
    let room = max(vec2(1000.0, 800.0) - size / 2.0, vec2(0.0));
    var unit = vec2(0.0);
    if length(heading) > 0.0 {
        unit = normalize(heading);
    }
    let velocity = unit * steps;
    position = clamp(position + velocity, -room, room);
}

fn animate(heading: vec2f, frame_delay: f32) {
    frame_counter += 1.0;
    if frame_counter > frame_delay {
        frame_counter = 0.0;
        frame += 1.0;
    }
    if frame < 2.0 || frame > 5.0 { frame = 2.0; }
    if heading.x < 0.0 { frame = 0.0; }
    if heading.x > 0.0 { frame = 1.0; }
}

fn ram(size: vec2f, enemy: vec2f, enemy_size: vec2f, enemy_destruct: f32) {
    let reach = (size + enemy_size) / 2.0;
    if all(abs(enemy - position) <= reach) {
        power -= enemy_destruct;
        enemy_power -= destruct;
    }
}

fn live() {
    alive = power > 0.0;
}

fn hit_test(size: vec2f, shot: vec2f) {
    is_hit = all(abs(shot - position) <= size / 2.0);
}

fn load(in_file: i32) {
    var values_read = 0;
    var at_end = false;
    while !at_end {
        // Only a read that fails finds the end.
        values_read += 36;
        at_end = values_read > in_file;
        if !at_end { objects += 1.0; }
    }
}
