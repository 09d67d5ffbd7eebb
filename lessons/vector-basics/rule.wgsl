fn fly(beacon: vec2f, speed: f32, wind: vec2f) {
    let to_beacon = beacon - ship;
    let gap = length(to_beacon);
    var unit = vec2(0.0, 0.0);
    if gap > 0.0 {
        unit = to_beacon / gap;
    }
    // min picks the smaller number, so the ship never overshoots.
    let thrust = unit * min(speed, gap * 60.0);
    let travel = thrust + wind;
    // That is a second's travel, and a second is 60 ticks.
    ship += travel / 60.0;
}
