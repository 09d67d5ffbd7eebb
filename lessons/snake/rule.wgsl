fn advance(head: vec2f, next_heading: vec2f, board: vec2f, food: vec2f) {
    let ahead = head + next_heading;
    next_head = (ahead + board) % board;
    grows = all(next_head == food);
}

fn meet(segment: vec2f) {
    bites = all(next_head == segment);
}

fn press(key: vec2f, last_turn: vec2f, heading: vec2f) {
    is_queued = dot(key, last_turn) == 0.0;
}
