"""What a table asks of every game."""

import json
import random

import pytest

from rescapes.core.questions import after
from rescapes.server import offers
from rescapes.server.film import Film
from tests.invariants.playing import GAMES, settings, start, walk

pytestmark = pytest.mark.parametrize("name", GAMES)


def moments(name):
    for seed, options in enumerate(settings(name)[::5]):
        yield from walk(start(name, options), seed)


def test_the_board_can_be_drawn_at_every_event(name):
    for state, move in moments(name):
        twin = state.copy()
        film = Film(twin)
        twin.apply_and_report(move, film)
        assert all(json.dumps(frame.changes) for frame in film.frames)


def test_every_move_can_be_touched_and_every_shortcut_played(name):
    luck, touched = random.Random(0), {"end"}
    for state, _ in moments(name):
        if state.is_chance or luck.random() < 0.7:
            continue
        assert state.box.guide.prompt(state).arguments["seat"].startswith("p")
        for offer in offers.offers(state):
            assert offer.picks and all(offer.picks), offer.text
            touched.update(*offer.picks)
        for shortcut in offers.shortcuts(state):
            here, cost, guide = state, 0, state.box.guide
            for step in map(state.parse, shortcut.steps):
                assert step in here.legal_moves()
                if len(shortcut.steps) > 1:
                    assert not guide.is_fatal(here, step) and not guide.is_precious(here, step)
                cost += guide.cost(here, step)
                here = after(here, step)
            assert shortcut.cost == cost
        for size in (1, 2, 3):
            assert str(offers.why_not(state, luck.choices(sorted(touched), k=size)))
