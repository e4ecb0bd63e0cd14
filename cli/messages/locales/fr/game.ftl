### Model-made, from ../en/game.ftl.

player-you = Vous
player-human = Humain
player-rated = Classé { $rating }
player-level = Niveau { $level }
levels-legend = Niveau : { $weakest } est distrait, { $strongest } est le plus fort
player-perfect = Parfait
player-greedy = Glouton
player-random = Hasard
player-program = Programme
your-move = À vous de jouer
you-have-won = Vous avez gagné !
you-have-lost = Vous avez perdu
thinking = { $player } réfléchit
to-move = À { side } de jouer
has-won = { side } a gagné
drawn = La partie est nulle
wins = { side } gagne
wins-in = { side } gagne en { moves }
draw-with-best-play = Nulle avec le meilleur jeu
can-draw = { side } obtient au moins la nulle
not-solved-in-time = Non résolu à temps
estimated = { $percent } % estimés pour { side }
about-percent = ~{ $percent } %
expected-line = Suite attendue : { $line }…
opening-place = { $left ->
    [one] Placez { $left } pion d’ouverture
   *[other] Placez { $left } pions d’ouverture
}
opening-choose = Choisissez votre couleur
opening-place-advice = L’adversaire choisit ensuite sa couleur : équilibrez donc la position.
opening-choose-advice = Jouez pour garder { side }, ou échangez pour prendre { opponent }.
swapped-you = Les couleurs sont échangées : vous jouez maintenant { side }.
swapped = Les couleurs sont échangées : le joueur qui a ouvert joue maintenant { side }.
opening-rule = { $rule ->
    [pie] Règle du gâteau
    [swap] Ouverture swap
   *[none] Libre
}
preset = { $name ->
    [five-in-a-row] Cinq
   *[other] { $name }
}
goal = Alignez { length } pions : en ligne, en colonne ou en diagonale.
goal-popout = Alignez { length } pions. Vous pouvez aussi sortir un de vos pions de la rangée du bas.
goal-cylinder = Alignez { length } pions. Les bords gauche et droit se rejoignent : une ligne peut faire le tour.
rules-name = { $rules ->
    [popout] PopOut
    [cylinder] Cylindre
   *[standard] Classiques
}
goal-across = Alignez { length } pions : seule l’horizontale est possible.
goal-up = Alignez { length } pions : seule la verticale est possible.
played = { side } joue en { $cell }.
played-pop = { side } sort un pion de la colonne { $column }.
played-draw = { side } demande la nulle.
forfeit = { side } perd par forfait : { $reason }
resigned = { side } a abandonné.
out-of-time = { side } a dépassé son temps.
agreed-draw = Les joueurs ont convenu de la nulle.
place = Après le coup { $ply } sur { $moves }.
retry = Coup { $number } à rejouer : essayez une autre colonne pour { side }.
retry-checking = Vérification du coup.
hint-waiting = Recherche d’un bon coup.
hint-no-idea = Aucune idée simple n’a été trouvée.
hint-column = Essayez { $chosen }.
hint-nothing-proved = L’issue n’est pas encore prouvée.
hint-not-proved = Elle semble la meilleure, mais ce n’est pas prouvé.
line-name = { $line ->
    [0] Ligne principale
   *[other] Variante { $line }
}
line-shown = { $line ->
    [0] C’est la ligne principale.
   *[other] C’est la variante { $line }.
}
line-joined = { $line ->
    [0] C’est de nouveau la ligne principale.
   *[other] C’est de nouveau la variante { $line }.
}
line-began = Ici commence la variante { $line }.
line-replaced = Les coups repris forment maintenant la variante { $line }.
line-promoted = C’est maintenant la ligne principale. L’ancienne est la variante { $line }.
game-over = La partie est terminée.
column-full = La colonne { $column } est pleine.
no-own-disc = Vous ne pouvez sortir que vos pions, et la colonne { $column } n’en a pas en bas.
board-not-full = La nulle ne se demande que sur une grille pleine.
nothing-to-undo = Il n’y a aucun coup à reprendre.
nothing-to-redo = Il n’y a aucun coup à rétablir.
nothing-to-review = Il n’y a pas encore de coup à revoir.
no-line = Seule une erreur a une suite à parcourir.
computers-turn = C’est à l’ordinateur de jouer.
not-computers-turn = Ce n’est pas à l’ordinateur de jouer.
no-swap = Seul le joueur qui répond à une ouverture du gâteau ou swap peut échanger, à la place de ce coup.
no-branch = Il n’y a aucune branche à quitter.
no-such-variation = Il n’y a pas de variante { $line }.
already-main-line = C’est déjà la ligne principale.
too-many-variations = Une partie garde au plus { $count } variantes : commencez-en une autre.
caption-connect = Puissance { $connect }
caption-pair = { $first }. { $second }
label-verdict-in = { verdict } en { $moves }
label-unknown = inconnu
label-estimate = estimation
disc = { $side ->
    [red] { -red-disc }
   *[yellow] { -yellow-disc }
}
column-discs = { $count ->
    [0] La colonne { $column } est vide.
   *[other] Colonne { $column }, depuis le bas : { $discs }.
}
part-of = { $part } sur { $whole }
forecast-in = en { $moves }
panel-moves = Coups
panel-accuracy = Précision
window-help = Touches
option-opponent = Adversaire
option-computer = Ordinateur
option-rules = Règles
option-preset = Grille
option-opening = Ouverture
option-columns = Colonnes
option-rows = Rangées
option-connect = À aligner
