### Model-made, from ../en/review.ftl.

judgement = { $judgement ->
    [best] la mejor
    [slower] imprecisa
    [blunder] error grave
   *[unknown] sin juzgar
}
review-move = { $does ->
    [pop] Jugada { $number }, extracción de { side } en la columna { $column }
    [draw] Jugada { $number }, petición de tablas de { side }
   *[drop] Jugada { $number }, { side } en la columna { $column }
}
review-headline = { $name }: { judgement }. { $outlook }.
review-draws-at-least = { side } hace al menos tablas
review-not-solved = Sin resolver
review-length = { moves }. { $state }.
percent = { $percent } %
change-win-to-draw = una victoria en tablas
change-win-to-draw-or-worse = una victoria en tablas o algo peor
change-win-to-loss = una victoria en derrota
change-draw-to-loss = unas tablas en derrota
change-draw-or-better-to-loss = unas tablas o algo mejor en derrota
cost-blunder = Esto convierte { $change }.
cost-later-win = Esto sigue ganando, pero más tarde.
cost-longer-win = { $moves ->
    [one] Esto sigue ganando, pero necesita { $moves } jugada más, cuando la mejor { best-move-needs }.
   *[other] Esto sigue ganando, pero necesita { $moves } jugadas más, cuando la mejor { best-move-needs }.
}
best-move-needs = { $best ->
    [0] gana de inmediato
   *[other] necesita { $best }
}
cost-sooner-loss = La partida estaba perdida, pero esto pierde antes.
cost-sooner-loss-by = La partida estaba perdida, pero esto pierde { moves } antes.
cost-unknown = No es la mejor, pero no se sabe si cambia el resultado.
cost-estimated = Según la estimación, las opciones de { side } caen del { $before } % al { $after } %.
cost-estimated-loss = Esto pierde, cuando { side } tenía un { $before } % estimado.
review-looks-better = La columna { $column } parece mejor.
review-swings = { $count ->
    [one] Según la estimación, las opciones dieron un vuelco en la jugada { $numbers }.
   *[other] Según la estimación, las opciones dieron un vuelco en las jugadas { $numbers }.
}
review-reason-pending = Buscando el motivo.
review-better = Era mejor { $chosen }.
review-repeats = { $count ->
    [one] Se repite en la jugada { $numbers }.
   *[other] Se repite en las jugadas { $numbers }.
}
turning-point = La partida se decidió en la jugada { $number }: { side } jugó { $chosen }, y convirtió { $change }.
turning-point-unknown = No se sabe dónde se decidió la partida.
turning-point-none = Ninguna jugada cambió el resultado.
lessons = { $count ->
    [0] Sin lecciones: no se ha encontrado ningún error.
    [one] Lección:
   *[other] Lecciones:
}
lessons-for-side = { $count ->
    [0] Sin lecciones para { side }: no se ha encontrado ningún error.
    [one] Lección para { side }:
   *[other] Lecciones para { side }:
}
lesson-blunder = { $name }: convirtió { $change }.
lesson-slower-win = { $name }: retrasó la victoria.
lesson-quicker-loss = { $name }: adelantó la derrota.
lesson-loses = { $name }: pierde la partida.
lesson-swing = { $name }: parece un error.
lesson-not-best = { $name }: no fue la mejor.
try-longest-defence = { $chosen } es la defensa más larga.
try-shorter-defence = { $chosen } no es la defensa más larga.
try-best = { $chosen } conserva el resultado, y no hay jugada mejor.
try-holds = { $chosen } conserva el resultado.
try-fails = { $chosen } no conserva el resultado.
try-looks-good = { $chosen } parece tan buena como cualquiera.
try-looks-worse = { $chosen } no parece la mejor.
try-beats-played = { $chosen } es mejor que la jugada de la partida, y está demostrado. No se sabe si conserva el resultado.
try-unknown = No se ha podido demostrar a tiempo si { $chosen } conserva el resultado.
walkthrough-place = { $kind ->
    [better] Línea mejor, { $step } de { $steps }
    [expected] Línea prevista, { $step } de { $steps }
   *[played] Línea, { $step } de { $steps }
}
walkthrough-start = { walkthrough-place }: antes de la jugada.
walkthrough-move = { walkthrough-place }: { side } { $column }.
walkthrough-filling = { walkthrough-place }: { $filling }.
walkthrough-discs = { $count ->
    [0] { $discs } fichas más
   *[other] { $discs } fichas llenan { columns }
}
walkthrough-skipped = ({ $filling })
walkthrough-threat = { side } amenaza ahora en { $cell }.
walkthrough-no-safe-move = { side } se queda sin jugadas seguras.
walkthrough-cut-short = Se acabó el tiempo antes de encontrar el resto.
walkthrough-line = { $kind ->
    [better] La línea mejor: { $line }.
    [expected] La línea prevista: { $line }.
   *[played] La línea: { $line }.
}
