fn point_in_box(point: vec2f, hull: vec2f, hull_size: vec2f, hull_deg: f32) {
    let angle = radians(hull_deg);
    let edge_u = rotated(vec2(hull_size.x, 0.0), angle);
    let edge_v = rotated(vec2(0.0, hull_size.y), angle);
    let corner = hull - (edge_u + edge_v) / 2.0;
    let offset = point - corner;
    let u = dot(offset, edge_u) / dot(edge_u, edge_u);
    let v = dot(offset, edge_v) / dot(edge_v, edge_v);
    point_inside = u >= 0.0 && u <= 1.0 && v >= 0.0 && v <= 1.0;
}

fn box_against_box(box_a: vec2f, size_a: vec2f, box_b: vec2f, size_b: vec2f) {
    let gap = abs(box_b - box_a) - (size_a + size_b) / 2.0;
    boxes_touch = gap.x <= 0.0 && gap.y <= 0.0;
}

fn circles(center_a: vec2f, radius_a: f32, center_b: vec2f, radius_b: f32) {
    let apart = center_b - center_a;
    let reach = radius_a + radius_b;
    circles_touch = dot(apart, apart) <= reach * reach;
}

fn cast_ray(start: vec2f, end: vec2f, wall: vec2f, wall_size: vec2f) {
    let margin = (wall_size + bullet_size) / 2.0;
    // A level shot would divide by zero, so nudge it.
    let travel = select(end - start, vec2(1e-6), end == start);
    let t_low = (wall - margin - start) / travel;
    let t_high = (wall + margin - start) / travel;
    let t_in = min(t_low, t_high);
    let t_out = max(t_low, t_high);
    let t_enter = max(max(t_in.x, t_in.y), 0.0);
    let t_leave = min(t_out.x, t_out.y);
    ray_hits = t_enter <= t_leave;
    bullet_hits = ray_hits && t_enter <= 1.0;
}
