// Draws one piece of a shot with a learner's rule, whose text comes before this. `draw/shot.rs` does the same sums for
// the probe.

struct sudut_Frame {
    target_from_space: mat4x4f,
    // 0 for world space, 1 for view space and 2 for clip space.
    space: vec4f,
}

@group(0) @binding(0) var<uniform> sudut_frame: sudut_Frame;
@group(0) @binding(1) var<uniform> sudut_uniforms: array<vec4f, 32>;

struct sudut_Blended {
    @builtin(position) position: vec4f,
    @location(0) world: vec3f,
    @location(1) view: vec3f,
    @location(2) clip: vec4f,
    @location(3) normal: vec3f,
    // WebGL2 blends only with perspective. Multiplying by w here and dividing by the blended w takes that out again.
    @location(4) carried_by_w: vec3f,
}

@vertex
fn sudut_place_vertex(
    @location(0) sudut_corner: vec3f,
    @location(2) sudut_normal: vec3f,
    @location(5) sudut_uv: vec2f,
) -> sudut_Blended {
    sudut_begin();
    sudut_place(sudut_corner, sudut_normal, sudut_uv);
    let in_view = select(vec4(world, 1.0), vec4(view, 1.0), sudut_frame.space.x > 0.5);
    let in_space = select(in_view, clip, sudut_frame.space.x > 1.5);
    return sudut_Blended(sudut_frame.target_from_space * in_space, world, view, clip, normal, carried * clip.w);
}

@fragment
fn sudut_paint_pixel(blended: sudut_Blended) -> @location(0) vec4f {
    sudut_begin();
    let at = blended.clip;
    world = blended.world;
    view = blended.view;
    clip = at;
    normal = blended.normal;
    carried = blended.carried_by_w / at.w;
    sudut_paint();
    let is_in_frustum = max(abs(at.x), abs(at.y)) <= at.w && at.z >= 0.0 && at.z <= at.w;
    if alpha < 0.5 || (sudut_frame.space.x > 1.5 && !is_in_frustum) {
        discard;
    }
    // Magenta marks wherever the rule ran out of budget.
    let painted = select(saturate(color), vec3(1.0, 0.0, 1.0), sudut_fuel < 0);
    return vec4(select(mix(vec3(0.2, 0.22, 0.28), painted, 0.25), painted, is_in_frustum), 1.0);
}
