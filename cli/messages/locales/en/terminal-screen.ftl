### The terminal game on the full screen.

## The panel.

panel-title = Connect { length }
panel-wins = wins
panel-draws = { $draws ->
    [one] { $draws } draw
   *[other] { $draws } draws
}
panel-player = { side }: { $name }
panel-puzzle-level = { difficulty }, { $rating }
panel-puzzle = { $goal }. { $title }, { difficulty }
press-restart = Press g to play the same position again.
press-rematch = Press n to play again, or v to review the game.
press-play-on = Paused. Press p to play on.
press-enter-or-digit = Press Enter for column { $number }, or another digit.
press-column-to-pop = Press the number of the column to pop.
no-variations = There are no variations: go back and play another move.
loaded = Loaded { $name }.
too-small =
    The window is too small.
    This board needs { $width } columns and { $height } lines.
    Make it larger, or press q to quit.

## The review.

panel-review = Review
panel-explaining = explaining
panel-to-judge = { $pending } to judge
panel-weighted = Weighted
panel-seeking-lessons = Looking for lessons.
panel-move = Move { $number }, { side } { $column }:
panel-judging = judging
panel-blunder = blunder!
panel-swing = doubtful

## What a key does. Two of these share a line of the panel.

key-arrows = Arrows
key-aim = aim
key-aim-and-drop = aim, drop
key-analysis = analysis
key-another-name = another name
key-cancel = cancel
key-close = close
key-draw = take draw
key-drop = drop
key-finish = finish
key-help = help
key-hint = hint
key-leave-branch = leave branch
key-lessons = lessons
key-line = the line
key-load = load
key-make-main = make main
key-mistakes = mistakes
key-more = more
key-new-game = new game
key-next = next
key-next-line = next line
key-options = options
key-overwrite = overwrite it
key-pause = pause
key-play = play
key-play-again = play again
key-play-on = play on
key-pop = pop
key-quit = quit
key-redo = redo
key-replay = replay
key-retry = retry
key-review = review
key-same-start = same start
key-save = save
key-show = show
key-step = step
key-swap = swap
key-try-again = try again
key-undo = undo
key-variations = variations

## The windows. A line of help has room for 24 characters.

window-options = Options
window-variations = Variations
window-overwrite = Overwrite?
window-load = Load a game
window-save = Save the game
window-file = File:
help-digits = drop a disc there
help-aim = aim (or use the mouse)
help-drop = drop (or click)
help-pop = PopOut: pop your disc
help-draw = PopOut: draw, when full
help-undo = undo, redo your move
help-step = one move back, forward
help-ends = first, last move
help-variations = list variations, next
help-leave-branch = leave a branch
help-pause = pause the computer
help-swap = swap, after the opening
help-hint = hint: idea, then column
help-analysis = analysis on, off
help-review = review the game
help-restart = again, same start
help-options = opponent, board, opening
help-files = save, load
help-scroll = scroll a tall board
help-help = this help
option-level = Level
option-color = You play
option-animation = Animation
option-custom = Your own
option-friend = A friend
option-careless = { $level }, careless
option-watch = Just watch
option-on = On
option-off = Off
option-advice = Use the arrow keys, or click.
