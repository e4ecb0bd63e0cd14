"""The plain objects that the solver answers with. The extension module fills them in."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from connect4._common import Stored
from connect4._native import Game

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@dataclass(frozen=True)
class Solution(Stored):
    """What is proved about a position or a move, for the side to move.

    Attributes:
        score: The exact score, or None if the time ran out.
        bounds: The lowest and the highest that the score can be. They meet once it is exact.
        outcome: "win", "draw" or "loss" with perfect play, or None if that is not proved.
        moves_to_end: The discs that both sides together still drop with perfect play, or None if
            the score is not proved. "Wins in 18 moves" counts the winner's alone, so it is 35 here.
    """

    score: int | None
    bounds: tuple[int, int]
    outcome: Literal["win", "draw", "loss"] | None
    moves_to_end: int | None


@dataclass(frozen=True)
class Analysis(Solution):
    """The Solution of a position, and that of each column.

    It prints as a table, whose columns count from 1, and a notebook draws it as the board under its
    scores. Indexing it or looping over it gives its `scores`.

    Attributes:
        scores: The score of playing each column, for the side that plays it. It is UNPLAYABLE for a
            full column or in a finished game, and None if the time ran out.
        best_moves: Every column that is proved best, counted from 0.
        columns: The Solution of playing each column, or None if it cannot be played.
    """

    scores: list[int | None]
    best_moves: list[int]
    columns: list[Solution | None] = field(repr=False)
    _game: Game = field(repr=False)
    _text: str = field(repr=False, compare=False)
    _labels: list[tuple[int, str]] = field(repr=False, compare=False)

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, column: int) -> int | None:
        return self.scores[column]

    def __iter__(self) -> Iterator[int | None]:
        return iter(self.scores)

    def __str__(self) -> str:
        return self._text

    def _repr_svg_(self) -> str:
        return self._game.to_svg(scores=self)


@dataclass(frozen=True)
class Estimates(Stored):
    """What each column looks likely to bring the side to move. It prints as a sentence for each.

    Attributes:
        estimates: The expected points of each column, from 0 to 1, of which a draw gives half. It
            is None for a column that cannot be played.
        proved: Whether each column's points are its proved outcome.
        line: The best move, from 0, and the play that is expected after it.
    """

    estimates: list[float | None]
    proved: list[bool]
    line: list[int]
    _text: str = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self._text


@dataclass(frozen=True, eq=False)
class Solutions(Stored):
    """The Solution of each of N positions as arrays, or with an axis more, of their columns.

    The numbers are int16. With a `time` or for columns, `score` and `moves_to_end` are float32, and
    NaN where they are not known. A column that cannot be played has the score and the bounds -inf,
    and the outcome "none".

    Attributes:
        score: (N,) or (N, width).
        bounds: (N, 2) or (N, width, 2): the lowest and the highest that each score can be.
        outcome: "win", "draw" or "loss" for the side to move, or "unknown".
        moves_to_end: The discs that both sides together still drop.
    """

    score: NDArray[Any]
    bounds: NDArray[Any]
    outcome: NDArray[np.str_]
    moves_to_end: NDArray[Any]

    def __len__(self) -> int:
        return len(self.score)


class Svg(str):
    """An SVG document, which a notebook shows as a picture. It pickles as a plain str."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)
