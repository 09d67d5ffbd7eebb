game-loop-clear = Clear
game-loop-update = Update
game-loop-draw = Draw
game-loop-present = Present
game-loop-back-buffer = Back buffer: hidden
game-loop-no-back-buffer = No back buffer
game-loop-screen = Screen: what the player sees
game-loop-frames-shown = Frames presented: { $count }
game-loop-seconds = { $seconds } s
game-loop-rate = { $fps } frames a second
game-loop-tally = frame { $count }, x = { $x }
