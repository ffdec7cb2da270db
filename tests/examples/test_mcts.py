import subprocess
import sys
from pathlib import Path

import rescapes

MCTS = Path(__file__).parents[2] / "examples" / "mcts.py"


def test_it_plays_a_game_to_its_end(tmp_path):
    command = [sys.executable, MCTS, "--simulations", "2", "--save", tmp_path / "game.rescapes"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    game = rescapes.load(tmp_path / "game.rescapes")
    assert game.outcome is not None and str(game) in printed
