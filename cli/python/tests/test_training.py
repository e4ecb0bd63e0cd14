"""training_data."""

import numpy as np
import pytest

from connect4 import UNPLAYABLE, Solver, training_data


@pytest.fixture(scope="module")
def parts():
    return training_data(300, seed=1, test_fraction=0.2)


def test_the_parts_have_their_sizes_and_types(parts):
    train, test = parts
    assert (len(train), len(test)) == (240, 60)
    arrays = {name: array for name, array in vars(test).items() if name != "games"}
    assert {name: (array.shape, array.dtype.str[1:]) for name, array in arrays.items()} == {
        "planes": ((60, 2, 6, 7), "f4"),
        "legal_mask": ((60, 7), "b1"),
        "policy": ((60, 7), "f4"),
        "value": ((60,), "f4"),
        "scores": ((60, 7), "i2"),
        "score": ((60,), "i2"),
        "outcome": ((60,), "U7"),
        "moves_to_end": ((60,), "i2"),
    }
    assert all(array.flags.c_contiguous and array.flags.writeable for array in arrays.values())


def test_each_row_has_the_labels_of_its_own_game(parts):
    solver = Solver()
    for part in parts:
        for row, game in enumerate(part.games):
            analysis, mover = solver.analyze(game), 1 if game.to_move == "red" else -1
            board = game.to_numpy() * mover
            assert np.array_equal(part.planes[row], [board == 1, board == -1])
            assert np.flatnonzero(part.legal_mask[row]).tolist() == game.legal_moves
            assert np.flatnonzero(part.policy[row]).tolist() == analysis.best_moves
            assert part.policy[row, analysis.best_moves] == pytest.approx(
                1 / len(analysis.best_moves)
            )
            assert part.value[row] == np.sign(analysis.score)
            assert part.scores[row].tolist() == analysis.scores
            found = part.score[row], part.outcome[row], part.moves_to_end[row]
            assert found == (analysis.score, analysis.outcome, analysis.moves_to_end)


def test_the_sample_has_ties_full_columns_and_every_outcome(parts):
    train = parts[0]
    assert ((train.policy > 0).sum(axis=1) > 1).any()
    assert (train.scores == UNPLAYABLE).any()
    assert set(train.value) == {-1, 0, 1}


def test_no_position_comes_twice_even_as_its_mirror_image():
    # There are 25 such positions, and all are asked for.
    train, test = training_data(25, seed=1, plies=2, test_fraction=0.4)
    games = train.games + test.games
    assert len({frozenset([game, game.mirrored()]) for game in games}) == 25
    with pytest.raises(ValueError, match="found only 25 distinct positions"):
        training_data(26, seed=1, plies=2)


def test_the_test_part_has_its_share_of_early_positions():
    train, test = training_data(400, seed=1, plies=(0, 6), test_fraction=0.5)
    early = [sum(game.ply <= 2 for game in part.games) for part in (train, test)]
    assert min(early) > sum(early) / 4


@pytest.mark.parametrize("strategy", ["level:5", "level:9", "perfect"])
def test_a_seed_repeats_the_data_with_any_solver(strategy):
    def games(**options):
        train, _ = training_data(20, size=(5, 5), strategy=strategy, **options)
        return [game.notation for game in train.games]

    first = games(seed=1)
    assert first == games(seed=1, solver=Solver(threads=3, memory="1M", book=False))
    assert first != games(seed=2)
    assert games() != games()


def test_sensible_games_seldom_leave_a_win_standing():
    def wins_in_one(**options):
        train, _ = training_data(100, seed=1, plies=(20, 30), test_fraction=0, **options)
        assert all(20 <= game.ply <= 30 for game in train.games)
        return (train.moves_to_end == 1).sum()

    assert wins_in_one() < wins_in_one(strategy="random") / 2
    assert wins_in_one(strategy="random", nontrivial=True) == 0


@pytest.mark.parametrize(("size", "connect"), [((9, 6), 5), ((9, 7), 4), ((4, 5), 3)])
def test_other_boards_work_with_the_defaults(size, connect):
    train, _ = training_data(20, seed=1, size=size, connect=connect)
    assert train.planes.shape == (18, 2, size[1], size[0])
    assert {(game.size, game.connect) for game in train.games} == {(size, connect)}


def test_an_index_gives_what_a_network_needs(parts):
    train = parts[0]
    assert list(train[3]) == ["planes", "legal_mask", "policy", "value"]
    assert np.array_equal(train[3]["planes"], train.games[3].to_planes())
    assert np.array_equal(train[np.array([5, 1])]["policy"], train.policy[[5, 1]])
    assert len(list(train)) == len(train)


def test_it_reports_progress():
    reports = []
    training_data(5, plies=30, progress=lambda *report: reports.append(report))
    assert reports[-1] == (5, 5)


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"count": -1}, ValueError, "count is negative"),
        ({"count": 1e3}, TypeError, "count must be an int"),
        ({"seed": -1}, ValueError, "seed is negative"),
        ({"test_fraction": 10}, ValueError, "from 0 to 1"),
        ({"test_fraction": float("nan")}, ValueError, "from 0 to 1"),
        ({"plies": (20, 10)}, ValueError, "smaller number first"),
        ({"plies": 42}, ValueError, "at most 41 discs"),
        ({"plies": range(10, 12)}, TypeError, r"\(fewest, most\)"),
        ({"plies": "10"}, TypeError, r"\(fewest, most\)"),
        ({"strategy": "level:11"}, ValueError, "10"),
        ({"strategy": print}, TypeError, "str"),
    ],
)
def test_bad_arguments_are_named(arguments, error, cause):
    with pytest.raises(error, match=cause):
        training_data(**{"count": 5, **arguments})
