### Model-made, from ../en/site-engine.ftl.

site-no-memory = Al navegador no le sobra memoria para el motor.
site-bad-link = No se puede abrir este enlace: { $cause }.
site-opening-summary = { $rule ->
    [pie] Un jugador coloca la primera ficha, y el otro elige color.
    [swap] Un jugador coloca tres fichas, y el otro elige color.
   *[none] Cada jugador conserva su color.
}
site-size-too-small = Un tablero necesita al menos 4 columnas y 4 filas.
site-size-too-large = Este tablero es demasiado grande. Entre los mayores están 18 × 6, 14 × 8 y 11 × 10.
site-size-connect = Una línea tiene de 3 a 8 fichas.
site-size-line-too-long = Una línea de { length } no cabe en este tablero.
site-size-malformed = Escribe un número entero en cada campo.
site-disc-floats = La ficha de { $cell } flota: la casilla de debajo está vacía.
site-counts-impossible = El número de fichas es imposible: { $red } de { -red } contra { $yellow } de { -yellow }.
site-two-winners = Los dos bandos tienen { length } en raya.
site-played-on = { side } tiene { length } en raya, pero el otro bando jugó después.
site-summary-won = Ganaste contra { $player }
site-summary-lost = Perdiste contra { $player }
site-summary-drawn = Tablas contra { $player }
site-summary-unfinished = Sin terminar contra { $player }
site-summary-discs = { $count ->
    [one] { $count } ficha
   *[other] { $count } fichas
}
site-summary-variations = { $count ->
    [one] { $count } variante
   *[other] { $count } variantes
}
site-not-solved-yet = Aún sin resolver
site-column-label = { $result ->
    [win] gana
    [draw] tablas
    [loss] pierde
    [draw-or-better] ≥ tablas
    [draw-or-worse] ≤ tablas
   *[unknown] ?
}
site-column-estimate = ~{ $percent }
site-bound-and-estimate = { $proved }. { $estimated }
site-column-sign = { $result ->
    [win] G
    [draw] T
    [loss] P
    [draw-or-better] ≥T
    [draw-or-worse] ≤T
   *[unknown] ?
}
site-mistakes = { $count ->
    [one] { $count } error
   *[other] { $count } errores
}
site-moves-judged = Juzgado: { $judged } de { moves }
site-mistakes-explained = Explicado: { $explained } de { site-mistakes }
site-moves-estimated = Estimado: { moves }
site-moves-only-estimated = No ha dado tiempo a juzgar { moves }. Lo que se dice ahí es una estimación.
site-moves-unjudged = No ha dado tiempo a juzgar { moves }. No se supone nada.
site-mistakes-unexplained = No ha dado tiempo a explicar { site-mistakes }. No se supone nada.
site-not-judged-yet = { $name }: aún sin juzgar.
site-no-puzzle = Esta posición no es un problema
site-no-puzzle-reason = Un problema necesita una sola columna correcta, un motivo que el entrenador pueda dar y una posición que se resuelva rápido.
site-no-new-puzzle = No se ha encontrado ningún problema nuevo de este tipo. Elige otro tema u otra dificultad.
site-setting-puzzle = Preparando el problema
site-no-such-difficulty = No existe la dificultad «{ $name }».
site-no-such-theme = No existe el tema «{ $name }».
site-theme-name = { $theme ->
    [win] victoria
    [block] bloqueo
    [double_threat] doble amenaza
    [stacked_threats] amenazas superpuestas
    [forcing_sequence] secuencia forzante
    [attack] ataque
    [defence] defensa
    [early_block] bloqueo temprano
    [undercut] amenaza por debajo
    [odd_threat] amenaza impar
    [even_threat] amenaza par
    [zugzwang] zugzwang
    [spare_moves] jugadas de espera
    [combination] combinación
    [lasting_threat] amenaza duradera
   *[counter_threat] contraamenaza
}
site-theme-title = { $theme ->
    [win] Victoria
    [block] Bloqueo
    [double_threat] Doble amenaza
    [stacked_threats] Amenazas superpuestas
    [forcing_sequence] Secuencia forzante
    [attack] Ataque
    [defence] Defensa
    [early_block] Bloqueo temprano
    [undercut] Amenaza por debajo
    [odd_threat] Amenaza impar
    [even_threat] Amenaza par
    [zugzwang] Zugzwang
    [spare_moves] Jugadas de espera
    [combination] Combinación
    [lasting_threat] Amenaza duradera
   *[counter_threat] Contraamenaza
}
site-theme-summary = { $theme ->
    [win] Completa una línea con una ficha.
    [block] Para una línea que se completaría a continuación.
    [double_threat] Amenaza ganar en dos columnas a la vez.
    [stacked_threats] Ábrete paso hasta dos amenazas, una encima de otra.
    [forcing_sequence] Amenaza ganar con cada jugada, hasta que un bloqueo no baste.
    [attack] Gana en pocas jugadas, una de ellas tranquila.
    [defence] Para una serie de jugadas forzantes antes de que empiece.
    [early_block] Corta ahora una línea que decidiría la partida mucho después.
    [undercut] Crea una amenaza por debajo de la del rival, para que la tuya llegue antes.
    [odd_threat] Como primer jugador, crea una amenaza en una fila impar, y espera.
    [even_threat] Como segundo jugador, crea una amenaza en una fila par, y espera.
    [zugzwang] Crea una amenaza bajo la que el rival tenga que jugar.
    [spare_moves] Sé el bando que no se queda sin jugadas seguras.
    [combination] Crea una amenaza que gane junto con otra.
    [lasting_threat] Mantén al rival fuera de una columna, y gana en otra.
   *[counter_threat] Salva las tablas con una amenaza propia.
}
