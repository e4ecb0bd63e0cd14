"""AlphaZero's search and self-play, for a network of your own."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from connect4 import _native
from connect4._common import Size, Stored, seed_or_fresh
from connect4._native import Game

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from connect4._network import Floats


@dataclass(frozen=True, eq=False, repr=False)
class SelfPlay(Stored):
    """The N positions of some games of self-play, in order, each from the side to move.

    Indexing it gives a dict of the first four arrays, as for a Dataset. None of it is proved.

    Attributes:
        planes: (N, 2, height, width) float32, as `Game.to_planes` gives them.
        legal_mask: (N, width) bool: the columns that can be played.
        policy: (N, width) float32: each column's share of the search's visits.
        value: (N,) float32: 1 if the side to move went on to win, 0 to draw, and -1 to lose.
        search_value: (N,) float32: what the search expected, from -1 to 1.
        games: The finished games. Each has as many rows as moves.
    """

    planes: Floats
    legal_mask: NDArray[np.bool_]
    policy: Floats
    value: Floats
    search_value: Floats
    games: list[Game]

    def __len__(self) -> int:
        return len(self.value)

    def __getitem__(self, index: int | slice | NDArray[np.integer[Any]]) -> dict[str, Any]:
        names = ("planes", "legal_mask", "policy", "value")
        return {name: getattr(self, name)[index] for name in names}

    def __repr__(self) -> str:
        return f"<connect4.SelfPlay: {len(self.games)} games, {len(self)} positions>"


def self_play(
    network: Callable[[Floats], object],
    games: int = 100,
    *,
    simulations: int = 100,
    exploration: float = 1.5,
    noise: float = 0.25,
    sampled_plies: int | None = None,
    batch_size: int = 512,
    seed: int | None = None,
    size: Size | None = None,
    connect: int | None = None,
) -> SelfPlay:
    """Let a network play itself by PUCT, in many games at once.

    Args:
        network: It takes (N, 2, height, width) planes, and returns a pair: (N, width) logits, and
            N values from -1 to 1 for the side to move. They may be arrays or tensors. It is called
            on this thread, and its answer for a position is remembered until this call ends.
        games: The number of games.
        simulations: The walks down the tree for each move.
        exploration: The weight of being likely and little tried.
        noise: The share of the priors at the root that is Dirichlet noise, of concentration 1.
        sampled_plies: So many moves are drawn by their share of the visits, and after them the most
            visited is played. The default is a third of the cells.
        batch_size: The most games that advance at once, and so the largest N.
        seed: Repeats the games of the same network.
        size, connect: The board, as for `Game`.
    """
    from connect4._network import checked

    seed = seed_or_fresh(seed)
    return SelfPlay(**_native.self_play(checked(network), locals(), locals()))


def search(
    network: Callable[[Floats], object],
    positions: object,
    *,
    simulations: int = 100,
    exploration: float = 1.5,
    batch_size: int = 512,
) -> tuple[Floats, Floats]:
    """Search a batch of positions by PUCT, with no noise. The arguments are as for `self_play`.

    Returns:
        Each column's share of the visits, (N, width), and the N values. So
        ``lambda planes: search(network, planes)`` is a batched policy for `match` and `grade`.
    """
    from connect4._network import checked

    return _native.search(checked(network), positions, locals())
