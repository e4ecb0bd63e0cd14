### Model-made, from ../en/site-formats.ftl.

site-remark-at-line = Zeile { $line }: { $text }.
site-unreachable = { $text } Sie lässt sich trotzdem analysieren.
site-guessed-order = Ein Brett zeigt die Zugfolge nicht, daher sind die Züge nur eine von mehreren, die dorthin führen können.
site-more-refused = { $count ->
    [one] { $count } weitere Stellung konnte nicht gelesen werden.
   *[other] { $count } weitere Stellungen konnten nicht gelesen werden.
}
site-too-many-positions = Nur die ersten { $count } Stellungen werden gelesen.
site-remedy-size = Das Brett ist { $size }
site-remedy-to-move = { side } ist am Zug
site-remedy-moves = Jede Ziffer ist ein Zug, jede Zeile eine Stellung
site-remedy-scored = Die letzte Zahl ist eine Bewertung
site-remedy-columns = Jede Zahl ist ein Zug
site-remedy-grid = Es ist das Bild eines Bretts
site-remedy-json = Es ist JSON
site-remedy-csv = Es ist eine Tabelle
site-remedy-by-rows = Die Felder stehen Reihe für Reihe
site-remedy-by-columns = Die Felder stehen Spalte für Spalte
site-remedy-top-first = Die oberste Reihe kommt zuerst
site-remedy-bottom-first = Die unterste Reihe kommt zuerst
site-remedy-from-zero = Spalten zählen ab 0
site-remedy-from-one = Spalten zählen ab 1
site-remedy-one-game = Alles ist eine Partie
site-remedy-several-games = Das sind mehrere Partien
site-remedy-newest-first = Der neueste Zug kommt zuerst
site-remedy-oldest-first = Der älteste Zug kommt zuerst
