### Model-made, from ../en/site-screen-analyse.ftl.

site-analyse-no-game = Il n’y a pas de partie à cette adresse
site-analyse-no-game-advice = Elle est peut-être tronquée ou mal saisie. Vos parties sont inchangées.
site-analyse-go = Aller à la grille d’analyse
site-analyse-to-start = Début
site-analyse-back = Reculer
site-analyse-forward = Avancer
site-analyse-to-end = Fin
site-analyse-best = Meilleur
site-analyse-guess = Probable
site-analyse-open = Ouvrir
site-analyse-edit = Modifier
site-analyse-new = Nouveau
site-analyse-save = Enregistrer
site-analyse-saved = Enregistré dans Parties passées.
site-analyse-last-move = Dernier coup : colonne { $column }.
site-analyse-move = Coup { $number } : { disc }, { move-name }
site-analyse-no-moves = Jouez pour les deux camps, ou collez une position.
site-analyse-promote = En faire la ligne principale
site-analyse-delete = Supprimer ce coup et tout ce qui suit
site-analyse-deleted = Le coup est supprimé, avec tout ce qui suivait.
site-analyse-new-board = Nouvelle grille
site-analyse-begin = Commencer
site-analyse-play-on = Continuer à partir d’ici
site-analyse-level = Niveau de l’ordinateur
site-analyse-colour = Votre couleur : c’est à { side } de jouer
site-analyse-game-kept = Une partie en cours est gardée dans Parties passées.
site-analyse-key-step = Reculer et avancer. Quand la grille a le focus, viser
site-analyse-key-ends = Aller au début ou à la fin
site-analyse-key-variation = Passer à une autre variante de ce coup
site-analyse-key-best = Jouer le meilleur coup
site-analyse-key-solver = Activer ou désactiver le moteur
site-analyse-key-open = Ouvrir une position. Vous pouvez aussi en coller une, ou déposer un fichier, n’importe où
site-analyse-key-share = Partager ou exporter
site-analyse-key-play = Continuer contre l’ordinateur
site-solver = Moteur
site-solver-on = Le moteur est activé.
site-solver-off = Le moteur est désactivé.
site-solver-thinking = Calcul
site-solver-off-advice = Activez-le pour voir où mène chaque colonne.
site-solver-game-over = La partie est terminée. Reculez pour voir d’autres coups.
site-solver-legend = Un contour en tirets marque un résultat qui n’est pas entièrement prouvé, et un contour en pointillé une estimation ou une supposition.
site-solver-longer = Calculer plus
site-solver-results = Où mène chaque colonne
site-solver-best = meilleur
site-solver-best-guess = sans doute le meilleur
site-solver-line = Meilleure suite
site-solver-expected-line = Suite attendue
site-solver-line-step = Jouer jusqu’à l’étape { $step } : { disc }, { move-name }
site-solver-line-goes-on = et la suite
site-solver-column = { $advice ->
    [best] { $outlook }. Meilleur coup.
    [guess] { $outlook }. Sans doute le meilleur coup.
   *[none] { $outlook }.
}
site-solver-guess = prob.
site-editor = Modifier la grille
site-editor-brush = Placer
site-editor-erase = Effacer
site-editor-placing = { $side ->
    [none] Effacement
   *[other] Placement : { disc }
}
site-editor-counts = { -red } { $red }, { -yellow } { $yellow }
site-editor-turn = Au trait
site-editor-turn-forced = Au trait : le camp qui a le moins de pions
site-editor-cancel = Quitter
site-editor-clear = Vider
site-editor-mirror = Miroir
site-editor-swap = Échanger
site-editor-swap-colours = Échanger les couleurs
site-open = Ouvrir une position
site-open-file = Choisir un fichier
site-open-field = Des coups, une grille, une partie enregistrée ou un lien
site-open-length = { $count } caractères
site-open-size = Taille, si le texte ne l’indique pas
site-open-other-size = Indiquer une autre taille
site-open-reading = Lecture
site-open-choose = Il y a { $count } positions. Choisissez-en une.
site-open-choice = { $number }. Ligne { $line }
site-open-long-text = Ce texte dépasse { $megabytes } Mo, le maximum qui peut être ouvert ici.
site-open-refused = { $fault ->
    [large] { $name } dépasse { $megabytes } Mo, le maximum qui peut être ouvert ici.
    [empty] { $name } est vide.
    [image] { $name } est une image, et seul du texte peut être lu. Essayez l’éditeur.
   *[unread] { $name } n’a pas pu être lu.
}
