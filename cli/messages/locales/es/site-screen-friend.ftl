### Model-made, from ../en/site-screen-friend.ftl.

site-friend-advice = { $mode ->
    [live] Envía un enlace y jugad en directo. Nadie necesita una cuenta.
    [unreachable] Ahora mismo no se llega al servidor. Aún puedes jugar por enlaces: cada jugada da uno para enviar.
   *[links] Cada jugada da un enlace. Envíaselo a tu amigo, que juega y te devuelve otro.
}
site-qr-code = Un código QR del enlace
site-link-is-local = Este enlace solo funciona en este ordenador. Para otros dispositivos, inicia el servidor para tu red, o aloja el sitio.
site-you-play = Juegas con { side }, contra { $name }.
site-resign = Abandonar
site-resign-question = ¿Abandonar esta partida? Cuenta como derrota.
site-resign-yes = Sí, abandonar
site-link-send = Ahora envía el enlace
site-link-for-friend = El enlace para tu amigo
site-link-advice = Toda la partida está en el enlace. Cada jugada da uno nuevo para enviar.
site-live-get-link = Obtener el enlace
site-live-waiting = Esperando a tu amigo
site-live-invite-advice = Envía este enlace a un amigo, o deja que escanee el código. Puedes irte, y volver desde «Jugar con un amigo».
site-live-invitation = Invitación
site-live-invited = { $name } te invita a jugar con { side }.
site-live-clock = El reloj es { $clock }: minutos, y segundos por jugada.
site-join = Unirse
site-live-not-begun = La partida no ha empezado
site-live-watching = Estás mirando.
site-live-away = { $name } no tiene conexión.
site-live-reconnecting = Se ha perdido la conexión. Reintentando…
site-live-spectators = Enlace para espectadores
site-live-games = Tus partidas en directo
site-live-row = { $state ->
    [waiting] Esperando a tu amigo
    [yours] Te toca contra { $name }
    [theirs] Juega { $name }
   *[over] Terminada contra { $name }
}
site-take-back = Deshacer
site-offer-draw = Tablas
site-offer = { $kind ->
    [draw] { $name } ofrece tablas.
    [takeback] { $name } pide deshacer una jugada.
   *[rematch] { $name } ofrece la revancha.
}
site-offer-made = { $kind ->
    [draw] Has ofrecido tablas.
    [takeback] Has pedido deshacer tu jugada.
   *[rematch] Has ofrecido la revancha.
}
site-accept = Aceptar
site-decline = Rechazar
site-withdraw = Retirar
site-live-no-game = No se puede abrir esta partida
site-live-no-answer = El servidor no ha respondido. Comprueba tu conexión.
site-live-refused = { $code ->
    [no_such_game] Esa partida no existe. Puede que el enlace esté incompleto, o que la partida haya caducado.
    [wrong_invitation] Esta invitación no es válida. Puede que el enlace esté incompleto.
    [seat_taken] Otra persona ha ocupado el puesto. Puedes mirar.
    [not_your_turn] No te toca.
    [not_now] Ahora no es posible.
    [too_many_games] Has empezado muchas partidas. Espera un minuto.
    [too_many_requests] El servidor está ocupado. Espera un momento.
    [too_many_connections] El servidor está ocupado. Espera un momento.
    [full] El servidor no tiene sitio para otra partida.
    [failed] El servidor no ha podido guardarlo. Vuelve a intentarlo.
   *[other] El servidor lo ha rechazado: { $error }.
}
