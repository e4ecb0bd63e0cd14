### The site's Puzzles screen.

site-puzzle-get = Get a puzzle
site-puzzle-refused = This puzzle cannot be set
site-puzzle-starting = Starting the solver
site-puzzle-rare = Puzzles of this kind are rare. Wait, or choose another kind.
site-puzzle-show-move = Show move
site-puzzle-next = Next puzzle
site-puzzle-another-kind = Choose another kind
site-puzzle-back = Back in the refutation
site-puzzle-forward = On in the refutation
site-puzzle-key-arrows = Aim, or step through a refutation
site-puzzle-solution = The board after the first move, with the reason marked
site-puzzle-replay = Replay
site-puzzle-copy = Copy link
site-puzzle-copied = The link to this puzzle is copied.
site-puzzle-copy-refused = The browser did not allow copying. The link is in its address bar.

## Choosing.

site-puzzle-choose = Choose puzzles
site-puzzle-next-up = Next up
site-puzzle-change = Change
site-puzzle-difficulty = Difficulty
site-puzzle-level = { $difficulty ->
    [easy] Easy
    [medium] Medium
    [hard] Hard
   *[any] Any difficulty
}
site-puzzle-any-level = Any
site-puzzle-board = Board
site-puzzle-size = { $kind ->
    [standard] { $width } × { $height }, the standard board
    [five] { $width } × { $height }, five in a row
   *[other] { $width } × { $height }
}
site-puzzle-theme = Theme
site-puzzle-any-theme = Any theme
site-puzzle-any-theme-summary = The themes take turns.
# A screen reader hears this after the number of a theme's puzzles.
site-puzzle-theme-solved = solved

## Progress.

site-puzzle-progress = Your progress
site-puzzle-count = { $name ->
    [solved] Solved
    [unaided] Unaided
    [streak] Streak
   *[bestStreak] Best streak
}
site-puzzle-recent = Recent puzzles
site-puzzle-unsolved = Not solved yet
site-puzzle-aided = Solved with a hint or a wrong try
site-puzzle-unaided = Solved unaided
