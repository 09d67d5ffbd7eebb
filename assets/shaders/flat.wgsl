// Fills the viewport. The colour comes in as the blend constant, so this needs no buffer.

@vertex
fn cover(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4(vec2(f32(index & 1u), f32(index >> 1u)) * 4.0 - 1.0, 0.0, 1.0);
}

@fragment
fn white() -> @location(0) vec4f {
    return vec4(1.0);
}
