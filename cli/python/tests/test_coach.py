"""Reviews, hints and puzzles: the command line's words, with columns from 0 as numbers."""

import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from connect4 import Game, Solver, explain, hint, puzzles, review

SOLVER = Solver(memory="16M")


def command(*words):
    words = [sys.executable, "-m", "connect4", *words]
    return subprocess.run(words, capture_output=True, encoding="utf-8", check=True).stdout


def test_a_review_prints_as_the_command_lines():
    assert str(review("4455637")) == command("review", "4455637").rstrip("\n")


def test_a_review_judges_each_move():
    reviewed = review("4455637")
    assert [move.column for move in reviewed.moves] == reviewed.game.moves == [3, 3, 4, 4, 5, 2, 6]
    assert [move.number for move in reviewed.moves if move.judgement == "blunder"] == [3, 4]
    assert [lesson.number for lesson in reviewed.lessons] == [4, 3]
    assert reviewed.accuracy == {"red": 3 / 4, "yellow": 2 / 3}
    for move in reviewed.moves:
        scores = SOLVER.analyze(move.game).scores
        assert (move.score_before, move.score_after) == (max(scores), scores[move.column])
        assert move.side == move.game.to_move

    turn = reviewed.turning_point
    assert (turn.game, turn.reason, turn.better) == (Game("445"), "allowed_double_threat", 2)
    assert turn.line == [2, 1, 5]
    assert "Allowed a double threat: Red plays column 3," in str(turn)


def test_a_review_of_no_moves_is_empty():
    reviewed = review(Game())
    assert (reviewed.moves, reviewed.turning_point, reviewed.accuracy["red"]) == ([], None, None)


def test_a_move_that_is_not_judged_in_time_is_a_warning():
    with pytest.warns(RuntimeWarning, match="1 move could not be judged.*time="):
        (move,) = review(Game("5", size=(9, 7)), time=0.01).moves
    assert (move.judgement, move.score_after) == ("unknown", None)


def test_explain_tries_a_move_or_takes_the_last():
    assert explain("445", 4) == explain("4455") == review("4455").moves[-1]
    best = explain("4455", 2)
    assert (best.judgement, best.reason, best.better) == ("best", "double_threat", None)
    assert "double threat in columns 2 and 6" in best.text


def test_the_words_name_the_colours_of_the_game():
    move = explain(Game("445", starter="yellow"), 4)
    assert move.text.startswith("Move 4, Red in column 5: blunder. Yellow wins in 2 moves.")


def test_a_hint_has_an_idea_and_a_column():
    found = hint("4455")
    assert (found.column, found.idea) == (2, "Make two threats at once.")
    assert str(found).startswith("Try column 3. Red wins in 2 moves.")


def test_a_hint_says_if_it_is_not_proved():
    assert "not proved" in hint(Game(size=(9, 7)), time=0.01).text


def test_puzzles_are_the_command_lines_and_have_one_right_move():
    made = puzzles(4, seed=1)
    printed = command("puzzle", "--count", "4", "--seed", "1", "--json").splitlines()
    for puzzle, expected in zip(made, map(json.loads, printed), strict=True):
        assert (puzzle.game.notation, puzzle.column + 1, puzzle.theme, puzzle.difficulty) == tuple(
            expected[name] for name in ("position", "column", "theme", "difficulty")
        )
        scores = SOLVER.analyze(puzzle.game).scores
        least = min(puzzle.score, 1)
        assert [column for column in range(7) if scores[column] >= least] == [puzzle.column]
        assert puzzle.solution.text.startswith(f"Play column {puzzle.column + 1}.")


def test_a_puzzle_does_not_give_its_move_away():
    (puzzle,) = puzzles(1, seed=1)
    assert puzzle.to_svg() == puzzle.game.to_svg() != puzzle.solution.to_svg()
    assert f"column {puzzle.column + 1}" not in str(puzzle).lower()
    assert "column" not in repr(puzzle)


def test_puzzles_of_one_kind():
    wanted = {"theme": "double_threat", "difficulty": "easy", "side": "yellow"}
    for puzzle in puzzles(2, seed=1, size=(6, 5), **wanted):
        assert (puzzle.theme, puzzle.difficulty, puzzle.game.to_move) == tuple(wanted.values())
        assert puzzle.game.size == (6, 5)


def test_puzzles_from_the_blunders_of_games():
    game = Game("54544534654675522223")
    (puzzle, *_) = (it for it in puzzles(games=[game.after(0)], solver=SOLVER) if it.game == game)
    assert (puzzle.played, puzzle.column) == (0, 3)


def test_too_few_puzzles_are_a_warning():
    with pytest.warns(RuntimeWarning, match="found no such puzzle"):
        assert puzzles(1, games=["4"]) == []


def test_a_notebook_gets_the_marked_board_and_the_words():
    move = explain("4455")
    figure = ElementTree.fromstring(move._repr_html_())
    assert figure.findtext("figcaption") == move.text
    assert move.to_svg() in move._repr_html_()
    assert move.to_svg() not in (move.game.to_svg(), Game("4455").to_svg())
    assert review("4455637")._repr_html_().count("<svg") == 2


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: review(Game("7/7/7/7/2ry3/2yrr2 y")), "give the game's moves"),
        (lambda: explain("start"), "no last move"),
        (lambda: explain("444444", 3), "column 3 is full"),
        (lambda: explain("4", 7), "no column 7"),
        (lambda: explain("1212121", 3), "the game is over"),
        (lambda: hint("1212121"), "the game is over"),
        (lambda: hint("4", time=-1), "time must be"),
        (lambda: puzzles(theme="fork"), "theme must be one of .*'double_threat'"),
        (lambda: puzzles(difficulty="brutal"), "'easy', 'medium', 'hard'"),
        (lambda: puzzles(games=["4"], size=(7, 6)), "their own size"),
    ],
)
def test_a_refusal_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
