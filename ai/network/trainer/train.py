"""Trains the network by self-play, and keeps it if it beats the standard one.

After a kill, run the same command again.
"""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path

import torch

from model import Batch, Network, losses
from muon import Muon

NETWORK = Path(__file__).resolve().parent.parent
BATCH_SIZE = 1024
# The moves count for less than the outcome, as a search can make up for their order.
POLICY_WEIGHT = 0.4
WARM_UP_BATCHES = 30


@dataclass
class Recipe:
    """All that decides the weights. Each field is a flag."""

    rounds: int = field(default=64, metadata={"help": "turns of playing and training"})
    samples: int = field(default=34_000, metadata={"help": "new positions in each round"})
    steps: int = field(default=300, metadata={"help": "search steps for each move of a game"})
    batches: int = field(default=1200, metadata={"help": "batches trained on in each round"})
    window: int = field(default=30, metadata={"help": "rounds whose positions are trained on"})
    rate: float = field(default=0.008, metadata={"help": "the first learning rate"})


class Trainer:
    """Each round trains on earlier games while the other cores play more with the last weights."""

    def __init__(self, folder: Path, recipe: Recipe, excluded: list[Path]) -> None:
        self.folder, self.recipe, self.excluded = folder, recipe, excluded
        self.program = build()
        rays = subprocess.check_output([self.program, "rays"], text=True).splitlines()
        torch.manual_seed(1)
        self.network = Network([[int(cell) for cell in ray.split()] for ray in rays])
        self.optimizers = optimizers(self.network)
        self.checkpoint, self.done = folder / "checkpoint.pt", 0
        if self.checkpoint.exists():
            state = torch.load(self.checkpoint)
            self.network.load_state_dict(state["network"])
            for optimizer, own in zip(self.optimizers, state["optimizers"], strict=True):
                optimizer.load_state_dict(own)
            self.done = state["round"]

    def run(self) -> Path:
        """Returns the file of the last weights."""
        if self.done == 0:
            # A network that knows nothing needs proved labels, and no deep search.
            wait_for(self.play(0, "--exact-only", "--steps=20"))
        for number in range(self.done + 1, self.recipe.rounds + 1):
            is_last = number == self.recipe.rounds
            games = [] if is_last else self.play(number, f"--steps={self.recipe.steps}")
            outcome, policy = self.train(number)
            wait_for(games)
            states = [optimizer.state_dict() for optimizer in self.optimizers]
            state = {"network": self.network.state_dict(), "optimizers": states, "round": number}
            draft = self.checkpoint.with_suffix(".draft")
            torch.save(state, draft)
            draft.replace(self.checkpoint)
            print(
                f"Round {number}: loss {outcome:.4f} on outcomes, {policy:.4f} on moves", flush=True
            )
        return self.export("last")

    def export(self, name: str) -> Path:
        path = self.folder / f"{name}.network"
        path.write_bytes(self.network.to_bytes())
        return path

    def play(self, number: int, *flags: str) -> list[subprocess.Popen[bytes]]:
        """Starts the games of a round, unless an earlier run has played them."""
        workers, weights = max(1, (os.cpu_count() or 1) - 1), self.export(str(number))
        common = [f"--samples={self.recipe.samples // workers}", *flags]
        common += [f"--exclude={path}" for path in self.excluded]
        outputs = {1000 * number + n: self.folder / f"{number}-{n}.samples" for n in range(workers)}
        return [
            subprocess.Popen([self.program, "play", weights, output, f"--seed={seed}", *common])
            for seed, output in outputs.items()
            if not output.exists()
        ]

    def train(self, number: int) -> list[float]:
        """Returns the mean losses. Early games are poor, so the window grows with the rounds."""
        recipe, totals = self.recipe, torch.zeros(2)
        first = max(0, number - max(3, min(recipe.window, 2 * number // 3)))
        files = [
            path
            for n in range(first, number)
            for path in sorted(self.folder.glob(f"{n}-*.samples"))
        ]
        command = [self.program, "batches", f"--size={BATCH_SIZE}", f"--seed={number}"]
        with subprocess.Popen([*command, *files], stdout=subprocess.PIPE) as feed:
            assert feed.stdout
            for index in range(recipe.batches):
                done = (number - 1) * recipe.batches + index
                left = 1 - done / (recipe.rounds * recipe.batches)
                rate = recipe.rate * min(left, (done + 1) / WARM_UP_BATCHES)
                outcome, policy = losses(self.network, Batch.read(feed.stdout))
                self.network.zero_grad()
                torch.autograd.backward(outcome + POLICY_WEIGHT * policy)
                torch.nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)
                for optimizer in self.optimizers:
                    optimizer.param_groups[0]["lr"] = rate
                    optimizer.step()
                self.network.keep_in_range()
                totals += torch.stack([outcome, policy]).detach()
        return [float(total) / recipe.batches for total in totals]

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


def optimizers(network: Network) -> list[torch.optim.Optimizer]:
    """Muon takes the hidden matrices, which learn about twice as fast by it as by Adam."""
    matrices: list[torch.Tensor] = []
    others: list[torch.Tensor] = []
    for name, weights in network.named_parameters():
        (matrices if weights.ndim == 2 and name != "outcome.weight" else others).append(weights)
    return [Muon(matrices), torch.optim.AdamW(others, betas=(0.9, 0.99), fused=True)]


def build() -> str:
    """Builds the Rust half, and returns its path."""
    command = ["cargo", "build", "--release", "--package=connect4-trainer", "--message-format=json"]
    messages = map(json.loads, subprocess.check_output(command, cwd=NETWORK).splitlines())
    return next(str(message["executable"]) for message in messages if message.get("executable"))


def wait_for(processes: list[subprocess.Popen[bytes]]) -> None:
    statuses = [process.wait() for process in processes]
    if any(statuses):
        sys.exit("the games failed")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="for the games and the checkpoints")
    parser.add_argument(
        "--exclude", type=Path, action="append", default=[], help="7x6 test positions"
    )
    for setting in fields(Recipe):
        kind, text = type(setting.default), setting.metadata["help"]
        parser.add_argument(f"--{setting.name}", type=kind, default=setting.default, help=text)
    settings = vars(parser.parse_args())
    folder, excluded = settings.pop("folder"), settings.pop("exclude")
    folder.mkdir(parents=True, exist_ok=True)
    # The batches are too small to share among threads, and the other cores are playing.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)

    trainer = Trainer(folder, Recipe(**settings), excluded)
    weights, standard = trainer.run(), NETWORK / "standard.network"
    duel = [trainer.program, "duel", str(weights), str(standard), "--games=2000", "--nodes=3000"]
    result = subprocess.run(duel, stdout=subprocess.PIPE, text=True, check=False)
    print(result.stdout, end="")
    if result.returncode != 0:
        sys.exit(f"The standard network stays. The new one is {weights}.")
    record = {**asdict(trainer.recipe), "excluded": [path.name for path in excluded]}
    record["duel"] = result.stdout.strip()
    standard.write_bytes(weights.read_bytes())
    standard.with_suffix(".predictions").write_text(trainer.predictions())
    standard.with_suffix(".json").write_text(json.dumps(record, indent=2) + "\n")
    print(f"It is now {standard}.")


if __name__ == "__main__":
    main()
