fn place(size: vec2f, angle_deg: f32, offset: vec2f, mount: vec2f,
         turret_deg: f32, first: i32, second: i32, third: i32) {
    let angle = radians(angle_deg);
    let cards = array(scale(size), rotate(angle), translate(offset));
    // In a product, the matrix on the right acts first.
    let hull = cards[third] * cards[second] * cards[first];
    let world_mount = (hull * vec3(mount, 1.0)).xy;

    let on_deck = translate(mount) * rotate(radians(turret_deg));
    let turret = hull * on_deck;
    // A point ends in 1, and a direction in 0.
    let muzzle = (turret * vec3(1.5, 0.0, 1.0)).xy;
    let aim = (turret * vec3(1.0, 0.0, 0.0)).xy;
}

// Each vec3 is a column: the x axis, the y axis, then the origin.
fn scale(by: vec2f) -> mat3x3f {
    return mat3x3f(vec3(by.x, 0, 0), vec3(0, by.y, 0), vec3(0, 0, 1));
}

fn rotate(by: f32) -> mat3x3f {
    let east = direction(by);
    return mat3x3f(vec3(east, 0), vec3(-east.y, east.x, 0), vec3(0, 0, 1));
}

fn translate(by: vec2f) -> mat3x3f {
    return mat3x3f(vec3(1, 0, 0), vec3(0, 1, 0), vec3(by, 1));
}
