"""Positions from text, files and live objects."""

import warnings
from collections.abc import Mapping
from typing import Literal, TypeAlias

from connect4 import _native
from connect4._common import Color, Rules, Size
from connect4._native import Game, ReadWarning

Order: TypeAlias = Literal["rows", "columns"]
FirstRow: TypeAlias = Literal["top", "bottom"]
Format: TypeAlias = Literal["moves", "scored", "columns", "grid", "json", "csv", "pons"]


def read(
    source: object,
    configuration: object = None,
    *,
    size: Size | None = None,
    connect: int | None = None,
    rules: Rules | None = None,
    to_move: Color | None = None,
    starter: Color | None = None,
    zero_based: bool | None = None,
    order: Order | None = None,
    first_row: FirstRow | None = None,
    format: Format | None = None,
    one_game: bool | None = None,
    newest_first: bool | None = None,
) -> Game:
    """Read one position, in whatever form it comes.

    >>> read("44533") == read([3, 3, 4, 2, 2]) == read("1. d1 d2 2. e1 c1 3. c2")
    True

    A board comes with moves that reach it, which may not be the ones that were played.

    Args:
        source: Text or bytes in any form that the command line reads; a `pathlib.Path` or an open
            file; a list, dict, array, tensor or table of moves, cells or planes; an analysis, a
            review or a puzzle; or an observation, state or environment of Kaggle ConnectX,
            OpenSpiel or PettingZoo. A `str` is never taken for the name of a file.
        configuration: The configuration that comes with a Kaggle observation.
        size: (width, height), where the source does not show it. The default is (7, 6).
        connect: The length of a winning line, where the source does not state it.
        rules: "standard", "popout" or "cylinder", where the source does not name them.
        to_move: The side to move, where the source leaves it open.
        starter: The side that began, which settles the turn as well. Red is 1, x, or the first
            plane of an OpenSpiel tensor. Only the second player's egocentric tensor has the
            starter's plane first.
        zero_based: Whether columns count from 0. They do in a list or an array of numbers, and
            count from 1 in text. Text such as "[3, 3, 4]" or "3, 3, 4" has no convention.
        order: Whether an array lists its cells by "rows" or by "columns".
        first_row: Whether an array begins at the "top" or the "bottom". It is the top unless
            gravity shows otherwise, which it cannot where every column in use is full.
        format: The form of a text, if it should not be recognised.
        one_game: Whether the lines or rows of the source are the moves of one game.
        newest_first: Whether a log of moves begins with the newest.

    Raises:
        ValueError: If the source is not exactly one legal position. If it has two readings, the
            message shows both, and names the argument that chooses.

    Warns:
        ReadWarning: If the counts are equal and nothing says who began, or if no game reaches
            the board.
    """
    if configuration is not None:
        if not isinstance(configuration, Mapping) and not hasattr(configuration, "__dict__"):
            raise ValueError(
                "the second argument is the configuration that comes with a Kaggle observation; "
                "give a size as size=(width, height)"
            )
        settings = configuration if isinstance(configuration, Mapping) else vars(configuration)
        source = {"observation": source, "configuration": settings}
    return _native.read(source, locals())


def read_all(
    source: object,
    *,
    size: Size | None = None,
    connect: int | None = None,
    rules: Rules | None = None,
    to_move: Color | None = None,
    starter: Color | None = None,
    zero_based: bool | None = None,
    order: Order | None = None,
    first_row: FirstRow | None = None,
    format: Format | None = None,
    one_game: bool | None = None,
    newest_first: bool | None = None,
) -> list[Game]:
    """Read many positions: the lines of a text or a file, or the rows of anything else.

    >>> [game.notation for game in read_all("who,moves\\nAnn,44533\\nBob,45")]
    ['44533', '45']

    Each row of a sequence, an array or a table gives one game, and None or an empty string is
    refused as missing. What one position shows about the way they are written holds for the
    others. The other arguments are those of `read`.

    Raises:
        ValueError: At the first position that is refused. The message names its row, from 0, or
            its line, from 1.

    Warns:
        ReadWarning: Once for each cause that `read` has, and if a text, a file or a table holds no
            position.
    """
    games = _native.read_all(source, locals())
    if not games and hasattr(source, "columns"):
        warnings.warn("the table holds no position: it has no rows", ReadWarning, stacklevel=2)
    return games
