### Model-made, from ../en/review.ftl.

judgement = { $judgement ->
    [best] meilleur coup
    [slower] imprécis
    [blunder] gaffe
   *[unknown] inconnu
}
review-move = { $does ->
    [pop] Coup { $number }, sortie de { side } dans la colonne { $column }
    [draw] Coup { $number }, demande de nulle de { side }
   *[drop] Coup { $number }, { side } dans la colonne { $column }
}
review-headline = { $name } : { judgement }. { $outlook }.
review-draws-at-least = { side } fait au moins nulle
review-not-solved = Non résolu
review-length = { moves }. { $state }.
percent = { $percent } %
change-win-to-draw = une victoire en nulle
change-win-to-draw-or-worse = une victoire en nulle ou pire
change-win-to-loss = une victoire en défaite
change-draw-to-loss = une nulle en défaite
change-draw-or-better-to-loss = une nulle ou mieux en défaite
cost-blunder = Ce coup transforme { $change }.
cost-later-win = Ce coup gagne encore, mais plus tard.
cost-longer-win = { $moves ->
    [one] Ce coup gagne encore, mais demande encore { $moves } coup là où le meilleur { best-move-needs }.
   *[other] Ce coup gagne encore, mais demande encore { $moves } coups là où le meilleur { best-move-needs }.
}
best-move-needs = { $best ->
    [0] gagne aussitôt
   *[other] en demande { $best }
}
cost-sooner-loss = La partie était perdue, mais ce coup perd plus tôt.
cost-sooner-loss-by = La partie était perdue, mais ce coup perd { moves } plus tôt.
cost-unknown = Ce n’est pas le meilleur coup, mais on ne sait pas s’il change l’issue.
cost-estimated = Selon l’estimation, les chances de { side } tombent de { $before } % à { $after } %.
cost-estimated-loss = Ce coup perd, alors que { side } avait { $before } % selon l’estimation.
review-looks-better = La colonne { $column } semble meilleure.
review-swings = { $count ->
    [one] Selon l’estimation, les chances ont basculé au coup { $numbers }.
   *[other] Selon l’estimation, les chances ont basculé aux coups { $numbers }.
}
review-reason-pending = Recherche de la raison.
review-better = Mieux valait { $chosen }.
review-repeats = { $count ->
    [one] Répété au coup { $numbers }.
   *[other] Répété aux coups { $numbers }.
}
turning-point = La partie a basculé au coup { $number } : { side } a joué { $chosen }, transformant { $change }.
turning-point-unknown = On ne sait pas où la partie a basculé.
turning-point-none = Aucun coup n’a changé l’issue.
lessons = { $count ->
    [0] Pas de leçon : aucune erreur n’a été trouvée.
    [one] Leçon :
   *[other] Leçons :
}
lessons-for-side = { $count ->
    [0] Pas de leçon pour { side } : aucune erreur n’a été trouvée.
    [one] Leçon pour { side } :
   *[other] Leçons pour { side } :
}
lesson-blunder = { $name }, a transformé { $change }.
lesson-slower-win = { $name }, a retardé la victoire.
lesson-quicker-loss = { $name }, a hâté la défaite.
lesson-loses = { $name }, perd la partie.
lesson-swing = { $name }, ressemble à une erreur.
lesson-not-best = { $name }, n’était pas le meilleur.
try-longest-defence = { $chosen } est la défense la plus longue.
try-shorter-defence = { $chosen } n’est pas la défense la plus longue.
try-best = { $chosen } tient, et aucun coup n’est meilleur.
try-holds = { $chosen } tient.
try-fails = { $chosen } ne tient pas.
try-looks-good = { $chosen } semble aussi bonne que toute autre.
try-looks-worse = { $chosen } ne semble pas la meilleure.
try-beats-played = { $chosen } vaut mieux que le coup joué, c’est prouvé. On ne sait pas si elle tient.
try-unknown = Le temps a manqué pour prouver si { $chosen } tient.
walkthrough-place = { $kind ->
    [better] Meilleure suite, { $step } sur { $steps }
    [expected] Suite attendue, { $step } sur { $steps }
   *[played] Suite, { $step } sur { $steps }
}
walkthrough-start = { walkthrough-place } : avant le coup.
walkthrough-move = { walkthrough-place } : { side } { $column }.
walkthrough-filling = { walkthrough-place } : { $filling }.
walkthrough-discs = { $count ->
    [0] { $discs } pions de plus
   *[other] { $discs } pions remplissent { columns }
}
walkthrough-skipped = ({ $filling })
walkthrough-threat = { side } menace maintenant en { $cell }.
walkthrough-no-safe-move = { side } n’a plus de coup sûr.
walkthrough-cut-short = Le temps a manqué pour trouver le reste.
walkthrough-line = { $kind ->
    [better] La meilleure suite : { $line }.
    [expected] La suite attendue : { $line }.
   *[played] La suite : { $line }.
}
