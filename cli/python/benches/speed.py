"""Times the Python package, beside the command line and, if it is installed, BitBully.

Usage: python speed.py [COMMAND]

COMMAND is the `connect4` to compare with, by default the one on the path. It and the package must
both be optimised builds. Each figure is a median, and rivals take turns.
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from subprocess import DEVNULL
from typing import Any

import numpy as np

from connect4 import Game, ReadWarning, Solver

COMMAND = sys.argv[1] if len(sys.argv) > 1 else "connect4"
ROUNDS = 5
# The discs and the number of positions: for the book, for the search, and for neither.
BATCHES = [("8..11", 100_000), ("14..30", 10_000), ("30..38", 100_000)]
IMPORT = """
import time, numpy
start = time.perf_counter()
import connect4
print(time.perf_counter() - start)
"""


def output(*words: object) -> str:
    """What a program prints, on both its streams."""
    return subprocess.check_output(list(map(str, words)), stderr=subprocess.STDOUT, text=True)


def positions(plies: str, count: int) -> list[str]:
    return output(COMMAND, "positions", "--ply", plies, "--random", count, "--seed", 1).split()


def medians(
    rivals: dict[str, Callable[[], object]],
    clock: Callable[[], float] = time.perf_counter,
    rounds: int = ROUNDS,
) -> dict[str, float]:
    """The seconds that each rival takes."""
    seconds: dict[str, list[float]] = {name: [] for name in rivals}
    for _ in range(rounds):
        for name, work in rivals.items():
            start = clock()
            work()
            seconds[name].append(clock() - start)
    return {name: statistics.median(times) for name, times in seconds.items()}


def time_import() -> None:
    # `float` fails if the import prints anything.
    seconds = statistics.median(float(output(sys.executable, "-c", IMPORT)) for _ in range(21))
    print(f"import connect4, after numpy: {seconds * 1e3:.1f} ms")


def time_score() -> None:
    solver, lines = Solver(), positions("0..12", 10_000)
    games = [Game(line) for line in lines]
    rivals: dict[str, Callable[[], object]] = {
        "a Game": lambda: [solver.score(game) for game in games],
        "a move string": lambda: [solver.score(line) for line in lines],
    }
    for name, seconds in medians(rivals, rounds=21).items():
        print(f"score of {name}, from the book: {seconds / len(lines) * 1e6:.2f} microseconds")


def play(new_board: Callable[[], Any], games: Sequence[list[int]]) -> None:
    for moves in games:
        board = new_board()
        for column in moves:
            board.play(column)


def play_and_undo(games: Sequence[list[int]]) -> None:
    game = Game()
    for moves in games:
        for column in moves:
            game.play(column)
        for _ in moves:
            game.undo()


def play_on_copies(new_board: Callable[[], Any], games: Sequence[list[int]]) -> None:
    """BitBully has no undo. To go back, one keeps the board from before."""
    for moves in games:
        board = new_board()
        for column in moves:
            board = board.playMoveOnCopy(column)


def time_moves() -> None:
    games = [Game(line).moves for line in positions("20..40", 2_000)]
    rivals: dict[str, Callable[[], object]] = {
        "Game.play": partial(play, Game, games),
        "Game.play and undo": partial(play_and_undo, games),
    }
    if find_spec("bitbully"):
        board = import_module("bitbully").Board
        core = import_module("bitbully.bitbully_core").BoardCore
        rivals["BitBully's Board.play"] = partial(play, board, games)
        rivals["BitBully's BoardCore.play"] = partial(play, core, games)
        rivals["BitBully's BoardCore.playMoveOnCopy"] = partial(play_on_copies, core, games)
    for name, seconds in medians(rivals, rounds=21).items():
        print(f"{name}: {seconds / sum(map(len, games)) * 1e9:.0f} ns a move")


def analyze_file(source: Path) -> None:
    with source.open() as questions, source.with_suffix(".scores").open("w") as answers:
        command = [COMMAND, "analyze"]
        subprocess.run(command, stdin=questions, stdout=answers, stderr=DEVNULL, check=True)


def analyze(batch: object) -> None:
    """With a new solver, since the command too starts with an empty table."""
    Solver().analyze_many(batch)


def time_batch(plies: str, count: int, folder: Path) -> None:
    lines = positions(plies, count)
    games = [Game(line) for line in lines]
    boards = np.stack([game.to_numpy() for game in games])
    moves_file, boards_file = folder / "moves.txt", folder / "boards.jsonl"
    moves_file.write_text("\n".join(lines))
    boards_file.write_text("\n".join(json.dumps(board) for board in boards.tolist()))

    seconds = medians(
        {
            "the command, on move strings": partial(analyze_file, moves_file),
            "move strings": partial(analyze, lines),
            "games": partial(analyze, games),
            "the command, on boards in JSON": partial(analyze_file, boards_file),
            "one array": partial(analyze, boards),
        }
    )
    planes = np.stack([game.to_planes() for game in games])
    lists = boards.tolist()
    batches = {"move strings": lines, "one array": boards, "planes": planes, "lists": lists}
    # Processor time counts the reading in full, however many cores share the solving.
    work = medians({name: partial(analyze, it) for name, it in batches.items()}, time.process_time)
    expected = np.loadtxt(moves_file.with_suffix(".scores"), np.int16, usecols=range(1, 8))
    if not np.array_equal(Solver().analyze_many(boards), expected):
        sys.exit("the scores differ")
    print(f"analyze_many, {count:,} positions of {plies} discs:")
    for name, taken in seconds.items():
        print(f"  {name}: {taken:.3f} s")
    for name, taken in work.items():
        print(f"  processor time, {name}: {taken:.3f} s, {taken / work['move strings']:.2f} times")


if __name__ == "__main__":
    # An array does not show that red began.
    warnings.simplefilter("ignore", ReadWarning)
    time_import()
    time_score()
    time_moves()
    with tempfile.TemporaryDirectory() as folder:
        for plies, count in BATCHES:
            time_batch(plies, count, Path(folder))
