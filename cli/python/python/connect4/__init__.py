"""Connect Four: a game, an exact solver, training data, opponents and a coach.

>>> import connect4
>>> game = connect4.Game("44533")
>>> connect4.Solver().score(game)
2

A column is counted from 0 as a number, and from 1 in text: ``Game("4")`` is ``Game([3])``.

Among whole scores, UNPLAYABLE (-1000) stands for a column that cannot be played.

`Env` and `VectorEnv` need Gymnasium, and `AECEnv` needs PettingZoo. They are imported on first use.
"""

import importlib as _importlib
import typing as _typing

from connect4._answers import Analysis, Estimates, Solution, Solutions
from connect4._bot import Bot
from connect4._coach import Hint, MoveReview, Puzzle, Review, explain, hint, puzzles, review
from connect4._data import Dataset, training_data
from connect4._grade import Grade, Mistake, grade
from connect4._match import MatchResult, match
from connect4._native import UNPLAYABLE, Game, ReadWarning, Solver, __version__
from connect4._prove import prove
from connect4._read import read, read_all
from connect4._self_play import SelfPlay, search, self_play

if _typing.TYPE_CHECKING:
    from connect4._pettingzoo import AECEnv as AECEnv
    from connect4._submission import write_submission as write_submission
    from connect4.envs import Env as Env
    from connect4.envs import VectorEnv as VectorEnv

__all__ = [
    "UNPLAYABLE",
    "Analysis",
    "Bot",
    "Dataset",
    "Estimates",
    "Game",
    "Grade",
    "Hint",
    "MatchResult",
    "Mistake",
    "MoveReview",
    "Puzzle",
    "ReadWarning",
    "Review",
    "SelfPlay",
    "Solution",
    "Solutions",
    "Solver",
    "__version__",
    "explain",
    "grade",
    "hint",
    "match",
    "prove",
    "puzzles",
    "read",
    "read_all",
    "review",
    "search",
    "self_play",
    "training_data",
]

# These are slow to import or need an optional package, so `import *` leaves them out too.
_LAZY = {
    "AECEnv": "_pettingzoo",
    "Env": "envs",
    "VectorEnv": "envs",
    "write_submission": "_submission",
}

if not _typing.TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module 'connect4' has no attribute {name!r}")
        return getattr(_importlib.import_module(f"connect4.{_LAZY[name]}"), name)
