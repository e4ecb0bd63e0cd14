### Model-made, from ../en/site-screen-analyse.ftl.

site-analyse-no-game = No hay ninguna partida en esta dirección
site-analyse-no-game-advice = Puede que esté incompleta o mal escrita. Tus partidas no han cambiado.
site-analyse-go = Ir al tablero de análisis
site-analyse-to-start = Inicio
site-analyse-back = Atrás
site-analyse-forward = Adelante
site-analyse-to-end = Final
site-analyse-best = Mejor
site-analyse-guess = Probable
site-analyse-open = Abrir
site-analyse-edit = Editar
site-analyse-new = Nuevo
site-analyse-save = Guardar
site-analyse-saved = Guardado en Partidas anteriores.
site-analyse-last-move = Última jugada: columna { $column }.
site-analyse-move = Jugada { $number }: { disc }, { move-name }
site-analyse-no-moves = Juega por los dos bandos, o pega una posición.
site-analyse-promote = Convertir en línea principal
site-analyse-delete = Eliminar esta jugada y todo lo que sigue
site-analyse-deleted = Se ha eliminado la jugada, con todo lo que seguía.
site-analyse-new-board = Nuevo tablero
site-analyse-begin = Empezar
site-analyse-play-on = Seguir jugando desde aquí
site-analyse-level = Nivel del ordenador
site-analyse-colour = Tu color: juega { side }
site-analyse-game-kept = La partida que estuvieras jugando se guarda en Partidas anteriores.
site-analyse-key-step = Retroceder y avanzar. Con el foco en el tablero, apuntar
site-analyse-key-ends = Ir al inicio o al final
site-analyse-key-variation = Pasar a otra variante de esta jugada
site-analyse-key-best = Hacer la mejor jugada
site-analyse-key-solver = Activar o desactivar el motor
site-analyse-key-open = Abrir una posición. También puedes pegarla, o soltar un archivo, en cualquier parte
site-analyse-key-share = Compartir o exportar
site-analyse-key-play = Seguir contra el ordenador
site-solver = Motor
site-solver-on = El motor está activado.
site-solver-off = El motor está desactivado.
site-solver-thinking = Pensando
site-solver-off-advice = Actívalo para ver adónde lleva cada columna.
site-solver-game-over = La partida ha terminado. Retrocede para ver otras jugadas.
site-solver-legend = Un contorno a trazos marca un resultado no demostrado del todo, y uno de puntos, una estimación o una conjetura.
site-solver-longer = Pensar más
site-solver-results = Adónde lleva cada columna
site-solver-best = mejor
site-solver-best-guess = probablemente la mejor
site-solver-line = Mejor línea
site-solver-expected-line = Línea prevista
site-solver-line-step = Jugar hasta el paso { $step }: { disc }, { move-name }
site-solver-line-goes-on = y sigue
site-solver-column = { $advice ->
    [best] { $outlook }. La mejor jugada.
    [guess] { $outlook }. Probablemente la mejor jugada.
   *[none] { $outlook }.
}
site-solver-guess = quizá
site-editor = Editar el tablero
site-editor-brush = Colocar
site-editor-erase = Borrar
site-editor-placing = { $side ->
    [none] Borrando
   *[other] Colocando { disc }
}
site-editor-counts = { -red } { $red }, { -yellow } { $yellow }
site-editor-turn = Juega
site-editor-turn-forced = Juega: el bando con menos fichas
site-editor-cancel = Cancelar
site-editor-clear = Vaciar
site-editor-mirror = Reflejar
site-editor-swap = Cambiar
site-editor-swap-colours = Cambiar los colores
site-open = Abrir una posición
site-open-file = Elegir un archivo
site-open-field = Jugadas, un tablero, una partida guardada o un enlace
site-open-length = { $count } caracteres
site-open-size = Tamaño, si el texto no lo indica
site-open-other-size = Indicar otro tamaño
site-open-reading = Leyendo
site-open-choose = Hay { $count } posiciones. Elige una.
site-open-choice = { $number }. Línea { $line }
site-open-long-text = Este texto ocupa más de { $megabytes } MB, que es lo máximo que se puede abrir aquí.
site-open-refused = { $fault ->
    [large] { $name } ocupa más de { $megabytes } MB, que es lo máximo que se puede abrir aquí.
    [empty] { $name } está vacío.
    [image] { $name } es una imagen, y solo se puede leer texto. Prueba el editor.
   *[unread] No se ha podido leer { $name }.
}
