### The coach's reasons. `$side` is the side whose play the reason shows.

## Reasons that need no search. `$column` is the one that the reason is about, and `$good` is the right move.

coach-missed-win = Missed a win in column { $column }.
coach-unblocked-threat = Left a threat unblocked in column { $column }.
coach-played-under-threat = Played under a threat: { side } can make { length } on top of it.
coach-allowed-double-threat = Allowed a double threat: { side } can make it in column { $column }.
coach-win = Column { $good } makes { length }.
coach-block = Column { $good } stops { opponent } from making { length } there.
coach-theory-missed = This is opening theory, to be learned rather than worked out: the right move is column { $good }.
coach-theory = Column { $good } is opening theory, to be learned rather than worked out.

## Tactics: what happens, and then how. One ends in threats in `$count` `$columns`.

final-threats = { $count ->
    [1] two stacked threats in { columns }
   *[other] a double threat in { columns }
}
coach-defence = { opponent } threatened a forcing sequence, ending in { final-threats }. Column { $good } stops that.
coach-tactic-not-stopped = { side } already threatened a forcing sequence, and this does not stop it.
coach-tactic-allowed = This lets { side } win by direct attack.
coach-tactic-missed = Column { $first } would have won by direct attack.
coach-tactic = Column { $first } wins by direct attack.
coach-attack = From there on, each move makes a threat or prepares one, and no defence holds: the line shown ends in { final-threats }.
coach-attack-allowed = From column { $first } on, each move makes a threat or prepares one, and no defence holds: the line shown ends in { final-threats }.
coach-forcing-moves = { $moves ->
    [one] { opponent } has to answer { side }'s move in column { $forcing }, and then column { $last } makes { final-threats }.
   *[other] { opponent } has to answer { side }'s moves in columns { $forcing }, and then column { $last } makes { final-threats }.
}
coach-fork = It makes { final-threats }, and { opponent } can block only one.

## The long game: what is proved about the threat at `$cell`, which is `$made` sooner or later.

threat = { $parity ->
    [odd] odd threat
    [even] even threat
   *[none] threat
}
a-threat = { $parity ->
    [none] a threat
   *[other] an { threat }
}
by-threat = { $made ->
    [already] through the { threat } already at { $cell }
    [now] by making { a-threat } at { $cell }
    [soon] by building { a-threat } at { $cell }
   *[later] by building, much later, { a-threat } at { $cell }
}
coach-early-block = Column { $good } breaks a line with which { opponent } could win later, at { $cell }. Every other move loses.
coach-spoiled-threat = This spoils { side }'s own threat at { $cell }: with the cell under it filled, { opponent } simply blocks it. Column { $good } keeps the threat, which { side } needed.
coach-forbidden-column = Column { $played } had to be left alone: { side } takes the cell on top, for the deciding { threat } at { $cell }.
coach-spare-moves-lost = This loses the fight for spare moves, so { side }'s { threat } at { $cell } now decides the game.
coach-spare-moves-missed = Column { $good } would have won the fight for spare moves, so that { side }'s { threat } at { $cell } decides.
coach-late-block = { opponent } had to block in column { $good } now: { side } takes that cell, for the deciding { threat } at { $cell }.
coach-threat-not-broken = { $wins ->
    [yes] Now { side } wins { by-threat }, on a line that column { $good } would have broken.
   *[no] Now { side } holds the draw { by-threat }, on a line that column { $good } would have broken.
}
coach-threat-allowed = { $wins ->
    [yes] Now { side } wins { by-threat }, and not without it.
   *[no] Now { side } holds the draw { by-threat }, and not without it.
}
coach-threat-missed = { $wins ->
    [yes] Column { $good } would have won { by-threat }.
   *[no] Column { $good } would have held the draw { by-threat }.
}
coach-threat = { $wins ->
    [yes] Column { $good } wins { by-threat }.
   *[no] Column { $good } holds the draw { by-threat }.
}

## Why the deciding cell falls to its owner.

runs-out = { $race ->
    [yes] with best play { opponent } runs out first and must play under it
   *[no] with best play { opponent } runs out of spare moves and must play under it
}
coach-zugzwang = { $parity ->
    [odd] Odd rows fall to the first player: { runs-out }.
    [even] Even rows fall to the second player: { runs-out }.
   *[none] { side } controls the zugzwang: { runs-out }.
}
coach-undercut = It undercuts { opponent }'s threat in row { $row } of that column, since the lower cell is reached first.
coach-saved = { opponent } cannot safely play under it, and that saves { side }.
coach-cell-taken = With best play { opponent } cannot keep { side } from that cell.
coach-lost-elsewhere = { opponent } cannot safely play under it, and with best play loses at { $cell }.
coach-second-threat-above = With best play { side } also gets a threat right above it, and { opponent } cannot stop both.
coach-second-threat-under = With best play { side } also gets a threat right under it, and { opponent } cannot stop both.
coach-second-threat = With best play { side } also gets a threat in column { $column }, and { opponent } cannot stop both.

## What to look for, without a column. Here `$side` is the side to move.

idea-win = You can make { length } now.
idea-block = { opponent } threatens to make { length }.
idea-cell-above = Mind the cell that your disc opens for { opponent }.
idea-double-threat-allowed = { opponent } is one move from a double threat.
idea-defence = { opponent } threatens to force a win: stop it now.
idea-break-line = Break one of { opponent }'s lines before it is too late.
idea-keep-threat = Keep your threat: leave the cell under it empty.
idea-theory = This is opening theory, to be learned rather than worked out.
idea-spare-moves = The deciding threat is on the board: count who runs out of spare moves.
idea-tactic-allowed = Mind the threats that { opponent } could make in a row.
idea-threat-allowed = Mind the lasting threat that { opponent } could get.
idea-double-threat = Make two threats at once.
idea-stacked-threats = Force your way to two threats, one on top of the other.
idea-forcing-sequence = A run of threats leads to a double threat.
idea-attack = Attack: with each move, make a threat or prepare one.
idea-undercut = Get a threat below one of { opponent }'s.
idea-odd-threat = Play for a threat on an odd row.
idea-even-threat = Play for a threat on an even row.
idea-zugzwang = Play for a threat that { opponent } will have to play under.
idea-combination = Play for two threats that work together.
idea-lasting-threat = Use a threat that { opponent } cannot play under.
idea-counter-threat = A threat of your own holds the draw.

## Why there is no reason.

unexplained-none-found = No simple reason was found.
unexplained-out-of-limits = No reason was found within the limits.
unexplained-not-better = The solver does not prefer that move.
unexplained-illegal = Column { $column } cannot be played.
