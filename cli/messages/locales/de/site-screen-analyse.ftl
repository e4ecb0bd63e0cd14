### Model-made, from ../en/site-screen-analyse.ftl.

site-analyse-no-game = Unter dieser Adresse gibt es keine Partie
site-analyse-no-game-advice = Sie ist vielleicht unvollständig oder vertippt. Deine Partien sind unverändert.
site-analyse-go = Zum Analysebrett
site-analyse-to-start = Anfang
site-analyse-back = Zurück
site-analyse-forward = Vor
site-analyse-to-end = Ende
site-analyse-best = Bester
site-analyse-guess = Vermutet
site-analyse-open = Öffnen
site-analyse-edit = Ändern
site-analyse-new = Neu
site-analyse-save = Speichern
site-analyse-saved = Unter „Frühere Partien“ gespeichert.
site-analyse-last-move = Letzter Zug: Spalte { $column }.
site-analyse-move = Zug { $number }: { disc }, { move-name }
site-analyse-no-moves = Spiele für beide Seiten, oder füge eine Stellung ein.
site-analyse-promote = Zur Hauptvariante machen
site-analyse-delete = Diesen Zug und alles danach löschen
site-analyse-deleted = Der Zug ist gelöscht, mit allem danach.
site-analyse-new-board = Neues Brett
site-analyse-begin = Starten
site-analyse-play-on = Von hier weiterspielen
site-analyse-level = Stufe des Computers
site-analyse-colour = Deine Farbe: { side } ist am Zug
site-analyse-game-kept = Eine laufende Partie bleibt unter „Frühere Partien“.
site-analyse-key-step = Zurück und vor. Hat das Brett den Fokus: zielen
site-analyse-key-ends = Zum Anfang oder zum Ende
site-analyse-key-variation = Zu einer anderen Variante dieses Zuges wechseln
site-analyse-key-best = Den besten Zug spielen
site-analyse-key-solver = Die Engine ein- oder ausschalten
site-analyse-key-open = Eine Stellung öffnen. Du kannst sie auch überall einfügen oder eine Datei ablegen
site-analyse-key-share = Teilen oder exportieren
site-analyse-key-play = Gegen den Computer weiterspielen
site-solver = Engine
site-solver-on = Die Engine ist an.
site-solver-off = Die Engine ist aus.
site-solver-thinking = Rechnet
site-solver-off-advice = Schalte sie ein, um zu sehen, wohin jede Spalte führt.
site-solver-game-over = Die Partie ist zu Ende. Geh zurück, um andere Züge zu sehen.
site-solver-legend = Ein gestrichelter Rand zeigt ein nicht ganz bewiesenes Ergebnis, ein gepunkteter eine Schätzung oder Vermutung.
site-solver-longer = Länger rechnen
site-solver-results = Wohin jede Spalte führt
site-solver-best = bester
site-solver-best-guess = vermutlich bester
site-solver-line = Beste Zugfolge
site-solver-expected-line = Erwartete Zugfolge
site-solver-line-step = Bis Schritt { $step } spielen: { disc }, { move-name }
site-solver-line-goes-on = und weiter
site-solver-column = { $advice ->
    [best] { $outlook }. Bester Zug.
    [guess] { $outlook }. Vermutlich der beste Zug.
   *[none] { $outlook }.
}
site-solver-guess = wohl
site-editor = Das Brett bearbeiten
site-editor-brush = Setzen
site-editor-erase = Löschen
site-editor-placing = { $side ->
    [none] Löschen
   *[other] { side } setzen
}
site-editor-counts = { -red } { $red }, { -yellow } { $yellow }
site-editor-turn = Am Zug
site-editor-turn-forced = Am Zug: die Seite mit weniger Steinen
site-editor-cancel = Abbrechen
site-editor-clear = Leeren
site-editor-mirror = Spiegeln
site-editor-swap = Tauschen
site-editor-swap-colours = Die Farben tauschen
site-open = Eine Stellung öffnen
site-open-file = Datei wählen
site-open-field = Züge, ein Brett, eine Partiedatei oder ein Link
site-open-length = { $count } Zeichen
site-open-size = Größe, falls der Text sie nicht zeigt
site-open-other-size = Andere Größe angeben
site-open-reading = Wird gelesen
site-open-choose = Es gibt { $count } Stellungen. Wähle eine.
site-open-choice = { $number }. Zeile { $line }
site-open-long-text = Dieser Text ist größer als { $megabytes } MB. Mehr lässt sich hier nicht öffnen.
site-open-refused = { $fault ->
    [large] { $name } ist größer als { $megabytes } MB. Mehr lässt sich hier nicht öffnen.
    [empty] { $name } ist leer.
    [image] { $name } ist ein Bild, und nur Text lässt sich lesen. Versuche den Editor.
   *[unread] { $name } konnte nicht gelesen werden.
}
