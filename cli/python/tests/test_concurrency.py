"""Ctrl-C, threads and processes. What could hang runs in a process of its own."""

import multiprocessing
import os
import subprocess
import sys
import textwrap
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from connect4 import Game, Solver

# Without a signal, none of these would return within a test's lifetime.
ENDLESS = [
    "solver.score(hard)",
    "solver.analyze(hard)",
    "solver.best_move(hard)",
    "solver.best_move(hard, time=1e6)",
    "solver.score_many([hard])",
    "solver.analyze_many([hard] * 5000)",
    "solver.solve_many(itertools.repeat(hard, 10**6))",
    "hard.to_svg(scores=True)",
    "training_data(10**9)",
    "training_data(10, size=(9, 7), plies=2)",
    "training_data(10, size=(9, 7), plies=50, strategy='perfect')",
    "read_all(itertools.repeat('4 4 5'))",
    "match('perfect', 'perfect', size=(9, 7))",
    "match(lambda game: game.legal_moves[0], 'perfect', size=(9, 7))",
    "match(lambda game: game.legal_moves[0], 'random', 10**9)",
    "match(lambda game: time.sleep(1e6), 'random')",
    "grade('perfect', [hard])",
    "grade('random', [hard] * 5000)",
    "grade('random', 10**9)",
    "Bot('perfect')(hard)",
    "review(hard.after(4), time=1e6)",
    "explain(hard, 4, time=1e6)",
    "hint(hard, time=1e6)",
    "puzzles(10**9)",
]

PRELUDE = """
import itertools, multiprocessing, os, signal, threading, time
from connect4 import *
solver, hard = Solver(threads=2, memory="16M"), Game(size=(9, 7))
"""


def python(tmp_path, source):
    """What a script prints. It must succeed, with nothing on standard error."""
    script = tmp_path / "script.py"
    script.write_text(PRELUDE + textwrap.dedent(source))
    run = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=120)
    assert (run.returncode, run.stderr) == (0, "")
    return run.stdout


@pytest.mark.skipif(os.name != "posix", reason="sends a signal")
@pytest.mark.parametrize("call", ENDLESS)
def test_ctrl_c_stops_a_call_and_the_solver_goes_on(tmp_path, call):
    source = f"""
        import numpy

        def threads():
            return len(os.listdir("/proc/self/task")) if os.path.exists("/proc/self/task") else 0

        idle = threads()
        signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
            {call}
        except KeyboardInterrupt:
            print(solver.score(Game(size=(5, 5))))
        # No search goes on in the background.
        while threads() > idle:
            time.sleep(0.01)
    """
    assert python(tmp_path, source) == "0\n"


@pytest.mark.parametrize("call", ["score", "analyze_many"])
def test_python_exits_cleanly_while_a_daemon_thread_solves(tmp_path, call):
    source = f"""
        class Slow:
            def __del__(self, sleep=time.sleep):
                sleep(0.3)

        slow = Slow()
        position = [hard] if "many" in {call!r} else hard
        threading.Thread(target=solver.{call}, args=[position], daemon=True).start()
        time.sleep(0.2)
    """
    assert python(tmp_path, source) == ""


@pytest.mark.parametrize("is_batch", [False, True])
def test_other_threads_run_during_a_search(is_batch):
    solver, hard = Solver(memory="16M"), Game(size=(9, 7))
    call, position = (solver.solve_many, [hard]) if is_batch else (solver.solve, hard)
    search = threading.Thread(target=call, args=[position], kwargs={"time": 1})
    search.start()
    turns = 0
    while search.is_alive():
        turns += 1
        time.sleep(0.001)
    assert turns > 10


def test_threads_share_a_solver():
    games = [Game([first, second], size=(5, 5)) for first in range(5) for second in range(5)]
    expected = Solver(threads=1, memory="16M").score_many(games).tolist()
    solver = Solver(memory="16M")
    with ThreadPoolExecutor(4) as pool:
        batch = pool.submit(solver.score_many, games)
        assert list(pool.map(solver.score, games)) == batch.result().tolist() == expected


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_workers_solve_after_the_parent_has_used_threads(tmp_path, method):
    source = f"""
        class Labels:
            "A data set as PyTorch's loader takes it: each worker inherits it, or unpickles it."

            def __init__(self, games):
                self.games, self.solver = games, solver

            def __getitem__(self, index):
                game = self.games[index]
                return game, self.solver.analyze(game), self.solver.analyze_many([game] * 3)

        def work(labels, results):
            fresh = training_data(5, plies=30, strategy="random", test_fraction=0)[0]
            results.put(([labels[index] for index in range(5)], tuple(fresh.games)))

        if __name__ == "__main__":
            games = [Game([column], size=(5, 5)) for column in range(5)]
            solver.solve(hard, time=0.05)
            solver.solve_many([hard] * 3, time=0.05)
            training_data(5, plies=30)
            expected = Solver(threads=1).analyze_many(games).tolist()

            context = multiprocessing.get_context({method!r})
            results = context.Queue()
            workers = [context.Process(target=work, args=[Labels(games), results]) for _ in "ab"]
            for worker in workers:
                worker.start()
            answers = [results.get(timeout=100) for _ in workers]
            for rows, _ in answers:
                assert [game for game, _, _ in rows] == games
                assert [analysis.scores for _, analysis, _ in rows] == expected
                assert [batch[2].tolist() for _, _, batch in rows] == expected
            assert answers[0][1] != answers[1][1]

            with context.Pool(2) as pool:
                assert pool.map(solver.score, games) == [max(row) for row in expected]
            print("done")
    """
    assert python(tmp_path, source) == "done\n"


@pytest.mark.skipif(not hasattr(os, "fork"), reason="forks")
def test_a_child_solves_though_it_was_forked_in_the_middle_of_a_search(tmp_path):
    source = """
        import warnings
        warnings.simplefilter("ignore", DeprecationWarning)
        solver.score_many(["4"])
        threading.Thread(target=solver.score_many, args=[[hard] * 3], daemon=True).start()
        time.sleep(0.2)
        work = lambda: print(solver.score_many([Game(size=(5, 5)), Game(size=(4, 4), connect=3)]))
        child = multiprocessing.get_context("fork").Process(target=work)
        child.start()
        child.join()
    """
    assert python(tmp_path, source) == "[0 4]\n"
