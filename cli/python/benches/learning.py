"""Time the environments and the Monte Carlo bot, on one core, beside their peers.

    taskset -c 0 python learning.py

pgx and open_spiel are timed if they are installed. They take turns, and each figure is the
best of its rounds.
"""

import time
from collections.abc import Callable
from importlib.util import find_spec
from typing import Any

import numpy as np

import connect4

ROUNDS = 5
STEPS = 200
PLAYOUTS = 10_000
OPENINGS = ["start", "4", "44", "4453", "43542", "172635"]

# It does some work, and returns how many steps or playouts that was.
Work = Callable[[], int]


def vector(games: int, opponent: str | None = None) -> Work:
    """The actions are drawn beforehand, so one in some hundreds is illegal."""
    envs = connect4.VectorEnv(games, opponent, solver=connect4.Solver(threads=1))
    actions = np.random.default_rng(1).integers(7, size=(STEPS, games))
    envs.reset(seed=1)

    def work() -> int:
        # The step that begins a new game plays no move, and is not counted.
        return sum(games - int(np.count_nonzero(envs.step(row)[2])) for row in actions)

    return work


def pgx_vector(games: int) -> Work:
    """The same actions, compiled, with the observations and new games that an agent needs."""
    import jax
    import pgx

    env, key = pgx.make("connect_four"), jax.random.PRNGKey(1)
    state = jax.vmap(env.init)(jax.random.split(key, games))
    actions = [
        jax.numpy.asarray(row) for row in np.random.default_rng(1).integers(7, size=(STEPS, games))
    ]
    fresh = env.init(key)

    def advance(state: Any, action: Any) -> Any:  # noqa: ANN401
        after = env.step(state, action)
        return jax.tree.map(
            lambda new, old: jax.numpy.where(after.terminated, new, old), fresh, after
        )

    step = jax.jit(jax.vmap(advance))

    def work() -> int:
        nonlocal state
        for row in actions:
            state = step(state, row)
        jax.block_until_ready(state)
        return games * STEPS

    return work


def mcts() -> Work:
    bot = connect4.Bot(f"mcts:playouts={PLAYOUTS}", seed=1)
    return lambda: PLAYOUTS * len([bot(moves) for moves in OPENINGS])


def openspiel_mcts() -> Work:
    import pyspiel

    rules = pyspiel.load_game("connect_four")
    bot = pyspiel.MCTSBot(
        rules, pyspiel.RandomRolloutEvaluator(1, 1), 2**0.5, PLAYOUTS, 1000, True, 1, False
    )
    states = [rules.new_initial_state() for _ in OPENINGS]
    for state, moves in zip(states, OPENINGS, strict=True):
        for column in connect4.read(moves).moves:
            state.apply_action(column)
    return lambda: PLAYOUTS * len([bot.step(state) for state in states])


def main() -> None:
    contenders = {"mcts, playouts": mcts()}
    if find_spec("pyspiel"):
        contenders["OpenSpiel's MCTSBot, playouts"] = openspiel_mcts()
    for games in (64, 1024, 8192):
        contenders[f"VectorEnv({games}), self-play"] = vector(games)
        if find_spec("pgx"):
            contenders[f"pgx, {games} games"] = pgx_vector(games)
    for opponent in ("random", "level:3"):
        contenders[f"VectorEnv(1024), against {opponent}"] = vector(1024, opponent)

    rates = dict.fromkeys(contenders, 0.0)
    for _ in range(ROUNDS):
        for name, work in contenders.items():
            start = time.perf_counter()
            rates[name] = max(rates[name], work() / (time.perf_counter() - start))
    for name, rate in rates.items():
        print(f"{name:<36}{rate:>14,.0f} a second")


if __name__ == "__main__":
    main()
