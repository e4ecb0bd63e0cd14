"""Connect Four for PettingZoo."""

from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from connect4._common import Size
from connect4._native import Game

try:
    import pettingzoo
except ImportError as error:
    raise ImportError("AECEnv needs PettingZoo: pip install pettingzoo") from error

from gymnasium import spaces

from connect4.envs import Env


class AECEnv(pettingzoo.AECEnv):  # type: ignore[misc]
    """Two agents that take turns, as in PettingZoo's own connect_four, but on any board.

    In an observation, "observation" is (height, width, 2) int8, with the observer's discs
    first, and its "action_mask" is all zeros unless the observer is to move. The winner gets 1 and
    the loser -1. A full column ends the game, with -1 for that side and 0 for the other.

    The arguments are those of `Env`. A move's regret is in the `infos` of the side that made it.
    """

    metadata = Env.metadata | {"name": "connect4_v0", "is_parallelizable": False}

    def __init__(
        self,
        *,
        size: Size | None = None,
        connect: int | None = None,
        regret: bool = False,
        render_mode: str | None = None,
    ) -> None:
        self._env = Env(None, size=size, connect=connect, regret=regret, render_mode=render_mode)
        self.render_mode, self.possible_agents = render_mode, ["player_0", "player_1"]
        width, height = self.game.size
        boxes = {"observation": (height, width, 2), "action_mask": (width,)}
        self.action_spaces = {agent: spaces.Discrete(width) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                {key: spaces.Box(0, 1, shape, np.int8) for key, shape in boxes.items()}
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        """The same for both agents."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """A column, from 0."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begin a game. Nothing in it is random."""
        self._planes, info = self._env.reset(seed=seed)
        self._mask: NDArray[np.int8] = info["action_mask"]
        self.agents = self.possible_agents.copy()
        self.agent_selection = self._viewer = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        """The board as `agent` sees it."""
        planes = self._planes if agent == self._viewer else self._planes[::-1]
        return {
            "observation": planes.transpose(1, 2, 0).copy(),
            "action_mask": self._mask * (agent == self.agent_selection),
        }

    def step(self, action: SupportsIndex | None) -> None:
        """Play a column for the selected agent. Once the game is over, the action is None."""
        mover = self.agent_selection
        if self.terminations[mover]:
            self._was_dead_step(action)
            return
        if action is None:
            raise TypeError("the game goes on, so the action must be a column")
        other = self.agents[mover == self.agents[0]]
        self._planes, reward, is_over, _, info = self._env.step(action)
        self._mask = info.pop("action_mask")
        if is_over:
            # PettingZoo's own still shows the columns that have room.
            self._mask = 1 - self._planes[0, 0] - self._planes[1, 0]
        self._viewer = mover if info["illegal"] else other
        self.rewards = {mover: reward, other: -max(reward, 0.0) or 0.0}
        self.terminations = dict.fromkeys(self.agents, is_over)
        self.infos[mover], self._cumulative_rewards[mover] = info, 0.0
        self._accumulate_rewards()
        self.agent_selection = other

    @property
    def game(self) -> Game:
        """A copy of the game so far."""
        return self._env.game

    def render(self) -> str | None:
        """The board as text, if `render_mode` is "ansi"."""
        return str(self.game) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""
