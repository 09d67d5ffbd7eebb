// Draws textured triangles: a canvas's passes, and then the finished canvas into the window.

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var picture_sampler: sampler;

struct Vertex {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
    @location(1) tint: vec4f,
    // Negative where the pass has no colour key.
    @location(2) key: vec3f,
}

@vertex
fn place(@location(0) clip: vec2f, @location(1) uv: vec2f, @location(2) tint: vec4f, @location(3) key: vec3f) -> Vertex {
    return Vertex(vec4(clip, 0.0, 1.0), uv, tint, key);
}

@fragment
fn paint(vertex: Vertex) -> @location(0) vec4f {
    let color = textureSample(picture, picture_sampler, vertex.uv) * vertex.tint;
    if all(abs(color.rgb - vertex.key) <= vec3(0.5 / 255.0)) {
        discard;
    }
    return color;
}
