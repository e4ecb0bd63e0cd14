"""Takes the data out of other packages' objects, for the reader in Rust.

They are known by their methods, so that none of those packages is imported.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from connect4._answers import Dataset
from connect4._common import Color
from connect4._native import Game
from connect4._read import read

# No board has more rows or columns than this.
_LONGEST_SIDE = 31
# OpenSpiel numbers its players.
_PLAYERS: dict[int, Color] = {0: "red", 1: "yellow"}


class Table(NamedTuple):
    """A data frame with headings."""

    csv: str
    rows: int
    cells: object  # The frame without its headings, if it has the shape of a board.


def position(source: Any) -> object:  # noqa: ANN401
    """The plain data of one position. An object of no known kind is returned as it is."""
    if isinstance(source, Mapping):
        return source
    if isinstance(source, np.void) and source.dtype.names:
        return dict(zip(source.dtype.names, source.item(), strict=True))
    if _has(source, "to_frame", "index") and any(isinstance(key, str) for key in source.index):
        # A series whose labels are headings is one row of a table.
        source = source.to_frame().T
    if _has(source, "columns", "to_numpy"):
        return _frame(source)
    if _has(source, "get_game", "history"):
        return _openspiel_state(source)
    if _has(source, "observations", "step_type"):
        return _openspiel_time_step(source.observations)
    if _has(source, "observe", "possible_agents"):
        return _first_players_view(source.observe(source.possible_agents[0])["observation"])
    if _has(source, "steps", "configuration"):
        return {"steps": source.steps, "configuration": source.configuration}
    return source


def batch(source: Any) -> object:  # noqa: ANN401
    """A table, or something whose items are positions."""
    if isinstance(source, Dataset):
        return source.games
    if _has(source, "columns", "to_numpy"):
        # The reader of tables would skip an empty row, and the answers must line up with the rows.
        if _has(source, "isna") and (is_empty := source.isna().all(axis=1).to_numpy()).any():
            raise ValueError(f"row {is_empty.argmax()}: the position is missing")
        return _frame(source)
    # The items of a pandas series would not show that its floats are too small for their digits.
    if _has(source, "iloc") or (_has(source, "__array__") and not _has(source, "tolist")):
        return np.asarray(source)
    return source


def _has(source: object, *names: str) -> bool:
    return all(hasattr(source, name) for name in names)


def _frame(frame: Any) -> object:  # noqa: ANN401
    """A frame of pandas or Polars."""
    headings = list(frame.columns)
    if not any(isinstance(heading, str) for heading in headings):
        return frame.to_numpy()
    containers = (list, tuple, np.ndarray, Mapping, Game)
    if any(isinstance(field, containers) for field in frame.head(1).to_numpy().flat):
        return [dict(zip(headings, row, strict=True)) for row in frame.to_numpy()]
    is_board = min(frame.shape) >= 4 and max(frame.shape) <= _LONGEST_SIDE
    csv = frame.to_csv(index=False) if hasattr(frame, "to_csv") else frame.write_csv()
    return Table(csv, len(frame), frame.to_numpy() if is_board else None)


def _openspiel_state(state: Any) -> Game:  # noqa: ANN401
    rules = state.get_game()
    if rules.get_type().short_name != "connect_four":
        raise ValueError(f"this is a state of {rules}, and not of connect_four")
    settings = rules.get_parameters()
    size = (settings.get("columns", 7), settings.get("rows", 6))
    connect = settings.get("x_in_row", 4)
    picture = str(state)
    if picture.count("x") + picture.count("o") == len(state.history()):
        return Game(state.history(), size, connect)
    # The state began with discs on the board, which its history leaves out.
    to_move = _PLAYERS.get(state.current_player())
    return read(picture, size=size, connect=connect, to_move=to_move)


def _openspiel_time_step(observations: Any) -> object:  # noqa: ANN401
    first, second = observations["info_state"]
    if list(first) != list(second):
        raise ValueError("an egocentric tensor does not say whose discs are whose: read the state")
    if len(first) == 3 * 6 * 7:
        # The bottom row comes first, which the cells alone do not always show.
        first = np.reshape(first, (3, 6, 7))[:, ::-1]
    return _first_players_view(first)


def _first_players_view(planes: object) -> object:
    """Planes of which the first has the discs of the player who began."""
    return {"observation": planes, "first_player": 1}
