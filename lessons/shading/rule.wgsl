// Runs once a face, once a vertex or once a pixel. Nothing else differs.
fn shade(point: vec3f, normal: vec3f) {
    color = vec3(0.0);
    for (var i = 0; i < lamps; i++) {
        light(normal, lamp_place[i] - point, eye - point);
        let sent_back = surface * diffuse * shown.y + specular * shown.z;
        color += lamp_color[i] * sent_back;
    }
    color += surface * ambient * shown.x;
}

// Stretching a model leans its normals the opposite way.
fn stretch_normal(model_normal: vec3f) {
    stretched_normal = normalize(model_normal / stretch);
}
