### Opening a position on the site. A reader's own `$text` is English.

site-remark-at-line = Line { $line }: { $text }.
site-unreachable = { $text } It can still be analysed.
site-guessed-order = A board does not show the order of play, so the moves are just one order that reaches it.
site-more-refused = { $count ->
    [one] { $count } more position could not be read.
   *[other] { $count } more positions could not be read.
}
site-too-many-positions = Only the first { $count } positions are read.

## The buttons that have the input read in another way.

site-remedy-size = The board is { $size }
site-remedy-to-move = { side } is to move
site-remedy-moves = Each digit is a move, each line a position
site-remedy-scored = The last number is a score
site-remedy-columns = Each number is one move
site-remedy-grid = It is a picture of a board
site-remedy-json = It is JSON
site-remedy-csv = It is a table
site-remedy-by-rows = The cells go row by row
site-remedy-by-columns = The cells go column by column
site-remedy-top-first = The top row comes first
site-remedy-bottom-first = The bottom row comes first
site-remedy-from-zero = Columns count from 0
site-remedy-from-one = Columns count from 1
site-remedy-one-game = It is all one game
site-remedy-several-games = These are several games
site-remedy-newest-first = The newest move comes first
site-remedy-oldest-first = The oldest move comes first
