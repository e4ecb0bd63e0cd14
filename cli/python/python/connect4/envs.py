"""Connect Four for Gymnasium. Importing this registers the id ``Connect4-v0``."""

import copy
import os
from collections.abc import Sequence
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from connect4 import _native
from connect4._bot import shared_solver
from connect4._common import Color, Size
from connect4._native import Game, Solver

try:
    import gymnasium
except ImportError as error:
    raise ImportError("the environments need Gymnasium: pip install gymnasium") from error

__all__ = ["Env", "VectorEnv"]

Planes = NDArray[np.int8]
Info = dict[str, Any]


class _Games(gymnasium.utils.EzPickle):
    """What one environment and a vector of them share. A pickle holds only the settings."""

    def __init__(self, count: int, arguments: dict[str, Any]) -> None:
        if arguments["render_mode"] not in (None, "ansi"):
            raise ValueError(
                f"render_mode must be None or 'ansi', not {arguments['render_mode']!r}"
            )
        super().__init__(
            **{name: it for name, it in arguments.items() if name not in ("self", "__class__")}
        )
        opponent = None if arguments["opponent"] == "self" else arguments["opponent"]
        solver = arguments["solver"] or shared_solver()
        self._games = _native.Environments(count, arguments | {"opponent": opponent}, solver)
        width, height = self._games.size()
        self._spaces = (
            gymnasium.spaces.Box(0, 1, (2, height, width), np.int8),
            gymnasium.spaces.Discrete(width),
        )
        self._is_seeded = np.zeros(count, bool)
        # There is none before a reset, or after a step that was interrupted.
        self._mask: Planes | None = None

    def _reset(self, seeds: list[int | None], chosen: NDArray[np.bool_]) -> tuple[Planes, Info]:
        # One that was never seeded takes new entropy, or a forked copy would play the same games.
        fresh = np.frombuffer(os.urandom(8 * len(seeds)), np.uint64).tolist()
        self._is_seeded |= chosen & np.array([seed is not None for seed in seeds])
        seeds = [
            s if known else f for s, f, known in zip(seeds, fresh, self._is_seeded, strict=True)
        ]
        planes, info = self._games.reset(seeds, chosen.tolist())
        self._mask = info["action_mask"]
        return planes, info

    def _step(
        self, actions: ArrayLike
    ) -> tuple[Planes, NDArray[np.float32], NDArray[np.bool_], Info]:
        if self._mask is None:
            raise _reset_needed()
        columns = np.asarray(actions)
        if columns.dtype.kind not in "iu" or columns.ndim != 1:
            raise TypeError(
                f"each game takes an int, not {columns.dtype} of the shape {columns.shape}"
            )
        try:
            (planes, info), rewards, are_over = self._games.step(
                columns.astype(np.int64, copy=False)
            )
        except KeyboardInterrupt:
            self._mask = None
            raise
        self._mask = info["action_mask"]
        return planes, rewards, are_over, info

    def _masks(self) -> Planes:
        if self._mask is None:
            raise _reset_needed()
        return self._mask

    def __deepcopy__(self, memo: dict[int, object]) -> "_Games":
        twin = object.__new__(type(self))
        vars(twin).update(copy.deepcopy(vars(self), memo))
        return twin


class Env(_Games, gymnasium.Env[Planes, Any]):
    """One game after another, against a built-in opponent or against yourself.

    An observation is (2, height, width) int8, with the top row first: your discs, and then the
    other side's. An action is a column, from 0. The reward is 1 for a win, -1 for a loss, and
    otherwise 0. A full column loses the game.

    `info` has the `action_mask`, which is all ones once the game is over, and whether the move was
    `illegal`. `copy.deepcopy` copies the game in progress.

    Args:
        opponent: A built-in name such as "level:3". With None or "self" you play both sides: an
            observation is for the side to move, and a reward for the side that has just moved.
        color: "red", which begins, or "yellow". By default it is drawn for each game.
        size, connect: The board, as for `Game`.
        regret: Adds to `info` what each of your moves gave away against perfect play: `regret` in
            rewards, which is 0, 1 or 2, and `score_regret` in points of the score. It needs a board
            that can be solved.
        time: The most seconds for a move of the opponent.
        solver: The solver of the opponent and of the regret.
        render_mode: "ansi", for `render` to return the board as text.
    """

    metadata: dict[str, Any] = {"render_modes": ["ansi"], "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        opponent: str | None = "random",
        *,
        color: Color | None = None,
        size: Size | None = None,
        connect: int | None = None,
        regret: bool = False,
        time: float | None = None,
        solver: Solver | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__(1, dict(locals()))
        self.observation_space, self.action_space = self._spaces
        self.render_mode = render_mode

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Planes, Info]:
        """Begin a game. A `seed` repeats it and all that follow."""
        planes, info = self._reset([seed], np.ones(1, bool))
        super().reset(seed=None if seed is None else int(seed))
        return planes[0], _first(info)

    def step(self, action: SupportsIndex) -> tuple[Planes, float, bool, bool, Info]:
        """Play a column, and let the opponent answer."""
        planes, rewards, are_over, info = self._step(np.ravel(action))  # type: ignore[call-overload]
        if are_over[0]:
            self._mask = None
        return planes[0], float(rewards[0]), bool(are_over[0]), False, _first(info)

    def action_masks(self) -> NDArray[np.bool_]:
        """The columns that have room, as sb3-contrib's MaskablePPO asks for them."""
        return np.array(self._masks()[0], bool)

    @property
    def game(self) -> Game:
        """A copy of the game so far."""
        return self._games.games()[0]

    def render(self) -> Any:  # noqa: ANN401
        """The board as text, if `render_mode` is "ansi"."""
        return str(self.game) if self.render_mode else None


class VectorEnv(_Games, gymnasium.vector.VectorEnv[Planes, Any, Any]):
    """`num_envs` of `Env`, which Rust steps with the GIL released. The arguments are the same.

    As is usual in Gymnasium, the step after a game's last ignores its action and begins the next.
    An opponent that has to think uses the threads of the solver.
    """

    metadata: dict[str, Any] = Env.metadata | {
        "autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP
    }

    def __init__(
        self,
        num_envs: int,
        opponent: str | None = "random",
        *,
        color: Color | None = None,
        size: Size | None = None,
        connect: int | None = None,
        regret: bool = False,
        time: float | None = None,
        solver: Solver | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__(num_envs, dict(locals()))
        self.num_envs, self.render_mode = num_envs, render_mode
        self.single_observation_space, self.single_action_space = self._spaces
        self._marks: Info | None = None
        batch = gymnasium.vector.utils.batch_space
        self.observation_space, self.action_space = (batch(it, num_envs) for it in self._spaces)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Planes, Info]:
        """Begin a game in each, or in those of ``options["reset_mask"]``.

        `seed` has a seed for each. One number stands for itself and the numbers that follow it.
        """
        if isinstance(seed, int | np.integer):
            seed = range(int(seed), int(seed) + self.num_envs)
        seeds = [None] * self.num_envs if seed is None else list(seed)
        chosen = np.asarray((options or {}).get("reset_mask", [True] * self.num_envs), bool)
        if len(seeds) != self.num_envs or chosen.shape != (self.num_envs,):
            raise ValueError(f"the seeds and reset_mask must have {self.num_envs} items")
        if not chosen.all():
            self._masks()
        planes, info = self._reset(list(seeds), chosen)
        return planes, self._marked(info)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Planes, NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_], Info]:
        """Play a column in each game, and let the opponents answer."""
        planes, rewards, are_over, info = self._step(actions)
        return planes, rewards, are_over, np.zeros(self.num_envs, bool), self._marked(info)

    def action_masks(self) -> NDArray[np.bool_]:
        """The columns that have room in each game."""
        return self._masks().astype(bool)

    @property
    def games(self) -> list[Game]:
        """A copy of each game so far."""
        return self._games.games()

    def render(self) -> Any:  # noqa: ANN401
        """Each board as text, if `render_mode` is "ansi"."""
        return tuple(map(str, self.games)) if self.render_mode else None

    def _marked(self, info: Info) -> Info:
        """Gymnasium's wrappers ask which games have each key."""
        if self._marks is None:
            everywhere = np.broadcast_to(True, self.num_envs)
            self._marks = {f"_{key}": everywhere for key in info}
        return info | self._marks


def _reset_needed() -> Exception:
    return gymnasium.error.ResetNeeded("no game is under way: call reset")


def _first(info: Info) -> Info:
    return {key: array[0] if array.ndim > 1 else array[0].item() for key, array in info.items()}


gymnasium.register("Connect4-v0", f"{__name__}:Env", vector_entry_point=f"{__name__}:VectorEnv")
