// Runs once for each pixel. `along_u` and `along_v`
// are the directions in which u and v grow.
fn shade(point: vec3f, normal: vec3f, local: vec3f,
         uv: vec2f, along_u: vec3f, along_v: vec3f) {
    var n = normalize(normal);
    let l = normalize(to_lamp);
    let v = normalize(eye - point);

    paint = vec3(0.75);
    if texture == RAMP { paint = ramp(local.y / 2 + 0.5); }
    if texture == IMAGE { paint = image(uv); }
    if texture == WOOD { wood(local); }

    if bump {
        let here = height(uv);
        let rise_u = height(uv + vec2(1.0 / 512, 0)) - here;
        let rise_v = height(uv + vec2(0, 1.0 / 256)) - here;
        let uphill = rise_u * along_u + rise_v * along_v;
        n = normalize(n - depth * uphill);
    }

    var light = vec3(ambient + ip * max(dot(n, l), 0.0));
    if light_map { light += baked(uv); }
    color = paint * light;

    var shine = 0.4;
    if specularity { shine = gloss(uv); }
    let bounced = reflect(-v, n);
    if environment {
        let seen = sky(sky_uv(bounced));
        color = mix(color, seen, min(mirror * shine, 1.0));
    }
    let glint = ip * pow(max(dot(bounced, l), 0.0), 24.0);
    color += shine * glint;

    alpha = 1.0;
    if transparency { alpha = opacity(uv); }
}

// A 3D texture: rings round a wavy trunk.
fn wood(local: vec3f) {
    let waves = 0.035 * sin(local.yx * 5.0 + local.zy * 3.0);
    let radius = length(local.xz + waves + local.y * 0.2);
    let ring = 0.5 + 0.5 * sin(radius * rings * TAU);
    paint = mix(vec3(0.92, 0.7, 0.42), vec3(0.55, 0.3, 0.14),
                ring * ring * ring);
}

// A direction's longitude and latitude, from 0 to 1.
fn sky_uv(d: vec3f) -> vec2f {
    let down = atan2(length(d.xz), d.y);
    return vec2(atan2(d.x, d.z) / TAU + 0.5, down / PI);
}
