### Model-made, from ../en/site.ftl.

site-name = Connect4
site-title = { $title } · { site-name }
site-description = Juega, analiza y aprende el cuatro en raya. Sin cuenta, y funciona sin conexión.
site-screen = { $screen ->
    [play] Jugar
    [friend] Jugar con un amigo
    [analyse] Analizar
    [review] Revisar
    [puzzles] Problemas
    [lessons] Lecciones
    [openings] Aperturas
    [progress] Progreso
   *[none] No encontrado
}
site-daily = Problema del día
site-adaptive = Adaptable
site-adaptive-summary = Juega a tu nivel, y lo sigue de una partida a otra.
site-screens = Pantallas
site-install = Instalar como aplicación
site-theme = { $theme ->
    [dark] Tema: oscuro
    [light] Tema: claro
   *[system] Tema: del sistema
}
site-notices = Avisos
site-announcements = Anuncios
site-coach = Entrenador
site-loading = Cargando
site-in-a-row = { $connect } en raya
site-analyse = Analizar
site-close = Cerrar
site-delete = Eliminar
site-dismiss = Descartar
site-done = Listo
site-download = Descargar
site-hint = Pista
site-new-game = Nueva partida
site-past-games = Partidas anteriores
site-play = Jugar
site-play-a-game = Jugar una partida
site-play-a-friend = Jugar con un amigo
site-play-on = Seguir
site-redo = Rehacer
site-reload = Recargar
site-rematch = Revancha
site-review = Revisar
site-share = Compartir
site-show = Mostrar
site-skip = Saltar
site-swap = Cambiar
site-try-again = Reintentar
site-try-now = Probar ahora
site-undo = Deshacer
site-update = Actualizar
site-fewer = { $label }: menos
site-more = { $label }: más
site-no-page = Esta página no existe
site-no-page-advice = Puede que la dirección esté incompleta o mal escrita.
site-crash = Algo ha fallado
site-crash-unknown = No se ha podido mostrar esta pantalla.
site-screen-failed = No se ha podido descargar esta pantalla
site-check-connection = Comprueba tu conexión.
site-start-failed = No se ha podido cargar el juego
site-start-failed-advice = Se volverá a intentar. Comprueba tu conexión y que tu navegador esté actualizado.
site-game-failed = El juego ha fallado, y hay que recargarlo.
site-part-not-downloaded = No se ha podido descargar esta parte del sitio. Comprueba tu conexión.
site-part-not-loaded = No se ha podido cargar esta parte del sitio. Comprueba tu conexión.
site-book-failed = No se ha podido descargar el libro de aperturas, así que las primeras jugadas tardan más en calcularse. Se volverá a intentar.
site-network-failed = No se ha podido descargar la evaluación aprendida, así que no hay estimaciones ni problemas. Se volverá a intentar.
site-worker-failed = El ordenador no puede pensar ahora mismo, y lo volverá a intentar. { $cause }
site-worker-not-downloaded = No se ha podido descargar una parte.
site-download-failed = La descarga del juego ha fallado: { $cause }.
site-download-stalled = La descarga del juego ha tardado demasiado.
site-download-status = el servidor respondió { $status }
site-download-page = el servidor envió una página web en su lugar
site-update-ready = Hay una nueva versión de { site-name }.
site-board = Tablero de { $width } columnas y { $height } filas
site-cells = Casillas del tablero
site-cell-content = { $side ->
    [none] vacía
   *[other] { disc }
}
site-cell = Columna { $column }, fila { $row }: { site-cell-content }
site-column = { $count ->
    [0] Columna { $column }: vacía.
   *[other] { column-discs }
}
site-column-full = Llena.
site-column-last-move = Última jugada.
site-column-winning = Ficha ganadora en la fila { $row }.
site-column-hinted = Sugerida.
site-play-move = Jugar { move-name }
site-pop = Extraer de la columna { $column }
site-take-draw = Pedir tablas
site-tap-again = Toca otra vez la columna { $column }
site-key = { $key ->
    [Enter] Intro
    [Space] Espacio
    [Home] Inicio
    [End] Fin
    [Delete] Supr
    [Esc] Esc
   *[other] { $key }
}
site-key-digits = Soltar una ficha. En un tablero ancho, escribe las dos cifras, o una e Intro
site-key-try = Probar una columna
site-key-aim = Apuntar
site-key-pop = En PopOut, sacar tu ficha de donde apuntas
site-key-drop = Soltar donde apuntas
site-key-aim-and-drop = Apuntar y soltar
site-key-undo = Deshacer, rehacer
site-key-hint = Pista: primero la idea, luego la columna
site-key-swap = Cambiar de color, tras una apertura del pastel o swap
site-key-review = Revisar la partida
site-key-analyse = Analizar la posición
site-key-list = Ver las teclas
site-review-offer = ¿Dónde se decidió la partida?
site-review-offer-text = El entrenador repasa cada jugada, muestra sus motivos en el tablero y te deja volver a intentarlo.
site-review-this-game = Revisar esta partida
site-works-offline = Funciona sin conexión
site-score = Marcador
site-score-draws = Tablas
site-score-wins = , { disc }, victorias
site-friend = Amigo
site-red-first = { -red }, empieza
site-your-colour = Tu color
site-keep-position = Mantener la posición
site-start-game = Empezar
site-name-of = Nombre de { side }
site-name-to-move = Juega { $name }
site-name-has-won = Ha ganado { $name }
site-clock = Reloj: minutos + segundos por jugada
site-no-clock = No
site-time-left = Tiempo de { side }
site-settings = Ajustes
site-your-name = Tu nombre
site-language = Idioma
site-language-of-browser = El del navegador
site-translations = Las traducciones del inglés las ha hecho un modelo de lenguaje.
site-first-discs = Fichas del primer jugador
site-second-discs = Fichas del segundo jugador
site-colour = { $colour ->
    [black] Negro
    [green] Verde
    [purple] Morado
    [yellow] Amarillo
    [white] Blanco
    [pink] Rosa
    [grey] Gris
   *[red] Rojo
}
site-confirm = Tocar dos veces para jugar
site-confirm-when = { $when ->
    [never] Nunca
    [always] Siempre
   *[narrow] Columnas estrechas
}
site-sounds = Sonidos
site-share-link = Enlace
site-share-position = Posición
site-share-emoji = Tablero de emojis
site-copy = Copiar
site-copy-field = { $field ->
    [emoji] Copiar el tablero de emojis
    [link] Copiar el enlace
   *[position] Copiar la posición
}
site-copied = { $field ->
    [emoji] Tablero de emojis copiado.
    [link] Enlace copiado.
   *[position] Posición copiada.
}
site-copy-refused = Este navegador no deja copiar al sitio. El texto está seleccionado para que lo copies.
site-downloaded = Descargado como { $name }.
site-png-failed = Este navegador no ha podido crear un PNG. Prueba con el SVG.
site-saved-game-advice = Una partida guardada se abre aquí, y en la terminal con { $element }.
site-send-link = Enviar el enlace
site-picture = La imagen de la posición
site-number-moves = Numerar las jugadas
site-saved-game = Partida guardada
