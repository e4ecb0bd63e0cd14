### Model-made, from ../en/progress.ftl.

rating = { $provisional ->
    [yes] { $rating }?
   *[no] { $rating }
}
rating-change = Deine Wertung ist jetzt { $rating } ({ $change }).
progress-games = { $count ->
    [0] Noch keine gewertete Partie. Beende eine gegen den Computer, ohne Tipp und ohne Zurücknehmen.
    [one] Nach { $count } gewerteten Partie etwa so stark wie Stufe { $level }.
   *[other] Nach { $count } gewerteten Partien etwa so stark wie Stufe { $level }.
}
progress-puzzles = { $count ->
    [0] Noch keine Aufgabe.
    [one] Nach { $count } Aufgabe.
   *[other] Nach { $count } Aufgaben.
}
progress-no-mistakes = Werte eine Partie gegen den Computer aus, dann werden hier deine Fehlerarten gezählt.
weakness = { $theme ->
    [openings] Die Eröffnung
    [win] Sieg in einem Zug übersehen
    [block] Block übersehen
    [defence] Angriff nicht rechtzeitig gestoppt
    [double_threat] Doppeldrohung übersehen
    [stacked_threats] Drohungen übereinander
    [forcing_sequence] Zwingende Zugfolgen
    [attack] Direkte Angriffe
    [undercut] Drohungen unter einer anderen
    [odd_threat] Drohungen in ungeraden Reihen
    [even_threat] Drohungen in geraden Reihen
    [zugzwang] Keine sicheren Züge mehr
    [spare_moves] Das falsche Feld geöffnet, und Wartezüge
    [combination] Zwei Drohungen, die zusammenwirken
    [counter_threat] Drohungen, die ein Remis retten
   *[other] Dauerhafte Drohungen
}
progress-weakness = { $count ->
    [one] { weakness }: einmal
   *[other] { weakness }: { $count }-mal
}
openings-counts = { $seen } von { $all } Stellungen gesehen, { $due } fällig.
openings-new = Eine neue Stellung
openings-told = Spiele den markierten Zug
openings-line-done = Diese Variante ist geschafft
openings-all-done = Fürs Erste fertig
openings-done = { $more ->
    [yes] Nichts ist fällig. Komm später wieder, oder mach mit neuen Stellungen weiter.
   *[no] Du hast jede Stellung gesehen, und nichts ist fällig. Komm später wieder.
}
openings-play = Das Repertoire spielt Spalte { $answer }.
openings-other = { $was_lost ->
    [yes] Spalte { $column } ist nicht der Zug.
   *[no] { $keeps ->
        [yes] Auch Spalte { $column } führt { verdict-to }.
       *[no] Spalte { $column } führt { verdict-to }.
    }
}
openings-trap = Bei perfektem Spiel gewinnt { opponent } gegen jeden Zug. Nach diesem vergeben { $wrong } der Antworten den Sieg.
openings-rule = Ab hier genügt gegen die üblichen Antworten eine Faustregel, bis zum elften Stein: { $rule ->
    [follow_up] Spiele auf den letzten Stein des Gegners.
    [centre] Spiele so nah an der Mitte, wie Platz ist.
   *[most_lines] Besetze das Feld auf den meisten Linien, die du noch vollenden kannst.
} Ein Sieg in ein oder zwei Zügen oder ein Block geht vor.
openings-replies = { side } antwortet. Das Repertoire deckt den stärksten Zug ab, und die Züge, die ein Modell mittelstarker Spieler oft macht.
openings-outside = Das Repertoire endet vor dieser Stellung.
openings-role = { $own ->
    [yes] Spiele das
   *[no] Etwa { $percent } %
}
