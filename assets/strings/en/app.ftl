# The interface, and the command line's messages. Code goes between backticks.

product = Sudut
undefined = undefined
verbatim = { $text }

## Finding your way

gallery-title = The maths and graphics of games
gallery-subtitle = Drag the scene, change the code that runs it, rewind time, and click any pixel to ask why it is that colour.
all-lessons = All lessons
show-lessons = Show the list of lessons
hide-lessons = Hide the list of lessons
light-theme = Light theme
dark-theme = Dark theme
sound-on = Turn the sound on
sound-off = Mute
dismiss = Dismiss
chapter-angles = Angles and motion
chapter-vectors = Vectors at work
chapter-sprites = Sprites
chapter-light = Light
chapter-games = Games
chapter-mine = My lessons

## The lesson panel

tab-steps = Steps
tab-challenges = Challenges { $solved }/{ $all }
tab-bugs = Bugs
page-of-steps = Step { $page } of { $pages }
page-of-challenges = Challenge { $page } of { $pages }
page-of-bugs = Bug { $page } of { $pages }
back = Back
next = Next
skip = Skip
next-challenges = On to the challenges
next-bugs = On to the classic bugs
next-lesson = Next lesson
coming-up = Coming up
try-it = Try it
controls = Controls
red = Red
green = Green
blue = Blue

## Challenges and bugs

guess-yours = your guess
guess-drag-me = drag me
guess-number = A number or a sum
guess-commit = Lock in my guess
guess-and-truth = You said `{ $guess }`. The answer is `{ $truth }`.
check-rule = Check my rule
check-needs-rule = It has to run first.
verdict-predict-passed = You called it
verdict-predict-failed = Not this time
verdict-reach-passed = Goal reached
verdict-reach-failed = Not there yet
verdict-code-passed = It passes every test
verdict-code-failed = Here is a case where it goes wrong
counterexample = With { $inputs }, your `{ $name }` is `{ $theirs }` and should be `{ $right }`. The scene shows both.
counterexample-later = With { $inputs }, at tick { $ticks } your `{ $name }` is `{ $theirs }` and should be `{ $right }`. The scene shows both.
counterexample-stopped = With { $inputs }, your rule could not finish. { $problem }
compare-yours = Your rule
compare-right = The right answer
hint = Hint
hint-title = Hint { $hint } of { $hints }
show-solution = Show the solution
solution-title = Worked solution
passed-with-solution = The solution was on screen, so this one does not count yet. Do it once more by yourself.
retry = Try with new numbers
bug-switch = Start with the bug
bug-on = The bug is on. Try the cure, or your own
bug-off = The bug is off
bug-fixed = You fixed it

## The scene

scene = Scene
scene-stopped = The rule was stopped, because a loop in it went on too long.
scene-undefined = A value in the rule is undefined.
scene-undefined-name = { $name } is undefined.
drag-handle = Drag { $name }
game = The game
game-take-keys = Take the keys
borrowed-problem = In your rule from “{ $lesson }”: { $problem }
zoom-in = Zoom in
zoom-out = Zoom out
reset-view = Reset the view
overlay-grid = Grid
overlay-bounds = Bounds
overlay-vectors = Vectors
overlay-angles = Angles
overlay-trail = Trail
overlay-ghost = Ghost
overlay-normals = Normals
overlay-wireframe = Wireframe

cannon-pool = Pool: { $used } of { $size } in flight
lighting-ball = What the eye sees
lighting-point-hidden = the point is round the back
lighting-intensity = intensity { $intensity }
shading-flat = Flat: once a face
shading-gouraud = Gouraud: once a vertex
shading-phong = Phong: once a pixel
shading-sites-flat = Runs at { $count } faces
shading-sites-gouraud = Runs at { $count } vertices
shading-sites-phong = Runs at every pixel
shading-sites-sampled = 1 dot for { $count }
sprite-texture = Texture, { $width } × { $height }
sprite-screen = Screen, { $width } × { $height }
sprite-buffer = Vertex buffer
sprite-stage-create = The GPU sets aside { $all } bytes. They hold whatever was there before.
sprite-stage-lock = The program gets a pointer to those bytes, and the GPU must keep off them.
sprite-stage-write = The program copies in four vertices of { $each } bytes each, then unlocks. Nothing is drawn yet.
sprite-layout = { $each } bytes a vertex, { $all } in all, drawn as a triangle strip.
sprite-stage-release = The memory goes back to the GPU. Forget this, and every level you load leaks a little more.
image-scaled = This image is large, so it is shown at { $width } × { $height }.

## The timeline

timeline = Timeline
play = Play
pause = Pause
restart = Restart
step-back = One tick back
step-forward = One tick on
speed = Playback speed
tick = tick { $tick }

## The rule panel

rule-title = The rule
rule-invitation = Edit it, and the scene follows
rule-locked = The rule cannot be changed here
rule-reset = Reset
undo = Undo
rule-fix = Fix it
rule-show-line = Show me
rule-refused = This device's graphics driver refused the rule, so the model is missing. In a browser, an array of arrays can cause that.
rule-older = You have wound back to before your edit, so this is the rule as it was then.
rule-use-latest = Use my edit from here
undefined-name = Line { $line }: `{ $name }` becomes undefined (NaN) here, and so does all that is worked out from it. Look for a zero vector, a division by zero, or `acos` of more than 1.
undefined-result = Line { $line }: the result becomes undefined (NaN) here. Look for a zero vector, a division by zero, or `acos` of more than 1.
line-value = Line { $line } gives { $value }
line-skipped = not run
step-lines = Line by line
step-lines-next = Next line
step-lines-back = Line before
step-lines-stop = Stop stepping
step-lines-count = { $done } of { $all }
drag-number = Drag the number { $number }
drag-number-help = Drag sideways to change it, or click and type.
displaced = Other versions
displaced-help = Another window saved its own edit of this rule. Both were kept.
displaced-forget = Keep only this one
displaced-version = Use version { $version }

## The probe

probe-title = Why this colour?
probe-close = Close the probe
probe-pixel = Picture pixel { $x }, { $y }
probe-color = RGB { $red }, { $green }, { $blue }
probe-background = The background: the screen is cleared to this
probe-canvas = A back buffer, which starts as this colour
probe-canvas-pixel = Its own pixel here
probe-open-lesson = Open “{ $title }”
probe-line = A line of the diagram
probe-dashed-line = A dashed line of the diagram, taken here as unbroken
probe-shape = A shape of the diagram
probe-label = The patch behind a label, without its letters
probe-sprite = The sprite “{ $name }”
probe-mesh-flat = A mesh with flat shading
probe-mesh-gouraud = A mesh with Gouraud shading
probe-mesh-phong = A mesh with Phong shading
probe-triangle = The triangle, and each corner's weight here
probe-gouraud = Each corner's colour × its weight, added up
probe-painted = The rule painted the texels here
probe-texel = Each texel that it touches × its weight
probe-sample = Their sum, which the tint multiplies
probe-blend = Blend: each × its factor, added up
probe-site-flat = The rule ran once, at the face's middle
probe-site-gouraud = The rule ran at corner { $corner }
probe-site-phong = The rule ran here, on the blended normal
probe-undefined = The colour is undefined here, and each GPU draws that in its own way
probe-light = Lamp { $light }

## Saving

progress-not-saved = Your work cannot be saved at the moment. { $cause }
progress-damaged = Your saved progress could not be read, so Sudut has started a new file. The old one is kept as { $path }.
progress-newer = Your saved progress is from a newer Sudut, so this one has started a new file. The newer one is kept as { $path }.

## Bad input

unknown = There is no { $kind } called `{ $name }`.
unknown-near = There is no { $kind } called `{ $name }`. Did you mean `{ $near }`?
unknown-listed = There is no { $kind } called `{ $name }`. Choose from: { $known }.
unknown-none = There is no { $kind } called `{ $name }`, nor any other.
kind-lesson = lesson
kind-command = command
kind-scene = scene
kind-param = param
kind-value = value
kind-choice = choice of `{ $name }`
kind-overlay = overlay
kind-step = step
kind-bug = bug
kind-challenge = challenge
kind-key = key
kind-plot = plot
kind-path = path
kind-sweep = sweep
kind-art = art
not-a-number = `{ $typed }` is not a number. Write one like `2.5` or `2,5`, or a sum like `80*1.5`.
param-form = `{ $name }` takes { $form }, not `{ $given }`.
param-outside = `{ $name }` must be from { $low } to { $high }, so `{ $value }` cannot be used.
form-number = a number such as `{ $example }`, with a point for decimals
form-whole = a whole number such as `{ $example }`
form-numbers = { $count } numbers such as `{ $example }`
form-flag = `true` or `false`
form-choice = one of { $choices }
option-form = { $option } is written like `{ $example }`, not `{ $given }`.
options-need-lesson = These options need a lesson, as in `sudut cannon --set turn_deg=6`.
bad-size = --size is written like `1280x720`, with each side from { $least } to { $most }, not `{ $given }`.
bad-pixel = --pixel must be from `0,0` to `{ $right },{ $bottom }`, not `{ $given }`.
bug-needs-line = The bug `{ $id }` changes `{ $find }`, which { $file } does not have.
cannot-read = Cannot read { $path }: { $cause }
cannot-open = Cannot read { $path }: { $cause }.
cannot-write = Cannot write { $path }: { $cause }.
cannot-print = Cannot print the result: { $cause }.
no-such-folder = its folder does not exist
outside-folder = it is outside the folder.
file-too-long = it is longer than { $limit } MB.
text-not-unicode = it is not Unicode text. Save it as UTF-8.
image-damaged = the image is damaged ({ $cause }).
image-too-big = at { $width } × { $height } it is larger than { $limit } megapixels.
sheet-empty = it has no frames.
sheet-bad-tag = the tag `{ $name }` names frames that the sheet does not have.
objects-none = There are no objects in this file.
objects-too-many = A file may hold { $limit } objects at most.
object-field = `{ $field }`: { $fault }
object-out-of-range = `{ $field }` must be a number, and less than ten million.
object-cut-short = The file ends before `{ $field }`. Each object has 36 values.
object-wrong-word = `{ $field }` should be { $wanted }, not `{ $word }`.
object-wants-number = a number, with a point for decimals
object-wants-whole = a whole number from 0 up
object-wants-word = one word
object-wants-character = one character
no-display = Cannot open a window. Run Sudut from a desktop, or use `sudut render LESSON --out picture.png`, which needs none. On Linux the desktop needs the libraries libxkbcommon-x11-0, libxcursor1 and libxi6.
no-graphics-driver = No graphics driver was found. On Debian or Ubuntu, `sudo apt install mesa-vulkan-drivers` installs one that needs no GPU; elsewhere, update your graphics driver. `sudut run` and `sudut probe` work without one.
gpu-lost = The graphics device stopped working, so Sudut had to close. Your progress, edits and playlists are saved: start it again. The driver said: { $cause }
gpu-failed = The graphics driver failed: { $cause }

## Faults in lesson files

fault-in-file = { $file }:{ $line }: { $fault }
no-lessons = There is no lesson.toml in { $folder }, nor in the folders inside it.
several-lessons = { $folder } holds several lessons. Name the folder of one.
lesson-format = This lesson is in format { $found }, and this Sudut reads format { $known }.
bad-frame = A frame's `max` must be above its `min` in both x and y.
bad-name = A rule cannot use the name `{ $name }`. Use letters, digits and `_`, and no word that WGSL has already.
bad-default = The default of `{ $name }` does not suit its kind. Numbers have no quotes, and text needs `kind = "choice"`.
bad-range = In `{ $name }`, `range` and `limits` go from low to high, and `step` is above 0.
too-many-ticks = A step, a bug or a challenge may run for { $limit } ticks at most.
bad-formula = This formula cannot be typeset: { $cause }
check-passed = { $id }: ok (steps { $steps }, challenges { $challenges }, bugs { $bugs })
check-failed = The check failed.
    { $faults }
check-steps = A lesson has three to six steps, and this one has { $count }.
check-section = `{ $id }` needs an id of its own, and exactly one heading that ends in `{"{"}#{ $id }{"}"}`.
check-word = The words section needs a line `- { $key }: …`.
check-title = The text must start with the lesson's title, as in `# Jumping`.
check-type = This must be { $wanted }.
check-unclosed-formula = This looks like a formula with a `$` or a brace missing.
check-color = `{ $name }` has no colour in lesson.toml.
check-patch = `find` must match the rule exactly once, and it matches { $count } times.
check-harmless-bug = The bug `{ $id }` does not change the value that it says it spoils.
check-starts-solved = The challenge `{ $id }` is solved before the learner does anything.
check-solution-fails = A right answer to the challenge `{ $id }` does not pass.
check-wrong-unrecognised = A known wrong answer to the challenge `{ $id }` passes, or cannot be told from another.
check-does-not-compile = The starting text or one of the answers to the challenge `{ $id }` does not compile.
check-no-new-numbers = `vary` does not give the challenge `{ $id }` fair new numbers for a retry.
