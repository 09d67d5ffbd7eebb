# Most of these finish the sentence "Cannot read PATH: ".

companion-needed = it needs `{ $file }`, which must be in the same folder. In a browser, drop them both together.
companion-missing = { $file } was not found with this model, so it may lack some colours.
files-too-long = with the files that it names, it is longer than { $limit } MB.

image-unknown-format = it is not a PNG, JPEG, GIF, WebP or BMP image.
image-empty = it has no pixels.

sheet-not-json = it is not a sheet from Aseprite or TexturePacker ({ $cause }).
sheet-too-many = it has more than { $limit } frames.
sheet-too-long = its frames come to more than { $limit } megapixels.
sheet-frame-outside = frame { $frame } does not lie within `{ $image }`, which is { $width } × { $height }.

mesh-unknown-format = it is not an OBJ, glTF or GLB model.
mesh-empty = it has no faces.
mesh-too-big = it has more than { $triangles } million triangles or { $vertices } million vertices.
mesh-too-many-corners = one of its faces has more than { $limit } corners.
mesh-too-many-materials = it has more than { $limit } materials.
mesh-bad-index = a face uses a vertex, normal or UV that the file does not have.
mesh-not-finite = a vertex is at infinity, or is not a number.
mesh-bad-line = `{ $text }` is not valid OBJ. Put spaces between numbers, and use a point for decimals.
mesh-bad-data = the model is damaged. Its data is cut short, or is not what it says it is.
mesh-damaged = it is not a valid glTF 2.0 model ({ $cause }).
mesh-needs-extension = it needs the extension { $name }. Export it again without compression.
mesh-bad-materials = { $file } could not be read, so some of this model's colours are missing.
mesh-bad-texture = The texture { $file } is left out, as { $cause }
