"""Estimates, on boards that are too big to solve."""

import pickle

import numpy as np
import pytest

from connect4 import Game, Solver, review

FULL_COLUMN = "9x7:1111111"


@pytest.fixture(scope="module")
def solver():
    return Solver(memory="16M")


def test_a_proof_is_told_from_an_estimate(solver):
    found = solver.estimate("9x8:4455", nodes=3000)
    assert (found.estimates[5], found.proved[5]) == (1, True)
    assert 0 < found.estimates[8] < 1
    assert not found.proved[8]
    assert found.estimates[found.line[0]] == 1
    assert pickle.loads(pickle.dumps(found)) == found


def test_a_batch_has_the_figures_of_single_calls(solver):
    positions, options = [FULL_COLUMN, "9x7:55"], {"nodes": 2000, "proofs": False}
    points = solver.estimate_many(positions, **options)
    single = [solver.estimate(position, **options).estimates for position in positions]
    assert single[0][0] is None
    np.testing.assert_allclose(points, np.array(single, dtype=float), atol=1e-3)


def test_the_book_is_used_unless_that_is_refused(solver):
    assert solver.estimate("start").estimates == [0, 0, 0.5, 1, 0.5, 0, 0]
    assert not any(solver.estimate("start", nodes=500, proofs=False).proved)


def test_a_move_on_a_large_board_needs_no_time_limit(solver):
    assert solver.best_move(Game(size=(9, 9))) in range(2, 7)


def test_a_review_names_the_swings_and_judges_nothing_by_them():
    with pytest.warns(RuntimeWarning, match="could not be judged"):
        found = review("9x8:12121", time=0)
    first = found.moves[0]
    assert first.judgement == "unknown"
    assert first.estimate_before > first.estimate_after
    assert found.swings
    assert all(move.estimate_before - move.estimate_after >= 0.149 for move in found.swings)
