"""`i64` wraps when compiled and doesn't when interpreted. That must never show."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from rescapes.core.build import COMPILED
from tests.invariants.playing import GAMES, settings

SOURCE = Path(__file__).parents[2] / "src"

PROGRAM = """
import json, sys
import rescapes
from rescapes.core.build import COMPILED
from rescapes.core.primitives.moves import Moves
from rescapes.core.engine.playout import Luck, play_out

name, results = sys.argv[1], []
for seed, options in enumerate(json.loads(sys.argv[2])):
    game, bot = rescapes.new_game(name, seed=seed, **options), rescapes.bot("random", seed)
    events = []
    while game.outcome is None:
        events += game.play(bot.choose(game.state))
    state = rescapes.new_state(name, **options)
    decisions = play_out(state, Luck(seed), Moves())
    results.append([game.record().text(), events, decisions, state.position()])
print(json.dumps([COMPILED, results]))
"""


def play(name, **environment):
    command = [sys.executable, "-c", PROGRAM, name, json.dumps(settings(name))]
    return json.loads(subprocess.check_output(command, env=os.environ | environment))


# CI has a compiler, so there a build that fell back to the interpreter is a failure.
@pytest.mark.skipif(not COMPILED and "CI" not in os.environ, reason="only one build is here")
@pytest.mark.parametrize("name", GAMES)
def test_both_builds_play_the_same_games(name):
    compiled, interpreted = play(name), play(name, PYTHONPATH=str(SOURCE))
    assert (compiled[0], interpreted[0]) == (True, False)
    assert compiled[1] == interpreted[1]
