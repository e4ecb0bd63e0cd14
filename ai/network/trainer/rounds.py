"""Rounds of making data and training on it, which go on after a kill."""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
from abc import ABC, abstractmethod
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import IO, Generic, TypeVar

import torch
from torch import Tensor

from model import Ray, Trunk
from muon import Muon

NETWORK = Path(__file__).resolve().parent.parent
BATCH_SIZE = 1024
WARM_UP_BATCHES = 30


@dataclass
class Recipe:
    """All that decides the weights. Each field is a flag."""

    rounds: int = field(default=64, metadata={"help": "turns of making data and training"})
    samples: int = field(default=34_000, metadata={"help": "new positions in each round"})
    batches: int = field(default=1200, metadata={"help": "batches trained on in each round"})
    window: int = field(default=30, metadata={"help": "rounds whose positions are trained on"})
    rate: float = field(default=0.008, metadata={"help": "the first learning rate"})


Model = TypeVar("Model", bound=Trunk)


class Trainer(ABC, Generic[Model]):
    """Each round trains on earlier data while the other cores make more with the last weights."""

    # The command of the Rust half that writes batches, and the share of each loss by its name.
    feed: str
    shares: dict[str, float]

    def __init__(self, folder: Path, recipe: Recipe) -> None:
        self.folder, self.recipe, self.program = folder, recipe, build()
        folder.mkdir(parents=True, exist_ok=True)
        # The batches are too small to share among threads, and the other cores are making data.
        torch.set_num_threads(1)
        torch.set_flush_denormal(True)
        torch.manual_seed(1)
        rays = subprocess.check_output([self.program, "rays"], text=True).splitlines()
        self.network = self.new_network([[int(cell) for cell in ray.split()] for ray in rays])
        self.optimizers = optimizers(self.network)
        self.checkpoint, self.done = folder / "checkpoint.pt", 0
        if self.checkpoint.exists():
            state = torch.load(self.checkpoint)
            self.network.load_state_dict(state["network"])
            for optimizer, own in zip(self.optimizers, state["optimizers"], strict=True):
                optimizer.load_state_dict(own)
            self.done = state["round"]

    @abstractmethod
    def new_network(self, rays: list[Ray]) -> Model: ...

    @abstractmethod
    def command(self, number: int, weights: Path) -> list[str]:
        """The arguments that make the data of a round, up to the output."""

    @abstractmethod
    def losses(self, stream: IO[bytes]) -> list[Tensor]:
        """Those of the next batch, in the order of `shares`."""

    def run(self) -> Path:
        """Returns the file of the last weights."""
        if self.done == 0:
            wait_for(self.make_data(0))
        for number in range(self.done + 1, self.recipe.rounds + 1):
            workers = [] if number == self.recipe.rounds else self.make_data(number)
            losses = zip(self.shares, self.train(number), strict=True)
            wait_for(workers)
            states = [optimizer.state_dict() for optimizer in self.optimizers]
            state = {"network": self.network.state_dict(), "optimizers": states, "round": number}
            draft = self.checkpoint.with_suffix(".draft")
            torch.save(state, draft)
            draft.replace(self.checkpoint)
            text = ", ".join(f"{loss:.4f} on {name}" for name, loss in losses)
            print(f"Round {number}: loss {text}", flush=True)
        return self.export("last")

    def export(self, name: str) -> Path:
        path = self.folder / f"{name}.network"
        path.write_bytes(self.network.to_bytes())
        return path

    def make_data(self, number: int) -> list[subprocess.Popen[bytes]]:
        """Starts on the data of a round, unless an earlier run has made it."""
        workers = max(1, (os.cpu_count() or 1) - 1)
        command = [self.program, *self.command(number, self.export(str(number)))]
        outputs = {1000 * number + n: self.folder / f"{number}-{n}.samples" for n in range(workers)}
        samples = f"--samples={self.recipe.samples // workers}"
        return [
            subprocess.Popen([*command, output, f"--seed={seed}", samples])
            for seed, output in outputs.items()
            if not output.exists()
        ]

    def train(self, number: int) -> list[float]:
        """Returns the mean losses."""
        recipe, totals = self.recipe, torch.zeros(len(self.shares))
        shares = torch.tensor(list(self.shares.values()))
        files = [
            path
            for n in range(max(0, number - self.window(number)), number)
            for path in sorted(self.folder.glob(f"{n}-*.samples"))
        ]
        command = [self.program, self.feed, f"--size={BATCH_SIZE}", f"--seed={number}"]
        with subprocess.Popen([*command, *files], stdout=subprocess.PIPE) as feed:
            assert feed.stdout
            for index in range(recipe.batches):
                done = (number - 1) * recipe.batches + index
                left = 1 - done / (recipe.rounds * recipe.batches)
                rate = recipe.rate * min(left, (done + 1) / WARM_UP_BATCHES)
                losses = torch.stack(self.losses(feed.stdout))
                self.network.zero_grad()
                torch.autograd.backward(losses @ shares)
                torch.nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)
                for optimizer in self.optimizers:
                    optimizer.param_groups[0]["lr"] = rate
                    optimizer.step()
                self.network.keep_in_range()
                totals += losses.detach()
        return [float(total) / recipe.batches for total in totals]

    def window(self, number: int) -> int:
        """How many of the latest rounds have data that this one trains on."""
        del number
        return self.recipe.window

    def duel(self, *arguments: str | Path) -> str:
        """The verdict of the Rust half on the new weights. Exits unless they are the better."""
        command = [self.program, *arguments]
        result = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
        print(result.stdout, end="")
        if result.returncode != 0:
            sys.exit(f"The standard weights stay. The new ones are in {self.folder}.")
        return result.stdout.strip()


def parser_for(description: str | None, defaults: Recipe) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("folder", type=Path, help="for the data and the checkpoints")
    for setting in fields(Recipe):
        default, text = getattr(defaults, setting.name), setting.metadata["help"]
        parser.add_argument(f"--{setting.name}", type=type(default), default=default, help=text)
    return parser


def recipe_of(settings: argparse.Namespace) -> Recipe:
    return Recipe(**{setting.name: getattr(settings, setting.name) for setting in fields(Recipe)})


def optimizers(network: Trunk) -> list[torch.optim.Optimizer]:
    """Muon takes the hidden matrices, which learn about twice as fast by it as by Adam."""
    matrices: list[Tensor] = []
    others: list[Tensor] = []
    for name, weights in network.named_parameters():
        is_hidden = weights.ndim == 2 and not name.startswith(("outcome", "head", "context"))
        (matrices if is_hidden else others).append(weights)
    return [Muon(matrices), torch.optim.AdamW(others, betas=(0.9, 0.99), fused=True)]


def build() -> str:
    """Builds the Rust half, and returns its path."""
    command = ["cargo", "build", "--release", "--package=connect4-trainer", "--message-format=json"]
    messages = map(json.loads, subprocess.check_output(command, cwd=NETWORK).splitlines())
    return next(str(message["executable"]) for message in messages if message.get("executable"))


def wait_for(processes: list[subprocess.Popen[bytes]]) -> None:
    statuses = [process.wait() for process in processes]
    if any(statuses):
        sys.exit("the data could not be made")
