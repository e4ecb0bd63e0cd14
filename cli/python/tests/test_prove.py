import os
import pickle
import signal
import subprocess
import sys
import threading
import time

import pytest

from connect4 import Bot, Game, Solver, prove

SMALL = {"solver": Solver(memory="8M"), "leaf_nodes": 2000}


def check(path):
    command = [sys.executable, "-m", "connect4", "prove", "--check", path, "--memory", "8M"]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def test_a_proof_passes_the_check_and_serves_as_a_book(tmp_path, capsys):
    path = tmp_path / "6x4.proof"
    assert prove(Game(size="6x4"), path, progress=True, **SMALL) == -1
    assert "nodes" in capsys.readouterr().err
    assert check(path) == "6x4:start -1\n"

    solver = pickle.loads(pickle.dumps(Solver(book=path, memory="8M")))
    assert solver.score(Game(size="6x4"), weak=True, time=0) == -1
    game = Game("1", size="6x4")
    game.play(Bot("level:10", solver=solver)(game))
    assert Solver().score(game) < 0


def test_bad_calls_are_named_and_leave_the_file_free(tmp_path):
    path = tmp_path / "proof"
    with pytest.raises(ValueError, match="the game is over"):
        prove("1212121", path)
    with pytest.raises(ValueError, match="at least 1"):
        prove("4x4:start", path, leaf_nodes=0)
    with pytest.raises(FileNotFoundError):
        prove("4x4:start", tmp_path / "missing" / "proof")
    assert prove("4x4:start", path, **SMALL) == 0
    with pytest.raises(ValueError, match="exists"):
        prove("5x4:start", path, **SMALL)


def test_a_cluster_finishes_a_proof_though_a_worker_is_killed(tmp_path):
    distributed = pytest.importorskip("distributed")
    path, journal, killed = tmp_path / "proof", tmp_path / "proof.journal", threading.Event()
    settings = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}

    def kill(process):
        while not path.exists():
            if journal.exists() and journal.read_text().count("\n") > 10:
                os.kill(process, signal.SIGKILL)
                return killed.set()
            time.sleep(0.002)

    with (
        distributed.LocalCluster(n_workers=2, **settings) as cluster,
        cluster.get_client() as client,
    ):
        process = min(client.run(os.getpid).values())
        threading.Thread(target=kill, args=[process], daemon=True).start()
        assert prove("8x4:start", path, client=client, **SMALL) == -1
    assert killed.is_set()
    assert check(path) == "8x4:start -1\n"
