### Model-made, from ../en/site-engine.ftl.

site-no-memory = Le navigateur n’a pas assez de mémoire pour le moteur.
site-bad-link = Ce lien ne peut pas être ouvert : { $cause }.
site-opening-summary = { $rule ->
    [pie] Un joueur place le premier pion, et l’autre choisit sa couleur.
    [swap] Un joueur place trois pions, et l’autre choisit sa couleur.
   *[none] Chaque joueur garde sa couleur.
}
site-size-too-small = Une grille a au moins 4 colonnes et 4 rangées.
site-size-too-large = Cette grille est trop grande. Parmi les plus grandes : 18 × 6, 14 × 8 et 11 × 10.
site-size-connect = Un alignement compte de 3 à 8 pions.
site-size-line-too-long = Un alignement de { length } pions ne tient pas sur cette grille.
site-size-malformed = Saisissez un nombre entier dans chaque champ.
site-disc-floats = Le pion en { $cell } flotte : la case du dessous est vide.
site-counts-impossible = Le nombre de pions est impossible : { $red } pour { -red } contre { $yellow } pour { -yellow }.
site-two-winners = Les deux camps ont aligné { length } pions.
site-played-on = { side } a aligné { length } pions, mais l’autre camp a joué ensuite.
site-summary-won = Victoire contre { $player }
site-summary-lost = Défaite contre { $player }
site-summary-drawn = Nulle contre { $player }
site-summary-unfinished = Inachevée contre { $player }
site-summary-discs = { $count ->
    [one] { $count } pion
   *[other] { $count } pions
}
site-summary-variations = { $count ->
    [one] { $count } variante
   *[other] { $count } variantes
}
site-not-solved-yet = Pas encore résolu
site-column-label = { $result ->
    [win] gain
    [draw] nulle
    [loss] perte
    [draw-or-better] ≥ nulle
    [draw-or-worse] ≤ nulle
   *[unknown] { "?" }
}
site-column-estimate = ~{ $percent }
site-bound-and-estimate = { $proved }. { $estimated }
site-column-sign = { $result ->
    [win] G
    [draw] N
    [loss] P
    [draw-or-better] ≥N
    [draw-or-worse] ≤N
   *[unknown] { "?" }
}
site-mistakes = { $count ->
    [one] { $count } erreur
   *[other] { $count } erreurs
}
site-moves-judged = Jugé : { $judged } sur { moves }
site-mistakes-explained = Expliqué : { $explained } sur { site-mistakes }
site-moves-estimated = Estimé : { moves }
site-moves-only-estimated = Le temps a manqué pour juger { moves }. Ce qui en est dit est une estimation.
site-moves-unjudged = Le temps a manqué pour juger { moves }. Rien n’est deviné.
site-mistakes-unexplained = Le temps a manqué pour expliquer { site-mistakes }. Rien n’est deviné.
site-not-judged-yet = { $name } : pas encore jugé.
site-no-puzzle = Cette position n’est pas un problème
site-no-puzzle-reason = Un problème demande une seule bonne colonne, une raison que l’entraîneur peut donner, et une position rapide à résoudre.
site-no-new-puzzle = Aucun nouveau problème de ce type n’a été trouvé. Choisissez un autre thème ou une autre difficulté.
site-setting-puzzle = Préparation du problème
site-no-such-difficulty = La difficulté « { $name } » n’existe pas.
site-no-such-theme = Le thème « { $name } » n’existe pas.
site-theme-name = { $theme ->
    [win] gain
    [block] parade
    [double_threat] double menace
    [stacked_threats] menaces superposées
    [forcing_sequence] suite forcée
    [attack] attaque
    [defence] défense
    [early_block] parade précoce
    [undercut] menace par-dessous
    [odd_threat] menace impaire
    [even_threat] menace paire
    [zugzwang] zugzwang
    [spare_moves] coups d’attente
    [combination] combinaison
    [lasting_threat] menace durable
   *[counter_threat] contre-menace
}
site-theme-title = { $theme ->
    [win] Gain
    [block] Parade
    [double_threat] Double menace
    [stacked_threats] Menaces superposées
    [forcing_sequence] Suite forcée
    [attack] Attaque
    [defence] Défense
    [early_block] Parade précoce
    [undercut] Menace par-dessous
    [odd_threat] Menace impaire
    [even_threat] Menace paire
    [zugzwang] Zugzwang
    [spare_moves] Coups d’attente
    [combination] Combinaison
    [lasting_threat] Menace durable
   *[counter_threat] Contre-menace
}
site-theme-summary = { $theme ->
    [win] Complétez un alignement avec un pion.
    [block] Arrêtez un alignement qui serait complété au coup suivant.
    [double_threat] Menacez de gagner dans deux colonnes à la fois.
    [stacked_threats] Forcez le passage jusqu’à deux menaces, l’une sur l’autre.
    [forcing_sequence] Menacez de gagner à chaque coup, jusqu’à ce qu’une parade ne suffise plus.
    [attack] Gagnez en quelques coups, dont un coup tranquille.
    [defence] Arrêtez une série de coups forçants avant qu’elle ne commence.
    [early_block] Coupez dès maintenant un alignement qui déciderait de la partie bien plus tard.
    [undercut] Créez une menace sous celle de l’adversaire, pour que la vôtre passe en premier.
    [odd_threat] En premier joueur, créez une menace sur une rangée impaire, et attendez.
    [even_threat] En second joueur, créez une menace sur une rangée paire, et attendez.
    [zugzwang] Créez une menace sous laquelle l’adversaire devra jouer.
    [spare_moves] Soyez le camp qui ne manque pas de coups sûrs.
    [combination] Créez une menace qui gagne avec une seconde.
    [lasting_threat] Interdisez une colonne à l’adversaire, et gagnez dans une autre.
   *[counter_threat] Sauvez la nulle par votre propre menace.
}
