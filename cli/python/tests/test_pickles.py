"""Pickles that a release wrote open in every later one. A fixture is never written again."""

import pickle
from pathlib import Path

import numpy as np
import pytest

from connect4 import Bot, Game, Mistake, Solution, Solver


@pytest.fixture(scope="module")
def stored():
    return pickle.loads((Path(__file__).parent / "fixtures/core-1.pickle").read_bytes())


def test_games_of_version_1(stored):
    assert [repr(game) for game in stored["games"]] == [
        "Game()",
        "Game('44533')",
        "Game('1212121')",
        "Game('ka', size=(12, 6), connect=5, starter='yellow')",
        "Game('7/7/7/7/r6/ryyy3:r')",
    ]
    assert stored["games"][-1].moves == [3]


def test_solvers_of_version_1(stored):
    assert [repr(solver) for solver in stored["solvers"]] == [
        "<connect4.Solver: 1 thread, 2 MB, the built-in book>",
        "<connect4.Solver: 3 threads, 1 MB, no book>",
        "<connect4.Solver: 1 thread, 1 MB, a 4x4 book>",
    ]


def test_answers_of_version_1(stored):
    assert stored["solution"] == Solution(2, (2, 2), "win", 35)
    analysis = Solver().analyze("44533")
    assert stored["analysis"] == analysis
    assert str(stored["analysis"]).startswith("Yellow wins in 18 moves")
    assert "win in 18" in stored["analysis"]._repr_svg_()


# The arrays inside are numpy's to pickle, and an older numpy may not open those of a newer one.
@pytest.mark.skipif(np.lib.NumpyVersion(np.__version__) < "2.0.0", reason="written by numpy 2")
def test_arrays_of_version_1():
    stored = pickle.loads((Path(__file__).parent / "fixtures/arrays-1.pickle").read_bytes())
    solutions, dataset = stored["solutions"], stored["dataset"]
    assert (solutions.score.tolist(), solutions.outcome.tolist()) == ([2, -1], ["win", "loss"])
    assert (solutions.bounds.tolist(), solutions.moves_to_end[0]) == ([[2, 2], [-1, -1]], 35)
    assert len(dataset) == 2
    assert np.array_equal(dataset.scores, Solver().analyze_many(dataset.games))
    assert np.array_equal(dataset[1]["planes"], dataset.games[1].to_planes())


def test_results_and_bots_of_version_1():
    stored = pickle.loads((Path(__file__).parent / "fixtures/results-1.pickle").read_bytes())
    result, graded, reviewed, puzzle = map(stored.get, ["match", "grade", "review", "puzzle"])
    assert (result.wins, result.games[0]) == (2, Game("461745454"))
    assert str(result).startswith("level:3 against greedy")
    assert graded.worst == [Mistake(Game("4455"), 0, -4, 2, 18)]
    assert (reviewed.turning_point.number, reviewed.turning_point.better) == (3, 3)
    assert "<svg" in reviewed._repr_html_()
    assert (puzzle.theme, puzzle.played, puzzle.solution.column) == ("undercut", 0, 3)
    assert (graded.critical, graded.moves) == (None, None)
    fresh = Bot("random", seed=1)
    assert [stored["bot"]("start") for _ in range(9)] == [fresh("start") for _ in range(9)]


@pytest.mark.skipif(np.lib.NumpyVersion(np.__version__) < "2.0.0", reason="written by numpy 2")
def test_version_2_and_the_classes_that_came_with_it():
    stored = pickle.loads((Path(__file__).parent / "fixtures/learning-2.pickle").read_bytes())
    assert stored["bot"]("121212") == 0
    assert (stored["grade"].critical, stored["grade"].moves["score"].tolist()) == (1, [18])
    assert stored["dataset"].has_neighbour_elsewhere.tolist() == [False]
    assert len(stored["self_play"]) == len(stored["self_play"].games[0].moves)


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_every_protocol_works(protocol):
    analysis = Solver().analyze("44533")
    for item in (Game("44533"), analysis, Game().to_svg()):
        assert pickle.loads(pickle.dumps(item, protocol)) == item


@pytest.mark.parametrize("item", [Game(), Solver(), Solution(0, (0, 0), "draw", 1)])
def test_a_later_version_is_refused(item):
    # In the text protocol, the first 1 is the version.
    later = pickle.dumps(item, 0).replace(b"(I1\n", b"(I2\n", 1)
    with pytest.raises(ValueError, match=r"version 2.*upgrade"):
        pickle.loads(later)


@pytest.mark.parametrize("move", [b"\x07", b"\xff"])
def test_a_damaged_game_is_refused(move):
    damaged = pickle.dumps(Game("444"), 4).replace(b"\x03\x03\x03", b"\x03\x03" + move)
    with pytest.raises(ValueError, match="no column"):
        pickle.loads(damaged)
