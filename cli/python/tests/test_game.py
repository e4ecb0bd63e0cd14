"""Game: playing, comparing, and its arrays and pictures."""

import copy
import pickle
import random
from xml.etree import ElementTree

import numpy as np
import pytest

from connect4 import Game, Solver, hint

BOARDS = [((7, 6), 4), ((4, 4), 3), ((9, 6), 5), ((12, 6), 4), ((25, 4), 4), ((4, 31), 4)]


def random_games(size, connect, count=10):
    """Every stage of some games, to their end, with either starter."""
    rng = random.Random(1)
    for _ in range(count):
        game = Game(size=size, connect=connect, starter=rng.choice(["red", "yellow"]))
        yield game
        while not game.is_over:
            game = game.after(rng.choice(game.legal_moves))
            yield game


def facts(game):
    return game.to_numpy().tolist(), game.connect, game.to_move, game.winner, game.moves


def texts(svg):
    nodes = ElementTree.fromstring(svg).iter()
    return [node.text for node in nodes if node.tag.endswith(("text", "tspan")) and node.text]


def test_a_new_game():
    game = Game()
    assert (game.size, game.connect, game.to_move, game.ply) == ((7, 6), 4, "red", 0)
    assert (game.moves, game.legal_moves) == ([], [0, 1, 2, 3, 4, 5, 6])
    assert (game.winner, game.is_over, game.notation) == (None, False, "start")


@pytest.mark.parametrize(
    "moves",
    [
        "44533",
        " 4 4 5 3 3\r\n",
        "4,4,5,3,3",
        "ddecc",
        [3, 3, 4, 2, 2],
        (3, 3, 4, 2, 2),
        np.array([3, 3, 4, 2, 2], np.uint8),
    ],
)
def test_text_counts_from_one_and_numbers_from_zero(moves):
    assert Game(moves).moves == [3, 3, 4, 2, 2]


def test_a_size_may_be_text_with_the_length_of_a_line():
    assert Game(size="9x6c5") == Game(size=(9, 6), connect=5) == Game(size="9x6", connect=5)


def test_play_and_undo():
    game = Game("121212")
    game.play(0)
    assert (game.winner, game.is_over, game.legal_moves) == ("red", True, [])
    assert game.undo() == 0
    assert (game.winner, game.is_over, game.to_move) == (None, False, "red")
    assert game == Game("121212")
    with pytest.raises(IndexError, match="no move to undo"):
        Game().undo()


def test_a_draw_has_no_winner():
    game = Game("1212212134344343", size=(4, 4))
    assert (game.is_over, game.winner, game.ply) == (True, None, 16)


def test_the_length_of_a_line_decides_the_game():
    assert Game("12121", connect=3).winner == "red"
    assert Game("1212121", connect=5).winner is None
    assert Game("121212121", connect=5, starter="yellow").winner == "yellow"


@pytest.mark.parametrize(
    ("moves", "column", "error", "cause"),
    [
        ("444444", 3, ValueError, "column 3 is full"),
        ("1212121", 4, ValueError, "the game is over"),
        ("4", 7, ValueError, "the columns are 0 to 6"),
        ("4", -1, ValueError, "no column -1"),
        ("4", 2**64 + 3, ValueError, "no column"),
        ("4", "4", TypeError, "not str"),
        ("4", 3.0, TypeError, "not float"),
        ("4", True, TypeError, "not bool"),
        ("4", None, TypeError, "not NoneType"),
    ],
)
def test_a_refused_move_changes_nothing(moves, column, error, cause):
    game = Game(moves)
    with pytest.raises(error, match=cause):
        game.play(column)
    assert game.notation == moves


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"moves": "48"}, ValueError, "move 2: there is no column 8"),
        ({"moves": "03"}, ValueError, "columns count from 1"),
        ({"moves": "4444444"}, ValueError, "move 7: column 4 is full"),
        ({"moves": "12121212"}, ValueError, "ended at move 7"),
        ({"moves": [3, 7]}, ValueError, r"moves\[1\]: there is no column 7"),
        ({"moves": iter(lambda: 3, None)}, ValueError, r"moves\[6\]: column 3 is full"),
        ({"moves": 44533}, TypeError, "not int"),
        ({"moves": b"44"}, TypeError, "not bytes"),
        ({"moves": {3, 4}}, TypeError, "not set"),
        ({"moves": {"board": [0] * 42}}, TypeError, "not dict"),
        ({"moves": np.zeros((6, 7), int)}, ValueError, "use connect4.read"),
        ({"size": (3, 6)}, ValueError, "at least 4"),
        ({"size": (20, 20)}, ValueError, "at most 128"),
        ({"size": (-7, 6)}, ValueError, "the width is negative"),
        ({"size": (2**40, 2**40)}, ValueError, "too large"),
        ({"size": 7}, TypeError, r"\(width, height\)"),
        ({"size": "9x6c5", "connect": 4}, ValueError, "contradicts"),
        ({"connect": 9}, ValueError, "3 to 8"),
        ({"moves": "9x8:55", "size": (8, 9)}, ValueError, "the game is 9x8, not 8x9"),
        ({"moves": "9x8:55", "connect": 5}, ValueError, "contradicts connect=5"),
        ({"moves": "55:y", "starter": "red"}, ValueError, "yellow started"),
        ({"starter": "blue"}, ValueError, "'red' or 'yellow'"),
        ({"moves": "7/7/7/7/7/3r3 y", "size": (8, 6)}, ValueError, "the game is 7x6, not 8x6"),
        ({"moves": "7/7/7/7/7/3r3 y", "starter": "yellow"}, ValueError, "red started"),
    ],
)
def test_bad_arguments_are_named(arguments, error, cause):
    with pytest.raises(error, match=cause):
        Game(**arguments)


@pytest.mark.parametrize("duplicate", [Game.copy, copy.copy, copy.deepcopy])
def test_a_copy_is_independent(duplicate):
    game = Game("445")
    twin = duplicate(game)
    assert twin.undo() == 4
    assert (game.notation, twin.notation) == ("445", "44")


def test_after_leaves_the_game_alone():
    game = Game("44")
    assert (game.after(4).notation, game.notation) == ("445", "44")


def test_games_are_equal_if_their_positions_are():
    same = [Game("1234"), Game("3412"), Game("7/7/7/7/7/ryry3 r")]
    assert len(set(same)) == 1
    others = [
        Game("2143"),
        Game("1234", connect=5),
        Game("1234", size=(7, 7)),
        Game("2143", starter="yellow"),
        "1234",
    ]
    assert all(other != same[0] for other in others)
    assert len({same[0], *others}) == 6


@pytest.mark.parametrize(("size", "connect"), BOARDS)
def test_repr_pickle_and_mirror_keep_the_whole_game(size, connect):
    for game in random_games(size, connect):
        assert facts(eval(repr(game))) == facts(game)
        assert facts(pickle.loads(pickle.dumps(game))) == facts(game)
        assert np.array_equal(game.mirrored().to_numpy(), game.to_numpy()[:, ::-1])
        assert facts(game.mirrored().mirrored()) == facts(game)


def test_a_set_up_game_undoes_only_its_own_moves():
    game = Game("7/7/7/7/r6/ryy4 y c5").after(3)
    assert (game.moves, game.ply, game.connect) == ([3], 5, 5)
    assert eval(repr(game)) == game
    for twin in (pickle.loads(pickle.dumps(game)), game.mirrored().mirrored()):
        assert facts(twin) == facts(game)
        assert twin.undo() == 3
        with pytest.raises(IndexError):
            twin.undo()


def test_arrays_have_the_top_row_first():
    game = Game("112", size=(5, 4))
    board, planes = game.to_numpy(), game.to_planes()
    assert (board.dtype, planes.dtype) == (np.int8, np.float32)
    assert board.tolist() == [[0] * 5, [0] * 5, [-1, 0, 0, 0, 0], [1, 1, 0, 0, 0]]
    # Yellow is to move, so its discs come first.
    assert np.array_equal(planes, [board == -1, board == 1])
    board[:] = 0
    assert game.to_numpy().any()


def test_it_prints_as_a_board():
    assert str(Game("112", size=(5, 4), connect=3)).splitlines() == [
        " .  .  .  .  .",
        " .  .  .  .  .",
        " Y  .  .  .  .",
        " R (R) .  .  .",
        " 1  2  3  4  5",
        "Connect 3. Yellow to move",
    ]


def test_a_notebook_draws_it():
    game = Game("44533")
    assert "Yellow to move" in texts(game._repr_svg_())
    assert game.to_svg()._repr_svg_() == game.to_svg() == game._repr_svg_()


def test_a_picture_shows_scores_if_asked():
    game = Game("44533")
    analysis = Solver().analyze(game)
    assert texts(game.to_svg(scores=True)).count("win in 18") == 2
    assert game.to_svg(scores=True) == game.to_svg(scores=analysis) == analysis._repr_svg_()
    assert game.to_svg(scores=False) == game.to_svg()
    assert Game("1212121").to_svg(scores=True) == Game("1212121").to_svg()
    with pytest.raises(ValueError, match="another position"):
        game.after(0).to_svg(scores=analysis)
    with pytest.raises(TypeError, match="not list"):
        game.to_svg(scores=analysis.scores)


def test_a_picture_shows_the_coachs_marks_if_asked():
    game, caption = Game("4455"), "Red to move"
    assert "Try column 3. Red wins in 2 moves." in texts(game.to_svg(marks=True))
    marked = game.to_svg(marks=True, caption=caption)
    assert marked != game.to_svg()
    assert marked in hint(game)._repr_html_()
    assert Game("1212121").to_svg(marks=True) == Game("1212121").to_svg()


def test_a_picture_numbers_the_moves_if_asked():
    assert {"8", "9"} <= set(texts(Game("444555666").to_svg(numbers=True)))
    assert "9" not in texts(Game("444555666").to_svg())


def test_a_caption_stays_text():
    caption = "<b>R & Y</b>"
    assert caption in texts(Game().to_svg(caption=caption))
