fn aim(to_target: vec2f, method: i32) {
    let barrel = direction(radians(barrel_deg));
    var angle_to_go = angle_between(barrel, to_target);
    var is_left = cross2(barrel, to_target) >= 0.0;
    if method == EAST_WEST {
        let side = vec2(select(-1.0, 1.0, to_target.x > 0.0), 0.0);
        let gap = angle_between(side, to_target) - angle_between(side, barrel);
        angle_to_go = abs(gap);
        is_left = gap * side.x > 0.0;
    }
    if angle_to_go > tolerance_deg {
        barrel_deg += select(-turn_deg, turn_deg, is_left);
    }
    aimed = angle_to_go <= tolerance_deg;
    shot_velocity = normalize(to_target) * bullet_speed;
}

fn angle_between(a: vec2f, b: vec2f) -> f32 {
    return degrees(acos(clamp(dot(normalize(a), normalize(b)), -1.0, 1.0)));
}

fn fly(velocity: vec2f) {
    bullet += velocity;
}
