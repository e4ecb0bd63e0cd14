"""Connect Four: a game, an exact solver, training data, opponents and a coach.

>>> import connect4
>>> game = connect4.Game("44533")
>>> connect4.Solver().score(game)
2

A column is counted from 0 as a number, and from 1 in text: ``Game("4")`` is ``Game([3])``.

Among scores, UNPLAYABLE (-1000) stands for a column that cannot be played, and UNSOLVED (-999) for
a score that was not proved in time.
"""

from connect4._answers import Analysis, Dataset, Estimates, Solution, Solutions
from connect4._arena import Grade, MatchResult, Mistake, grade, match
from connect4._bot import Bot
from connect4._coach import Hint, MoveReview, Puzzle, Review, explain, hint, puzzles, review
from connect4._native import (
    UNPLAYABLE,
    UNSOLVED,
    Game,
    ReadWarning,
    Solver,
    __version__,
    training_data,
)
from connect4._prove import prove
from connect4._read import read, read_all

__all__ = [
    "UNPLAYABLE",
    "UNSOLVED",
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
    "training_data",
]
