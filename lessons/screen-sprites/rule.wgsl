fn button(mouse: vec2f, is_held: bool) {
    let local = mouse - button_at;
    let is_over = all(local >= vec2(0.0)) && all(local < button_size);
    let just_pressed = is_held && !was_held;
    is_clicked = is_armed && is_over && !is_held;
    is_armed = is_held && (is_armed || (just_pressed && is_over));
    was_held = is_held;

    var row = 0.0;
    if is_over {
        row = select(1.0, 2.0, is_armed);
    }
    v_top = row / 3.0;
    v_bottom = (row + 1.0) / 3.0;
}

fn cursor(mouse: vec2f) {
    cursor_at = mouse;
}
