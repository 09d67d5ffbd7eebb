// Runs once a face, once a vertex or once a pixel.
// `shown` switches ambient (x), diffuse (y) and specular (z).
fn shade(point: vec3f, normal: vec3f) {
    color = vec3(0.0);
    for (var i = 0; i < lamps; i++) {
        light(normal, lamp_place[i] - point, eye - point);
        let matt = surface * diffuse * shown.y;
        color += lamp_color[i] * (matt + specular * shown.z);
    }
    color += surface * ambient * shown.x;
}

// Stretching a model leans its normals the opposite way.
fn stretch_normal(model_normal: vec3f) {
    stretched_normal = normalize(model_normal / stretch);
}
