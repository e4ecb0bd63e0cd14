"""All that the package writes reads back as itself, on every size and with either starter."""

import io
import itertools
import json
import pickle
import random
import warnings

import numpy as np
import pandas as pd
import pytest

import connect4
from connect4 import Game, ReadWarning, Solver, read, read_all

SIZES = [(w, h) for w in range(4, 26) for h in range(4, 32) if w * (h + 1) <= 128]


def random_game(rng, size, connect=4, most=None):
    game = Game(size=size, connect=connect, starter=rng.choice(["red", "yellow"]))
    for _ in range(rng.randrange((most or size[0] * size[1]) + 1)):
        if not game.is_over:
            game.play(rng.choice(game.legal_moves))
    return game


def games():
    """One game of every size, and many of the usual ones."""
    rng = random.Random(1)
    for size in SIZES + [(7, 6), (6, 7), (4, 4), (9, 8)] * 25:
        yield random_game(rng, size, rng.choice([4, 4, 3, min(max(size), 5)]))


def starter(game):
    return game.to_move if game.ply % 2 == 0 else {"red": "yellow", "yellow": "red"}[game.to_move]


def is_drawn(game):
    return game.is_over and not game.winner


def test_a_notation_has_the_size_and_the_turn():
    game = Game("556454", size=(9, 8))
    assert game.notation == "9x8:556454"
    assert Game("556454", size=(9, 8), starter="yellow").notation == "9x8:556454:y"
    assert Game("9x8:556454", size=(9, 8), connect=4, starter="red") == game
    assert Game("9x8:556454", starter="yellow").to_move == "yellow"


def test_notations_and_pickles_keep_the_whole_game():
    for game in games():
        text = game.notation
        twins = [Game(text), read(text), *read_all([text]), *read_all(text), read({"moves": text})]
        for twin in (*twins, eval(repr(game)), pickle.loads(pickle.dumps(game)), read(game)):
            assert (twin, twin.moves) == (game, game.moves), text


def test_a_printed_game_keeps_its_position():
    for game in games():
        # A drawn board does not show who began.
        assert read(str(game), starter=starter(game) if is_drawn(game) else None) == game


def test_a_repr_as_text_is_never_misread():
    for game in games():
        try:
            assert read(repr(game)) == game, repr(game)
        except ValueError:
            continue


def test_arrays_read_back_with_what_they_cannot_hold():
    for game in games():
        given = {"size": game.size, "connect": game.connect, "starter": starter(game)}
        for array in (game.to_numpy(), game.to_numpy().tolist(), game.to_planes(), game.moves):
            assert read(array, **given) == game, game.notation
        for array in (game.to_numpy(), game.to_planes()):
            assert read_all(array[None], **given) == [game], game.notation


def test_a_bare_array_is_never_misread_in_silence():
    right = 0
    for game in itertools.filterfalse(is_drawn, games()):
        for array in (game.to_numpy(), game.to_planes()):
            with warnings.catch_warnings(record=True) as caught:
                warnings.simplefilter("always")
                try:
                    twin = read(array, connect=game.connect)
                except ValueError as error:
                    assert "ambiguous" in str(error), game.notation  # noqa: PT017
                    continue
            # Planes have the mover's discs first, and name no colours.
            is_right = np.array_equal(twin.to_planes(), game.to_planes())
            assert is_right or [it.category for it in caught] == [ReadWarning], game.notation
            right += is_right
    assert right > 400


@pytest.mark.parametrize("size", [(7, 6), (5, 4), (4, 5), (12, 4)])
def test_answers_stand_for_their_position(size):
    rng, solver = random.Random(size[0]), Solver(memory="1M")
    for _ in range(4):
        game = random_game(rng, size, most=8)
        quick = {"time": 0.001, "solver": solver}
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", RuntimeWarning)
            answers = [solver.analyze(game, time=0.001), connect4.review(game, **quick)]
            if not game.is_over:
                answers.append(connect4.hint(game, **quick))
                answers.append(connect4.explain(game, game.legal_moves[0], **quick))
        assert [read(answer) for answer in answers] == read_all(answers) == [game] * len(answers)


def test_the_games_of_a_match_are_a_batch():
    result = connect4.match("random", "random", 4, size=(5, 4), seed=1)
    assert read_all(result) == result.games


def test_a_game_that_was_set_up_keeps_its_own_moves():
    game = Game("7/7/7/7/7/3ry2 r").after(0)
    assert [twin.moves for twin in (read(game), *read_all([game]))] == [[0], [0]]


def test_moves_that_went_through_text_are_refused_unless_they_show_their_first_column():
    game = Game("44533")
    table = pd.DataFrame({"who": ["Ann"], "moves": [game.moves]}).to_csv(index=False)
    texts = [json.dumps(game.moves), json.dumps({"moves": game.moves}), str(np.array(game.moves))]
    for source in (*texts, table, pd.read_csv(io.StringIO(table))):
        with pytest.raises(ValueError, match=r"33422 .* 44533 .*zero_based=False.*zero_based=True"):
            read(source)
        with pytest.raises(ValueError, match="ambiguous"):
            read_all(source)
        assert [read(source, zero_based=True)] == read_all(source, zero_based=True) == [game]
    with pytest.raises(ValueError, match="zero_based=True"):
        Game(json.dumps(game.moves))
    assert Game("[0, 3]") == Game([0, 3])
    assert Game("[7, 4]") == Game("74")


def test_one_row_of_a_table_shows_the_first_column_of_all():
    played = [Game("44533"), Game("12")]
    table = pd.DataFrame({"moves": [game.moves for game in played]}).to_csv(index=False)
    assert read_all(table) == read_all(pd.read_csv(io.StringIO(table))) == played
