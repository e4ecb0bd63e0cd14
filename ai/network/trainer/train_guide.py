"""Trains the exact search's guide on what moves cost, and keeps it if it saves nodes.

After a kill, run the same command again.
"""

from __future__ import annotations

import json
from dataclasses import asdict
from pathlib import Path
from typing import IO

import torch
from torch import Tensor

from guide import Batch, Guide, losses
from model import Ray
from rounds import NETWORK, Recipe, Trainer, parser_for, recipe_of

RECIPE = Recipe(rounds=10, samples=370_000, batches=900, window=10, rate=0.006)


class Measuring(Trainer[Guide]):
    def __init__(self, folder: Path, recipe: Recipe, start: Path | None, sizes: list[str]) -> None:
        self.start, self.sizes = start, [f"--size={size}" for size in sizes]
        super().__init__(folder, recipe)
        self.feed = "cost-batches"
        self.shares = {"choices": 0.5, "orders": 1.0, "sizes": 0.3, "successes": 1.0}

    def new_network(self, rays: list[Ray]) -> Guide:
        guide = Guide(rays)
        if self.sizes and not self.start:
            with (NETWORK / "guide.network").open("rb") as standard:
                guide.read(standard)
        own = guide.state_dict()
        given = torch.load(self.start)["network"] if self.start else {}
        fitting = {
            name: it for name, it in given.items() if it.shape == own.get(name, it[:0]).shape
        }
        guide.load_state_dict(own | fitting)
        return guide

    def command(self, number: int, weights: Path) -> list[str]:
        """A guide for all boards learns better from the moves of the plain search."""
        guide = weights if number else NETWORK / "guide.network"
        return ["measure", *self.sizes, *([f"--guide={guide}"] if self.sizes else [])]

    def losses(self, stream: IO[bytes]) -> list[Tensor]:
        return losses(self.network, Batch.read(stream))


def main() -> None:
    parser = parser_for(__doc__, RECIPE)
    parser.add_argument("--start", type=Path, help="a checkpoint of either trainer, to begin from")
    parser.add_argument("--size", action="append", default=[], help="tune the guide for this board")
    settings = parser.parse_args()
    trainer = Measuring(settings.folder, recipe_of(settings), settings.start, settings.size)
    weights, standard = trainer.run(), NETWORK / "guide.network"
    race = trainer.duel("race", *trainer.sizes, weights, standard)
    if settings.size:
        print(f"Give it to connect4 prove, with --guide {weights}.")
        return
    record = {**asdict(trainer.recipe), "race": race}
    standard.write_bytes(weights.read_bytes())
    standard.with_suffix(".json").write_text(json.dumps(record, indent=2) + "\n")
    print(f"It is now {standard}.")


if __name__ == "__main__":
    main()
