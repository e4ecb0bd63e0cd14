# The types of the extension module, in one section for each file of src/. The docstrings are the
# doc comments there. tests/test_api.py checks this file against the module.

from collections.abc import Callable, Iterable
from os import PathLike
from typing import Any, Literal, NoReturn, SupportsIndex, TypeAlias, final

import numpy as np
from numpy.typing import NDArray

from connect4._answers import Analysis, Estimates, Solution, Solutions

__version__: str

# arguments.rs

_Color: TypeAlias = Literal["red", "yellow"]
_Rules: TypeAlias = Literal["standard", "popout", "cylinder"]
_Size: TypeAlias = tuple[int, int] | str

# read/

# Whatever `read` takes, and a batch of those. No type covers the objects of other packages.
_Position: TypeAlias = object
_Positions: TypeAlias = object

class ReadWarning(UserWarning): ...

def read(source: _Position, arguments: dict[str, object]) -> Game: ...
def read_all(source: _Positions, arguments: dict[str, object]) -> list[Game]: ...
def games(positions: _Positions) -> list[Game]: ...

# game_methods.rs

@final
class Game:
    def __new__(
        cls,
        moves: str | Iterable[SupportsIndex | str] | None = None,
        size: _Size | None = None,
        connect: int | None = None,
        *,
        starter: _Color | None = None,
        rules: _Rules | None = None,
    ) -> Game: ...
    def play(self, column: SupportsIndex | str) -> None: ...
    def undo(self) -> int: ...
    def after(self, column: SupportsIndex | str) -> Game: ...
    def copy(self) -> Game: ...
    def mirrored(self) -> Game: ...
    @property
    def legal_moves(self) -> list[int]: ...
    @property
    def moves(self) -> list[int]: ...
    @property
    def ply(self) -> int: ...
    @property
    def rules(self) -> _Rules: ...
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
    def to_planes(self) -> NDArray[np.float32]: ...
    def to_text(self, style: str = "plain") -> str: ...
    def to_svg(
        self,
        *,
        scores: bool | Analysis | None = None,
        marks: bool = False,
        numbers: bool = False,
        caption: str | None = None,
    ) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    def __copy__(self) -> Game: ...
    def __deepcopy__(self, _memo: object, /) -> Game: ...

# progress.rs

_Progress: TypeAlias = bool | Callable[[int, int], object] | None

# solver.rs

UNPLAYABLE: int

@final
class Solver:
    def __new__(
        cls,
        *,
        threads: int | None = None,
        memory: int | str | None = None,
        book: bool | str | PathLike[str] | None = None,
    ) -> Solver: ...
    @property
    def threads(self) -> int: ...
    def score(
        self, position: _Position, *, time: float | None = None, weak: bool = False
    ) -> int: ...
    def solve(self, position: _Position, *, time: float | None = None) -> Solution: ...
    def analyze(self, position: _Position, *, time: float | None = None) -> Analysis: ...
    def best_move(self, position: _Position, *, time: float | None = None) -> int: ...
    def estimate(
        self,
        position: _Position,
        *,
        time: float | None = None,
        nodes: int | None = None,
        proofs: bool = True,
    ) -> Estimates: ...
    def estimate_many(
        self,
        positions: _Positions,
        *,
        time: float | None = None,
        nodes: int | None = None,
        proofs: bool = True,
        progress: _Progress = None,
    ) -> NDArray[np.float32]: ...
    def score_many(
        self,
        positions: _Positions,
        *,
        time: float | None = None,
        weak: bool = False,
        progress: _Progress = None,
    ) -> NDArray[Any]: ...
    def analyze_many(
        self,
        positions: _Positions,
        *,
        time: float | None = None,
        weak: bool = False,
        progress: _Progress = None,
    ) -> NDArray[Any]: ...
    def solve_many(
        self,
        positions: _Positions,
        *,
        columns: bool = False,
        time: float | None = None,
        progress: _Progress = None,
    ) -> Solutions: ...

# training.rs

def training_data(
    arguments: dict[str, object], fractions: list[float], solver: Solver
) -> list[dict[str, Any]]: ...

# player.rs

def strategy_name(name: str) -> str: ...
def check_bot(bot: object) -> None: ...
def choose(
    name: str, position: _Position, seed: int, time: float | None, solver: Solver
) -> tuple[int, int]: ...

# matches.rs

def play_match(
    strategies: tuple[object, object],
    names: tuple[str, str],
    arguments: dict[str, object],
    solver: Solver,
) -> dict[str, Any]: ...

# grade.rs

def grade_sample(arguments: dict[str, object], solver: Solver) -> list[Game]: ...
def grade(
    strategy: object,
    positions: list[Game],
    seed: int,
    time: float | None,
    solver: Solver,
) -> dict[str, Any]: ...

# self_play.rs

_Floats: TypeAlias = NDArray[np.float32]
_Network: TypeAlias = Callable[[_Floats], tuple[_Floats, _Floats]]

def self_play(
    network: _Network, puct: dict[str, object], arguments: dict[str, object]
) -> dict[str, Any]: ...
def search(
    network: _Network, positions: _Positions, puct: dict[str, object]
) -> tuple[_Floats, _Floats]: ...

# environment.rs

_View: TypeAlias = tuple[NDArray[np.int8], dict[str, Any]]

@final
class Environments:
    def __new__(cls, count: int, arguments: dict[str, object], solver: Solver) -> Environments: ...
    def reset(self, seeds: list[int | None], chosen: list[bool]) -> _View: ...
    def step(self, actions: NDArray[np.int64]) -> tuple[_View, _Floats, NDArray[np.bool_]]: ...
    def size(self) -> tuple[int, int]: ...
    def games(self) -> list[Game]: ...
    def __deepcopy__(self, _memo: object) -> Environments: ...

# coach.rs

_Shown: TypeAlias = tuple[Game, str, str]

def review(
    game: _Position, time: float | None, solver: Solver
) -> tuple[Game, dict[str, Any], str, list[_Shown]]: ...
def explain(
    position: _Position, column: SupportsIndex | str | None, time: float | None, solver: Solver
) -> tuple[dict[str, Any], _Shown]: ...
def hint(position: _Position, time: float | None, solver: Solver) -> tuple[int, str, _Shown]: ...
def puzzles(
    arguments: dict[str, object], solver: Solver
) -> list[tuple[dict[str, Any], str, _Shown, _Shown]]: ...

# prove.rs

LEAF_NODES: int

_Job: TypeAlias = tuple[Game, bool]
_Report: TypeAlias = tuple[bool | None, int, float]

@final
class Proving:
    def __new__(
        cls,
        position: _Position,
        output: str | PathLike[str],
        force: bool,
        solver: Solver,
        nodes: int,
    ) -> Proving: ...
    def next_job(self) -> _Job | None: ...
    def report(self, job: _Job, report: _Report) -> None: ...
    def work(self, solver: Solver, nodes: int, show: Callable[[str], None]) -> None: ...
    def status(self) -> str: ...
    def finish(self) -> int: ...
    def close(self) -> None: ...

def attempt(job: _Job, solver: Solver, nodes: int) -> _Report: ...

# command.rs

def run_command(arguments: list[str]) -> NoReturn: ...
