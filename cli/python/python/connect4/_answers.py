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
    """The Solution of each of N positions, as arrays.

    Attributes:
        score: (N,) int16. It is UNSOLVED where the time ran out.
        bounds: (N, 2) int16: the lowest and the highest that each score can be.
        outcome: (N,) str: "win", "draw" or "loss" for the side to move, or "unknown".
        moves_to_end: (N,) int16: the discs that both sides together still drop, or UNSOLVED.
    """

    score: NDArray[np.int16]
    bounds: NDArray[np.int16]
    outcome: NDArray[np.str_]
    moves_to_end: NDArray[np.int16]

    def __len__(self) -> int:
        return len(self.score)


@dataclass(frozen=True, eq=False, repr=False)
class Dataset(Stored):
    """N positions with exact labels, all from the side to move. `training_data` makes them.

    ``dataset[i]`` is a dict of the `planes`, `legal_mask`, `policy` and `value` at an index, a
    slice or an array of indices, so a PyTorch DataLoader takes a Dataset as it is.

    Attributes:
        planes: (N, 2, height, width) float32, as `Game.to_planes` gives them.
        legal_mask: (N, width) bool: the columns that can be played.
        policy: (N, width) float32. The columns with the best score share 1 evenly.
        value: (N,) float32: 1 for a win, 0 for a draw and -1 for a loss.
        scores: (N, width) int16: the score of each column, or UNPLAYABLE.
        score: (N,) int16: the score of the position, which is that of its best column.
        outcome: (N,) str: "win", "draw" or "loss".
        moves_to_end: (N,) int16: the discs that both sides together still drop.
        games: The positions, as a list of Game.
    """

    planes: NDArray[np.float32]
    legal_mask: NDArray[np.bool_]
    policy: NDArray[np.float32]
    value: NDArray[np.float32]
    scores: NDArray[np.int16]
    score: NDArray[np.int16]
    outcome: NDArray[np.str_]
    moves_to_end: NDArray[np.int16]
    games: list[Game]

    def __len__(self) -> int:
        return len(self.games)

    def __getitem__(self, index: int | slice | NDArray[np.integer[Any]]) -> dict[str, Any]:
        names = ("planes", "legal_mask", "policy", "value")
        return {name: getattr(self, name)[index] for name in names}

    def __repr__(self) -> str:
        return f"<connect4.Dataset: planes of shape {self.planes.shape}, with their labels>"


class Svg(str):
    """An SVG document, which a notebook shows as a picture. It pickles as a plain str."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str(self),)
