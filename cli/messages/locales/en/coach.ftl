### The coach's reasons. `$side` is the side whose play the reason shows, and `$good` the better move.
### Each says only what was checked, so a translation must not say more.

coach-vertical = a stack in column { $column }
coach-straight = { $level ->
    [yes] the row from column { $left } to column { $right }
   *[no] the diagonal from column { $left } to column { $right }
}

## Reasons that need no search. `$column` is the one that the reason is about.

coach-missed-win = Missed a win in column { $column }.
coach-unblocked-threat = Left a threat unblocked in column { $column }.
coach-played-under-threat = Played under a threat: { side } can make { length } on top of it.
coach-allowed-double-threat = Allowed { $count ->
    [1] two stacked threats: { side } plays column { $first }, and then threatens both cells in { columns }.
   *[other] a double threat: { side } plays column { $first }, and then threatens { columns }.
}
coach-win = Column { $good } makes { length }.
coach-block = Column { $good } stops { opponent } from making { length } there.
coach-no-safe-move = { $urgent ->
    [0] Every free cell lies under a threat of { side }'s, and { opponent } has to play one.
    [1] { side } has two stacked threats in { columns }: blocking the lower one opens the upper.
   *[other] { side } threatens to win in { columns }, and { opponent } can block only one.
}

## Tactics: what happens, and then how. One begins in column `$first`, and ends in threats in `$columns`.

final-threats = { $count ->
    [1] two stacked threats in { columns }
   *[other] a double threat in { columns }
}
coach-threatened = { $moves ->
    [1] { side } threatens to play column { $first }, for { final-threats }.
   *[other] { side } threatens a run of forcing moves from column { $first }, which ends in { final-threats }.
}
coach-defence = Column { $good } stops that.
coach-tactic-danger = The danger is a direct attack by { side }, and no move saves the game.
coach-tactic-not-stopped = { side } already threatened a forcing sequence, and this does not stop it.
coach-tactic-allowed = This lets { side } win by direct attack.
coach-tactic-sooner = { side } was winning anyway, but now has a direct attack.
coach-tactic-follows = After this, { side } wins by direct attack.
coach-tactic-missed = Column { $first } would have won by direct attack.
coach-tactic-quicker = Column { $first } would have won sooner, by direct attack.
coach-tactic = Column { $first } wins by direct attack.
coach-attack = { $quiet ->
    [yes] { side }'s disc in column { $first } prepares a forcing move in column { $prepared }, and no defence holds: the line shown ends in { final-threats }.
   *[no] { opponent } has to answer { side }'s disc in column { $first }, and is kept on the defensive until { side } has { final-threats }.
}
coach-forcing-moves = { $moves ->
    [one] { opponent } has to answer { side }'s move in column { $forcing }, and then column { $last } makes { final-threats }.
   *[other] { opponent } has to answer { side }'s moves in columns { $forcing }, and then column { $last } makes { final-threats }.
}
coach-fork = { side }'s disc in column { $last } makes { final-threats }, and { opponent } can block only one.
coach-longest-defence = Column { $good } holds out longest.

## The long game: the `$origin` of the threat at `$cell`, which completes `$line`. Its owner begins in
## column `$first`, which makes the threat `$now` or not.

gets-threat = { $now ->
    [yes] and threatens to complete { $line } at { $cell }
   *[no] and builds up { $line }, for a threat at { $cell }
}
coach-threat-allowed = { $origin ->
    [stands] Now { side } plays column { $first }, and the threat at { $cell } { $wins ->
        [yes] decides the game.
       *[no] saves the game.
    }
    [opened] This opens the cell on top for { side }, who takes it { gets-threat }.
    [unblocked] { opponent } had to block in column { $first }: now { side } takes that cell { gets-threat }.
    [joins] Now { side } plays column { $first } { gets-threat }.
    [forces] Now { side } forces a block with column { $first }, and then threatens to complete { $line } at { $cell }.
   *[later] Now { side } can build up { $line }, for a threat at { $cell }.
}
coach-threat-danger = { $origin ->
    [stands] The danger is { side }'s threat at { $cell }.
   *[other] The danger is { $line }, where { side } gets a threat at { $cell }.
}
own-threat = { $origin ->
    [stands] { side }'s threat at { $cell } is enough
    [joins] { $now ->
        [yes] it threatens to complete { $line } at { $cell }
       *[no] it builds up { $line }, for a threat at { $cell }
    }
    [forces] it forces a block, and then { side } threatens to complete { $line } at { $cell }
   *[later] { side } goes on to build up { $line }, for a threat at { $cell }
}
coach-threat-missed = { $wins ->
    [yes] Column { $first } would have won: { own-threat }.
   *[no] Column { $first } would have held the draw: { own-threat }.
}
coach-threat = { $wins ->
    [yes] Column { $first } wins: { own-threat }.
   *[no] Column { $first } holds the draw: { own-threat }.
}
coach-early-block = Column { $good } breaks a line with which { opponent } could win later, at { $cell }. Every other move loses.
coach-spoiled-threat = This spoils { side }'s own threat at { $cell }: with the cell under it filled, { opponent } simply blocks it.
coach-threat-kept = Column { $good } keeps the threat, which { side } needed.

## Why the other side must give way, as the line shows it.

filling = { $count ->
    [0] the last spare cells go
    [one] column { $columns } fills up
   *[other] columns { $columns } fill up
}
coach-zugzwang-of-two = { opponent } can play neither under it nor under a second threat at { $cell }. With best play { filling }, and { opponent } has no safe move left.
spare-moves = { $spare ->
    [0] no other cell is left, so { opponent } has to play under the threat
   *[other] { side } gets the last of the { $spare } spare cells, and { opponent } has to play under the threat
}
coach-zugzwang = { $parity ->
    [odd] Row { $row } is odd, so the first player can wait: { spare-moves }.
    [even] Row { $row } is even, so the second player can wait: { spare-moves }.
   *[none] { side } can wait: { spare-moves }.
}
coach-undercut = { $wins ->
    [yes] That is below { opponent }'s threat in row { $row }, which is never reached.
   *[no] That is below { opponent }'s threat in row { $row }. { opponent } cannot play under it, so { side } chooses when the column fills, and gets to block.
}
coach-saved = { opponent } cannot play under it in column { $column }, and that is enough for a draw.
coach-cell-taken = With best play { opponent } cannot keep { side } from that cell.
coach-lost-elsewhere = That shuts { opponent } out of the cell under it, and with best play { side } wins at { $cell }.
coach-threat-blocked = With best play { side } uses it to force a block in column { $column }, and wins at { $cell }.
stacked-place = { $higher ->
    [yes] right above it
   *[no] right under it
}
coach-second-threat-stacked = { $stands ->
    [yes] { side } already has a threat { stacked-place }, so blocking the lower one opens the upper.
   *[no] With best play { side } adds a threat { stacked-place }, so blocking the lower one opens the upper.
}
coach-second-threat = { $stands ->
    [yes] { side } already has a threat at { $cell }, and with best play { opponent } cannot stop both.
   *[no] With best play { side } adds a threat at { $cell }, and { opponent } cannot stop both.
}

## The better move, after a reason about the opponent, who is `$side`.

kept = { $result ->
    [win] won
   *[draw] held the draw
}
better-result = { $how ->
    [attack] won by direct attack
    [stands] { kept } with { opponent }'s threat at { $cell }
    [now] { kept } by making a threat at { $cell }
    [later] { kept } with a later threat at { $cell }
    [undercut] { kept } with a threat at { $cell }, below { side }'s
   *[none] { kept }
}
coach-better = { $does ->
    [blocks] Column { $good } would have blocked it, and { better-result }.
    [breaks] Column { $good } would have broken that line, and { better-result }.
    [takes] Column { $good } would have got there before { side }, and { better-result }.
    [stops] Column { $good } would have prevented that, and { better-result }.
    [breaks-later] Column { $good } would have been in time to break that line at { $broken }, and { better-result }.
    [outwaits] Column { $good } would have left { side } to run out of moves and give that threat up, and { better-result }.
    [forces] Column { $good } would have forced { side } to block first, and { better-result }.
   *[none] Column { $good } would have { better-result }.
}
coach-better-longer = Column { $good } would have held out longer.
coach-better-avoids = Column { $good } would have prevented this attack.
coach-others = { $count ->
    [0] { $wins ->
        [yes] No other column wins.
       *[no] Every other column loses.
    }
   *[other] { $wins ->
        [yes] The win was also there in { columns }.
       *[no] The draw was also there in { columns }.
    }
}

## The move played, after a reason about the better move. The opponent is `$side`.

worse-result = { $loses ->
    [yes] Column { $played } loses instead
   *[no] Column { $played } only draws
}
coach-worse = { $how ->
    [at-once] { worse-result }: { side } wins at once in column { $reply }.
    [attack] { worse-result }, to a direct attack from column { $reply }.
    [spoils] { worse-result }: it lets { side } block the threat on top of it.
    [stands] { worse-result }, because of { side }'s threat at { $cell }.
    [now] { worse-result }: { side } plays column { $reply }, which makes a threat at { $cell }.
    [later] { worse-result }: { side } goes on to get a threat at { $cell }.
    [takes] { worse-result }: { side } gets to column { $reply } first.
    [opens] { worse-result }: it opens the cell on top, where { side } breaks that line.
    [breaks-later] { worse-result }: { side } is in time to break that line at { $cell }.
    [given-up] { worse-result }: with best play { opponent } runs out of moves first, and has to give that threat up.
    [breaks] { worse-result }: { side } breaks that line in column { $reply }.
   *[none] { worse-result }.
}

## The opening: facts on the board, and then what is proved. Here `$side` is the side to move.

open-lines = { $count ->
    [one] { $count } line
   *[other] { $count } lines
}
coach-gift = Column { $played } hands { opponent } the cell on top, which lies on { open-lines } that { opponent } can still complete.
coach-breaks = Column { $good } breaks { $line }, where { opponent } needs only two more discs.
coach-most-lines = A disc in column { $good } lies on { open-lines } that { side } can still complete, and none lies on more.
coach-more-lines = A disc in column { $good } lies on { open-lines } that { side } can still complete, and one in column { $played } on only { $fewer }.
coach-own-row = Column { $good } takes a cell in row { $row }, one of the rows where a threat of { side }'s usually wins in the end.
coach-waits = Column { $good } is a waiting move: the cell that it opens lies on just { open-lines } for { opponent }.
coach-opening = The opening is a fight for the cells that lie on the most lines.
coach-opening-learned = Here that rule does not find column { $good }, which has to be learned.
coach-opening-kept = { $count ->
    [one] Only column { $columns } keeps the { $wins ->
        [yes] win.
       *[no] draw.
    }
   *[other] Columns { $columns } keep the { $wins ->
        [yes] win.
       *[no] draw.
    }
}
coach-opening-slower = { $wins ->
    [yes] Column { $good } would have won sooner.
   *[no] Column { $good } would have held out longer.
}
coach-opening-lost = Perfect play by { opponent } wins against any move, but column { $good } holds out longest.
coach-opening-outcome = With best play, column { $good } leads to a { verdict }.

## What the network expects.

coach-estimate = That is a rule of thumb, which the estimate agrees with. It is no proof.
coach-expected-threat = The estimate expects that after column { $first }, { side } builds up { $line }, for a threat at { $cell }.
coach-expected-row = That cell falls to { side } if column { $column } is the last to fill.
coach-expected-none = After column { $good }, no such threat is expected.

## What to look for, without a column. Here `$side` is the side to move.

idea-win = You can make { length } now.
idea-block = { opponent } threatens to make { length }.
idea-cell-above = Mind the cell that your disc opens for { opponent }.
idea-double-threat-allowed = { opponent } is one move from a double threat.
idea-defence = { opponent } threatens to force a win: stop it now.
idea-break-line = Break one of { opponent }'s lines before it is too late.
idea-keep-threat = Keep your threat: leave the cell under it empty.
idea-break-pair = Get in the way of a line that { opponent } has begun.
idea-most-lines = Take the cell that lies on the most lines that you can still complete.
idea-own-row = Take a cell in one of the rows that fall to you when the board fills.
idea-theory = No rule of thumb finds this move: it is one to learn.
idea-expected-threat = By the estimate, you can work towards a lasting threat.
idea-winning-line = Look for a line that you can build up, and that is hard to block.
idea-two-threats = { opponent } has two threats, and you can block only one.
idea-no-safe-move = Every free cell lies under a threat of { opponent }'s.
idea-danger-attack = { opponent } can force a win by a run of threats. Make it as long as you can.
idea-danger-threat = { opponent } is winning, with a threat that will decide the game later. Look for it, and hold out.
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

## In PopOut and on the cylinder, where only the scores are proved.

plain-missed-win = { $moves ->
    [one] { side } could have won at once.
   *[other] { side } had a forced win within { $moves } moves.
}
plain-scores-lower = Another move is proved to score higher.
plain-pop-completes = This pop completes a line for { side }.
plain-loses-to-pop = { side } now wins by popping column { $column }.
plain-loses-to-drop = { side } now wins in column { $column }.
plain-forced-win = { side } can now force a win within { moves }.
