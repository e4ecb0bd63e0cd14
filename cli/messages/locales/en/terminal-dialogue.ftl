### The terminal game, line by line. The words that the user types are the same in every language.

dialogue-help =
    Type the number of a column to drop a disc there, or one of these:
      p4, draw        in PopOut: pop column 4, take the draw on a full board
      undo, redo      take your move back, put it back
      back, forward   step one move through the game
      go              let the computer play on after a step
      swap            take the other colour, after a pie or swap opening
      return          leave a branch for the line that it came from
      variations      list the main line and the variations
      variation N     go to a variation
      main            go to the main line
      promote         make this variation the main line
      hint            suggest a move; at a terminal, its idea first
      idea            say what to look for, without the column
      analyze         say what each column leads to
      review          judge the moves so far
      why N           show on the board why move N is a mistake
      next, previous  step through that mistake's line; last goes to its end
      retry N         play move N again, and hear whether the new move holds
      board           list the discs column by column
      new             start the next game
      again           play again from where this game began
      save FILE       save the game
      load FILE       load a saved game
      quit            leave
dialogue-puzzle-help =
    Type the number of a column to try it, or one of these:
      hint    give the idea, and then the column
      board   list the discs column by column
      next    go to the next puzzle
      quit    leave
dialogue-puzzle = { $title }, { difficulty }. { $rating }. { $goal }.
ask-move = { side } to move (1-{ $width }):
ask-move-or-go = { side } to move (1-{ $width }, or go for the computer):
ask-move-or-swap = { side } to move (1-{ $width }, or swap):
ask-pop-or-draw = { side } to move (a pop such as p4, or draw):
ask-again = Play again? (yes, no, review or undo)
ask-overwrite = { $occupied }. Overwrite it? (yes or no)
type-column-to-drop = Type the number of a column to drop a disc there, or help.
type-column-or-pop = Type the number of a column to drop a disc there, p4 to pop your disc from column 4, or help.
type-column-to-try = Type the number of a column to try it, or help.
type-column = Type a column from 1 to { $width }, or help.
type-again = Type again to play from the same position.
type-why-or-retry = Type why N to see move N on the board, or retry N to play it again.
type-why-first = { no-line } Type why first.
type-next = Type next, previous or last to step through the line. The game stays as it is.
type-retry = Type retry for another try.
type-move-number = Type the number of a move, as in { $word } 12.
type-variation-number = Type the variation's number, as in variation 1.
not-a-move = "{ $text }" is not a move. { type-column }
very-long-line = (a very long line)
no-such-move = This game has no move { $number }.
no-mistake = No better move than move { $number } was found.
no-hint = There is no move to suggest.
not-saved = Not saved.

## Beside a spinner.

busy-hint = looking for a move
busy-review = judging the moves
busy-check = checking the move
busy-analysis = analysing

## These serve the full screen too.

hint-ask-again = Ask for a hint again to see the column.
no-such-column = There is no column { $column }: the columns are 1 to { $width }.
saved = Saved as { $name }.
difficulty = { $difficulty ->
    [easy] easy
    [medium] medium
   *[hard] hard
}
dialogue-openings = You play { side }. Type the repertoire's column, hint to be told it, or quit.
ask-next-line = Press Enter to go on, or type quit:
