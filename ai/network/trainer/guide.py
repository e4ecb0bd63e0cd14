"""The guide in floating point. `../src/guide.rs` has the same in integers, and explains it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import IO

import torch
from torch import Tensor, nn
from torch.nn import functional

from model import Boards, Ray, Trunk, activate, integers, pool, read_array, read_integers, scan

WIDTH = 13
PHASES, HORIZONS, SLACKS = 4, 20, 12
# What became of a move. It is given up once another has proved much cheaper.
UNTRIED, FAILED, WORKED, GIVEN_UP = range(4)
# The logit that one point of the search's own rank is worth.
RANK_LOGIT = 0.006
# What even the cheapest search costs, in nodes.
OVERHEAD = 3.0


@dataclass
class Batch:
    boards: Boards
    # The phase, the horizon and the slack of each sample. The phases are in order.
    contexts: Tensor
    # These have a row for each sample, and an item for each column.
    results: Tensor
    nodes: Tensor
    ranks: Tensor

    @staticmethod
    def read(stream: IO[bytes]) -> Batch:
        boards, contexts = Boards.read(stream), read_array(stream).view(-1, 3)
        results, nodes, ranks = read_array(stream).view(-1, WIDTH, 3).unbind(2)
        return Batch(boards, contexts, results, nodes + OVERHEAD, ranks)


class Guide(Trunk):
    magic = b"\x89C4COSTNET\r\n"

    def __init__(self, rays: list[Ray]) -> None:
        super().__init__(rays)
        self.context = nn.Parameter(torch.zeros(PHASES * (HORIZONS + SLACKS), 128))
        self.query = nn.Linear(64, 32)
        self.move = nn.ModuleList(nn.Linear(64, 32, bias=False) for _ in range(2))
        self.head = nn.Linear(32, 3)

    def forward(self, batch: Batch) -> Tensor:
        """For each column: its promise, its size and its success, as `Forecast` has them."""
        phases, horizons, slacks = batch.contexts.T
        inputs, is_open = scan(self.table(), batch.boards, len(phases), WIDTH)
        context = self.context[phases * HORIZONS + horizons]
        context = context + self.context[PHASES * HORIZONS + phases * SLACKS + slacks]
        counts = phases.bincount(minlength=PHASES).tolist()
        columns = [self.column[phase % 2](own) for phase, own in enumerate(inputs.split(counts))]
        looks = activate(torch.cat(columns) + context[:, None, :64]) * is_open
        board = activate(self.board(pool(looks)) + context[:, 64:])
        sides = zip(self.move, looks.split([sum(counts[:2]), sum(counts[2:])]), strict=True)
        moves = torch.cat([layer(own) for layer, own in sides]) + self.query(board)[:, None]
        outputs: Tensor = self.head(activate(moves))
        return outputs

    def head_of_file(self) -> bytes:
        return super().head_of_file() + integers(self.context, 2048, "<i2")

    def read_head(self, stream: IO[bytes]) -> None:
        super().read_head(stream)
        self.context.copy_(read_integers(stream, self.context, 2048, "<i2"))


def losses(guide: Guide, batch: Batch) -> list[Tensor]:
    """Those of the cheapest move, of the whole order, of the sizes, and of the successes."""
    promise, size, success = (2 * guide(batch)).unbind(2)
    results, nodes = batch.results, batch.nodes
    is_tried, has_worked, is_given_up = results != UNTRIED, results == WORKED, results == GIVEN_UP
    # The order matters only where some move works.
    matters = has_worked.any(1)
    logits = (promise + RANK_LOGIT * batch.ranks).masked_fill(~is_tried, -50)
    wanted = (-2 * nodes.log()).masked_fill(~has_worked, -1e9).softmax(1)
    choice = functional.cross_entropy(logits, wanted, reduction="none")

    # If moves are drawn by their chances until one ends the search, this is the mean cost.
    chances, ends = logits.softmax(1), has_worked | is_given_up
    of_end = (chances * ends).sum(1, keepdim=True) + 1e-6
    is_searched = chances * torch.where(ends, 1 / of_end, is_tried / (chances + of_end))
    cost = (is_searched * nodes * (1 + is_given_up)).sum(1) + 1e-3
    regret = (cost / nodes.masked_fill(~has_worked, 1e9).amin(1)).log()

    # A search that was given up would have taken longer.
    errors = size + 4 - nodes.log()
    errors = torch.where(is_given_up, (errors - 0.5).clamp(max=0), errors)
    sizes = functional.smooth_l1_loss(errors, torch.zeros_like(errors), reduction="none")
    successes = functional.binary_cross_entropy_with_logits(
        success, has_worked.float(), reduction="none"
    )
    return [
        (choice * matters).mean(),
        (regret * matters).mean(),
        (sizes * is_tried).sum() / is_tried.sum(),
        (successes * (is_tried & ~is_given_up)).sum() / is_tried.sum(),
    ]
