# Using Sudut without a pointer, or without seeing it.

describe-scene = { $lesson }. { $summary }
describe-labels = { $pane }: { $labels }.
describe-value = { $name } is { $value }.
describe-hidden = { $name } is hidden.
scene-keys = Arrows move the crosshair, and with Shift they drag. Enter clicks. + and − zoom.
reduce-motion = Reduce motion
