"""Reading and playing in the real packages of Kaggle ConnectX, OpenSpiel and PettingZoo."""

import itertools
import json
import random
import re
import warnings

import numpy as np
import pytest

from connect4 import Bot, Game, read, read_all


def package(name):
    # Their own warnings are not ours to fail on.
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return pytest.importorskip(name)


def random_game(seed, size=(7, 6), connect=4):
    """The game at each of its plies. It avoids winning, so that many boards fill up."""
    rng, game = random.Random(seed), Game(size=size, connect=connect)
    yield game
    while not game.is_over:
        options = [game.after(column) for column in game.legal_moves]
        quiet = [option for option in options if not option.winner]
        game = rng.choice(quiet if quiet and seed % 2 else options)
        yield game


def connectx(**configuration):
    return package("kaggle_environments").make("connectx", configuration, debug=True)


@pytest.mark.parametrize(("size", "connect"), [((7, 6), 4), ((6, 7), 4), ((9, 6), 5), ((4, 4), 3)])
def test_kaggle_is_read_at_every_step(size, connect):
    for seed in range(2):
        games = list(random_game(seed, size, connect))
        env, seen = connectx(columns=size[0], rows=size[1], inarow=connect), []

        def agent(observation, configuration, seen=seen, moves=games[-1].moves):
            seen.append(read(observation, configuration))
            return moves[len(seen) - 1]

        env.run([agent, agent])
        assert seen == games[:-1]
        for episode in (env, env.toJSON(), json.dumps(env.toJSON())):
            assert (read(episode), read(episode).moves) == (games[-1], games[-1].moves)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_bot_is_a_kaggle_agent(seat):
    agents = [lambda observation: observation.board.index(0)] * 2
    agents[seat] = Bot("level:6", seed=1)
    final = connectx().run(agents)[-1]
    assert [agent.status for agent in final] == ["DONE", "DONE"]
    assert final[seat].reward == 1


def test_a_bot_keeps_to_kaggles_time_on_a_board_that_it_cannot_solve():
    env = connectx(columns=9, rows=7, actTimeout=0.02)
    for name in ("perfect", "negamax", "level:10"):
        assert Bot(name)(env.state[0].observation, env.configuration) in range(9)


def test_a_bot_is_the_opponent_of_a_kaggle_trainer():
    trainer = connectx().train([None, Bot("level:5", seed=1)])
    observation, is_done = trainer.reset(), False
    while not is_done:
        observation, reward, is_done, _ = trainer.step(read(observation).legal_moves[0])
    assert (reward, read(observation).winner) == (-1, "yellow")


def is_read(source, game, **arguments):
    """Whether it is read as the position of `game`. The only other outcome is a clear refusal."""
    try:
        assert np.array_equal(read(source, **arguments).to_planes(), game.to_planes()), repr(game)
    except ValueError as error:
        if not re.search(r"ambiguous|size=", str(error)):
            raise
        return False
    return True


@pytest.mark.parametrize("is_egocentric", [False, True])
@pytest.mark.parametrize("size", [(7, 6), (6, 7), (4, 4), (8, 5)])
def test_openspiel_is_read_at_every_step(size, is_egocentric):
    settings = {"columns": size[0], "rows": size[1], "egocentric_obs_tensor": is_egocentric}
    rules = package("pyspiel").load_game("connect_four", settings)
    env = package("open_spiel.python.rl_environment").Environment(rules)
    # Gravity shows neither the layout of the first game, nor which way up the second is.
    hard = [Game(moves[:ply]) for moves in ("21", "131111133333") for ply in range(len(moves) + 1)]
    for game in itertools.chain(hard * (size == (7, 6)), *map(random_game, range(3), [size] * 3)):
        time_step = env.step(game.moves[-1:]) if game.moves else env.reset()
        state = env.get_state
        assert read(state).moves == game.moves
        assert read(state) == read(time_step, size=size) == read(state.to_json(), size=size) == game
        assert is_read(time_step, game) or game.is_over or size[0] - 1 not in game.legal_moves
        assert read(str(state), size=size, starter="red", order="rows") == game
        if game.ply > 1:
            is_read(state.information_state_string(0), game, size=size)
        for player in (0, 1):
            tensor = state.observation_tensor(player)
            planes = np.reshape(tensor, rules.observation_tensor_shape())
            for source in (tensor, planes):
                is_read(source, game, size=size)
        given = {"size": size, "starter": "red", "order": "rows", "first_row": "bottom"}
        assert read(planes, **given) == game


def test_an_openspiel_state_brings_its_size():
    rules = package("pyspiel").load_game("connect_four(rows=5,columns=8,x_in_row=5)")
    state = rules.new_initial_state().child(7)
    assert read_all([state]) == [Game([7], size=(8, 5), connect=5)]


def test_an_openspiel_state_may_begin_with_discs_on_the_board():
    rules = package("pyspiel").load_game("connect_four")
    state = rules.new_initial_state(rules.new_initial_state().child(3).child(4).to_json())
    assert read(state) == Game([3, 4])
    assert read(state.child(2)) == Game([3, 4, 2])


def test_another_openspiel_game_is_refused():
    with pytest.raises(ValueError, match="tic_tac_toe"):
        read(package("pyspiel").load_game("tic_tac_toe").new_initial_state())


@pytest.mark.parametrize("seat", [0, 1])
def test_a_bot_plays_in_openspiel(seat):
    pyspiel = package("pyspiel")
    bots = [pyspiel.make_uniform_random_bot(1 - seat, 1)] * 2
    bots[seat] = Bot("level:6", seed=1).to_openspiel()
    state = pyspiel.load_game("connect_four").new_initial_state()
    assert pyspiel.evaluate_bots(state, bots, 1)[seat] == 1


def pettingzoo():
    env = package("pettingzoo.classic.connect_four.connect_four").env()
    env.reset()
    return env


@pytest.mark.parametrize("seed", range(6))
def test_pettingzoo_is_read_at_every_step_from_both_sides(seed):
    env = pettingzoo()
    for game in random_game(seed):
        for column in game.moves[-1:]:
            env.step(column)
        assert read(env) == read(env.last()[0]["observation"]) == game
        # On a full board neither side has a legal move, so the masks do not tell them apart.
        if game.ply < 42:
            assert read_all(map(env.observe, env.agents)) == [game, game]
            observation = env.last()[0]
            flat = observation["observation"].ravel()
            assert is_read(flat, game) or game.ply < 2
            assert read({**observation, "observation": flat}) == game


@pytest.mark.parametrize("seat", [0, 1])
def test_a_bot_plays_in_pettingzoo(seat):
    env, rewards = pettingzoo(), {}
    players = dict.fromkeys(env.agents, lambda observation: observation["action_mask"].argmax())
    players[f"player_{seat}"] = Bot("level:6", seed=1)
    for agent in env.agent_iter():
        observation, rewards[agent], is_over, _, _ = env.last()
        env.step(None if is_over else players[agent](observation))
    assert rewards[f"player_{seat}"] == 1
