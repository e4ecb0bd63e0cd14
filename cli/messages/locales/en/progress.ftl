### Ratings, and what to work on.

rating = { $provisional ->
    [yes] { $rating }?
   *[no] { $rating }
}
rating-change = Your rating is now { $rating } ({ $change }).
progress-games = { $count ->
    [0] No rated game yet. Finish one against the computer, with no hint and no takeback.
    [one] After { $count } rated game, about as strong as level { $level }.
   *[other] After { $count } rated games, about as strong as level { $level }.
}
progress-puzzles = { $count ->
    [0] No puzzle yet.
    [one] After { $count } puzzle.
   *[other] After { $count } puzzles.
}
progress-no-mistakes = Review a game against the computer, and your kinds of mistake will be counted here.
weakness = { $theme ->
    [openings] The opening
    [win] Missing a win in one
    [block] Missing a block
    [defence] Not stopping an attack in time
    [double_threat] Missing a double threat
    [stacked_threats] Stacked threats
    [forcing_sequence] Forcing sequences
    [attack] Direct attacks
    [undercut] Threats that lie below another
    [odd_threat] Threats in odd rows
    [even_threat] Threats in even rows
    [zugzwang] Running out of safe moves
    [spare_moves] Opening the wrong cell, and spare moves
    [combination] Two threats that work together
    [counter_threat] Threats that save a draw
   *[other] Lasting threats
}
progress-weakness = { $count ->
    [one] { weakness }: once
   *[other] { weakness }: { $count } times
}

## The opening trainer.

openings-counts = { $seen } of { $all } positions seen, and { $due } due.
openings-new = A new position
openings-told = Play the marked move
openings-line-done = That line is done
openings-all-done = Done for now
openings-done = { $more ->
    [yes] Nothing is due. Come back later, or go on with new positions.
   *[no] You have seen every position, and nothing is due. Come back later.
}
openings-play = The repertoire plays column { $answer }.
openings-other = { $was_lost ->
    [yes] Column { $column } is not the move.
   *[no] { $keeps ->
        [yes] Column { $column } keeps the { verdict } too.
       *[no] Column { $column } leads to a { verdict }.
    }
}
openings-trap = Perfect play by { opponent } wins against any move. After this one, { $wrong } of the replies give the win away.
openings-rule = From here a rule of thumb is enough against the usual replies, up to the eleventh disc: { $rule ->
    [follow_up] play on top of the opponent's last disc.
    [centre] play as near the centre as there is room.
   *[most_lines] take the cell on most lines that you can still complete.
} A win in one or two moves, or a block, comes first.
openings-replies = { side } is to reply. The repertoire covers the strongest move, and those that a model of middling players often makes.
openings-outside = The repertoire ends before this position.
openings-role = { $own ->
    [yes] Play this
   *[no] About { $percent }%
}
