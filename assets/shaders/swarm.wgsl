// Draws a swarm. Each member is one triangle, just large enough to hold the disc of its picture.

struct Settings {
    // From the pane's units to clip space.
    scale: vec2f,
    offset: vec2f,
    // A member's size in clip space. Its y is negative, since v runs down.
    size: vec4f,
    first_tint: vec4f,
    tint_step: vec4f,
}

@group(0) @binding(0) var<uniform> settings: Settings;
@group(0) @binding(1) var picture: texture_2d<f32>;
@group(0) @binding(2) var picture_sampler: sampler;

// A right triangle holds a disc of width 1 if its short sides are 1 + √½.
const LEG = 1.7072;

struct Vertex {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
    @location(1) tint: vec3f,
}

@vertex
fn place(@builtin(vertex_index) index: u32, @location(0) center: vec2f) -> Vertex {
    let member = index / 3u;
    let corner = index - member * 3u;
    let uv = vec2(f32(corner & 1u), f32(corner >> 1u)) * LEG;
    let clip = center * settings.scale + settings.offset + (uv - 0.5) * settings.size.xy;
    return Vertex(vec4(clip, 0.0, 1.0), uv, settings.first_tint.rgb + settings.tint_step.rgb * f32(member));
}

@fragment
fn paint(vertex: Vertex) -> @location(0) vec4f {
    let from_center = vertex.uv - 0.5;
    let color = textureSampleLevel(picture, picture_sampler, vertex.uv, 0.0) * vec4(vertex.tint, 1.0);
    return color * step(dot(from_center, from_center), 0.25);
}
