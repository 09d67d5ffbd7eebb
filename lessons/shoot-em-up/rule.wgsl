// Every object in the file, on every tick.
fn schedule(mission_tick: f32, start_time: f32, life_time: f32) {
    let age = mission_tick - start_time;
    let has_left = life_time > 0.0 && age >= life_time;
    is_on_stage = age >= 0.0 && !has_left;
}

// One shot, against the four enemies nearest to it.
fn strike(touches: vec4f, damage: f32) {
    for (var i = 0; i < 4; i++) {
        if touches[i] > 0.0 && !is_spent {
            powers[i] -= damage;
            is_spent = true;
        }
    }
}

fn ram(destruct: f32, enemy_destruct: f32) {
    fighter_power -= enemy_destruct;
    enemy_power -= destruct;
}

fn trigger(action_limit: f32) {
    action_counter += 1.0;
    fires = action_counter >= action_limit;
    if fires { action_counter = 0.0; }
}
