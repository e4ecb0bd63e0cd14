"""The built-in strategies as opponents in other people's environments."""

import functools
from collections.abc import Mapping
from typing import Any

from connect4 import _native
from connect4._common import Stored, seed_or_fresh
from connect4._native import Solver
from connect4._read import read

# The share of a Kaggle agent's time that it thinks for. The rest is for a slow or busy machine.
_KAGGLE_TIME_SHARE = 0.5


@functools.cache
def shared_solver() -> Solver:
    """The solver of the bots and environments that are given none, of which there may be many."""
    return Solver()


class Bot(Stored):
    """A built-in strategy as a callable, from a position to a column counted from 0.

    >>> Bot("level:5")("12121")
    0

    It takes whatever `read` takes. So it is an agent for Kaggle ConnectX as it stands, and answers
    a PettingZoo observation or an OpenSpiel state.

    Args:
        name: "level:1" to "level:10", "random", "greedy", "negamax:depth=N", "mcts:playouts=N" or
            "perfect".
        seed: Repeats the moves of a new bot, unless a time limit cuts it short. Without it, no two
            copies of the bot play alike, whether they are forked or pickled.
        time: The most seconds for a move. On Kaggle the default is half of `actTimeout`.
        solver: The solver whose book, table and threads it uses. By default, all bots share one.
    """

    # In version 1, a bot that was given no seed or solver had drawn or made its own.
    _pickle_version = 2

    def __init__(
        self,
        name: str,
        *,
        seed: int | None = None,
        time: float | None = None,
        solver: Solver | None = None,
    ) -> None:
        self._name = _native.strategy_name(name)
        self._seed = seed
        self._time = time
        self._solver = solver
        _native.check_bot(self)

    def __call__(self, position: object, configuration: object = None) -> int:
        """The column to play. `configuration` is the one that Kaggle passes to an agent."""
        game, time = read(position, configuration), self._time
        if time is None and configuration is not None:
            settings = configuration if isinstance(configuration, Mapping) else vars(configuration)
            if "actTimeout" in settings:
                time = _KAGGLE_TIME_SHARE * settings["actTimeout"]
        solver = self._solver or shared_solver()
        column, seed = _native.choose(self._name, game, seed_or_fresh(self._seed), time, solver)
        if self._seed is not None:
            self._seed = seed
        return column

    def to_openspiel(self) -> Any:  # noqa: ANN401
        """This bot as a `pyspiel.Bot`, for either player. It needs the package open_spiel."""
        import pyspiel

        choose = self

        class OpenSpielBot(pyspiel.Bot):  # type: ignore[misc]
            def step(self, state: object) -> int:
                return choose(state)

            def restart_at(self, state: object) -> None:
                """Each move is read from the state alone, so there is nothing to forget."""

        return OpenSpielBot()

    def __str__(self) -> str:
        return self._name

    def __repr__(self) -> str:
        time = "" if self._time is None else f", time={self._time!r}"
        return f"Bot({self._name!r}{time})"
