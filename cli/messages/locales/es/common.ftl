### Model-made, from ../en/common.ftl.

-red = Rojo
-yellow = Amarillo
-red-disc = rojo
-yellow-disc = amarillo
side = { $side ->
    [red] { -red }
   *[yellow] { -yellow }
}
opponent = { $side ->
    [red] { -yellow }
   *[yellow] { -red }
}
moves = { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}
cell = la columna { $column }, fila { $row }
verbatim = { $text }
list-and = { $first } y { $second }
list-comma = { $first }, { $second }
list-sentences = { $first } { $second }
length = { $connect ->
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
   *[8] ocho
}
columns = { $count ->
    [one] la columna { $columns }
   *[other] las columnas { $columns }
}
verdict = { $verdict ->
    [win] victoria
    [draw] tablas
   *[loss] derrota
}
full-stop = { $clause }.
move-name = { $does ->
    [pop] la extracción en la columna { $column }
    [draw] la petición de tablas
   *[drop] la columna { $column }
}
move-title = { $does ->
    [pop] La extracción en la columna { $column }
    [draw] La petición de tablas
   *[drop] La columna { $column }
}
