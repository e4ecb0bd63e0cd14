### Model-made, from ../en/site-screen-puzzles.ftl.

site-puzzle-get = Pedir un problema
site-puzzle-refused = No se puede plantear este problema
site-puzzle-starting = Iniciando el motor
site-puzzle-rare = Los problemas de este tipo son raros. Espera, o elige otro tipo.
site-puzzle-show-move = Ver jugada
site-puzzle-next = Siguiente
site-puzzle-another-kind = Elegir otro tipo
site-puzzle-back = Atrás en la refutación
site-puzzle-forward = Adelante en la refutación
site-puzzle-key-arrows = Apuntar, o recorrer una refutación
site-puzzle-solution = El tablero tras la primera jugada, con el motivo marcado
site-puzzle-replay = Repetir
site-puzzle-copy = Copiar enlace
site-puzzle-copied = Se ha copiado el enlace a este problema.
site-puzzle-copy-refused = El navegador no ha permitido copiar. El enlace está en su barra de direcciones.
site-puzzle-choose = Elegir problemas
site-puzzle-next-up = A continuación
site-puzzle-change = Cambiar
site-puzzle-difficulty = Dificultad
site-puzzle-level = { $difficulty ->
    [easy] Fácil
    [medium] Media
    [hard] Difícil
   *[any] Cualquier dificultad
}
site-puzzle-any-level = Todas
site-puzzle-board = Tablero
site-puzzle-size = { $kind ->
    [standard] { $width } × { $height }, el tablero estándar
    [five] { $width } × { $height }, cinco en raya
   *[other] { $width } × { $height }
}
site-puzzle-theme = Tema
site-puzzle-any-theme = Cualquier tema
site-puzzle-any-theme-summary = Los temas se van turnando.
site-puzzle-theme-solved = resueltos
site-puzzle-progress = Tu progreso
site-puzzle-count = { $name ->
    [solved] Resueltos
    [unaided] Sin ayuda
    [streak] Racha
   *[bestStreak] Mejor racha
}
site-puzzle-recent = Problemas recientes
site-puzzle-unsolved = Aún sin resolver
site-puzzle-aided = Resuelto con una pista o un fallo
site-puzzle-unaided = Resuelto sin ayuda
