"""Trains sb3-contrib's MaskablePPO on novice Island: python examples/ppo.py [STEPS]

Then `--bot examples/ppo.py:Trained` seats it in `rescapes simulate` or `rescapes serve`.
"""

import sys
from functools import cache

from sb3_contrib import MaskablePPO
from stable_baselines3.common.logger import configure
from stable_baselines3.common.vec_env import VecMonitor

from rescapes.lab import sb3
from rescapes.lab.policies import Policy

FILE = "ppo-island.zip"


@cache
def saved() -> MaskablePPO:
    return MaskablePPO.load(FILE)


class Trained(Policy):
    def __init__(self) -> None:
        def act(seen, mask):
            return saved().predict(seen, action_masks=mask, deterministic=True)[0]

        super().__init__(act, observation="features")


if __name__ == "__main__":
    env = VecMonitor(sb3.env("island", 128, observation="features", reward="shaped"))
    network = {"net_arch": {"pi": [], "vf": [64]}}
    model = MaskablePPO(
        "MlpPolicy", env, 2e-3, 64, 1024, 4, 0.995, 0.9, policy_kwargs=network, seed=1
    )
    model.set_logger(configure("ppo-island", ["stdout", "csv"]))
    model.learn(int(sys.argv[1]) if sys.argv[1:] else 3_000_000)
    model.save(FILE)
