### Model-made, from ../en/exercise.ftl.

exercise-decoy = Verlockend, aber nein
exercise-wrong = Es gibt einen besseren Zug
exercise-right = Gut gespielt
exercise-finishing = Richtig. Bring es jetzt zu Ende
exercise-won = Du gewinnst
exercise-won-comment = Nicht einmal die beste Verteidigung konnte das verhindern.
exercise-slipped = Der Sieg ist verspielt
exercise-keep-going = Weiter so
exercise-kept = Das hält den Sieg fest. { $outlook }.
exercise-still-won = Der Sieg ist noch da. Versuche eine andere Spalte.
exercise-play-on = Spiel es zu Ende
exercise-exploring = Du spielst { side }, und die Engine antwortet. Beobachte, was aus den markierten Feldern wird.
