### Model-made, from ../en/common.ftl.

-red = Rouge
-yellow = Jaune
-red-disc = rouge
-yellow-disc = jaune
side = { $side ->
    [red] { -red }
   *[yellow] { -yellow }
}
opponent = { $side ->
    [red] { -yellow }
   *[yellow] { -red }
}
moves = { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}
cell = colonne { $column }, rangée { $row }
verbatim = { $text }
list-and = { $first } et { $second }
list-comma = { $first }, { $second }
list-sentences = { $first } { $second }
length = { $connect ->
    [3] trois
    [4] quatre
    [5] cinq
    [6] six
    [7] sept
   *[8] huit
}
columns = { $count ->
    [one] la colonne { $columns }
   *[other] les colonnes { $columns }
}
verdict = { $verdict ->
    [win] victoire
    [draw] nulle
   *[loss] défaite
}
full-stop = { $clause }.
move-name = { $does ->
    [pop] la sortie dans la colonne { $column }
    [draw] la demande de nulle
   *[drop] la colonne { $column }
}
move-title = { $does ->
    [pop] La sortie dans la colonne { $column }
    [draw] La demande de nulle
   *[drop] La colonne { $column }
}
