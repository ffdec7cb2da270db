"""Trains sb3-contrib's MaskablePPO on novice Island: python examples/ppo.py [STEPS]

Then `--bot examples/ppo.py:Trained` seats it in `rescapes simulate` or `rescapes serve`.
"""

import sys
from functools import cache

import torch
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


def island(**house: int) -> VecMonitor:
    return VecMonitor(sb3.env("island", 128, observation="features", reward="shaped", house=house))


if __name__ == "__main__":
    steps = int(sys.argv[1]) if sys.argv[1:] else 3_400_000
    torch.distributions.Distribution.set_default_validate_args(False)  # Those checks are slow.
    network = {"net_arch": {"pi": [], "vf": [64]}}
    easier = island(cards_to_capture=3)
    model = MaskablePPO(
        "MlpPolicy", easier, 1.5e-3, 64, 1024, 2, 0.995, 0.9, policy_kwargs=network, seed=1
    )
    # The observation ends with a figure for each action. At first, follow those.
    actions = model.action_space.n
    model.policy.action_net.weight.data[:, -actions:] += 5 * torch.eye(actions)
    model.set_logger(configure("ppo-island", ["stdout", "csv"]))
    model.learn(steps // 4)
    model.set_env(island())
    model.learn(steps - steps // 4, reset_num_timesteps=False)
    model.save(FILE)
