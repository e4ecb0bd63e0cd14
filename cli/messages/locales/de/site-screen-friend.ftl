### Model-made, from ../en/site-screen-friend.ftl.

site-friend-advice = { $mode ->
    [live] Schicke einen Link, und spielt live. Niemand braucht ein Konto.
    [unreachable] Der Server ist gerade nicht erreichbar. Ihr könnt trotzdem per Link spielen: Jeder Zug ergibt einen zum Senden.
   *[links] Jeder Zug ergibt einen Link. Schicke ihn deinem Gegenüber, das zieht und einen zurückschickt.
}
site-qr-code = Ein QR-Code des Links
site-link-is-local = Dieser Link funktioniert nur auf diesem Computer. Für andere Geräte starte den Server für dein Netzwerk, oder stelle die Website online.
site-you-play = Du spielst { side }, gegen { $name }.
site-resign = Aufgeben
site-resign-question = Diese Partie aufgeben? Sie zählt als Niederlage.
site-resign-yes = Ja, aufgeben
site-link-send = Sende jetzt den Link
site-link-for-friend = Der Link für dein Gegenüber
site-link-advice = Die ganze Partie steckt im Link. Jeder Zug ergibt einen neuen zum Senden.
site-live-get-link = Link erstellen
site-live-waiting = Warten auf dein Gegenüber
site-live-invite-advice = Schicke diesen Link an eine Person, oder lass sie den Code scannen. Du kannst gehen und über „Mit Freunden spielen“ zurückkommen.
site-live-invitation = Einladung
site-live-invited = { $name } lädt dich ein, { side } zu spielen.
site-live-clock = Die Uhr steht auf { $clock }: Minuten, und Sekunden pro Zug.
site-join = Mitspielen
site-live-not-begun = Die Partie hat noch nicht begonnen
site-live-watching = Du schaust zu.
site-live-away = { $name } ist nicht verbunden.
site-live-reconnecting = Die Verbindung ist weg. Neuer Versuch …
site-live-spectators = Link für Zuschauer
site-live-games = Deine Live-Partien
site-live-row = { $state ->
    [waiting] Warten auf dein Gegenüber
    [yours] Du bist dran gegen { $name }
    [theirs] { $name } am Zug
   *[over] Beendet gegen { $name }
}
site-take-back = Rücknahme
site-offer-draw = Remis
site-offer = { $kind ->
    [draw] { $name } bietet Remis an.
    [takeback] { $name } möchte einen Zug zurücknehmen.
   *[rematch] { $name } bietet eine Revanche an.
}
site-offer-made = { $kind ->
    [draw] Du hast Remis angeboten.
    [takeback] Du hast um Rücknahme deines Zuges gebeten.
   *[rematch] Du hast eine Revanche angeboten.
}
site-accept = Annehmen
site-decline = Ablehnen
site-withdraw = Zurückziehen
site-live-no-game = Diese Partie lässt sich nicht öffnen
site-live-no-answer = Der Server hat nicht geantwortet. Prüfe deine Verbindung.
site-live-refused = { $code ->
    [no_such_game] Diese Partie gibt es nicht. Der Link ist vielleicht unvollständig, oder die Partie ist abgelaufen.
    [wrong_invitation] Diese Einladung ist ungültig. Der Link ist vielleicht unvollständig.
    [seat_taken] Jemand anderes hat den Platz eingenommen. Du kannst zuschauen.
    [not_your_turn] Du bist nicht dran.
    [not_now] Das geht gerade nicht.
    [too_many_games] Du hast viele Partien begonnen. Warte eine Minute.
    [too_many_requests] Der Server ist ausgelastet. Warte einen Moment.
    [too_many_connections] Der Server ist ausgelastet. Warte einen Moment.
    [full] Der Server hat keinen Platz für eine weitere Partie.
    [failed] Der Server konnte das nicht speichern. Versuche es erneut.
   *[other] Der Server hat abgelehnt: { $error }.
}
