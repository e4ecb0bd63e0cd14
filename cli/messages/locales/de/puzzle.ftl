### Model-made, from ../en/puzzle.ftl.

puzzle-goal = { $wins ->
    [yes] { side } zieht und gewinnt
   *[no] { side } zieht und hält remis
}
puzzle-none-left = Es gibt keine weiteren Aufgaben
puzzle-seeking = Aufgabe wird gesucht
puzzle-judging = Dein Zug wird geprüft
puzzle-refuted = Der nicht
puzzle-well-done = Gut gemacht!
puzzle-find-win = Nur eine Spalte gewinnt, in { moves-dative }.
puzzle-find-draw = Nur eine Spalte rettet das Remis.
puzzle-blunder = In der Partie war Spalte { $column } hier ein Patzer.
puzzle-hint = Spiele Spalte { $column }.
puzzle-right = Spalte { $column } ist richtig.
puzzle-defence = { side } antwortet in Spalte { $reply }.
puzzle-can-win = Du kannst in { moves-dative } gewinnen.
puzzle-only-draws = Spalte { $column } reicht nur zum Remis: { side } hält mit Spalte { $reply }.
puzzle-loses = { $moves ->
    [1] Spalte { $column } verliert: { side } gewinnt sofort in Spalte { $reply }.
   *[other] Spalte { $column } verliert: { side } spielt Spalte { $reply } und gewinnt in { moves-dative }.
}
puzzle-fails = { $loses ->
    [yes] Spalte { $column } verliert.
   *[no] Spalte { $column } reicht nur zum Remis.
}
puzzle-try-again = Versuche eine andere Spalte.
puzzle-solved = { $wins ->
    [yes] Gelöst: Du hast gewonnen. Das Thema war: { $theme }.
   *[no] Gelöst: Du hast das Remis gehalten. Das Thema war: { $theme }.
}
