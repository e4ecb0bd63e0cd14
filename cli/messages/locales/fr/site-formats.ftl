### Model-made, from ../en/site-formats.ftl.

site-remark-at-line = Ligne { $line } : { $text }.
site-unreachable = { $text } Elle peut quand même être analysée.
site-guessed-order = Une grille ne montre pas l’ordre des coups : ceux-ci ne sont qu’un ordre possible pour y arriver.
site-more-refused = { $count ->
    [one] { $count } autre position n’a pas pu être lue.
   *[other] { $count } autres positions n’ont pas pu être lues.
}
site-too-many-positions = Seules les { $count } premières positions sont lues.
site-remedy-size = La grille fait { $size }
site-remedy-to-move = C’est à { side } de jouer
site-remedy-moves = Chaque chiffre est un coup, chaque ligne une position
site-remedy-scored = Le dernier nombre est un score
site-remedy-columns = Chaque nombre est un coup
site-remedy-grid = C’est le dessin d’une grille
site-remedy-json = C’est du JSON
site-remedy-csv = C’est un tableau
site-remedy-by-rows = Les cases vont rangée par rangée
site-remedy-by-columns = Les cases vont colonne par colonne
site-remedy-top-first = La rangée du haut vient en premier
site-remedy-bottom-first = La rangée du bas vient en premier
site-remedy-from-zero = Les colonnes comptent à partir de 0
site-remedy-from-one = Les colonnes comptent à partir de 1
site-remedy-one-game = C’est une seule partie
site-remedy-several-games = Ce sont plusieurs parties
site-remedy-newest-first = Le coup le plus récent vient en premier
site-remedy-oldest-first = Le coup le plus ancien vient en premier
