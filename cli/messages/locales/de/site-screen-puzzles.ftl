### Model-made, from ../en/site-screen-puzzles.ftl.

site-puzzle-get = Aufgabe holen
site-puzzle-refused = Diese Aufgabe lässt sich nicht stellen
site-puzzle-starting = Die Engine startet
site-puzzle-rare = Aufgaben dieser Art sind selten. Warte, oder wähle eine andere Art.
site-puzzle-show-move = Zug zeigen
site-puzzle-next = Nächste
site-puzzle-another-kind = Andere Art wählen
site-puzzle-back = Zurück in der Widerlegung
site-puzzle-forward = Weiter in der Widerlegung
site-puzzle-key-arrows = Zielen, oder eine Widerlegung durchgehen
site-puzzle-solution = Das Brett nach dem ersten Zug, mit markiertem Grund
site-puzzle-replay = Nochmal
site-puzzle-copy = Link kopieren
site-puzzle-copied = Der Link zu dieser Aufgabe ist kopiert.
site-puzzle-copy-refused = Der Browser hat das Kopieren nicht erlaubt. Der Link steht in seiner Adresszeile.
site-puzzle-choose = Aufgaben wählen
site-puzzle-next-up = Als Nächstes
site-puzzle-change = Ändern
site-puzzle-difficulty = Schwierigkeit
site-puzzle-level = { $difficulty ->
    [easy] Leicht
    [medium] Mittel
    [hard] Schwer
   *[any] Jede Schwierigkeit
}
site-puzzle-any-level = Jede
site-puzzle-board = Brett
site-puzzle-size = { $kind ->
    [standard] { $width } × { $height }, das Standardbrett
    [five] { $width } × { $height }, fünf in einer Linie
   *[other] { $width } × { $height }
}
site-puzzle-theme = Thema
site-puzzle-any-theme = Jedes Thema
site-puzzle-any-theme-summary = Die Themen wechseln sich ab.
site-puzzle-theme-solved = gelöst
site-puzzle-progress = Dein Fortschritt
site-puzzle-count = { $name ->
    [solved] Gelöst
    [unaided] Ohne Hilfe
    [streak] Serie
   *[bestStreak] Beste Serie
}
site-puzzle-recent = Letzte Aufgaben
site-puzzle-unsolved = Noch nicht gelöst
site-puzzle-aided = Mit Tipp oder Fehlversuch gelöst
site-puzzle-unaided = Ohne Hilfe gelöst
