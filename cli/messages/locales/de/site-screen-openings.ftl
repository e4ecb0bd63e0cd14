### Model-made, from ../en/site-screen-openings.ftl.

site-openings-side = Repertoire
site-openings-first = Erster Spieler
site-openings-second = Zweiter Spieler
site-openings-advice = Spiele den Zug des Repertoires. Eine Stellung kommt früher wieder, wenn du sie verfehlst, und später, wenn du sie kannst.
site-openings-refused = Das lässt sich nicht anzeigen
site-openings-explore = Erkunden
site-openings-next = Nächste Variante
site-openings-more = Weiter
site-openings-drill = Üben
site-openings-explorer = Eröffnungen erkunden
site-openings-column = Spalte
site-openings-result = Für { side }
site-openings-wrong = Falsche Antworten
site-openings-role = Gespielt
