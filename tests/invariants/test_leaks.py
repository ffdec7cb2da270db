"""Compiled code counts its own references, and a batch or a server runs it millions of times."""

import gc
import os
import pickle
import subprocess
import sys

import pytest

import rescapes
from rescapes import games
from rescapes.lab.encoder import Encoder
from rescapes.table import move_options
from tests.browser.scripts import whole_game
from tests.invariants.playing import GAMES

ROUNDS = 20
# These fill the fields that a game's first turns leave empty.
ENDED = {name: whole_game(name).game.state.position() for name in GAMES}
# Python keeps the names that were looked up lately.
forget_names = getattr(sys, "_clear_internal_caches", None) or sys._clear_type_cache


def use(name):
    game = rescapes.new_game(name, players=3, seed=1)
    bot, encoder = rescapes.bot("random", seed=1), Encoder(game.start)
    while game.outcome is None and game.state.turn < 3:
        game.play(bot.choose(game.state))
    state = pickle.loads(pickle.dumps(rescapes.from_position(game.state.position())))
    rescapes.bot("casual", seed=1).choose(state)
    games.scene(state), move_options.offers(state), move_options.shortcuts(state)
    rescapes.from_position(ENDED[name])
    return encoder.observe(state), encoder.mask(state), state.key(), str(game), game.record().text()


def blocks_after_rounds(name):
    for _ in range(ROUNDS):
        use(name)
    gc.collect()
    forget_names()
    return sys.getallocatedblocks()


@pytest.mark.parametrize("name", GAMES)
def test_a_game_leaves_nothing_behind(name):
    warm = blocks_after_rounds(name)
    assert blocks_after_rounds(name) - warm < ROUNDS


NESTED = """
import rescapes
for game in ("island", "desert", "pandemic", "atlantis"):
    nest = []
    for _ in range(6000):
        nest = [rescapes.new_state(game), nest]
    del nest
print("freed")
"""


def test_a_state_deep_inside_other_objects_is_freed_safely():
    environment = os.environ | {"PYTHONMALLOC": "debug"}
    run = subprocess.run([sys.executable, "-c", NESTED], env=environment, capture_output=True)
    assert run.stdout.strip() == b"freed", run.stderr
