"""Measuring a strategy against another."""

from dataclasses import dataclass, field

from connect4 import _native
from connect4._common import Rules, Size, Stored, seed_or_fresh
from connect4._native import Game, Solver
from connect4._players import Player, Strategy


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


def match(
    strategy: Strategy,
    opponent: Strategy,
    games: int = 100,
    *,
    batched: bool = False,
    seed: int | None = None,
    size: Size | None = None,
    connect: int | None = None,
    rules: Rules = "standard",
    opening: int | None = None,
    time: float | None = None,
    solver: Solver | None = None,
) -> MatchResult:
    """Play two strategies against each other, and return the results of the first.

    >>> result = match("level:3", "greedy", games=200, seed=1)
    >>> result.wins, result.draws, result.losses
    (184, 1, 15)

    Each opening is played twice, with the colours exchanged. Two built-in strategies play on all
    cores. A callable is called on this thread, game after game, and its exceptions pass through.

    Args:
        strategy, opponent: One of these:
            a built-in name such as "level:5", or a `Bot`;
            a callable that takes a copy of the `Game` and returns a column counted from 0;
            a Kaggle `agent(observation, configuration)`, or the path of its file;
            an OpenSpiel bot, or a pair of them for the first player and the second.
        games: The number of games.
        batched: Whether a callable is a policy for many positions at once, as for `grade`. Up to
            1024 games then advance together.
        seed: Repeats the openings and the moves of the built-in strategies.
        size, connect, rules: The board and its rules, as for `Game`.
        opening: The number of random moves that begin each game. Where the book knows, they
            leave a drawn position. The default is 4, and more once those are used up.
        time: The most seconds for a move of a built-in strategy. A Kaggle agent is told it.
        solver: The solver whose book, table and threads the built-in strategies use.

    Warns:
        RuntimeWarning: If a callable forfeits games, by returning anything but a legal column.
    """
    seed = seed_or_fresh(seed)
    a, b = (Player(given, batched, time) for given in (strategy, opponent))
    for player in (a, b):
        if rules != "standard" and not player.knows_variants:
            raise ValueError(f"{player.name} is only for the standard rules, and not for {rules}")
    if batched and not (a.is_batched or b.is_batched):
        raise ValueError("batched=True is for a callable that takes planes, and there is none")
    found = _native.play_match((a.mover, b.mover), (a.name, b.name), locals(), solver or Solver())
    return MatchResult(**found)
