fn face(a: vec3f, b: vec3f, c: vec3f, to_eye: vec3f) {
    let u = b - a;
    let v = c - a;
    let u_dot_v = u.x * v.x + u.y * v.y + u.z * v.z;
    let cosine = u_dot_v / (length(u) * length(v));
    let angle_deg = degrees(acos(clamp(cosine, -1.0, 1.0)));
    let u_cross_v = cross(u, v);
    let area = length(u_cross_v) / 2.0;
    normal = normalize(u_cross_v);
    facing = dot(normal, to_eye);
    is_front = facing > 0.0;
}

// Each corner goes through this first. The values are for c.
fn turn(point: vec3f, axis: vec3f, turn_deg: f32) {
    let unit_axis = normalize(axis);
    let along = unit_axis * dot(unit_axis, point);
    let spoke = point - along;
    let sideways = cross(unit_axis, spoke);
    let angle = radians(turn_deg);
    turned = along + spoke * cos(angle) + sideways * sin(angle);
}
