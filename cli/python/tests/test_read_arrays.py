"""Positions from arrays, tensors and data frames."""

import random

import numpy as np
import pandas as pd
import pytest

from connect4 import UNPLAYABLE, Game, ReadWarning, Solver, read, read_all, training_data

GAME = Game("44533")
BOARD = GAME.to_numpy()
PLANES = np.stack([BOARD == -1, BOARD == 1])


def state(game):
    return game.to_numpy().tolist(), game.to_move


def random_games(count, size):
    rng = random.Random(1)
    for _ in range(count):
        game = Game(size=size)
        for _ in range(rng.randrange(size[0] * size[1] + 1)):
            if not game.is_over:
                game.play(rng.choice(game.legal_moves))
        yield game


@pytest.mark.parametrize("dtype", [*"bBhHiIlLqQefdg", ">i4", ">f8", object, str, bytes])
def test_any_type_of_element(dtype):
    assert state(read((BOARD % 3).astype(dtype))) == state(GAME)


@pytest.mark.parametrize(
    "array",
    [
        BOARD,
        BOARD.astype(np.uint8),
        np.asfortranarray(BOARD),
        np.repeat(BOARD, 2, axis=1)[:, ::2],
        BOARD[::-1],
        BOARD.T,
        BOARD.ravel(),
        BOARD[None, None],
        BOARD[:, :, None],
        np.where(BOARD == 0, np.nan, BOARD),
        np.ma.masked_equal(BOARD, 0),
        np.array([".", "x", "o"])[BOARD],
        memoryview(BOARD),
        list(BOARD),
        PLANES,
        PLANES[::-1],
        PLANES[None].astype(np.float32),
        PLANES.transpose(1, 2, 0),
        PLANES.ravel(),
        np.stack([BOARD == 1, BOARD == -1, BOARD == 0]),
        np.array(GAME.moves),
        np.array("44533"),
        np.int64(44533),
        pd.DataFrame(BOARD),
        pd.DataFrame(BOARD, columns=list("abcdefg")),
        pd.Series(BOARD.ravel()),
        pd.Series({"who": "Ann", "moves": "44533"}),
    ],
)
def test_any_layout(array):
    assert state(read(array)) == state(GAME)


@pytest.mark.parametrize("size", [(7, 6), (6, 7), (4, 4), (9, 7)])
def test_boards_and_planes_read_back_one_by_one_and_stacked(size):
    games = list(random_games(100, size))
    boards = np.stack([game.to_numpy() for game in games])
    movers = np.array([1 if game.to_move == "red" else -1 for game in games])[:, None, None]
    planes = np.stack([boards == movers, boards == -movers], axis=1)
    expected = [state(game) for game in games]
    for stack in (boards, planes):
        arguments = {"starter": "red", "size": size, "order": "rows"}
        assert [state(game) for game in read_all(stack, **arguments)] == expected
        assert [state(read(array, **arguments)) for array in stack] == expected


@pytest.mark.parametrize(
    ("array", "cause"),
    [
        (np.zeros((3, 3)), "more than one position"),
        (np.zeros((0, 7)), "no cells"),
        (np.broadcast_to(0, (10**6, 6, 7)), "too large"),
        (np.ones((2, 6, 7)), "both planes"),
        (np.stack([BOARD] * 5), "read_all"),
        (np.arange(42).reshape(6, 7), "item 2: .*no column 8"),
        # It has become 445331616, which is a legal game too.
        (np.float32(445331617), "digits"),
    ],
)
def test_a_refusal_names_its_cause(array, cause):
    with pytest.raises(ValueError, match=cause):
        read(array)


def test_a_refusal_in_a_stack_names_the_row():
    stack = np.stack([BOARD] * 4)
    stack[2, 5, 3] = 0
    with pytest.raises(ValueError, match=r"^row 2: .* floating"):
        read_all(stack)


def test_a_stack_is_read_whatever_its_type_and_layout():
    stack = np.stack([BOARD] * 3)
    masked = np.ma.masked_equal(stack + np.int8(5) * (stack == 0), 5)
    for array in (stack.astype(float), np.asfortranarray(stack), stack * np.int64(257), masked):
        assert [state(game) for game in read_all(array, starter="red")] == [state(GAME)] * 3
    with pytest.raises(ValueError, match=r"^row 0: .*no column 260"):
        read_all(np.array([[3, 259]]))


def test_a_board_whose_columns_are_full_is_the_way_up_that_its_batch_shows():
    game = Game("131111133333")
    full = game.to_numpy()[::-1]
    assert read(full, first_row="bottom", starter="red") == game
    for batch in ([BOARD[::-1], full], [full, BOARD[::-1]]):
        assert game in read_all(np.stack(batch), starter="red")
        with pytest.warns(ReadWarning, match="counts are equal"):
            assert sorted(Solver().score_many(batch)) == [-3, 2]


def test_no_array_of_scores_is_too_narrow_for_a_full_column():
    solver, full = Solver(), Game("444444")
    train, _ = training_data(20, plies=36, seed=1)
    for scores in (solver.analyze_many([full]), train.scores, np.array(solver.analyze(full))):
        assert scores.min() == UNPLAYABLE
        narrow = scores.clip(-128).astype(np.int8)
        assert np.array_equal(narrow, np.where(scores == UNPLAYABLE, -128, scores))


def test_an_object_needs_only_the_array_protocol():
    class Wrapped:
        def __init__(self, array):
            self.array = array

        def __array__(self, dtype=None, copy=None):
            return self.array

    assert state(read(Wrapped(BOARD))) == state(GAME)
    assert [state(game) for game in read_all(Wrapped(BOARD[None]))] == [state(GAME)]


def test_a_tensor_may_have_a_gradient_or_a_type_that_numpy_lacks():
    torch = pytest.importorskip("torch")
    board = torch.tensor(BOARD, dtype=torch.float32, requires_grad=True)
    for tensor in (board, board.bfloat16(), board.T, torch.tensor(PLANES)[None]):
        assert state(read(tensor)) == state(GAME)
    assert [state(game) for game in read_all(torch.stack([board] * 3))] == [state(GAME)] * 3


def test_training_data_is_a_batch():
    train, _ = training_data(5, plies=30, seed=1)
    assert read_all(train) == read_all(train.planes) == train.games


@pytest.fixture(params=["pandas.DataFrame", "polars.DataFrame", "pyarrow.table"])
def table(request):
    package, name = request.param.split(".")
    return getattr(pytest.importorskip(package), name)


def test_a_table_is_rows_of_dicts(table):
    games = [GAME, Game("445")]
    for fields in (
        {"id": [1, 2], "moves": ["44533", "445"], "wins_in_a_row": [5, 3]},
        {"id": [1, 2], "moves": [44533, 445], "score": [2, 0]},
        {"moves": [game.moves for game in games]},
        {"board": [game.to_numpy().tolist() for game in games]},
        {f"column_{at}": [int(game.to_numpy().flat[at]) for game in games] for at in range(42)},
    ):
        assert [state(game) for game in read_all(table(fields))] == [state(it) for it in games]
    assert read_all(table({"moves": [game.moves for game in games]})["moves"]) == games
    assert read(table({"player": ["Ann", "Bob"], "col": [0, 3]})) == Game([0, 3])


def test_no_table_is_taken_for_moves_or_has_a_row_skipped(table):
    for fields, cause in (
        ({"a": [1, 2], "b": [3, 4]}, "^row 0: there is no position here"),
        ({"moves": ["44533", None]}, "^row 1: the position is missing"),
        ({"moves": [44533, None]}, "^row 1: the position is missing"),
        ({"moves": np.array([445331617], np.float32)}, "^row 0: .*digits"),
    ):
        with pytest.raises(ValueError, match=cause):
            read_all(table(fields))
    with pytest.warns(ReadWarning, match="holds no position"):
        assert read_all(table({"moves": []})) == []
    with pytest.raises(ValueError, match="holds no position"):
        read(table({"moves": []}))


def test_a_data_frame_gives_a_game_for_each_row():
    cells = [f"r{row}c{column}" for row in range(6) for column in range(7)]
    games = [GAME, Game("445")]
    for table in (
        pd.DataFrame({"who": ["Ann", "Bob"], "moves": ["44533", "445"]}, index=[7, 3]),
        pd.DataFrame({"moves": [44533, 445]}),
        pd.DataFrame({"board": [game.to_numpy() for game in games]}),
        pd.DataFrame([game.to_numpy().ravel() for game in games], columns=cells),
        pd.DataFrame([game.to_numpy().ravel() for game in games]),
        pd.DataFrame({"id": [1, 2], "moves": ["44533", "445"]}).to_records(index=False),
        pd.DataFrame({"moves": ["44533", "445"]}).itertuples(),
        pd.Series(["44533", "445"], index=[7, 3]),
    ):
        assert [state(game) for game in read_all(table)] == [state(game) for game in games]


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        (pd.DataFrame({"moves": ["44533", "4444444"]}), "^row 1: .*move 7"),
        (pd.DataFrame({"moves": ["44533", None, "445"]}), "^row 1: "),
        (pd.DataFrame({"who": ["Ann", "Bob"], "moves": ["44533", None]}), "^row 1: "),
        (pd.DataFrame({"board": [str(GAME), str(GAME), "4444444"]}), "^row 2: "),
        (pd.Series(["44533", None]), "^row 1: "),
        (pd.Series(["44533", None], dtype=object), "^row 1: the position is missing"),
        (pd.Series([445331617], dtype=np.float32), "^row 0: .*digits"),
    ],
)
def test_no_row_of_a_data_frame_is_skipped_or_rounded(table, cause):
    with pytest.raises(ValueError, match=cause):
        read_all(table)
