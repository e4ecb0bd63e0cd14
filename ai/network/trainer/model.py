"""The network in floating point. `../src/layers.rs` has the same in integers, and explains it."""

from __future__ import annotations

import itertools
import struct
from dataclasses import dataclass
from typing import IO, Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

VERSION = 1
WIDTH = 10
CHANNELS = 32
# The heights, rows and runs that make a place in a column.
PLACES = (8, 6, 7)
EMPTY, PLAYABLE, LAST, OTHER, WALL = range(5)
# The ranges that the integers can hold.
FEATURE_LIMIT = 127 / 64
WEIGHT_LIMIT = 3.99
ACTIVATION_LIMIT = 4.0

Ray = list[int]


def read_array(stream: IO[bytes]) -> Tensor:
    """The next array of `src/batch.rs`."""
    (length,) = struct.unpack("<i", stream.read(4))
    return torch.from_numpy(np.frombuffer(stream.read(4 * length), "<i4").astype(np.int64))


@dataclass
class Boards:
    """The empty cells of the positions of a batch."""

    # Four for each cell. The highest cells come first, and within a height the longest columns.
    features: Tensor
    # The number of cells at each height.
    counts: list[int]
    # For each column, its sample times the width of the batch, plus its index.
    places: Tensor

    @staticmethod
    def read(stream: IO[bytes]) -> Boards:
        return Boards(
            read_array(stream).view(-1, 4), read_array(stream).tolist(), read_array(stream)
        )


@dataclass
class Batch:
    boards: Boards
    is_last_to_move: Tensor
    is_safe: Tensor
    outcomes: Tensor
    policy: Tensor

    @staticmethod
    def read(stream: IO[bytes]) -> Batch:
        return Batch(
            boards=Boards.read(stream),
            is_last_to_move=read_array(stream).bool(),
            is_safe=read_array(stream).bool().view(-1, WIDTH),
            outcomes=read_array(stream).view(-1, 3) / 1e6,
            policy=read_array(stream).view(-1, WIDTH) / 255,
        )


def describe_line(first: Ray, second: Ray) -> list[float]:
    """The states of the six cells around an empty one, and the lines that each side has there."""
    cells = [*reversed(first), EMPTY, *second]
    inputs = [
        float(cell == state) for cell in first + second for state in range(PLAYABLE, WALL + 1)
    ]
    for own, other in ((LAST, OTHER), (OTHER, LAST)):
        lines = [cells[start : start + 4] for start in range(4)]
        lines = [line for line in lines if other not in line and WALL not in line]
        kinds = [(line.count(own), line.count(PLAYABLE)) for line in lines]
        inputs += [kinds.count((discs, ready)) for discs in range(4) for ready in range(4 - discs)]
        inputs += [float(any(discs >= least for discs, _ in kinds)) for least in range(4)]
    return inputs


class Cells(torch.autograd.Function):
    """The clipped sum of each cell's features. PyTorch's own gradient takes seven times as long."""

    @staticmethod
    def forward(context: Any, table: Tensor, features: Tensor) -> Tensor:
        sums = functional.embedding_bag(features, table, mode="sum")
        context.save_for_backward(features, sums)
        context.rows = len(table)
        return sums.clamp(0, 1)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        features, sums = context.saved_tensors
        gradient = torch.ops.aten.hardtanh_backward(gradients[0], sums, 0, 1)
        flat = features.flatten()
        cells = flat.short().argsort(stable=True) // features.shape[1]
        counts = flat.bincount(minlength=context.rows)
        return functional.embedding_bag(
            cells, gradient, counts.cumsum(0) - counts, mode="sum"
        ), None


class Trunk(nn.Module):
    """The layers that the evaluation and the guide both begin with.

    Most patterns are too rare to learn one by one, so small layers make the table of them.
    """

    magic: bytes
    rows: Tensor
    diagonals: Tensor
    places: Tensor

    def __init__(self, rays: list[Ray]) -> None:
        super().__init__()
        # What a file's table has beyond that of the small layers, which the file does not keep.
        self.offset = torch.zeros(1)
        pairs = [(high, low) for index, high in enumerate(rays) for low in rays[: index + 1]]
        rows = [np.add(describe_line(a, b), describe_line(b, a)) / 2 for a, b in pairs]
        diagonals = [describe_line(up, down) for up in rays for down in rays]
        places = torch.tensor(list(itertools.product(*map(range, PLACES))))
        parts = [functional.one_hot(part) for part in (*places.T, places[:, 1] % 2)]
        self.register_buffer("rows", torch.tensor(np.array(rows)).float(), persistent=False)
        self.register_buffer("diagonals", torch.tensor(diagonals), persistent=False)
        self.register_buffer("places", torch.cat(parts, 1).float(), persistent=False)

        inputs = self.rows.shape[1]
        self.line_hidden = nn.Linear(inputs, 64)
        self.direction = nn.Parameter(torch.zeros(64))
        self.line_table = nn.Sequential(
            nn.Linear(64, 64), nn.ReLU(), nn.Linear(64, 2 * CHANNELS, bias=False)
        )
        self.place_table = nn.Sequential(
            nn.Linear(self.places.shape[1], 64), nn.ReLU(), nn.Linear(64, 2 * CHANNELS)
        )
        self.column = nn.ModuleList(nn.Linear(2 * CHANNELS, 64) for _ in range(2))
        self.board = nn.Linear(128, 64)

    def table(self) -> Tensor:
        """The values and the gates of each feature."""
        hidden = [self.line_hidden(self.rows) + self.direction, self.line_hidden(self.diagonals)]
        lines = self.line_table(torch.cat(hidden).relu()) / 2
        # Values and gates begin half open, where they can learn.
        places = self.place_table(self.places) + 0.4
        table = torch.cat([lines, places]) + self.offset
        return functional.hardtanh(table, -FEATURE_LIMIT, FEATURE_LIMIT)

    @torch.no_grad()
    def keep_in_range(self) -> None:
        for layer in self.dense_layers():
            layer.weight.clamp_(-WEIGHT_LIMIT, WEIGHT_LIMIT)

    def dense_layers(self) -> list[nn.Linear]:
        """Those that the file holds, in its order."""
        layers = [layer for layer in self.modules() if isinstance(layer, nn.Linear)]
        return layers[next(n for n, layer in enumerate(layers) if layer is self.column[0]) :]

    def head_of_file(self) -> bytes:
        """All that comes before the dense layers."""
        return self.magic + struct.pack("<I", VERSION) + integers(self.table(), 64, "i1")

    @torch.no_grad()
    def to_bytes(self) -> bytes:
        """The file that `../src/weights.rs` reads."""
        parts = [self.head_of_file()]
        for layer in self.dense_layers():
            parts.append(integers(layer.weight.T, 8192, "<i2"))
            parts += [integers(bias, 2048, "<i2") for bias in [layer.bias] if bias is not None]
        return b"".join(parts)

    def read_head(self, stream: IO[bytes]) -> None:
        stream.read(len(self.magic) + 4)
        self.offset = read_integers(stream, self.table(), 64, "i1") - self.table()

    @torch.no_grad()
    def read(self, stream: IO[bytes]) -> None:
        """Takes the weights of a file, to train on from there."""
        self.read_head(stream)
        for layer in self.dense_layers():
            layer.weight.copy_(read_integers(stream, layer.weight.T, 8192, "<i2").T)
            for bias in [layer.bias] if layer.bias is not None else []:
                bias.copy_(read_integers(stream, bias, 2048, "<i2"))


class Network(Trunk):
    magic = b"\x89C4NETWORK\r\n"

    def __init__(self, rays: list[Ray]) -> None:
        super().__init__(rays)
        self.query = nn.Linear(64, 64)
        self.hidden = nn.Linear(64, 32)
        self.outcome = nn.Linear(32, 3)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The logits of the outcomes, and of the moves."""
        samples = len(batch.is_last_to_move)
        inputs, is_open = scan(self.table(), batch.boards, samples, WIDTH)
        # The samples come sorted by the side to move.
        lasts = int(batch.is_last_to_move.sum())
        sides = zip(self.column, inputs.split([samples - lasts, lasts]), strict=True)
        columns = activate(torch.cat([layer(own) for layer, own in sides])) * is_open
        board = activate(self.board(pool(columns)))
        moves = (columns * self.query(board).unsqueeze(1)).sum(2)
        return self.outcome(activate(self.hidden(board))), moves


def integers(numbers: Tensor, units: int, kind: str) -> bytes:
    chunks = functional.pad(numbers, (0, -numbers.shape[-1] % 16))
    return bytes((chunks * units).round().numpy().astype(kind).tobytes())


def read_integers(stream: IO[bytes], like: Tensor, units: int, kind: str) -> Tensor:
    numbers = np.frombuffer(stream.read(len(integers(like, units, kind))), kind) / units
    return torch.from_numpy(numbers).float().view(*like.shape[:-1], -1)[..., : like.shape[-1]]


def scan(table: Tensor, boards: Boards, samples: int, width: int) -> tuple[Tensor, Tensor]:
    """The state of each column beside the sum of its neighbours', and whether it is open."""
    cells = Cells.apply(table, boards.features)
    state = cells.new_zeros(0, CHANNELS)
    for height in cells.split(boards.counts):
        values, gates = height.chunk(2, 1)
        state = functional.pad(state, (0, 0, 0, len(height) - len(state)))
        state = state.lerp(values, gates * (63 / 64))
    states = state.new_zeros(samples * width, CHANNELS).index_copy(0, boards.places, state)
    states = states.view(samples, width, CHANNELS)
    padded = functional.pad(states, (0, 0, 1, 1))
    is_open = states.new_zeros(samples * width).index_fill(0, boards.places, 1)
    return torch.cat([states, padded[:, :-2] + padded[:, 2:]], 2), is_open.view(samples, width, 1)


def pool(columns: Tensor) -> Tensor:
    return torch.cat([activate(columns.sum(1) / 4), columns.max(1).values], 1)


def activate(outputs: Tensor) -> Tensor:
    return functional.hardtanh(outputs, 0, ACTIVATION_LIMIT)


def losses(network: Network, batch: Batch) -> list[Tensor]:
    """The cross entropy of the outcomes and of the moves, beyond that of the labels themselves."""
    outcomes, moves = network(batch)
    moves = moves.masked_fill(~batch.is_safe, -50)
    return [
        functional.kl_div(outcomes.log_softmax(1), batch.outcomes, reduction="batchmean"),
        functional.kl_div(moves.log_softmax(1), batch.policy, reduction="batchmean"),
    ]
