// Draws egui's triangles, whose colours are premultiplied.

// The window's size in points is in `xy`.
@group(0) @binding(0) var<uniform> window: vec4f;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var picture_sampler: sampler;

struct Vertex {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
    @location(1) color: vec4f,
}

@vertex
fn place(@location(0) at: vec2f, @location(1) uv: vec2f, @location(2) color: vec4f) -> Vertex {
    return Vertex(vec4(2.0 * at.x / window.x - 1.0, 1.0 - 2.0 * at.y / window.y, 0.0, 1.0), uv, color);
}

@fragment
fn plain(vertex: Vertex) -> @location(0) vec4f {
    return vertex.color;
}

@fragment
fn textured(vertex: Vertex) -> @location(0) vec4f {
    return vertex.color * textureSampleLevel(picture, picture_sampler, vertex.uv, 0.0);
}
