### The site's Analyse screen.

site-analyse-no-game = There is no game at this address
site-analyse-no-game-advice = It may have been cut short or mistyped. Your games are unchanged.
site-analyse-go = Go to the analysis board
site-analyse-to-start = Start
site-analyse-back = Back
site-analyse-forward = Forward
site-analyse-to-end = End
site-analyse-best = Best
site-analyse-guess = Guess
site-analyse-open = Open
site-analyse-edit = Edit
site-analyse-new = New
site-analyse-save = Save
site-analyse-saved = Saved under Past games.
site-analyse-last-move = Last move: column { $column }.
site-analyse-move = Move { $number }: { disc }, { move-name }
site-analyse-no-moves = Play for both sides, or paste a position.
site-analyse-promote = Make this the main line
site-analyse-delete = Delete this move and all that follows it
site-analyse-deleted = The move is deleted, with all that followed it.
site-analyse-new-board = New board
site-analyse-begin = Start
site-analyse-play-on = Play on from here
site-analyse-level = The computer's level
site-analyse-colour = Your colour: { disc } is to move
site-analyse-game-kept = A game that you were playing is kept under Past games.

## Keys.

site-analyse-key-step = Step back and forward. Once the board has the focus, aim
site-analyse-key-ends = Go to the start or the end
site-analyse-key-variation = Switch to another variation of this move
site-analyse-key-best = Play the best move
site-analyse-key-solver = Turn the solver on or off
site-analyse-key-open = Open a position. You can also paste one, or drop a file, anywhere
site-analyse-key-share = Share or export
site-analyse-key-play = Play on against the computer

## The solver.

site-solver = Solver
site-solver-on = The solver is on.
site-solver-off = The solver is off.
site-solver-thinking = Thinking
site-solver-off-advice = Turn it on to see what each column leads to.
site-solver-game-over = The game is over. Step back to see other moves.
site-solver-legend = A dashed outline marks a result that is not fully proved, and a dotted one an estimate or a guess.
site-solver-longer = Think longer
site-solver-results = What each column leads to
site-solver-best = best
site-solver-best-guess = best guess
site-solver-line = Best line
site-solver-expected-line = Expected line
site-solver-line-step = Play up to step { $step }: { disc }, { move-name }
site-solver-line-goes-on = and on

## Over a column. A narrow one shows only the sign and the number.

site-solver-column = { $advice ->
    [best] { $outlook }. Best move.
    [guess] { $outlook }. A guess at the best move.
   *[none] { $outlook }.
}
site-solver-guess = guess

## The editor.

site-editor = Edit the board
site-editor-brush = Place
site-editor-erase = Erase
site-editor-placing = { $side ->
    [none] Erasing
   *[other] Placing { disc }
}
site-editor-counts = { $red } { -red-disc }, { $yellow } { -yellow-disc }
site-editor-turn = To move
site-editor-turn-forced = To move: the side with fewer discs
site-editor-cancel = Cancel
site-editor-clear = Clear
site-editor-mirror = Mirror
site-editor-swap = Swap
site-editor-swap-colours = Swap the colours

## Opening a position. `$name` is a file's.

site-open = Open a position
site-open-file = Choose a file
site-open-field = Moves, a board, a saved game or a link
site-open-length = { $count } characters
site-open-size = Size, unless the text shows it
site-open-other-size = Give another size
site-open-reading = Reading
site-open-choose = There are { $count } positions. Choose one.
site-open-choice = { $number }. Line { $line }
site-open-long-text = This text is larger than { $megabytes } MB, which is the most that can be opened here.
site-open-refused = { $fault ->
    [large] { $name } is larger than { $megabytes } MB, which is the most that can be opened here.
    [empty] { $name } is empty.
    [image] { $name } is an image, and only text can be read. Try the editor.
   *[unread] { $name } could not be read.
}
