triangle-anticlockwise = berlawanan arah jarum jam
triangle-clockwise = searah jarum jam
triangle-front = Sisi depan: a, b, c { $winding }
triangle-back = Sisi belakang: a, b, c { $winding }
triangle-count = { $drawn } dari { $total } segitiga digambar
