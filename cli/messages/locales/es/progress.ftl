### Model-made, from ../en/progress.ftl.

rating = { $provisional ->
    [yes] { $rating }?
   *[no] { $rating }
}
rating-change = Tu puntuación es ahora { $rating } ({ $change }).
progress-games = { $count ->
    [0] Aún no hay partidas puntuadas. Termina una contra el ordenador, sin pistas y sin deshacer.
    [one] Tras { $count } partida puntuada, más o menos como el nivel { $level }.
   *[other] Tras { $count } partidas puntuadas, más o menos como el nivel { $level }.
}
progress-puzzles = { $count ->
    [0] Aún ningún problema.
    [one] Tras { $count } problema.
   *[other] Tras { $count } problemas.
}
progress-no-mistakes = Revisa una partida contra el ordenador, y aquí se contarán tus tipos de error.
weakness = { $theme ->
    [openings] La apertura
    [win] No ver una victoria en una
    [block] No ver un bloqueo
    [defence] No parar un ataque a tiempo
    [double_threat] No ver una doble amenaza
    [stacked_threats] Amenazas superpuestas
    [forcing_sequence] Secuencias forzantes
    [attack] Ataques directos
    [undercut] Amenazas por debajo de otra
    [odd_threat] Amenazas en filas impares
    [even_threat] Amenazas en filas pares
    [zugzwang] Quedarse sin jugadas seguras
    [spare_moves] Abrir la casilla equivocada, y jugadas de espera
    [combination] Dos amenazas que se complementan
    [counter_threat] Amenazas que salvan las tablas
   *[other] Amenazas duraderas
}
progress-weakness = { $count ->
    [one] { weakness }: una vez
   *[other] { weakness }: { $count } veces
}
openings-counts = Posiciones vistas: { $seen } de { $all }. Pendientes: { $due }.
openings-new = Una posición nueva
openings-told = Haz la jugada marcada
openings-line-done = Línea terminada
openings-all-done = Listo por ahora
openings-done = { $more ->
    [yes] No queda nada pendiente. Vuelve más tarde, o sigue con posiciones nuevas.
   *[no] Has visto todas las posiciones, y no queda nada pendiente. Vuelve más tarde.
}
openings-play = El repertorio juega la columna { $answer }.
openings-other = { $was_lost ->
    [yes] La columna { $column } no es la jugada.
   *[no] { $keeps ->
        [yes] La columna { $column } también conserva el resultado: { verdict }.
       *[no] La columna { $column } acaba en { verdict }.
    }
}
openings-trap = El juego perfecto de { opponent } gana contra cualquier jugada. Tras esta, dejan escapar la victoria { $wrong } de las respuestas.
openings-rule = Desde aquí basta una regla práctica contra las respuestas habituales, hasta la undécima ficha: { $rule ->
    [follow_up] juega encima de la última ficha del rival.
    [centre] juega tan cerca del centro como haya sitio.
   *[most_lines] ocupa la casilla que esté en más líneas que aún puedas completar.
} Una victoria en una o dos jugadas, o un bloqueo, va antes.
openings-replies = Responde { side }. El repertorio cubre la jugada más fuerte, y las que suele hacer un modelo de jugadores medios.
openings-outside = El repertorio termina antes de esta posición.
openings-role = { $own ->
    [yes] Juega esta
   *[no] Un { $percent } % aprox.
}
