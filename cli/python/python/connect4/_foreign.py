"""Takes the data out of other packages' objects, for the reader in Rust.

They are known by their methods, so that none of those packages is imported.
"""

import enum
import itertools
import math
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from connect4._common import Size, Stored

# The fewest and the most rows or columns of a board.
_SIDES = range(4, 32)
# Far more values than one position has.
_MAX_VALUES = 200_000
# The rows of an array that are made int8 at once.
_BLOCK = 1024
# A float of so many bytes holds every whole number below this.
_EXACT = {2: 1e2, 4: 1e7}


def contents(source: Any) -> str | bytes | os.PathLike[str] | None:
    """The text, the bytes or the path of an input. It is None for any other object."""
    if isinstance(source, str | bytes | os.PathLike):
        return source
    if isinstance(source, bytearray):
        return bytes(source)
    # The type is asked, since a data frame or an observation may have a field of any name.
    is_file = _has(type(source), "read") or (_has(type(source), "close") and _has(source, "read"))
    return contents(source.read()) if is_file else None


def plain(source: Any, is_position: bool, size: Size | None) -> object:
    """`source` in simpler types, or itself if it holds no data."""
    if (isinstance(source, bytes) or is_position) and (data := contents(source)) is not None:
        data = Path(data).read_bytes() if isinstance(data, os.PathLike) else data
        encoding = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
        return data if isinstance(data, str) else data.decode(encoding, "replace")
    if isinstance(source, Mapping):
        return dict(source)
    if isinstance(source, Stored):
        return vars(source).get("game", vars(source).get("_game", source))
    if isinstance(source, enum.Enum):
        return source.name
    if isinstance(source, np.void) and source.dtype.names:
        return {name: source[name] for name in source.dtype.names}
    if _is_table(source):
        if not len(source):
            raise ValueError("the table holds no position: it has no rows")
        return list(itertools.islice(_records(source, is_board=True), _MAX_VALUES))
    if _has(source, "to_frame", "index") and any(isinstance(key, str) for key in source.index):
        # A series whose labels are headings is one row of a table.
        return dict(zip(source.index, _items(source), strict=True))
    if _has(source, "tolist", "shape"):
        return _listed(source)
    if _has(source, "get_game", "history"):
        return _openspiel_state(source)
    if _has(source, "observations", "step_type"):
        return _openspiel_time_step(source.observations, size)
    if _has(source, "observe", "possible_agents"):
        planes = source.observe(source.possible_agents[0])["observation"]
        return _grid(planes[..., 0], planes[..., 1])
    if _has(source, "steps", "configuration"):
        return {"steps": source.steps, "configuration": source.configuration}
    if isinstance(source, tuple) and hasattr(source, "_asdict"):
        return source._asdict()
    if isinstance(source, Sequence):
        return list(itertools.islice(source, _MAX_VALUES))
    if _has(source, "__array__"):
        return np.asarray(source)
    if isinstance(source, SimpleNamespace) or _has(source, "board", "__dict__"):
        return vars(source)
    # This is the missing value of pandas.
    return None if type(source).__name__ == "NAType" else source


def rows(source: Any) -> Any:
    """The positions of a batch."""
    if isinstance(source, Stored):
        source = vars(source).get("games", source)
    elif _is_table(source):
        source = _records(source, is_board=False)
    elif _has(source, "to_list") or _has(source, "to_pylist"):
        source = _items(source)
    elif _has(source, "__array__") and not _has(source, "tolist"):
        source = np.asarray(source)
    if type(source) is np.ndarray and source.ndim > 1 and source.dtype.kind in "biuf":
        blocks = (source[start : start + _BLOCK] for start in range(0, len(source), _BLOCK))
        return itertools.chain.from_iterable(map(_narrowed, blocks))
    # Text is more likely one position, and the items of a mapping or a set come in no order.
    is_iterable = isinstance(source, Iterable) or _has(source, "__getitem__")
    if isinstance(source, str | Mapping | set | frozenset | Stored) or not is_iterable:
        raise TypeError(f"a batch must be a sequence of positions, not {type(source).__name__}")
    return source


def matrix_cells(source: Any) -> int | None:
    """The number of cells in `source`, if it has the shape of one board."""
    shape: tuple[int, ...] = getattr(source, "shape", ())
    if isinstance(source, list | tuple) and source and not isinstance(source[0], str | bytes):
        row = source[0]
        shape = (len(source), *getattr(row, "shape", [len(row) if _has(row, "__len__") else 0]))
    sides = [length for length in shape if length != 1]
    is_board = len(sides) == 2 and shape[0] != 1 and all(side in _SIDES for side in sides)
    return math.prod(sides) if is_board else None


def _has(source: object, *names: str) -> bool:
    return all(hasattr(source, name) for name in names)


def _narrowed(block: NDArray[Any]) -> NDArray[Any]:
    """`block` as int8 if that loses nothing, since Rust takes such rows whole."""
    if block[0].size > _MAX_VALUES:
        return block
    with np.errstate(invalid="ignore"):
        narrow = block.astype(np.int8, order="C")
    return narrow if np.array_equal(narrow, block) else block


def _listed(array: Any) -> object:
    """An array's own `tolist` knows its type, its layout, its mask and its device."""
    if math.prod(max(length, 1) for length in array.shape) > _MAX_VALUES:
        raise ValueError("this is too large to be one position; use connect4.read_all")
    if len(array.shape) > 1 and 0 in array.shape:
        raise ValueError(f"an array of the shape {tuple(array.shape)} has no cells")
    items, dtype = array.tolist(), getattr(array, "dtype", None)
    limit = _EXACT.get(getattr(dtype, "itemsize", 8)) if "float" in str(dtype) else None
    if limit and (abs(array) >= limit).any():
        # The exponent keeps the rounded digits from passing for moves.
        return list(array) if array.shape else f"{items:.1E}"
    # Python has no type of its own for a long double.
    return float(items) if isinstance(items, np.floating) else items


def _is_table(source: object) -> bool:
    """Whether it is a frame of pandas or Polars, or a table of pyarrow."""
    return _has(source, "columns", "to_numpy") or _has(source, "column_names", "to_pylist")


def _items(column: Any) -> Any:
    """The items of a series. As Python's floats, small ones would not show their lost digits."""
    if "float" in str(column.type if _has(column, "to_pylist") else column.dtype).lower():
        return np.asarray(column)
    return column.to_pylist() if _has(column, "to_pylist") else column.to_list()


def _records(table: Any, is_board: bool) -> Iterable[object]:
    """A dict for each row, or a tuple if the headings only count the cells."""
    names = list(table.column_names if _has(table, "to_pylist") else table.columns)
    columns = (
        [item for _, item in table.items()]
        if _has(table, "iloc")
        else map(table.__getitem__, names)
    )
    records = zip(*map(_items, columns), strict=True)
    labels = [re.sub(r"^(c|col|column)[_ ]?(?=\d)", "", str(name).lower()) for name in names]
    counts = [[str(first + at) for at in range(len(names))] for first in (0, 1)]
    is_counted = labels in [*counts, list("abcdefghijklmnopqrstuvwxy"[: len(names)])]
    has_cells = len(names) >= _SIDES.start if is_board else len(names) >= _SIDES.stop
    if (is_counted and has_cells) or not any(isinstance(name, str) for name in names):
        return records if len(names) > 1 else (record[0] for record in records)
    if len(set(names)) < len(names):
        raise ValueError("the table has a heading twice")
    return (dict(zip(names, record, strict=True)) for record in records)


def _grid(red: NDArray[Any], yellow: NDArray[Any], side: str | None = None) -> str:
    """The one-line grid of two planes with the top row first. By default, red began."""
    cells = "/".join(map("".join, np.where(red, "r", np.where(yellow, "y", "."))))
    side = side or ("y" if red.sum() > yellow.sum() else "r")
    return re.sub(r"\.+", lambda run: str(len(run[0])), cells) + f" {side}"


def _openspiel_state(state: Any) -> str:
    rules = state.get_game()
    if rules.get_type().short_name != "connect_four":
        raise ValueError(f"this is a state of {rules}, and not of connect_four")
    cells = np.array([list(row) for row in str(state).split()])
    connect = rules.get_parameters().get("x_in_row", 4)
    if (cells != ".").sum() == len(state.history()):
        moves = "-".join(chr(ord("a") + column) for column in state.history()) or "start"
        return f"{cells.shape[1]}x{cells.shape[0]}c{connect}:{moves}"
    # The state began with discs on the board, which its history leaves out.
    side = {0: "r", 1: "y"}.get(state.current_player())
    return f"{_grid(cells == 'x', cells == 'o', side)} c{connect}"


def _openspiel_time_step(observations: Any, size: Size | None) -> str:
    """The second player's tensor has the starter's plane first, even if it is egocentric."""
    planes = np.reshape(observations["info_state"][1], (3, -1))
    legal, grids = sorted(itertools.chain(*observations["legal_actions"])), []
    for width, height in itertools.product(_SIDES, _SIDES):
        if width * height == planes.shape[1] and size in (None, (width, height)):
            red, yellow, empty = planes.reshape(3, height, width)[:, ::-1]
            is_stacked = (empty[:-1] >= empty[1:]).all()
            if is_stacked and legal in ([], np.flatnonzero(empty[0]).tolist()):
                grids.append(_grid(red, yellow))
    if len(grids) != 1:
        raise ValueError(
            f"this TimeStep fits {len(grids)} sizes of board: read the state, or use "
            "connect4.read(..., size=(width, height))"
        )
    return grids[0]
