### How the user is doing at the exercise of a lesson.

exercise-decoy = Tempting, but no
exercise-wrong = There is a better move
exercise-right = Well played
exercise-finishing = Right. Now finish it
exercise-won = You win
exercise-won-comment = Not even the best defence could stop that.
exercise-slipped = The win has slipped
exercise-keep-going = Keep going
exercise-kept = That keeps the win. { $outlook }.
exercise-still-won = The win is still there. Try another column.
exercise-play-on = Play it out
exercise-exploring = You are { side }, and the solver replies. Watch what becomes of the marked cells.
