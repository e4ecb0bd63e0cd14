### Puzzles.

puzzle-goal = { $wins ->
    [yes] { side } to play and win
   *[no] { side } to play and draw
}
puzzle-none-left = There are no more puzzles
puzzle-seeking = Looking for a puzzle
puzzle-judging = Checking your move
puzzle-refuted = Not that one
puzzle-well-done = Well done!
puzzle-find-win = Only one column wins, in { moves }.
puzzle-find-draw = Only one column saves the draw.
puzzle-blunder = In the game, column { $column } was a blunder here.
puzzle-hint = Play column { $column }.
puzzle-right = Column { $column } is right.
puzzle-defence = { side } answers in column { $reply }.
puzzle-can-win = You can win in { moves }.
puzzle-only-draws = Column { $column } only draws: { side } holds with column { $reply }.
puzzle-loses = { $moves ->
    [1] Column { $column } loses: { side } wins at once in column { $reply }.
   *[other] Column { $column } loses: { side } plays column { $reply } and wins in { moves }.
}
puzzle-fails = { $loses ->
    [yes] Column { $column } loses.
   *[no] Column { $column } only draws.
}
puzzle-try-again = Try another column.
puzzle-solved = { $wins ->
    [yes] Solved: you have won. The theme was { $theme }.
   *[no] Solved: you have held the draw. The theme was { $theme }.
}
