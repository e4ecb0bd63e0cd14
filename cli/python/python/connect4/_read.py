"""Positions from text, files and live objects."""

from typing import Literal, TypeAlias

from connect4 import _native
from connect4._common import Color, Size
from connect4._native import Game

Order: TypeAlias = Literal["rows", "columns"]
Format: TypeAlias = Literal["moves", "scored", "columns", "grid", "json", "csv", "pons"]


def read(
    source: object,
    configuration: object = None,
    *,
    size: Size | None = None,
    connect: int | None = None,
    to_move: Color | None = None,
    starter: Color | None = None,
    zero_based: bool | None = None,
    order: Order | None = None,
    format: Format | None = None,
    one_game: bool = False,
) -> Game:
    """Read one position, in whatever form it comes.

    >>> read("44533") == read([3, 3, 4, 2, 2]) == read("1. d1 d2 2. e1 c1 3. c2")
    True

    A board comes with moves that reach it, which may not be the ones that were played.

    Args:
        source: Text or bytes in any form that the command line reads; a `pathlib.Path` or an open
            file; a list, array, tensor or data frame of moves, cells or planes; or an observation,
            state or environment of Kaggle ConnectX, OpenSpiel or PettingZoo. A `str` is never
            taken for the name of a file.
        configuration: The configuration that comes with a Kaggle observation.
        size: (width, height), where the source does not show it. The default is (7, 6).
        connect: The length of a winning line, where the source does not state it.
        to_move: The side to move, where the source leaves it open.
        starter: The side that began, which settles the turn as well. Red is 1, or x.
        zero_based: Whether columns count from 0. By default they do in a list or an array of
            numbers, and count from 1 in text.
        order: Whether an array lists its cells by "rows" or by "columns".
        format: The form of a text, if it should not be recognised.
        one_game: Whether the lines or rows of the source are the moves of one game.

    Raises:
        ValueError: If the source is not exactly one legal position. The message names the cause.

    Warns:
        ReadWarning: If another reading is legal too. The message names the argument for it.
    """
    return _native.read(source, configuration, locals())


def read_all(
    source: object,
    *,
    size: Size | None = None,
    connect: int | None = None,
    to_move: Color | None = None,
    starter: Color | None = None,
    zero_based: bool | None = None,
    order: Order | None = None,
    format: Format | None = None,
    one_game: bool = False,
) -> list[Game]:
    """Read many positions: the lines of a text or a file, or the rows of anything else.

    >>> [game.notation for game in read_all("who,moves\\nAnn,44533\\nBob,45")]
    ['44533', '45']

    Each row of a sequence, an array or a data frame gives one game. The other arguments are those
    of `read`, and hold for every position.

    Raises:
        ValueError: At the first position that is refused. The message names its row, from 0, or
            its line, from 1.

    Warns:
        ReadWarning: Once for each kind of doubt, where it first arises.
    """
    return _native.read_all(source, locals())
