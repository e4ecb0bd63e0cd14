### Model-made, from ../en/progress.ftl.

rating = { $provisional ->
    [yes] { $rating }?
   *[no] { $rating }
}
rating-change = Votre classement est maintenant de { $rating } ({ $change }).
progress-games = { $count ->
    [0] Pas encore de partie classée. Terminez-en une contre l’ordinateur, sans indice et sans reprise.
    [one] Après { $count } partie classée, à peu près la force du niveau { $level }.
   *[other] Après { $count } parties classées, à peu près la force du niveau { $level }.
}
progress-puzzles = { $count ->
    [0] Pas encore de problème.
    [one] Après { $count } problème.
   *[other] Après { $count } problèmes.
}
progress-no-mistakes = Faites le bilan d’une partie contre l’ordinateur, et vos types d’erreur seront comptés ici.
weakness = { $theme ->
    [openings] L’ouverture
    [win] Gain en un coup manqué
    [block] Parade manquée
    [defence] Attaque non arrêtée à temps
    [double_threat] Double menace manquée
    [stacked_threats] Menaces superposées
    [forcing_sequence] Suites forcées
    [attack] Attaques directes
    [undercut] Menaces sous une autre
    [odd_threat] Menaces en rangée impaire
    [even_threat] Menaces en rangée paire
    [zugzwang] Plus de coup sûr
    [spare_moves] Mauvaise case ouverte, et coups d’attente
    [combination] Deux menaces qui agissent ensemble
    [counter_threat] Menaces qui sauvent la nulle
   *[other] Menaces durables
}
progress-weakness = { $count ->
    [one] { weakness } : une fois
   *[other] { weakness } : { $count } fois
}
openings-counts = Positions vues : { $seen } sur { $all }. À réviser : { $due }.
openings-new = Une nouvelle position
openings-told = Jouez le coup marqué
openings-line-done = Cette ligne est terminée
openings-all-done = Terminé pour l’instant
openings-done = { $more ->
    [yes] Rien à réviser. Revenez plus tard, ou continuez avec de nouvelles positions.
   *[no] Vous avez vu toutes les positions, et rien n’est à réviser. Revenez plus tard.
}
openings-play = Le répertoire joue la colonne { $answer }.
openings-other = { $was_lost ->
    [yes] La colonne { $column } n’est pas le bon coup.
   *[no] { $keeps ->
        [yes] La colonne { $column } garde aussi la { verdict }.
       *[no] La colonne { $column } mène à une { verdict }.
    }
}
openings-trap = Avec un jeu parfait, { opponent } gagne contre tout coup. Après celui-ci, le gain est gâché par { $wrong } des réponses.
openings-rule = À partir d’ici, une règle empirique suffit contre les réponses habituelles, jusqu’au onzième pion : { $rule ->
    [follow_up] jouez sur le dernier pion de l’adversaire.
    [centre] jouez aussi près du centre que possible.
   *[most_lines] prenez la case qui est sur le plus d’alignements que vous pouvez encore compléter.
} Un gain en un ou deux coups, ou une parade, passe avant.
openings-replies = À { side } de répondre. Le répertoire couvre le coup le plus fort, et ceux que joue souvent un modèle de joueurs moyens.
openings-outside = Le répertoire s’arrête avant cette position.
openings-role = { $own ->
    [yes] À jouer
   *[no] Environ { $percent } %
}
