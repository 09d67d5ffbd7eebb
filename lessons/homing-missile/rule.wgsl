fn lead(prey: vec2f, prey_velocity: vec2f, speed: f32, guesses: i32) {
    var flight_ticks = 0.0;
    goal = prey;
    for (var guessed = 0; guessed < guesses; guessed++) {
        // The cap stops the guesses running away after faster prey.
        flight_ticks = min(distance(missile, goal) / speed, 300.0);
        goal = prey + prey_velocity * flight_ticks;
    }
}

fn steer(turn_deg: f32, speed: f32) {
    let nose = direction(radians(missile_deg));
    let to_goal = goal - missile;
    let wanted_deg = degrees(atan2(cross2(nose, to_goal), dot(nose, to_goal)));
    let allowed_deg = clamp(wanted_deg, -turn_deg, turn_deg);
    missile_deg += allowed_deg;
    missile += direction(radians(missile_deg)) * speed;
}

fn explode(prey: vec2f, blast_radius: f32) {
    has_hit = has_hit || distance(missile, prey) <= blast_radius;
}
