"""A batch takes little memory, and raises MemoryError when there is no more."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

PRELUDE = """
import itertools, re, resource
import numpy as np
from connect4 import *

def kilobytes(name):
    return int(re.search(name + r":\\s*(\\d+)", open("/proc/self/status").read())[1])

solver, game = Solver(threads=1, memory="1M"), Game("1212121")
solver.score_many([game] * 5000)
"""


def python(source):
    command = [sys.executable, "-c", PRELUDE + source]
    run = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert (run.returncode, run.stderr) == (0, "")
    return run.stdout


@pytest.mark.parametrize(
    "call",
    [
        "solver.score_many(itertools.repeat(game))",
        "solver.analyze_many(itertools.repeat(game))",
        "read_all(itertools.repeat(game))",
        "read_all('4\\n' * 10**6, format='moves')",
        "grade('random', itertools.repeat(game), solver=solver)",
        "match('random', 'random', 10**9, size=(4, 4), connect=3, solver=solver)",
        "training_data(10**9, plies=(20, 24), opening=24, size=(5, 5), solver=solver)",
    ],
)
def test_running_out_of_memory_raises_and_python_goes_on(call):
    source = f"""
limit = (kilobytes("VmSize") << 10) + (36 << 20)
resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
try:
    {call}
except MemoryError:
    print(solver.score("44533"))
"""
    assert python(source) == "2\n"


def test_a_batch_holds_about_forty_bytes_a_position():
    source = """
before = kilobytes("VmRSS")
solver.score_many(itertools.repeat(game, 400_000))
print((kilobytes("VmHWM") - before) * 1024 // 400_000)
"""
    assert int(python(source)) < 60
