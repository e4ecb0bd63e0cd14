### Model-made, from ../en/game.ftl.

player-you = Du
player-human = Mensch
player-rated = Wertung { $rating }
player-level = Stufe { $level }
levels-legend = Stufe: { $weakest } ist sorglos, { $strongest } am stärksten
player-perfect = Perfekt
player-greedy = Gierig
player-random = Zufall
player-program = Programm
your-move = Du bist dran
you-have-won = Du hast gewonnen!
you-have-lost = Du hast verloren
thinking = { $player } überlegt
to-move = { side } am Zug
has-won = { side } hat gewonnen
drawn = Die Partie endet remis
wins = { side } gewinnt
wins-in = { side } gewinnt in { moves-dative }
draw-with-best-play = Remis bei bestem Spiel
can-draw = { side } erreicht mindestens ein Remis
not-solved-in-time = Nicht rechtzeitig gelöst
estimated = Geschätzt { $percent } % für { side }
about-percent = ~{ $percent } %
expected-line = Erwartete Zugfolge: { $line } …
opening-place = { $left ->
    [one] Setze { $left } Eröffnungsstein
   *[other] Setze { $left } Eröffnungssteine
}
opening-choose = Wähle deine Farbe
opening-place-advice = Danach wählt die Gegenseite eine Farbe, also sorge für eine ausgeglichene Stellung.
opening-choose-advice = Ziehe, um mit { side } weiterzuspielen, oder tausche und nimm { opponent }.
swapped-you = Die Farben sind getauscht: Du spielst jetzt { side }.
swapped = Die Farben sind getauscht: Wer eröffnet hat, spielt jetzt { side }.
opening-rule = { $rule ->
    [pie] Kuchenregel
    [swap] Swap-Eröffnung
   *[none] Frei
}
preset = { $name ->
    [five-in-a-row] Fünf
   *[other] { $name }
}
goal = Bringe { length } in eine Linie: waagerecht, senkrecht oder schräg.
goal-popout = Bringe { length } in eine Linie. Du darfst auch einen eigenen Stein aus der untersten Reihe nehmen.
goal-cylinder = Bringe { length } in eine Linie. Linker und rechter Rand sind verbunden, eine Linie darf also herumlaufen.
rules-name = { $rules ->
    [popout] PopOut
    [cylinder] Zylinder
   *[standard] Standard
}
goal-across = Bringe { length } in eine Linie: Das passt nur waagerecht.
goal-up = Bringe { length } in eine Linie: Das passt nur senkrecht.
played = { side } spielt { $cell }.
played-pop = { side } entnimmt einen Stein aus Spalte { $column }.
played-draw = { side } nimmt das Remis.
forfeit = { side } verliert kampflos: { $reason }
resigned = { side } hat aufgegeben.
out-of-time = { side } hat die Zeit überschritten.
agreed-draw = Die Spieler haben sich auf Remis geeinigt.
place = Nach Zug { $ply } von { $moves }.
retry = Noch einmal Zug { $number }: Versuche eine andere Spalte für { side }.
retry-checking = Der Zug wird geprüft.
hint-waiting = Ein guter Zug wird gesucht.
hint-no-idea = Es wurde keine einfache Idee gefunden.
hint-column = Versuche { $chosen }.
hint-nothing-proved = Der Ausgang ist noch nicht bewiesen.
hint-not-proved = Sie sieht am besten aus, aber das ist nicht bewiesen.
line-name = { $line ->
    [0] Hauptvariante
   *[other] Variante { $line }
}
line-shown = { $line ->
    [0] Das ist die Hauptvariante.
   *[other] Das ist Variante { $line }.
}
line-joined = { $line ->
    [0] Das ist wieder die Hauptvariante.
   *[other] Das ist wieder Variante { $line }.
}
line-began = Hier beginnt Variante { $line }.
line-replaced = Die zurückgenommenen Züge sind jetzt Variante { $line }.
line-promoted = Das ist jetzt die Hauptvariante. Die alte ist Variante { $line }.
game-over = Die Partie ist zu Ende.
column-full = Spalte { $column } ist voll.
no-own-disc = Nur ein eigener Stein lässt sich entnehmen, und in Spalte { $column } liegt unten keiner.
board-not-full = Das Remis gibt es nur bei vollem Brett.
nothing-to-undo = Es gibt keinen Zug zum Zurücknehmen.
nothing-to-redo = Es gibt keinen Zug zum Wiederholen.
nothing-to-review = Es gibt noch keinen Zug zum Auswerten.
no-line = Nur zu einem Fehler gibt es eine Zugfolge.
computers-turn = Der Computer ist am Zug.
not-computers-turn = Der Computer ist nicht am Zug.
no-swap = Tauschen darf nur, wer auf eine Kuchen- oder Swap-Eröffnung antwortet, und zwar statt dieses Zuges.
no-branch = Es gibt keine Abzweigung zu verlassen.
no-such-variation = Es gibt keine Variante { $line }.
already-main-line = Das ist schon die Hauptvariante.
too-many-variations = Eine Partie hat höchstens { $count } Varianten: Beginne eine neue.
caption-connect = { $connect } gewinnt
caption-pair = { $first }. { $second }
label-verdict-in = { verdict } in { $moves }
label-unknown = unbekannt
label-estimate = Schätzung
disc = { $side ->
    [red] { -red-disc }
   *[yellow] { -yellow-disc }
}
column-discs = { $count ->
    [0] Spalte { $column } ist leer.
   *[other] Spalte { $column }, von unten: { $discs }.
}
part-of = { $part } von { $whole }
forecast-in = in { $moves }
panel-moves = Züge
panel-accuracy = Genauigkeit
window-help = Tasten
option-opponent = Gegner
option-computer = Computer
option-rules = Regeln
option-preset = Brett
option-opening = Eröffnung
option-columns = Spalten
option-rows = Reihen
option-connect = In Linie
