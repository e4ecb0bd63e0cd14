"""Measures the network's play and its estimates, through the `connect4` command."""

from __future__ import annotations

import argparse
import json
import shlex
import subprocess
from collections import defaultdict
from pathlib import Path
from statistics import fmean
from typing import Any

Answer = dict[str, Any]

TRAINED_SIZES = ["8x8", "9x7", "9x8", "9x9"]
UNSEEN_SIZES = ["10x8", "8x9"]
# Late enough that the solver proves them all, as the easy ones alone are no fair sample.
LATE_DISCS = {"8x8": "30..36", "9x7": "32..38", "9x8": "40..46", "10x8": "48..54"}


class Benchmark:
    def __init__(self, program: str) -> None:
        self.program = program

    def run(self, words: str, text: str = "") -> str:
        command = [self.program, *shlex.split(words)]
        return subprocess.check_output(command, input=text, text=True)

    def answers(self, words: str, text: str = "") -> list[Answer]:
        return [json.loads(line) for line in self.run(f"{words} --json", text).splitlines()]

    def match(self, size: str, own_ms: int, rival: str, rival_ms: int, games: int) -> None:
        """Both sides run as programs. A match has one time, so ours is told its own on the way."""
        engine = "engine --strategy negamax --threads 1"
        retime = f"sed -u 's/movetime [0-9]*/movetime {own_ms}/'"
        own = f"{retime} | {shlex.quote(self.program)} {engine}"
        players = [f"cmd:{shlex.join(['sh', '-c', own])}", f"cmd:{shlex.quote(rival)} {engine}"]
        flags = f"--size {size} --time {rival_ms}ms --games {games} --seed 1 --threads 1"
        result = self.answers(f"match {shlex.join(players)} {flags}")[-1]
        means = "/".join(f"{1000 * result[side]['mean_move_seconds']:.0f}" for side in "ab")
        forfeits = sum(result[side]["forfeits"] for side in "ab")
        print(
            f"{size}, {own_ms} ms against {rival_ms} ms: {result['share']:.1%} of the points,",
            f"+{result['wins']} ={result['draws']} -{result['losses']},",
            f"mean moves of {means} ms, {forfeits} forfeits",
            flush=True,
        )

    def judge(self, name: str, positions: str) -> None:
        """Holds the estimates of `positions` to their proved outcomes."""
        estimates = self.answers("estimate --no-proofs --nodes 10000", positions)
        pairs = list(zip(estimates, self.answers("analyze --weak", positions), strict=True))
        kept = fmean(truth["scores"][own["line"][0] - 1] == truth["score"] for own, truth in pairs)
        print(f"{name}: the best estimate keeps the outcome in {kept:.1%} of {len(pairs)}")
        tenths = defaultdict(list)
        for own, truth in pairs:
            columns = zip(own["estimates"], own["proved"], truth["scores"], strict=True)
            for points, is_proved, score in columns:
                if points is not None and not is_proved:
                    tenths[min(9, int(10 * points))].append(points - (score + 1) / 2)
        errors = (f"{fmean(tenths[n]):+.3f} ({len(tenths[n])})" for n in sorted(tenths))
        print("  estimate minus result in each tenth (moves):", *errors, flush=True)

    def late_positions(self, size: str, count: int) -> str:
        flags = f"--size {size} --ply {LATE_DISCS[size]} --random {count} --seed 1"
        return self.run(f"positions {flags} --strategy level:6 --nontrivial")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="a release build of connect4")
    parser.add_argument("--rival", help="another build, to play matches against")
    parser.add_argument("--games", type=int, default=200, help="the games of each match")
    parser.add_argument("--positions", type=Path, help="a test set of 7x6, to judge estimates on")
    settings = parser.parse_args()
    benchmark = Benchmark(settings.program)
    if settings.positions:
        benchmark.judge(settings.positions.name, settings.positions.read_text())
        late = (benchmark.late_positions(size, 1000) for size in LATE_DISCS)
        benchmark.judge("Large boards", "".join(late))
    if settings.rival:
        for size in TRAINED_SIZES + UNSEEN_SIZES:
            benchmark.match(size, 100, settings.rival, 100, settings.games)
        benchmark.match("9x8", 10, settings.rival, 1000, settings.games)


if __name__ == "__main__":
    main()
