snake-score = Score { $score }   Best { $best }
snake-length = Length { $length } of { $cells }
snake-more = { $count } more
snake-queue = Queue
snake-lost = You bit yourself
snake-won = A full board. You win!
snake-again = Score { $score }. Press Space to play again.
