// Draws a mesh with a learner's rule, whose text comes before this. Every name here starts with `sudut_`, which a
// rule may not use.

struct sudut_Frame {
    clip_from_world: mat4x4f,
    world_from_model: mat4x4f,
    world_from_stretched: mat4x4f,
    normal_color: vec4f,
    // In pixels. Zero turns the wireframe off.
    wire_width: vec4f,
}

@group(0) @binding(0) var<uniform> sudut_frame: sudut_Frame;
@group(0) @binding(1) var<uniform> sudut_uniforms: array<vec4f, 32>;

// `site` and `site_normal` are where the light is worked out: the vertex itself, or for flat shading its face's middle.
struct sudut_Vertex {
    @builtin(vertex_index) index: u32,
    @location(0) position: vec3f,
    @location(1) site: vec3f,
    @location(2) site_normal: vec3f,
}

struct sudut_Varying {
    @builtin(position) clip: vec4f,
    @location(0) point: vec3f,
    @location(1) normal: vec3f,
    @location(2) color: vec3f,
    @location(3) corner_weights: vec3f,
}

fn sudut_place(vertex: sudut_Vertex) -> sudut_Varying {
    sudut_begin();
    sudut_stretch_normal(vertex.site_normal);
    var out: sudut_Varying;
    out.clip = sudut_frame.clip_from_world * (sudut_frame.world_from_model * vec4(vertex.position, 1.0));
    out.point = (sudut_frame.world_from_model * vec4(vertex.site, 1.0)).xyz;
    out.normal = (sudut_frame.world_from_stretched * vec4(stretched_normal, 0.0)).xyz;
    out.corner_weights = vec3f(vec3(vertex.index % 3u) == vec3(0u, 1u, 2u));
    return out;
}

// Magenta marks wherever the rule ran out of budget.
fn sudut_lit(point: vec3f, normal: vec3f) -> vec3f {
    sudut_begin();
    sudut_shade(point, normal);
    return select(saturate(color), vec3(1.0, 0.0, 1.0), sudut_fuel < 0);
}

// A corner's weight is zero along the edge opposite it.
fn sudut_with_wire(lit: vec3f, corner_weights: vec3f) -> vec4f {
    let pixels = corner_weights / max(fwidth(corner_weights), vec3(1e-6));
    let width = sudut_frame.wire_width.x;
    let on_wire = saturate(width - min(pixels.x, min(pixels.y, pixels.z)));
    return vec4(mix(lit, vec3(0.92), on_wire * 0.45), 1.0);
}

@vertex
fn sudut_light_vertex(vertex: sudut_Vertex) -> sudut_Varying {
    var out = sudut_place(vertex);
    out.color = sudut_lit(out.point, out.normal);
    return out;
}

@fragment
fn sudut_blend_colors(in: sudut_Varying) -> @location(0) vec4f {
    return sudut_with_wire(in.color, in.corner_weights);
}

@vertex
fn sudut_pass_normal(vertex: sudut_Vertex) -> sudut_Varying {
    return sudut_place(vertex);
}

@fragment
fn sudut_light_pixel(in: sudut_Varying) -> @location(0) vec4f {
    return sudut_with_wire(sudut_lit(in.point, in.normal), in.corner_weights);
}

// Each normal is a pair of vertices at its site. The second is pushed out along it.
@vertex
fn sudut_normal_line(vertex: sudut_Vertex) -> sudut_Varying {
    var out = sudut_place(vertex);
    out.clip = sudut_frame.clip_from_world * vec4(out.point + out.normal * 0.17 * f32(vertex.index % 2u), 1.0);
    return out;
}

@fragment
fn sudut_normal_color() -> @location(0) vec4f {
    return sudut_frame.normal_color;
}
