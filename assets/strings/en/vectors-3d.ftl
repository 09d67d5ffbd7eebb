triangle-anticlockwise = anticlockwise
triangle-clockwise = clockwise
triangle-front = Front face: a, b, c run { $winding }
triangle-back = Back face: a, b, c run { $winding }
triangle-count = { $drawn } of { $total } triangles drawn
