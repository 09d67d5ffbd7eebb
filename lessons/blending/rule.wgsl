fn blend(source_factor: i32, destination_factor: i32) {
    let source_part = source.rgb * weight(source_factor);
    let destination_part = destination.rgb * weight(destination_factor);
    result = round(min(source_part + destination_part, vec3(255.0)));
}

fn plan(technique: i32, key: vec3f) {
    if technique == MASKING {
        add_pass(MASK, DST_COLOR, ZERO);
        add_pass(ON_BLACK, ONE, ONE);
    } else if technique == COLOR_KEY {
        dropped = key;
        add_pass(KEYED, ONE, ZERO);
    } else if technique == STRAIGHT {
        add_pass(WITH_ALPHA, SRC_ALPHA, ONE_MINUS_SRC_ALPHA);
    } else if technique == PREMULTIPLIED {
        add_pass(TIMES_ALPHA, ONE, ONE_MINUS_SRC_ALPHA);
    }
}

// The GPU draws whatever is in the queue, in order.
fn add_pass(image: i32, source_factor: i32, destination_factor: i32) {
    queue[i32(queued)] = vec3f(vec3(image, source_factor, destination_factor));
    queued += 1.0;
}

fn weight(factor: i32) -> vec3f {
    switch factor {
        case ONE: { return vec3(1.0); }
        case SRC_COLOR: { return source.rgb / 255.0; }
        case ONE_MINUS_SRC_COLOR: { return 1.0 - source.rgb / 255.0; }
        case DST_COLOR: { return destination.rgb / 255.0; }
        case ONE_MINUS_DST_COLOR: { return 1.0 - destination.rgb / 255.0; }
        case SRC_ALPHA: { return vec3(source.a / 255.0); }
        case ONE_MINUS_SRC_ALPHA: { return vec3(1.0 - source.a / 255.0); }
        default: { return vec3(0.0); }
    }
}
