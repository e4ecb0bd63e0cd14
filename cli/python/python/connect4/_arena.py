"""Measuring a strategy: against another in a match, or against the solver in a grade."""

import math
import numbers
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, SupportsIndex, TypeAlias

from connect4 import _native
from connect4._bot import Bot
from connect4._common import Size, Stored, seed_or_fresh
from connect4._native import Game, Solver

Strategy: TypeAlias = str | Callable[[Game], SupportsIndex]


@dataclass(frozen=True)
class MatchResult(Stored):
    """The results of the first strategy of a match. It prints as the command line's report.

    Attributes:
        wins, draws, losses: The games of each result, forfeits included.
        share: The share of the points, from 0 to 1.
        elo: The Elo difference, which is infinite after a clean sweep.
        elo_interval: Its 95% interval.
        forfeits, opponent_forfeits: The games that each side lost by making no legal move.
        forfeit_cause, opponent_forfeit_cause: What went wrong in the first of them, or None.
        seed: The seed that repeats the match.
        games: Every game. The first strategy is red in games[0], games[2] and so on.
    """

    wins: int
    draws: int
    losses: int
    share: float
    elo: float
    elo_interval: tuple[float, float]
    forfeits: int
    opponent_forfeits: int
    forfeit_cause: str | None = field(repr=False)
    opponent_forfeit_cause: str | None = field(repr=False)
    seed: int
    games: list[Game] = field(repr=False)
    _report: str = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self._report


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
        kept_outcome: The moves after which perfect play ends as it would have before.
        perfect_share, kept_outcome_share: The same from 0 to 1, or None with no positions.
        random_perfect_share, random_kept_outcome_share: What a random player can expect in the
            same positions, or None if some move is too hard to solve.
        forfeits: The positions in which the strategy made no legal move.
        forfeit_cause: What went wrong in the first of them, or None.
        phases: The counts and shares above, under "opening", "middlegame" and "endgame".
        worst: The ten worst mistakes, the worst first.
        seed: The seed that repeats the grade.
    """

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

    def __str__(self) -> str:
        return self._report


def match(
    strategy: Strategy,
    opponent: Strategy,
    games: int = 100,
    *,
    seed: int | None = None,
    size: Size | None = None,
    connect: int | None = None,
    opening: int | None = None,
    time: float | None = None,
    solver: Solver | None = None,
) -> MatchResult:
    """Play two strategies against each other, and return the results of the first.

    >>> result = match("level:3", "greedy", games=200, seed=1)
    >>> result.wins, result.draws, result.losses
    (176, 0, 24)

    Each opening is played twice, with the colours exchanged. Two built-in strategies play on all
    cores. A callable is called on this thread, game after game, and its exceptions pass through.

    Args:
        strategy, opponent: A built-in name such as "level:5", or a callable that takes a copy of
            the `Game` and returns a column counted from 0.
        games: The number of games.
        seed: Repeats the openings and the moves of the built-in strategies.
        size, connect: The board, as for `Game`.
        opening: The number of random moves that begin each game. The default is 4.
        time: The most seconds for a move of a built-in strategy.
        solver: The solver whose book, table and threads the built-in strategies use.

    Warns:
        RuntimeWarning: If a callable forfeits games, by returning anything but a legal column.
    """
    seed = seed_or_fresh(seed)
    names = (_name(strategy), _name(opponent))
    found = _native.play_match((strategy, opponent), names, locals(), solver or Solver())
    return MatchResult(**found)


def grade(
    strategy: str | Callable[[Any], object],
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
        strategy: A built-in name or a callable, as for `match`.
        positions: A batch of positions, or the number to sample from sensible games. The default
            is a sample of 500.
        batched: Whether the callable is a policy for all positions at once. It is called once,
            with the (N, 2, height, width) planes that training data has, and returns either N
            columns or an (N, width) array of preferences. Of those the highest legal one counts.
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
    name, seed, solver = _name(strategy), seed_or_fresh(seed), solver or Solver()
    if batched and isinstance(strategy, str):
        raise ValueError("batched=True is for a callable, and not for a built-in strategy")
    if positions is None or isinstance(positions, numbers.Integral):
        games = _native.grade_sample(locals(), solver)
    elif nontrivial or any(argument is not None for argument in (size, connect, plies)):
        raise ValueError("size, connect, plies and nontrivial are for a sample, not for positions")
    else:
        games = _native.games(positions)

    replies = None
    if not isinstance(strategy, str):
        open_games = [game for game in games if not game.is_over]
        ask = _ask_once if batched else _ask_each
        answers = iter(ask(strategy, open_games) if open_games else [])
        replies = [None if game.is_over else next(answers) for game in games]
    found = _native.grade(name, games, replies, seed, time, solver)
    found["worst"] = [Mistake(*mistake) for mistake in found["worst"]]
    return Grade(**found)


def _name(strategy: object) -> str:
    if isinstance(strategy, str):
        return _native.strategy_name(strategy)
    if not callable(strategy):
        kind = type(strategy).__name__
        raise TypeError(f"a strategy must be a name such as 'level:5', or a callable, not {kind}")
    if isinstance(strategy, Bot):
        return str(strategy)
    return str(getattr(strategy, "__name__", type(strategy).__name__))


def _ask_each(strategy: Callable[[Game], object], games: list[Game]) -> list[object]:
    return [strategy(game.copy()) for game in games]


def _ask_once(policy: Callable[[Any], object], games: list[Game]) -> list[object]:
    # Nothing else here needs numpy, and a game alone should not wait for its import.
    import numpy as np

    if len({game.size for game in games}) > 1:
        raise ValueError("a batched policy needs boards of one size")
    count, width = len(games), games[0].size[0]
    reply = policy(np.stack([game.to_planes() for game in games]))
    if isinstance(reply, tuple) and len(reply) != count:
        raise ValueError(f"a batched policy must return one array, not a tuple of {len(reply)}")
    # A tensor's own `tolist` needs no `detach` and no move from its device.
    answers = np.asarray(reply.tolist() if hasattr(reply, "tolist") else reply)
    if answers.shape == (count,):
        return list(answers.tolist())
    if answers.shape != (count, width) or answers.dtype.kind not in "biuf":
        raise ValueError(
            f"a batched policy must return {count} columns or numbers of the shape "
            f"{(count, width)}, not {answers.dtype} of the shape {answers.shape}"
        )
    columns: list[object] = []
    for row, (game, preferences) in enumerate(zip(games, answers.tolist(), strict=True)):
        if any(math.isnan(preferences[column]) for column in game.legal_moves):
            raise ValueError(f"row {row}: the policy returned NaN for a legal column")
        columns.append(max(game.legal_moves, key=preferences.__getitem__))
    return columns
