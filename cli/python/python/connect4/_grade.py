"""Measuring a strategy against the solver."""

from __future__ import annotations

import numbers
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from connect4 import _native
from connect4._common import Size, Stored, seed_or_fresh
from connect4._native import Game, Solver
from connect4._players import Player, Strategy

if TYPE_CHECKING:
    from numpy.typing import NDArray


@dataclass(frozen=True)
class Mistake(Stored):
    """A move that falls short of the best. Columns count from 0, and scores are the mover's.

    Attributes:
        game: The position before the move.
        column, score: The move that was played.
        best_column, best_score: A perfect move.
    """

    game: Game
    column: int
    score: int
    best_column: int
    best_score: int


@dataclass(frozen=True)
class Grade(Stored):
    """How a strategy's moves compare with perfect ones. It prints as the command line's report.

    Attributes:
        positions: The number of positions graded.
        perfect: The moves that no other move outscores.
        critical: The positions in which the choice matters: some move loses the win or the draw.
        kept_outcome: The moves in those after which perfect play ends as it would have before.
        perfect_share, kept_outcome_share: The same from 0 to 1, of all positions and of the
            critical ones. They are None if there are none.
        random_perfect_share, random_kept_outcome_share: What a random player can expect in the
            same positions, or None if some move is too hard to solve.
        forfeits: The positions in which the strategy made no legal move.
        forfeit_cause: What went wrong in the first of them, or None.
        phases: The counts and shares above, under "opening", "middlegame" and "endgame".
        worst: The ten worst mistakes, the worst first.
        seed: The seed that repeats the grade.
        games: The positions that were given or sampled.
        moves: An array for each of these, with an item for each graded position: its "row" in
            `games`, the "column" played and its "score" (NaN for a forfeit), "best_column",
            "best_score", "perfect", "critical", "kept_outcome", and any "value".
        value_accuracy: The share of a value head's answers that round to the true outcome.
        value_error: Their mean squared error. Both are None without a value head.
    """

    # Version 1 lacks the attributes that have defaults, and counted every position as critical.
    _pickle_version = 2

    positions: int
    perfect: int
    kept_outcome: int
    perfect_share: float | None
    kept_outcome_share: float | None
    random_perfect_share: float | None = field(repr=False)
    random_kept_outcome_share: float | None = field(repr=False)
    forfeits: int
    forfeit_cause: str | None = field(repr=False)
    phases: dict[str, dict[str, Any]] = field(repr=False)
    worst: list[Mistake] = field(repr=False)
    seed: int
    _report: str = field(repr=False, compare=False)
    critical: int | None = None
    games: list[Game] | None = field(default=None, repr=False, compare=False)
    moves: dict[str, NDArray[Any]] | None = field(default=None, repr=False, compare=False)
    value_accuracy: float | None = field(default=None, repr=False)
    value_error: float | None = field(default=None, repr=False)

    def __str__(self) -> str:
        return self._report


def grade(
    strategy: Strategy,
    positions: object = None,
    *,
    batched: bool = False,
    seed: int | None = None,
    size: Size | None = None,
    connect: int | None = None,
    plies: int | tuple[int, int] | None = None,
    nontrivial: bool = False,
    time: float | None = None,
    solver: Solver | None = None,
) -> Grade:
    """Measure how often a strategy finds a perfect move.

    >>> grade("level:4", 200, plies=(20, 40), seed=1).perfect_share
    0.79

    Args:
        strategy: A built-in name, a callable or another package's bot, as for `match`.
        positions: A batch of positions, or the number to sample from sensible games. The default
            is a sample of 500.
        batched: Whether the callable is a policy for all positions at once. It is called once,
            with the (N, 2, height, width) planes that training data has, and returns either N
            columns or an (N, width) array of preferences. Of those the highest legal one counts.
            If it returns a pair, the second part is N values from -1 to 1, which are graded too.
        seed: Repeats the sample and the moves of a built-in strategy.
        size, connect: The board of the sample, as for `Game`.
        plies: The number of discs in a sampled position, or the fewest and the most. The default
            on 7x6 is 8 to 41.
        nontrivial: Whether to keep wins in one and forced moves out of the sample.
        time: The most seconds for a move of a built-in strategy.
        solver: The solver that judges the moves.

    Warns:
        RuntimeWarning: If the strategy makes no legal move somewhere, which counts as losing the
            outcome, or if positions are left out because they are over or too hard to solve.
    """
    player, seed, solver = Player(strategy, batched, time), seed_or_fresh(seed), solver or Solver()
    if batched and not player.is_batched:
        raise ValueError(f"batched=True is for a callable that takes planes, not for {player.name}")
    if positions is None or isinstance(positions, numbers.Integral):
        games = _native.grade_sample(locals(), solver)
    elif nontrivial or any(argument is not None for argument in (size, connect, plies)):
        raise ValueError("size, connect, plies and nontrivial are for a sample, not for positions")
    else:
        games = _native.games(positions)

    found = _native.grade(player, games, seed, time, solver)
    found["worst"] = [Mistake(*mistake) for mistake in found["worst"]]
    return Grade(**found, games=games)
