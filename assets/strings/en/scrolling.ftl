scrolling-texture = Texture, { $side } × { $side }
scrolling-sea = Sea
scrolling-far = Far
scrolling-near = Near
