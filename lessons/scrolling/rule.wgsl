// Each vector holds the sea, the far clouds and the near clouds.
fn scroll(travelled: f32, depths: vec3f) {
    let moved = travelled / depths;
    let tile_size = vec3(1024.0, 512.0, 512.0);
    let tiles = moved / tile_size;
    // The window goes up, so the picture comes down.
    offsets = fract(-tiles);
}
