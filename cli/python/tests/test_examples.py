"""The examples, run as a user would run them, on less data."""

import os
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pandas as pd
import pytest

from connect4 import Solver, training_data

EXAMPLES = Path(__file__).parents[1] / "examples"


def example(name, *words):
    words = [sys.executable, EXAMPLES / name, *words]
    # On a busy machine, numpy's threads would spend their time waiting for each other.
    env = os.environ | {"OMP_NUM_THREADS": "1"}
    return subprocess.run(words, capture_output=True, encoding="utf-8", timeout=300, env=env)


def test_the_network_learns():
    run = example("train_network.py", "--positions", "4000")
    assert run.returncode == 0, run.stderr
    network = float(re.search(r"^all +400 +([\d.]+)%", run.stdout, re.MULTILINE)[1])
    chance = float(re.search(r"random player's moves, ([\d.]+)%", run.stdout)[1])
    assert network > chance + 10
    assert "Network against greedy: 200 games" in run.stdout


@pytest.fixture(scope="module")
def cluster():
    distributed = pytest.importorskip("distributed")
    settings = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with distributed.LocalCluster(n_workers=2, **settings) as cluster:
        yield cluster


def label(cluster, tmp_path, table, *words):
    table.to_csv(tmp_path / "games.csv", index=False)
    files = (tmp_path / "games.csv", tmp_path / "labelled.csv")
    options = ("--rows", "10", "--scheduler", cluster.scheduler_address)
    return example("label_on_dask.py", *files, *options, *words)


def test_a_cluster_labels_each_row_in_order(cluster, tmp_path):
    games = training_data(300, plies=(20, 40), test_fraction=0, seed=1)[0].games
    table = pd.DataFrame(
        {"id": [f"{row:04}" for row in range(300)], "moves": [game.notation for game in games]}
    )
    run = label(cluster, tmp_path, table)
    assert run.returncode == 0, run.stderr
    labelled = pd.read_csv(tmp_path / "labelled.csv", dtype={"id": str, "moves": str})
    expected = Solver().solve_many(games)
    assert labelled[["id", "moves"]].equals(table)
    for name in ("score", "outcome", "moves_to_end"):
        assert labelled[name].tolist() == getattr(expected, name).tolist()


def test_a_cluster_labels_another_board(cluster, tmp_path):
    run = label(cluster, tmp_path, pd.DataFrame({"moves": ["3", "1"]}), "--size", "5x4")
    assert run.returncode == 0, run.stderr
    assert pd.read_csv(tmp_path / "labelled.csv").outcome.tolist() == ["draw", "win"]


def test_a_blank_row_is_named_and_leaves_no_output(cluster, tmp_path):
    run = label(cluster, tmp_path, pd.DataFrame({"id": 1, "moves": ["44533"] * 12 + [""]}))
    assert run.returncode == 1
    assert "begins at row 10: row 2: the position is missing" in run.stderr
    assert not (tmp_path / "labelled.csv").exists()


def test_alphazero_learns_and_plots(tmp_path):
    if not (find_spec("torch") and find_spec("matplotlib")):
        pytest.skip("it needs torch and matplotlib")
    run = example("alphazero.py", "--rounds", "3", "--plot", tmp_path / "plot.png")
    assert run.returncode == 0, run.stderr
    first, *_, last = map(float, re.findall(r"network alone ([\d.]+)%", run.stdout))
    assert last < first / 2
    assert (tmp_path / "plot.png").exists()
