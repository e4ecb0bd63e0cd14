### Words that many sentences share. An entry that refers to one of them passes on its arguments.

# The names of the sides, and the colours of their discs. The site replaces them with those that the user
# chooses, so no other entry may spell them out.
-red = Red
-yellow = Yellow
-red-disc = red
-yellow-disc = yellow

side = { $side ->
    [red] { -red }
   *[yellow] { -yellow }
}
opponent = { $side ->
    [red] { -yellow }
   *[yellow] { -red }
}
moves = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}
cell = column { $column } row { $row }
verbatim = { $text }

## A longer list is built from the left: the first of a pair may be a list itself.

list-and = { $first } and { $second }
list-comma = { $first }, { $second }
list-sentences = { $first } { $second }

## The length of a winning line, and the columns of a list of `$count`.

length = { $connect ->
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
   *[8] eight
}
columns = { $count ->
    [one] column { $columns }
   *[other] columns { $columns }
}

## A result for one side, and a clause that stands as a sentence.

verdict = { $verdict ->
    [win] win
    [draw] draw
   *[loss] loss
}
full-stop = { $clause }.

## A move, within a sentence and at its start. It is the `$chosen` of other entries.

move-name = { $does ->
    [pop] the pop in column { $column }
    [draw] the draw claim
   *[drop] column { $column }
}
move-title = { $does ->
    [pop] The pop in column { $column }
    [draw] The draw claim
   *[drop] Column { $column }
}
