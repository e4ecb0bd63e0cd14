### Model-made, from ../en/site-storage.ftl.

site-storage-refused = { $refusal ->
    [full] El almacenamiento de este navegador está lleno, así que tus últimas jugadas solo duran hasta que cierres esta pestaña. Exporta una copia de seguridad, o elimina partidas antiguas.
   *[blocked] Este navegador bloquea el almacenamiento, así que tus partidas y ajustes solo duran hasta que cierres esta pestaña. Exporta una copia de seguridad para conservarlos.
}
site-analysis-kept = Tu análisis anterior se guarda en Partidas anteriores.
site-other-tab-ahead = Esta partida ha continuado en otra pestaña.
site-catch-up = Ponerse al día
site-other-tab-forked = Esta partida también se jugó en otra pestaña. Se guardan las dos versiones.
site-unread = { $entry ->
    [settings] No se han podido leer tus ajustes
    [lessons] No se ha podido leer tu progreso en las lecciones
    [puzzles] No se ha podido leer tu progreso en los problemas
    [progress] No se han podido leer tus puntuaciones y tu progreso
    [seats] No se han podido leer tus puestos en partidas en directo
    [analysis] No se ha podido leer tu último análisis
    [playing] No se ha podido leer qué partida estaba en juego
    [game-in-play] No se ha podido leer la partida en juego
   *[game] No se ha podido leer esta partida
}
site-unread-fault = { $fault ->
    [newer] { site-unread }: la entrada la guardó una versión más nueva de este sitio.
   *[damaged] { site-unread }: la entrada guardada está dañada.
}
site-unread-refusal = { site-unread }. { $refusal }
site-unread-value = { $fault ->
    [newer] { site-unread-fault } Se deja como está, y los cambios no se guardan.
   *[damaged] { site-unread-fault } Se aparta, y se empieza una nueva.
}
site-unread-game-kept = Se guarda tal cual en Partidas anteriores.
site-games-none = Aún no hay partidas. Cada una que juegues aparecerá aquí.
site-show-more = Mostrar más
site-games-in-play = En juego
site-games-stays = Esa partida está en juego en otra pestaña, así que se queda.
site-games-deleted = Eliminadas: { $count }.
site-games-not-stored = Algunas solo duran hasta que cierres esta pestaña. Exporta una copia de seguridad.
site-games-advice = Un navegador puede borrar lo que guarda. Exporta una copia de seguridad de tus partidas y tu progreso.
site-export = Exportar
site-import = Importar
site-exported = Exportado a { $name }.
site-imported = Copia importada. Partidas añadidas: { $count }.
site-import-refused = { $fault ->
    [large] { $name } ocupa más de { $detail } MB, más que cualquier copia de seguridad.
    [unread] No se ha podido leer { $name }.
    [empty] { $name } está vacío.
    [json] { $name } está dañado o incompleto: no es JSON válido.
    [game] { $name } es una sola partida guardada, que se abre en el tablero de análisis.
    [newer] { $name } se creó con una versión más nueva de este sitio. Actualízalo y vuelve a intentarlo.
    [version] { $name } está dañado: no tiene una versión válida.
    [entries] { $name } está dañado: no tiene entradas.
    [damaged] { $name } está dañado: no se puede leer su entrada «{ $detail }».
    [full] { $name } no cabe en el almacenamiento de este navegador. Elimina partidas y vuelve a intentarlo.
    [blocked] No se puede guardar { $name }, porque este navegador bloquea el almacenamiento.
   *[foreign] { $name } no es una copia de seguridad de este sitio.
} No se ha importado nada.
