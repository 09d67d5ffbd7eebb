fn light(normal: vec3f, to_light: vec3f, to_viewer: vec3f) {
    let n = normalize(normal);
    let l = normalize(to_light);
    let v = normalize(to_viewer);
    let facing = dot(n, l);
    let reflected = 2.0 * facing * n - l;
    var aligned = dot(reflected, v);
    if specular_model == BLINN {
        let h = normalize(l + v);
        aligned = dot(n, h);
    }
    ambient = ia * ka;
    diffuse = ip * kd * max(facing, 0.0);
    specular = ip * ks * pow(max(aligned, 0.0), shininess);
    if facing <= 0.0 { specular = 0.0; }
    intensity = ambient + diffuse + specular;
}
