fn trace(p0: vec2f, p1: vec2f, p2: vec2f, p3: vec2f, t: f32) {
    let a = mix(p0, p1, t);
    let b = mix(p1, p2, t);
    let c = mix(p2, p3, t);
    let d = mix(a, b, t);
    let e = mix(b, c, t);
    let point = mix(d, e, t);
    let velocity = 3.0 * (e - d);
}
