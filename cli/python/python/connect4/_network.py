"""Asking a user's network about a batch of positions, and checking what it returns."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from connect4._native import Game

Floats = NDArray[np.float32]


def choose(
    policy: Callable[[Floats], object], games: list[Game]
) -> tuple[list[object], list[float]]:
    """The column that `policy` prefers in each game, and its values if it gives any."""
    if len({game.size for game in games}) > 1:
        raise ValueError("a batched policy needs boards of one size")
    planes = np.stack([game.to_planes() for game in games])
    legal = _legal(planes)
    reply, values = policy(planes), []
    if isinstance(reply, tuple) and len(reply) == 2 and _array(reply[0]).ndim > 0:
        reply, values = reply[0], _values(reply[1], len(games)).tolist()
    answers = _array(reply)
    if answers.shape == (len(games),):
        return list(answers.tolist()), values
    preferences = _preferences(answers, legal, f"{len(games)} columns or ")
    # A legal column outranks a full one, even if the policy gives it minus infinity.
    lowest = np.finfo(np.float64).min
    ranks = np.where(legal, preferences.astype(np.float64).clip(lowest), -np.inf)
    return list(ranks.argmax(axis=1).tolist()), values


def checked(network: Callable[[Floats], object]) -> Callable[[Floats], tuple[Floats, Floats]]:
    """`network` as a function that returns a logit for each column and a value, or raises."""

    def evaluate(planes: Floats) -> tuple[Floats, Floats]:
        legal = _legal(planes)
        reply = network(planes)
        if not isinstance(reply, tuple | list) or len(reply) != 2:
            raise ValueError("the network must return a pair: (logits, values)")
        logits = _preferences(_array(reply[0]), legal, "").astype(np.float32)
        return logits, _values(reply[1], len(legal)).astype(np.float32)

    return evaluate


def _legal(planes: Floats) -> NDArray[np.bool_]:
    return np.asarray(planes[:, 0, 0] + planes[:, 1, 0] == 0)


def _array(reply: Any) -> NDArray[Any]:  # noqa: ANN401
    """A tensor of PyTorch may need a gradient, lie on a GPU, or be of a type that numpy lacks."""
    if hasattr(reply, "detach"):
        reply = reply.detach().cpu()
        reply = reply.float() if reply.is_floating_point() else reply
    return np.asarray(reply)


def _preferences(answers: NDArray[Any], legal: NDArray[np.bool_], other: str) -> NDArray[Any]:
    if answers.shape != legal.shape or answers.dtype.kind not in "biuf":
        raise ValueError(
            f"a batched policy must return {other}numbers of the shape {legal.shape}, not "
            f"{answers.dtype} of the shape {answers.shape}"
        )
    if (faults := np.isnan(answers) & legal).any():
        raise ValueError(
            f"row {faults.nonzero()[0][0]}: the policy returned NaN for a legal column"
        )
    return answers


def _values(reply: object, count: int) -> NDArray[Any]:
    values = _array(reply)
    # `squeeze` leaves no axis if the batch has one position.
    shapes: list[tuple[int, ...]] = [(count,), (count, 1), *[()] * (count == 1)]
    if values.shape not in shapes or values.dtype.kind not in "iuf":
        raise ValueError(
            f"the values must be {count} numbers, not {values.dtype} of the shape {values.shape}"
        )
    if not np.isfinite(values).all():
        raise ValueError("the network returned a value that is NaN or infinite")
    return values.reshape(count)
