// In strip order: bottom-left, top-left, bottom-right, top-right.
fn place(position: vec2f, image_size: vec2f, scale: f32) {
    let size = image_size * scale;
    vertices[0] = position + vec2(0.0, size.y);
    vertices[1] = position;
    vertices[2] = position + size;
    vertices[3] = position + vec2(size.x, 0.0);
}

fn pin(crop_from: vec2f, crop_to: vec2f, tiles: vec2f) {
    var first = crop_from * tiles + scrolled;
    var last = crop_to * tiles + scrolled;
    if flip {
        let left = first.x;
        first.x = last.x;
        last.x = left;
    }
    if origin == BOTTOM_LEFT {
        first.y = 1.0 - first.y;
        last.y = 1.0 - last.y;
    }
    uvs[0] = vec2(first.x, last.y);
    uvs[1] = first;
    uvs[2] = last;
    uvs[3] = vec2(last.x, first.y);
}

// Adds whatever you have dragged.
fn pull() {
    for (var i = 0; i < 4; i++) {
        vertices[i] += vertex_drag[i];
        uvs[i] += uv_drag[i];
    }
}
