fn turn_quad(corners: array<vec2f, 4>, pivot: vec2f, angle_deg: f32) {
    let cosine = cos(radians(angle_deg));
    let sine = sin(radians(angle_deg));
    for (var i = 0; i < 4; i++) {
        let offset = corners[i] - pivot;
        let x = offset.x * cosine - offset.y * sine;
        let y = offset.x * sine + offset.y * cosine;
        turned[i] = vec2(x, y) + pivot;
    }
}
