## The Export dialog.

export-format-png = PNG
export-format-svg = SVG
export-format-gif = GIF
export-format-csv = CSV
export-format-worksheet = Worksheet
export-format-key = Answer key
export-about-png = A picture of the scene as it is now.
export-about-svg = The scene as shapes, which stay sharp at any size. Sprites and 3D go in as pictures.
export-about-gif = A loop at true speed. It replays what you did, and then lets time run on.
export-about-csv = A row for each tick and a column for each value, for a spreadsheet.
export-about-worksheet = The key ideas and the challenges, with room to answer. Open it in a browser to print it on A4.
export-about-key = The worksheet's answers, worked solutions and common mistakes.
export-size = Size in pixels
export-width = Width
export-height = Height
export-colors = Colours
export-dark = Dark
export-light = Light
export-projector = Projector
export-ticks = Ticks: { $seconds } seconds
export-first-tick = First tick
export-last-tick = Last tick
export-to = to
export-frame-rate = { $rate } frames/s
export-preview = Preview
export-more-columns = More columns: { $count }
export-save = Save { $name }
export-progress = Exporting

## Refusals.

export-beyond = { $name } must be from { $least } to { $most }.
export-too-large = This graphics device cannot draw a picture with a side of more than { $most } pixels.
export-ticks-backwards = The first tick, { $first }, comes after the last, { $last }.
export-gif-too-large = The GIF had passed { $limit } MB by tick { $tick }. Use fewer ticks or a smaller size.
export-picture-name = { $path } should end in `.png`, `.svg` or `.gif`.
export-window-name = --window draws a PNG, so { $path } should end in `.png`.
export-worksheet-name = A worksheet is a web page, so { $path } should end in `.html`.

## The printed worksheet and its key.

worksheet-kind = Worksheet
worksheet-key-kind = Answer key
worksheet-title = { $lesson }: { $kind }
worksheet-name = Name
worksheet-class = Class
worksheet-date = Date
worksheet-ideas = Key ideas
worksheet-questions = Questions
worksheet-picture = The scene for “{ $title }”
worksheet-answer = Answer
worksheet-draw-arrow = Draw your arrow on the picture, and write its x and y below.
worksheet-find-settings = Work out settings that do this, and write them below.
worksheet-write-code = Write the corrected code in the box.
worksheet-withheld = A “…” stands for code that another question asks for.
worksheet-within = Accept anything within { $tolerance }.
worksheet-one-answer = Other settings may also work.
worksheet-or = or
worksheet-mistakes = Common mistakes
