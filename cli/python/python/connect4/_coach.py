"""Reviews, the coach and puzzles. The words are the terminal's, and count columns from 1."""

import html
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, SupportsIndex

from connect4 import _native
from connect4._answers import Svg
from connect4._common import Color, Size, Stored, seed_or_fresh
from connect4._native import Game, Solver


@dataclass(frozen=True)
class _Shown(Stored):
    """Words about a position, which a notebook shows under the board."""

    game: Game
    text: str = field(repr=False)
    _svg: str = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self.text

    def to_svg(self) -> str:
        """The board with the coach's marks, as an SVG document."""
        return Svg(self._svg)

    def _repr_html_(self) -> str:
        return _figure(self._svg, self.text)


@dataclass(frozen=True)
class MoveReview(_Shown):
    """One move, judged against perfect play. A notebook draws it with the coach's marks.

    Attributes:
        game: The position before the move.
        text: The judgement and its reason in words, as it prints.
        number: The number of the move, from 1 and over both sides.
        side: The side that played it.
        column: The column played, from 0.
        judgement: "best", "slower", "blunder", or "unknown" if too little was proved in time.
        score_before, score_after: The mover's exact score, or None if it was not proved in time.
        better: A column that is proved to be better, or None.
        reason: The kind of reason, such as "missed_win", or None.
        line: For a mistake, the columns that punish it, the opponent's first.
        estimate_before, estimate_after: The mover's expected points, from 0 to 1, where an outcome
            is not proved. Otherwise, and with lines of another length than four, they are None.
    """

    number: int
    side: Color
    column: int
    judgement: Literal["best", "slower", "blunder", "unknown"]
    score_before: int | None
    score_after: int | None
    better: int | None
    reason: str | None
    line: list[int] = field(repr=False)
    estimate_before: float | None = field(default=None, repr=False)
    estimate_after: float | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Review(Stored):
    """A game, judged move by move. It prints as the command line's report.

    Attributes:
        game: The game.
        moves: Each of its moves.
        lessons: Up to three mistakes or swings, the most important first.
        turning_point: The last blunder, or None if there is none or it is not known.
        accuracy: For "red" and "yellow", the share of best moves, or None if none is judged.
        weighted_accuracy: The same, with blunders counting most.
        swings: The moves that are not judged, and at which the estimated chances swung.
    """

    game: Game
    moves: list[MoveReview] = field(repr=False)
    lessons: list[MoveReview] = field(repr=False)
    turning_point: MoveReview | None = field(repr=False)
    accuracy: dict[Color, float | None]
    weighted_accuracy: dict[Color, float | None] = field(repr=False)
    _report: str = field(repr=False, compare=False)
    swings: Sequence[MoveReview] = field(default=(), repr=False)

    def __str__(self) -> str:
        return self._report

    def _repr_html_(self) -> str:
        lessons = "".join(lesson._repr_html_() for lesson in self.lessons)
        return f"<div>{lessons}</div><pre>{html.escape(self._report)}</pre>"


@dataclass(frozen=True)
class Hint(_Shown):
    """A move to play, and why. A notebook draws it with the coach's marks.

    Attributes:
        game: The position.
        text: The move and its reason in words, as it prints.
        column: The move, from 0.
        idea: What to look for, in a sentence that does not give the column away.
    """

    column: int
    idea: str = field(repr=False)


@dataclass(frozen=True)
class Puzzle(_Shown):
    """A position with one right move. Printing or drawing it does not give the move away.

    Attributes:
        game: The position.
        text: The task in words.
        column: The right move, from 0.
        theme: The kind of reason why it is right, such as "double_threat".
        difficulty: "easy", "medium" or "hard".
        score: The exact score of the position, which is a win or a draw.
        played: The blunder that was played here, if the puzzle is from a given game.
        solution: The move with its idea, its reason and the coach's marks.
        rating: The rating at which a player finds the move about half of the time.
    """

    column: int = field(repr=False)
    theme: str
    difficulty: Literal["easy", "medium", "hard"]
    score: int = field(repr=False)
    played: int | None = field(repr=False)
    solution: Hint = field(repr=False)
    rating: int | None = field(default=None, repr=False)

    def __str__(self) -> str:
        return f"{self.game}\n{self.text}"


def review(game: object, *, time: float | None = None, solver: Solver | None = None) -> Review:
    """Judge each move of a game, and explain the mistakes.

    >>> print(review("4455637").turning_point.reason)
    allowed_double_threat

    Args:
        game: A `Game`, or whatever `read` takes. For a board, the review can only judge one order
            of moves that reaches it.
        time: The most seconds for each move. By default the moves share about 20 seconds.
        solver: The solver that judges the moves.

    Warns:
        RuntimeWarning: If some moves could not be judged in time.
    """
    played, found, report, shown = _native.review(game, time, solver or Solver())
    moves = [_move(*move) for move in zip(found["moves"], shown, strict=True)]
    by_number = {move.number: move for move in moves}
    return Review(
        game=played,
        moves=moves,
        lessons=[by_number[lesson["number"]] for lesson in found["lessons"]],
        turning_point=by_number.get(found["turning_point"]),
        accuracy={side: counts["share"] for side, counts in found["accuracy"].items()},
        weighted_accuracy={side: counts["weighted"] for side, counts in found["accuracy"].items()},
        _report=report,
        swings=tuple(by_number[number] for number in found["swings"]),
    )


def explain(
    position: object,
    column: SupportsIndex | str | None = None,
    *,
    time: float | None = None,
    solver: Solver | None = None,
) -> MoveReview:
    """Judge one move, and say why it is good or bad.

    >>> explain("445", 4).better
    2

    Args:
        position: A `Game`, or whatever `read` takes.
        column: The move to try there, from 0. By default, the game's last move is explained.
        time: The most seconds to judge the move, and again to explain it.
        solver: The solver that proves the reason.
    """
    return _move(*_native.explain(position, column, time, solver or Solver()))


def hint(position: object, *, time: float | None = None, solver: Solver | None = None) -> Hint:
    """Suggest a move, with the coach's reason for it.

    >>> hint("4455").column
    2

    Args:
        position: A `Game`, or whatever `read` takes.
        time: The most seconds to choose the move. The text says if it is not proved best by then.
        solver: The solver that finds the move.
    """
    column, idea, shown = _native.hint(position, time, solver or Solver())
    return Hint(*shown, column, idea)


def puzzles(
    count: int | None = None,
    *,
    seed: int | None = None,
    theme: str | None = None,
    difficulty: Literal["easy", "medium", "hard"] | None = None,
    side: Color | None = None,
    size: Size | None = None,
    connect: int | None = None,
    games: object = None,
    solver: Solver | None = None,
) -> list[Puzzle]:
    """Make puzzles: positions in which one move wins, or saves the draw.

    >>> [puzzle.difficulty for puzzle in puzzles(2, seed=1, difficulty="easy")]
    ['easy', 'easy']

    Args:
        count: How many. The default is 10, or all that `games` hold.
        seed: Repeats the puzzles, which are those of `connect4 puzzle --seed`.
        theme, difficulty, side: Keep only puzzles of this kind.
        size, connect: The board, as for `Game`.
        games: A batch of games, to make the puzzles from their blunders.
        solver: The solver that proves the puzzles.

    Warns:
        RuntimeWarning: If fewer than `count` are found.
    """
    seed = seed_or_fresh(seed)
    made = []
    for found, idea, task, solution in _native.puzzles(locals(), solver or Solver()):
        names = ("column", "theme", "difficulty", "score", "played", "rating")
        facts = {name: found[name] for name in names}
        made.append(Puzzle(*task, **facts, solution=Hint(*solution, found["column"], idea)))
    return made


def _move(found: dict[str, Any], shown: tuple[Game, str, str]) -> MoveReview:
    names = ("number", "side", "column", "judgement", "better", "reason", "line")
    return MoveReview(
        *shown,
        **{name: found[name] for name in names},
        score_before=found["before"]["score"],
        score_after=found["after"]["score"],
        estimate_before=found["estimate"] and found["estimate"]["before"],
        estimate_after=found["estimate"] and found["estimate"]["after"],
    )


def _figure(svg: str, text: str) -> str:
    style = "display: inline-block; vertical-align: top; margin: 0 1em 1em 0; width: min-content"
    return f'<figure style="{style}">{svg}<figcaption>{html.escape(text)}</figcaption></figure>'
