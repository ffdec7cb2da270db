"""Trains sb3-contrib's MaskablePPO on novice Island: python examples/ppo.py [STEPS]

Then `--bot examples/ppo.py:Trained` seats it in `rescapes simulate` or `rescapes serve`.
"""

import sys
from functools import cache

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecMonitor

from rescapes.lab import sb3
from rescapes.lab.afterstate_policy import AfterstatePolicy
from rescapes.lab.policies import Policy

FILE = "ppo-island.zip"


@cache
def saved() -> MaskablePPO:
    return MaskablePPO.load(FILE)


class Trained(Policy):
    def __init__(self) -> None:
        def act(seen, mask):
            return saved().predict(seen, action_masks=mask, deterministic=True)[0]

        super().__init__(act, observation="afterstates")


if __name__ == "__main__":
    torch.distributions.Distribution.set_default_validate_args(False)  # Those checks are slow.
    island = sb3.env("island", 64, difficulty="novice", observation="afterstates", reward="shaped")
    model = MaskablePPO(
        AfterstatePolicy,
        VecMonitor(island, "ppo-island", ("reason",)),  # How each game ended.
        learning_rate=lambda left: 3e-3 * left,
        n_steps=64,
        batch_size=512,
        n_epochs=2,
        gamma=0.995,
        gae_lambda=0.85,
        seed=1,
        verbose=1,
    )
    model.learn(int(sys.argv[1]) if sys.argv[1:] else 4_000_000, log_interval=10)
    model.save(FILE)
