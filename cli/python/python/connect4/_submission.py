"""Writing a submission for Kaggle's ConnectX, and trying it."""

import inspect
import json
import os
import platform
import shutil
import subprocess
import sys
import tarfile
import tempfile
import textwrap
from importlib.util import find_spec
from pathlib import Path

from connect4 import _kaggle
from connect4._bot import Bot
from connect4._files import replacing

# Kaggle unpacks a submission there. Its loader takes the last callable that a file defines.
_PREAMBLE = """\
import sys

sys.path.append("/kaggle_simulations/agent")
"""
_BOT = """
import connect4

bot = connect4.{bot!r}


def agent(observation, configuration):
    return bot(observation, configuration)
"""
# A new interpreter runs this in the unpacked folder, so the agent has only what was packed.
_TRIAL = """
import json, sys, kaggle_environments

games = []
for agents in (["main.py", "main.py"], ["main.py", "random"], ["random", "main.py"]):
    env = kaggle_environments.make("connectx")
    final = env.run(agents)[-1]
    for seat in [seat for seat, name in enumerate(agents) if name == "main.py"]:
        logs = [log[seat] for log in env.logs if len(log) > seat and log[seat]]
        games.append({
            "status": final[seat].status,
            "reward": final[seat].reward,
            "seconds": max([log["duration"] for log in logs], default=0),
            "errors": "".join(log.get("stderr", "") for log in logs),
        })
with open(sys.argv[1], "w") as file:
    json.dump(games, file)
"""
_RESULTS = {1: "won", 0: "drew", -1: "lost"}


def write_submission(
    agent: str | os.PathLike[str] | _kaggle.Agent,
    path: str | os.PathLike[str] = "submission.tar.gz",
) -> str:
    """Write a submission for Kaggle's ConnectX, once it has played in `kaggle_environments`.

    The archive holds main.py and this package, which the agent may import. A new interpreter
    unpacks it and lets it play itself, as Kaggle does first, and then Kaggle's random agent from
    each side. Only if it makes every move legally and in time is `path` written or replaced.

    Args:
        agent: A built-in name such as "perfect", a `Bot`, the path of an agent's file, or a
            function `agent(observation, configuration)` that imports whatever it needs.
        path: The archive, whose name ends in .tar.gz.

    Returns:
        A sentence about the trial.

    Raises:
        ValueError: If the agent fails the trial. The message has its traceback.
    """
    path, source = Path(path), _source(agent)
    if not path.name.endswith(".tar.gz"):
        raise ValueError(f"Kaggle takes an archive whose name ends in .tar.gz, not {path.name}")
    if (sys.platform, platform.machine()) != ("linux", "x86_64"):
        raise OSError("Kaggle runs Linux on x86-64, and needs this package as it is built there")
    if find_spec("kaggle_environments") is None:
        raise ImportError("the trial needs Kaggle's package: pip install kaggle-environments")

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "agent")
        caches = shutil.ignore_patterns("__pycache__")
        shutil.copytree(Path(__file__).parent, folder / "connect4", ignore=caches)
        (folder / "main.py").write_text(source, encoding="utf-8")
        trial = _try(folder, Path(scratch, "trial.json"))
        with replacing(path) as file, tarfile.open(fileobj=file, mode="w:gz") as archive:
            for name in ("main.py", "connect4"):
                archive.add(folder / name, name)
    return f"Wrote {path} ({path.stat().st_size / 1e6:.1f} MB). {trial}"


def _source(agent: str | os.PathLike[str] | _kaggle.Agent) -> str:
    if _kaggle.is_file(agent):
        # The file may begin with `from __future__`, so the path is set after that.
        text = Path(agent).read_text(encoding="utf-8-sig")
        before, future, rest = text.rpartition("from __future__")
        line, _, rest = rest.partition("\n") if future else ("", "", rest)
        return f"{before}{future}{line}\n{_PREAMBLE}\n{rest}"
    if isinstance(agent, str | Bot):
        return _PREAMBLE + _BOT.format(bot=Bot(agent) if isinstance(agent, str) else agent)
    if not inspect.isfunction(agent) or agent.__name__ == "<lambda>":
        raise TypeError("an agent must be a built-in name, a Bot, a file, or a function with a def")
    try:
        return f"{_PREAMBLE}\n\n{textwrap.dedent(inspect.getsource(agent))}"
    except OSError:
        raise ValueError(f"the source of {agent.__name__} is lost: put it in a file") from None


def _try(folder: Path, report: Path) -> str:
    command = [sys.executable, "-B", "-c", _TRIAL, str(report)]
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if run.returncode != 0:
        raise ValueError(f"the trial did not run:\n{run.stderr}")
    games = json.loads(report.read_text(encoding="utf-8"))
    for game in games:
        if game["status"] != "DONE":
            raise ValueError(
                f"the agent ended a game as {game['status']}\n{game['errors']}".strip()
            )
    first, second = (_RESULTS[game["reward"]] for game in games[2:])
    return (
        f"It played itself, and against Kaggle's random agent it {first} as the first player and "
        f"{second} as the second. Its longest move took {max(it['seconds'] for it in games):.2f} s."
    )
