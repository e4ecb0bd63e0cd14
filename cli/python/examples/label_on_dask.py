"""Add exact scores to a CSV table of positions, on a Dask cluster.

    python label_on_dask.py games.csv labelled.csv --scheduler tcp://HOST:8786

It needs pandas and distributed, and every worker needs those and connect4-toolkit. Without
--scheduler it starts a cluster on this machine. The table is read and written in parts, so it may
be larger than the memory, and the workers need no access to the files.
"""

import argparse
import os
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path

import pandas as pd
from distributed import Client, Future

import connect4


def label(
    part: pd.DataFrame, column: str, size: str | None, solver: connect4.Solver
) -> pd.DataFrame:
    """The part with its labels, for the side to move. This runs on a worker."""
    try:
        solutions = solver.solve_many(
            connect4.read_all(part[column], size=size) if size else part[column]
        )
    except ValueError as error:
        raise ValueError(f"in the part that begins at row {part.index[0]}: {error}") from None
    names = ("score", "outcome", "moves_to_end")
    part = part.rename(columns={name: f"{name}_given" for name in names})
    return part.assign(**{name: getattr(solutions, name) for name in names})


def label_all(
    client: Client, parts: Iterable[pd.DataFrame], column: str, size: str | None
) -> Iterator[pd.DataFrame]:
    """The labelled parts, in order."""
    # Each worker gets one copy, whose table its threads share. Dask runs a task on each of them.
    solver = client.submit(connect4.Solver, threads=1)
    running: deque[Future] = deque()
    for part in parts:
        running.append(client.submit(label, part, column, size, solver, pure=False))
        # A few parts for each thread keep the cluster busy while a slow one is awaited.
        if len(running) > 8 * sum(client.nthreads().values()):
            yield running.popleft().result()
    while running:
        yield running.popleft().result()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("table", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--column", default="moves", help="the heading of the positions")
    parser.add_argument("--size", help="the board, such as 6x5 or 9x6c5, unless the rows say it")
    parser.add_argument("--rows", type=int, default=2000, help="the rows in one part")
    parser.add_argument("--scheduler", help="the address of a running cluster")
    options = parser.parse_args()

    if options.column not in pd.read_csv(options.table, nrows=0).columns:
        parser.error(f"the table has no heading {options.column!r}: name one with --column")
    # As text, long games keep all their digits, and the other fields stay as they are written.
    parts = pd.read_csv(
        options.table,
        dtype=str,
        keep_default_na=False,
        na_values={options.column: [""]},
        chunksize=options.rows,
    )
    client = Client(options.scheduler) if options.scheduler else Client(dashboard_address=None)
    # The output gets its name only once it is complete.
    partial = options.output.with_name(options.output.name + ".partial")
    with client, parts, partial.open("w", encoding="utf-8", newline="") as output:
        for number, part in enumerate(label_all(client, parts, options.column, options.size)):
            part.to_csv(output, header=number == 0, index=False)
    os.replace(partial, options.output)


if __name__ == "__main__":
    try:
        main()
    except (OSError, ValueError) as error:
        sys.exit(f"error: {error}")
