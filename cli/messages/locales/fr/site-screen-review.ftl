### Model-made, from ../en/site-screen-review.ftl.

site-review-title = Bilan de la partie
site-review-at-start = Avant le premier coup
site-review-move = Coup { $number }
site-review-begun = Bilan de la partie en cours.
site-review-ready = Le bilan est prêt.
site-review-graph = Cours de la partie
site-review-judgement = { $judgement ->
    [best] Meilleur
    [slower] Imprécis
    [blunder] Gaffe
    [unknown] Inconnu
    [estimated] Estimé
    [swing] Douteux
   *[none] En cours…
}
site-review-played = joué
site-review-better = mieux
site-review-seeking-turn = Recherche du tournant…
site-review-look-again = Réexaminer
site-review-weighted = pondérée
site-review-weighted-help = Les gaffes comptent le plus
site-review-lessons = Leçons
site-review-seeking-lessons = Recherche de leçons…
site-review-previous = Coup précédent
site-review-next = Coup suivant
site-review-next-mistake = Autre erreur
site-review-practise = S’exercer
site-review-line = La suite
site-review-line-start = Début de la suite
site-review-line-back = Reculer dans la suite
site-review-line-forward = Avancer dans la suite
site-review-line-end = Fin de la suite
site-review-key-moves = Coup précédent, coup suivant
site-review-key-ends = Début, fin
site-review-key-mistakes = Erreur précédente, erreur suivante
site-review-key-line = Parcourir la suite d’une erreur
site-review-key-line-ends = Début, fin de cette suite
site-review-key-retry = Réessayer le coup, ou s’exercer
site-review-key-result = Voir comment la partie s’est terminée
site-review-key-leave = Revenir au bilan
site-review-no-game = Il n’y a pas de partie dans ce lien
site-review-choose = Choisir une partie
site-review-welcome = Découvrez où une partie a basculé
site-review-welcome-text = L’entraîneur compare chaque coup au jeu parfait, montre ses raisons sur la grille, et vous laisse rejouer vos erreurs.
site-review-last = Bilan de votre dernière partie
site-review-example = Bilan de cet exemple
site-review-elsewhere = Pour le bilan d’une partie jouée ailleurs, ouvrez-la sur la { $element }.
site-review-elsewhere-link = grille d’analyse
site-retry-place = Erreur { $place } sur { $count }
site-retry-another = Essayez un autre coup
site-retry-better = Trouvez un meilleur coup
site-retry-played = Joué dans la partie : { move-name }
site-retry-best = Le meilleur coup !
site-retry-holds = Cela tient
site-retry-slower = Il y a un meilleur coup
site-retry-looks-good = Cela semble juste
site-retry-looks-worse = Un autre coup semble meilleur
site-retry-beats-played = Mieux que dans la partie
site-retry-unknown = Non prouvé
site-retry-next = Suivant
site-retry-done = Terminé
