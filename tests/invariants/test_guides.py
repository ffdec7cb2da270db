"""What a table asks of every game."""

import json
import random
from itertools import islice

import msgspec
import pytest

from rescapes import games
from rescapes.core.queries import after
from rescapes.table import move_options
from rescapes.table.frames import FrameRecorder
from tests.invariants.playing import GAMES, settings, start, walk

pytestmark = pytest.mark.parametrize("name", GAMES)


def moments(name):
    for seed, options in enumerate(settings(name)[::5]):
        yield from walk(start(name, options), seed)


def test_the_board_can_be_drawn_at_every_event(name):
    for state, move in moments(name):
        twin = state.copy()
        recorder = FrameRecorder(twin)
        twin.apply_and_report(move, recorder)
        assert all(json.dumps(frame.changes) for frame in recorder.frames)


def test_every_move_can_be_touched_and_every_shortcut_played(name):
    luck, touched = random.Random(0), {"end"}
    for state, _ in moments(name):
        if state.is_chance or luck.random() < 0.7:
            continue
        assert games.ui(state).guide.prompt(state).arguments["seat"].startswith("p")
        for offer in move_options.offers(state):
            assert offer.picks and all(offer.picks), offer.text
            touched.update(*offer.picks)
        for shortcut in move_options.shortcuts(state):
            here, cost, guide = state, 0, games.ui(state).guide
            for step in map(state.parse, shortcut.steps):
                assert step in here.legal_moves()
                if len(shortcut.steps) > 1:
                    assert not guide.is_fatal(here, step) and not guide.is_precious(here, step)
                cost += guide.cost(here, step)
                here = after(here, step)
            assert shortcut.cost == cost
        for size in (1, 2, 3):
            assert str(move_options.why_not(state, luck.choices(sorted(touched), k=size)))


def test_scenes_and_components_are_what_their_types_say(name):
    ui = games.ui_of(name)
    msgspec.convert(games.components(name), ui.components)
    for state, _ in islice(moments(name), 0, None, 7):
        scene = games.scene(state)
        assert msgspec.convert(scene, ui.scene) == scene
