fn locate(uv: vec2f, size: vec2f, filtering: i32) {
    let point = uv * size;
    // A texel's colour belongs to its centre.
    let centred = point - 0.5;
    corner = floor(centred);
    var past = centred - corner;
    if filtering == NEAREST {
        corner = floor(point);
        past = vec2(0.0);
    }
    first = wrapped(corner, size);
    last = wrapped(corner + 1.0, size);
    let rest = 1.0 - past;
    weights = vec4(
        rest.x * rest.y, past.x * rest.y,
        rest.x * past.y, past.x * past.y);
}

// The four texels, fetched from first and last.
fn blend(a: vec4f, b: vec4f, c: vec4f, d: vec4f) {
    let top = a * weights.x + b * weights.y;
    color = top + c * weights.z + d * weights.w;
}

fn wrapped(texel: vec2f, size: vec2f) -> vec2f {
    if wrap == CLAMP {
        return clamp(texel, vec2(0.0), size - 1.0);
    }
    let copy = floor(texel / size);
    let inside = texel - copy * size;
    if wrap == MIRROR {
        let is_odd = copy % 2.0 != vec2(0.0);
        return select(inside, size - 1.0 - inside, is_odd);
    }
    return inside;
}

fn pick_level(texels_per_pixel: f32, mipmaps: bool) {
    if mipmaps {
        level = max(round(log2(texels_per_pixel)), 0.0);
    }
}

// The UVs at the corners of one tile in an atlas.
fn crop(tile_min: vec2f, tile_max: vec2f, size: vec2f) {
    let inset = 0.5 / size;
    uv_min = tile_min + inset;
    uv_max = tile_max - inset;
}
