### Model-made, from ../en/site-screen-review.ftl.

site-review-title = Revisión de la partida
site-review-at-start = Antes de la primera jugada
site-review-move = Jugada { $number }
site-review-begun = Revisando la partida.
site-review-ready = La revisión está lista.
site-review-graph = Curso de la partida
site-review-judgement = { $judgement ->
    [best] La mejor
    [slower] Imprecisa
    [blunder] Error grave
    [unknown] Sin juzgar
    [estimated] Estimada
    [swing] Dudosa
   *[none] Juzgando…
}
site-review-played = jugada
site-review-better = mejor
site-review-seeking-turn = Buscando el momento decisivo…
site-review-look-again = Volver a mirar
site-review-weighted = ponderada
site-review-weighted-help = Los errores graves pesan más
site-review-lessons = Lecciones
site-review-seeking-lessons = Buscando lecciones…
site-review-previous = Jugada anterior
site-review-next = Jugada siguiente
site-review-next-mistake = Otro error
site-review-practise = Practicar
site-review-line = La línea
site-review-line-start = Inicio de la línea
site-review-line-back = Atrás en la línea
site-review-line-forward = Adelante en la línea
site-review-line-end = Final de la línea
site-review-key-moves = Jugada anterior, jugada siguiente
site-review-key-ends = Inicio, final
site-review-key-mistakes = Error anterior, error siguiente
site-review-key-line = Recorrer la línea de un error
site-review-key-line-ends = Inicio, final de esa línea
site-review-key-retry = Reintentar la jugada, o practicar
site-review-key-result = Ver cómo acabó la partida
site-review-key-leave = Volver a la revisión
site-review-no-game = No hay ninguna partida en este enlace
site-review-choose = Elegir una partida
site-review-welcome = Descubre dónde se decidió una partida
site-review-welcome-text = El entrenador compara cada jugada con el juego perfecto, muestra sus motivos en el tablero y te deja reintentar tus errores.
site-review-last = Revisar tu última partida
site-review-example = Revisar este ejemplo
site-review-elsewhere = Para revisar una partida de otro sitio, ábrela en el { $element }.
site-review-elsewhere-link = tablero de análisis
site-retry-place = Error { $place } de { $count }
site-retry-another = Prueba otra jugada
site-retry-better = Encuentra una jugada mejor
site-retry-played = En la partida se jugó: { move-name }
site-retry-best = ¡La mejor jugada!
site-retry-holds = Eso conserva el resultado
site-retry-slower = Hay una jugada mejor
site-retry-looks-good = Eso parece correcto
site-retry-looks-worse = Otra jugada parece mejor
site-retry-beats-played = Mejor que en la partida
site-retry-unknown = No demostrado
site-retry-next = Siguiente
site-retry-done = Listo
