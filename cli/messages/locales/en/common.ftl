### Words that many sentences share. An entry that refers to one of them passes on its arguments.

side = { $side ->
    [red] Red
   *[yellow] Yellow
}
opponent = { $side ->
    [red] Yellow
   *[yellow] Red
}
moves = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}
cell = column { $column } row { $row }
played = { side } plays { $cell }.
verbatim = { $text }

## A longer list is built from the left: the first of a pair may be a list itself.

list-and = { $first } and { $second }
list-comma = { $first }, { $second }
list-sentences = { $first } { $second }
