"""Proofs of hard positions, on this machine or on a Dask cluster."""

from __future__ import annotations

import copy
import os
import sys
from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING

from connect4 import _native
from connect4._native import LEAF_NODES, Solver

if TYPE_CHECKING:
    from distributed import Client, Future


def prove(
    position: object,
    output: str | os.PathLike[str],
    *,
    client: Client | None = None,
    solver: Solver | None = None,
    leaf_nodes: int = LEAF_NODES,
    force: bool = False,
    progress: bool = False,
) -> int:
    """Prove the outcome of a hard position: 1, 0 or -1 for the side to move.

    Until the proof is written, its results go to a journal beside it. After an interrupt or a kill,
    the same call goes on from there, and so does ``connect4 prove``.

    Args:
        position: A `Game`, or whatever `read` takes.
        output: The proof file, which ``Solver(book=output)`` can use.
        client: A ``distributed.Client`` whose workers search. By default the solver's threads do.
        solver: By default, one with 1 GB. Each worker of a cluster gets a copy. No book is used.
        leaf_nodes: A position that takes more nodes than this is split into its moves.
        force: Whether to overwrite a file that is not this proof.
        progress: Whether to show the work done, and a guess at the rest, on ``sys.stderr``.
    """
    solver = solver or Solver(memory="1G")

    def show(status: str) -> None:
        if progress:
            print(f"\r{status:120}", end="", file=sys.stderr, flush=True)

    with closing(_native.Proving(position, output, force, solver, leaf_nodes)) as proving:
        if client is None:
            proving.work(solver, leaf_nodes, show)
        else:
            _work_on_cluster(proving, client, solver, leaf_nodes, show)
        if progress:
            print(file=sys.stderr)
        return proving.finish()


def _work_on_cluster(
    proving: _native.Proving,
    client: Client,
    solver: Solver,
    nodes: int,
    show: Callable[[str], None],
) -> None:
    """Dask gives the jobs of a worker that dies to another."""
    from distributed import wait

    # Each worker gets one copy, whose table its threads share.
    remote = client.submit(copy.copy, solver, pure=False)
    jobs: dict[Future, tuple[_native.Game, bool]] = {}
    while True:
        # With no worker left, a job waits for the next to join.
        threads = max(1, sum(client.nthreads().values()))
        while len(jobs) < threads and (job := proving.next_job()):
            jobs[client.submit(_native.attempt, job, remote, nodes, pure=False)] = job
        if not jobs:
            return
        for future in wait(list(jobs), return_when="FIRST_COMPLETED").done:
            proving.report(jobs.pop(future), future.result())
        show(proving.status())
