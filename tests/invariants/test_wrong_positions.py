"""Whatever a position says, it is refused by name or it plays soundly to the end."""

import copy
import random

import pytest

import rescapes
from tests.invariants.playing import GAMES, audit, settings, start, walk

JUNK = [None, True, -1, 0, 1, 2, 3, 4, 7, 99, 2**70, 1.5, "", "p1", "p5", [], [[]], {}, {"p1": 1}]


def spots(value, path=()):
    children = value.items() if isinstance(value, dict) else []
    for key, child in enumerate(value) if isinstance(value, list) else children:
        yield (*path, key), child
        yield from spots(child, (*path, key))


def spoil(position, other, luck):
    """Drops, repeats or replaces one part, or takes a field from another position."""
    if luck.random() < 0.5:
        field = luck.choice(list(other))
        position[field] = copy.deepcopy(other[field])
        return
    field = luck.choice(list(position))
    (*path, key), value = luck.choice(list(spots({field: position[field]})))
    parent = position
    for step in path:
        parent = parent[step]
    if luck.random() < 0.3:
        del parent[key]
    elif isinstance(parent, list) and luck.random() < 0.3:
        parent.append(copy.deepcopy(value))
    else:
        alike = [part for _, part in spots(other) if type(part) is type(value)]
        parent[key] = copy.deepcopy(luck.choice(alike if alike and luck.random() < 0.6 else JUNK))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", GAMES)
def test_a_spoilt_position_is_refused_or_sound(name, seed):
    luck = random.Random(seed)
    positions = []
    for options in luck.sample(settings(name), 3):
        state = start(name, options)
        positions += [state.position() for _ in walk(state, seed)] + [state.position()] * 5
    refused = 0
    for _ in range(400):
        position = copy.deepcopy(luck.choice(positions))
        for _ in range(luck.randint(1, 3)):
            spoil(position, luck.choice(positions), luck)
        try:
            state = rescapes.from_position(position)
        except rescapes.BadPosition as error:
            assert error.arguments["field"]
            refused += 1
            continue
        audit(name).check_components(state.position())
        assert rescapes.from_position(state.position()) == state
        for _ in walk(state, seed):
            pass
        audit(name).check_components(state.position())
    assert 0 < refused < 400
