### Model-made, from ../en/review.ftl.

judgement = { $judgement ->
    [best] bester Zug
    [slower] ungenau
    [blunder] Patzer
   *[unknown] unbekannt
}
review-move = { $does ->
    [pop] Zug { $number }, Entnahme von { side } in Spalte { $column }
    [draw] Zug { $number }, Remisforderung von { side }
   *[drop] Zug { $number }, { side } in Spalte { $column }
}
review-headline = { $name }: { judgement }. { $outlook }.
review-draws-at-least = { side } hält mindestens remis
review-not-solved = Nicht gelöst
review-length = { moves }. { $state }.
percent = { $percent } %
change-win-to-draw = aus einem Sieg ein Remis
change-win-to-draw-or-worse = aus einem Sieg bestenfalls ein Remis
change-win-to-loss = aus einem Sieg eine Niederlage
change-draw-to-loss = aus einem Remis eine Niederlage
change-draw-or-better-to-loss = aus mindestens einem Remis eine Niederlage
cost-blunder = Das macht { $change }.
cost-later-win = Das gewinnt noch, aber später.
cost-longer-win = { $moves ->
    [one] Das gewinnt noch, braucht aber noch { $moves } Zug, wo der beste Zug { best-move-needs }.
   *[other] Das gewinnt noch, braucht aber noch { $moves } Züge, wo der beste Zug { best-move-needs }.
}
best-move-needs = { $best ->
    [0] sofort gewinnt
   *[other] { $best } braucht
}
cost-sooner-loss = Die Partie war verloren, aber so geht es schneller.
cost-sooner-loss-by = Die Partie war verloren, aber so endet sie { moves } früher.
cost-unknown = Das ist nicht der beste Zug, aber ob er den Ausgang ändert, ist unbekannt.
cost-estimated = Laut Schätzung fallen die Chancen von { side } von { $before } % auf { $after } %.
cost-estimated-loss = Das verliert, wo { side } geschätzt { $before } % hatte.
review-looks-better = Spalte { $column } sieht besser aus.
review-swings = { $count ->
    [one] Laut Schätzung kippten die Chancen in Zug { $numbers }.
   *[other] Laut Schätzung kippten die Chancen in den Zügen { $numbers }.
}
review-reason-pending = Der Grund wird gesucht.
review-better = Besser war { $chosen }.
review-repeats = { $count ->
    [one] Wiederholt in Zug { $numbers }.
   *[other] Wiederholt in den Zügen { $numbers }.
}
turning-point = Die Partie kippte in Zug { $number }: { side } spielte { $chosen } und machte { $change }.
turning-point-unknown = Wo die Partie kippte, ist unbekannt.
turning-point-none = Kein Zug hat den Ausgang geändert.
lessons = { $count ->
    [0] Keine Lehren: Es wurde kein Fehler gefunden.
    [one] Lehre:
   *[other] Lehren:
}
lessons-for-side = { $count ->
    [0] Keine Lehren für { side }: Es wurde kein Fehler gefunden.
    [one] Lehre für { side }:
   *[other] Lehren für { side }:
}
lesson-blunder = { $name }, machte { $change }.
lesson-slower-win = { $name }, verzögerte den Sieg.
lesson-quicker-loss = { $name }, beschleunigte die Niederlage.
lesson-loses = { $name }, verliert die Partie.
lesson-swing = { $name }, sieht nach einem Fehler aus.
lesson-not-best = { $name }, war nicht der beste Zug.
try-longest-defence = { $chosen } ist die längste Verteidigung.
try-shorter-defence = { $chosen } ist nicht die längste Verteidigung.
try-best = { $chosen } hält, und kein Zug ist besser.
try-holds = { $chosen } hält.
try-fails = { $chosen } hält nicht.
try-looks-good = { $chosen } sieht so gut aus wie jede andere.
try-looks-worse = { $chosen } sieht nicht am besten aus.
try-beats-played = { $chosen } ist nachweislich besser als der gespielte Zug. Ob sie hält, ist unbekannt.
try-unknown = Ob { $chosen } hält, ließ sich nicht rechtzeitig beweisen.
walkthrough-place = { $kind ->
    [better] Bessere Zugfolge, { $step } von { $steps }
    [expected] Erwartete Zugfolge, { $step } von { $steps }
   *[played] Zugfolge, { $step } von { $steps }
}
walkthrough-start = { walkthrough-place }: vor dem Zug.
walkthrough-move = { walkthrough-place }: { side } { $column }.
walkthrough-filling = { walkthrough-place }: { $filling }.
walkthrough-discs = { $count ->
    [0] { $discs } weitere Steine
    [one] { $discs } Steine füllen Spalte { $columns }
   *[other] { $discs } Steine füllen die Spalten { $columns }
}
walkthrough-skipped = ({ $filling })
walkthrough-threat = { side } droht jetzt in { $cell }.
walkthrough-no-safe-move = { side } hat keinen sicheren Zug mehr.
walkthrough-cut-short = Die Zeit lief ab, bevor der Rest gefunden war.
walkthrough-line = { $kind ->
    [better] Die bessere Zugfolge: { $line }.
    [expected] Die erwartete Zugfolge: { $line }.
   *[played] Die Zugfolge: { $line }.
}
