"""Positions with exact labels, to train and to test on."""

from __future__ import annotations

import math
import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

from connect4 import _native
from connect4._common import Size, Stored, seed_or_fresh
from connect4._files import replacing
from connect4._native import Game, Solver

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

# The version of the layout that `save` writes.
_FILE_VERSION = 1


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
        moves_to_end: (N,) int16: the discs that both sides together still drop. It is None
            for weak labels.
        games: The positions, as a list of Game.
        has_neighbour_elsewhere: (N,) bool: whether a parent or a child is in another part.
    """

    # Version 1 lacks the last attribute.
    _pickle_version = 2

    planes: NDArray[np.float32]
    legal_mask: NDArray[np.bool_]
    policy: NDArray[np.float32]
    value: NDArray[np.float32]
    scores: NDArray[np.int16]
    score: NDArray[np.int16]
    outcome: NDArray[np.str_]
    moves_to_end: NDArray[np.int16] | None
    games: list[Game]
    has_neighbour_elsewhere: NDArray[np.bool_] | None = None

    def __len__(self) -> int:
        return len(self.games)

    def __getitem__(self, index: int | slice | NDArray[np.integer[Any]]) -> dict[str, Any]:
        names = ("planes", "legal_mask", "policy", "value")
        return {name: getattr(self, name)[index] for name in names}

    def __repr__(self) -> str:
        text = f"<connect4.Dataset: planes of shape {self.planes.shape}, with their labels"
        if self.has_neighbour_elsewhere is not None and self.has_neighbour_elsewhere.any():
            text += f"; {self.has_neighbour_elsewhere.sum()} have a neighbour in another part"
        return text + ">"

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the arrays to a .npz file or, with pyarrow, to a .parquet file, or replace it.

        `position` stands for `games`, with the notation of each. In Parquet a row's planes are one
        flat list.
        """
        import numpy as np

        path = Path(path)
        arrays = {"position": np.array([game.notation for game in self.games], dtype=str)}
        arrays |= {name: it for name, it in vars(self).items() if isinstance(it, np.ndarray)}
        writers = {".npz": _write_npz, ".parquet": _write_parquet}
        if path.suffix.lower() not in writers:
            raise ValueError(f"the name must end in .npz or .parquet, unlike {path.name}")
        with replacing(path) as file:
            writers[path.suffix.lower()](file, arrays)


def _write_npz(file: BinaryIO, arrays: dict[str, Any]) -> None:
    import numpy as np

    np.savez_compressed(file, connect4_version=_FILE_VERSION, **arrays)


def _write_parquet(file: BinaryIO, arrays: dict[str, Any]) -> None:
    try:
        import pyarrow
        import pyarrow.parquet
    except ImportError as error:
        raise ImportError("Parquet needs pyarrow: pip install pyarrow") from error

    lists = pyarrow.FixedSizeListArray.from_arrays
    columns = {
        name: lists(array.ravel(), math.prod(array.shape[1:])) if array.ndim > 1 else array
        for name, array in arrays.items()
    }
    metadata = {"connect4_version": str(_FILE_VERSION)}
    pyarrow.parquet.write_table(pyarrow.table(columns, metadata=metadata), file)


def training_data(
    count: int,
    *,
    seed: int | None = None,
    test_fraction: float = 0.1,
    validation_fraction: float | None = None,
    plies: int | tuple[int, int] | None = None,
    strategy: str = "level:5",
    opening: int | None = None,
    nontrivial: bool = False,
    critical: bool = False,
    balanced: bool = False,
    exclude: object = None,
    time: float | None = None,
    weak: bool = False,
    size: Size | None = None,
    connect: int | None = None,
    solver: Solver | None = None,
    progress: bool | Callable[[int, int], object] | None = None,
) -> tuple[Dataset, ...]:
    """Draw `count` positions from games, label them exactly, and return (train, test).

    No position comes twice, not even as its mirror image, and no game is over. A position is in the
    same part as its parents and children. The earliest positions are all linked in that way, so
    they go to the train part. If that has no room, `has_neighbour_elsewhere` marks the cut.

    Args:
        seed: Repeats the data, with any solver, unless `time` leaves a position out.
        test_fraction: The share of the positions in the test part.
        validation_fraction: The share in a third part, which makes it (train, validation, test).
        plies: The number of discs, or (fewest, most) with both ends included. The default is the
            whole game on 7x6, and on a larger board its end, where positions are quick to solve.
        strategy: The built-in player of both sides. Each position is from a game of its own.
        opening: The number of random moves that begin each game. The default is 4.
        nontrivial: Leaves out the positions with a win in one or a forced move.
        critical: Keeps only the positions in which some move loses the win or the draw.
        balanced: Takes equally many wins, draws and losses. No critical position is a loss.
        exclude: A Dataset or another batch of positions, such as a benchmark. They are left out,
            with their mirror images, their parents and their children.
        time: The most seconds for a position. One that is not solved is left out, with a warning.
        weak: Labels only wins, draws and losses, which is quicker. The scores are 1, 0 and -1, and
            every column that keeps the outcome is best.
        size, connect: The board, as for `Game`.
        solver: The solver that labels.
        progress: As for `Solver.score_many`.

    Raises:
        ValueError: If the games do not yield `count` such positions.
    """
    seed = seed_or_fresh(seed)
    fractions = [it for it in (validation_fraction, test_fraction) if it is not None]
    if not (all(fraction >= 0 for fraction in fractions) and sum(fractions) <= 1):
        raise ValueError("test_fraction and validation_fraction must together be from 0 to 1")
    parts = _native.training_data(locals(), fractions, solver or Solver())
    return tuple(Dataset(**fields) for fields in parts)
