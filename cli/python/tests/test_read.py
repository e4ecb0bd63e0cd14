"""Positions from text, files and plain Python values."""

import enum
import io
import json
from types import SimpleNamespace

import pytest

import connect4
from connect4 import Game, ReadWarning, read, read_all

GRID = """
. . . . . . .
. . . . . . .
. . . . . . .
. . . . . . .
. . X O . . .
. . O X X . .
"""
ROWS = [[0] * 7] * 4 + [[0, 0, 1, 2, 0, 0, 0], [0, 0, 2, 1, 1, 0, 0]]
# After "45", and also after "54" if yellow began.
EVEN = [[0] * 7] * 5 + [[0, 0, 0, 1, 2, 0, 0]]


def state(game):
    return game.to_numpy().tolist(), game.to_move, game.connect


def notations(games):
    return [game.notation for game in games]


@pytest.mark.parametrize(
    "source",
    [
        "44533",
        " 44533\r\n",
        "ddecc",
        "4,4,5,3,3",
        {"moves": [3, 3, 4, 2, 2]},
        "1. d1 d2 2. e1 c1 3. c2",
        "7/7/7/7/2ry3/2yrr2 y",
        "who;moves\nAnn;44533\n",
        GRID,
        GRID.encode("utf-8-sig"),
        GRID.replace("\n", "\r\n").encode("utf-16"),
        bytearray(b"44533"),
        json.dumps({"board": ROWS}),
        44533,
        44533.0,
        [3, 3, 4, 2, 2],
        (3, 3, 4, 2, 2),
        ["d", "d", "e", "c", "c"],
        ROWS,
        ROWS[::-1],
        [cell for row in ROWS for cell in row],
        [[cell or None for cell in row] for row in ROWS],
        [[" xo"[cell] for cell in row] for row in ROWS],
        GRID.replace(" ", "").split(),
        [[], [], [2, 1], [1, 2], [1], [], []],
        {"moves": "44533"},
        {"board": ROWS, "owner": object()},
        SimpleNamespace(board=[cell for row in ROWS for cell in row], mark=2),
        Game("44533"),
    ],
    ids=lambda source: type(source).__name__,
)
def test_each_form_gives_the_same_position(source):
    assert state(read(source)) == state(Game("44533"))


def test_cells_may_be_members_of_an_enum():
    disc = enum.Enum("Disc", ["EMPTY", "RED", "YELLOW"], start=0)
    assert state(read([[disc(cell) for cell in row] for row in ROWS])) == state(Game("44533"))


@pytest.mark.parametrize("source", ["", "start", []])
def test_no_moves_are_the_empty_board(source):
    assert state(read(source)) == state(Game())


def test_a_game_is_copied():
    game = Game("4")
    read(game).play(0)
    assert game.moves == [3]


def test_a_file_is_a_path_or_is_open(tmp_path):
    path = tmp_path / "board.txt"
    path.write_text(GRID)
    with path.open() as text, path.open("rb") as binary:
        for source in (path, text, binary, io.StringIO(GRID)):
            assert state(read(source)) == state(Game("44533"))
    with pytest.raises(ValueError, match=r"pass a pathlib\.Path"):
        read(str(path))
    with pytest.raises(ValueError, match=r"pass a pathlib\.Path"):
        read_all(str(path))
    with pytest.raises(FileNotFoundError, match=r"gone\.txt"):
        read(tmp_path / "gone.txt")
    with pytest.raises(OSError, match=tmp_path.name):
        read(tmp_path)


def test_numbers_count_from_0_and_text_from_1_unless_told():
    assert read([3, 4]).moves == read("45").moves == [3, 4]
    assert read([4, 5], zero_based=False).moves == [3, 4]
    assert read("34", zero_based=True).moves == [3, 4]


def test_a_list_counts_from_0_inside_a_dict_too():
    assert read({"moves": [4, 4, 5]}).moves == [4, 4, 5]
    assert read({"moves": [4, 4, 5]}, zero_based=False).moves == [3, 3, 4]


@pytest.mark.parametrize(
    ("source", "readings"),
    [
        ("[4, 4, 5]", {"zero_based=False": "445", "zero_based=True": "556"}),
        ("4, 4, 5", {"zero_based=False": "445", "zero_based=True": "556"}),
        (
            "player,col\nyellow,5\nred,4",
            {"newest_first=False": "54:y", "newest_first=True": "45"},
        ),
    ],
)
def test_an_ambiguity_names_the_arguments_that_settle_it(source, readings):
    with pytest.raises(ValueError, match="ambiguous") as caught:
        read(source)
    with pytest.raises(ValueError, match="ambiguous"):
        read_all(source)
    for argument, notation in readings.items():
        assert f"connect4.read(..., {argument})" in str(caught.value)
        assert eval(f"read(source, {argument})").notation == notation


def test_one_game_is_three_valued():
    with pytest.raises(ValueError, match=r"read_all\(\.\.\., one_game=True\).*one_game=False"):
        read_all("4\n4\n5\n")
    assert notations(read_all("4\n4\n5\n", one_game=True)) == ["445"]
    assert notations(read_all("4\n4\n5\n", one_game=False)) == ["4", "4", "5"]


@pytest.mark.parametrize("source", ["", b"", "who,moves\n", io.StringIO("# nothing yet\n")])
def test_an_input_without_a_position_warns(source):
    with pytest.warns(ReadWarning, match="holds no position"):
        assert read_all(source) == []


@pytest.mark.parametrize("gap", ["", " ", None, float("nan"), {"moves": ""}])
def test_a_gap_in_a_batch_is_never_the_empty_board(gap):
    with pytest.raises(ValueError, match=r"^row 1: the position is missing"):
        connect4.Solver().score_many(["4", gap])


def test_a_key_that_only_resembles_a_known_one_is_the_users_own():
    record = {"moves": "44533", "wins_in_a_row": 5, "max_rows": 3, "current_round": 2}
    assert read(record) == Game("44533")


def test_the_size_and_the_line_length_come_from_the_source_or_the_arguments():
    for game in (
        read("19", size=(9, 6), connect=5),
        read("19", size="9x6c5"),
        read({"moves": "19"}, SimpleNamespace(columns=9, rows=6, inarow=5)),
        read({"moves": "19", "columns": 9, "rows": 6, "inarow": 5}),
    ):
        assert (game.size, game.connect, game.moves) == ((9, 6), 5, [0, 8])


def test_equal_counts_are_a_warning_at_the_callers_line_and_an_argument_settles_the_turn():
    with pytest.warns(ReadWarning, match=r"read\(\.\.\., to_move='yellow'\)") as caught:
        assert read(EVEN).to_move == "red"
    assert [warning.filename for warning in caught] == [__file__]
    assert read(EVEN, to_move="yellow").moves == [4, 3]
    assert read(EVEN, starter="red").moves == [3, 4]


def test_equal_counts_in_a_batch_are_one_warning_that_names_its_row():
    with pytest.warns(ReadWarning, match=r"^row 1, .*read_all\(.*starter=") as caught:
        read_all([ROWS, EVEN, EVEN])
    assert len(caught) == 1
    assert [game.to_move for game in read_all([ROWS, EVEN], starter="red")] == ["yellow", "red"]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("4444444", "move 7: column 4 is full"),
        ("12121212", "the game ended at move 7"),
        ("3302", "zero_based=True"),
        ("48", r"size=\(width, height\)"),
        (GRID.replace("O X X", "O . X"), "column 4 row 2 is floating"),
        (GRID.replace("O", "X", 1), "4 red discs against 1"),
        ("44\n45\n", "more than one position"),
        (["44533", "4453"], "more than one position"),
        ([ROWS, ROWS], "more than one position"),
        ([Game(), Game()], "read_all"),
        (b"", "no position"),
        ([3, 7], "zero_based=False"),
        ([3, 9], r"move 2: there is no column 10: .*\(counting from 1\)"),
        ([1, *[3] * 7], "move 8: .* is full"),
        ([3, None], "missing"),
        (3, r"as in \[3\]"),
        (True, "no position"),
        (float("nan"), "missing"),
        (4.4533161712345e17, "digits"),
        ({"name": "Ann"}, "no position"),
        (range(10**9), "too large"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else type(value).__name__,
)
def test_a_refusal_names_its_cause(source, cause):
    with pytest.raises(ValueError, match=cause):
        read(source)


def test_a_list_that_holds_itself_is_refused():
    endless = []
    endless.append(endless)
    with pytest.raises(ValueError, match="nested deeper"):
        read(endless)


@pytest.mark.parametrize("source", [None, object(), {3, 4}, print, [object()], [1j]])
def test_an_object_without_data_is_a_type_error(source):
    with pytest.raises(TypeError, match=r"(a position|a cell or a move) must be"):
        read(source)


@pytest.mark.parametrize(
    ("source", "arguments", "cause"),
    [
        ("4", {"to_move": "blue"}, "to_move must be 'red' or 'yellow'"),
        ("4", {"order": "diagonal"}, "order: .*`rows` or `columns`"),
        ("4", {"format": "xml"}, "format: .*one of `moves`"),
        ("4", {"configuration": (7, 6)}, r"size=\(width, height\)"),
        (ROWS, {"to_move": "red"}, "to move"),
        (Game("4"), {"connect": 5}, "lines of 5 are asked for"),
    ],
)
def test_a_bad_argument_is_named(source, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        read(source, **arguments)


def test_read_all_takes_lines_rows_and_items(tmp_path):
    path = tmp_path / "games.csv"
    path.write_text("who,moves\nAnn,44533\nBob,45\n")
    for source in ("44533\n45", path, ["44533", [3, 4]], iter([Game("44533"), 45])):
        assert notations(read_all(source)) == ["44533", "45"]
    assert read_all([]) == []


def test_a_refusal_in_a_batch_names_the_row_or_the_line():
    with pytest.raises(ValueError, match=r"^row 600: move 7: column 4 is full"):
        read_all(["4"] * 600 + ["4444444"])
    with pytest.raises(ValueError, match=r"^line 2: move 7: column 4 is full"):
        read_all("44\n4444444\n")
    with pytest.raises(ValueError, match=r"^row 1: the position is missing"):
        read_all(["4", None])
    with pytest.raises(TypeError, match=r"^row 1: "):
        read_all(["4", object()])


@pytest.mark.parametrize(
    "one", [ROWS, [3, 3, 4], [[0] * 4, [0] * 4, [0, 2, 0, 0], [0, 1, 1, 0]]], ids=str
)
def test_one_position_is_not_taken_for_a_batch(one):
    with pytest.raises(ValueError, match="put it in a list"):
        read_all(one)


def test_the_scores_of_an_analysis_are_not_taken_for_a_batch():
    with pytest.raises(TypeError, match="not Analysis"):
        read_all(connect4.Solver().analyze("4455"))


def test_the_solver_takes_whatever_is_read():
    assert connect4.Solver().score(GRID) == connect4.Solver().score(ROWS) == 2
