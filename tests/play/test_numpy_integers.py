"""Wherever the manual takes a move, a seat or a seed, NumPy's integers do as well as Python's."""

import json
import random

import numpy as np
import pytest

import rescapes
from rescapes import lab
from rescapes.lab.encoder import Encoder
from tests.invariants.playing import GAMES

pytestmark = [
    pytest.mark.parametrize("name", GAMES),
    pytest.mark.parametrize("kind", [np.int64, np.uint64]),
    pytest.mark.filterwarnings("error"),
]


def test_a_state(name, kind):
    state, twin, luck = rescapes.new_state(name), rescapes.new_state(name), random.Random(1)
    while state.outcome is None:
        if state.is_chance:
            bits = luck.getrandbits(60)
            move = twin.pick_draw(bits)
            assert repr(state.pick_draw(kind(bits))) == repr(move)
        else:
            move = luck.choice(twin.legal_moves())
        assert state.text(kind(move)) == twin.text(move)
        state.apply(kind(move))
        twin.apply(move)
    assert json.dumps(state.position()) == json.dumps(twin.position())
    with pytest.raises(rescapes.IllegalMove, match="not a move"):
        state.text(np.float64(1))


def test_a_game_and_its_bots(name, kind):
    game = rescapes.new_game(name, seed=kind(1), players=kind(3))
    twin = rescapes.new_game(name, seed=1, players=3)
    for level in ("random", "casual"):
        seats, refused = [game.state.to_act, 2], game.state.legal_moves()[:2]
        move = rescapes.bot(level, 1).choose(twin.state, seats, refused)
        arrays = np.array(seats, kind), np.array(refused, kind)
        assert rescapes.bot(level, kind(1)).choose(game.state, *arrays) == move
        assert game.play(kind(move)) == twin.play(move)
    assert game.record().text() == twin.record().text()
    assert repr(rescapes.Dealer(kind(1)).seed) == "1"


def test_the_lab(name, kind):
    state = rescapes.new_game(name, seed=1).state
    encoder, move = Encoder(state), state.legal_moves()[0]
    assert np.array_equal(encoder.observe(state, kind(1)), encoder.observe(state, 1))
    assert encoder.move(state, kind(encoder.action(state, kind(move)))) == move
    rows = lab.simulate(name, "random", kind(1), kind(2), keep=[kind(0)], players=kind(3))
    usual = lab.simulate(name, "random", 1, 2, keep=[0], players=3)
    assert json.dumps(list(rows)) == json.dumps(list(usual))
