# The types of the extension module, in one section for each file of src/. The docstrings are the
# doc comments there. tests/test_api.py checks this file against the module.

from collections.abc import Iterable
from typing import Literal, NoReturn, SupportsIndex, TypeAlias, final

import numpy as np
from numpy.typing import NDArray

__version__: str

# arguments.rs

_Color: TypeAlias = Literal["red", "yellow"]
_Size: TypeAlias = tuple[int, int] | str

# position.rs

_Position: TypeAlias = Game | str
_Positions: TypeAlias = Iterable[_Position]  # noqa: PYI047

# game.rs

@final
class Game:
    def __new__(
        cls,
        moves: str | Iterable[SupportsIndex] | None = None,
        size: _Size | None = None,
        connect: int | None = None,
        *,
        starter: _Color | None = None,
    ) -> Game: ...
    def play(self, column: SupportsIndex) -> None: ...
    def undo(self) -> int: ...
    def copy(self) -> Game: ...
    @property
    def legal_moves(self) -> list[int]: ...
    @property
    def moves(self) -> list[int]: ...
    @property
    def to_move(self) -> _Color: ...
    @property
    def winner(self) -> _Color | None: ...
    @property
    def is_over(self) -> bool: ...
    @property
    def size(self) -> tuple[int, int]: ...
    @property
    def connect(self) -> int: ...
    @property
    def notation(self) -> str: ...
    def to_numpy(self) -> NDArray[np.int8]: ...

# solver.rs

@final
class Solver:
    def __new__(cls) -> Solver: ...
    def score(self, position: _Position) -> int: ...

# read.rs

# bots.rs

# review.rs

# command.rs

def run_command(arguments: list[str]) -> NoReturn: ...
