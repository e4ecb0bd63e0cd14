"""Train Stable-Baselines3's PPO against a built-in opponent, and measure it before and after.

pip install sb3-contrib
python ppo.py
"""

import argparse

import numpy as np
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import connect4


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--opponent", default="level:1")
    parser.add_argument("--steps", type=int, default=500_000)
    options = parser.parse_args()

    envs = make_vec_env(connect4.Env, 32, seed=1, env_kwargs={"opponent": options.opponent})
    model = MaskablePPO("MlpPolicy", envs, n_steps=128, batch_size=512, learning_rate=1e-3, seed=1)

    def ppo(planes: NDArray[np.float32]) -> object:
        has_room = planes[:, :, 0].sum(axis=1) == 0
        return model.predict(planes, action_masks=has_room, deterministic=True)[0]

    for steps in (0, options.steps):
        model.learn(steps)
        result = connect4.match(ppo, options.opponent, 1000, batched=True, opening=0, seed=1)
        print(f"After {steps} steps: {result.share:.1%} of the points against {options.opponent}")


if __name__ == "__main__":
    main()
