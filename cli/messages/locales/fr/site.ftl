### Model-made, from ../en/site.ftl.

site-name = Connect4
site-title = { $title } · { site-name }
site-description = Jouez au Puissance 4, analysez et apprenez. Sans compte, et même hors ligne.
site-screen = { $screen ->
    [play] Jouer
    [friend] Jouer avec un ami
    [analyse] Analyse
    [review] Bilan
    [puzzles] Problèmes
    [lessons] Leçons
    [openings] Ouvertures
    [progress] Progrès
   *[none] Introuvable
}
site-daily = Problème du jour
site-adaptive = Adaptatif
site-adaptive-summary = Il joue à votre classement, et le suit de partie en partie.
site-screens = Écrans
site-install = Installer comme application
site-theme = { $theme ->
    [dark] Thème : sombre
    [light] Thème : clair
   *[system] Thème : système
}
site-notices = Avis
site-announcements = Annonces
site-coach = Entraîneur
site-loading = Chargement
site-in-a-row = { $connect } à aligner
site-analyse = Analyser
site-close = Fermer
site-delete = Supprimer
site-dismiss = Masquer
site-done = Terminé
site-download = Télécharger
site-hint = Indice
site-new-game = Nouvelle partie
site-past-games = Parties passées
site-play = Jouer
site-play-a-game = Jouer une partie
site-play-a-friend = Jouer avec un ami
site-play-on = Continuer
site-redo = Rétablir
site-reload = Recharger
site-rematch = Revanche
site-review = Bilan
site-share = Partager
site-show = Montrer
site-skip = Passer
site-swap = Échanger
site-try-again = Réessayer
site-try-now = Essayer maintenant
site-undo = Annuler
site-update = Mettre à jour
site-fewer = { $label } : moins
site-more = { $label } : plus
site-no-page = Cette page n’existe pas
site-no-page-advice = L’adresse est peut-être tronquée ou mal saisie.
site-crash = Un problème est survenu
site-crash-unknown = Cet écran n’a pas pu être affiché.
site-screen-failed = Cet écran n’a pas pu être téléchargé
site-check-connection = Vérifiez votre connexion.
site-start-failed = Le jeu n’a pas pu être chargé
site-start-failed-advice = Un nouvel essai va suivre. Vérifiez votre connexion, et que votre navigateur est à jour.
site-game-failed = Le jeu a planté, et doit être rechargé.
site-part-not-downloaded = Cette partie du site n’a pas pu être téléchargée. Vérifiez votre connexion.
site-part-not-loaded = Cette partie du site n’a pas pu être chargée. Vérifiez votre connexion.
site-book-failed = La bibliothèque d’ouvertures n’a pas pu être téléchargée, donc les premiers coups sont plus longs à calculer. Un nouvel essai va suivre.
site-network-failed = L’évaluation apprise n’a pas pu être téléchargée, donc il n’y a ni estimations ni problèmes. Un nouvel essai va suivre.
site-worker-failed = L’ordinateur ne peut pas réfléchir pour l’instant, et va réessayer. { $cause }
site-worker-not-downloaded = Une partie n’a pas pu être téléchargée.
site-download-failed = Le téléchargement du jeu a échoué : { $cause }.
site-download-stalled = Le téléchargement du jeu a pris trop de temps.
site-download-status = le serveur a répondu { $status }
site-download-page = le serveur a envoyé une page web à la place
site-update-ready = Une nouvelle version de { site-name } est prête.
site-board = Grille de { $width } colonnes sur { $height } rangées
site-cells = Cases de la grille
site-cell-content = { $side ->
    [none] vide
   *[other] { disc }
}
site-cell = Colonne { $column }, rangée { $row } : { site-cell-content }
site-column = { $count ->
    [0] Colonne { $column } : vide.
   *[other] { column-discs }
}
site-column-full = Pleine.
site-column-last-move = Dernier coup.
site-column-winning = Pion gagnant en rangée { $row }.
site-column-hinted = Conseillée.
site-play-move = Jouer { move-name }
site-pop = Sortir de la colonne { $column }
site-take-draw = Demander la nulle
site-tap-again = Touchez encore la colonne { $column }
site-key = { $key ->
    [Enter] Entrée
    [Space] Espace
    [Home] Début
    [End] Fin
    [Delete] Suppr
    [Esc] Échap
   *[other] { $key }
}
site-key-digits = Lâcher un pion. Sur une grille large, tapez les deux chiffres, ou un seul et Entrée
site-key-try = Essayer une colonne
site-key-aim = Viser
site-key-pop = En PopOut, sortir votre pion là où vous visez
site-key-drop = Lâcher là où vous visez
site-key-aim-and-drop = Viser, et lâcher
site-key-undo = Annuler, rétablir
site-key-hint = Indice : d’abord l’idée, puis la colonne
site-key-swap = Échanger les couleurs, après une ouverture du gâteau ou swap
site-key-review = Faire le bilan de la partie
site-key-analyse = Analyser la position
site-key-list = Afficher les touches
site-review-offer = Où la partie a-t-elle basculé ?
site-review-offer-text = L’entraîneur reprend chaque coup, montre ses raisons sur la grille, et vous laisse réessayer.
site-review-this-game = Bilan de cette partie
site-works-offline = Fonctionne hors ligne
site-score = Score
site-score-draws = Nulles
site-score-wins = , { disc }, victoires
site-friend = Ami
site-red-first = { -red }, commence
site-your-colour = Votre couleur
site-keep-position = Garder la position
site-start-game = Commencer
site-name-of = Nom de { side }
site-name-to-move = À { $name } de jouer
site-name-has-won = { $name } a gagné
site-clock = Pendule : minutes + secondes par coup
site-no-clock = Sans
site-time-left = Temps de { side }
site-settings = Réglages
site-your-name = Votre nom
site-language = Langue
site-language-of-browser = Celle du navigateur
site-translations = Les traductions de l’anglais ont été faites par un modèle de langage.
site-first-discs = Pions du premier joueur
site-second-discs = Pions du second joueur
site-colour = { $colour ->
    [black] Noir
    [green] Vert
    [purple] Violet
    [yellow] Jaune
    [white] Blanc
    [pink] Rose
    [grey] Gris
   *[red] Rouge
}
site-confirm = Toucher deux fois pour jouer
site-confirm-when = { $when ->
    [never] Jamais
    [always] Toujours
   *[narrow] Colonnes étroites
}
site-sounds = Sons
site-share-link = Lien
site-share-position = Position
site-share-emoji = Grille en émojis
site-copy = Copier
site-copy-field = { $field ->
    [emoji] Copier la grille en émojis
    [link] Copier le lien
   *[position] Copier la position
}
site-copied = { $field ->
    [emoji] Grille en émojis copiée.
    [link] Lien copié.
   *[position] Position copiée.
}
site-copy-refused = Ce navigateur ne laisse pas le site copier. Le texte est sélectionné pour que vous le copiiez.
site-downloaded = Téléchargé sous le nom { $name }.
site-png-failed = Ce navigateur n’a pas pu créer de PNG. Essayez le SVG.
site-saved-game-advice = Une partie enregistrée s’ouvre ici, et dans le terminal avec { $element }.
site-send-link = Envoyer le lien
site-picture = L’image de la position
site-number-moves = Numéroter les coups
site-saved-game = Partie enregistrée
