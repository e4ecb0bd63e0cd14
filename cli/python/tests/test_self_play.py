"""self_play and search."""

import numpy as np
import pytest

from connect4 import Game, grade, match, search, self_play


def blank(planes):
    return np.zeros((len(planes), planes.shape[-1])), np.zeros((len(planes), 1))


def test_the_rows_are_those_of_the_games():
    played = self_play(blank, 10, simulations=20, size="5x4", seed=1)
    rows = iter(played)
    for game in played.games:
        replay = Game(size="5x4")
        for column in game.moves:
            row = next(rows)
            assert np.array_equal(row["planes"], replay.to_planes())
            assert np.flatnonzero(row["legal_mask"]).tolist() == replay.legal_moves
            assert row["policy"][column] > 0
            assert row["policy"][row["legal_mask"]].sum() == pytest.approx(1)
            assert row["value"] == {None: 0, replay.to_move: 1}.get(game.winner, -1)
            replay.play(column)
    assert next(rows, None) is None


def test_a_seed_repeats_the_games_and_the_batches_are_large():
    sizes = []

    def network(planes):
        sizes.append(len(planes))
        return blank(planes)

    games = self_play(network, 40, simulations=10, seed=1, batch_size=32).games
    assert max(sizes) == 32
    assert games == self_play(blank, 40, simulations=10, seed=1).games
    assert games != self_play(blank, 40, simulations=10).games


def test_search_makes_a_stronger_policy():
    def searching(planes):
        return search(blank, planes, simulations=200)

    assert match(searching, blank, 20, batched=True, seed=1).share > 0.9
    assert grade(searching, ["121212", "12121"], batched=True).perfect == 2


@pytest.mark.parametrize(
    ("network", "arguments", "cause"),
    [
        (lambda planes: blank(planes)[0], {}, "a pair"),
        (lambda planes: (planes, planes), {}, r"shape \(1, 7\)"),
        (lambda planes: (blank(planes)[0], [np.nan]), {}, "NaN"),
        (lambda planes: (blank(planes)[0], [0, 0]), {}, "must be 1 numbers"),
        (blank, {"simulations": 0}, "from 1 to"),
        (blank, {"batch_size": 0}, "at least 1"),
        (blank, {"noise": 2}, "from 0 to 1"),
    ],
)
def test_a_bad_network_or_argument_is_named(network, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        self_play(network, 2, **arguments)


def test_a_finished_game_is_not_searched():
    with pytest.raises(ValueError, match="row 1: the game is over"):
        search(blank, ["4", "1212121"])
