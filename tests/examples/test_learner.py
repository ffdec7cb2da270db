import re
import runpy
import subprocess
import sys
from pathlib import Path

import numpy as np

LEARNER = Path(__file__).parents[2] / "examples" / "learner.py"


def test_it_trains_and_meets_random():
    command = [sys.executable, LEARNER, "--updates", "1", "--games", "3"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert re.findall(r"(\w+): \S+ \+/- \S+ treasures in 3 games", printed) == ["random", "learner"]


def test_a_little_training_already_gathers_more_cards():
    learner = runpy.run_path(str(LEARNER))
    env, odds, pick = learner["env"], learner["odds"], learner["pick"]

    def last_seen(weights, seed):
        seen, info = env.reset(seed=learner["UNSEEN"] + seed)
        while "reason" not in info:
            seen, *_, info = env.step(pick(odds(weights, seen, info["action_mask"])))
        return seen

    def progress(weights):
        ends = [last_seen(weights, seed) for seed in range(4 * learner["TABLES"])]
        return learner["progress"](np.array(ends)).mean()

    weights = learner["train"](30)
    assert progress(weights) > 1.05 * progress(0 * weights)
