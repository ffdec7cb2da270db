"""Every legal move has an action of its own, and an observation holds the whole position.

Each game brings a `tests/<game>/observed.py`, whose `position(reading)` rebuilds one.
"""

import random
from collections import Counter
from importlib import import_module

import pytest

import rescapes
from rescapes import games
from rescapes.core.primitives.moves import CONTINUE, END, verb_of
from rescapes.lab.encoder import Encoder
from tests.invariants.playing import GAMES, every_setting, start, walk
from tests.invariants.reading import Reading
from tests.invariants.test_transcripts import played

MOMENTS_READ = 30  # Of a game, since reading is slow.


class Checker:
    def __init__(self, first):
        self.first = first.box.new_state(first.box.write_options(first))
        self.encoding, self.encoder = games.encoding(self.first), Encoder(self.first)
        self.parts = self.encoding.parts(self.first)
        self.observed = import_module(f"tests.{first.box.name}.observed")
        # Those readers know the spaces of the games as they are sold.
        options = first.box.write_options(first)
        self.is_readable = (
            options.keys() == first.box.write_options(start(first.box.name, {})).keys()
        )
        self.is_readable &= "none" not in options.get("roles", ()) and first.players > 1
        self.is_readable &= first.box.name != "pandemic" or options["difficulty"] != "legendary"

    def check_game(self, states, seed, moments_read=MOMENTS_READ):
        keys, luck = {}, random.Random(seed)
        for state in states:
            self.check_actions(state)
            observation = self.encoder.observe(state, 0)
            assert 0 <= observation.min() <= observation.max() <= 1
            assert keys.setdefault(observation.tobytes(), state.key()) == state.key()
        for state in [*luck.sample(states, min(moments_read, len(states))), states[-1]]:
            if self.is_readable:
                self.check_reading(state, luck.randrange(state.players))
        lengths = Counter(state.is_chance for state in states if state.outcome is None)
        assert max(lengths.values(), default=0) <= self.encoder.longest

    def check_actions(self, state):
        moves = [] if state.is_chance else state.legal_moves()
        actions = [self.encoding.action(state, move) for move in moves]
        assert sorted(actions) == self.encoder.mask(state).nonzero()[0].tolist()

    def check_reading(self, state, seat):
        seen = Reading(state.box, self.parts, self.encoder.observe(state, seat))
        position = state.position()
        if "x" in position.get("layout", ""):  # A drawn one has no name, and shows in the tiles.
            position["layout"] = None
        assert self.observed.position(seen) == position
        assert seen.seats[0] == f"p{seat + 1}"
        assert seen.one("to_act", range(seat, seat + state.players)) in (
            (None,) if state.to_act is None else (state.to_act, state.to_act + state.players)
        )


def states_of(game):
    state, states = game.start.copy(), [game.start]
    for move in game.history:
        state.apply(move)
        states.append(state.copy())
    return states


@pytest.mark.parametrize(("name", "options", "seed"), every_setting())
def test_random_games(name, options, seed):
    state = start(name, options)
    states = [*(moment.copy() for moment, _ in walk(state, seed)), state]
    Checker(state).check_game(states, seed)


@pytest.mark.parametrize(
    ("name", "players"), [(name, n) for name in GAMES for n in games.box(name).players]
)
def test_bots_games_which_go_further(name, players):
    game, bot = rescapes.new_game(name, players=players, seed=players), rescapes.bot("casual", 1)
    while game.outcome is None:
        game.play(bot.choose(game.state))
    Checker(game.state).check_game(states_of(game), players, 5 * MOMENTS_READ)


def dawdle(state, luck):
    """Any move but the one that ends a step, and any draw but one that ends the game."""
    moves = state.legal_moves()
    luck.shuffle(moves)
    for move in sorted(moves, key=lambda move: verb_of(move) in (END, CONTINUE)):
        following = state.copy()
        following.apply(move)
        if following.outcome is None:
            break
    return following


@pytest.mark.parametrize("name", GAMES)
def test_games_that_are_dragged_out_keep_within_the_longest(name):
    states, luck = [start(name, {"players": games.box(name).players[-1]})], random.Random(0)
    while states[-1].outcome is None:
        states.append(dawdle(states[-1], luck))
    Checker(states[0]).check_game(states, 0)


@pytest.mark.parametrize("name", GAMES)
def test_records_which_use_every_verb(name):
    for game in played(name):
        checker, states = Checker(game.start), states_of(game)
        checker.check_game(states, 0, len(states))
        for state, move in zip(states, game.history, strict=False):
            if not state.is_chance:
                action = checker.encoder.action(state, state.text(move))
                assert checker.encoder.move(state, action) == move
                block = [block for block in checker.encoding.blocks if block.first <= action][-1]
                assert verb_of(move) in block.verbs
