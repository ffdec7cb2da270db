"""Seeded random games over every option. Each game brings a `tests/<game>/audit.py`, with:

- `EXTRA_OPTIONS`: sets of options to try, beyond the values that its box lists;
- `HAS_WINDOWS`: whether anything can be played between two draws;
- `check_components(position)`: asserts that nothing was created or lost;
- `follow(position, code, arguments)`: changes a position as one event says, knowing no rule;
- `UNTOLD`: the fields that only say where the turn stands, which no event reports;
- `ORDERED`: the fields that are lists whose order matters.
"""

import itertools
import random
from importlib import import_module

import pytest

import rescapes
from rescapes import games

GAMES = games.GAMES.names


def audit(name):
    return import_module(f"tests.{name}.audit")


def verbs(name):
    """A game with no windows has no use for `continue`."""
    every = {form.code for form in games.box(name).notation.verbs.values()}
    return every if audit(name).HAS_WINDOWS else every - {"continue"}


def settings(name):
    """Every player count with every difficulty or variant, and every role in every seat count."""
    box = games.box(name)
    found = [
        {"players": players, option: value}
        for option, values in box.options.items()
        for value in values
        for players in box.players
    ]
    counts = itertools.cycle(box.players)
    found += [{"players": next(counts), "roles": [role]} for role in box.roles]
    return found + audit(name).EXTRA_OPTIONS


def every_setting():
    return [
        pytest.param(name, options, seed, id=f"{name}-{seed}")
        for name in GAMES
        for seed, options in enumerate(settings(name))
    ]


def random_move(state, luck):
    """Verbs are equally likely, so that a card with 100 targets doesn't crowd out the rest."""
    if state.is_chance:
        moves, odds = zip(*state.chances(), strict=True)
        return luck.choices(moves, odds)[0]
    by_verb = {}
    for move in state.legal_moves():
        by_verb.setdefault(move & 31, []).append(move)
    return luck.choice(luck.choice(list(by_verb.values())))


def walk(state, seed, longest=20_000):
    """Yields the same state before each move, with that move, then plays it."""
    luck = random.Random(seed)
    for _ in range(longest):
        if state.outcome is not None:
            return
        move = random_move(state, luck)
        yield state, move
        state.apply(move)
    raise AssertionError(f"the game doesn't end:\n{state}")


def start(name, options):
    return rescapes.new_state(name, **options)
