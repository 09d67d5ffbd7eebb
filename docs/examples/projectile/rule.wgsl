const DT = 1.0 / 60.0;

fn fly(tick: f32, launch: vec2f, gravity: f32, drag: f32, law: i32) {
    if tick == 0.0 { velocity = launch; }
    let pull = vec2(0.0, -gravity);
    var air = -drag * velocity;
    if law == SQUARE { air *= length(velocity); }
    if position.y >= 0.0 {
        velocity += (pull + air) * DT;
        position += velocity * DT;
    }
}
