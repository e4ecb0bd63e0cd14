### A game in progress.

## The players.

player-you = You
player-human = Human
player-rated = Rated { $rating }
player-level = Level { $level }
levels-legend = Level: { $weakest } is careless, { $strongest } is the strongest
player-perfect = Perfect
player-greedy = Greedy
player-random = Random
player-program = Program

## How it stands. These have no full stop, as they also serve as headings.

your-move = Your move
you-have-won = You have won!
you-have-lost = You have lost
thinking = { $player } is thinking
to-move = { side } to move
has-won = { side } has won
drawn = The game is a draw
wins = { side } wins
wins-in = { side } wins in { moves }
draw-with-best-play = A draw with best play
can-draw = { side } can at least draw
not-solved-in-time = Not solved in time

## Estimates. A `$percent` is the points that a side can expect, of which a draw gives half.

estimated = An estimated { $percent }% for { side }
about-percent = ~{ $percent }%
expected-line = Expected line: { $line } ...

## The opening rules. The first two are headings.

opening-place = { $left ->
    [one] Place { $left } opening disc
   *[other] Place { $left } opening discs
}
opening-choose = Choose your colour
opening-place-advice = The other player then chooses a colour, so make the position even.
opening-choose-advice = Move to play on as { side }, or swap to take { opponent }.
swapped-you = The colours are swapped: you now play { side }.
swapped = The colours are swapped: the player who opened now plays { side }.
opening-rule = { $rule ->
    [pie] Pie rule
    [swap] Swap opening
   *[none] Free
}
preset = { $name ->
    [five-in-a-row] Five
   *[other] { $name }
}

## What happens.

goal = Get { length } in a row: across, up or slanting.
goal-popout = Get { length } in a row. You may also pop one of your own discs out of the bottom row.
goal-cylinder = Get { length } in a row. The left and right edges join, so a line may wrap round.
rules-name = { $rules ->
    [popout] PopOut
    [cylinder] Cylinder
   *[standard] Standard
}
goal-across = Get { length } in a row: only across fits.
goal-up = Get { length } in a row: only up fits.
played = { side } plays { $cell }.
played-pop = { side } pops column { $column }.
played-draw = { side } takes the draw.
forfeit = { side } forfeits: { $reason }
resigned = { side } resigned.
out-of-time = { side } ran out of time.
agreed-draw = The players agreed to a draw.
place = After move { $ply } of { $moves }.
retry = Move { $number } again: try another column for { side }.
retry-checking = Checking the move.

## Hints.

hint-waiting = Looking for a good move.
hint-no-idea = No simple idea was found.
hint-column = Try { $chosen }.
hint-nothing-proved = The outcome is not proved yet.
hint-not-proved = It looks best, but is not proved.

## Variations. `$line` is the number of one, or 0 for the main line.

line-name = { $line ->
    [0] Main line
   *[other] Variation { $line }
}
line-shown = { $line ->
    [0] This is the main line.
   *[other] This is variation { $line }.
}
line-joined = { $line ->
    [0] This is the main line again.
   *[other] This is variation { $line } again.
}
line-began = This begins variation { $line }.
line-replaced = The moves taken back are now variation { $line }.
line-promoted = This is now the main line. The old one is variation { $line }.

## Why a request changed nothing.

game-over = The game is over.
column-full = Column { $column } is full.
no-own-disc = Only your own disc can be popped, and column { $column } has none at the bottom.
board-not-full = The draw can be taken only when the board is full.
nothing-to-undo = There is no move to take back.
nothing-to-redo = There is no move to put back.
nothing-to-review = There is no move to review yet.
no-line = Only a mistake has a line to step through.
computers-turn = It is the computer's turn.
not-computers-turn = It is not the computer's turn.
no-swap = Only the player who answers a pie or swap opening may swap, in place of that move.
no-branch = There is no branch to leave.
no-such-variation = There is no variation { $line }.
already-main-line = This is the main line already.
too-many-variations = A game keeps at most { $count } variations: start a new game.

## Under a diagram, and over its columns.

caption-connect = Connect { $connect }
caption-pair = { $first }. { $second }
label-verdict-in = { verdict } in { $moves }
label-unknown = unknown
label-estimate = estimate

## A board in words.

disc = { $side ->
    [red] { -red-disc }
   *[yellow] { -yellow-disc }
}
column-discs = { $count ->
    [0] Column { $column } is empty.
   *[other] Column { $column }, from the bottom: { $discs }.
}

## Labels that the terminal and the site share.

part-of = { $part } of { $whole }
forecast-in = in { $moves }
panel-moves = Moves
panel-accuracy = Accuracy
window-help = Keys
option-opponent = Opponent
option-computer = Computer
option-rules = Rules
option-preset = Board
option-opening = Opening
option-columns = Columns
option-rows = Rows
option-connect = In a row
