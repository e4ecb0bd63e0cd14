### Model-made, from ../en/site-formats.ftl.

site-remark-at-line = Línea { $line }: { $text }.
site-unreachable = { $text } Aun así se puede analizar.
site-guessed-order = Un tablero no muestra el orden de juego, así que estas jugadas son solo un orden que lleva a él.
site-more-refused = { $count ->
    [one] No se ha podido leer { $count } posición más.
   *[other] No se han podido leer { $count } posiciones más.
}
site-too-many-positions = Solo se leen las primeras { $count } posiciones.
site-remedy-size = El tablero es de { $size }
site-remedy-to-move = Juega { side }
site-remedy-moves = Cada cifra es una jugada, y cada línea una posición
site-remedy-scored = El último número es una puntuación
site-remedy-columns = Cada número es una jugada
site-remedy-grid = Es el dibujo de un tablero
site-remedy-json = Es JSON
site-remedy-csv = Es una tabla
site-remedy-by-rows = Las casillas van por filas
site-remedy-by-columns = Las casillas van por columnas
site-remedy-top-first = La fila de arriba va primero
site-remedy-bottom-first = La fila de abajo va primero
site-remedy-from-zero = Las columnas se cuentan desde 0
site-remedy-from-one = Las columnas se cuentan desde 1
site-remedy-one-game = Es una sola partida
site-remedy-several-games = Son varias partidas
site-remedy-newest-first = La jugada más reciente va primero
site-remedy-oldest-first = La jugada más antigua va primero
