### Answers that are printed as text, at a terminal or in Python.

## Games.

introduction = { $connect ->
    [4] Connect Four, { $size }. Red: { $red }. Yellow: { $yellow }. { side } starts.
   *[other] Connect Four, { $size }: { length } in a row wins. Red: { $red }. Yellow: { $yellow }. { side } starts.
}
introduction-rules = The rules: { rules-name }.
tally = Tally: Red { $red }, Yellow { $yellow }, drawn { $draws }.
variation-origin = { $parent ->
    [0] Variation { $line }, from move { $number } of the main line
   *[other] Variation { $line }, from move { $number } of variation { $parent }
}
variation-no-moves = no moves
variation-summary = { $origin }: { $played }. { $state }.
variation-on-board = This line is on the board.
listed-game = Game { $number }: { $game }
listed-line = { line-name }: { $game }
listed-with-takebacks = With the moves taken back: { $game }
file-occupied = { $name } already exists and is not this game's save

## Scores.

best-mark = { $best ->
    [yes] { " " }(best)
   *[no] { "" }
}
analysis-verdict = { $chosen }: { verdict }{ best-mark }.
analysis-verdict-in = { $chosen }: { verdict } in { moves }{ best-mark }.
analysis-not-solved = { $chosen }: not solved.
score = { $outlook } (score { $score }).
score-not-proved = Its score is not proved.
scores-heading = Column    Score
scores-full = Full
scores-best = <- best
column-estimated = Column { $column }: an estimated { $percent }% for { side }.
column-proved =
    { $verdict ->
        [win] Column { $column }: a proved win for { side }.
        [loss] Column { $column }: a proved loss for { side }.
       *[draw] Column { $column }: a proved draw.
    }
estimates-so-far = Estimates for { side }. Ctrl-C stops the search, and --time limits it.
proved-so-far = Proved for { side }. Ctrl-C stops the search, and --time limits it.
best-line = Best line: { $line }
choice = { $player } plays { $chosen }.

## Reviews. A `$line` is moves such as R3 Y4.

review-heading = Move  Side    Column  Judgement  After it
review-same-mistake = The same mistake as move { $number }.
legend = On the board: { $signs }.
legend-pair = { $first }; { $second }
legend-cells = <r> or <y> is a cell that counts for that side
legend-lines = strokes show a line
legend-moves = r1, y2 are moves in order
graph-wins-within = { side } wins within { $moves }
graph-chances = { side } { $percent }%
graph-draw = Draw
graph-even = Even
graph-swing = Swing
graph-legend = Small letters and ~ are estimates. Capitals are proved wins.
graph-blunder = Blunder
graph-move = Move
accuracy = { side }: { $share } accuracy ({ $counts })
accuracy-unknown = { side }: accuracy unknown ({ $counts })
accuracy-counts = { side }: { $counts }
accuracy-no-moves = { side }: no moves
accuracy-count = { $count } { judgement }
accuracy-blunders = { $count ->
    [one] { $count } blunder
   *[other] { $count } blunders
}
accuracy-not-best = of those { $count } not best
accuracy-weighted = Weighted accuracy, in which blunders count most: { $shares }.
accuracy-share = { side } { $share }

## Puzzles.

puzzle-title = Puzzle { $number }
puzzle-title-of = Puzzle { $number } of { $count }
puzzles = { $set ->
    [one] { $set } puzzle
   *[other] { $set } puzzles
}
puzzle-results = { $solved ->
    [0] Solved { $solved } of { puzzles }.
   *[other] Solved { $solved } of { puzzles }, { $unaided } with no hint or wrong try.
}

## Progress, and the explorer of the openings.

progress-heading-games = Games
progress-heading-puzzles = Puzzles
progress-heading-openings = Openings
progress-heading-mistakes = Your recent blunders
progress-practise = { $weakness }. Practise with: { $command }
openings-heading = Column  Result  Wrong replies  Played
