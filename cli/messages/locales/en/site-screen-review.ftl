### The site's Review screen.

site-review-title = Game review
site-review-at-start = Before the first move
site-review-move = Move { $number }
site-review-begun = Reviewing the game.
site-review-ready = The review is ready.
site-review-graph = Course of the game
site-review-judgement = { $judgement ->
    [best] Best
    [slower] Slower
    [blunder] Blunder
    [unknown] Unknown
    [estimated] Estimated
    [swing] Doubtful
   *[none] Judging…
}
site-review-played = played
site-review-better = better
site-review-seeking-turn = Looking for the turning point…
site-review-look-again = Look again
site-review-weighted = weighted
site-review-weighted-help = Blunders count most
site-review-lessons = Lessons
site-review-seeking-lessons = Looking for lessons…
site-review-previous = Previous move
site-review-next = Next move
site-review-next-mistake = Next mistake
site-review-practise = Practise
site-review-line = The line
site-review-line-start = Start of the line
site-review-line-back = Back in the line
site-review-line-forward = On in the line
site-review-line-end = End of the line

## Keys.

site-review-key-moves = Previous move, next move
site-review-key-ends = Start, end
site-review-key-mistakes = Previous mistake, next mistake
site-review-key-line = Step through a mistake's line
site-review-key-line-ends = Start, end of that line
site-review-key-retry = Try the move again, or practise
site-review-key-result = Show how the game ended
site-review-key-leave = Back to the review

## Without a game.

site-review-no-game = There is no game in this link
site-review-choose = Choose a game
site-review-welcome = Find out where a game turned
site-review-welcome-text = The coach judges every move against perfect play, shows its reasons on the board, and lets you try your mistakes again.
site-review-last = Review your last game
site-review-example = Review this example
# `$element` is a link with the words of the next entry.
site-review-elsewhere = To review a game from elsewhere, open it on the { $element }.
site-review-elsewhere-link = analysis board

## Another try at a move.

site-retry-place = Mistake { $place } of { $count }
site-retry-another = Try another move
site-retry-better = Find a better move
site-retry-played = Played in the game: { move-name }
site-retry-best = The best move!
site-retry-holds = That holds
site-retry-slower = There is a better move
site-retry-looks-good = That looks right
site-retry-looks-worse = Another move looks better
site-retry-beats-played = Better than in the game
site-retry-unknown = Not proved
site-retry-next = Next
site-retry-done = Done
