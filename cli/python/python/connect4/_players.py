"""Whatever may be given as a strategy, in the one form that matches and grades take."""

import os
from collections.abc import Callable
from typing import Any, TypeAlias

from connect4 import _kaggle, _openspiel
from connect4._bot import Bot
from connect4._native import Game

# No type covers the bots of other packages.
Strategy: TypeAlias = str | os.PathLike[str] | Callable[..., object] | object


class Player:
    """A strategy and its name.

    Attributes:
        mover: A `Bot`, which plays in Rust, or a function from a list of games to their columns.
        knows_variants: Whether it can tell which rules a game has.
        values: What a batched policy's value head said when it was last asked, if it has one.
    """

    def __init__(self, strategy: Strategy, batched: bool, time: float | None) -> None:
        self.name = str(getattr(strategy, "__name__", type(strategy).__name__))
        self.values: list[float] = []
        self.is_batched = self.knows_variants = False
        self.mover: Bot | Callable[[list[Game]], list[object]] = self._ask_each
        self._ask: Callable[[Any], object]
        if _kaggle.is_file(strategy):
            self.name = os.path.basename(strategy)
            self._ask = _kaggle.on_games(_kaggle.load(strategy), time)
        elif isinstance(strategy, str):
            self.mover = Bot(strategy)
            self.name = str(self.mover)
        elif isinstance(strategy, Bot) and type(strategy).__call__ is Bot.__call__:
            self.mover, self.name = strategy, repr(strategy)
        elif _openspiel.is_bot(strategy):
            self._ask = bots = _openspiel.Bots(strategy)
            self.name = bots.name
        elif not callable(strategy):
            raise TypeError(
                "a strategy must be a name such as 'level:5', a Kaggle agent's file, an OpenSpiel "
                f"bot or a callable, not {self.name}"
            )
        elif _kaggle.is_agent(strategy):
            self._ask = _kaggle.on_games(strategy, time)
        else:
            self._ask, self.is_batched = strategy, batched
            if batched:
                self.mover = self._ask_once
            self.knows_variants = not batched
        self.knows_variants |= isinstance(self.mover, Bot)

    def _ask_each(self, games: list[Game]) -> list[object]:
        return [self._ask(game) for game in games]

    def _ask_once(self, games: list[Game]) -> list[object]:
        # Nothing else here needs numpy, and a game alone should not wait for its import.
        from connect4 import _network

        columns, self.values = _network.choose(self._ask, games)
        return columns
