### The review of a game.

judgement = { $judgement ->
    [best] best
    [slower] slower
    [blunder] blunder
   *[unknown] unknown
}
review-move = { $does ->
    [pop] Move { $number }, { side } popping column { $column }
    [draw] Move { $number }, { side } taking the draw
   *[drop] Move { $number }, { side } in column { $column }
}
review-headline = { $name }: { judgement }. { $outlook }.
review-draws-at-least = { side } draws at least
review-not-solved = Not solved
review-length = { moves }. { $state }.
percent = { $percent }%

## What a blunder turns the game from and into. It is the `$change` of the sentences below.

change-win-to-draw = a win into a draw
change-win-to-draw-or-worse = a win into a draw or worse
change-win-to-loss = a win into a loss
change-draw-to-loss = a draw into a loss
change-draw-or-better-to-loss = a draw or better into a loss

## What a mistake costs.

cost-blunder = This turns { $change }.
cost-later-win = This still wins, but later.
cost-longer-win = { $moves ->
    [one] This still wins, but needs { $moves } more move where the best move { best-move-needs }.
   *[other] This still wins, but needs { $moves } more moves where the best move { best-move-needs }.
}
best-move-needs = { $best ->
    [0] wins at once
   *[other] needs { $best }
}
cost-sooner-loss = The game was lost, but this loses sooner.
cost-sooner-loss-by = The game was lost, but this loses { moves } sooner.
cost-unknown = This is not best, but whether it changes the outcome is unknown.
cost-estimated = By the estimate, { side }'s chances fall from { $before }% to { $after }%.
cost-estimated-loss = This loses, where { side } had an estimated { $before }%.
review-looks-better = Column { $column } looks better.
review-swings = { $count ->
    [one] By the estimate, the chances swung at move { $numbers }.
   *[other] By the estimate, the chances swung at moves { $numbers }.
}
review-reason-pending = Looking for the reason.
review-better = Better was { $chosen }.
review-repeats = { $count ->
    [one] Repeated at move { $numbers }.
   *[other] Repeated at moves { $numbers }.
}
turning-point = The game turned at move { $number }: { side } played { $chosen }, turning { $change }.
turning-point-unknown = Where the game turned is unknown.
turning-point-none = No move changed the outcome.

## Lessons. `$name` is a `review-move`.

lessons = { $count ->
    [0] No lessons: no mistake was found.
    [one] Lesson:
   *[other] Lessons:
}
lessons-for-side = { $count ->
    [0] No lessons for { side }: no mistake was found.
    [one] Lesson for { side }:
   *[other] Lessons for { side }:
}
lesson-blunder = { $name }, turned { $change }.
lesson-slower-win = { $name }, made the win slower.
lesson-quicker-loss = { $name }, made the loss quicker.
lesson-loses = { $name }, loses the game.
lesson-swing = { $name }, looks like a mistake.
lesson-not-best = { $name }, was not best.

## Another try at a move.

try-longest-defence = { $chosen } is the longest defence.
try-shorter-defence = { $chosen } is not the longest defence.
try-best = { $chosen } holds, and no move is better.
try-holds = { $chosen } holds.
try-fails = { $chosen } does not hold.
try-looks-good = { $chosen } looks as good as any.
try-looks-worse = { $chosen } does not look best.
try-beats-played = { $chosen } is proved better than the move that was played. Whether it holds is not known.
try-unknown = Whether { $chosen } holds could not be proved in time.

## Stepping through the line of a mistake, of the better move, or of an estimate.

walkthrough-place = { $kind ->
    [better] Better line, { $step } of { $steps }
    [expected] Expected line, { $step } of { $steps }
   *[played] Line, { $step } of { $steps }
}
walkthrough-start = { walkthrough-place }: before the move.
walkthrough-move = { walkthrough-place }: { side } { $column }.
walkthrough-filling = { walkthrough-place }: { $filling }.
walkthrough-discs = { $count ->
    [0] { $discs } more discs
   *[other] { $discs } discs fill { columns }
}
walkthrough-skipped = ({ $filling })
walkthrough-threat = { side } now threatens { $cell }.
walkthrough-no-safe-move = { side } has no safe move left.
walkthrough-cut-short = Time ran out before the rest was found.
walkthrough-line = { $kind ->
    [better] The better line: { $line }.
    [expected] The expected line: { $line }.
   *[played] The line: { $line }.
}
