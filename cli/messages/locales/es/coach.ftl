### Model-made, from ../en/coach.ftl.

coach-vertical = una torre en la columna { $column }
coach-straight = { $level ->
    [yes] la fila de la columna { $left } a la { $right }
   *[no] la diagonal de la columna { $left } a la { $right }
}
coach-missed-win = Se escapó una victoria en la columna { $column }.
coach-unblocked-threat = Quedó sin bloquear una amenaza en la columna { $column }.
coach-played-under-threat = Se jugó bajo una amenaza: { side } puede hacer { length } en raya encima.
coach-allowed-double-threat = Permitió { $count ->
    [1] dos amenazas superpuestas: { side } juega en la columna { $first } y amenaza las dos casillas de { columns }.
   *[other] una doble amenaza: { side } juega en la columna { $first } y amenaza en { columns }.
}
coach-win = La columna { $good } hace { length } en raya.
coach-block = La columna { $good } impide que { opponent } haga ahí { length } en raya.
coach-no-safe-move = { $urgent ->
    [0] Todas las casillas libres están bajo una amenaza de { side }, y { opponent } tiene que jugar en una.
    [1] { side } tiene dos amenazas superpuestas en { columns }: bloquear la de abajo abre la de arriba.
   *[other] { side } amenaza ganar en { columns }, y { opponent } solo puede bloquear una.
}
final-threats = { $count ->
    [1] dos amenazas superpuestas en { columns }
   *[other] una doble amenaza en { columns }
}
coach-threatened = { $moves ->
    [1] { side } amenaza jugar en la columna { $first }, con { final-threats }.
   *[other] { side } amenaza una serie de jugadas forzantes desde la columna { $first }, que acaba en { final-threats }.
}
coach-defence = La columna { $good } lo impide.
coach-tactic-danger = El peligro es un ataque directo de { side }, y ninguna jugada salva la partida.
coach-tactic-not-stopped = { side } ya amenazaba una secuencia forzante, y esto no la detiene.
coach-tactic-allowed = Esto deja que { side } gane con un ataque directo.
coach-tactic-sooner = { side } ganaba de todos modos, pero ahora tiene un ataque directo.
coach-tactic-follows = Después de esto, { side } gana con un ataque directo.
coach-tactic-missed = La columna { $first } habría ganado con un ataque directo.
coach-tactic-quicker = La columna { $first } habría ganado antes, con un ataque directo.
coach-tactic = La columna { $first } gana con un ataque directo.
coach-attack = { $quiet ->
    [yes] La ficha de { side } en la columna { $first } prepara una jugada forzante en la columna { $prepared }, y ninguna defensa aguanta: la línea mostrada acaba en { final-threats }.
   *[no] { opponent } tiene que responder a la ficha de { side } en la columna { $first }, y sigue a la defensiva hasta que { side } tiene { final-threats }.
}
coach-forcing-moves = { $moves ->
    [one] { opponent } tiene que responder a la jugada de { side } en la columna { $forcing }, y luego la columna { $last } crea { final-threats }.
   *[other] { opponent } tiene que responder a las jugadas de { side } en las columnas { $forcing }, y luego la columna { $last } crea { final-threats }.
}
coach-fork = La ficha de { side } en la columna { $last } crea { final-threats }, y { opponent } solo puede bloquear una.
coach-longest-defence = La columna { $good } es la que más resiste.
gets-threat = { $now ->
    [yes] y amenaza completar { $line } en { $cell }
   *[no] y construye { $line }, para una amenaza en { $cell }
}
coach-threat-allowed = { $origin ->
    [stands] Ahora { side } juega en la columna { $first }, y la amenaza en { $cell } { $wins ->
        [yes] decide la partida.
       *[no] salva la partida.
    }
    [opened] Esto abre la casilla de encima a { side }, que la ocupa { gets-threat }.
    [unblocked] { opponent } tenía que bloquear en la columna { $first }: ahora { side } ocupa esa casilla { gets-threat }.
    [joins] Ahora { side } juega en la columna { $first } { gets-threat }.
    [forces] Ahora { side } fuerza un bloqueo con la columna { $first }, y luego amenaza completar { $line } en { $cell }.
   *[later] Ahora { side } puede construir { $line }, para una amenaza en { $cell }.
}
coach-threat-danger = { $origin ->
    [stands] El peligro es la amenaza de { side } en { $cell }.
   *[other] El peligro es { $line }, donde { side } consigue una amenaza en { $cell }.
}
own-threat = { $origin ->
    [stands] basta la amenaza de { side } en { $cell }
    [joins] { $now ->
        [yes] amenaza completar { $line } en { $cell }
       *[no] construye { $line }, para una amenaza en { $cell }
    }
    [forces] fuerza un bloqueo, y luego { side } amenaza completar { $line } en { $cell }
   *[later] { side } construye después { $line }, para una amenaza en { $cell }
}
coach-threat-missed = { $wins ->
    [yes] La columna { $first } habría ganado: { own-threat }.
   *[no] La columna { $first } habría mantenido las tablas: { own-threat }.
}
coach-threat = { $wins ->
    [yes] La columna { $first } gana: { own-threat }.
   *[no] La columna { $first } mantiene las tablas: { own-threat }.
}
coach-early-block = La columna { $good } corta una línea con la que { opponent } podría ganar más tarde, en { $cell }. Todas las demás jugadas pierden.
coach-spoiled-threat = Esto estropea la amenaza del propio { side } en { $cell }: con la casilla de debajo ocupada, { opponent } simplemente la bloquea.
coach-threat-kept = La columna { $good } conserva la amenaza, que { side } necesitaba.
filling = { $count ->
    [0] se agotan las últimas casillas de espera
    [one] se llena la columna { $columns }
   *[other] se llenan las columnas { $columns }
}
coach-zugzwang-of-two = { opponent } no puede jugar ni debajo de ella ni debajo de una segunda amenaza en { $cell }. Con el mejor juego { filling }, y { opponent } se queda sin jugadas seguras.
spare-moves = { $spare ->
    [0] no queda otra casilla, así que { opponent } tiene que jugar bajo la amenaza
   *[other] { side } se lleva la última de las { $spare } casillas de espera, y { opponent } tiene que jugar bajo la amenaza
}
coach-zugzwang = { $parity ->
    [odd] La fila { $row } es impar, así que el primer jugador puede esperar: { spare-moves }.
    [even] La fila { $row } es par, así que el segundo jugador puede esperar: { spare-moves }.
   *[none] { side } puede esperar: { spare-moves }.
}
coach-undercut = { $wins ->
    [yes] Queda por debajo de la amenaza de { opponent } en la fila { $row }, a la que nunca se llega.
   *[no] Queda por debajo de la amenaza de { opponent } en la fila { $row }. { opponent } no puede jugar debajo, así que { side } decide cuándo se llena la columna, y llega a bloquear.
}
coach-saved = { opponent } no puede jugar debajo de ella en la columna { $column }, y eso basta para las tablas.
coach-cell-taken = Con el mejor juego, { opponent } no puede impedir que { side } ocupe esa casilla.
coach-lost-elsewhere = Eso le cierra a { opponent } la casilla de debajo, y con el mejor juego { side } gana en { $cell }.
coach-threat-blocked = Con el mejor juego, { side } la usa para forzar un bloqueo en la columna { $column }, y gana en { $cell }.
stacked-place = { $higher ->
    [yes] justo encima
   *[no] justo debajo
}
coach-second-threat-stacked = { $stands ->
    [yes] { side } ya tiene una amenaza { stacked-place }, así que bloquear la de abajo abre la de arriba.
   *[no] Con el mejor juego, { side } añade una amenaza { stacked-place }, así que bloquear la de abajo abre la de arriba.
}
coach-second-threat = { $stands ->
    [yes] { side } ya tiene una amenaza en { $cell }, y con el mejor juego { opponent } no puede parar las dos.
   *[no] Con el mejor juego, { side } añade una amenaza en { $cell }, y { opponent } no puede parar las dos.
}
kept = { $result ->
    [win] ganado
   *[draw] mantenido las tablas
}
better-result = { $how ->
    [attack] ganado con un ataque directo
    [stands] { kept } con la amenaza de { opponent } en { $cell }
    [now] { kept } al crear una amenaza en { $cell }
    [later] { kept } con una amenaza posterior en { $cell }
    [undercut] { kept } con una amenaza en { $cell }, por debajo de la de { side }
   *[none] { kept }
}
coach-better = { $does ->
    [blocks] La columna { $good } lo habría bloqueado, y habría { better-result }.
    [breaks] La columna { $good } habría cortado esa línea, y habría { better-result }.
    [takes] La columna { $good } habría llegado antes que { side }, y habría { better-result }.
    [stops] La columna { $good } lo habría evitado, y habría { better-result }.
    [breaks-later] La columna { $good } habría llegado a tiempo de cortar esa línea en { $broken }, y habría { better-result }.
    [outwaits] La columna { $good } habría dejado que { side } se quedara sin jugadas y cediera esa amenaza, y habría { better-result }.
    [forces] La columna { $good } habría obligado a { side } a bloquear primero, y habría { better-result }.
   *[none] La columna { $good } habría { better-result }.
}
coach-better-longer = La columna { $good } habría resistido más.
coach-better-avoids = La columna { $good } habría evitado este ataque.
coach-others = { $count ->
    [0] { $wins ->
        [yes] Ninguna otra columna gana.
       *[no] Todas las demás columnas pierden.
    }
   *[other] { $wins ->
        [yes] También se ganaba en { columns }.
       *[no] También había tablas en { columns }.
    }
}
worse-result = { $loses ->
    [yes] En cambio, la columna { $played } pierde
   *[no] La columna { $played } solo hace tablas
}
coach-worse = { $how ->
    [at-once] { worse-result }: { side } gana de inmediato en la columna { $reply }.
    [attack] { worse-result }, ante un ataque directo desde la columna { $reply }.
    [spoils] { worse-result }: deja que { side } bloquee la amenaza de encima.
    [stands] { worse-result }, por la amenaza de { side } en { $cell }.
    [now] { worse-result }: { side } juega en la columna { $reply }, lo que crea una amenaza en { $cell }.
    [later] { worse-result }: { side } consigue después una amenaza en { $cell }.
    [takes] { worse-result }: { side } llega primero a la columna { $reply }.
    [opens] { worse-result }: abre la casilla de encima, donde { side } corta esa línea.
    [breaks-later] { worse-result }: { side } llega a tiempo de cortar esa línea en { $cell }.
    [given-up] { worse-result }: con el mejor juego, { opponent } se queda antes sin jugadas y tiene que ceder esa amenaza.
    [breaks] { worse-result }: { side } corta esa línea en la columna { $reply }.
   *[none] { worse-result }.
}
open-lines = { $count ->
    [one] { $count } línea
   *[other] { $count } líneas
}
coach-gift = La columna { $played } entrega a { opponent } la casilla de encima, que está en { open-lines } que { opponent } aún puede completar.
coach-breaks = La columna { $good } corta { $line }, donde a { opponent } solo le faltan dos fichas.
coach-most-lines = Una ficha en la columna { $good } está en { open-lines } que { side } aún puede completar, y ninguna está en más.
coach-more-lines = Una ficha en la columna { $good } está en { open-lines } que { side } aún puede completar, y una en la columna { $played }, solo en { $fewer }.
coach-own-row = La columna { $good } ocupa una casilla de la fila { $row }, una de las filas en las que una amenaza de { side } suele acabar ganando.
coach-waits = La columna { $good } es una jugada de espera: la casilla que abre solo está en { open-lines } de { opponent }.
coach-opening = La apertura es una lucha por las casillas que están en más líneas.
coach-opening-learned = Aquí esa regla no encuentra la columna { $good }, que hay que aprender.
coach-opening-kept = { $count ->
    [one] Solo la columna { $columns } conserva { $wins ->
        [yes] la victoria.
       *[no] las tablas.
    }
   *[other] Las columnas { $columns } conservan { $wins ->
        [yes] la victoria.
       *[no] las tablas.
    }
}
coach-opening-slower = { $wins ->
    [yes] La columna { $good } habría ganado antes.
   *[no] La columna { $good } habría resistido más.
}
coach-opening-lost = El juego perfecto de { opponent } gana contra cualquier jugada, pero la columna { $good } es la que más resiste.
coach-opening-outcome = Con el mejor juego, la columna { $good } acaba en { verdict }.
coach-estimate = Es una regla práctica, con la que coincide la estimación. No es una demostración.
coach-expected-threat = La estimación prevé que, tras la columna { $first }, { side } construya { $line }, para una amenaza en { $cell }.
coach-expected-row = Esa casilla le toca a { side } si la columna { $column } es la última en llenarse.
coach-expected-none = Tras la columna { $good } no se prevé una amenaza así.
idea-win = Puedes hacer { length } en raya ahora.
idea-block = { opponent } amenaza hacer { length } en raya.
idea-cell-above = Cuidado con la casilla que tu ficha le abre a { opponent }.
idea-double-threat-allowed = { opponent } está a una jugada de una doble amenaza.
idea-defence = { opponent } amenaza forzar la victoria: impídelo ahora.
idea-break-line = Corta una de las líneas de { opponent } antes de que sea tarde.
idea-keep-threat = Conserva tu amenaza: deja vacía la casilla de debajo.
idea-break-pair = Estorba una línea que { opponent } ha empezado.
idea-most-lines = Ocupa la casilla que está en más líneas que aún puedas completar.
idea-own-row = Ocupa una casilla en una de las filas que te tocan al llenarse el tablero.
idea-theory = Ninguna regla práctica encuentra esta jugada: hay que aprenderla.
idea-expected-threat = Según la estimación, puedes buscar una amenaza duradera.
idea-winning-line = Busca una línea que puedas construir y que sea difícil de bloquear.
idea-two-threats = { opponent } tiene dos amenazas, y solo puedes bloquear una.
idea-no-safe-move = Todas las casillas libres están bajo una amenaza de { opponent }.
idea-danger-attack = { opponent } puede forzar la victoria con una serie de amenazas. Alárgala cuanto puedas.
idea-danger-threat = { opponent } va ganando, con una amenaza que decidirá la partida más tarde. Búscala y resiste.
idea-spare-moves = La amenaza decisiva ya está en el tablero: cuenta quién se queda sin jugadas de espera.
idea-tactic-allowed = Cuidado con las amenazas que { opponent } podría encadenar.
idea-threat-allowed = Cuidado con la amenaza duradera que podría conseguir { opponent }.
idea-double-threat = Crea dos amenazas a la vez.
idea-stacked-threats = Ábrete paso hasta dos amenazas, una encima de otra.
idea-forcing-sequence = Una serie de amenazas lleva a una doble amenaza.
idea-attack = Ataca: con cada jugada, crea una amenaza o prepárala.
idea-undercut = Consigue una amenaza por debajo de una de { opponent }.
idea-odd-threat = Busca una amenaza en una fila impar.
idea-even-threat = Busca una amenaza en una fila par.
idea-zugzwang = Busca una amenaza bajo la que { opponent } tenga que jugar.
idea-combination = Busca dos amenazas que se complementen.
idea-lasting-threat = Usa una amenaza bajo la que { opponent } no pueda jugar.
idea-counter-threat = Una amenaza propia mantiene las tablas.
unexplained-none-found = No se ha encontrado un motivo sencillo.
unexplained-out-of-limits = No se ha encontrado un motivo dentro de los límites.
unexplained-not-better = El motor no prefiere esa jugada.
unexplained-illegal = No se puede jugar en la columna { $column }.
plain-missed-win = { $moves ->
    [one] { side } podía ganar de inmediato.
   *[other] { side } tenía una victoria forzada en { $moves } jugadas como máximo.
}
plain-scores-lower = Está demostrado que otra jugada es mejor.
plain-pop-completes = Esta extracción completa una línea de { side }.
plain-loses-to-pop = Ahora { side } gana sacando una ficha de la columna { $column }.
plain-loses-to-drop = Ahora { side } gana en la columna { $column }.
plain-forced-win = Ahora { side } puede forzar la victoria en { moves } como máximo.
