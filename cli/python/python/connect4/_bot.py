"""The built-in strategies as opponents in other people's environments."""

from collections.abc import Mapping
from typing import Any

from connect4 import _native
from connect4._common import Stored, seed_or_fresh
from connect4._native import Solver
from connect4._read import read

# The share of a Kaggle agent's time that it thinks for. The rest is for a slow or busy machine.
_KAGGLE_TIME_SHARE = 0.5


class Bot(Stored):
    """A built-in strategy as a callable, from a position to a column counted from 0.

    >>> Bot("level:5")("12121")
    0

    It takes whatever `read` takes. So it is an agent for Kaggle ConnectX as it stands, and answers
    a PettingZoo observation or an OpenSpiel state.

    Args:
        name: "level:1" to "level:10", "random", "greedy", "negamax:depth=N" or "perfect".
        seed: Repeats the moves of a new bot, unless a time limit cuts it short.
        time: The most seconds for a move. On Kaggle the default is half of `actTimeout`.
        solver: The solver whose book, table and threads it uses.
    """

    def __init__(
        self,
        name: str,
        *,
        seed: int | None = None,
        time: float | None = None,
        solver: Solver | None = None,
    ) -> None:
        self._name = _native.strategy_name(name)
        self._seed = seed_or_fresh(seed)
        self._time = time
        _native.check_bot(self._seed, time)
        self._solver = solver or Solver()

    def __call__(self, position: object, configuration: object = None) -> int:
        """The column to play. `configuration` is the one that Kaggle passes to an agent."""
        game, time = read(position, configuration), self._time
        if time is None and configuration is not None:
            settings = configuration if isinstance(configuration, Mapping) else vars(configuration)
            if "actTimeout" in settings:
                time = _KAGGLE_TIME_SHARE * settings["actTimeout"]
        column, self._seed = _native.choose(self._name, game, self._seed, time, self._solver)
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
        return f"Bot({self._name!r})"
