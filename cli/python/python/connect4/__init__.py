"""Connect Four: a game, an exact solver, training data, opponents and a coach.

>>> import connect4
>>> game = connect4.Game("44533")
>>> connect4.Solver().score(game)
2

A column is counted from 0 as a number, and from 1 in text: ``Game("4")`` is ``Game([3])``.
"""

from connect4._native import (
    Game,
    Solver,
    __version__,
)

__all__ = [
    "Game",
    "Solver",
    "__version__",
]
