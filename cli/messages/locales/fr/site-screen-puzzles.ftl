### Model-made, from ../en/site-screen-puzzles.ftl.

site-puzzle-get = Obtenir un problème
site-puzzle-refused = Ce problème ne peut pas être posé
site-puzzle-starting = Démarrage du moteur
site-puzzle-rare = Les problèmes de ce type sont rares. Attendez, ou choisissez un autre type.
site-puzzle-show-move = Voir le coup
site-puzzle-next = Suivant
site-puzzle-another-kind = Choisir un autre type
site-puzzle-back = Reculer dans la réfutation
site-puzzle-forward = Avancer dans la réfutation
site-puzzle-key-arrows = Viser, ou parcourir une réfutation
site-puzzle-solution = La grille après le premier coup, avec la raison marquée
site-puzzle-replay = Rejouer
site-puzzle-copy = Copier le lien
site-puzzle-copied = Le lien de ce problème est copié.
site-puzzle-copy-refused = Le navigateur n’a pas permis la copie. Le lien est dans sa barre d’adresse.
site-puzzle-choose = Choisir les problèmes
site-puzzle-next-up = À suivre
site-puzzle-change = Changer
site-puzzle-difficulty = Difficulté
site-puzzle-level = { $difficulty ->
    [easy] Facile
    [medium] Moyen
    [hard] Difficile
   *[any] Toute difficulté
}
site-puzzle-any-level = Toutes
site-puzzle-board = Grille
site-puzzle-size = { $kind ->
    [standard] { $width } × { $height }, la grille standard
    [five] { $width } × { $height }, cinq à aligner
   *[other] { $width } × { $height }
}
site-puzzle-theme = Thème
site-puzzle-any-theme = Tous les thèmes
site-puzzle-any-theme-summary = Les thèmes alternent.
site-puzzle-theme-solved = résolus
site-puzzle-progress = Vos progrès
site-puzzle-count = { $name ->
    [solved] Résolus
    [unaided] Sans aide
    [streak] Série
   *[bestStreak] Meilleure série
}
site-puzzle-recent = Problèmes récents
site-puzzle-unsolved = Pas encore résolu
site-puzzle-aided = Résolu avec un indice ou un essai manqué
site-puzzle-unaided = Résolu sans aide
