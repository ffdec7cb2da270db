import subprocess
import sys
from pathlib import Path

STUDY = Path(__file__).parents[2] / "examples" / "study.py"


def test_it_ranks_every_role_and_layout(tmp_path):
    command = [sys.executable, STUDY, "--games", "1", "--jobs", "1", "--folder", tmp_path]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "roles=medic" in printed and "layout=skull" in printed
    assert {path.name for path in tmp_path.iterdir()} == {"study-island.png", "study-pandemic.png"}
