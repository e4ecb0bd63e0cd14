### Model-made, from ../en/site-storage.ftl.

site-storage-refused = { $refusal ->
    [full] Der Speicher dieses Browsers ist voll, daher bleiben deine letzten Züge nur, bis dieser Tab geschlossen wird. Exportiere eine Sicherung, oder lösche alte Partien.
   *[blocked] Dieser Browser sperrt den Speicher, daher bleiben deine Partien und Einstellungen nur, bis dieser Tab geschlossen wird. Exportiere eine Sicherung, um sie zu behalten.
}
site-analysis-kept = Deine vorige Analyse liegt unter „Frühere Partien“.
site-other-tab-ahead = Diese Partie ist in einem anderen Tab weitergegangen.
site-catch-up = Aufholen
site-other-tab-forked = Diese Partie wurde auch in einem anderen Tab gespielt. Beide Fassungen bleiben erhalten.
site-unread = { $entry ->
    [settings] Deine Einstellungen konnten nicht gelesen werden
    [lessons] Dein Fortschritt in den Lektionen konnte nicht gelesen werden
    [puzzles] Dein Fortschritt bei den Aufgaben konnte nicht gelesen werden
    [progress] Deine Wertungen und dein Fortschritt konnten nicht gelesen werden
    [seats] Deine Plätze in Live-Partien konnten nicht gelesen werden
    [analysis] Deine letzte Analyse konnte nicht gelesen werden
    [playing] Es konnte nicht gelesen werden, welche Partie gerade lief
    [game-in-play] Die laufende Partie konnte nicht gelesen werden
   *[game] Diese Partie konnte nicht gelesen werden
}
site-unread-fault = { $fault ->
    [newer] { site-unread }: Eine neuere Version dieser Website hat den Eintrag gespeichert.
   *[damaged] { site-unread }: Der gespeicherte Eintrag ist beschädigt.
}
site-unread-refusal = { site-unread }. { $refusal }
site-unread-value = { $fault ->
    [newer] { site-unread-fault } Er bleibt, wie er ist, und Änderungen werden nicht gespeichert.
   *[damaged] { site-unread-fault } Er wird beiseitegelegt, und ein neuer beginnt.
}
site-unread-game-kept = Sie liegt unverändert unter „Frühere Partien“.
site-games-none = Noch keine Partien. Jede, die du spielst, erscheint hier.
site-show-more = Mehr anzeigen
site-games-in-play = Läuft
site-games-stays = Diese Partie läuft in einem anderen Tab und bleibt daher.
site-games-deleted = Gelöscht: { $count }.
site-games-not-stored = Manche davon bleiben nur, bis dieser Tab geschlossen wird. Exportiere eine Sicherung.
site-games-advice = Ein Browser kann löschen, was er speichert. Exportiere eine Sicherung deiner Partien und deines Fortschritts.
site-export = Exportieren
site-import = Importieren
site-exported = Nach { $name } exportiert.
site-imported = Die Sicherung ist importiert. Neue Partien: { $count }.
site-import-refused = { $fault ->
    [large] { $name } ist größer als { $detail } MB, und das ist keine Sicherung.
    [unread] { $name } konnte nicht gelesen werden.
    [empty] { $name } ist leer.
    [json] { $name } ist beschädigt oder unvollständig: Es ist kein gültiges JSON.
    [game] { $name } ist eine einzelne Partie, die das Analysebrett öffnet.
    [newer] { $name } stammt von einer neueren Version dieser Website. Aktualisiere sie, und versuche es erneut.
    [version] { $name } ist beschädigt: Es fehlt eine gültige Version.
    [entries] { $name } ist beschädigt: Es fehlen die Einträge.
    [damaged] { $name } ist beschädigt: Der Eintrag „{ $detail }“ lässt sich nicht lesen.
    [full] { $name } passt nicht in den Speicher dieses Browsers. Lösche Partien, und versuche es erneut.
    [blocked] { $name } lässt sich nicht speichern, weil dieser Browser den Speicher sperrt.
   *[foreign] { $name } ist keine Sicherung dieser Website.
} Es wurde nichts importiert.
