"""Matches and grades, with built-in strategies and callables."""

import contextvars
import json
import math
import subprocess
import sys
import traceback

import numpy as np
import pytest

from connect4 import Bot, Game, Solver, grade, match

SOLVER = Solver(memory="16M")
LATE = {"plies": (24, 38), "seed": 1, "solver": SOLVER}


def command(*words):
    words = [sys.executable, "-m", "connect4", *words]
    return subprocess.run(words, capture_output=True, text=True, check=True, input="").stdout


def leftmost(game):
    return game.legal_moves[0]


def broken(position):
    raise LookupError("no weights")


def test_a_match_is_the_command_lines():
    result = match("level:3", "greedy", games=40, seed=1)
    words = ["match", "level:3", "greedy", "--games", "40", "--seed", "1"]
    *games, total = map(json.loads, command(*words, "--json").splitlines())
    assert [game.notation for game in result.games] == [game["moves"] for game in games]
    for name in ("wins", "draws", "losses", "share", "elo", "seed"):
        assert getattr(result, name) == total[name]
    assert list(result.elo_interval) == total["elo_interval"]
    # The lines after these give times.
    assert str(result).splitlines()[:3] == command(*words).splitlines()[:3]


def test_a_callable_plays_each_colour_and_its_results_are_counted():
    result = match(leftmost, "random", games=30, seed=1)
    sides = ["red", "yellow"] * 15
    winners = [game.winner for game in result.games]
    assert result.wins == sum(map(str.__eq__, sides, map(str, winners))) > 0
    assert (result.draws, result.wins + result.draws + result.losses) == (winners.count(None), 30)
    for game, side in zip(result.games, sides, strict=True):
        while game.ply > 4:
            column = game.undo()
            assert game.to_move != side or column == leftmost(game)
    assert str(result).startswith("leftmost against random: 30 games")


def test_a_seed_repeats_a_match_and_one_is_drawn_without():
    first = match("level:2", leftmost, games=10)
    assert match("level:2", leftmost, games=10, seed=first.seed) == first
    assert match("level:2", leftmost, games=10).seed != first.seed


def test_the_board_and_the_opening_reach_the_callable():
    seen = []

    def spy(game):
        seen.append(game.copy())
        return leftmost(game)

    match(spy, spy, games=1, size=(9, 6), connect=5, opening=0)
    assert seen[0] == Game(size=(9, 6), connect=5)
    assert [len(game.moves) for game in seen] == list(range(len(seen)))


def test_a_callable_may_spoil_its_game_and_return_a_numpy_integer():
    def careless(game):
        column = leftmost(game)
        game.play(column)
        return np.int64(column)

    assert match(careless, "greedy", 10, seed=1) == match(leftmost, "greedy", 10, seed=1)
    assert grade(careless, 20, **LATE) == grade(leftmost, 20, **LATE)


def test_a_callable_runs_in_the_callers_context():
    column = contextvars.ContextVar("column")
    column.set(-1)
    assert match(lambda game: game.legal_moves[column.get()], "random", 2).forfeits == 0


def test_a_sweep_has_an_infinite_elo_difference():
    won = match("level:8", leftmost, games=4, seed=1)
    lost = match(leftmost, "level:8", games=4, seed=1)
    assert (won.elo, won.elo_interval[1]) == (math.inf, math.inf)
    assert (lost.elo, lost.elo_interval[0]) == (-math.inf, -math.inf)


def test_time_limits_a_built_in_strategy():
    result = match("negamax", leftmost, games=2, size=(9, 7), time=0.005)
    assert (result.forfeits, result.wins + result.draws + result.losses) == (0, 2)


@pytest.mark.parametrize(
    ("reply", "cause"),
    [(7, "no column 7"), (-1, "no column -1"), (None, "NoneType"), ("4", "str"), (2.0, "float")],
)
def test_a_reply_that_is_no_column_forfeits_with_a_warning(reply, cause):
    with pytest.warns(RuntimeWarning, match=f"forfeits 2 games.*{cause}") as caught:
        result = match("random", lambda game: reply, games=2)
    assert (result.wins, result.opponent_forfeits, result.forfeits) == (2, 2, 0)
    assert cause in result.opponent_forfeit_cause
    assert caught[0].filename == __file__


def test_a_full_column_forfeits_a_grade():
    with pytest.warns(RuntimeWarning, match="returned 3 in 444444, but that column is full"):
        graded = grade(lambda game: 3, ["444444", "start"])
    assert (graded.positions, graded.forfeits, graded.perfect) == (2, 1, 1)


@pytest.mark.parametrize(
    "call",
    [
        lambda: match(broken, "random"),
        lambda: match("random", broken),
        lambda: grade(broken, 5, **LATE),
        lambda: grade(broken, 5, batched=True, **LATE),
    ],
)
def test_an_exception_comes_out_with_its_traceback(call):
    with pytest.raises(LookupError, match="no weights") as caught:
        call()
    assert traceback.extract_tb(caught.tb)[-1].name == "broken"


def test_a_grade_is_the_command_lines():
    graded = grade("level:4", 60, **LATE)
    words = ["grade", "level:4", "--random", "60", "--ply", "24..38", "--seed", "1"]
    assert str(graded) == command(*words).rstrip("\n")
    expected = json.loads(command(*words, "--json"))
    for name in expected.keys() - {"strategy", "worst"}:
        assert getattr(graded, name) == expected[name]


def test_the_worst_mistakes_have_the_solvers_scores():
    worst = grade(leftmost, 40, **LATE).worst
    assert len(worst) == 10
    for mistake in worst:
        scores = SOLVER.analyze(mistake.game).scores
        assert (mistake.column, mistake.score) == (leftmost(mistake.game), scores[mistake.column])
        assert mistake.best_score == scores[mistake.best_column] == max(scores) > mistake.score


@pytest.mark.parametrize("strategy", ["perfect", Bot("perfect"), SOLVER.best_move])
def test_perfect_play_gets_full_marks(strategy):
    assert grade(strategy, 20, **LATE).perfect_share == 1


@pytest.mark.parametrize(
    "answer", [lambda scores: scores, lambda scores: scores.argmax(axis=1), np.ndarray.tolist]
)
def test_a_batched_policy_is_asked_once(answer):
    calls = []

    def policy(planes):
        calls.append((planes.shape, planes.dtype))
        return answer(SOLVER.analyze_many(planes))

    assert grade(policy, 30, batched=True, **LATE).perfect == 30
    assert calls == [((30, 2, 6, 7), np.float32)]


def test_of_a_policys_preferences_the_highest_legal_one_counts():
    def falling(planes):
        return np.tile(-np.arange(7.0), (len(planes), 1))

    assert grade(falling, 40, batched=True, **LATE) == grade(leftmost, 40, **LATE)


def test_a_policy_may_be_a_torch_network():
    torch = pytest.importorskip("torch")
    network = torch.nn.Sequential(torch.nn.Flatten(), torch.nn.Linear(84, 7))
    graded = grade(lambda planes: network(torch.from_numpy(planes)), 9, batched=True, **LATE)
    assert (graded.positions, graded.forfeits) == (9, 0)


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (np.zeros((3, 6)), r"\(3, 7\), not float64 of the shape \(3, 6\)"),
        (None, "must return 3 columns"),
        ((np.zeros((3, 7)), np.zeros(2)), "values must be 3 numbers"),
        (np.full((3, 7), np.nan), "row 0: .*NaN"),
    ],
)
def test_a_policys_bad_reply_is_refused(reply, cause):
    with pytest.raises(ValueError, match=cause):
        grade(lambda planes: reply, 3, batched=True, **LATE)


def test_a_finished_game_is_left_out_with_a_warning():
    with pytest.warns(RuntimeWarning, match="1 position not graded"):
        graded = grade(lambda planes: [2], ["1212121", "4455"], batched=True)
    assert (graded.positions, graded.perfect) == (1, 1)


def test_too_small_a_sample_is_a_warning():
    with pytest.warns(RuntimeWarning, match="found only 7 distinct positions"):
        grade("random", 50, plies=1)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: match("level:11", "random"), ValueError, "level:1 to level:10"),
        (lambda: match(5, "random"), TypeError, "or a callable, not int"),
        (lambda: match("random", "random", 0), ValueError, "at least 1"),
        (lambda: match("random", "random", opening=30), ValueError, "lower opening to 21"),
        (lambda: match("random", "random", seed=-1), ValueError, "seed is negative"),
        (lambda: grade("random", batched=True), ValueError, "for a callable"),
        (lambda: grade("random", ["4"], plies=3), ValueError, "for a sample"),
        (lambda: grade("random", ["4", "4444444"]), ValueError, "row 1"),
        (lambda: grade(len, [Game(), Game(size=(5, 4))], batched=True), ValueError, "one size"),
        (lambda: Bot(5), TypeError, "'level:5'"),
        (lambda: Bot("level:5", time=-1), ValueError, "time must be"),
        (lambda: Bot("level:5")("1212121"), ValueError, "the game is over"),
    ],
)
def test_a_bad_argument_is_named(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


def test_a_bots_seed_repeats_its_moves_which_still_vary():
    first, second = Bot("random", seed=1), Bot("random", seed=1)
    moves = [first("start") for _ in range(50)]
    assert moves == [second("start") for _ in range(50)]
    assert set(moves) == set(range(7))


def test_a_bot_that_is_made_for_each_move_does_not_keep_to_one_column():
    game = Game()
    for _ in range(6):
        game.play(Bot("random", seed=1)(game))
    assert len(set(game.moves)) > 2


def test_a_bot_plays_by_the_seed_and_the_time_of_a_match():
    result = match(Bot("level:3"), "greedy", 20, seed=1)
    assert result == match("level:3", "greedy", 20, seed=1)
    assert str(result).startswith("Bot('level:3') against greedy")
    # Either limit must end these moves, which would otherwise take minutes.
    endless = "mcts:playouts=1000000000"
    assert match(Bot(endless), "random", 1, size="9x7", time=0.001).forfeits == 0
    assert match(Bot(endless, time=0.001), leftmost, 1, size="9x7", time=600).forfeits == 0


def test_perfect_play_loses_no_game_of_a_match():
    assert match("perfect", "level:9", 10, seed=1).losses == 0


def test_a_batched_match_is_the_same_match_in_fewer_calls():
    sizes = []

    def falling(planes):
        sizes.append(len(planes))
        return np.tile(-np.arange(7.0), (len(planes), 1))

    assert match(falling, "level:2", 50, batched=True, seed=1) == match(
        leftmost, "level:2", 50, seed=1
    )
    assert len(sizes) <= 21
    assert max(sizes) == 50


def test_only_critical_positions_count_for_the_outcome():
    graded = grade(leftmost, 80, **LATE)
    scores = SOLVER.analyze_many(graded.games)
    outcomes = np.ma.masked_equal(scores, -1000).clip(-1, 1)
    critical = outcomes.min(axis=1) < outcomes.max(axis=1)
    own = scores[np.arange(80), [leftmost(game) for game in graded.games]]
    kept = np.sign(own) == outcomes.max(axis=1)
    assert 0 < graded.critical == critical.sum() < 80
    assert graded.kept_outcome_share == pytest.approx(kept[critical].mean())
    expected = {
        "critical": critical,
        "kept_outcome": kept,
        "score": own,
        "best_score": scores.max(axis=1),
    }
    assert all(np.array_equal(graded.moves[name], array) for name, array in expected.items())


def test_a_value_head_is_graded():
    def network(planes):
        return np.zeros((3, 7)), np.array([[0.75], [0.25], [0.0]])

    # The outcomes are a win, a loss and a draw.
    with pytest.warns(RuntimeWarning, match="not graded"):
        graded = grade(network, ["start", "1212121", "4", "3"], batched=True)
    assert graded.value_accuracy == pytest.approx(2 / 3)
    assert graded.value_error == pytest.approx((0.25**2 + 1.25**2) / 3)
    assert (graded.moves["row"].tolist(), graded.moves["value"].tolist()) == (
        [0, 2, 3],
        [0.75, 0.25, 0],
    )
