"""Train an AlphaZero on a small board, and plot how far it is from perfect play.

    pip install torch matplotlib
    python alphazero.py

The network learns from its own games alone. The solver only measures it.
"""

import argparse
from collections import deque

import matplotlib.pyplot as plt
import numpy as np
import torch
from numpy.typing import NDArray

import connect4

CHANNELS = 32
BATCH = 256
# The network trains on the games of so many rounds.
WINDOW = 5


class Network(torch.nn.Module):  # type: ignore[misc]
    """Three convolutions, and then a logit for each column and a value."""

    def __init__(self, width: int, height: int) -> None:
        super().__init__()
        layers = []
        for inputs in (2, CHANNELS, CHANNELS):
            layers += [torch.nn.Conv2d(inputs, CHANNELS, 3, padding=1), torch.nn.ReLU()]
        layers += [torch.nn.Flatten(), torch.nn.Linear(CHANNELS * width * height, 128)]
        self.layers = torch.nn.Sequential(*layers, torch.nn.ReLU(), torch.nn.Linear(128, width + 1))

    def forward(self, planes: NDArray[np.float32]) -> tuple[torch.Tensor, torch.Tensor]:
        output = self.layers(torch.as_tensor(planes))
        return output[:, :-1], output[:, -1].tanh()


def train(
    network: Network, optimizer: torch.optim.Optimizer, rounds: deque[connect4.SelfPlay]
) -> None:
    """One pass over the recent games, of which every other batch is mirrored."""
    planes = torch.tensor(np.concatenate([games.planes for games in rounds]))
    policy = torch.tensor(np.concatenate([games.policy for games in rounds]))
    # The search's own value is less noisy than the result of a game with random moves in it.
    value = torch.tensor(np.concatenate([(it.value + it.search_value) / 2 for it in rounds]))
    for step, rows in enumerate(torch.randperm(len(planes)).split(BATCH)):
        mirror = [-1] * (step % 2)
        logits, values = network(planes[rows].flip(mirror))
        loss = torch.nn.functional.cross_entropy(logits, policy[rows].flip(mirror))
        loss += torch.nn.functional.mse_loss(values, value[rows])
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--size", default="5x4")
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--games", type=int, default=500, help="the games of a round")
    parser.add_argument("--plot", default="alphazero.png")
    options = parser.parse_args()

    torch.manual_seed(1)
    network = Network(*connect4.Game(size=options.size).size)
    optimizer = torch.optim.AdamW(network.parameters(), lr=2e-3)
    # In each of these positions, some move throws away a win or a draw.
    test, _ = connect4.training_data(
        1000, size=options.size, critical=True, test_fraction=0, seed=1
    )

    def with_search(planes: NDArray[np.float32]) -> object:
        return connect4.search(network, planes, simulations=50)

    players = {"network alone": network, "with search": with_search}
    blunders: dict[str, list[float]] = {name: [] for name in players}
    rounds: deque[connect4.SelfPlay] = deque(maxlen=WINDOW)
    for number in range(options.rounds + 1):
        if rounds:
            train(network, optimizer, rounds)
        with torch.no_grad():
            for name, player in players.items():
                grade = connect4.grade(player, test, batched=True)
                blunders[name].append(100 - 100 * (grade.kept_outcome_share or 0))
            rounds.append(
                connect4.self_play(
                    network, options.games, size=options.size, simulations=50, seed=number
                )
            )
        print(
            f"round {number}:",
            ", ".join(f"{k} {v[-1]:.1f}%" for k, v in blunders.items()),
            flush=True,
        )

    with torch.no_grad():
        print(
            connect4.match(
                with_search, "perfect", size=options.size, opening=0, games=2, batched=True
            )
        )
    for name, curve in blunders.items():
        plt.plot(curve, label=name)
    plt.gca().set(xlabel="Round", ylabel="Moves that lose the outcome (%)", ylim=0)
    plt.legend()
    plt.savefig(options.plot)


if __name__ == "__main__":
    main()
