"""PopOut and the cylinder."""

import pickle

import pytest

import connect4
from connect4 import Game

SOLVER = connect4.Solver(threads=1, book=False)
WON_BY_POP = "popout:4/3r/rrry/yyrr r"


def test_a_pop_is_played_by_its_text_or_its_number_and_taken_back():
    game = Game("45", rules="popout")
    assert game.legal_moves == [0, 1, 2, 3, 4, 5, 6, 10]
    with pytest.raises(ValueError, match="p5 cannot be played"):
        game.play("p5")
    game.play("p4")
    game.play(11)
    assert (game.notation, game.moves) == ("popout:4 5 p4 p5", [3, 4, 10, 11])
    assert game.undo() == 11


def test_the_rules_and_the_repetitions_survive_every_copy():
    game = Game("4 5 p4 p5 4 5 p4", rules="popout")
    copies = [pickle.loads(pickle.dumps(game)), eval(repr(game)), Game(game.notation)]
    for copy in [*copies, Game(game.moves, rules="popout"), connect4.read(game), game.copy()]:
        assert copy.after("p5").is_over
    assert connect4.read(str(game)).rules == "popout"
    assert Game("44") != Game("44", rules="cylinder")


def test_the_solver_and_the_coach_go_by_the_rules():
    game = Game("1 2 p1", size=(4, 4), rules="popout")
    assert SOLVER.analyze(game).best_moves == [1, 3]
    assert SOLVER.score(game) == 92
    assert SOLVER.best_move(WON_BY_POP) == connect4.hint(WON_BY_POP).column == 7
    assert connect4.explain("popout:4x4:12", "p1").judgement == "blunder"
    assert connect4.review("popout:4x4:1 2 p1 2 3 2 3 2", time=60).turning_point.number == 3
    assert SOLVER.score("cylinder:776611") == 18
    assert Game("7766112", rules="cylinder").winner == "red"


def test_a_function_plays_a_match_of_popout():
    def pops_if_it_can(game):
        return game.legal_moves[-1]

    result = connect4.match(pops_if_it_can, "level:4", games=10, seed=1, rules="popout")
    assert result.losses == 10


@pytest.mark.parametrize(
    "call",
    [
        SOLVER.estimate,
        lambda game: SOLVER.score_many([game]),
        lambda game: SOLVER.analyze_many([game]),
        lambda game: connect4.grade("level:3", [game]),
        lambda game: connect4.match("greedy", "random", rules=game.rules),
    ],
)
def test_what_is_not_supported_is_refused_by_name(call):
    with pytest.raises(ValueError, match="not for cylinder"):
        call(Game("44", rules="cylinder"))
