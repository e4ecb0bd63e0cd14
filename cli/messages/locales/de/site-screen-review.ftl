### Model-made, from ../en/site-screen-review.ftl.

site-review-title = Rückblick auf die Partie
site-review-at-start = Vor dem ersten Zug
site-review-move = Zug { $number }
site-review-begun = Die Partie wird ausgewertet.
site-review-ready = Der Rückblick ist fertig.
site-review-graph = Verlauf der Partie
site-review-judgement = { $judgement ->
    [best] Bester
    [slower] Ungenau
    [blunder] Patzer
    [unknown] Unbekannt
    [estimated] Geschätzt
    [swing] Zweifelhaft
   *[none] Wird beurteilt …
}
site-review-played = Partie
site-review-better = besser
site-review-seeking-turn = Der Wendepunkt wird gesucht …
site-review-look-again = Noch einmal prüfen
site-review-weighted = gewichtet
site-review-weighted-help = Patzer zählen am meisten
site-review-lessons = Lehren
site-review-seeking-lessons = Lehren werden gesucht …
site-review-previous = Voriger Zug
site-review-next = Nächster Zug
site-review-next-mistake = Zum Fehler
site-review-practise = Üben
site-review-line = Die Zugfolge
site-review-line-start = Anfang der Zugfolge
site-review-line-back = Zurück in der Zugfolge
site-review-line-forward = Weiter in der Zugfolge
site-review-line-end = Ende der Zugfolge
site-review-key-moves = Voriger Zug, nächster Zug
site-review-key-ends = Anfang, Ende
site-review-key-mistakes = Voriger Fehler, nächster Fehler
site-review-key-line = Die Zugfolge eines Fehlers durchgehen
site-review-key-line-ends = Anfang, Ende dieser Zugfolge
site-review-key-retry = Den Zug noch einmal versuchen, oder üben
site-review-key-result = Zeigen, wie die Partie endete
site-review-key-leave = Zurück zum Rückblick
site-review-no-game = In diesem Link steckt keine Partie
site-review-choose = Eine Partie wählen
site-review-welcome = Finde heraus, wo eine Partie kippte
site-review-welcome-text = Der Trainer misst jeden Zug am perfekten Spiel, zeigt seine Gründe auf dem Brett und lässt dich deine Fehler noch einmal versuchen.
site-review-last = Deine letzte Partie auswerten
site-review-example = Dieses Beispiel auswerten
site-review-elsewhere = Um eine Partie von anderswo auszuwerten, öffne sie auf dem { $element }.
site-review-elsewhere-link = Analysebrett
site-retry-place = Fehler { $place } von { $count }
site-retry-another = Versuche einen anderen Zug
site-retry-better = Finde einen besseren Zug
site-retry-played = In der Partie gespielt: { move-name }
site-retry-best = Der beste Zug!
site-retry-holds = Das hält
site-retry-slower = Es gibt einen besseren Zug
site-retry-looks-good = Das sieht richtig aus
site-retry-looks-worse = Ein anderer Zug sieht besser aus
site-retry-beats-played = Besser als in der Partie
site-retry-unknown = Nicht bewiesen
site-retry-next = Weiter
site-retry-done = Fertig
