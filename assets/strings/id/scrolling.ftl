scrolling-texture = Tekstur, { $side } × { $side }
scrolling-sea = Laut
scrolling-far = Jauh
scrolling-near = Dekat
