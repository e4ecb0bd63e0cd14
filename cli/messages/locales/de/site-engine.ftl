### Model-made, from ../en/site-engine.ftl.

site-no-memory = Der Browser hat keinen Speicher für die Engine übrig.
site-bad-link = Dieser Link lässt sich nicht öffnen: { $cause }.
site-opening-summary = { $rule ->
    [pie] Einer setzt den ersten Stein, und der andere wählt eine Farbe.
    [swap] Einer setzt drei Steine, und der andere wählt eine Farbe.
   *[none] Jeder behält seine Farbe.
}
site-size-too-small = Ein Brett braucht mindestens 4 Spalten und 4 Reihen.
site-size-too-large = Dieses Brett ist zu groß. Zu den größten gehören 18 × 6, 14 × 8 und 11 × 10.
site-size-connect = Eine Linie hat 3 bis 8 Steine.
site-size-line-too-long = Eine Linie aus { length } Steinen passt nicht auf dieses Brett.
site-size-malformed = Gib in jedes Feld eine ganze Zahl ein.
site-disc-floats = Der Stein in { $cell } schwebt: Das Feld darunter ist leer.
site-counts-impossible = Die Anzahl der Steine ist unmöglich: { $red } für { -red } gegen { $yellow } für { -yellow }.
site-two-winners = Beide Seiten haben { length } in einer Linie.
site-played-on = { side } hat { length } in einer Linie, aber die andere Seite hat danach gezogen.
site-summary-won = Gewonnen gegen { $player }
site-summary-lost = Verloren gegen { $player }
site-summary-drawn = Remis gegen { $player }
site-summary-unfinished = Nicht beendet gegen { $player }
site-summary-discs = { $count ->
    [one] { $count } Stein
   *[other] { $count } Steine
}
site-summary-variations = { $count ->
    [one] { $count } Variante
   *[other] { $count } Varianten
}
site-not-solved-yet = Noch nicht gelöst
site-column-label = { $result ->
    [win] Sieg
    [draw] Remis
    [loss] Verl.
    [draw-or-better] ≥ Remis
    [draw-or-worse] ≤ Remis
   *[unknown] ?
}
site-column-estimate = ~{ $percent }
site-bound-and-estimate = { $proved }. { $estimated }
site-column-sign = { $result ->
    [win] S
    [draw] R
    [loss] V
    [draw-or-better] ≥R
    [draw-or-worse] ≤R
   *[unknown] ?
}
site-mistakes = { $count } Fehler
site-moves-judged = { $judged } von { moves-dative } beurteilt
site-mistakes-explained = Fehler erklärt: { $explained } von { $count }
site-moves-estimated = { moves } geschätzt
site-moves-only-estimated = Für { moves } reichte die Zeit nicht zu einem Urteil. Was dazu gesagt wird, ist eine Schätzung.
site-moves-unjudged = Für { moves } reichte die Zeit nicht zu einem Urteil. Es wird nichts geraten.
site-mistakes-unexplained = Für { site-mistakes } reichte die Zeit nicht zu einer Erklärung. Es wird nichts geraten.
site-not-judged-yet = { $name }: noch nicht beurteilt.
site-no-puzzle = Diese Stellung ist keine Aufgabe
site-no-puzzle-reason = Eine Aufgabe braucht genau eine richtige Spalte, einen Grund, den der Trainer nennen kann, und eine Stellung, die schnell zu lösen ist.
site-no-new-puzzle = Es wurde keine neue Aufgabe dieser Art gefunden. Wähle ein anderes Thema oder eine andere Schwierigkeit.
site-setting-puzzle = Die Aufgabe wird aufgebaut
site-no-such-difficulty = Die Schwierigkeit „{ $name }“ gibt es nicht.
site-no-such-theme = Das Thema „{ $name }“ gibt es nicht.
site-theme-name = { site-theme-title }
site-theme-title = { $theme ->
    [win] Sieg
    [block] Block
    [double_threat] Doppeldrohung
    [stacked_threats] Drohungen übereinander
    [forcing_sequence] Zwingende Zugfolge
    [attack] Angriff
    [defence] Verteidigung
    [early_block] Früher Block
    [undercut] Unterlaufen
    [odd_threat] Ungerade Drohung
    [even_threat] Gerade Drohung
    [zugzwang] Zugzwang
    [spare_moves] Wartezüge
    [combination] Kombination
    [lasting_threat] Dauerhafte Drohung
   *[counter_threat] Gegendrohung
}
site-theme-summary = { $theme ->
    [win] Vollende eine Linie mit einem Stein.
    [block] Stoppe eine Linie, die als Nächstes vollendet würde.
    [double_threat] Drohe in zwei Spalten zugleich zu gewinnen.
    [stacked_threats] Erzwinge zwei Drohungen übereinander.
    [forcing_sequence] Drohe mit jedem Zug zu gewinnen, bis ein Block nicht mehr reicht.
    [attack] Gewinne in wenigen Zügen, darunter ein stiller.
    [defence] Stoppe eine Folge zwingender Züge, bevor sie beginnt.
    [early_block] Unterbrich jetzt eine Linie, die die Partie viel später entscheiden würde.
    [undercut] Schaffe eine Drohung unter der des Gegners, damit deine zuerst kommt.
    [odd_threat] Schaffe als erster Spieler eine Drohung in einer ungeraden Reihe, und warte.
    [even_threat] Schaffe als zweiter Spieler eine Drohung in einer geraden Reihe, und warte.
    [zugzwang] Schaffe eine Drohung, unter die dein Gegner spielen muss.
    [spare_moves] Sei die Seite, der die sicheren Züge nicht ausgehen.
    [combination] Schaffe eine Drohung, die zusammen mit einer zweiten gewinnt.
    [lasting_threat] Halte deinen Gegner aus einer Spalte heraus, und gewinne in einer anderen.
   *[counter_threat] Rette das Remis mit einer eigenen Drohung.
}
