"""Kaggle's ConnectX agents, as functions of a game. kaggle_environments is not needed for that."""

import inspect
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeGuard

from connect4._native import Game

Agent = Callable[..., object]

# Kaggle's seconds for a move, and those that an agent may overrun by in a game.
_ACT_TIMEOUT = 2
_OVERAGE = 60


class _Struct(dict[str, Any]):
    """Agents read Kaggle's objects by key and by attribute."""

    def __init__(self, **fields: object) -> None:
        super().__init__(fields)
        self.__dict__ = self


def is_file(strategy: object) -> TypeGuard[str | os.PathLike[str]]:
    """Whether it names an agent's file."""
    is_named = isinstance(strategy, str) and strategy.lower().endswith(".py")
    return is_named or isinstance(strategy, os.PathLike)


def is_agent(function: Agent) -> bool:
    """Whether it takes an observation and a configuration, and so not a game."""
    parameters = _parameters(function)
    return len(parameters) >= 2 and (
        parameters[1].default is inspect.Parameter.empty or parameters[0].name.startswith("obs")
    )


def load(path: str | os.PathLike[str]) -> Agent:
    """Runs an agent's file. As on Kaggle, the agent is the last callable that it defines."""
    path, names = Path(path), dict[str, Any]()
    code, folder = compile(path.read_bytes(), path, "exec"), str(path.resolve().parent)
    sys.path.append(folder)
    try:
        exec(code, names)
    finally:
        sys.path.remove(folder)
    callables: list[Agent] = [value for value in names.values() if callable(value)]
    if not callables:
        raise ValueError(f"{path} defines no agent(observation, configuration)")
    return callables[-1]


def on_games(agent: Agent, time: float | None) -> Callable[[Game], object]:
    """`agent`, which is told that it has so much `time` for a move, as a function of a game."""
    count = 1 if len(_parameters(agent)) == 1 else 2
    seconds = _ACT_TIMEOUT if time is None else time

    def play(game: Game) -> object:
        # The starter's discs are 1, and the other side's 2.
        mark, (own, other) = game.ply % 2 + 1, game.to_planes().astype(int)
        board = (mark * own + (3 - mark) * other).ravel().tolist()
        observation = _Struct(board=board, mark=mark, step=game.ply, remainingOverageTime=_OVERAGE)
        configuration = _Struct(
            columns=game.size[0],
            rows=game.size[1],
            inarow=game.connect,
            actTimeout=seconds,
            timeout=seconds,
            agentTimeout=_OVERAGE,
            episodeSteps=1000,
            runTimeout=1200,
        )
        return agent(*(observation, configuration)[:count])

    return play


def _parameters(function: Agent) -> list[inspect.Parameter]:
    """Those that can be passed by position."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:
        # Some compiled functions have no signature.
        return []
    return [it for it in parameters if it.kind <= inspect.Parameter.POSITIONAL_OR_KEYWORD]
