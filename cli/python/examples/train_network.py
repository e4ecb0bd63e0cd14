"""Train a small network on exact labels, and grade it.

    python train_network.py

It needs numpy alone, so the network and its optimiser are written out. With PyTorch, hand `train`
to a DataLoader, and keep the first and the last steps of `main` as they are.
"""

import argparse
import itertools

import numpy as np
from numpy.typing import NDArray

import connect4

Floats = NDArray[np.float32]

BATCH = 256
LEARNING_RATE = 2e-3
# A 4x4 window holds every line of four, so one set of filters serves the whole board.
WINDOW = 4
FILTERS = 48
HIDDEN = 128


def windows(planes: Floats) -> Floats:
    """(N, 2, height, width) planes as the (N, windows, inputs) that a convolution multiplies."""
    # The third plane marks the cells in which a disc would land.
    taken = planes.sum(axis=1, keepdims=True)
    supported = np.concatenate([taken[:, :, 1:], np.ones_like(taken[:, :, :1])], axis=2)
    planes = np.concatenate([planes, supported - taken], axis=1)
    views = np.lib.stride_tricks.sliding_window_view(planes, (WINDOW, WINDOW), axis=(2, 3))
    return views.transpose(0, 2, 3, 1, 4, 5).reshape(len(planes), -1, 3 * WINDOW * WINDOW)


class Network:
    """A convolution and two dense layers, from planes to a preference for each column."""

    def __init__(self, example: Floats, rng: np.random.Generator) -> None:
        _, count, inputs = windows(example[None]).shape
        shapes = [(inputs, FILTERS), (count * FILTERS, HIDDEN), (HIDDEN, example.shape[-1])]
        self.weights = [
            rng.normal(scale=shape[0] ** -0.5, size=shape).astype(np.float32) for shape in shapes
        ]
        self.biases = [np.zeros(shape[1], np.float32) for shape in shapes]

    def __call__(self, planes: Floats) -> Floats:
        return self.layers(planes)[-1]

    def layers(self, planes: Floats) -> list[Floats]:
        """The input of each layer, and then the output."""
        values = [windows(planes)]
        for weight, bias in zip(self.weights, self.biases, strict=True):
            output = values[-1].reshape(-1, len(weight)) @ weight + bias
            values.append(output if weight is self.weights[-1] else np.maximum(output, 0))
        return values

    def gradients(self, planes: Floats, legal: NDArray[np.bool_], policy: Floats) -> list[Floats]:
        """Those of the cross-entropy with `policy`: for the weights, and then for the biases."""
        *inputs, logits = self.layers(planes)
        logits = np.where(legal, logits, -np.inf)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        error = (odds / odds.sum(axis=1, keepdims=True) - policy) / len(planes)
        of_weights, of_biases = [], []
        for weight, given in zip(self.weights[::-1], inputs[::-1], strict=True):
            given, error = given.reshape(-1, len(weight)), error.reshape(-1, weight.shape[1])
            of_weights.append(given.T @ error)
            of_biases.append(error.sum(axis=0))
            error = (error @ weight.T) * (given > 0)
        return of_weights[::-1] + of_biases[::-1]


def fit(network: Network, train: connect4.Dataset, epochs: int, rng: np.random.Generator) -> None:
    """Train with Adam, at a rate that falls to zero."""
    # A position's mirror image has the mirrored labels, and is never in the test part.
    planes = np.concatenate([train.planes, train.planes[..., ::-1]])
    legal = np.concatenate([train.legal_mask, train.legal_mask[:, ::-1]])
    policy = np.concatenate([train.policy, train.policy[:, ::-1]])
    count = max(1, len(planes) // BATCH)
    shuffles = (np.array_split(rng.permutation(len(planes)), count) for _ in range(epochs))
    parameters = network.weights + network.biases
    means = [np.zeros_like(parameter) for parameter in parameters]
    squares = [np.zeros_like(parameter) for parameter in parameters]
    for step, rows in enumerate(itertools.chain.from_iterable(shuffles), 1):
        rate = LEARNING_RATE * (1 - step / (epochs * count))
        rate *= (1 - 0.999**step) ** 0.5 / (1 - 0.9**step)
        gradients = network.gradients(planes[rows], legal[rows], policy[rows])
        for values, gradient, mean, square in zip(
            parameters, gradients, means, squares, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            values -= rate * mean / (np.sqrt(square) + 1e-8)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--positions", type=int, default=50_000, help="how many to label")
    parser.add_argument("--epochs", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    solver, rng = connect4.Solver(), np.random.default_rng(options.seed)
    train, test = connect4.training_data(
        options.positions, plies=(16, 41), seed=options.seed, solver=solver, progress=True
    )
    network = Network(train.planes[0], rng)
    fit(network, train, options.epochs, rng)

    print(connect4.grade(network, test.games, batched=True, seed=options.seed, solver=solver))

    print()
    print(
        connect4.match(network, "greedy", games=200, batched=True, seed=options.seed, solver=solver)
    )


if __name__ == "__main__":
    main()
