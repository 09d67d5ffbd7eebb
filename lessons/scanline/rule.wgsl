// Down an edge. Pixel centres lie at 0.5, 1.5, 2.5 and so on.
fn start_edge(top: vec2f, top_shade: f32, bottom: vec2f, bottom_shade: f32) {
    let height = bottom.y - top.y;
    x_per_row = (bottom.x - top.x) / height;
    shade_per_row = (bottom_shade - top_shade) / height;
    let first_y = ceil(top.y - 0.5) + 0.5;
    edge_x = top.x + x_per_row * (first_y - top.y);
    edge_shade = top_shade + shade_per_row * (first_y - top.y);
}
fn next_row() { edge_x += x_per_row; edge_shade += shade_per_row; }

// Along a scanline: divide once, then add for each pixel.
fn start_span(left_x: f32, left_shade: f32, right_x: f32, right_shade: f32) {
    shade_per_pixel = (right_shade - left_shade) / (right_x - left_x);
    first_x = ceil(left_x - 0.5) + 0.5;
    span_pixels = ceil(right_x - first_x);
    shade = left_shade + shade_per_pixel * (first_x - left_x);
}
fn next_pixel() { shade += shade_per_pixel; }

// A corner's weight is the share of the area opposite it.
fn weigh(p: vec2f, a: vec2f, b: vec2f, c: vec2f, shades: vec3f, depths: vec3f) {
    let whole = cross2(b - a, c - a);
    weights.x = cross2(b - p, c - p) / whole;
    weights.y = cross2(c - p, a - p) / whole;
    weights.z = cross2(a - p, b - p) / whole;
    weighed_shade = dot(weights, shades);
    depth = dot(weights, depths);
}

// `stored` is this pixel's place in the depth buffer.
fn test_depth() {
    is_drawn = depth < stored;
    if is_drawn { stored = depth; }
}
