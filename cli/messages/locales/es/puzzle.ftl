### Model-made, from ../en/puzzle.ftl.

puzzle-goal = { $wins ->
    [yes] { side } juega y gana
   *[no] { side } juega y hace tablas
}
puzzle-none-left = No hay más problemas
puzzle-seeking = Buscando un problema
puzzle-judging = Comprobando tu jugada
puzzle-refuted = Esa no
puzzle-well-done = ¡Muy bien!
puzzle-find-win = Solo una columna gana, en { moves }.
puzzle-find-draw = Solo una columna salva las tablas.
puzzle-blunder = En la partida, la columna { $column } fue aquí un error grave.
puzzle-hint = Juega en la columna { $column }.
puzzle-right = La columna { $column } es la correcta.
puzzle-defence = { side } responde en la columna { $reply }.
puzzle-can-win = Puedes ganar en { moves }.
puzzle-only-draws = La columna { $column } solo hace tablas: { side } aguanta con la columna { $reply }.
puzzle-loses = { $moves ->
    [1] La columna { $column } pierde: { side } gana de inmediato en la columna { $reply }.
   *[other] La columna { $column } pierde: { side } juega en la columna { $reply } y gana en { moves }.
}
puzzle-fails = { $loses ->
    [yes] La columna { $column } pierde.
   *[no] La columna { $column } solo hace tablas.
}
puzzle-try-again = Prueba otra columna.
puzzle-solved = { $wins ->
    [yes] Resuelto: has ganado. El tema era: { $theme }.
   *[no] Resuelto: has mantenido las tablas. El tema era: { $theme }.
}
