### Model-made, from ../en/game.ftl.

player-you = Tú
player-human = Persona
player-rated = Elo { $rating }
player-level = Nivel { $level }
levels-legend = Nivel: el { $weakest } es descuidado y el { $strongest }, el más fuerte
player-perfect = Perfecto
player-greedy = Voraz
player-random = Al azar
player-program = Programa
your-move = Te toca
you-have-won = ¡Has ganado!
you-have-lost = Has perdido
thinking = { $player } está pensando
to-move = Juega { side }
has-won = Ha ganado { side }
drawn = La partida acaba en tablas
wins = Gana { side }
wins-in = { side } gana en { moves }
draw-with-best-play = Tablas con el mejor juego
can-draw = { side } consigue al menos tablas
not-solved-in-time = Sin resolver a tiempo
estimated = Un { $percent } % estimado para { side }
about-percent = ~{ $percent } %
expected-line = Línea prevista: { $line }…
opening-place = { $left ->
    [one] Coloca { $left } ficha de apertura
   *[other] Coloca { $left } fichas de apertura
}
opening-choose = Elige tu color
opening-place-advice = Después el rival elige color, así que deja la posición igualada.
opening-choose-advice = Mueve para seguir con { side }, o cambia para llevar { opponent }.
swapped-you = Se han cambiado los colores: ahora juegas con { side }.
swapped = Se han cambiado los colores: quien abrió juega ahora con { side }.
opening-rule = { $rule ->
    [pie] Regla del pastel
    [swap] Apertura swap
   *[none] Libre
}
preset = { $name ->
    [five-in-a-row] Cinco
   *[other] { $name }
}
goal = Haz { length } en raya: en horizontal, vertical o diagonal.
goal-popout = Haz { length } en raya. También puedes sacar una ficha tuya de la fila de abajo.
goal-cylinder = Haz { length } en raya. Los bordes izquierdo y derecho se unen, así que una línea puede dar la vuelta.
rules-name = { $rules ->
    [popout] PopOut
    [cylinder] Cilindro
   *[standard] Normales
}
goal-across = Haz { length } en raya: solo cabe en horizontal.
goal-up = Haz { length } en raya: solo cabe en vertical.
played = { side } juega en { $cell }.
played-pop = { side } saca una ficha de la columna { $column }.
played-draw = { side } pide tablas.
forfeit = { side } pierde la partida: { $reason }
resigned = { side } ha abandonado.
out-of-time = A { side } se le ha acabado el tiempo.
agreed-draw = Los jugadores han acordado tablas.
place = Tras la jugada { $ply } de { $moves }.
retry = Otra vez la jugada { $number }: prueba otra columna con { side }.
retry-checking = Comprobando la jugada.
hint-waiting = Buscando una buena jugada.
hint-no-idea = No se ha encontrado ninguna idea sencilla.
hint-column = Prueba { $chosen }.
hint-nothing-proved = El resultado aún no está demostrado.
hint-not-proved = Parece la mejor, pero no está demostrado.
line-name = { $line ->
    [0] Línea principal
   *[other] Variante { $line }
}
line-shown = { $line ->
    [0] Esta es la línea principal.
   *[other] Esta es la variante { $line }.
}
line-joined = { $line ->
    [0] Esta es de nuevo la línea principal.
   *[other] Esta es de nuevo la variante { $line }.
}
line-began = Aquí empieza la variante { $line }.
line-replaced = Las jugadas deshechas son ahora la variante { $line }.
line-promoted = Esta es ahora la línea principal. La anterior es la variante { $line }.
game-over = La partida ha terminado.
column-full = La columna { $column } está llena.
no-own-disc = Solo puedes sacar una ficha tuya, y la columna { $column } no tiene ninguna abajo.
board-not-full = Solo se pueden pedir tablas con el tablero lleno.
nothing-to-undo = No hay ninguna jugada que deshacer.
nothing-to-redo = No hay ninguna jugada que rehacer.
nothing-to-review = Aún no hay ninguna jugada que revisar.
no-line = Solo los errores tienen una línea que recorrer.
computers-turn = Le toca al ordenador.
not-computers-turn = No le toca al ordenador.
no-swap = Solo quien responde a una apertura del pastel o swap puede cambiar, en lugar de esa jugada.
no-branch = No hay ninguna rama de la que salir.
no-such-variation = No existe la variante { $line }.
already-main-line = Esta ya es la línea principal.
too-many-variations = Una partida guarda como mucho { $count } variantes: empieza otra.
caption-connect = { $connect } en raya
caption-pair = { $first }. { $second }
label-verdict-in = { verdict } en { $moves }
label-unknown = desconocido
label-estimate = estimación
disc = { $side ->
    [red] { -red-disc }
   *[yellow] { -yellow-disc }
}
column-discs = { $count ->
    [0] La columna { $column } está vacía.
   *[other] Columna { $column }, desde abajo: { $discs }.
}
part-of = { $part } de { $whole }
forecast-in = en { $moves }
panel-moves = Jugadas
panel-accuracy = Precisión
window-help = Teclas
option-opponent = Rival
option-computer = Ordenador
option-rules = Reglas
option-preset = Tablero
option-opening = Apertura
option-columns = Columnas
option-rows = Filas
option-connect = En raya
