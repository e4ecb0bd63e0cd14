### Model-made, from ../en/exercise.ftl.

exercise-decoy = Tentant, mais non
exercise-wrong = Il y a un meilleur coup
exercise-right = Bien joué
exercise-finishing = Exact. Maintenant, concluez
exercise-won = Vous gagnez
exercise-won-comment = Même la meilleure défense n’y pouvait rien.
exercise-slipped = Le gain s’est envolé
exercise-keep-going = Continuez
exercise-kept = Cela garde le gain. { $outlook }.
exercise-still-won = Le gain est toujours là. Essayez une autre colonne.
exercise-play-on = Jouez jusqu’au bout
exercise-exploring = Vous jouez { side }, et le moteur répond. Observez ce que deviennent les cases marquées.
