"""training_data."""

import itertools

import numpy as np
import pytest

from connect4 import UNPLAYABLE, Solver, read_all, training_data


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
        "has_neighbour_elsewhere": ((60,), "b1"),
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


def near(games):
    """The positions, their children, and the mirror images of both."""
    children = [game.after(column) for game in games for column in game.legal_moves]
    return {twin for game in games + children for twin in (game, game.mirrored())}


def test_no_parent_is_in_another_part_than_its_child():
    parts = training_data(1000, seed=1, plies=(0, 10), validation_fraction=0.2)
    assert [len(part) for part in parts] == [700, 200, 100]
    for part, other in itertools.permutations(parts, 2):
        assert near(part.games).isdisjoint(other.games)
        assert not part.has_neighbour_elsewhere.any()


def test_a_part_says_what_could_not_be_kept_apart():
    _, test = training_data(100, seed=1, plies=(0, 3), test_fraction=0.5)
    assert f"{test.has_neighbour_elsewhere.sum()} have a neighbour in another part" in repr(test)


def test_excluded_positions_stay_out_with_their_neighbours():
    benchmark, _ = training_data(30, seed=1, plies=(4, 5))
    games = training_data(200, seed=1, plies=(3, 6), test_fraction=0, exclude=benchmark)[0].games
    assert near(benchmark.games).isdisjoint(games)
    assert near(games).isdisjoint(benchmark.games)


@pytest.mark.parametrize(("critical", "counts"), [(False, [20, 20, 21]), (True, [0, 30, 31])])
def test_outcomes_are_balanced(critical, counts):
    data, _ = training_data(
        61, seed=1, plies=(20, 36), test_fraction=0, balanced=True, critical=critical
    )
    assert [(data.value == value).sum() for value in (-1, 0, 1)] == counts
    loses_outcome = data.legal_mask & (np.sign(data.scores) < data.value[:, None])
    assert loses_outcome.any(axis=1).all() == critical


def test_weak_labels_are_the_outcomes():
    exact, weak = (
        training_data(30, seed=1, plies=(20, 36), weak=weak)[0] for weak in (False, True)
    )
    assert np.array_equal(
        weak.scores, np.where(exact.legal_mask, np.sign(exact.scores), UNPLAYABLE)
    )
    assert np.array_equal(weak.policy > 0, weak.scores == exact.value[:, None])
    assert weak.moves_to_end is None


def test_positions_out_of_reach_are_not_labelled():
    with pytest.raises(ValueError, match="not solved in time"):
        training_data(5, seed=1, size="9x7", plies=3, time=0.001)


def test_a_saved_file_reads_back(parts, tmp_path):
    test = parts[1]
    test.save(tmp_path / "test.npz")
    with np.load(tmp_path / "test.npz") as arrays:
        assert np.array_equal(arrays["planes"], test.planes)
        assert (read_all(arrays["position"]), arrays["connect4_version"]) == (test.games, 1)
    with pytest.raises(ValueError, match="must end in"):
        test.save(tmp_path / "test.csv")
    parquet = pytest.importorskip("pyarrow.parquet")
    test.save(tmp_path / "test.parquet")
    table = parquet.read_table(tmp_path / "test.parquet")
    assert read_all(table) == test.games
    assert table["planes"].to_pylist() == test.planes.reshape(60, -1).tolist()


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
