# Settings, small screens and touch.

settings = Settings
text-size = Text size
view-menu = What the scene shows
drawer-rule = Rule
drawer-shut = Give the scene the whole screen
drawer-open = Show the words again
touch-key = { $name } key
touch-key-left = Left
touch-key-right = Right
touch-key-up = Up
touch-key-down = Down
touch-key-space = Space
