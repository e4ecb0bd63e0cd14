### Model-made, from ../en/coach.ftl.

coach-vertical = eine Säule in Spalte { $column }
coach-straight = { $level ->
    [yes] die Reihe von Spalte { $left } bis { $right }
   *[no] die Diagonale von Spalte { $left } bis { $right }
}
coach-missed-win = Einen Sieg in Spalte { $column } übersehen.
coach-unblocked-threat = Eine Drohung in Spalte { $column } nicht blockiert.
coach-played-under-threat = Unter eine Drohung gespielt: { side } kann darüber { length } in eine Linie bringen.
coach-allowed-double-threat = Erlaubt { $count ->
    [1] zwei Drohungen übereinander: { side } spielt Spalte { $first } und droht dann auf beiden Feldern in { columns }.
   *[other] eine Doppeldrohung: { side } spielt Spalte { $first } und droht dann in { columns }.
}
coach-win = Spalte { $good } bringt { length } in eine Linie.
coach-block = Spalte { $good } hindert { opponent } daran, dort { length } in eine Linie zu bringen.
coach-no-safe-move = { $urgent ->
    [0] Jedes freie Feld liegt unter einer Drohung von { side }, und { opponent } muss eines davon spielen.
    [1] { side } hat zwei Drohungen übereinander in { columns }: Wer die untere blockiert, öffnet die obere.
   *[other] { side } droht in { columns } zu gewinnen, und { opponent } kann nur eine blockieren.
}
final-threats = { $count ->
    [1] zwei Drohungen übereinander in { columns }
   *[other] eine Doppeldrohung in { columns }
}
coach-threatened = { $moves ->
    [1] { side } droht Spalte { $first } zu spielen, und hätte dann { final-threats }.
   *[other] { side } droht mit einer Folge zwingender Züge ab Spalte { $first }, und hätte am Ende { final-threats }.
}
coach-defence = Spalte { $good } verhindert das.
coach-tactic-danger = Die Gefahr ist ein direkter Angriff von { side }, und kein Zug rettet die Partie.
coach-tactic-not-stopped = { side } drohte schon mit einer zwingenden Zugfolge, und dieser Zug verhindert sie nicht.
coach-tactic-allowed = Damit kann { side } durch direkten Angriff gewinnen.
coach-tactic-sooner = { side } stand ohnehin auf Gewinn, hat jetzt aber einen direkten Angriff.
coach-tactic-follows = Danach gewinnt { side } durch direkten Angriff.
coach-tactic-missed = Spalte { $first } hätte durch direkten Angriff gewonnen.
coach-tactic-quicker = Spalte { $first } hätte früher gewonnen, durch direkten Angriff.
coach-tactic = Spalte { $first } gewinnt durch direkten Angriff.
coach-attack = { $quiet ->
    [yes] Der Stein von { side } in Spalte { $first } bereitet einen zwingenden Zug in Spalte { $prepared } vor, und keine Verteidigung hält: Die gezeigte Zugfolge ergibt { final-threats }.
   *[no] { opponent } muss auf den Stein von { side } in Spalte { $first } antworten und bleibt in der Defensive, bis { side } { final-threats } hat.
}
coach-forcing-moves = { $moves ->
    [one] { opponent } muss auf den Zug von { side } in Spalte { $forcing } antworten, und dann schafft Spalte { $last } { final-threats }.
   *[other] { opponent } muss auf die Züge von { side } in den Spalten { $forcing } antworten, und dann schafft Spalte { $last } { final-threats }.
}
coach-fork = Der Stein von { side } in Spalte { $last } schafft { final-threats }, und { opponent } kann nur eine blockieren.
coach-longest-defence = Spalte { $good } hält am längsten stand.
gets-threat = { $now ->
    [yes] und droht, { $line } in { $cell } zu vollenden
   *[no] und baut { $line } auf, für eine Drohung in { $cell }
}
coach-threat-allowed = { $origin ->
    [stands] Jetzt spielt { side } Spalte { $first }, und die Drohung in { $cell } { $wins ->
        [yes] entscheidet die Partie.
       *[no] rettet die Partie.
    }
    [opened] Das öffnet das Feld darüber: { side } besetzt es { gets-threat }.
    [unblocked] { opponent } musste in Spalte { $first } blockieren: Jetzt besetzt { side } dieses Feld { gets-threat }.
    [joins] Jetzt spielt { side } Spalte { $first } { gets-threat }.
    [forces] Jetzt erzwingt { side } mit Spalte { $first } einen Block und droht dann, { $line } in { $cell } zu vollenden.
   *[later] Jetzt kann { side } { $line } aufbauen, für eine Drohung in { $cell }.
}
coach-threat-danger = { $origin ->
    [stands] Die Gefahr ist die Drohung von { side } in { $cell }.
   *[other] Die Gefahr ist { $line }, wo { side } eine Drohung in { $cell } bekommt.
}
own-threat = { $origin ->
    [stands] Die Drohung von { side } in { $cell } genügt
    [joins] { $now ->
        [yes] Der Zug droht, { $line } in { $cell } zu vollenden
       *[no] Der Zug baut { $line } auf, für eine Drohung in { $cell }
    }
    [forces] Der Zug erzwingt einen Block, und dann droht { side }, { $line } in { $cell } zu vollenden
   *[later] { side } baut danach { $line } auf, für eine Drohung in { $cell }
}
coach-threat-missed = { $wins ->
    [yes] Spalte { $first } hätte gewonnen: { own-threat }.
   *[no] Spalte { $first } hätte das Remis gehalten: { own-threat }.
}
coach-threat = { $wins ->
    [yes] Spalte { $first } gewinnt: { own-threat }.
   *[no] Spalte { $first } hält das Remis: { own-threat }.
}
coach-early-block = Spalte { $good } unterbricht eine Linie, mit der { opponent } später gewinnen könnte, in { $cell }. Jeder andere Zug verliert.
coach-spoiled-threat = Damit verdirbt { side } die eigene Drohung in { $cell }: Ist das Feld darunter besetzt, blockiert { opponent } sie einfach.
coach-threat-kept = Spalte { $good } erhält die Drohung, die { side } brauchte.
filling = { $count ->
    [0] gehen die letzten Wartefelder aus
    [one] füllt sich Spalte { $columns }
   *[other] füllen sich die Spalten { $columns }
}
coach-zugzwang-of-two = { opponent } kann weder darunter spielen noch unter eine zweite Drohung in { $cell }. Bei bestem Spiel { filling }, und { opponent } hat keinen sicheren Zug mehr.
spare-moves = { $spare ->
    [0] Es bleibt kein anderes Feld, also muss { opponent } unter die Drohung spielen
   *[other] { side } bekommt das letzte der { $spare } Wartefelder, und { opponent } muss unter die Drohung spielen
}
coach-zugzwang = { $parity ->
    [odd] Reihe { $row } ist ungerade, also kann der erste Spieler warten: { spare-moves }.
    [even] Reihe { $row } ist gerade, also kann der zweite Spieler warten: { spare-moves }.
   *[none] { side } kann warten: { spare-moves }.
}
coach-undercut = { $wins ->
    [yes] Das liegt unter der Drohung von { opponent } in Reihe { $row }, die nie erreicht wird.
   *[no] Das liegt unter der Drohung von { opponent } in Reihe { $row }. { opponent } kann nicht darunter spielen, also bestimmt { side }, wann sich die Spalte füllt, und kommt zum Blockieren.
}
coach-saved = { opponent } kann in Spalte { $column } nicht darunter spielen, und das reicht zum Remis.
coach-cell-taken = Bei bestem Spiel kann { opponent } nicht verhindern, dass { side } dieses Feld bekommt.
coach-lost-elsewhere = Das sperrt das Feld darunter für { opponent }, und bei bestem Spiel gewinnt { side } in { $cell }.
coach-threat-blocked = Bei bestem Spiel erzwingt { side } damit einen Block in Spalte { $column } und gewinnt in { $cell }.
stacked-place = { $higher ->
    [yes] direkt darüber
   *[no] direkt darunter
}
coach-second-threat-stacked = { $stands ->
    [yes] { side } hat schon eine Drohung { stacked-place }: Wer die untere blockiert, öffnet die obere.
   *[no] Bei bestem Spiel schafft { side } noch eine Drohung { stacked-place }: Wer die untere blockiert, öffnet die obere.
}
coach-second-threat = { $stands ->
    [yes] { side } hat schon eine Drohung in { $cell }, und bei bestem Spiel kann { opponent } nicht beide abwehren.
   *[no] Bei bestem Spiel schafft { side } noch eine Drohung in { $cell }, und { opponent } kann nicht beide abwehren.
}
kept = { $result ->
    [win] gewonnen
   *[draw] das Remis gehalten
}
better-result = { $how ->
    [attack] durch direkten Angriff gewonnen
    [stands] mit der Drohung von { opponent } in { $cell } { kept }
    [now] mit einer neuen Drohung in { $cell } { kept }
    [later] mit einer späteren Drohung in { $cell } { kept }
    [undercut] mit einer Drohung in { $cell }, unter der von { side }, { kept }
   *[none] { kept }
}
coach-better = { $does ->
    [blocks] Spalte { $good } hätte das blockiert und { better-result }.
    [breaks] Spalte { $good } hätte diese Linie unterbrochen und { better-result }.
    [takes] Spalte { $good } wäre { side } zuvorgekommen und hätte { better-result }.
    [stops] Spalte { $good } hätte das verhindert und { better-result }.
    [breaks-later] Spalte { $good } wäre rechtzeitig gekommen, um diese Linie in { $broken } zu unterbrechen, und hätte { better-result }.
    [outwaits] Nach Spalte { $good } wären { side } die Züge ausgegangen, und damit diese Drohung. Der Zug hätte { better-result }.
    [forces] Spalte { $good } hätte { side } zuerst zum Blockieren gezwungen und { better-result }.
   *[none] Spalte { $good } hätte { better-result }.
}
coach-better-longer = Spalte { $good } hätte länger standgehalten.
coach-better-avoids = Spalte { $good } hätte diesen Angriff verhindert.
coach-others = { $count ->
    [0] { $wins ->
        [yes] Keine andere Spalte gewinnt.
       *[no] Jede andere Spalte verliert.
    }
   *[other] { $wins ->
        [yes] Der Sieg lag auch in { columns }.
       *[no] Das Remis lag auch in { columns }.
    }
}
worse-result = { $loses ->
    [yes] Spalte { $played } verliert dagegen
   *[no] Spalte { $played } reicht nur zum Remis
}
coach-worse = { $how ->
    [at-once] { worse-result }: { side } gewinnt sofort in Spalte { $reply }.
    [attack] { worse-result }, wegen eines direkten Angriffs ab Spalte { $reply }.
    [spoils] { worse-result }: { side } kann die Drohung darüber blockieren.
    [stands] { worse-result }, wegen der Drohung von { side } in { $cell }.
    [now] { worse-result }: { side } spielt Spalte { $reply } und schafft eine Drohung in { $cell }.
    [later] { worse-result }: { side } bekommt danach eine Drohung in { $cell }.
    [takes] { worse-result }: { side } ist zuerst in Spalte { $reply }.
    [opens] { worse-result }: Der Zug öffnet das Feld darüber, wo { side } diese Linie unterbricht.
    [breaks-later] { worse-result }: { side } unterbricht diese Linie rechtzeitig in { $cell }.
    [given-up] { worse-result }: Bei bestem Spiel hat { opponent } zuerst keine Züge mehr und muss diese Drohung aufgeben.
    [breaks] { worse-result }: { side } unterbricht diese Linie in Spalte { $reply }.
   *[none] { worse-result }.
}
open-lines = { $count ->
    [one] { $count } Linie
   *[other] { $count } Linien
}
coach-gift = Spalte { $played } überlässt { opponent } das Feld darüber. Es liegt auf { open-lines }, die { opponent } noch vollenden kann.
coach-breaks = Spalte { $good } unterbricht { $line }, wo { opponent } nur noch zwei Steine braucht.
coach-most-lines = Ein Stein in Spalte { $good } liegt auf { open-lines }, die { side } noch vollenden kann, und keiner liegt auf mehr.
coach-more-lines = Ein Stein in Spalte { $good } liegt auf { open-lines }, die { side } noch vollenden kann, einer in Spalte { $played } nur auf { $fewer }.
coach-own-row = Spalte { $good } besetzt ein Feld in Reihe { $row }, einer der Reihen, in denen eine Drohung von { side } am Ende meist gewinnt.
coach-waits = Spalte { $good } ist ein Wartezug: Das Feld, das er öffnet, liegt für { opponent } nur auf { open-lines }.
coach-opening = Die Eröffnung ist ein Kampf um die Felder, die auf den meisten Linien liegen.
coach-opening-learned = Hier führt diese Regel nicht zu Spalte { $good }, die man lernen muss.
coach-opening-kept = { $count ->
    [one] Nur Spalte { $columns } hält { $wins ->
        [yes] den Sieg fest.
       *[no] das Remis.
    }
   *[other] Die Spalten { $columns } halten { $wins ->
        [yes] den Sieg fest.
       *[no] das Remis.
    }
}
coach-opening-slower = { $wins ->
    [yes] Spalte { $good } hätte früher gewonnen.
   *[no] Spalte { $good } hätte länger standgehalten.
}
coach-opening-lost = Bei perfektem Spiel gewinnt { opponent } gegen jeden Zug, aber Spalte { $good } hält am längsten stand.
coach-opening-outcome = Bei bestem Spiel führt Spalte { $good } { verdict-to }.
coach-estimate = Das ist eine Faustregel, zu der die Schätzung passt. Ein Beweis ist es nicht.
coach-expected-threat = Die Schätzung erwartet, dass { side } nach Spalte { $first } { $line } aufbaut, für eine Drohung in { $cell }.
coach-expected-row = Dieses Feld fällt an { side }, wenn sich Spalte { $column } als letzte füllt.
coach-expected-none = Nach Spalte { $good } wird keine solche Drohung erwartet.
idea-win = Du kannst jetzt { length } in eine Linie bringen.
idea-block = { opponent } droht, { length } in eine Linie zu bringen.
idea-cell-above = Achte auf das Feld, das dein Stein für { opponent } öffnet.
idea-double-threat-allowed = { opponent } ist einen Zug von einer Doppeldrohung entfernt.
idea-defence = { opponent } droht, den Sieg zu erzwingen: Verhindere das jetzt.
idea-break-line = Unterbrich eine Linie von { opponent }, bevor es zu spät ist.
idea-keep-threat = Erhalte deine Drohung: Lass das Feld darunter leer.
idea-break-pair = Stelle dich in eine Linie, die { opponent } begonnen hat.
idea-most-lines = Besetze das Feld auf den meisten Linien, die du noch vollenden kannst.
idea-own-row = Besetze ein Feld in einer der Reihen, die an dich fallen, wenn sich das Brett füllt.
idea-theory = Keine Faustregel findet diesen Zug: Man muss ihn lernen.
idea-expected-threat = Laut Schätzung kannst du auf eine dauerhafte Drohung hinarbeiten.
idea-winning-line = Suche eine Linie, die du aufbauen kannst und die schwer zu blockieren ist.
idea-two-threats = { opponent } hat zwei Drohungen, und du kannst nur eine blockieren.
idea-no-safe-move = Jedes freie Feld liegt unter einer Drohung von { opponent }.
idea-danger-attack = { opponent } kann den Sieg mit einer Folge von Drohungen erzwingen. Halte so lange wie möglich stand.
idea-danger-threat = { opponent } steht auf Gewinn, mit einer Drohung, die die Partie später entscheidet. Suche sie, und halte stand.
idea-spare-moves = Die entscheidende Drohung steht auf dem Brett: Zähle, wem die Wartezüge ausgehen.
idea-tactic-allowed = Achte auf die Drohungen, die { opponent } nacheinander aufstellen könnte.
idea-threat-allowed = Achte auf die dauerhafte Drohung, die { opponent } bekommen könnte.
idea-double-threat = Stelle zwei Drohungen auf einmal auf.
idea-stacked-threats = Erzwinge zwei Drohungen übereinander.
idea-forcing-sequence = Eine Folge von Drohungen führt zu einer Doppeldrohung.
idea-attack = Greif an: Stelle mit jedem Zug eine Drohung auf, oder bereite eine vor.
idea-undercut = Schaffe eine Drohung unter einer von { opponent }.
idea-odd-threat = Spiele auf eine Drohung in einer ungeraden Reihe.
idea-even-threat = Spiele auf eine Drohung in einer geraden Reihe.
idea-zugzwang = Spiele auf eine Drohung, unter die { opponent } spielen muss.
idea-combination = Spiele auf zwei Drohungen, die zusammenwirken.
idea-lasting-threat = Nutze eine Drohung, unter die { opponent } nicht spielen kann.
idea-counter-threat = Eine eigene Drohung hält das Remis.
unexplained-none-found = Es wurde kein einfacher Grund gefunden.
unexplained-out-of-limits = Innerhalb der Grenzen wurde kein Grund gefunden.
unexplained-not-better = Die Engine bevorzugt diesen Zug nicht.
unexplained-illegal = Spalte { $column } kann nicht gespielt werden.
plain-missed-win = { $moves ->
    [one] { side } hätte sofort gewinnen können.
   *[other] { side } konnte den Sieg in höchstens { $moves } Zügen erzwingen.
}
plain-scores-lower = Ein anderer Zug ist nachweislich besser.
plain-pop-completes = Diese Entnahme vollendet eine Linie für { side }.
plain-loses-to-pop = { side } gewinnt jetzt durch die Entnahme in Spalte { $column }.
plain-loses-to-drop = { side } gewinnt jetzt in Spalte { $column }.
plain-forced-win = { side } kann jetzt den Sieg in höchstens { moves-dative } erzwingen.
