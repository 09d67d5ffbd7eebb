// Runs for every bullet, on every tick. The first bullet's i is 0.
fn fly(i: f32, spacing: f32, speed: f32) {
    let full_turn = units_in_a_turn();
    angle = i * spacing * (TAU / full_turn);
    let pace = speed * (1.0 - lag * i / f32(count));
    let velocity = vec2(cos(angle), sin(angle)) * pace;
    position = stored(position + velocity);
}

// What is left of a position once it is put in a variable.
fn stored(exact: vec2f) -> vec2f {
    if numbers == WHOLE_PIXELS { return round(exact); }
    if numbers == FIXED_POINT { return round(exact * 65536.0) / 65536.0; }
    return exact;
}

fn units_in_a_turn() -> f32 {
    if unit == DEGREES { return 360.0; }
    if unit == ALLEGRO { return 256.0; }
    return TAU;
}
