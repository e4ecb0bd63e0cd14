"""Solver: single positions, batches, time limits and settings."""

import functools
import pickle
import random
import subprocess
import sys

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from connect4 import UNPLAYABLE, Game, Solution, Solver

# No machine solves this during a test.
HARD = Game(size=(9, 7))
WON = Game("1212121")


@pytest.fixture(scope="module")
def solver():
    return Solver(memory="16M")


def endgames(count, size=(7, 6), connect=4, empty=8):
    rng, games = random.Random(1), []
    while len(games) < count:
        game = Game(size=size, connect=connect, starter=rng.choice(["red", "yellow"]))
        while quiet := [move for move in game.legal_moves if not game.after(move).is_over]:
            game.play(rng.choice(quiet))
            if game.ply == size[0] * size[1] - empty:
                games.append(game)
                break
    return games


@functools.cache
def minimax(game):
    """The score by its definition, and the discs that are still dropped."""
    if game.is_over:
        empty = game.size[0] * game.size[1] - game.ply
        return -(empty // 2 + 1) if game.winner else 0, 0
    score, moves = min(minimax(game.after(move)) for move in game.legal_moves)
    return -score, moves + 1


def command(*words, lines=()):
    words = [sys.executable, "-m", "connect4", *map(str, words)]
    run = subprocess.run(words, input="\n".join(lines), capture_output=True, text=True, check=True)
    return run.stdout


def test_the_book_answers_without_time(solver):
    assert solver.score(Game(), time=0) == 1
    assert solver.analyze("44533", time=0).scores == [-4, -2, 2, 2, -2, -2, -2]
    with pytest.raises(TimeoutError):
        Solver(book=False).score(Game(), time=0)


@pytest.mark.parametrize(("size", "connect"), [((7, 6), 4), ((5, 5), 4), ((4, 4), 3), ((9, 6), 5)])
def test_every_call_agrees_with_minimax(solver, size, connect):
    games = endgames(25, size, connect)
    table = [
        [
            -minimax(game.after(move))[0] if move in game.legal_moves else UNPLAYABLE
            for move in range(size[0])
        ]
        for game in games
    ]
    solutions = solver.solve_many(games)
    for row, (game, scores) in enumerate(zip(games, table, strict=True)):
        score, moves_to_end = minimax(game)
        outcome = ["loss", "draw", "win"][np.sign(score) + 1]
        assert solver.score(game) == solutions.score[row] == score
        assert solver.score(game, weak=True) == np.sign(score)
        assert solver.solve(game) == Solution(score, (score, score), outcome, moves_to_end)
        assert (solutions.outcome[row], solutions.moves_to_end[row]) == (outcome, moves_to_end)
        analysis = solver.analyze(game)
        assert analysis.scores == list(analysis) == scores
        assert analysis.best_moves == [move for move in game.legal_moves if scores[move] == score]
        assert solver.best_move(game) in analysis.best_moves
        for move in game.legal_moves:
            assert analysis.columns[move].moves_to_end == minimax(game.after(move))[1] + 1

    table = np.array(table)
    assert np.array_equal(solver.analyze_many(games), table)
    assert np.array_equal(solver.score_many(games), table.max(axis=1))
    assert np.array_equal(solver.score_many(games, weak=True), np.sign(table.max(axis=1)))
    weak = np.where(table == UNPLAYABLE, UNPLAYABLE, np.sign(table))
    assert np.array_equal(solver.analyze_many(games, weak=True), weak)


@pytest.mark.parametrize("threads", [1, 5])
def test_a_batch_keeps_its_order_and_agrees_with_the_command(threads):
    lines = command("positions", "--ply", "22..36", "--random", 3000, "--seed", 1).split()
    expected = [line.split()[1:] for line in command("analyze", lines=lines).splitlines()]
    scores = Solver(threads=threads).analyze_many(lines)
    assert scores.dtype == np.int16
    assert np.array_equal(scores, np.array(expected, int))


def test_a_batch_is_any_iterable_and_may_mix_sizes(solver):
    games = [Game("44533"), Game(size=(4, 4)), Game(size=(4, 4), connect=3), WON]
    assert solver.score_many(iter(games)).tolist() == [2, 0, 4, -18]
    with pytest.raises(ValueError, match="row 1: the board has 4 columns"):
        solver.analyze_many(games)


def test_an_empty_batch_has_the_usual_shape(solver):
    assert solver.score_many([]).shape == (0,)
    assert solver.analyze_many([]).shape == (0, 7)
    assert solver.solve_many([]).bounds.shape == (0, 2)


def test_a_bad_row_is_named(solver):
    with pytest.raises(ValueError, match=r"row 2: .*column 4 is full"):
        solver.score_many(["4", "44", "4444444"])


def test_a_full_column_is_unplayable(solver):
    analysis = solver.analyze("444444")
    assert (analysis[3], analysis.columns[3]) == (-1000, None)
    assert solver.analyze_many(["444444"])[0, 3] == -1000


def test_a_finished_game_has_a_score_and_no_move(solver):
    assert solver.solve(WON) == Solution(-18, (-18, -18), "loss", 0)
    assert solver.analyze(WON).best_moves == []
    assert solver.analyze_many([WON]).tolist() == [[UNPLAYABLE] * 7]
    with pytest.raises(ValueError, match="the game is over"):
        solver.best_move(WON)


@pytest.mark.parametrize("time", [None, 60])
def test_of_equal_moves_the_most_central_is_best(solver, time):
    for game in endgames(10, empty=24):
        best = solver.analyze(game).best_moves
        assert solver.best_move(game, time=time) == min(best, key=lambda move: abs(move - 3))


def test_an_analysis_prints_in_the_words_of_the_terminal(solver):
    assert "3        2  Yellow wins in 18 moves  <- best" in str(solver.analyze("44533"))
    assert str(solver.analyze(WON)) == "Red has won."


@pytest.mark.parametrize("time", [0, 0.02])
def test_no_score_is_given_that_is_not_proved(solver, time):
    with pytest.raises(TimeoutError, match=r"the score is from -\d+ to \d+"):
        solver.score(HARD, time=time)
    solution, analysis = solver.solve(HARD, time=time), solver.analyze(HARD, time=time)
    assert (solution.score, solution.outcome, solution.moves_to_end) == (None, None, None)
    assert solution.bounds[0] < 0 < solution.bounds[1]
    assert (analysis.scores, analysis.best_moves) == ([None] * 9, [])
    assert solver.best_move(HARD, time=time) in HARD.legal_moves


def test_a_move_that_is_short_of_time_still_blocks(solver):
    assert solver.best_move(Game("12121", size=(9, 7)), time=0.02) == 0


def test_a_batch_marks_what_is_not_proved(solver):
    with pytest.warns(RuntimeWarning, match="1 of 2 positions not solved"):
        assert_array_equal(solver.score_many([HARD, "44533"], time=0.02), [np.nan, 2])
    with pytest.warns(RuntimeWarning, match="not solved"):
        assert np.isnan(solver.analyze_many([HARD], time=0.02)).all()
    solutions = solver.solve_many([HARD, "44533"], time=0.02)
    assert solutions.outcome.tolist() == ["unknown", "win"]
    assert_array_equal(solutions.moves_to_end, [np.nan, 35])
    assert solutions.bounds[1].tolist() == [2, 2]


@pytest.mark.parametrize(
    ("time", "error"),
    [(-1, ValueError), (float("nan"), ValueError), ("1s", TypeError), (True, TypeError)],
)
def test_a_bad_time_is_refused(solver, time, error):
    with pytest.raises(error, match="time must be"):
        solver.score("4", time=time)


@pytest.mark.parametrize("time", [float("inf"), 1e300, 1e19])
def test_an_endless_time_is_no_limit(time):
    game = Game(size=(5, 4))
    assert Solver(memory="1M").score(game, time=time) == 0
    assert Solver(memory="1M").score_many([game], time=time) == [0]


def test_progress_is_reported_during_the_work_and_at_its_end(solver):
    reports = []
    solver.solve_many(["4", HARD], time=0.8, progress=lambda *report: reports.append(report))
    assert reports == sorted(reports)
    assert reports[-2][0] < 2
    assert reports[-1] == (2, 2)


def test_progress_goes_to_standard_error_and_only_if_asked(solver, capfd):
    solver.score_many(["4"] * 1000)
    solver.score_many(["4"] * 1000, progress=False)
    assert capfd.readouterr() == ("", "")
    solver.score_many(["4"] * 1000, progress=True)
    out, err = capfd.readouterr()
    assert (out, err[-1]) == ("", "\n")
    assert "1,000/1,000 positions" in err


def test_an_exception_in_progress_ends_the_batch(solver):
    with pytest.raises(ZeroDivisionError):
        solver.score_many([HARD] * 3, progress=lambda done, total: total / done)
    with pytest.raises(TypeError, match="progress must be a bool or a function"):
        solver.score_many(["4"], progress="yes")


@pytest.mark.parametrize(
    ("settings", "error", "cause"),
    [
        ({"threads": 0}, ValueError, "at least 1"),
        ({"threads": -1}, ValueError, "None for all cores"),
        ({"threads": 1.5}, TypeError, "threads must be an int"),
        ({"memory": 64}, ValueError, "write '64M'"),
        ({"memory": "64"}, ValueError, "a whole number and a unit"),
        ({"memory": "4000T"}, MemoryError, "ask for less memory"),
        ({"book": "absent.book"}, FileNotFoundError, "absent.book"),
        ({"book": __file__}, ValueError, "not a connect4 opening book"),
        ({"book": 3}, TypeError, "a bool or a path"),
    ],
)
def test_bad_settings_are_named(settings, error, cause):
    with pytest.raises(error, match=cause):
        Solver(**settings)


def test_a_book_of_ones_own_is_used_and_travels_in_a_pickle(tmp_path):
    path = tmp_path / "5x5.book"
    command("book", "build", "--size", "5x5", "--ply", 1, "--output", path)
    stored = pickle.dumps(Solver(book=path, threads=3, memory="512K"))
    path.unlink()
    solver = pickle.loads(stored)
    assert repr(solver) == "<connect4.Solver: 3 threads, 512 KB, a 5x5 book>"
    assert solver.score(Game(size=(5, 5)), time=0) == 0
    with pytest.raises(ValueError, match="row 0: this solver's book is for a 5x5 board, not 7x6"):
        solver.score_many(["4"])


def test_unknown_and_full_columns_do_not_pass_for_scores():
    # Only a disc at an end of Red's pair stops an open three.
    game, solver = Game("1111111" + "9" + "445", size=(9, 7)), Solver()
    with pytest.warns(RuntimeWarning, match="NaN"):
        [scores] = solver.analyze_many([game], time=0.2)
    assert scores[0] == -np.inf
    assert np.isnan(scores[scores.argmax()])
    found = solver.solve_many([game], columns=True, time=0.2)
    (lower, upper), is_known = found.bounds[0].T, np.isfinite(found.score[0])
    assert_array_equal(lower[is_known], found.score[0, is_known])
    assert (lower < upper).tolist() == np.isnan(found.score[0]).tolist()
    assert (found.outcome[0, 0], upper[0]) == ("none", -np.inf)
    assert upper.argmax() in (2, 5)
