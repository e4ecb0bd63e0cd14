### Model-made, from ../en/common.ftl.

-red = Rot
-yellow = Gelb
-red-disc = rot
-yellow-disc = gelb
side = { $side ->
    [red] { -red }
   *[yellow] { -yellow }
}
opponent = { $side ->
    [red] { -yellow }
   *[yellow] { -red }
}
moves = { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}
moves-dative = { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Zügen
}
cell = Spalte { $column }, Reihe { $row }
verbatim = { $text }
list-and = { $first } und { $second }
list-comma = { $first }, { $second }
list-sentences = { $first } { $second }
length = { $connect ->
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
    [7] sieben
   *[8] acht
}
columns = { $count ->
    [one] Spalte { $columns }
   *[other] den Spalten { $columns }
}
verdict = { $verdict ->
    [win] Sieg
    [draw] Remis
   *[loss] Niederlage
}
verdict-to = { $verdict ->
    [win] zum Sieg
    [draw] zum Remis
   *[loss] zur Niederlage
}
full-stop = { $clause }.
move-name = { $does ->
    [pop] die Entnahme in Spalte { $column }
    [draw] die Remisforderung
   *[drop] Spalte { $column }
}
move-title = { $does ->
    [pop] Die Entnahme in Spalte { $column }
    [draw] Die Remisforderung
   *[drop] Spalte { $column }
}
