fn locate(angle_deg: f32) {
    let angle = radians(angle_deg);
    let x = cos(angle);
    let y = sin(angle);
    let point = vec2(x, y);
    // And back again, from the point to its angle.
    let back_deg = degrees(atan2(y, x));
}
