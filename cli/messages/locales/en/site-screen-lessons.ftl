### The site's Lessons screen. A test proves what the English claims about each position.

site-lessons = Learn to win
site-lessons-advice = Each lesson takes a minute or two, and the solver plays against you.
site-lessons-openings = Learn the few moves that win the opening, or that set most traps, and keep them by spaced repetition.
site-lessons-refuted = The coach says why, and marks it on the board. Then try again.
site-lessons-all = All lessons
site-lessons-done = Done
site-lessons-no-lesson = There is no such lesson
site-lessons-no-step = This lesson has no such step
site-lessons-step = Lesson
site-lessons-side = You are { disc }
site-lessons-next-step = Next
site-lessons-next = Next lesson
site-lessons-finish = Finish

## Threats.

site-lesson-threats = Threats
site-lesson-threats-summary = See the cells that decide a game, your own and your opponent's.

site-lesson-threats-1 = What a threat is
site-lesson-threats-1-text = A threat is an empty cell that would complete a line. { -red } has one in column 4, row 3. It cannot be played yet, because the cell under it is empty.

site-lesson-threats-2 = Never play under a threat
site-lesson-threats-2-text = { -yellow } has filled the cell underneath. Win the game.
site-lesson-threats-2-praise = Before each move, look at the cell that your disc will open above it.

site-lesson-threats-3 = Look at their move first
site-lesson-threats-3-text = { -yellow }'s last disc has made a threat. Find it, and block it.
site-lesson-threats-3-praise = A line with a gap in it is the easiest one to miss.

## Double threats.

site-lesson-double-threats = Double threats
site-lesson-double-threats-summary = One threat is blocked. Two at once win the game.

site-lesson-double-threats-1 = Open at both ends
site-lesson-double-threats-1-text = Your opponent has one disc a turn. Make two threats with one move, and win.
site-lesson-double-threats-1-praise = Three in a row, with both ends open. { -yellow } can block only one of them.

site-lesson-double-threats-2 = Stop it in time
site-lesson-double-threats-2-text = { -red } is one move from a double threat, and then it is too late.
site-lesson-double-threats-2-praise = With one end closed, { -red } can make only one threat in that row.

site-lesson-double-threats-3 = Two directions
site-lesson-double-threats-3-text = The two threats need not share a line. Find the cell where two of your lines cross.
site-lesson-double-threats-3-praise = One disc makes a threat in column 1 and another in column 3.

## Stacked threats.

site-lesson-stacked-threats = Stacked threats
site-lesson-stacked-threats-summary = When one threat lies on another, the block itself loses.

site-lesson-stacked-threats-1 = One on top of the other
site-lesson-stacked-threats-1-text = { -red } has threats in rows 2 and 3 of column 5. { -yellow } must block the lower one, and that disc lifts { -red }'s next one into the upper.

site-lesson-stacked-threats-2 = Build a stack
site-lesson-stacked-threats-2-text = A row and a diagonal often meet like that. Make two threats in one column, and win.
site-lesson-stacked-threats-2-praise = Both threats are in column 6, in rows 3 and 4.

## Forcing moves.

site-lesson-forcing-moves = Forcing moves
site-lesson-forcing-moves-summary = A threat that must be blocked is a free move. Use it to prepare the next.

site-lesson-forcing-moves-1 = A free move
site-lesson-forcing-moves-1-text = There is no double threat yet. First make a threat that { -yellow } has to block, with a disc that also helps another line.
site-lesson-forcing-moves-1-praise = { -yellow } has to block column 5. Then look for the double threat.

site-lesson-forcing-moves-2 = Once more
site-lesson-forcing-moves-2-text = Picture the board after { -yellow }'s forced block. Win in three moves.
site-lesson-forcing-moves-2-praise = The block is forced, and you have gained a disc in row 3.

## Running out of moves.

site-lesson-spare-moves = Running out of moves
site-lesson-spare-moves-summary = Nobody may pass. Count who will have to play under the threat.

site-lesson-spare-moves-1 = Zugzwang
site-lesson-spare-moves-1-text = { -yellow } would like to pass, but only column 2 is left, and the disc lands under { -red }'s threat. Having to make a move that loses is called zugzwang.

site-lesson-spare-moves-2 = Count the spare moves
site-lesson-spare-moves-2-text = Your threat is in column 6, so neither side wants to play there. Five cells are empty in the other columns. Who fills the last of them? Win the game.
site-lesson-spare-moves-2-praise = You take the first, third and fifth spare moves. Then { -yellow } has none.
site-lesson-spare-moves-2-decoy = You have played under your own threat. { -yellow } blocks it, and the game is a draw.

## Even threats.

site-lesson-even-threats = Even threats
site-lesson-even-threats-summary = The second player can claim rows 2, 4 and 6.

site-lesson-even-threats-1 = Follow up
site-lesson-even-threats-1-text = { -yellow } is the second player, and has a threat in row 4. Always play on top of { -red }'s last disc, and every even row that is left will be yours.
site-lesson-even-threats-1-praise = Keep following { -red }. In the end { -red } has to play row 3 of column 6.

site-lesson-even-threats-2 = Choose the right row
site-lesson-even-threats-2-text = Columns 3 and 4 each make a threat. Only one of the two wins for the second player.
site-lesson-even-threats-2-praise = The threat is in row 4, an even row. With best play it wins, many moves from now.
site-lesson-even-threats-2-decoy = That threat is in row 5, an odd row. With best play, it is now { -red } who wins.

## Odd threats.

site-lesson-odd-threats = Odd threats
site-lesson-odd-threats-summary = The first player wants a threat in row 3 or 5, and the lower one comes first.

site-lesson-odd-threats-1 = Why the odd rows
site-lesson-odd-threats-1-text = The other six columns have 36 cells, an even number. So once they are full, the first player gets the odd rows of the last column. { -red }'s threat in row 3 wins.

site-lesson-odd-threats-2 = Choose the right row
site-lesson-odd-threats-2-text = Columns 4 and 5 each make a threat. Only one of the two wins for the first player.
site-lesson-odd-threats-2-praise = The threat is in row 3, an odd row. With best play it wins.
site-lesson-odd-threats-2-decoy = That threat is in row 2, an even row. With best play the game is only a draw.

site-lesson-odd-threats-3 = Undercut
site-lesson-odd-threats-3-text = { -yellow } has an even threat in column 3. Make a threat of your own underneath it.
site-lesson-odd-threats-3-praise = A column fills from the bottom, so your threat in row 3 is reached first.
