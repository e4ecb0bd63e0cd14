"""Trains the evaluation by self-play, and keeps it if it beats the standard one.

After a kill, run the same command again.
"""

from __future__ import annotations

import json
import subprocess
from dataclasses import asdict
from pathlib import Path
from typing import IO

import torch
from torch import Tensor

from model import Batch, Network, Ray, losses
from rounds import NETWORK, Recipe, Trainer, parser_for, recipe_of


class SelfPlay(Trainer[Network]):
    def __init__(self, folder: Path, recipe: Recipe, steps: int, excluded: list[Path]) -> None:
        super().__init__(folder, recipe)
        self.steps, self.excluded = steps, excluded
        # The moves count for less than the outcome, as a search can make up for their order.
        self.feed, self.shares = "batches", {"outcomes": 1.0, "moves": 0.4}

    def new_network(self, rays: list[Ray]) -> Network:
        return Network(rays)

    def command(self, number: int, weights: Path) -> list[str]:
        # A network that knows nothing needs proved labels, and no deep search.
        flags = [f"--steps={self.steps}"] if number else ["--exact-only", "--steps=20"]
        return ["play", *flags, *(f"--exclude={path}" for path in self.excluded), str(weights)]

    def losses(self, stream: IO[bytes]) -> list[Tensor]:
        return losses(self.network, Batch.read(stream))

    def window(self, number: int) -> int:
        """Early games are poor, so it grows with the rounds."""
        return max(3, min(self.recipe.window, 2 * number // 3))

    def predictions(self) -> str:
        """Some positions and their expected points, which a test holds the integers to."""
        pipe = subprocess.PIPE
        with subprocess.Popen([self.program, "examples"], stdout=pipe, stderr=pipe) as examples:
            assert examples.stdout
            assert examples.stderr
            outcomes, _ = self.network(Batch.read(examples.stdout))
            grids = examples.stderr.read().decode().split()
        points = outcomes.detach().softmax(1) @ torch.tensor([1, 0.5, 0])
        return "".join(f"{grid} {mean:.4f}\n" for grid, mean in zip(grids, points, strict=True))


def main() -> None:
    parser = parser_for(__doc__, Recipe())
    parser.add_argument("--steps", type=int, default=300, help="search steps for each move")
    parser.add_argument(
        "--exclude", type=Path, action="append", default=[], help="7x6 test positions"
    )
    settings = parser.parse_args()
    trainer = SelfPlay(settings.folder, recipe_of(settings), settings.steps, settings.exclude)
    weights, standard = trainer.run(), NETWORK / "standard.network"
    record = {
        **asdict(trainer.recipe),
        "steps": settings.steps,
        "excluded": [path.name for path in settings.exclude],
        "duel": trainer.duel("duel", weights, standard, "--games=2000", "--nodes=3000"),
    }
    standard.write_bytes(weights.read_bytes())
    standard.with_suffix(".predictions").write_text(trainer.predictions())
    standard.with_suffix(".json").write_text(json.dumps(record, indent=2) + "\n")
    print(f"It is now {standard}.")


if __name__ == "__main__":
    main()
