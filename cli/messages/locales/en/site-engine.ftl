### What the site's engine says, beyond the sentences that it shares with the terminal.

site-no-memory = The browser has no memory to spare for the solver.
site-bad-link = This link cannot be opened: { $cause }.

site-opening-summary = { $rule ->
    [pie] One player places the first disc, and the other chooses a colour.
    [swap] One player places three discs, and the other chooses a colour.
   *[none] Each player keeps their colour.
}

## Boards that cannot be.

site-size-too-small = A board needs at least 4 columns and 4 rows.
site-size-too-large = This board is too large. The largest include 18 × 6, 14 × 8 and 11 × 10.
site-size-connect = A line has 3 to 8 discs.
site-size-line-too-long = A line of { length } does not fit this board.
site-size-malformed = Type a whole number in each field.
site-disc-floats = The disc at { $cell } is floating: the cell under it is empty.
site-counts-impossible = The counts are impossible: { $red } { -red-disc } discs against { $yellow } { -yellow-disc }.
site-two-winners = Both sides have { length } in a row.
site-played-on = { side } has { length } in a row, but the other side moved after that.

## A game in a list.

site-summary-won = You won against { $player }
site-summary-lost = You lost against { $player }
site-summary-drawn = A draw against { $player }
site-summary-unfinished = Unfinished against { $player }
site-summary-discs = { $count ->
    [one] { $count } disc
   *[other] { $count } discs
}
site-summary-variations = { $count ->
    [one] { $count } variation
   *[other] { $count } variations
}

## The analysis. A label fits over a column, and a sign over a narrow one.

site-not-solved-yet = Not solved yet
site-column-label = { $result ->
    [win] win
    [draw] draw
    [loss] loss
    [draw-or-better] ≥ draw
    [draw-or-worse] ≤ draw
   *[unknown] ?
}
site-column-estimate = ~{ $percent }
site-bound-and-estimate = { $proved }. { $estimated }
site-column-sign = { $result ->
    [win] W
    [draw] D
    [loss] L
    [draw-or-better] ≥D
    [draw-or-worse] ≤D
   *[unknown] ?
}

## The review.

site-mistakes = { $count ->
    [one] { $count } mistake
   *[other] { $count } mistakes
}
site-moves-judged = Judged { $judged } of { moves }
site-mistakes-explained = Explained { $explained } of { site-mistakes }
site-moves-estimated = Estimated { moves }
site-moves-only-estimated = { moves } could not be judged in the time allowed. What is said of those is an estimate.
site-moves-unjudged = { moves } could not be judged in the time allowed. Nothing is guessed.
site-mistakes-unexplained = { site-mistakes } could not be explained in the time allowed. Nothing is guessed.
site-not-judged-yet = { $name }: not judged yet.

## Puzzles.

site-no-puzzle = This position is no puzzle
site-no-puzzle-reason = A puzzle needs exactly one right column, a reason that the coach can give, and a position that is quick to solve.
site-no-new-puzzle = No new puzzle of this kind was found. Choose another theme or difficulty.
site-setting-puzzle = Setting up the puzzle
site-no-such-difficulty = There is no difficulty “{ $name }”.
site-no-such-theme = There is no theme “{ $name }”.

## The themes of puzzles. A name stands in a sentence.

site-theme-name = { $theme ->
    [win] win
    [block] block
    [double_threat] double threat
    [stacked_threats] stacked threats
    [forcing_sequence] forcing sequence
    [attack] attack
    [defence] defence
    [early_block] early block
    [undercut] undercut
    [odd_threat] odd threat
    [even_threat] even threat
    [zugzwang] zugzwang
    [spare_moves] spare moves
    [combination] combination
    [lasting_threat] lasting threat
   *[counter_threat] counter threat
}
site-theme-title = { $theme ->
    [win] Win
    [block] Block
    [double_threat] Double threat
    [stacked_threats] Stacked threats
    [forcing_sequence] Forcing sequence
    [attack] Attack
    [defence] Defence
    [early_block] Early block
    [undercut] Undercut
    [odd_threat] Odd threat
    [even_threat] Even threat
    [zugzwang] Zugzwang
    [spare_moves] Spare moves
    [combination] Combination
    [lasting_threat] Lasting threat
   *[counter_threat] Counter threat
}
site-theme-summary = { $theme ->
    [win] Complete a line with one disc.
    [block] Stop a line that would be completed next.
    [double_threat] Threaten to win in two columns at once.
    [stacked_threats] Force your way to two threats, one on top of the other.
    [forcing_sequence] Threaten to win with every move, until one block is not enough.
    [attack] Win in a few moves, with a quiet one among them.
    [defence] Stop a run of forcing moves before it starts.
    [early_block] Break a line now that would decide the game much later.
    [undercut] Make a threat below your opponent's, so that yours comes first.
    [odd_threat] As the first player, make a threat on an odd row, and wait.
    [even_threat] As the second player, make a threat on an even row, and wait.
    [zugzwang] Make a threat that your opponent will have to play under.
    [spare_moves] Be the side that does not run out of safe moves.
    [combination] Make a threat that wins together with a second one.
    [lasting_threat] Keep your opponent out of one column, and win in another.
   *[counter_threat] Save the draw with a threat of your own.
}
