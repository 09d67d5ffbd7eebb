## The probe, on things that have maps

probe-map = What the map “{ $name }” gave
probe-without-white = If that map were all white
probe-without-black = If that map were all black
probe-rule-values = What the rule made of it
probe-base-color = The model's own texture or vertex colours, which multiply the colour
probe-back-face = A mesh, seen from the inside
probe-shot = A triangle that the rule placed and painted
probe-placed = Where the rule placed each corner
probe-blended = Blended from the corners, for this pixel
probe-dimmed = The camera cannot see this, so the diagram dims it
