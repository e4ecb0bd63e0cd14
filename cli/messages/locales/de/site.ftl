### Model-made, from ../en/site.ftl.

site-name = Connect4
site-title = { $title } · { site-name }
site-description = Vier gewinnt spielen, analysieren und lernen. Ohne Konto, und auch offline.
site-screen = { $screen ->
    [play] Spielen
    [friend] Mit Freunden spielen
    [analyse] Analyse
    [review] Rückblick
    [puzzles] Aufgaben
    [lessons] Lektionen
    [openings] Eröffnungen
    [progress] Fortschritt
   *[none] Nicht gefunden
}
site-daily = Aufgabe des Tages
site-adaptive = Angepasst
site-adaptive-summary = Der Gegner spielt mit deiner Wertung und folgt ihr von Partie zu Partie.
site-screens = Bereiche
site-install = Als App installieren
site-theme = { $theme ->
    [dark] Design: dunkel
    [light] Design: hell
   *[system] Design: System
}
site-notices = Hinweise
site-announcements = Ansagen
site-coach = Trainer
site-loading = Wird geladen
site-in-a-row = { $connect } in einer Linie
site-analyse = Analysieren
site-close = Schließen
site-delete = Löschen
site-dismiss = Ausblenden
site-done = Fertig
site-download = Herunterladen
site-hint = Tipp
site-new-game = Neue Partie
site-past-games = Frühere Partien
site-play = Spielen
site-play-a-game = Eine Partie spielen
site-play-a-friend = Mit Freunden spielen
site-play-on = Weiter
site-redo = Wiederholen
site-reload = Neu laden
site-rematch = Revanche
site-review = Rückblick
site-share = Teilen
site-show = Zeigen
site-skip = Auslassen
site-swap = Tauschen
site-try-again = Nochmal
site-try-now = Jetzt versuchen
site-undo = Zurücknehmen
site-update = Aktualisieren
site-fewer = { $label }: weniger
site-more = { $label }: mehr
site-no-page = Diese Seite gibt es nicht
site-no-page-advice = Die Adresse ist vielleicht unvollständig oder vertippt.
site-crash = Etwas ist schiefgegangen
site-crash-unknown = Dieser Bereich konnte nicht angezeigt werden.
site-screen-failed = Dieser Bereich konnte nicht heruntergeladen werden
site-check-connection = Prüfe deine Verbindung.
site-start-failed = Das Spiel konnte nicht geladen werden
site-start-failed-advice = Es wird erneut versucht. Prüfe deine Verbindung, und ob dein Browser aktuell ist.
site-game-failed = Das Spiel ist abgestürzt und muss neu geladen werden.
site-part-not-downloaded = Dieser Teil der Website konnte nicht heruntergeladen werden. Prüfe deine Verbindung.
site-part-not-loaded = Dieser Teil der Website konnte nicht geladen werden. Prüfe deine Verbindung.
site-book-failed = Das Eröffnungsbuch konnte nicht heruntergeladen werden, daher dauern die ersten Züge länger. Es wird erneut versucht.
site-network-failed = Die gelernte Bewertung konnte nicht heruntergeladen werden, daher gibt es keine Schätzungen und keine Aufgaben. Es wird erneut versucht.
site-worker-failed = Der Computer kann gerade nicht rechnen und versucht es erneut. { $cause }
site-worker-not-downloaded = Ein Teil davon konnte nicht heruntergeladen werden.
site-download-failed = Das Herunterladen des Spiels ist fehlgeschlagen: { $cause }.
site-download-stalled = Das Herunterladen des Spiels hat zu lange gedauert.
site-download-status = der Server antwortete mit { $status }
site-download-page = der Server schickte stattdessen eine Webseite
site-update-ready = Eine neue Version von { site-name } ist bereit.
site-board = Brett mit { $width } Spalten und { $height } Reihen
site-cells = Felder des Bretts
site-cell-content = { $side ->
    [none] leer
   *[other] { disc }
}
site-cell = Spalte { $column }, Reihe { $row }: { site-cell-content }
site-column = { $count ->
    [0] Spalte { $column }: leer.
   *[other] { column-discs }
}
site-column-full = Voll.
site-column-last-move = Letzter Zug.
site-column-winning = Gewinnstein in Reihe { $row }.
site-column-hinted = Empfohlen.
site-play-move = { move-title } spielen
site-pop = Aus Spalte { $column } entnehmen
site-take-draw = Remis nehmen
site-tap-again = Tippe noch einmal auf Spalte { $column }
site-key = { $key ->
    [Enter] Eingabe
    [Space] Leertaste
    [Home] Pos1
    [End] Ende
    [Delete] Entf
    [Esc] Esc
   *[other] { $key }
}
site-key-digits = Einen Stein einwerfen. Auf einem breiten Brett beide Ziffern tippen, oder eine und Eingabe
site-key-try = Eine Spalte versuchen
site-key-aim = Zielen
site-key-pop = Bei PopOut den eigenen Stein dort entnehmen, wohin du zielst
site-key-drop = Dort einwerfen, wohin du zielst
site-key-aim-and-drop = Zielen und einwerfen
site-key-undo = Zurücknehmen, wiederholen
site-key-hint = Tipp: erst die Idee, dann die Spalte
site-key-swap = Farben tauschen, nach einer Kuchen- oder Swap-Eröffnung
site-key-review = Die Partie auswerten
site-key-analyse = Die Stellung analysieren
site-key-list = Die Tasten anzeigen
site-review-offer = Wo kippte die Partie?
site-review-offer-text = Der Trainer geht jeden Zug durch, zeigt seine Gründe auf dem Brett und lässt es dich noch einmal versuchen.
site-review-this-game = Diese Partie auswerten
site-works-offline = Funktioniert offline
site-score = Spielstand
site-score-draws = Remis
site-score-wins = , { disc }, Siege
site-friend = Freund
site-red-first = { -red }, beginnt
site-your-colour = Deine Farbe
site-keep-position = Stellung behalten
site-start-game = Partie starten
site-name-of = Name von { side }
site-name-to-move = { $name } am Zug
site-name-has-won = { $name } hat gewonnen
site-clock = Uhr: Minuten + Sekunden pro Zug
site-no-clock = Keine
site-time-left = Zeit von { side }
site-settings = Einstellungen
site-your-name = Dein Name
site-language = Sprache
site-language-of-browser = Die des Browsers
site-translations = Die Übersetzungen aus dem Englischen stammen von einem Sprachmodell.
site-first-discs = Steine des ersten Spielers
site-second-discs = Steine des zweiten Spielers
site-colour = { $colour ->
    [black] Schwarz
    [green] Grün
    [purple] Lila
    [yellow] Gelb
    [white] Weiß
    [pink] Rosa
    [grey] Grau
   *[red] Rot
}
site-confirm = Zum Ziehen zweimal tippen
site-confirm-when = { $when ->
    [never] Nie
    [always] Immer
   *[narrow] Schmale Spalten
}
site-sounds = Töne
site-share-link = Link
site-share-position = Stellung
site-share-emoji = Emoji-Brett
site-copy = Kopieren
site-copy-field = { $field ->
    [emoji] Das Emoji-Brett kopieren
    [link] Den Link kopieren
   *[position] Die Stellung kopieren
}
site-copied = { $field ->
    [emoji] Emoji-Brett kopiert.
    [link] Link kopiert.
   *[position] Stellung kopiert.
}
site-copy-refused = Dieser Browser lässt die Website nicht kopieren. Der Text ist markiert, damit du ihn kopieren kannst.
site-downloaded = Als { $name } heruntergeladen.
site-png-failed = Dieser Browser konnte kein PNG erstellen. Versuche das SVG.
site-saved-game-advice = Eine gespeicherte Partie öffnest du hier, oder im Terminal mit { $element }.
site-send-link = Link senden
site-picture = Das Bild der Stellung
site-number-moves = Züge nummerieren
site-saved-game = Partiedatei
