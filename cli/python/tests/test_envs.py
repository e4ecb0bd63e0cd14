"""Env, VectorEnv and AECEnv."""

import copy
import multiprocessing
import pickle
import subprocess
import sys

import numpy as np
import pytest

import connect4

gymnasium = pytest.importorskip("gymnasium")


def play(env, steps=60, **reset):
    """The observations and rewards of an agent that plays the leftmost column with room."""
    planes, info = env.reset(**reset)
    seen = [(planes.tolist(), 0.0)]
    for _ in range(steps):
        planes, reward, is_over, _, info = env.step(info["action_mask"].argmax())
        seen.append((planes.tolist(), reward))
        if is_over:
            planes, info = env.reset()
            seen.append((planes.tolist(), 0.0))
    return seen


@pytest.mark.parametrize(
    "settings", [{"opponent": "level:3"}, {"opponent": None, "size": "5x4c3", "regret": True}]
)
def test_gymnasiums_checker_passes(settings):
    from gymnasium.utils.env_checker import check_env

    check_env(gymnasium.make("connect4.envs:Connect4-v0", **settings).unwrapped)
    check_env(connect4.Env(**settings), skip_render_check=True)


def test_importing_the_package_imports_no_other():
    code = (
        "import sys, connect4; assert not {'numpy', 'gymnasium', 'subprocess'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_self_play_shows_the_side_to_move_and_rewards_the_side_that_moved():
    env = connect4.Env("self", render_mode="ansi")
    env.reset()
    for column in [0, 1, 0, 1, 0, 1]:
        planes, reward, is_over, _, _ = env.step(column)
        assert np.array_equal(planes, env.game.to_planes())
        assert (reward, is_over) == (0, False)
    assert env.step(0)[1:4] == (1, True, False)
    assert env.render().endswith("Red has won")
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_a_full_column_is_masked_and_loses():
    env = connect4.Env(None)
    env.reset()
    info = [env.step(3) for _ in range(6)][-1][-1]
    assert info["action_mask"].tolist() == env.action_masks().tolist() == [1, 1, 1, 0, 1, 1, 1]
    _, reward, is_over, _, info = env.step(3)
    assert (reward, is_over, info["illegal"]) == (-1, True, True)


def test_the_regret_is_the_solvers():
    env, solver, rng = (
        connect4.Env("level:2", regret=True),
        connect4.Solver(),
        np.random.default_rng(1),
    )
    env.reset(seed=1)
    for _ in range(40):
        scores, column = solver.analyze(env.game).scores, rng.choice(env.game.legal_moves)
        _, _, is_over, _, info = env.step(column)
        assert info["score_regret"] == max(scores) - scores[column]
        assert info["regret"] == np.sign(max(scores)) - np.sign(scores[column])
        if is_over:
            env.reset()


@pytest.mark.parametrize(
    ("opponent", "count"), [("random", 3), ("level:3", 300), ("mcts:playouts=20", 3)]
)
def test_each_game_of_a_vector_is_the_env_of_its_seed(opponent, count):
    envs = connect4.VectorEnv(count, opponent, solver=connect4.Solver(threads=2))
    planes, info = envs.reset(seed=5)
    seen = [(planes[-1].tolist(), 0.0)]
    for _ in range(40):
        planes, rewards, _, _, info = envs.step(info["action_mask"].argmax(axis=1))
        seen.append((planes[-1].tolist(), rewards[-1]))
    assert planes in envs.observation_space
    assert seen == play(connect4.Env(opponent), seed=5 + count - 1)[: len(seen)]


def test_a_vector_takes_gymnasiums_wrappers_and_a_reset_mask():
    made = gymnasium.make_vec("connect4.envs:Connect4-v0", 4, opponent="greedy", color="red")
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(made)
    envs = gymnasium.wrappers.vector.DictInfoToList(envs)
    envs.reset(seed=[1, 2, 3, 4])
    for _ in range(30):
        infos = envs.step(np.zeros(4, int))[-1]
    assert envs.env.episode_count > 4
    assert infos[3]["action_mask"].shape == (7,)
    made.reset()
    made.step([0, 1, 2, 3])
    made.reset(options={"reset_mask": [True, False, False, True]})
    assert [game.ply for game in made.games] == [0, 2, 2, 0]


def test_a_deep_copy_goes_on_alike_and_apart():
    env = connect4.Env("level:1")
    env.reset(seed=1)
    env.step(3)
    twin = copy.deepcopy(env)
    assert np.array_equal(twin.step(2)[0], env.step(2)[0])
    twin.step(1)
    assert twin.game.ply == env.game.ply + 2


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.skipif(sys.platform != "linux", reason="it forks")
@pytest.mark.parametrize("make", [connect4.Bot, connect4.Env])
def test_unseeded_copies_play_differently(make):
    player = make("random")

    def moves(player):
        return str([player("start") for _ in range(40)] if make is connect4.Bot else play(player))

    moves(player)
    context = multiprocessing.get_context("fork")
    results = context.SimpleQueue()
    workers = [context.Process(target=lambda: results.put(moves(player))) for _ in range(2)]
    [worker.start() for worker in workers]
    games = [results.get() for _ in workers] + [
        moves(pickle.loads(pickle.dumps(player))) for _ in range(2)
    ]
    [worker.join() for worker in workers]
    assert len(set(games)) == 4


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: connect4.Env("level:0"), ValueError, "level:1 to level:10"),
        (lambda: connect4.Env(len), TypeError, "'level:5'"),
        (lambda: connect4.Env(size="9x7", regret=True), ValueError, "too big to solve"),
        (lambda: connect4.Env(None, color="red"), ValueError, "not for self-play"),
        (lambda: connect4.Env(render_mode="human"), ValueError, "'ansi'"),
        (lambda: connect4.Env().reset(seed=-1), ValueError, "seed is negative"),
        (lambda: connect4.VectorEnv(0), ValueError, "at least 1"),
        (lambda: connect4.VectorEnv(2).reset(seed=[1]), ValueError, "2 items"),
        (lambda: connect4.VectorEnv(2).step([0, 0]), gymnasium.error.ResetNeeded, "call reset"),
    ],
)
def test_a_bad_argument_is_named(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ([0, 7], "no column 7"),
        ([0, -1], "no column -1"),
        ([0], "1 actions for 2"),
        ([0.5, 1], "int"),
    ],
)
def test_a_bad_action_changes_no_game(actions, cause):
    envs = connect4.VectorEnv(2, None)
    envs.reset()
    with pytest.raises((TypeError, ValueError), match=cause):
        envs.step(actions)
    assert envs.games == [connect4.Game()] * 2


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("seed", range(4))
def test_the_pettingzoo_form_is_pettingzoos_own(seed):
    theirs = pytest.importorskip("pettingzoo.classic.connect_four.connect_four").env()
    ours, rng = connect4.AECEnv(), np.random.default_rng(seed)
    pytest.importorskip("pettingzoo.test").api_test(ours, 200)
    for env in (ours, theirs):
        env.reset()
    for agent in theirs.agent_iter():
        (own, *facts), (observation, *expected) = ours.last(), theirs.last()
        assert (ours.agent_selection, facts[:3]) == (agent, expected[:3])
        assert all(np.array_equal(own[key], observation[key]) for key in observation)
        assert connect4.read(ours) == ours.game
        action = None if facts[1] else rng.choice(np.flatnonzero(own["action_mask"]))
        for env in (ours, theirs):
            env.step(action)
    assert ours.agents == []
