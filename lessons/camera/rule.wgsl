// Runs once for each vertex.
fn place(corner: vec3f, corner_normal: vec3f,
         corner_uv: vec2f) {
    // The camera's own axes. It looks along -back.
    let back = normalize(eye - aim);
    let right = normalize(cross(vec3(0, 1, 0), back));
    let up = cross(back, right);

    // Model: turn the thing, and stand it in the world.
    let c = cos(turn);
    let s = sin(turn);
    var axes = mat3x3(c, 0, -s,  0, 1, 0,  s, 0, c);
    if is_billboard { axes = mat3x3(right, up, back); }
    world = base + axes * corner;
    normal = axes * corner_normal;

    // View: measure from the eye, along its axes.
    let offset = world - eye;
    view = vec3(dot(offset, right),
                dot(offset, up),
                dot(offset, back));

    // Projection: w is how far ahead the vertex is.
    let w = -view.z;
    let zoom = 1.0 / tan(radians(fov_deg) / 2.0);
    let aspect = screen.x / screen.y;
    let z = (w - near) * far / (far - near);
    clip = vec4(view.xy * zoom / vec2(aspect, 1), z, w);

    // This is blended evenly across the screen.
    carried = vec3(corner_uv, 1.0) / w;
}

// The GPU does this itself. Here it places the ring.
fn to_screen() {
    let boxed = clip.xyz / clip.w;
    pixel = (1.0 + vec2(boxed.x, -boxed.y)) * screen / 2.0;
}

// Runs once for each pixel.
fn paint() {
    let uv = carried.xy / carried.z;
    let texel = image(uv);
    let facing = max(dot(normalize(normal), sun), 0.0);
    let lit = texel.rgb * (0.55 + 0.65 * facing);
    let clear = exp(-fog * length(view));
    color = mix(fog_color, lit, clear);
    alpha = texel.a;
}
