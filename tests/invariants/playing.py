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
from contextlib import suppress
from importlib import import_module

import pytest

import rescapes
from rescapes import games
from rescapes.core.primitives.moves import verb_of

GAMES = games.GAMES.names
MIXES = {"island": 16, "desert": 16, "pandemic": 48, "atlantis": 6}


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
    mixes = [random_options(name, random.Random(seed)) for seed in range(MIXES[name])]
    return found + audit(name).EXTRA_OPTIONS + mixes


def random_options(name, luck):
    """A playable mix of every option. Each house rule is often at an end of its range."""
    box = games.box(name)
    while True:
        players = luck.choice(box.seats)
        options = {option: luck.choice(values) for option, values in box.options.items()}
        options |= {"players": players, "first": luck.choice(["random", f"p{players}", None])}
        options["house"] = {
            rule: luck.choice([low, high, luck.randint(low, high)])
            for rule, (_, low, high) in house_rules(name).items()
            if luck.random() < (0.03 if rule.startswith(("beach", "hill", "mountain")) else 0.3)
        }
        if box.roles:
            options["roles"] = luck.choices([None, None, "none", luck.choice(box.roles)], k=players)
        with suppress(rescapes.BadOptions):
            start(name, options)
            return options


def house_rules(name):
    return {rule: tuple(each.values()) for rule, each in rescapes.components(name)["house"].items()}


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
        by_verb.setdefault(verb_of(move), []).append(move)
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
