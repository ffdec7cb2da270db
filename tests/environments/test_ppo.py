"""These need the `learn` extra, which the usual tests leave out."""

import subprocess
import sys
from pathlib import Path

import pytest

pytest.importorskip("sb3_contrib")

EXAMPLE = Path(__file__).parents[2] / "examples" / "ppo.py"


def test_the_example_trains_a_policy_that_takes_a_seat(tmp_path):
    subprocess.run([sys.executable, EXAMPLE, "4096"], cwd=tmp_path, check=True)
    batch = ["simulate", "island", "--games", "2", "--jobs", "1", "--bot", f"{EXAMPLE}:Trained"]
    done = subprocess.run(
        [sys.executable, "-m", "rescapes", *batch], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 0 and "of 2 games" in done.stdout, done.stderr
