## The scratchpad

scratchpad = Scratchpad
scratchpad-examples = Start from an example
scratchpad-hint = Type a line, and it is drawn. Try:
scratchpad-time = { $name } = { $seconds } s

## Writing lessons

new-made = Made a lesson in { $folder }. Open it with `sudut { $folder }`, then edit its files: it reloads when you save.
new-not-empty = { $folder } is already there and is not empty. Choose another name.
scene-needs = The scene `{ $scene }` needs `{ $name }` in { $table }, of the same kind as in the built-in lesson. `sudut new FOLDER --from { $scene }` makes a copy that has it.
check-space = Space pauses the lesson, unless `is_game` is true. Add `is_game = true` at the top.
