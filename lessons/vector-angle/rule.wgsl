fn measure(a: vec2f, b: vec2f) {
    let a_dot_b = a.x * b.x + a.y * b.y;
    let shadow = a_dot_b / length(a);
    let cosine = a_dot_b / (length(a) * length(b));
    let angle_deg = degrees(acos(clamp(cosine, -1.0, 1.0)));
    let a_cross_b = a.x * b.y - a.y * b.x;
    let is_right = a_cross_b < 0.0 && angle_deg < 180.0;
    // select(no, yes, question) picks one of two values.
    let signed_angle_deg = select(angle_deg, -angle_deg, is_right);
}
