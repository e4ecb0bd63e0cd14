### Model-made, from ../en/coach.ftl.

coach-vertical = une pile dans la colonne { $column }
coach-straight = { $level ->
    [yes] la rangée des colonnes { $left } à { $right }
   *[no] la diagonale des colonnes { $left } à { $right }
}
coach-missed-win = Une victoire manquée dans la colonne { $column }.
coach-unblocked-threat = Une menace non parée dans la colonne { $column }.
coach-played-under-threat = Joué sous une menace : { side } peut aligner { length } pions juste au-dessus.
coach-allowed-double-threat = Permet { $count ->
    [1] deux menaces superposées : { side } joue la colonne { $first }, puis menace les deux cases dans { columns }.
   *[other] une double menace : { side } joue la colonne { $first }, puis menace dans { columns }.
}
coach-win = La colonne { $good } aligne { length } pions.
coach-block = La colonne { $good } empêche { opponent } d’y aligner { length } pions.
coach-no-safe-move = { $urgent ->
    [0] Chaque case libre est sous une menace de { side }, et { opponent } doit en jouer une.
    [1] { side } a deux menaces superposées dans { columns } : parer celle du bas ouvre celle du haut.
   *[other] { side } menace de gagner dans { columns }, et { opponent } ne peut en parer qu’une.
}
final-threats = { $count ->
    [1] deux menaces superposées dans { columns }
   *[other] une double menace dans { columns }
}
coach-threatened = { $moves ->
    [1] { side } menace de jouer la colonne { $first }, avec { final-threats }.
   *[other] { side } menace d’une série de coups forçants depuis la colonne { $first }, qui aboutit à { final-threats }.
}
coach-defence = La colonne { $good } l’empêche.
coach-tactic-danger = Le danger est une attaque directe de { side }, et aucun coup ne sauve la partie.
coach-tactic-not-stopped = { side } menaçait déjà d’une suite forcée, et ce coup ne l’arrête pas.
coach-tactic-allowed = Ce coup laisse { side } gagner par une attaque directe.
coach-tactic-sooner = { side } gagnait de toute façon, mais a maintenant une attaque directe.
coach-tactic-follows = Après ce coup, { side } gagne par une attaque directe.
coach-tactic-missed = La colonne { $first } aurait gagné par une attaque directe.
coach-tactic-quicker = La colonne { $first } aurait gagné plus tôt, par une attaque directe.
coach-tactic = La colonne { $first } gagne par une attaque directe.
coach-attack = { $quiet ->
    [yes] Le pion de { side } dans la colonne { $first } prépare un coup forçant dans la colonne { $prepared }, et aucune défense ne tient : la suite montrée aboutit à { final-threats }.
   *[no] { opponent } doit répondre au pion de { side } dans la colonne { $first }, et reste sur la défensive jusqu’à ce que { side } ait { final-threats }.
}
coach-forcing-moves = { $moves ->
    [one] { opponent } doit répondre au coup de { side } dans la colonne { $forcing }, puis la colonne { $last } crée { final-threats }.
   *[other] { opponent } doit répondre aux coups de { side } dans les colonnes { $forcing }, puis la colonne { $last } crée { final-threats }.
}
coach-fork = Le pion de { side } dans la colonne { $last } crée { final-threats }, et { opponent } ne peut en parer qu’une.
coach-longest-defence = La colonne { $good } résiste le plus longtemps.
gets-threat = { $now ->
    [yes] et menace de compléter { $line } en { $cell }
   *[no] et construit { $line }, pour une menace en { $cell }
}
coach-threat-allowed = { $origin ->
    [stands] Maintenant { side } joue la colonne { $first }, et la menace en { $cell } { $wins ->
        [yes] décide de la partie.
       *[no] sauve la partie.
    }
    [opened] Ce coup ouvre la case du dessus à { side }, qui la prend { gets-threat }.
    [unblocked] { opponent } devait bloquer dans la colonne { $first } : maintenant { side } prend cette case { gets-threat }.
    [joins] Maintenant { side } joue la colonne { $first } { gets-threat }.
    [forces] Maintenant { side } force une parade avec la colonne { $first }, puis menace de compléter { $line } en { $cell }.
   *[later] Maintenant { side } peut construire { $line }, pour une menace en { $cell }.
}
coach-threat-danger = { $origin ->
    [stands] Le danger est la menace de { side } en { $cell }.
   *[other] Le danger est { $line }, où { side } obtient une menace en { $cell }.
}
own-threat = { $origin ->
    [stands] la menace de { side } en { $cell } suffit
    [joins] { $now ->
        [yes] ce coup menace de compléter { $line } en { $cell }
       *[no] ce coup construit { $line }, pour une menace en { $cell }
    }
    [forces] ce coup force une parade, puis { side } menace de compléter { $line } en { $cell }
   *[later] { side } construit ensuite { $line }, pour une menace en { $cell }
}
coach-threat-missed = { $wins ->
    [yes] La colonne { $first } aurait gagné : { own-threat }.
   *[no] La colonne { $first } aurait tenu la nulle : { own-threat }.
}
coach-threat = { $wins ->
    [yes] La colonne { $first } gagne : { own-threat }.
   *[no] La colonne { $first } tient la nulle : { own-threat }.
}
coach-early-block = La colonne { $good } coupe un alignement avec lequel { opponent } pourrait gagner plus tard, en { $cell }. Tous les autres coups perdent.
coach-spoiled-threat = { side } gâche ainsi sa propre menace en { $cell } : la case du dessous étant prise, { opponent } n’a plus qu’à la parer.
coach-threat-kept = La colonne { $good } garde la menace, dont { side } avait besoin.
filling = { $count ->
    [0] les dernières cases d’attente s’épuisent
    [one] la colonne { $columns } se remplit
   *[other] les colonnes { $columns } se remplissent
}
coach-zugzwang-of-two = { opponent } ne peut jouer ni dessous, ni sous une seconde menace en { $cell }. Avec le meilleur jeu, { filling }, et { opponent } n’a plus de coup sûr.
spare-moves = { $spare ->
    [0] il ne reste aucune autre case, donc { opponent } doit jouer sous la menace
   *[other] { side } obtient la dernière des { $spare } cases d’attente, et { opponent } doit jouer sous la menace
}
coach-zugzwang = { $parity ->
    [odd] La rangée { $row } est impaire, donc le premier joueur peut attendre : { spare-moves }.
    [even] La rangée { $row } est paire, donc le second joueur peut attendre : { spare-moves }.
   *[none] { side } peut attendre : { spare-moves }.
}
coach-undercut = { $wins ->
    [yes] C’est sous la menace de { opponent } en rangée { $row }, qui n’est jamais atteinte.
   *[no] C’est sous la menace de { opponent } en rangée { $row }. { opponent } ne peut pas jouer dessous, donc { side } choisit quand la colonne se remplit, et peut parer.
}
coach-saved = { opponent } ne peut pas jouer dessous dans la colonne { $column }, et cela suffit pour la nulle.
coach-cell-taken = Avec le meilleur jeu, { opponent } ne peut pas priver { side } de cette case.
coach-lost-elsewhere = Cela interdit à { opponent } la case du dessous, et avec le meilleur jeu { side } gagne en { $cell }.
coach-threat-blocked = Avec le meilleur jeu, { side } s’en sert pour forcer une parade dans la colonne { $column }, et gagne en { $cell }.
stacked-place = { $higher ->
    [yes] juste au-dessus
   *[no] juste en dessous
}
coach-second-threat-stacked = { $stands ->
    [yes] { side } a déjà une menace { stacked-place }, donc parer celle du bas ouvre celle du haut.
   *[no] Avec le meilleur jeu, { side } ajoute une menace { stacked-place }, donc parer celle du bas ouvre celle du haut.
}
coach-second-threat = { $stands ->
    [yes] { side } a déjà une menace en { $cell }, et avec le meilleur jeu { opponent } ne peut pas parer les deux.
   *[no] Avec le meilleur jeu, { side } ajoute une menace en { $cell }, et { opponent } ne peut pas parer les deux.
}
kept = { $result ->
    [win] gagné
   *[draw] tenu la nulle
}
better-result = { $how ->
    [attack] gagné par une attaque directe
    [stands] { kept } grâce à la menace de { opponent } en { $cell }
    [now] { kept } en créant une menace en { $cell }
    [later] { kept } grâce à une menace ultérieure en { $cell }
    [undercut] { kept } grâce à une menace en { $cell }, sous celle de { side }
   *[none] { kept }
}
coach-better = { $does ->
    [blocks] La colonne { $good } aurait paré cela, et { better-result }.
    [breaks] La colonne { $good } aurait coupé cet alignement, et { better-result }.
    [takes] La colonne { $good } aurait devancé { side }, et { better-result }.
    [stops] La colonne { $good } aurait empêché cela, et { better-result }.
    [breaks-later] La colonne { $good } aurait permis de couper à temps cet alignement en { $broken }, et { better-result }.
    [outwaits] La colonne { $good } aurait laissé { side } épuiser ses coups et renoncer à cette menace, et { better-result }.
    [forces] La colonne { $good } aurait forcé { side } à parer d’abord, et { better-result }.
   *[none] La colonne { $good } aurait { better-result }.
}
coach-better-longer = La colonne { $good } aurait résisté plus longtemps.
coach-better-avoids = La colonne { $good } aurait empêché cette attaque.
coach-others = { $count ->
    [0] { $wins ->
        [yes] Aucune autre colonne ne gagne.
       *[no] Toutes les autres colonnes perdent.
    }
   *[other] { $wins ->
        [yes] Le gain était aussi dans { columns }.
       *[no] La nulle était aussi dans { columns }.
    }
}
worse-result = { $loses ->
    [yes] La colonne { $played }, elle, perd
   *[no] La colonne { $played } ne fait que nulle
}
coach-worse = { $how ->
    [at-once] { worse-result } : { side } gagne aussitôt dans la colonne { $reply }.
    [attack] { worse-result }, face à une attaque directe depuis la colonne { $reply }.
    [spoils] { worse-result } : elle laisse { side } parer la menace du dessus.
    [stands] { worse-result }, à cause de la menace de { side } en { $cell }.
    [now] { worse-result } : { side } joue la colonne { $reply }, ce qui crée une menace en { $cell }.
    [later] { worse-result } : { side } obtient ensuite une menace en { $cell }.
    [takes] { worse-result } : { side } arrive en premier dans la colonne { $reply }.
    [opens] { worse-result } : elle ouvre la case du dessus, où { side } coupe cet alignement.
    [breaks-later] { worse-result } : { side } arrive à temps pour couper cet alignement en { $cell }.
    [given-up] { worse-result } : avec le meilleur jeu, { opponent } épuise ses coups en premier, et doit renoncer à cette menace.
    [breaks] { worse-result } : { side } coupe cet alignement dans la colonne { $reply }.
   *[none] { worse-result }.
}
open-lines = { $count ->
    [one] { $count } alignement
   *[other] { $count } alignements
}
coach-gift = La colonne { $played } offre à { opponent } la case du dessus, qui est sur { open-lines } que { opponent } peut encore compléter.
coach-breaks = La colonne { $good } coupe { $line }, où il ne manque que deux pions à { opponent }.
coach-most-lines = Un pion dans la colonne { $good } est sur { open-lines } que { side } peut encore compléter, et aucun ne fait mieux.
coach-more-lines = Un pion dans la colonne { $good } est sur { open-lines } que { side } peut encore compléter, contre seulement { $fewer } dans la colonne { $played }.
coach-own-row = La colonne { $good } prend une case de la rangée { $row }, l’une de celles où une menace de { side } finit en général par gagner.
coach-waits = La colonne { $good } est un coup d’attente : la case qu’elle ouvre n’est que sur { open-lines } pour { opponent }.
coach-opening = L’ouverture est une lutte pour les cases qui sont sur le plus d’alignements.
coach-opening-learned = Ici, cette règle ne trouve pas la colonne { $good }, qu’il faut apprendre.
coach-opening-kept = { $count ->
    [one] Seule la colonne { $columns } garde { $wins ->
        [yes] le gain.
       *[no] la nulle.
    }
   *[other] Les colonnes { $columns } gardent { $wins ->
        [yes] le gain.
       *[no] la nulle.
    }
}
coach-opening-slower = { $wins ->
    [yes] La colonne { $good } aurait gagné plus tôt.
   *[no] La colonne { $good } aurait résisté plus longtemps.
}
coach-opening-lost = Avec un jeu parfait, { opponent } gagne contre tout coup, mais la colonne { $good } résiste le plus longtemps.
coach-opening-outcome = Avec le meilleur jeu, la colonne { $good } mène à une { verdict }.
coach-estimate = C’est une règle empirique, que l’estimation confirme. Ce n’est pas une preuve.
coach-expected-threat = L’estimation prévoit qu’après la colonne { $first }, { side } construit { $line }, pour une menace en { $cell }.
coach-expected-row = Cette case revient à { side } si la colonne { $column } se remplit en dernier.
coach-expected-none = Après la colonne { $good }, aucune menace de ce genre n’est attendue.
idea-win = Vous pouvez aligner { length } pions maintenant.
idea-block = { opponent } menace d’aligner { length } pions.
idea-cell-above = Attention à la case que votre pion ouvre à { opponent }.
idea-double-threat-allowed = { opponent } est à un coup d’une double menace.
idea-defence = { opponent } menace de forcer le gain : empêchez-le maintenant.
idea-break-line = Coupez un alignement de { opponent } avant qu’il ne soit trop tard.
idea-keep-threat = Gardez votre menace : laissez vide la case du dessous.
idea-break-pair = Gênez un alignement que { opponent } a commencé.
idea-most-lines = Prenez la case qui est sur le plus d’alignements que vous pouvez encore compléter.
idea-own-row = Prenez une case dans l’une des rangées qui vous reviennent quand la grille se remplit.
idea-theory = Aucune règle empirique ne trouve ce coup : il faut l’apprendre.
idea-expected-threat = Selon l’estimation, vous pouvez viser une menace durable.
idea-winning-line = Cherchez un alignement que vous pouvez construire, et qui est difficile à parer.
idea-two-threats = { opponent } a deux menaces, et vous ne pouvez en parer qu’une.
idea-no-safe-move = Chaque case libre est sous une menace de { opponent }.
idea-danger-attack = { opponent } peut forcer le gain par une série de menaces. Faites-la durer le plus possible.
idea-danger-threat = { opponent } a une position gagnante, grâce à une menace qui décidera de la partie plus tard. Cherchez-la, et résistez.
idea-spare-moves = La menace décisive est sur la grille : comptez qui épuise ses coups d’attente.
idea-tactic-allowed = Attention aux menaces que { opponent } pourrait enchaîner.
idea-threat-allowed = Attention à la menace durable que { opponent } pourrait obtenir.
idea-double-threat = Créez deux menaces à la fois.
idea-stacked-threats = Forcez le passage jusqu’à deux menaces, l’une sur l’autre.
idea-forcing-sequence = Une série de menaces mène à une double menace.
idea-attack = Attaquez : à chaque coup, créez une menace ou préparez-en une.
idea-undercut = Obtenez une menace sous l’une de celles de { opponent }.
idea-odd-threat = Visez une menace sur une rangée impaire.
idea-even-threat = Visez une menace sur une rangée paire.
idea-zugzwang = Visez une menace sous laquelle { opponent } devra jouer.
idea-combination = Visez deux menaces qui agissent ensemble.
idea-lasting-threat = Utilisez une menace sous laquelle { opponent } ne peut pas jouer.
idea-counter-threat = Une menace de votre part tient la nulle.
unexplained-none-found = Aucune raison simple n’a été trouvée.
unexplained-out-of-limits = Aucune raison n’a été trouvée dans les limites fixées.
unexplained-not-better = Le moteur ne préfère pas ce coup.
unexplained-illegal = La colonne { $column } ne peut pas être jouée.
plain-missed-win = { $moves ->
    [one] { side } pouvait gagner tout de suite.
   *[other] { side } avait un gain forcé en { $moves } coups au plus.
}
plain-scores-lower = Il est prouvé qu’un autre coup est meilleur.
plain-pop-completes = Cette sortie complète une ligne de { side }.
plain-loses-to-pop = { side } gagne maintenant en sortant un pion de la colonne { $column }.
plain-loses-to-drop = { side } gagne maintenant dans la colonne { $column }.
plain-forced-win = { side } peut maintenant forcer le gain en { moves } au plus.
