### Model-made, from ../en/puzzle.ftl.

puzzle-goal = { $wins ->
    [yes] { side } joue et gagne
   *[no] { side } joue et fait nulle
}
puzzle-none-left = Il n’y a plus de problèmes
puzzle-seeking = Recherche d’un problème
puzzle-judging = Vérification de votre coup
puzzle-refuted = Pas celui-là
puzzle-well-done = Bravo !
puzzle-find-win = Une seule colonne gagne, en { moves }.
puzzle-find-draw = Une seule colonne sauve la nulle.
puzzle-blunder = Dans la partie, la colonne { $column } était ici une gaffe.
puzzle-hint = Jouez la colonne { $column }.
puzzle-right = La colonne { $column } est la bonne.
puzzle-defence = { side } répond dans la colonne { $reply }.
puzzle-can-win = Vous pouvez gagner en { moves }.
puzzle-only-draws = La colonne { $column } ne fait que nulle : { side } tient avec la colonne { $reply }.
puzzle-loses = { $moves ->
    [1] La colonne { $column } perd : { side } gagne aussitôt dans la colonne { $reply }.
   *[other] La colonne { $column } perd : { side } joue la colonne { $reply } et gagne en { moves }.
}
puzzle-fails = { $loses ->
    [yes] La colonne { $column } perd.
   *[no] La colonne { $column } ne fait que nulle.
}
puzzle-try-again = Essayez une autre colonne.
puzzle-solved = { $wins ->
    [yes] Résolu : vous avez gagné. Le thème était : { $theme }.
   *[no] Résolu : vous avez tenu la nulle. Le thème était : { $theme }.
}
