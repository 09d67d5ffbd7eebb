// Draws a mesh with a learner's rule, whose text comes before this, with `sudut_stretched`, `sudut_alpha`,
// `sudut_has_base_color` and `sudut_base_color`. Every name here starts with `sudut_`, which a rule may not use.

struct sudut_Frame {
    clip_from_world: mat4x4f,
    world_from_model: mat4x4f,
    world_from_stretched: mat4x4f,
    normal_color: vec4f,
    // In pixels.
    wire_width: f32,
    // In the world's units.
    normal_length: f32,
}

@group(0) @binding(0) var<uniform> sudut_frame: sudut_Frame;
@group(0) @binding(1) var<uniform> sudut_uniforms: array<vec4f, 32>;

// `site` and `site_normal` are where the light is worked out: the vertex itself, or for flat shading its face's middle.
struct sudut_Vertex {
    @builtin(vertex_index) index: u32,
    @location(0) position: vec3f,
    @location(1) site: vec3f,
    @location(2) site_normal: vec3f,
    @location(3) along_u: vec3f,
    @location(4) along_v: vec3f,
    @location(5) uv: vec2f,
    @location(6) tint: vec4f,
}

struct sudut_Placed {
    @builtin(position) clip: vec4f,
    @location(0) point: vec3f,
    @location(1) normal: vec3f,
    @location(2) uv: vec2f,
    @location(3) local: vec3f,
    @location(4) along_u: vec3f,
    @location(5) along_v: vec3f,
    @location(6) tint: vec3f,
}

struct sudut_Colored {
    @builtin(position) clip: vec4f,
    @location(0) color: vec3f,
    @location(1) uv: vec2f,
    @location(2) tint: vec3f,
}

fn sudut_clip(position: vec3f) -> vec4f {
    return sudut_frame.clip_from_world * (sudut_frame.world_from_model * vec4(position, 1.0));
}

fn sudut_turned(direction: vec3f) -> vec3f {
    return (sudut_frame.world_from_stretched * vec4(direction, 0.0)).xyz;
}

fn sudut_place(vertex: sudut_Vertex) -> sudut_Placed {
    sudut_begin();
    let point = sudut_frame.world_from_model * vec4(vertex.site, 1.0);
    let normal = sudut_turned(sudut_stretched(vertex.site_normal));
    let along_u = sudut_turned(vertex.along_u);
    let along_v = sudut_turned(vertex.along_v);
    let clip = sudut_clip(vertex.position);
    return sudut_Placed(clip, point.xyz, normal, vertex.uv, vertex.site, along_u, along_v, vertex.tint.rgb);
}

// A model's own texture is read for each pixel, wherever the light was worked out.
fn sudut_textured(lit: vec3f, uv: vec2f) -> vec3f {
    if !sudut_has_base_color {
        return lit;
    }
    let texel = sudut_base_color(uv);
    if texel.a < 0.5 {
        discard;
    }
    return lit * texel.rgb;
}

// Magenta marks wherever the rule ran out of budget.
fn sudut_lit(placed: sudut_Placed) -> vec3f {
    sudut_begin();
    sudut_shade(placed.point, placed.normal, placed.uv, placed.local, placed.along_u, placed.along_v);
    return select(saturate(color), vec3(1.0, 0.0, 1.0), sudut_fuel < 0);
}

// Flat and Gouraud shading light each vertex, and the GPU blends the colours.

@vertex
fn sudut_light_vertex(vertex: sudut_Vertex) -> sudut_Colored {
    let placed = sudut_place(vertex);
    return sudut_Colored(placed.clip, sudut_lit(placed), vertex.uv, placed.tint);
}

@fragment
fn sudut_blend_colors(blended: sudut_Colored) -> @location(0) vec4f {
    return vec4(sudut_textured(blended.color * blended.tint, blended.uv), 1.0);
}

// Phong shading lets the GPU blend the normals, and lights each pixel.

@vertex
fn sudut_pass_normal(vertex: sudut_Vertex) -> sudut_Placed {
    return sudut_place(vertex);
}

// The inside of a see-through model faces the other way.
@vertex
fn sudut_reverse_normal(vertex: sudut_Vertex) -> sudut_Placed {
    var placed = sudut_place(vertex);
    placed.normal = -placed.normal;
    return placed;
}

@fragment
fn sudut_light_pixel(blended: sudut_Placed) -> @location(0) vec4f {
    let lit = sudut_textured(sudut_lit(blended) * blended.tint, blended.uv);
    return vec4(lit, 1.0) * sudut_alpha();
}

// Each normal is a pair of vertices at its site. The second is pushed out along it.
@vertex
fn sudut_normal_line(vertex: sudut_Vertex) -> sudut_Colored {
    let placed = sudut_place(vertex);
    let end = placed.point + placed.normal * sudut_frame.normal_length * f32(vertex.index % 2u);
    let clip = sudut_frame.clip_from_world * vec4(end, 1.0);
    return sudut_Colored(clip, sudut_frame.normal_color.rgb, vertex.uv, vec3(1.0));
}

@fragment
fn sudut_plain(blended: sudut_Colored) -> @location(0) vec4f {
    return vec4(blended.color, 1.0);
}

// For the wireframe the corners are red, green and blue, so that the blend is each corner's weight.
@vertex
fn sudut_mark_corner(vertex: sudut_Vertex) -> sudut_Colored {
    let corner = vec3f(vec3(vertex.index % 3u) == vec3(0u, 1u, 2u));
    return sudut_Colored(sudut_clip(vertex.position), corner, vertex.uv, vec3(1.0));
}

// A corner's weight is zero along the edge opposite it.
@fragment
fn sudut_wire(weights: sudut_Colored) -> @location(0) vec4f {
    let pixels = weights.color / max(fwidth(weights.color), vec3(1e-6));
    return vec4(vec3(0.92), 1.0) * 0.45 * saturate(sudut_frame.wire_width - min(pixels.x, min(pixels.y, pixels.z)));
}
